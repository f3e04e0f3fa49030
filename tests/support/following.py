"""A follower, a feed and a board in one process and one thread, on a clock that a test turns."""

import contextlib
import copy
import json
from datetime import UTC, datetime

from tests.support.made_up import as_summary
from tests.support.wired import WiredBoard
from yardline._link.ports import NoBoard
from yardline._live.choosing import find_game, named_teams
from yardline._live.feed import FeedFault
from yardline._live.follower import Follower
from yardline._live.game_poller import GamePoller
from yardline._live.log_and_mirror import LogAndMirror
from yardline._live.season_poller import SeasonPoller

_STATES = {"SCHEDULED": "pre", "FINAL": "post", "POSTPONED": "post", "CANCELED": "post"}


def moment(text):
    """Seconds since 1970 of a time in UTC, such as "2023-09-10 17:00"."""
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def contest_of(summary):
    return summary["header"]["competitions"][0]


def with_status(summary, name, **status):
    summary = copy.deepcopy(summary)
    kind = {"name": "STATUS_" + name, "state": _STATES.get(name, "in")}
    contest_of(summary)["status"] = status | {"type": kind | {"completed": name == "FINAL"}}
    return summary


def game_at(count, game_id="77", date="2023-09-10T17:00Z", home="SEA", away="NE"):
    """The made-up game after so many plays: 0 is before the kick-off, and None the final."""
    name = {0: "SCHEDULED", None: "FINAL"}.get(count, "IN_PROGRESS")
    summary = with_status(as_summary(count), name)
    summary["header"]["id"], contest_of(summary)["date"] = game_id, date
    for side, code in zip(contest_of(summary)["competitors"], (home, away), strict=True):
        if code != side["team"]["abbreviation"]:
            side["team"] |= {"abbreviation": code, "displayName": code.title()}
    return summary


def event_of(summary):
    return {"id": summary["header"]["id"], "competitions": [contest_of(summary)]}


class PaperFeed:
    """Stands in for `Feed`. The scoreboard lists `games`, and next week's lists `later`."""

    interval_ms = 10_000

    def __init__(self, *games, league="nfl"):
        self.league, self.later, self.requests, self.down = league, [], [], False
        self.games = {}
        for game in games:
            self.put(game)

    def put(self, summary):
        self.games[summary["header"]["id"]] = summary

    def get(self, league, page, query):
        self.requests.append((league, page, query))
        if self.down:
            raise FeedFault("The feed does not answer")
        if page == "summary":
            known = self.games | {game["header"]["id"]: game for game in self.later}
            if query["event"] not in known:
                raise FeedFault("it answers 404")
            return json.dumps(known[query["event"]]).encode()
        games = self.later if query.get("week") == "2" else self.games.values()
        weeks = [{"value": "2", "entries": [{"value": "1"}, {"value": "2"}]}]
        reply = {"leagues": [{"calendar": weeks}], "season": {"type": 2, "year": 2023}}
        reply["events"] = [event_of(game) for game in games if league == self.league]
        return json.dumps(reply | {"week": {"number": 1}}).encode()


class Following:
    """As `yardline follow`. `ended` says that the command would have exited."""

    def __init__(self, board, feed, *teams, season=False, delay_s=0, now="2023-09-10 17:30"):
        self.board, self.feed, self.now, self.ended = board, feed, moment(now), False
        teams = named_teams(teams, None)
        if season:
            source = SeasonPoller(feed, teams, self.clock)
        else:
            source = GamePoller(feed, find_game(feed, teams), self.clock)
        self.follower = Follower(source, delay_s, LogAndMirror(), self.clock)
        self.turn(0)

    def clock(self):
        return round(1000 * self.now)

    def turn(self, seconds, key=""):
        """Lets time pass, and then the follower do all that is due."""
        self.now += seconds
        self.board.wait(seconds)
        self.follower.poll()
        with contextlib.suppress(NoBoard):
            self.ended = self.follower.look(self.board, key)
            while not (self.follower.pause_s or self.ended):
                self.ended = self.follower.look(self.board)
        self.board.wait(0)
        return self.board

    def run_until(self, when, step_s=60):
        while self.now < moment(when):
            self.turn(min(step_s, moment(when) - self.now))
        return self.board

    def reveal(self, summary):
        self.feed.put(summary)
        return self.turn(60)


def following(root, summary, team="SEA", **options):
    league = "college" if "college" in json.dumps(summary["header"].get("league")) else "nfl"
    return Following(WiredBoard(root), PaperFeed(summary, league=league), team, **options)
