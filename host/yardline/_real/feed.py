"""ESPN's unofficial feed: finds a team's game, and polls it politely."""

import json
import re
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

import httpx

from yardline._errors import UserError
from yardline._real.espn import Fixture, NotAGame, read_scoreboard, read_summary
from yardline._real.files import MAX_JSON_CHARACTERS
from yardline._real.game import RealGame
from yardline._terminal import note
from yardline._text import printable, slug
from yardline_rules import __version__

T = TypeVar("T")

ESPN = "https://site.api.espn.com/apis/site/v2/sports/football"
LEAGUES = {"nfl": "nfl", "college": "college-football"}
LEAST_INTERVAL_S = 5

# Group 80 is the Bowl Subdivision. With none, the scoreboard is said to hold only ranked teams.
_QUERIES: dict[str, dict[str, str]] = {"nfl": {}, "college": {"groups": "80", "limit": "300"}}
_MOST_INTERVALS = 12  # between polls, after faults
BEFORE_KICKOFF = 6  # intervals between polls
_LONGEST_RETRY_S = 900
_TRIES_TO_FIND = 5
_PLAYS_DOUBTED = 5  # a reply that has lost more is believed only when it has been repeated
_REPEATS = 3


class FeedFault(UserError):
    retry_after_s = 0


class Feed:
    def __init__(self, address: str, interval_s: float) -> None:
        self._interval_s = interval_s
        self._timeout_s = max(interval_s, 1)
        try:
            self._client = httpx.Client(
                base_url=address,
                timeout=self._timeout_s,
                headers={"User-Agent": f"yardline/{__version__}"},
            )
        except httpx.InvalidURL as error:
            raise UserError(f"--feed: {error}") from error
        url = self._client.base_url
        if url.scheme not in ("http", "https"):
            raise UserError("--feed must begin with http:// or https://")
        if interval_s < LEAST_INTERVAL_S and url.host not in ("127.0.0.1", "localhost", "::1"):
            raise UserError(f"--interval must be {LEAST_INTERVAL_S} or more, to spare the feed")

    def find(self, team: str, leagues: list[str]) -> tuple[str, Fixture]:
        """A game under way is preferred to one to come, and that to one that is over."""
        games: list[tuple[str, Fixture]] = []
        faults = []
        for league in leagues:
            try:
                games += [(league, game) for game in self._scoreboard(league)]
            except FeedFault as fault:
                faults.append(fault)
        name = slug(team)
        named = [pair for pair in games if name in pair[1].names or team == pair[1].id] or [
            pair for pair in games if len(name) > 3 and any(name in n for n in pair[1].names)
        ]
        for state in ("in", "pre", "post"):
            found = [pair for pair in named if pair[1].state == state]
            if len(found) == 1:
                return found[0]
            if found:
                choices = "; ".join(f"{game.id} ({game.title})" for _, game in found)
                raise UserError(printable(f"{team!r} fits several games; follow one of {choices}"))
        if faults:
            raise UserError(f"the scoreboard cannot be read: {faults[0].message}. Try again later")
        live = "; ".join(game.title for _, game in games if game.state == "in") or "none"
        raise UserError(printable(f"no game of {team!r} is on the scoreboard. Under way: {live}"))

    def watch(self, league: str, game_id: str) -> Iterator[RealGame]:
        """The game at each sound reply, for ever."""
        snaps = faults = doubts = 0
        while True:
            try:
                game = self._get(league, "summary", {"event": game_id}, _summary)
                doubts = doubts + 1 if len(game.snaps) < snaps - _PLAYS_DOUBTED else 0
                if game.id != game_id or 0 < doubts < _REPEATS or (snaps and not game.snaps):
                    raise FeedFault("the reply lacks plays that it had before")
            except FeedFault as fault:
                faults += 1
                self._back_off(fault, faults)
                continue
            snaps, faults = len(game.snaps), 0
            yield game
            time.sleep(self._interval_s * (1 if snaps else BEFORE_KICKOFF))

    def _scoreboard(self, league: str) -> list[Fixture]:
        for faults in range(1, _TRIES_TO_FIND):
            try:
                return self._get(league, "scoreboard", _QUERIES[league], read_scoreboard)
            except FeedFault as fault:
                self._back_off(fault, faults, 0.1)
        return self._get(league, "scoreboard", _QUERIES[league], read_scoreboard)

    def _back_off(self, fault: FeedFault, faults: int, share: float = 1) -> None:
        intervals = min(2 ** min(faults, 10), _MOST_INTERVALS)
        wait_s = max(share * self._interval_s * intervals, fault.retry_after_s)
        note(f"Feed: {fault.message}. Asking again in {wait_s:g} s.")
        time.sleep(wait_s)

    def _get(self, league: str, page: str, query: dict[str, str], read: Callable[[object], T]) -> T:
        deadline, body = time.monotonic() + 3 * self._timeout_s, bytearray()
        try:
            with self._client.stream("GET", f"{LEAGUES[league]}/{page}", params=query) as reply:
                if not reply.is_success:
                    fault = FeedFault(f"it answers {reply.status_code}")
                    if re.fullmatch("[0-9]{1,9}", asked := reply.headers.get("Retry-After", "")):
                        fault.retry_after_s = min(int(asked), _LONGEST_RETRY_S)
                    raise fault
                for part in reply.iter_bytes():
                    body += part
                    if len(body) > MAX_JSON_CHARACTERS or time.monotonic() > deadline:
                        raise FeedFault("the reply does not end")
            return read(json.loads(body))
        except httpx.HTTPError as error:
            raise FeedFault(f"no answer ({type(error).__name__})") from error
        except (ValueError, RecursionError, NotAGame) as error:
            raise FeedFault("the reply is malformed") from error


def _summary(reply: object) -> RealGame:
    return read_summary(reply, "the reply")
