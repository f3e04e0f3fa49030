"""Turns what a source lists into a game's events: in order, scored, each leading to the next.

Where the source contradicts itself, the official score and its list of scoring plays are trusted
first, then the play's own result, then the next row.
"""

import dataclasses
import itertools

from yardline._logs import particulars as notices
from yardline._real.facts.entry import Entry, Item
from yardline._real.facts.gains import is_doubtful_zero
from yardline._real.facts.game import (
    NO_SIDE,
    Event,
    Foul,
    Notice,
    Score,
    Situation,
    Snap,
    TimeOut,
    points_for,
)
from yardline._real.facts.order import ListedSnap, follows, in_order, leads_to
from yardline._real.facts.outcome import fresh_downs, kickoff_spot
from yardline._real.facts.snaps import SnapReader
from yardline._real.facts.undescribed import with_undescribed_play
from yardline_rules._football import play as p
from yardline_rules._football.position import GOAL_LINE, KICKOFF, MAX_SCORE, SCRIMMAGE, TRY
from yardline_rules._radio.game import MAX_PERIOD
from yardline_rules._radio.rule_sets import FROM_KICKOFF

_PERIODS = 4
_SLACK_YARDS = 2  # how far the next row's spot may be from a plain play's own, by rounding


def chronicle(
    items: list[Item], facts: SnapReader, final: Score | None, last_period: int = MAX_PERIOD
) -> list[Event]:
    """`final` is the official score of a finished game. No play is allowed to pass it."""
    head: list[Item] = []
    plays: list[ListedSnap] = []
    for item in items:
        if isinstance(item, Entry) and plays:
            item = _fix_kicker(_fix_foul_listed_as_scrimmage(item, plays[-1].snap), plays[-1].snap)
        if isinstance(item, Entry) and item.before and item.before.phase != TRY:
            plays.append(ListedSnap(item, facts.snap(item)))
        else:
            (plays[-1].tail if plays else head).append(item)
    plays, repeats = in_order(plays)
    _read_with_neighbours(plays, facts)
    ordered = head + [
        item for play in plays for item in (play.entry, *_flags_first(_one_try(play.tail)))
    ]
    for play in repeats:
        if play.scores:
            entry = play.entry
            at = max(at for at, item in enumerate(ordered) if _is_like(item, entry))
            ordered.insert(at + 1, Notice(notices.LISTED_TWICE, entry.period, entry.where))
    writer = _EventWriter(facts, final, last_period)
    for at, item in enumerate(ordered):
        writer.add(item, ordered[at + 1 :])
    return writer.events


def add(one: Score, other: Score) -> Score:
    return min(one[0] + other[0], MAX_SCORE), min(one[1] + other[1], MAX_SCORE)


def within(score: Score, most: Score) -> bool:
    return score[0] <= most[0] and score[1] <= most[1]


def last_score(events: list[Event]) -> Score:
    scores = (event.score for event in reversed(events) if not isinstance(event, TimeOut))
    return next(filter(None, scores), (0, 0))


def _fix_foul_listed_as_scrimmage(entry: Entry, last: Snap) -> Entry:
    """A college feed may put a flag on a try or before a kick-off on a first down."""
    before = entry.before
    if not (entry.typed_as_foul and before and before.phase == SCRIMMAGE):
        return entry
    if last.after.phase == SCRIMMAGE or last.after.ball != before.ball or last.period > _PERIODS:
        return entry
    if last.after.phase == TRY and before.spot > 80 and before != last.before:
        return dataclasses.replace(entry, before=Situation(TRY, before.ball, before.spot))
    return dataclasses.replace(entry, before=None) if before.spot <= 50 else entry


def _fix_kicker(entry: Entry, last: Snap) -> Entry:
    """A feed may give a kick-off to the receivers, though the other side has just scored."""
    before, due = entry.before, last.after
    if not (before and entry.end and before.phase == KICKOFF and max(last.points)):
        return entry
    if entry.period != last.period or before.ball == due.ball or before.ball != entry.end.ball:
        return entry
    return dataclasses.replace(entry, before=dataclasses.replace(before, ball=due.ball))


def _read_with_neighbours(plays: list[ListedSnap], facts: SnapReader) -> None:
    """Reads again each play that leaves something open, with the next snap as a witness."""
    for at, play in enumerate(plays):
        entry, later = play.entry, plays[at + 1 : at + 3]
        if later and not (entry.next_row or leads_to(play, later[0])) and _is_witness(play, later):
            entry = dataclasses.replace(entry, next_row=later[0].snap.before)
        last = plays[at - 1].snap if at else None
        is_listed_already = last and last.before == play.snap.before and not last.no_play
        if facts.college and play.snap.action == p.NO_ACTION and not is_listed_already:
            entry = with_undescribed_play(entry, facts.snap(entry), facts.sides)
        play.entry, play.snap = entry, facts.snap(entry)


def _is_witness(play: ListedSnap, later: list[ListedSnap]) -> bool:
    """Whether the next snap can tell where `play` ended. A lone row may name the wrong side."""
    following, then = later[0].snap, play.entry.end or play.snap.before
    halves = {min(snap.period + 1, 6) // 2 for snap in (play.snap, following)}
    if play.scores or following.before.phase != SCRIMMAGE or len(halves) > 1:
        return False
    keeps_ball = [other.snap.before.ball == following.before.ball for other in later[1:]]
    return following.before.ball == then.ball or later[0].scores or any(keeps_ball)


def _is_like(item: Item, entry: Entry) -> bool:
    return isinstance(item, Entry) and (item.before, item.period) == (entry.before, entry.period)


def _one_try(tail: list[Item]) -> list[Item]:
    """An older summary lists the try as a play, though its touchdown's score holds it too."""
    entries = [item for item in tail if isinstance(item, Entry) and not item.typed_as_foul]
    tries = [entry for entry in entries if entry.period <= _PERIODS or not entry.text]
    if not tries or len(entries) < 2 or any("no play" in e.text.lower() for e in tries):
        return tail
    repeats = [entry for entry in tries if not entry.text] or tries[:-1]
    return [item for item in tail if not any(item is entry for entry in repeats)]


def _flags_first(tail: list[Item]) -> list[Item]:
    """ESPN lists a flag on a try after the touchdown, whose own text has the try already."""
    flags = [item for item in tail if isinstance(item, Entry) and _is_flag_on_try(item)]
    tries = [item for item in tail if isinstance(item, Entry) and item.try_points is not None]
    if not (flags and tries) or tail.index(flags[0]) < tail.index(tries[-1]):
        return tail
    return [*flags, *(item for item in tail if item not in flags)]


def _is_flag_on_try(entry: Entry) -> bool:
    return entry.typed_as_foul and bool(entry.before and entry.before.phase == TRY)


class _EventWriter:
    def __init__(self, facts: SnapReader, final: Score | None, last_period: int) -> None:
        self.events: list[Event] = []
        self._facts, self._field = facts, facts.field
        self._final, self._last_period = final, last_period
        self._score = (0, 0)
        self._period = 1
        self._last: Snap | None = None
        self._last_at = 0  # its place in `events`
        self._touchdown_fouls: tuple[Foul, ...] = ()  # which may wait for the kick-off
        self._had_series: list[int] = []  # in this period of a college overtime
        self._series_is_over = True
        self._skipping_try = False

    def add(self, item: Item, later: list[Item]) -> None:
        """Adds the events of `item`. `later` is all that is listed after it."""
        if isinstance(item, Entry):
            self._add_play(item, later)
        elif isinstance(item, TimeOut):
            period = self._period if self._in_series(item.period) else self._reach(item.period)
            self.events.append(dataclasses.replace(item, period=period))
        elif item.score != self._score:
            self._notice(item)

    def _reach(self, period: int) -> int:
        self._period = max(self._period, min(period, self._last_period))
        return self._period

    def _in_series(self, period: int) -> bool:
        return period > _PERIODS and self._field.overtime > FROM_KICKOFF

    def _notice(self, notice: Notice) -> None:
        self._score = notice.score or self._score
        period = self._period if self._in_series(self._period) else self._reach(notice.period)
        self.events.append(dataclasses.replace(notice, period=period))

    def _add_play(self, entry: Entry, later: list[Item]) -> None:
        situation = self._full_situation(entry, later)
        if not situation or (self._skipping_try and situation.phase == TRY):
            return
        if situation != entry.before:
            entry = dataclasses.replace(entry, before=situation)
        snap = self._facts.snap(entry)
        self._skipping_try = False
        if max(snap.points) and entry.score is None and not self._fits_official_score(snap, later):
            self._skipping_try = max(snap.points) == 6
            self._notice(Notice(notices.NOT_COUNTED, entry.period, entry.where))
            return
        period = self._period_of(entry, situation)
        self._join_to_last(snap, period, entry, later)
        self._period = period
        self._score = add(self._score, snap.points)
        snap = dataclasses.replace(snap, score=self._score, period=period)
        self._last, self._last_at = self._with_earlier_plays_applied(snap), len(self.events)
        self.events.append(self._last)
        if is_doubtful_zero(snap, entry):
            self._notice(Notice(notices.GAIN_IN_DOUBT, period, entry.where, entry.clock_s))
        if entry.score and entry.score != self._score:
            self._notice(Notice(notices.SCORE_SET, period, entry.where, entry.clock_s, entry.score))

    def _full_situation(self, entry: Entry, later: list[Item]) -> Situation | None:
        """The entry's situation, with what it leaves out taken from the plays around it."""
        before, due = entry.before, self._last.after if self._last else None
        tries_only = 0 < self._field.tries_from_period <= self._period_of(entry, before)
        if before and before.phase == SCRIMMAGE and tries_only and before.spot > 90:
            return Situation(TRY, before.ball, before.spot)
        if before and before.phase != TRY:
            return before
        if due and due.phase == TRY and not (tries_only and before and before.ball != NO_SIDE):
            spot = before.spot if before and before.ball == due.ball else 0
            return Situation(TRY, due.ball, spot or self._try_spot(entry, due))
        if before and before.ball != NO_SIDE and not (entry.typed_as_foul and not tries_only):
            return Situation(TRY, before.ball, before.spot or self._field.carried_try_spot)
        if due and due.phase == KICKOFF and entry.period == self._period:
            return due
        coming = next((i.before for i in later if isinstance(i, Entry) and i.before), None)
        if coming and coming.phase == KICKOFF:
            return Situation(KICKOFF, coming.ball, self._field.kickoff_spot)
        return due if due and due.phase == SCRIMMAGE and entry.typed_as_foul else None

    def _try_spot(self, entry: Entry, due: Situation) -> int:
        field = self._field
        if entry.call in (p.GOAL, p.NO_CALL) or due.spot != field.try_spot:
            return due.spot
        return field.carried_try_spot

    def _period_of(self, entry: Entry, before: Situation | None) -> int:
        """A college overtime's numbers are not to be trusted, so its series are counted."""
        period = max(self._period, entry.period)
        if self._in_series(period):
            period = max(self._period, _PERIODS + 1)
            if before and self._series_is_over and before.ball in self._had_series:
                period += 1
        return min(period, self._last_period)

    def _ceiling(self, later: list[Item]) -> Score | None:
        """The most that the score can be before the next scoring play that is vouched for."""
        for item in later:
            if isinstance(item, Notice) and item.score:
                return item.score
            if isinstance(item, Entry) and item.score:
                points = item.try_points or (0, 0)
                if item.before and item.before.phase != TRY:
                    points = self._facts.snap(item).points
                return item.score[0] - points[0], item.score[1] - points[1]
        return self._final

    def _fits_official_score(self, snap: Snap, later: list[Item]) -> bool:
        ceiling, scorer = self._ceiling(later), snap.points.index(max(snap.points))
        return not ceiling or self._score[scorer] + snap.points[scorer] <= ceiling[scorer]

    def _join_to_last(self, snap: Snap, period: int, entry: Entry, later: list[Item]) -> None:
        """Lets the row of `snap` have its say on where the last play left the ball."""
        last, before, where = self._last, snap.before, entry.where
        if self._in_series(period) and (self._series_is_over or period > self._period):
            self._had_series = self._had_series if period == self._period else []
            self._had_series.append(before.ball)
            if last and last.period == period and last.ends_series:
                self.events[self._last_at] = dataclasses.replace(last, after=before)
            return
        if not last:
            return
        between = self.events[self._last_at + 1 :]
        if any(isinstance(event, Notice) and event.score for event in between):
            return
        if last.after.phase == TRY and before.phase != TRY:
            if not (last.period == _PERIODS and period > _PERIODS):
                self._note_missing_try(last, where, [entry, *later])
        elif period > last.period and before.phase == KICKOFF and period in (3, 5):
            return
        elif _may_lead_to(last, before):
            if last.after != before:
                self.events[self._last_at] = dataclasses.replace(last, after=before)
        elif not any(isinstance(event, Notice) for event in between) and _is_far(last, before):
            self._notice(Notice(notices.PLAYS_MISSING, period, where, snap.clock_s))

    def _note_missing_try(self, touchdown: Snap, where: str, rest: list[Item]) -> None:
        """The try is given its points only where the official score shows what they were."""
        side, score = touchdown.after.ball, None
        if self._final:
            later = [item for item in rest if isinstance(item, Entry)]
            short = self._final[side] - self._score[side] - self._still_to_come(later, side)
            if 1 <= short <= 2 and not any(entry.score for entry in later):
                score = add(self._score, points_for(side, short))
        self._notice(Notice(notices.NO_TRY, touchdown.period, where, touchdown.clock_s, score))

    def _still_to_come(self, entries: list[Entry], side: int) -> int:
        """The points of `side` in `entries`, reckoning one for each try that they lack."""
        placed = [e for e in entries if e.before and e.before.spot and e.before.ball != NO_SIDE]
        snaps = [self._facts.snap(entry) for entry in placed]
        untried = [
            snap
            for snap, following in itertools.pairwise(snaps)
            if snap.points[side] == 6 and following.before.phase != TRY
        ]
        return len(untried) + sum(snap.points[side] for snap in snaps)

    def _with_earlier_plays_applied(self, snap: Snap) -> Snap:
        """`snap` with what the plays before it mean for the situation after it."""
        after, side = snap.after, snap.before.ball
        if max(snap.points) == 6:
            self._touchdown_fouls = snap.fouls
        elif after.phase == KICKOFF and snap.before.phase == TRY:
            spot = kickoff_spot(after.spot, self._touchdown_fouls, after.ball)
            snap = dataclasses.replace(snap, after=Situation(KICKOFF, after.ball, spot))
            self._touchdown_fouls = ()
        if not self._in_series(snap.period):
            return snap
        self._series_is_over = after.phase == KICKOFF or after.ball != side
        if not self._series_is_over or max(snap.points) == 6:
            return snap
        # The side that had a period's second series has the next period's first.
        second = len(self._had_series) > 1
        ball, period = (side, snap.period + 1) if second else (1 - side, snap.period)
        opening = fresh_downs(ball, self._field.overtime)
        if 0 < self._field.tries_from_period <= period:
            opening = Situation(TRY, ball, self._field.try_spot)
        return dataclasses.replace(snap, after=opening, ends_series=True)


def _may_lead_to(last: Snap, before: Situation) -> bool:
    """Whether `before` is a likelier account of where `last` left the ball than its own is."""
    after = last.after
    if follows(after, before):
        return after.phase == before.phase
    if after.phase != SCRIMMAGE or before.phase != SCRIMMAGE:
        return False
    if after.ball != before.ball:  # only a measurement on fourth down can go either way
        measured = last.before.down == 4 and last.holder == last.before.ball and not last.no_play
        near = abs(after.spot + before.spot - GOAL_LINE) <= _SLACK_YARDS
        return measured and near and before.down == 1
    if before.ball != last.before.ball or last.before.phase == KICKOFF:
        is_unsure = last.manner != notices.PLAIN or last.end == last.landing  # of its return
        return before.down == 1 and (is_unsure or not _is_far(last, before))
    downs = (1, last.before.down, last.before.down + 1)
    if last.fouls or last.fumble or last.manner == notices.UNMEASURED:
        return before.down in downs
    if last.action == p.INCOMPLETE and before.down == 1:
        return False
    moved_on = last.no_play or before.down in (1, downs[2])
    return moved_on and abs(after.spot - before.spot) <= _SLACK_YARDS


def _is_far(last: Snap, before: Situation) -> bool:
    """Whether the two differ by more than a scorer's slip over a spot would explain."""
    after = last.after
    if (after.phase, after.ball, after.down) != (before.phase, before.ball, before.down):
        return True
    return not last.fouls and abs(after.spot - before.spot) > 15
