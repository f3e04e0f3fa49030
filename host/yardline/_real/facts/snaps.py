"""The facts of one play, from its words, its columns and the spots before and after it."""

import dataclasses
import re

from yardline._logs.particulars import (
    BAD_EXCHANGE,
    FAIR_CATCH,
    ONSIDE,
    PLAIN,
    UNDESCRIBED,
    UNMEASURED,
)
from yardline._real.facts import fouls
from yardline._real.facts.enforcement import with_fouls
from yardline._real.facts.entry import Entry
from yardline._real.facts.gains import CARRIES, credited_yards, settled_yards
from yardline._real.facts.game import Score, Snap, points_for
from yardline._real.facts.outcome import amended, result_of
from yardline._real.facts.sides import Sides
from yardline._real.facts.wording import Description, final_description
from yardline_rules._football import play as p
from yardline_rules._football.position import END_ZONE, GOAL_LINE, KICKOFF, SCRIMMAGE, TRY
from yardline_rules._football.setup import COLLEGE
from yardline_rules._radio.rule_sets import field_for

_DEEP = GOAL_LINE + 5  # where a kick at goal, or one of no stated length, is shown to land


class SnapReader:
    """Works out the facts of one game's entries, each only once."""

    def __init__(self, sides: Sides, rule_set: int, season: int) -> None:
        self.sides = sides
        self.field = field_for(rule_set, season)
        self.college = rule_set == COLLEGE
        self._known: dict[Entry, Snap] = {}

    def snap(self, entry: Entry) -> Snap:
        """Its `score` is yet to be filled in, and its `after` is by its own result alone."""
        if not (snap := self._known.get(entry)):
            snap = self._known[entry] = _Facts(entry, self).snap()
        return snap


class _Facts:
    def __init__(self, entry: Entry, game: SnapReader) -> None:
        before = entry.before
        assert before
        self._entry, self._game, self._before = entry, game, before
        self._side, self._start = before.ball, before.spot
        self._text = final_description(entry.text)
        self._words = Description(self._text, game.sides, self._side, self._start)
        self._flags = fouls.flags_in(self._text, game.sides, self._side)
        self._accepted = [flag for flag in self._flags if flag.fate == fouls.ACCEPTED]
        self._end = entry.end_spot

    def snap(self) -> Snap:
        entry, words = self._entry, self._words
        no_play = self._is_no_play()
        if not no_play:
            self._fill_in_action()
            self._fix_pass_beyond_the_line()
            self._fill_in_holder()
            self._fill_in_spots()
        before = self._before
        snap = Snap(words.call, before, before, (0, 0), entry.period, entry.clock_s, entry.text)
        snap = self._wiped(snap) if no_play else self._stood(snap)
        snap = with_fouls(snap, self._flags, entry, self._game.college)
        if snap.action in CARRIES and self._before.phase == SCRIMMAGE:
            gain = credited_yards(snap, words, entry, self._game.college)
            carry = max(0, min(snap.carried_to, GOAL_LINE)) - self._start
            snap = dataclasses.replace(snap, gain=gain, uncounted=carry - gain)
        put_at = words.put_at
        if snap.call == p.KICK and [foul.yards for foul in snap.fouls] == [0]:
            put_at = self._flags[0].placed_at if self._flags else None
        after = result_of(snap, self._game.field, self._game.college, put_at)
        if entry.end and (entry.typed_as_foul or self._flags or not no_play):
            after = amended(after, entry.end, snap, self._game.college)
        return dataclasses.replace(snap, after=after)

    def _is_no_play(self) -> bool:
        entry, words = self._entry, self._words
        if entry.touchdown_by is not None or max(entry.try_points or (0,)) or entry.undescribed:
            return False
        if re.search(r"(?i)\bno play\b", self._text):
            return bool(self._flags or entry.foul or entry.typed_as_foul)
        if words.call == p.NO_CALL and not words.touchdown and words.first_fumbler is None:
            return entry.typed_as_foul or (bool(self._flags) and entry.call == p.NO_CALL)
        if self._game.college and not self._flags and self._is_replayed():
            return True
        if words.call == p.KICK and words.landing is None and self._accepted:
            return self._is_flag_before_kickoff(self._accepted[0])
        # A college scorer may leave out "no play", but then the down is played again.
        again = bool(entry.end and entry.end.ball == self._side and entry.typed_as_foul)
        if not (self._game.college and again and self._accepted and entry.end):
            return False
        same_down = entry.end.down == self._before.down and entry.end.down != 1
        return same_down or (words.action == p.INCOMPLETE and entry.end.down == 1)

    def _is_replayed(self) -> bool:
        """Whether the next snap is this down again after a penalty, which the feed has left out."""
        before, row = self._before, self._entry.next_row
        if not (row and row.togo and before.togo) or self._words.touchdown:
            return False
        moved = row.spot - self._start
        is_same_down = (row.ball, row.down) == (before.ball, before.down)
        return is_same_down and abs(moved) in (5, 10, 15) and row.togo == before.togo - moved

    def _is_flag_before_kickoff(self, flag: fouls.Flag) -> bool:
        """ESPN may list such a flag as a kick-off of no length, which ends where it is taken."""
        return flag.placed_at is not None and abs(flag.placed_at - self._start) == flag.usual_yards

    def _fill_in_action(self) -> None:
        """The source's type of play stands in where the words name none."""
        entry, words = self._entry, self._words
        if self._before.phase == KICKOFF and words.call != p.KICK:
            words.call = p.KICK
            if words.action not in (p.KICKED, p.OUT_OF_BOUNDS):
                words.action, words.landing, words.measured = p.KICKED, None, False
                words.holder = 1 - self._side
        elif words.call == p.KICK and self._before.phase != KICKOFF:
            words.call = p.PUNT
        if words.action == p.NO_ACTION and (words.first_fumbler is None or entry.undescribed):
            words.action = entry.action
            if words.call == p.NO_CALL:
                words.call = p.LINE if entry.call == p.NO_CALL else entry.call
            if words.call == p.GOAL and words.action == p.NO_ACTION:  # "31 Yd Field Goal"
                words.action = p.GOOD if re.search(r"\d Yd|Kick\b", self._text) else p.MISSED
            if words.action in (p.KICKED, p.INTERCEPTED, p.MISSED, p.BLOCKED):
                words.holder = 1 - self._side
                words.landing = self._start if words.action == p.BLOCKED else None
        elif words.call == p.NO_CALL:
            words.call = p.LINE if entry.call == p.NO_CALL else entry.call
        elif words.action == p.COMPLETE and not words.measured and entry.action == p.INCOMPLETE:
            words.action = p.INCOMPLETE

    def _fix_pass_beyond_the_line(self) -> None:
        """A pass thrown from beyond the line is scored as a run to the spot of the foul."""
        entry, words = self._entry, self._words
        flag = next((f for f in self._accepted if f.name == fouls.ILLEGAL_FORWARD_PASS), None)
        if not flag or words.call != p.PASS or words.action == p.SACKED:
            return
        thrown_from = flag.enforced_at or self._start + (entry.gain or 0)
        is_second_pass = words.action == p.COMPLETE and words.carried_to == thrown_from
        if entry.action == p.RUN or (thrown_from > self._start and not is_second_pass):
            words.call, words.action, words.holder = p.LINE, p.RUN, self._side
            words.landing, words.measured = self._start, True
            words.ball = words.carried_to = thrown_from

    def _fill_in_holder(self) -> None:
        """Settles who has the ball, where the words leave that open or the rest is against them."""
        entry, words = self._entry, self._words
        finder = entry.then.ball if entry.then else None
        if self._is_outvoted():
            if words.first_fumbler is None:
                words.first_fumbler = words.holder
            words.holder = 1 - words.holder
            words.losers = [] if words.losers else [words.first_fumbler]
            return
        if entry.touchdown_by is not None:
            words.touchdown, finder = True, entry.touchdown_by
        elif words.loose and entry.fumble_lost is not None:
            finder = 1 - words.holder if entry.fumble_lost else words.holder
        unsure = words.loose or entry.touchdown_by is not None
        unsure |= words.manner == ONSIDE and not words.safety and not words.touchdown
        if unsure and finder is not None and finder != words.holder:
            if words.first_fumbler is not None:
                words.losers.append(words.holder)
            words.holder = finder
        if words.losers == [self._side] and finder == self._side and self._defense_fouled():
            words.holder, words.ball = finder, words.carried_to  # the foul saves it
            words.losers, words.found_at = [], None

    def _is_outvoted(self) -> bool:
        """Whether the type of play, its end and the next snap give the ball to the other side.

        A college feed may name the wrong side as recovering a fumble, or leave the fumble out.
        """
        entry, words = self._entry, self._words
        if words.loose or len(words.losers) > 1 or words.touchdown or words.touchback:
            return False
        if entry.touchdown_by is not None or words.safety or self._before.phase == TRY:
            return False
        against = [then.ball != words.holder for then in (entry.end, entry.next_row) if then]
        if words.first_fumbler is not None and entry.fumble_lost is not None:
            return any(against) and all(against) and entry.fumble_lost != bool(words.losers)
        if not (self._game.college and entry.next_row and entry.next_row.ball != words.holder):
            return False
        if words.action in CARRIES:  # on fourth down the ball may have gone over on downs
            return against == [True, True] and self._before.down != 4
        return words.action == p.KICKED and words.carries > 0 and entry.next_row.spot == words.ball

    def _fill_in_spots(self) -> None:
        """Settles how far the ball was carried, and where it fell."""
        words = self._words
        if words.action in CARRIES and self._before.phase == SCRIMMAGE:
            yards = settled_yards(words, self._entry, self._accepted)
            if yards is not None:
                words.carried_to, words.measured = self._start + yards, True
                words.ball = words.carried_to if words.found_at is None else words.ball
        if words.landing is None:
            words.ball = words.carried_to = self._resting_place()
            words.landing = words.ball + words.run_back
        elif words.first_fumbler is not None and words.found_at is None and not self._flags:
            words.ball = words.ball if self._end is None else self._end

    def _defense_fouled(self) -> bool:
        return any(flag.side == 1 - self._side for flag in self._accepted)

    def _resting_place(self) -> int:
        words = self._words
        if words.touchdown and words.holder != self._side:
            return 0
        if words.touchback or (words.action == p.MISSED and not words.run_back):
            return _DEEP
        return self._start if self._end is None else self._end

    def _wiped(self, snap: Snap) -> Snap:
        start, points = self._start, (0, 0)
        if re.search(
            r"(?i)\bsafety\b(?! nullified)", self._text[len(fouls.before_fouls(self._text)) :]
        ):
            points = points_for(1 - self._side, 2)
        return dataclasses.replace(
            snap,
            no_play=True,
            landing=start,
            carried_to=start,
            end=start,
            holder=self._side,
            points=points,
        )

    def _stood(self, snap: Snap) -> Snap:
        words, side = self._words, self._side
        assert words.landing is not None
        points = self._scored()
        landing, carried_to, end = words.landing, words.carried_to, words.ball
        if words.action == p.GOOD:
            landing = carried_to = end = _DEEP
        elif max(points) == 6 or (max(points) and self._before.phase == TRY):
            words.holder = points.index(max(points))
            end = GOAL_LINE if words.holder == side else 0
            carried_to = end if words.first_fumbler is None else carried_to
        elif max(points):
            words.holder = 1 - points.index(2)
            end = min(end, 0) if words.holder == side else max(end, GOAL_LINE)
        if words.action == p.COMPLETE:
            landing = carried_to
        manner = UNDESCRIBED if self._entry.undescribed else words.manner
        if not words.measured and words.action in (*CARRIES, p.KICKED, p.OUT_OF_BOUNDS):
            manner = UNMEASURED if manner in (PLAIN, ONSIDE, FAIR_CATCH) else manner
        fumble = p.NO_FUMBLE
        if words.first_fumbler is not None or manner == BAD_EXCHANGE:
            fumble = p.FUMBLE_LOST if len(words.losers) % 2 else p.FUMBLE_KEPT
        return dataclasses.replace(
            snap,
            action=words.action,
            manner=manner,
            landing=_in_bounds(landing),
            carried_to=_in_bounds(carried_to),
            end=_in_bounds(end),
            holder=words.holder,
            fumble=fumble,
            fumbled_back=len(words.losers) == 2,
            touchback=words.touchback and not max(points),
            points=points,
        )

    def _scored(self) -> Score:
        entry, words, side = self._entry, self._words, self._side
        if self._before.phase == TRY:
            points = entry.try_points or self._try_points()
            if words.call == p.GOAL and words.action != p.BLOCKED:
                words.action = p.GOOD if points[side] else p.MISSED
            elif words.action == p.COMPLETE and not (points[side] or "complete" in self._text):
                words.action = p.NO_ACTION  # a failed pass, caught or not
            return points
        if words.touchdown:
            return points_for(words.holder, 6)
        if words.action == p.GOOD:
            return points_for(side, 3)
        if words.safety or re.search(r"End Zone, SAFETY(?! NULL)", self._text):
            in_own_end = words.action == p.BLOCKED or words.ball < GOAL_LINE // 2
            return points_for(1 - side if in_own_end else side, 2)
        return 0, 0

    def _try_points(self) -> Score:
        words, field = self._words, self._game.field
        if re.search(r"(?i)defensive two.point.*succeeds", self._text):
            return points_for(1 - self._side, 2)
        if not words.made:
            return 0, 0
        return points_for(self._side, 1 if words.call == p.GOAL else field.carried_try_points)


def _in_bounds(spot: int) -> int:
    return max(-END_ZONE, min(spot, GOAL_LINE + END_ZONE))
