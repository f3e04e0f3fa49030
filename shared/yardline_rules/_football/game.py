"""What every game has: a field, periods, and moves that lead from one state to the next."""

from .drive import drive_start
from .errors import IllegalMove
from .field import Field
from .play import NO_CALL, Play
from .position import Position
from .setup import Setup
from .state import NO_CLOCK, State


class Game:
    """A game holds only what was dealt. `apply` is a pure function of state, move and time."""

    field: Field
    periods = 4
    period_ds = NO_CLOCK  # a period's length, where the game runs its own clock
    keeps_clock = True  # any clock that its states have; otherwise only a feed knows the time

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def start(self) -> State:
        raise NotImplementedError

    def apply(
        self, state: State, move: tuple[int, ...], clock_ds: int = NO_CLOCK
    ) -> "tuple[State, Play | None]":
        """The state after `move`, made with `clock_ds` left, and the play if there was one."""
        after = state.copy()
        if clock_ds != NO_CLOCK:
            after.clock_ds = clock_ds
        return after, self._make(after, move)

    def calls(self, state: State) -> list[int]:
        """Lists the calls that are allowed at present."""
        return [call for call in range(NO_CALL) if not self.field.refusal(state.position, call)]

    def _make(self, state: State, move: tuple[int, ...]) -> "Play | None":
        """Changes `state`, a fresh copy, or raises IllegalMove."""
        raise IllegalMove("Not in this game")

    def place(self, state: State, position: Position, play: "Play | None" = None) -> None:
        """Puts `position` into `state`, keeping track of the drive."""
        state.drive_start = drive_start(state.drive_start, state.position, position, play)
        state.position = position
