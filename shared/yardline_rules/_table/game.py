"""The course of a table game: the toss, options, calls, the referee and periods."""

from yardline_rules._football.chance import TOSS, Chance
from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.game import Game
from yardline_rules._football.play import (
    FIELD_GOAL,
    FOUL_NAMES,
    NO_CALL,
    TRY_FAILED,
    TRY_GOOD,
    Play,
)
from yardline_rules._football.position import AWAY, HOME, TRY, Position
from yardline_rules._football.setup import BOARD_TOSSES, HOME_WON_TOSS, Setup
from yardline_rules._football.state import (
    AWARD_BALL,
    CALL,
    CALL_REAL_CARDS,
    CHOOSE,
    DEFEND_LEFT,
    DEFEND_RIGHT,
    FINAL,
    FORFEIT,
    FOUL_OPTION,
    GOAL_OPTION,
    IMPOSE_FOUL,
    KICK_OFF,
    KICK_OPTION,
    PICK_GOAL,
    PLAYING,
    RECEIVE,
    SCORED_ON_OPTION,
    TOSS_OPTION,
    State,
    replaced,
)

from .allowed import Allowed
from .deck import Deck
from .marks import Mark
from .referee import RefereedField, award_ball
from .spelt import FIRST_SPELT, read_card, spell_card


class TableGame(Game):
    field: RefereedField
    kicking_range: int  # yards to goal from which a kick is a fair bet
    half_plays: int
    try_counts = True  # as one of those plays

    def __init__(self, setup: Setup, deck: Deck) -> None:
        super().__init__(setup)
        self.deck = deck

    def start(self) -> State:
        state = State(self.field.kickoff(HOME, (0, 0)))
        if self.setup.toss == BOARD_TOSSES:
            state.opener = Chance(self.setup.seed, TOSS).below(2)
        else:
            state.opener = HOME if self.setup.toss == HOME_WON_TOSS else AWAY
        self._open_half(state, state.opener)
        return state

    def check_call(self, state: State, call: int) -> None:
        """Raises IllegalMove, saying why, unless `call` may be made."""
        refusal = self.field.refusal(state.position, call)
        if refusal:
            raise IllegalMove(refusal)

    def options(self, state: State) -> list[int]:
        """Lists what `state.chooser` may pick, the default first, or nothing if none is open."""
        if state.stage == TOSS_OPTION:
            return [RECEIVE, KICK_OFF, PICK_GOAL]
        if state.stage in (KICK_OPTION, SCORED_ON_OPTION):
            return [RECEIVE, KICK_OFF]
        if state.stage == GOAL_OPTION:
            if state.chooser == state.left:
                return [DEFEND_LEFT, DEFEND_RIGHT]
            return [DEFEND_RIGHT, DEFEND_LEFT]
        return []

    def outcome(self, state: State, option: int) -> tuple[Position, Play]:
        """Says what would come of an option on the foul that is waiting."""
        raise NotImplementedError

    def marks(self, play: Play) -> tuple[Mark, Mark]:
        """Gives what the two cards or dice of a called play showed."""
        first, second = play.drawn
        return self.deck.mark(0, first, play.call), self.deck.mark(1, second, play.call)

    def foul_name(self, play: Play) -> str:
        if FOUL_NAMES[play.foul]:
            return FOUL_NAMES[play.foul]
        note = self.deck.note(play.foul, play.drawn[play.foul])
        return note.name if note else ""

    def allowed(self, pack: int, call: int) -> Allowed:
        """Says which marks the first or the second card or die of `call` may bear."""
        raise NotImplementedError

    def plays_in_half(self, state: State) -> int:
        """Counts the plays that are left before half-time or the end."""
        raise NotImplementedError

    def _call(self, state: State, call: int) -> Play:
        raise NotImplementedError

    def _time_is_up(self, state: State) -> bool:
        raise NotImplementedError

    def _make_own_move(self, state: State, verb: int, numbers: list[int]) -> None:
        """Makes a move that only this game has, and that is no play."""
        raise NotImplementedError

    def _make(self, state: State, move: tuple[int, ...]) -> "Play | None":
        """Every move branches from here, for a Pico's stack has no room for a chain of relays.

        A stored move's numbers are padded with zeros.
        """
        verb, *numbers = move
        if state.stage == FINAL:
            raise IllegalMove("The game is over")
        if verb == FORFEIT:  # C3
            offender = numbers[0]
            self.place(state, state.position.with_score(replaced((1, 1), offender, 0)))
            state.stage = FINAL
            return None
        if verb == CHOOSE:
            option = numbers[0]
            if option not in self.options(state):
                raise IllegalMove("Not an option")
            if state.stage == FOUL_OPTION:
                return self._finish(state, *self.outcome(state, option))
            self._choose(state, option)
            return None
        if state.stage != PLAYING:
            raise IllegalMove("Choose first")
        before = state.position
        if verb == (CALL_REAL_CARDS if self.setup.uses_real_cards else CALL):
            call = numbers[0]
            self.check_call(state, call)
            if verb == CALL_REAL_CARDS:
                state.face_up = (numbers[1], numbers[2])
                for pack, card in enumerate(state.face_up):
                    if not self.has_card(pack, card, call):
                        raise IllegalMove("No such mark")
            turn = (state.next_callers[before.ball] + 1) % self.setup.team_size
            state.next_callers = replaced(state.next_callers, before.ball, turn)
            return self._call(state, call)
        if verb == IMPOSE_FOUL:
            offender, foul, yards = numbers[:3]
            return self._finish(state, *self.field.impose(before, offender, foul, yards))
        if verb == AWARD_BALL:
            offender, spot, in_air = numbers[:3]
            return self._finish(state, *award_ball(self.field, before, offender, spot, in_air))
        self._make_own_move(state, verb, numbers)
        return None

    def has_card(self, pack: int, card: int, call: int) -> bool:
        """Whether `card` is a place in the pack, or spells out a mark that the rules allow."""
        if card < FIRST_SPELT:
            return 0 <= card < self.deck.sizes[pack]
        mark, name, note = read_card(card)
        if name and not (note.is_allowed() and self.deck.foul_name(name)):
            return False
        is_spelt_so = card == spell_card(mark, name, note if name else None)
        return is_spelt_so and self.allowed(pack, call).has(mark)

    def _finish(self, state: State, position: Position, play: Play) -> Play:
        self.place(state, position, play)
        state.stage, state.call = PLAYING, NO_CALL
        if play.ending in (FIELD_GOAL, TRY_GOOD, TRY_FAILED):  # C6
            state.stage = SCORED_ON_OPTION
            state.chooser = 1 - position.ball
        self._check_time(state)
        return play

    def _check_time(self, state: State) -> None:
        # C7: a touchdown on a period's last play still gets its try.
        if state.position.phase == TRY or not self._time_is_up(state):
            return
        if state.period == self.periods:
            state.stage = FINAL
            return
        if state.period == self.periods // 2:
            state.left = 1 - state.left
            self._open_half(state, 1 - state.opener)
        state.period += 1

    def _open_half(self, state: State, chooser: int) -> None:
        self.place(state, self.field.kickoff(1 - chooser, state.position.score))
        state.stage = TOSS_OPTION
        state.chooser = chooser
        state.clock_ds = self.period_ds

    def _choose(self, state: State, option: int) -> None:
        """The first to pick takes the kick or the goal, and the other side what is left (C6)."""
        stage, chooser = state.stage, state.chooser
        if option == PICK_GOAL:
            state.stage = GOAL_OPTION
            return
        state.stage = PLAYING
        if stage == GOAL_OPTION:
            state.left = chooser if option == DEFEND_LEFT else 1 - chooser
            first_half = state.period <= self.periods // 2
            if (chooser == state.opener) == first_half:
                state.stage, state.chooser = KICK_OPTION, 1 - chooser
            return
        kicker = chooser if option == KICK_OFF else 1 - chooser
        before = state.position
        if kicker != before.ball:  # Y15: yards carried to the kick-off still favour the same side
            carried = self.field.kickoff_spot - before.spot
            self.place(state, self.field.kickoff(kicker, before.score, carried))
        if stage == TOSS_OPTION:
            state.stage, state.chooser = GOAL_OPTION, 1 - chooser
