"""Reads ESPN's `summary` of a game."""

import dataclasses
import re
from dataclasses import dataclass

from yardline._logs.particulars import NO_PLAY_BY_PLAY, SCORE_SET, SCORE_WITHOUT_PLAY
from yardline._real.facts.box_score import differences
from yardline._real.facts.chronicle import chronicle, last_score, within
from yardline._real.facts.entry import Item
from yardline._real.facts.game import MAX_SNAPS, Notice, RealGame, Score, Status
from yardline._real.facts.nfl_teams import Kit
from yardline._real.facts.sides import Sides
from yardline._real.facts.snaps import SnapReader
from yardline._real.sources.espn_names import learn_names
from yardline._real.sources.espn_plays import PlayReader, Scored, is_unlisted_closing_drive
from yardline._real.sources.espn_reply import NotAGame, at, items
from yardline_board._follow import fixture
from yardline_board._ui.words import period_name
from yardline_rules._football.position import MAX_SCORE, SIDES
from yardline_rules._football.setup import COLLEGE, LATEST_SEASON, NFL
from yardline_rules._radio.game import MAX_PERIOD

_POST_SEASON = 3
_NAME_KEYS = ("abbreviation", "location", "displayName", "nickname", "shortDisplayName")
_STATISTICS = {
    "totalYards": ("yards",),
    "rushingAttempts": ("runs",),
    "rushingYards": ("rushing_yards",),
    "completionAttempts": ("completions", "passes"),
    "netPassingYards": ("passing_yards",),
    "interceptions": ("interceptions",),
    "fumblesLost": ("fumbles_lost",),
    "totalPenaltiesYards": ("penalties", "penalty_yards"),
}
_FIGURES = re.compile(r"(-?[0-9]{1,4})(?:[-/]([0-9]{1,4}))?")  # "94", "15-31" or "29/42"


@dataclass
class _Listed:
    """A play of the reply, with its period, its drive's team and its line in the official list."""

    play: object
    period: int
    offense: str
    is_drive: bool = False  # `play` is a whole drive, which stands for the plays that it lacks
    scored: Scored | None = None
    scores_before: list[Notice] = dataclasses.field(default_factory=list)


def read_summary(reply: object, source: str) -> RealGame:
    return SummaryReader().read(reply, source)


class SummaryReader:
    """Keep one for a game that is followed: it reads only the plays that are new or revised."""

    def __init__(self) -> None:
        self._game: object = None
        self._facts = SnapReader(Sides([], [], False), NFL, LATEST_SEASON)
        self._known: dict[str | int, tuple[_Listed, list[Item]]] = {}
        self.plays_read = 0  # how many plays it has worked on, in all

    def read(self, reply: object, source: str) -> RealGame:
        reply = at(reply, "gamepackageJSON", dict[str, object]()) or reply
        contest: object = at(reply, "header.competitions.0", {})
        sides = {at(side, "homeAway", ""): side for side in items(contest, "competitors")}
        if set(sides) != set(SIDES):
            raise NotAGame(
                f"{source} is not an ESPN summary: its header names no home and away team"
            )
        home, away = (sides[name] for name in SIDES)
        game = RealGame(
            at(reply, "header.id", ""),
            fixture.teams_in_colours(_kit(home), _kit(away)),
            COLLEGE if "college" in at(reply, "header.league.slug", "") else NFL,
            max(1920, min(at(reply, "header.season.year", LATEST_SEASON), 2200)),
            (_points(home), _points(away)),
            _status(contest),
        )
        game.playoff = at(reply, "header.season.type", 0) == _POST_SEASON
        game.unreported = at(contest, "playByPlaySource", "") == "none"
        plays, scores = _plays(reply, game.rule_set == COLLEGE), items(reply, "scoringPlays")
        if max(len(plays), len(scores)) > MAX_SNAPS:
            raise NotAGame(f"{source}: a game has at most {MAX_SNAPS:,} plays")
        unplaced = _match_scores(plays, scores, game)
        listed = self._items(game, (home, away), plays) + unplaced
        periods = max(len(items(home, "linescores")), game.status.period)
        last_period = min(periods, MAX_PERIOD) if game.finished and periods > 4 else MAX_PERIOD
        official = game.score if game.finished and max(game.score) else None
        game.events = chronicle(listed, self._facts, official, last_period)
        _close(game, periods)
        if game.finished:
            game.events += differences(game, [_box_score(reply, side) for side in (home, away)])
        return game

    def _items(
        self, game: RealGame, sides: tuple[object, object], plays: list[_Listed]
    ) -> list[Item]:
        home, away = ([at(side, "team." + key, "") for key in _NAME_KEYS] for side in sides)
        ids = [at(side, "team.id", "") for side in sides]
        names = Sides(home, away, game.rule_set == NFL)
        if not names.in_nfl:
            names.learnt = learn_names([listed.play for listed in plays], names)
        identity = (home, away, ids, game.rule_set, game.season, names.learnt)
        if identity != self._game:
            self._game, self._known = identity, {}
            self._facts = SnapReader(names, game.rule_set, game.season)
        reader, known = PlayReader(self._facts, ids), {}
        found: list[Item] = []
        for place, listed in enumerate(plays):
            key = at(listed.play, "id", "") or place
            was, read = self._known.get(key, (None, []))
            if was != listed:
                if listed.is_drive:
                    read = reader.read_closing_drive(listed.play, listed.period)
                else:
                    read = reader.read(listed.play, listed.period, listed.scored, listed.offense)
                self.plays_read += 1
            known[key] = (listed, read)
            found += [*listed.scores_before, *read]
        self._known = known
        return found


def _close(game: RealGame, periods: int) -> None:
    """Gives the header the last word on the score. In a live game it may lag, and is let be."""
    status, reached = game.status, last_score(game.events)
    if game.events and status.stage == fixture.SCHEDULED:
        game.status = dataclasses.replace(status, stage=fixture.PLAYING)
    period = max([event.period for event in game.events], default=1)
    if game.score_only:
        period = min(max(period, periods, 4 if game.finished else 1), MAX_PERIOD)
        clock_s = None if game.finished else status.clock_s
        game.events.append(Notice(NO_PLAY_BY_PLAY, period, "the summary", clock_s, game.score))
    elif not max(game.score) or (not game.finished and not within(reached, game.score)):
        game.score = reached
    elif reached != game.score:
        game.events.append(Notice(SCORE_SET, period, period_name(period), None, game.score))


def _box_score(reply: object, side: object) -> dict[str, int]:
    """The figures that the reply's own box score gives `side`, by our names for them."""
    figures: dict[str, int] = {}
    for team in items(reply, "boxscore.teams"):
        if at(team, "team.id", "") != (at(side, "team.id", "") or None):
            continue
        for statistic in items(team, "statistics"):
            names = _STATISTICS.get(at(statistic, "name", ""), ())
            found = _FIGURES.fullmatch(at(statistic, "displayValue", ""))
            values = [int(value) for value in found.groups() if value] if found else []
            if len(values) == len(names):
                figures.update(zip(names, values, strict=True))
    return figures


def _plays(reply: object, college: bool) -> list[_Listed]:
    """Gives the plays in order, once each. Overtime may be listed first, and misnumbered."""
    drives = [*items(reply, "drives.previous"), at(reply, "drives.current", dict[str, object]())]
    every = []
    for drive in drives:
        every += [(play, drive) for play in items(drive, "plays")]
        if college and is_unlisted_closing_drive(drive):
            every.append((drive, drive))
    by_id = {at(pair[0], "id", "") or place: pair for place, pair in enumerate(every)}
    ranked: list[tuple[int, _Listed]] = []
    begun, period = False, 1
    for play, drive in by_id.values():
        period = at(play, "period.number", 0) or period
        begun |= period <= 4
        shown = max(1, min(period, MAX_PERIOD))
        listed = _Listed(play, shown, at(drive, "team.id", ""), is_drive=play is drive)
        ranked.append((min(period, 5) if begun else period, listed))
    return [listed for _, listed in sorted(ranked, key=lambda pair: pair[0])]


def _score_of(play: object) -> Score:
    return at(play, "homeScore", -1), at(play, "awayScore", -1)


def _match_scores(plays: list[_Listed], scores: list[object], game: RealGame) -> list[Item]:
    """Gives each line of the official list to its play, or to the place where that is missing.

    It returns the lines that belong after the last play.
    """
    by_id = {at(listed.play, "id", ""): listed for listed in plays}
    unplaced: list[Item] = []
    reached = (0, 0)
    for line in sorted(scores, key=lambda line: sum(_score_of(line))):
        score, period = _score_of(line), max(1, min(at(line, "period.number", 1), MAX_PERIOD))
        most = game.score if game.finished and max(game.score) else (MAX_SCORE, MAX_SCORE)
        if score == reached or not (within(reached, score) and within(score, most)):
            continue
        scored = Scored(score, (score[0] - reached[0], score[1] - reached[1]))
        reached = score
        own = by_id.get(at(line, "id", "") or "?") or _scoring_play(plays, score)
        if own and not own.scored:
            own.scored = scored
            continue
        clock_s = fixture.clock_seconds(at(line, "clock.displayValue", ""))
        where, text = period_name(period), at(line, "text", "")
        notice = Notice(SCORE_WITHOUT_PLAY, period, where, clock_s, score, text)
        if following := _first_after(plays, notice):
            following.scores_before.append(notice)
        elif within(score, game.score):
            if plays and not game.finished:  # only the plays and the status move the game on
                period = min(period, max(game.status.period, plays[-1].period, 1))
            unplaced.append(dataclasses.replace(notice, period=period))
    _add_unlisted_scores(plays)
    return unplaced


def _add_unlisted_scores(plays: list[_Listed]) -> None:
    """Takes the points of a scoring play that the list lacks from that play's own score."""
    reached = (0, 0)
    for listed in plays:
        for notice in listed.scores_before:
            reached = notice.score or reached
        score = listed.scored.score if listed.scored else _score_of(listed.play)
        new = (score[0] - reached[0], score[1] - reached[1])
        sound = sorted(new) in ([0, 1], [0, 2], [0, 3], [0, 6], [0, 7], [0, 8], [2, 6])
        if listed.scored:
            listed.scored = Scored(score, new) if sound else listed.scored
            reached = score
        elif sound and at(listed.play, "scoringPlay", False):
            listed.scored, reached = Scored(score, new, official=False), score


def _scoring_play(plays: list[_Listed], score: Score) -> _Listed | None:
    """The play that made `score`, where the list has it under another id."""
    scoring = (listed for listed in plays if at(listed.play, "scoringPlay", False))
    return next((listed for listed in scoring if _score_of(listed.play) == score), None)


def _first_after(plays: list[_Listed], notice: Notice) -> _Listed | None:
    """The first play to show the notice's score, or else the first that is later by the clock."""
    assert notice.score
    later = [listed for listed in plays if listed.period >= notice.period]
    for listed in later:
        if listed.period > notice.period or within(notice.score, _score_of(listed.play)):
            if within(notice.score, _score_of(listed.play)) or notice.clock_s is None:
                return listed
            break
    for listed in later:
        clock_s = fixture.clock_seconds(at(listed.play, "clock.displayValue", "")) or 0
        kicks_off = "kickoff" in at(listed.play, "type.text", "").lower()
        is_later = clock_s < (notice.clock_s or 0) or (kicks_off and clock_s == notice.clock_s)
        if listed.period > notice.period or is_later:
            return listed
    return None


def _points(side: object) -> int:
    return max(0, fixture.number(at(side, "score", "") or str(at(side, "score", 0)), MAX_SCORE))


def _status(contest: object) -> Status:
    stage, period, clock_s = fixture.read_status(at(contest, "status", dict[str, object]()))
    kickoff = fixture.iso_minutes(at(contest, "date", ""))
    return Status(stage, period, clock_s, kickoff, at(contest, "timeValid", True))


def _kit(side: object) -> Kit:
    first, second = fixture.colours_of(at(side, "team", dict[str, object]()))
    short = at(side, "team.abbreviation", "") or at(side, "homeAway", "").upper()
    return at(side, "team.displayName", "") or short, short, first, second
