"""Downs, scoring and restarts, written once for all three games."""

from .play import (
    CHANGED_HANDS,
    FIELD_GOAL,
    FIRST_DOWN,
    GOOD,
    KICK,
    NEXT_DOWN,
    ON_DOWNS,
    PUNT,
    SAFETY,
    TOUCHBACK,
    TOUCHDOWN,
    TRY_FAILED,
    TRY_GOOD,
    TRY_RETURNED,
    Play,
)
from .position import GOAL_LINE, KICKOFF, SCRIMMAGE, TRY, Position, first_down


class Field:
    """The figures below are the college rules of the 1920s; a game overrides its own."""

    kickoff_spot = 40
    touchback_spot = 20
    kickoff_touchback_spot = 20
    short_kickoff_spot = 100  # a kick-off from here on gets only an ordinary touchback
    try_spot = 97
    safety_spot = 30
    free_kick = False  # after a safety, a kick from `safety_spot` in place of a first down there
    carried_try_points = 1
    returned_try_points = 0  # C7: the defense never scores on a try
    penalty_limit = 1  # the nearest that a penalty takes the ball to a goal line

    def refusal(self, position: Position, call: int) -> str:
        """Says why `call` is not allowed, or "" if it is."""
        if position.phase == KICKOFF:
            return "" if call == KICK else "Kick off first"
        if call == KICK:
            return "No kick-off is due"
        if position.phase == TRY and call == PUNT:
            return "No punt on a try"
        return ""

    def settle(self, before: Position, play: Play) -> Position:
        """The position that `play` leaves. Notes in `play.ending` how it came about."""
        if before.phase == TRY:
            return self._settle_try(before, play)
        if play.action == GOOD:
            play.ending = FIELD_GOAL
            return self.kickoff(play.side, before.plus(play.side, 3))
        holder, spot = play.holder, play.holder_spot
        if spot >= GOAL_LINE:  # C2
            play.ending = TOUCHDOWN
            return Position(TRY, holder, self.try_spot, before.plus(holder, 6))
        if spot <= 0:
            if play.sheltered:
                return self.touchback(before, play, holder)
            return self.safety(before, play, holder)
        if play.new_series:
            play.ending = FIRST_DOWN if holder == play.side else CHANGED_HANDS
            return first_down(holder, spot, before.score)
        return self.next_down(before, play, spot)

    def next_down(self, before: Position, play: Play, spot: int) -> Position:
        """C1: the offense has used a down and has the ball at `spot`."""
        if spot >= before.line_to_gain:
            play.ending = FIRST_DOWN
            return first_down(before.ball, spot, before.score)
        if before.down == 4:
            play.ending = ON_DOWNS
            return first_down(1 - before.ball, GOAL_LINE - spot, before.score)
        play.ending = NEXT_DOWN
        return Position(
            SCRIMMAGE, before.ball, spot, before.score, before.down + 1, before.line_to_gain
        )

    def touchback(self, before: Position, play: Play, side: int) -> Position:
        play.ending = TOUCHBACK
        is_far = play.call == KICK and before.spot < self.short_kickoff_spot
        spot = self.kickoff_touchback_spot if is_far else self.touchback_spot
        return first_down(side, spot, before.score)

    def safety(self, before: Position, play: Play, conceder: int) -> Position:
        play.ending = SAFETY
        score = before.plus(1 - conceder, 2)
        if self.free_kick:
            return Position(KICKOFF, conceder, self.safety_spot, score)
        return first_down(conceder, self.safety_spot, score)

    def kickoff(self, kicker: int, score: tuple[int, int], carried: int = 0) -> Position:
        return Position(KICKOFF, kicker, self.walk_off(self.kickoff_spot, carried), score)

    def end_try(self, before: Position, play: Play, points: int) -> Position:
        play.ending = TRY_GOOD if points else TRY_FAILED
        return self.kickoff(before.ball, before.plus(before.ball, points), before.carried)

    def _settle_try(self, before: Position, play: Play) -> Position:
        if play.action == GOOD:
            return self.end_try(before, play, 1)
        crossed = play.holder_spot >= GOAL_LINE
        if play.holder == play.side:
            return self.end_try(before, play, self.carried_try_points if crossed else 0)
        after = self.end_try(before, play, 0)
        if crossed and self.returned_try_points:
            play.ending = TRY_RETURNED
            return after.with_score(after.plus(play.holder, self.returned_try_points))
        return after

    def walk_off(self, spot: int, yards: int) -> int:
        """Y16, B4: where a penalty of `yards` (negative: backwards) leaves the ball."""
        if yards > 0:
            return min(spot + yards, max(spot, GOAL_LINE - self.penalty_limit))
        return max(spot + yards, min(spot, self.penalty_limit))
