"""What happened to the ball. A game fills this in; the field works out the rest."""

from .position import END_ZONE, GOAL_LINE, Position

# The numbers below are stored in journals: add to the end of a list, never reorder one.

# Calls, in the order of a card's rows.
KICK, PUNT, GOAL, PASS, END, LINE, NO_CALL = range(7)
CALLS = ("kickoff", "punt", "goal", "pass", "end", "line", "")

# Play.action
(
    NO_ACTION,
    RUN,
    COMPLETE,
    INCOMPLETE,
    INTERCEPTED,
    KICKED,
    OUT_OF_BOUNDS,
    BLOCKED,
    FAKE,
    BAD_SNAP,
    GOOD,
    MISSED,
    SACKED,
    AWARDED,
    LOST_YARDS,  # a pass play that lost ground, by a sack or a catch: a listener does not say
) = range(15)

# Play.ending
(
    SAME_DOWN,
    NEXT_DOWN,
    FIRST_DOWN,
    ON_DOWNS,
    CHANGED_HANDS,
    TOUCHBACK,
    TOUCHDOWN,
    FIELD_GOAL,
    SAFETY,
    TRY_GOOD,
    TRY_FAILED,
    TRY_RETURNED,
) = range(12)

# Play.fumble
NO_FUMBLE, FUMBLE_KEPT, FUMBLE_LOST = range(3)

# Play.flag
NO_FLAG, PENDING, WIPED, ADDED, DECLINED, OFFSETTING = range(6)

# Play.foul: where the foul's name is found. The referee's own calls follow the two cards.
OFFENSE_CARD, DEFENSE_CARD, FOUL, OFF_SIDE, PASS_FOUL, PEEKING = range(6)
FOUL_NAMES = ("", "", "Foul", "Off-Side", "Pass foul", "Peeking")


class Play:
    """One play, in yards from the goal line of `side`, which snapped or kicked.

    The ball goes from `start` through the air to `landing`, is carried to `carried_to`, and
    after any fumble rests at `end` with `holder`. `drawn` holds the two cards' numbers or the
    two dice's faces. `foul_yards` is what was walked off against `offender`.
    """

    # Defaults stand on the class so that making a play costs little on the board.
    action = NO_ACTION
    ending = SAME_DOWN
    fumble = NO_FUMBLE
    flag = NO_FLAG
    foul = FOUL
    offender = 0
    foul_yards = 0
    drawn = (0, 0)

    # What the field needs to settle the play; a record does not keep these.
    new_series = False  # it changed hands, or counts as if it had (C1, Y6, Y7)
    sheltered = False  # the holder took it in his own end zone and has not brought it out (C2)

    def __init__(self, side: int, start: int, call: int = NO_CALL) -> None:
        self.call = call
        self.side = self.holder = side
        self.start = self.landing = self.carried_to = self.end = start

    @property
    def holder_spot(self) -> int:
        """Where the ball is, in yards from its holder's own goal line."""
        return self.end if self.holder == self.side else GOAL_LINE - self.end

    @property
    def gain(self) -> int:
        """The yards of a run, catch or sack, up to any fumble. They stop at the goal lines."""
        return within_goal_lines(self.carried_to) - self.start

    @property
    def at_end_line(self) -> bool:
        return not -END_ZONE < self.end < GOAL_LINE + END_ZONE

    def fly(self, yards: int) -> None:
        self.landing = self.carried_to = self.end = _in_bounds(self.end + yards)

    def carry(self, yards: int) -> None:
        """The holder gains `yards`, or loses them if negative."""
        self.end = _in_bounds(self.end + (yards if self.holder == self.side else -yards))
        if self.fumble == NO_FUMBLE:
            self.carried_to = self.end
        if self.holder_spot > 0:
            self.sheltered = False

    def change_hands(self) -> None:
        self.holder = 1 - self.holder
        self.new_series = True
        self.sheltered = self.holder_spot <= 0

    def drop(self, fumble: int, yards: int = 0) -> None:
        """The holder fumbles, and whoever comes up with the ball gains `yards` (Y2)."""
        if fumble == NO_FUMBLE or self.at_end_line:
            return
        self.fumble = fumble
        if fumble == FUMBLE_LOST:
            self.change_hands()
        self.carry(yards)

    def kick_off(self, length: int) -> bool:
        """Kicks to the receivers; true if they may return it (C4)."""
        self._kick(length)
        return not self.at_end_line

    def punt(self, length: int) -> bool:
        """Punts to the receivers; true if they may return it (C5)."""
        self._kick(length)
        return self.end < GOAL_LINE

    def _kick(self, length: int) -> None:
        self.action = KICKED
        self.fly(length)
        self.change_hands()

    def penalize(self, flag: int, foul: int, offender: int, yards: int) -> None:
        self.flag = flag
        self.foul = foul
        self.offender = offender
        self.foul_yards = yards


def play_from(position: Position, call: int = NO_CALL) -> Play:
    return Play(position.ball, position.spot, call)


def within_goal_lines(spot: int) -> int:
    return max(0, min(spot, GOAL_LINE))


def _in_bounds(spot: int) -> int:
    return max(-END_ZONE, min(spot, GOAL_LINE + END_ZONE))
