"""Reads a game from play-by-play as nflverse and nflscrapR publish it."""

import dataclasses
import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass

from yardline._errors import UserError
from yardline._logs import particulars as notices
from yardline._real.facts.chronicle import add, chronicle, last_score, within
from yardline._real.facts.entry import Entry, Item
from yardline._real.facts.fouls import foul_named
from yardline._real.facts.game import (
    MAX_SNAPS,
    Event,
    Foul,
    Notice,
    RealGame,
    Score,
    Situation,
    Snap,
    Status,
    TimeOut,
)
from yardline._real.facts.sides import SPOT, Sides
from yardline._real.facts.snaps import SnapReader
from yardline._real.sources.nfl_rows import Row, kit, read_rows
from yardline._real.sources.nfl_sorting import is_in_order, orders
from yardline._text import slug
from yardline_board._follow.fixture import OVER, PLAYING, teams_in_colours
from yardline_rules._football import play as p
from yardline_rules._football.position import GOAL_LINE, KICKOFF, SCRIMMAGE, TRY
from yardline_rules._football.setup import NFL

MAX_GAMES = 10_000
_LAST_SECONDS = 120  # a file that gets this near the end of the fourth quarter is taken as whole
_TYPES = {
    "kickoff": (p.KICK, p.KICKED),
    "punt": (p.PUNT, p.KICKED),
    "fieldgoal": (p.GOAL, p.NO_ACTION),
    "extrapoint": (p.GOAL, p.NO_ACTION),
    "pass": (p.PASS, p.COMPLETE),
    "qbspike": (p.PASS, p.INCOMPLETE),
    "run": (p.LINE, p.RUN),
    "qbkneel": (p.LINE, p.RUN),
    "noplay": (p.NO_CALL, p.NO_ACTION),
}
_TAKEN_BACK = re.compile("NULLIFIED|REVERSED|No Play")  # a running score may count it even so
_MARKS = (("interception", p.INTERCEPTED), ("sack", p.SACKED), ("incomplete_pass", p.INCOMPLETE))


@dataclass
class Listing:
    id: str
    date: str
    away: str
    home: str


def read_csv(
    lines: Iterable[str], source: str, wanted: str | None
) -> tuple[RealGame | None, list[Listing]]:
    """The game `wanted`, or else the file's only one; and the file's games."""
    listings: dict[str, Listing] = {}
    kept: list[Row] = []
    for row in read_rows(iter(lines), source):
        name = row["game_id"]
        if name not in listings:
            listings[name] = Listing(name, row["game_date"], row["away_team"], row["home_team"])
        if name.casefold() == (wanted or next(iter(listings))).casefold():
            kept.append(row)
        if len(kept) > MAX_SNAPS or len(listings) > MAX_GAMES:
            raise UserError(
                f"{row.where}: a file holds at most {MAX_GAMES:,} games of {MAX_SNAPS:,} rows"
            )
    if not listings:
        raise UserError(f"{source} has a header but no plays")
    found = kept and (wanted or len(listings) == 1)
    return _game(kept) if found else None, list(listings.values())


def _game(rows: list[Row]) -> RealGame:
    first, season = rows[0], _season(rows[0])
    home, away = kit(first["home_team"]), kit(first["away_team"])
    facts = SnapReader(Sides([home[1]], [away[1]], in_nfl=True), NFL, season)
    official = next(filter(None, (row.score("{}_score") for row in rows)), None)
    rows = [row for row in rows if not row.marked("play_deleted")]
    as_given = is_in_order(rows)
    readings = [(_events(order, facts, official), order) for order in orders(rows, as_given)]
    events, rows = min(readings, key=lambda reading: _breaks(reading[0]))
    snaps = [event for event in events if isinstance(event, Snap)]
    if not snaps:
        raise UserError(f"{first.where}: game {first['game_id']} has no plays")
    if not _is_credible(events, rows, as_given):
        raise UserError(
            f"{first.where}: the plays of game {first['game_id']} do not follow one another. The "
            "file seems to have been sorted by a column, or filtered, and play_id and the clock "
            "are not enough to put it right; download it again"
        )
    score, last = last_score(events), rows[-1]
    status = Status(OVER)
    if not _is_whole(rows, snaps[-1], official):
        status = Status(PLAYING, snaps[-1].period, snaps[-1].clock_s)
        events.append(Notice(notices.STOPS_EARLY, status.period, last.where, status.clock_s))
    elif official and official != score:
        score = official
        events.append(Notice(notices.SCORE_SET, snaps[-1].period, last.where, None, score))
    game = RealGame(
        first["game_id"], teams_in_colours(home, away), NFL, season, score, status, events
    )
    game.playoff = _is_playoff(first, season)
    if not as_given:
        game.remarks.append(f"{first.where}: the rows were out of order, and have been sorted")
    return game


def _is_credible(events: list[Event], rows: list[Row], as_given: bool) -> bool:
    """An order of our own making must hang together, and add up to the file's own score."""
    if as_given:
        timed = len([row for row in rows if row.clock_s is not None]) > len(rows) // 2
        return timed or _breaks(events) <= max(8, len(rows) // 3)
    highest = max((row.score("total_{}_score") or (0, 0) for row in rows), key=sum)
    adds_up = last_score(events) in (highest, rows[0].score("{}_score"))
    return adds_up and _breaks(events) <= 2 + len(rows) // 40


def _breaks(events: list[Event]) -> int:
    """How often one play does not lead to the next."""
    kinds = (notices.PLAYS_MISSING, notices.SCORE_SET, notices.NOT_COUNTED)
    return len([event for event in events if isinstance(event, Notice) and event.kind in kinds])


def _is_whole(rows: list[Row], last: Snap, official: Score | None) -> bool:
    """Whether the file goes on to the final whistle. Many have no row for that."""
    if any(re.match(r"(?i)end (of )?game", row["desc"]) for row in rows[-3:]):
        return True
    period = max(row.period or 1 for row in rows)
    if period < 4:
        return False
    time_is_up = last.period < 4 or rows[-1].clock_s is None or rows[-1].clock_s <= _LAST_SECONDS
    if official:
        return official == last.score or (time_is_up and last.period >= 4)
    if last.score[0] == last.score[1]:
        return period > 4 and time_is_up
    return period > 4 or (time_is_up and last.period == 4) or last.manner == notices.KNEEL


def _events(rows: list[Row], facts: SnapReader, official: Score | None) -> list[Event]:
    """The running score is believed where it shows points that the words do not account for."""
    items: list[Item] = []
    situations = [_situation(row, facts) if _is_play(row) else None for row in rows]
    counted = taken_back = (0, 0)
    period = 1
    for at, (row, (running, new)) in enumerate(zip(rows, _running_scores(rows), strict=True)):
        period, before, points = row.period or period, situations[at], (0, 0)
        if _is_play(row) and (before or _is_unplaced_flag(row)):
            entry = _entry(row, period, before, next(filter(None, situations[at + 1 :]), None))
            entry = _with_points(entry, new, facts)
            items.append(entry)
            points = facts.snap(entry).points if entry.before else points
        elif _is_play(row):
            items.append(Notice(notices.PLAY_LEFT_OUT, period, row.where, row.clock_s))
        counted = add(counted, points)
        if not max(points) and _TAKEN_BACK.search(row["desc"]):
            taken_back = add(taken_back, new)
        home, away = (max(counted[side], running[side] - taken_back[side]) for side in (0, 1))
        if (home, away) != counted and within((home, away), official or (home, away)):
            counted = (home, away)
            items.append(Notice(notices.SCORE_SET, period, row.where, row.clock_s, counted))
        if (side := _time_out(row, facts)) is not None:
            items.append(TimeOut(side, period, row.clock_s, "" if _is_play(row) else row["desc"]))
    return chronicle(items, facts, official)


def _running_scores(rows: list[Row]) -> list[tuple[Score, Score]]:
    """Each row's score and the points that are new in it, less any that the next rows lack."""
    given = [row.score("total_{}_score") for row in rows]
    scores, running = [], (0, 0)
    for at, score in enumerate(given):
        was = running
        if score and all(within(score, later) for later in given[at + 1 : at + 4] if later):
            running = score if within(was, score) else was
        scores.append((running, (running[0] - was[0], running[1] - was[1])))
    return scores


def _with_points(entry: Entry, new: Score, facts: SnapReader) -> Entry:
    """`new` is what the running score gained on the row. It speaks where the words are silent."""
    before = entry.before
    if not before or entry.typed_as_foul or max(facts.snap(entry).points) or min(new) != 0:
        return entry
    if before.phase == TRY and max(new) in (1, 2):
        return dataclasses.replace(entry, try_points=new)
    if _TAKEN_BACK.search(entry.text):
        return entry
    if max(new) == 6 and before.phase != TRY:
        return dataclasses.replace(entry, touchdown_by=new.index(6))
    if max(new) == 3 and entry.call == p.GOAL:
        return dataclasses.replace(entry, action=p.GOOD)
    return entry


def _is_play(row: Row) -> bool:
    text = row["desc"]
    if text.lower().startswith("timeout"):
        return False
    untyped_play = re.search(r"Penalty on|PENALTY on| for -?\d+ yards?|pass incomplete", text)
    return slug(row["play_type"]) in _TYPES or bool(untyped_play)


def _is_unplaced_flag(row: Row) -> bool:
    """Whether it is a flag on no down, or one declined or offset, whose row names no side."""
    kind = slug(row["play_type"])
    return kind not in _TYPES or (kind == "noplay" and not row.number("down", 0, 4))


def _time_out(row: Row, facts: SnapReader) -> int | None:
    if row["timeout_team"]:
        return row.side("timeout_team")
    named = re.match(r"Timeout #\d by (\w+)", row["desc"])
    return facts.sides.side(named[1]) if named else None


def _situation(row: Row, facts: SnapReader) -> Situation | None:
    kind, text, down = slug(row["play_type"]), row["desc"], row.number("down", 0, 4)
    side, to_goal = row.side("posteam"), row.number("yardline_100", 0, GOAL_LINE)
    kick = re.search(rf"\bkicks (?:onside )?-?\d+ yards? from ({SPOT})", text)
    if kind == "kickoff" or (kick and not down):  # the receivers count as having the ball
        kicker = None if side is None else 1 - side
        if kick and (kicker is None or kind != "kickoff"):
            kicker = facts.sides.opening(kick[1])
        if kicker is None:
            return None
        spot = (facts.sides.spot(kick[1], kicker) if kick else None) or to_goal
        return Situation(KICKOFF, kicker, max(1, min(spot, 99))) if spot else None
    if side is None or not to_goal:
        return None
    spot = max(1, GOAL_LINE - to_goal)
    if down:
        togo = max(1, min(row.number("ydstogo", 0, GOAL_LINE) or to_goal, GOAL_LINE - spot))
        return Situation(SCRIMMAGE, side, spot, down, togo)
    if kind != "noplay" or re.search("(?i)extra point|two-point", text):
        return Situation(TRY, side, spot)
    return None


def _entry(row: Row, period: int, before: Situation | None, following: Situation | None) -> Entry:
    kind = slug(row["play_type"])
    call, action = _TYPES.get(kind, _TYPES["noplay"])
    if call == p.PASS:
        action = next((marked for column, marked in _MARKS if row.marked(column)), action)
    offender, foul = row.side("penalty_team"), None
    if offender is not None:
        yards = row.number("penalty_yards", 0, GOAL_LINE - 1) or 0
        foul = Foul(offender, yards, foul_named(row["penalty_type"] or row["desc"])[0])
    gain = row.number("yards_gained", -GOAL_LINE, GOAL_LINE)
    return Entry(
        row.where,
        period,
        row.clock_s,
        row["desc"],
        before,
        call,
        action,
        typed_as_foul=call == p.NO_CALL,
        next_row=following if following and following.phase == SCRIMMAGE else None,
        gain=gain if call in (p.PASS, p.LINE) else None,
        fumble_lost=row.marked("fumble_lost") if call != p.NO_CALL else None,
        foul=foul,
    )


def _is_playoff(row: Row, season: int) -> bool:
    """From the column, the week in the game's id, or else the date."""
    if row["season_type"]:
        return row["season_type"].upper() == "POST"
    if week := re.match(r"\d{4}_(\d\d)_", row["game_id"]):
        return int(week[1]) > (18 if season > 2020 else 17)
    try:
        day = datetime.date.fromisoformat(row["game_id"][:8])
    except ValueError:
        return False
    # Until 2020 the regular season ended on the Sunday that fell by the third of January.
    third = datetime.date(season + 1, 1, 10 if season > 2020 else 3)
    return day > third - datetime.timedelta(days=third.isoweekday() % 7) and day.month < 7


def _season(row: Row) -> int:
    """From the column, or the game's id: 2020_01_HOU_KC, or a date as in 2015020100."""
    if season := row.number("season", 1920, 2200):
        return season
    for text in (row["game_id"], row["game_date"]):
        if date := re.match(r"((?:19[2-9]|20\d|21\d)\d)(?:_|-?(\d\d))", text):
            year, month = int(date[1]), int(date[2] or 9)
            return max(1920, year - 1 if month < 7 else year)
    raise UserError(
        f"{row.where}: neither game_id nor game_date tells the year; add a season column"
    )
