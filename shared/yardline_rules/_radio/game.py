"""The course of a real game: a listener's plays, time-outs, periods and overtime."""

from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.game import Game
from yardline_rules._football.play import (
    GOAL,
    KICK,
    NO_CALL,
    SAFETY,
    TOUCHDOWN,
    Play,
)
from yardline_rules._football.position import (
    AWAY,
    GOAL_LINE,
    HOME,
    KICKOFF,
    SCRIMMAGE,
    TRY,
    Position,
    first_down,
)
from yardline_rules._football.setup import AWAY_WON_TOSS, Setup
from yardline_rules._football.state import (
    END_PERIOD,
    FINAL,
    HEARD,
    NO_CLOCK,
    TIME_OUT,
    State,
    replaced,
)

from .heard import Heard
from .overtime import (
    is_playoff,
    last_period,
    may_answer,
    note_possession,
    time_outs_from,
    trailing,
)
from .rule_sets import FROM_KICKOFF, NO_OVERTIME, RealField, field_for

MAX_PERIOD = 30
END_GAME = 1  # the number in an END_PERIOD move that ends the game, tied or not


class Radio(Game):
    field: RealField
    keeps_clock = False

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.field = field_for(setup.rule_set, setup.season)

    def start(self) -> State:
        """A source may say who kicks off, which the set-up holds as the toss."""
        opener = AWAY if self.setup.toss == AWAY_WON_TOSS else HOME
        state = State(self.field.kickoff(opener, (0, 0)))
        state.opener = opener
        self.open_period(state, 1)
        return state

    def hear(self, state: State, call: int) -> Heard:
        """The play that a call key starts; NO_CALL for a flag before the snap."""
        position = state.position
        if state.stage == FINAL:
            raise IllegalMove("The game is over")
        if call == KICK and position.phase != KICKOFF:
            call = GOAL
        refusal = "" if call == NO_CALL else self.field.refusal(position, call)
        if refusal:
            raise IllegalMove(refusal)
        return Heard(self.field, position, call)

    def recall(self, state: State, move: tuple[int, ...]) -> "Heard | None":
        """The play of `move`, to be amended; None if no keys could have made it from `state`."""
        _, call = move[:2]
        if not 0 <= call <= NO_CALL:
            return None
        try:
            heard = self.hear(state, call).recall(move)
        except IllegalMove:
            return None
        return heard if heard.call == call and heard.could_be_keyed() else None

    def in_series(self, state: State) -> bool:
        return state.period > self.periods and self.field.overtime > FROM_KICKOFF

    def in_nfl_overtime(self, state: State) -> bool:
        return state.period > self.periods and self.field.overtime == FROM_KICKOFF

    def period_ends_game(self, state: State) -> bool:
        no_more = self.field.overtime == NO_OVERTIME or state.period == MAX_PERIOD
        return state.period >= self.periods and (no_more or state.position.lead(HOME) != 0)

    def is_time_up(self, state: State, clock_ds: int) -> bool:
        """In a real game only the listener knows that."""
        return False

    def is_owed_possession(self, state: State) -> bool:
        """Whether the side that trails in overtime has yet to finish its turn with the ball."""
        if self.in_series(state):
            return trailing(state) != state.chooser or state.position.ball == state.chooser
        return self.in_nfl_overtime(state) and may_answer(self.setup, state, None)

    def may_end_level(self, state: State) -> bool:
        """Whether the game is level after what, outside a play-off, was its last period."""
        past_the_last = self.in_nfl_overtime(state) and state.period == last_period(self.setup) + 1
        return past_the_last and not state.position.lead(HOME) and not is_playoff(state)

    def with_playoff(self, state: State, playoff: bool) -> State:
        """`state` in a game that is a play-off, or is not, which matters in an NFL overtime."""
        state = state.copy()
        self._set_playoff(state, playoff)
        return state

    def _set_playoff(self, state: State, playoff: bool) -> None:
        if self.in_nfl_overtime(state) and playoff != is_playoff(state):
            extra = 1 if playoff else -1
            home, away = (max(0, min(left + extra, 3)) for left in state.time_outs)
            state.time_outs = (home, away)
        state.turned = 1 if playoff else 0

    def open_period(self, state: State, period: int) -> None:
        """Takes `state` to `period`, with any time-outs that the periods on the way bring."""
        for opened in range(min(state.period + 1, period), period + 1):
            state.period = opened
            fresh = time_outs_from(self.setup, state)
            if fresh:
                state.time_outs = (fresh, fresh)

    def swapped(self, state: State) -> State:
        """Gives `state` with the ball in the other side's hands."""
        state, position = state.copy(), state.position
        side = 1 - position.ball
        opens_series = self.in_series(state) and position.spot == self._series(state, side).spot
        if position.phase == SCRIMMAGE and not opens_series:
            self.place(state, first_down(side, GOAL_LINE - position.spot, position.score))
            return state
        position = position.moved(position.spot)
        position.ball = side
        self.place(state, position)
        if opens_series:
            state.chooser = 1 - state.chooser
        elif position.phase == KICKOFF and state.period == 1 and position.score == (0, 0):
            state.opener = side
        return state

    def conclude(self, state: State, position: Position, play: Play) -> None:
        """Puts the position that `play` leaves into `state`, with what follows in overtime."""
        before = state.position
        self.place(state, position, play)
        if self.in_series(state):
            self._after_series_play(state, before.ball, play)
        elif self.in_nfl_overtime(state):
            if state.period > last_period(self.setup):  # only a play-off goes on so long
                self._set_playoff(state, True)
            note_possession(state, before, play)
            if position.lead(HOME) and not may_answer(self.setup, state, play):
                state.stage = FINAL

    def _make(self, state: State, move: tuple[int, ...]) -> "Play | None":
        verb, argument = (move + (0,))[:2]
        if not self.keeps_clock:
            state.clock_ds = NO_CLOCK
        if verb == HEARD:
            position, play = self.hear(state, argument).recall(move).outcome()
            self.conclude(state, position, play)
            return play
        if state.stage == FINAL:
            raise IllegalMove("The game is over")
        if verb == END_PERIOD and argument == END_GAME:
            state.stage = FINAL
        elif verb == TIME_OUT:
            left = max(0, state.time_outs[argument] - 1)
            state.time_outs = replaced(state.time_outs, argument, left)
        elif verb == END_PERIOD:
            self._end_period(state)
        else:
            return super()._make(state, move)
        return None

    def _end_period(self, state: State) -> None:
        # A play-off goes on into another period while the side that trails is owed the ball.
        goes_on = is_playoff(state) and self.is_owed_possession(state)
        if self.period_ends_game(state) and not (goes_on and state.period < MAX_PERIOD):
            state.stage = FINAL
            return
        field, score = self.field, state.position.score
        self.open_period(state, state.period + 1)
        if self.in_series(state):
            state.chooser = HOME if state.period == self.periods + 1 else 1 - state.chooser
            self._open_series(state, state.chooser)
        elif state.period == self.periods // 2 + 1:
            self.place(state, field.kickoff(1 - state.opener, score))
        elif state.period > self.periods and state.period % 2:
            self.place(state, field.kickoff(HOME, score))

    def _after_series_play(self, state: State, side: int, play: Play) -> None:
        position = state.position
        lead = position.lead(side)
        second = side != state.chooser
        defense_scored = play.ending == SAFETY or (play.ending == TOUCHDOWN and play.holder != side)
        if lead and (defense_scored or (second and lead > 0)):
            state.stage = FINAL
        elif position.phase == KICKOFF or position.ball != side:
            if second:
                self._end_period(state)
            else:
                self._open_series(state, 1 - side)

    def _open_series(self, state: State, side: int) -> None:
        self.place(state, self._series(state, side))
        state.drive_start = state.position.spot if state.position.phase == SCRIMMAGE else 0

    def _series(self, state: State, side: int) -> Position:
        field, score = self.field, state.position.score
        if 0 < field.tries_from_period <= state.period:
            return Position(TRY, side, field.try_spot, score)
        return first_down(side, field.overtime, score)
