"""A play as a listener keys it in, and the position that it leaves.

The play holds only what was keyed. Nobody keys where a kick or an intercepted pass came down, so
its `landing` stays at `start`.
"""

from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.play import (
    ADDED,
    CHANGED_HANDS,
    COMPLETE,
    FIRST_DOWN,
    FOUL,
    FUMBLE_KEPT,
    FUMBLE_LOST,
    GOAL,
    GOOD,
    INCOMPLETE,
    INTERCEPTED,
    KICK,
    KICKED,
    LOST_YARDS,
    MISSED,
    NEXT_DOWN,
    NO_CALL,
    NO_FLAG,
    OFFSETTING,
    ON_DOWNS,
    PASS,
    PASS_FOUL,
    PUNT,
    RUN,
    SAME_DOWN,
    WIPED,
    Play,
)
from yardline_rules._football.position import GOAL_LINE, SCRIMMAGE, TRY, Position, first_down
from yardline_rules._football.state import HEARD

from .rule_sets import RealField

# The numbers below are stored in journals.
# The bits of `Heard.rulings`. The last two say that the ball's spot, or the flag's, was given
# outright and not stepped to.
AUTOMATIC_FIRST, INCHES, NO_TOUCHBACK, STEPPED, ONSIDE = 1, 2, 4, 8, 16
SPOTTED, FLAG_SPOTTED = 32, 64
PICKED = ONSIDE  # on a pass: it was intercepted, although it was given a spot first
# A value of `Heard.flag`, beside WIPED and ADDED: a foul during the play, which repeats the down.
DURING = 6

PUNT_YARDS = 40
ONSIDE_YARDS = 10
_LONGEST_ONSIDE = 20
_MOST_TURNOVERS = 4


class Heard:
    """Yards count from the goal line of the side that snapped or kicked.

    `end` is where the ball has been put and `lost_at` where the first TURNOVER was pressed.
    A flag before the snap has NO_CALL. `yards` is the flag's, as a gain for the side with the ball.
    """

    lost_at = end = turnovers = yards = rulings = 0
    flag = NO_FLAG

    def __init__(self, field: RealField, before: Position, call: int) -> None:
        self._field = field
        self.before = before
        self.call = call
        self.start = spot = before.spot
        if call == NO_CALL:
            self.flag = WIPED
        elif call == KICK:
            spot = GOAL_LINE - field.kickoff_touchback_spot
        elif call == PUNT:
            spot += PUNT_YARDS
            if spot >= GOAL_LINE:
                spot = GOAL_LINE - field.touchback_spot
        elif call != GOAL and before.phase == TRY:  # a flag on the try has moved both its spots
            self.start = spot = on_field(spot + field.carried_try_spot - field.try_spot)
        self.end = spot

    @property
    def move(self) -> tuple[int, ...]:
        ball = (HEARD, self.call, self.lost_at, self.end, self.turnovers)
        return ball + (self.flag, self.yards, self.rulings)

    def recall(self, move: tuple[int, ...]) -> "Heard":
        _, _, self.lost_at, self.end, self.turnovers, self.flag, self.yards, self.rulings = move
        return self

    def could_be_keyed(self) -> bool:
        """Whether a move that came from outside holds only what keys can make."""
        return (
            0 <= self.turnovers <= _MOST_TURNOVERS
            and self.flag in (NO_FLAG, WIPED, ADDED, DURING)
            and 0 <= self.lost_at <= GOAL_LINE
            and 0 <= self.end <= GOAL_LINE
            and (self.flag != WIPED or 0 < self.before.spot + self.yards < GOAL_LINE)
        )

    @property
    def is_kick(self) -> bool:
        return self.call in (KICK, PUNT)

    @property
    def is_no_play(self) -> bool:
        return self.call == NO_CALL or self.flag == WIPED

    @property
    def changed_hands(self) -> bool:
        odd = self.turnovers % 2 == 1
        return odd != self.is_kick

    @property
    def has_spot(self) -> bool:
        """A kick at goal that is good has none."""
        return self.call != GOAL or self.turnovers > 0 or self.flag > 0

    @property
    def untouched(self) -> bool:
        return not (self.rulings or self.turnovers or self.flag)

    @property
    def automatic(self) -> bool:
        return bool(self.rulings & AUTOMATIC_FIRST)

    @property
    def flag_is_empty(self) -> bool:
        """Whether there is a flag that has neither yards nor a first down."""
        return bool(self.flag) and not (self.yards or self.automatic)

    @property
    def may_repeat(self) -> bool:
        """Whether a foul during this play is enforced otherwise than one after it."""
        if self.before.phase == TRY or self.call in (GOAL, NO_CALL):
            return False
        spot = self._for_holder(self.end)
        if self.turnovers or self.is_kick:
            return spot == GOAL_LINE
        return spot > 0

    @property
    def is_caught_or_picked(self) -> bool:
        """Whether the keys could mean a catch and a fumble, or an interception."""
        return self.call == PASS and self.turnovers == 1 and not self.flag and self._had_a_spot()

    def could_end_at(self, spot: int) -> bool:
        """A flag that leaves no play can gain any distance, but can lose only so much."""
        return self.flag != WIPED or self._field.could_walk_back(self.before.spot, spot)

    # What the keys do.

    def onside(self) -> None:
        self.rulings |= ONSIDE
        self.end = on_field(self.start + ONSIDE_YARDS)

    def step(self, yards: int) -> None:
        """Moves the flag if there is one, or else the ball, which stops at the goal lines."""
        if self.flag:
            spot = self.flag_spot()
            self.yards = self._field.walk_off(spot, self.yards + yards) - spot
            return
        self._move_ball(self.end - yards if self.changed_hands else self.end + yards)
        self.rulings |= STEPPED

    def put(self, spot: int) -> None:
        """Puts the flag, if there is one, or else the ball, at `spot`."""
        if self.flag:
            self._put_flag(on_field(spot))
            return
        self._move_ball(spot)
        if not self.turnovers:
            self.rulings |= SPOTTED
        elif self.call not in (PASS, GOAL) and not self.rulings & (STEPPED | SPOTTED):
            self.lost_at = self.end  # the fumble had no spot of its own

    def turn_over(self) -> None:
        """Gives the ball to the other side. A score is never made into the other side's."""
        if self.is_no_play:
            raise IllegalMove("There was no play. Press a call key first")
        scores_either_way = self.end == 0 and self.before.phase != TRY
        if self.call == GOAL and self.turnovers and self.end == 0:
            self.end = self.lost_at  # the miss stands, and its return does not
        elif scores_either_way or self.rulings & NO_TOUCHBACK:
            if not self.turnovers:
                raise IllegalMove("That is a score. Move the ball off the goal line first")
            self.reverse()
            self.end = on_field(self.end)
        elif self.call == GOAL and self.turnovers:
            self.reverse()
        else:
            self._lose_ball()

    def reverse(self) -> None:
        """Takes back every turnover of the play: a miss is good, and an interception incomplete."""
        unplaced = self.call == GOAL or self._is_interception()
        self.end = self.start if unplaced else self.lost_at
        if self.turnovers % 2:
            self.yards = -self.yards
        self.lost_at = self.turnovers = 0
        self.rulings &= ~(NO_TOUCHBACK | PICKED if self.call == PASS else NO_TOUCHBACK)

    def set_flag(self, flag: int) -> None:
        """Gives the play a new flag with no yards, or with NO_FLAG takes its flag away."""
        self.flag, self.yards = flag, 0
        self.rulings &= ~(AUTOMATIC_FIRST | FLAG_SPOTTED)

    def _move_ball(self, spot: int) -> None:
        if self.call == GOAL and not self.turnovers:
            raise IllegalMove("The kick is good. TURNOVER if it missed")
        self.end = max(0, min(spot, GOAL_LINE))
        self.rulings &= ONSIDE | STEPPED | SPOTTED if self.turnovers else ONSIDE

    def _lose_ball(self) -> None:
        field = self._field
        if not self.turnovers:
            if self.call == GOAL and self.before.phase != TRY:
                self.end = GOAL_LINE - field.touchback_spot
                if field.missed_kick_yards is not None:
                    self.end = max(1, min(self.end, self.start - field.missed_kick_yards))
            self.lost_at = self.end
        self.turnovers += 1 if self.turnovers < _MOST_TURNOVERS else -1
        self.yards = -self.yards

    # Where a flag is walked from, and to.

    def flag_spot(self) -> int:
        """Where the flag's yards are walked from, for the side that they count for."""
        return self._enforcement()[1]

    def flag_ball(self) -> int:
        """Says where the flag puts the ball."""
        side, spot = self._enforcement()
        spot += self.yards
        return spot if side == self.before.ball else GOAL_LINE - spot

    def _put_flag(self, spot: int) -> None:
        side, walked_from = self._enforcement()
        self.yards = (spot if side == self.before.ball else GOAL_LINE - spot) - walked_from
        if self.flag == WIPED and self.before.phase == TRY:
            from_carried = spot - self._field.carried_try_spot
            if from_carried in (-10, -5, 1):  # walked from where a try for two is snapped
                self.yards = on_field(walked_from + from_carried) - walked_from
        self.rulings |= FLAG_SPOTTED

    def _enforcement(self) -> tuple[int, int]:
        """The side that the flag's yards count for, and its spot before they are walked."""
        side = self.before.ball
        if self.flag == WIPED:
            return side, self.before.spot
        if self.flag == DURING and self.may_repeat:
            return 1 - side if self.changed_hands else side, self._for_holder(self.end)
        after, play = self._settled()
        if after.phase == TRY:
            return after.ball, self._field.kickoff_spot
        if play.ending == ON_DOWNS and self.automatic:
            return side, play.end
        return after.ball, after.spot

    def _for_holder(self, spot: int) -> int:
        return GOAL_LINE - spot if self.changed_hands else spot

    # What comes of it.

    def outcome(self) -> tuple[Position, Play]:
        if self.flag == WIPED:
            return self._wiped(self.before.spot + self.yards, FOUL)
        if self.flag == DURING and self.may_repeat:
            return self._during()
        if self._is_spot_foul():
            return self._wiped(on_field(self.end), PASS_FOUL)
        after, play = self._settled()
        if self.flag:
            after = self._added(after, play)
        return after, play

    def _is_spot_foul(self) -> bool:
        """Interference: a pass stepped to the spot, with a flag that adds only a first down."""
        plain = self.call == PASS and not (self.turnovers or self.yards) and self.end > self.start
        return plain and self.flag == ADDED and self.automatic

    def _offender(self, side: int, yards: int) -> int:
        """Says who fouled, if the flag gives `side` these yards."""
        return 1 - side if yards > 0 or (self.automatic and not yards) else side

    def _wiped(self, spot: int, foul: int) -> tuple[Position, Play]:
        before = self.before
        play, yards = Play(before.ball, before.spot, self.call), spot - before.spot
        flag = OFFSETTING if self.flag_is_empty and self.call != NO_CALL else WIPED
        play.penalize(flag, foul, self._offender(before.ball, yards), abs(yards))
        return self._replayed(play, spot), play

    def _during(self) -> tuple[Position, Play]:
        play = self._play()
        spot = on_field(play.holder_spot + self.yards)
        play.penalize(ADDED, FOUL, self._offender(play.holder, self.yards), abs(self.yards))
        if not play.new_series:
            return self._replayed(play, spot), play
        play.ending = CHANGED_HANDS if self.changed_hands else FIRST_DOWN
        return first_down(play.holder, spot, self.before.score), play

    def _replayed(self, play: Play, spot: int) -> Position:
        """The same down again from `spot`, unless the flag or the spot makes it a first."""
        before = self.before
        awarded = self.automatic and play.offender != before.ball
        if before.phase == SCRIMMAGE and (awarded or spot >= before.line_to_gain):
            play.ending = FIRST_DOWN
            return first_down(before.ball, spot, before.score)
        play.ending = SAME_DOWN
        return before.moved(spot)

    def _added(self, after: Position, play: Play) -> Position:
        yards, exact = self.yards, self.rulings & FLAG_SPOTTED
        if play.ending == ON_DOWNS and self.automatic:
            after, play.ending = first_down(play.side, play.end, after.score), FIRST_DOWN
            yards = yards if exact else abs(yards)
        play.penalize(ADDED, FOUL, self._offender(after.ball, yards), abs(yards))
        if after.phase == TRY:  # after a touchdown it waits for the kick-off
            return Position(TRY, after.ball, after.spot, after.score, carried=yards)
        spot = on_field(after.spot + yards) if exact else self._field.walk_off(after.spot, yards)
        if after.phase != SCRIMMAGE:
            return after.moved(spot)
        if play.ending == NEXT_DOWN:
            awarded = self.automatic and play.offender != after.ball
            if not awarded and spot < after.line_to_gain:
                return after.moved(spot)
            play.ending = FIRST_DOWN
        return first_down(after.ball, spot, after.score)

    def _settled(self) -> tuple[Position, Play]:
        before, play = self.before, self._play()
        if self.rulings & INCHES and before.phase == SCRIMMAGE and play.end < GOAL_LINE:
            line = max(before.line_to_gain, play.end + 1)
            before = Position(SCRIMMAGE, before.ball, before.spot, before.score, before.down, line)
        return self._field.settle(before, play), play

    def _is_interception(self) -> bool:
        is_picked = self.rulings & PICKED > 0 or not self._had_a_spot()
        return self.call == PASS and self.turnovers > 0 and is_picked

    def _had_a_spot(self) -> bool:
        """Whether the ball was put somewhere before it was lost."""
        return self.rulings & SPOTTED > 0 or self.lost_at not in (self.start, GOAL_LINE)

    def _is_onside_recovery(self) -> bool:
        short = self.lost_at - self.start <= _LONGEST_ONSIDE and not self.rulings & STEPPED
        return self.call == KICK and self.turnovers > 0 and (short or self.rulings & ONSIDE > 0)

    def _is_touchback(self) -> bool:
        """Whether it is a kick left at the touchback spot, where its call key put it."""
        deep = self.call == KICK or (self.call == PUNT and self.start + PUNT_YARDS >= GOAL_LINE)
        return deep and not (self.turnovers or self.rulings & (STEPPED | SPOTTED | ONSIDE))

    def _action(self) -> int:
        if self.is_kick:
            return KICKED
        if self.call == GOAL:
            return MISSED if self.turnovers else GOOD
        if self.call != PASS:
            return RUN
        if self._is_interception():
            return INTERCEPTED
        gain = (self.lost_at if self.turnovers else self.end) - self.start
        if gain < 0:
            return LOST_YARDS
        return COMPLETE if gain or self.rulings & SPOTTED else INCOMPLETE

    def _play(self) -> Play:
        play = Play(self.before.ball, self.start, self.call)
        play.action = action = self._action()
        fumbles = self.turnovers
        if action in (MISSED, INTERCEPTED) or self._is_onside_recovery():
            fumbles -= 1
        play.end = GOAL_LINE if self._is_touchback() else self.end
        play.carried_to = self.lost_at if fumbles else play.end
        if fumbles:
            play.fumble = FUMBLE_LOST if fumbles % 2 else FUMBLE_KEPT
        if action == COMPLETE:
            play.landing = play.carried_to
        elif action == GOOD:
            play.landing = GOAL_LINE + 5  # between the posts
        play.new_series = self.turnovers > 0 or self.is_kick
        if self.changed_hands:
            play.holder = 1 - play.side
            play.sheltered = not self.rulings & NO_TOUCHBACK
        return play


def on_field(spot: int) -> int:
    """Gives the nearest spot from which the ball can be snapped."""
    return max(1, min(spot, GOAL_LINE - 1))
