"""The desk of YA-LO and Big Ten: a call key makes a play, and options are asked on the screen."""

from yardline_board._games.desk import GAME_OVER, Desk
from yardline_board._storage.parts import Part
from yardline_board._storage.record import BY_COMPUTER, BY_HAND, Step
from yardline_board._storage.session import Session
from yardline_board._ui.keys import (
    CALL_KEYS,
    CALL_OF,
    FLAG,
    HURRY,
    KICK_KEY,
    NAMES,
    OK,
    PLUS_10,
    TURNOVER,
    UNDO,
)
from yardline_board._ui.sounds import FINAL_WHISTLE, WHISTLE
from yardline_board._ui.view import KEYPAD_ONLY, SIDE
from yardline_board._ui.words import CALL_NAMES
from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.play import CALLS, GOAL, NO_CALL, TRY_FAILED, TRY_GOOD, Play
from yardline_rules._football.position import TRY
from yardline_rules._football.setup import COACH, HUMAN
from yardline_rules._football.state import (
    CALL,
    CHOOSE,
    FINAL,
    FORFEIT,
    FOUL_OPTION,
    PLAYING,
    TOSS_OPTION,
    State,
)
from yardline_rules._table.coach import make_caller
from yardline_rules._table.game import TableGame

from .rows import HINT, OPTION_KEYS, RULE, TableView, help_text, table_pages
from .words import OPTION_NAMES, step_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yardline_board._ui.outputs import Outputs
    from yardline_board._ui.panels import Item, Panels
    from yardline_board._ui.view import Choice
    from yardline_rules._table.callers import Caller

    from .picker import Picker
    from .referee import Referee
    from .rule_panel import RulePanel

# The computer waits this long once the ball is at rest and the last page of the play is up.
THINKING_MS = 2200
SHARED_RULES = "_games/table/why.txt"

_PICKER: "Part[type[Picker]]" = Part("yardline_board._games.table.picker", "Picker")
_REFEREE: "Part[type[Referee]]" = Part("yardline_board._games.table.referee", "Referee")
_RULE_PANEL: "Part[type[RulePanel]]" = Part("yardline_board._games.table.rule_panel", "RulePanel")


class TableDesk(Desk):
    rule_files: tuple[str, str]  # where the explanations are: the game's own, then SHARED_RULES
    pieces: tuple[str, str]  # how the picker asks for the first card or die, and for the second

    def __init__(self, session: Session, outputs: "Outputs", panels: "Panels") -> None:
        super().__init__(session, outputs, panels)
        game = session.game
        assert isinstance(game, TableGame)
        self.game = game
        self._callers = [
            None if player == HUMAN else make_caller(player, game, self._read_coach)
            for player in session.setup.players
        ]
        self._picker = _PICKER.keep() if session.setup.uses_real_cards else None
        self._computer: Caller | None = None  # the caller whose turn it is
        self._thinking_ms = THINKING_MS
        self._waits_for_ok = False  # the computer's call has been put off, or taken back
        self._decided: tuple[int, ...] = ()  # the computer's move, which the next tick makes
        self._decision: tuple[State | None, tuple[int, ...]] = (None, ())  # and the state it is for
        self._play: Play | None = None  # the play that the screen tells of
        self._news = ""  # and what followed it
        self._advice: int | None = None  # the call or option that the coach has hinted at

    def press(self, key: int) -> None:
        state = self.state
        if self._take_own_key(key):
            return
        if key == PLUS_10:
            self.panels.open(_RULE_PANEL.load()(self, self._surprise() or self._subject()))
        elif state.stage == FINAL:
            raise IllegalMove(GAME_OVER)
        elif key == FLAG:
            self._open_referee()
        elif self._computer:
            if key == OK:
                self.make(self._decide(), BY_COMPUTER)
            elif key == HURRY:
                self._decided = self._decide()
            else:
                raise IllegalMove(f"{SIDE[state.to_move]} is the computer. Wait for its call")
        elif key == TURNOVER:
            self._hint()
        elif state.stage != PLAYING:
            self.make((CHOOSE, self._option_for(key)))
        elif key in CALL_OF:
            kicks_at_goal = key == KICK_KEY and state.position.phase == TRY
            self.make((CALL, GOAL if kicks_at_goal else CALL_OF[key]))
        else:
            self.outputs.notify(KEYPAD_ONLY + help_text(self.view()))

    def foresee(self, key: int) -> None:
        if key == OK and self._computer:
            self.session.foresee(self._decide(), self.clock_ds())
        elif key in CALL_OF:
            self.session.foresee((CALL, CALL_OF[key]), self.clock_ds())

    def prepare(self) -> "Iterator[None]":
        if self._computer:
            self._decide()
            yield

    def tick(self, elapsed_ms: int) -> None:
        outputs = self.outputs
        is_shown = outputs.screen.all_shown and not (outputs.lights.busy or outputs.is_speaking)
        if self._decided:
            move, self._decided = self._decided, ()
            self.make(move, BY_COMPUTER)
        elif self._computer and is_shown and not self._waits_for_ok:
            self._thinking_ms -= elapsed_ms
            if self._thinking_ms <= 0:
                self._decided = self._decide()
                if not self._picker:
                    self.foresee(OK)

    def menu_items(self) -> "list[Item]":
        if self.state.stage == FINAL:
            return []
        return [("Back to game", self.panels.close_all), ("Referee", self._open_referee)]

    def name_step(self, step: Step) -> str:
        return step_name(step.move, step.play, SIDE)

    def refresh(self) -> None:
        super().refresh()
        self._play, self._news = self.session.step.play, ""
        self._await_move()
        self._waits_for_ok = self.session.setup.uses_real_cards and self.state.stage == PLAYING

    def make(self, move: tuple[int, ...], kind: int = BY_HAND) -> None:
        """With real cards or dice, a call first asks for their marks."""
        outputs, before = self.outputs, self.state
        if move[0] == CALL and self._picker:
            self.game.check_call(self._present(), move[1])
            self._waits_for_ok = True
            self.panels.open(self._picker(self, move[1], kind))
            return
        play = self.session.make(move, kind, self.clock_ds())
        state, verb = self.state, self.session.step.verb
        if play is None or before.stage == FOUL_OPTION:
            outputs.lights.show(state)
        else:
            outputs.lights.animate(play, state)
        if play:
            self._play, self._news = play, ""
            outputs.sounds.announce(play)
            if before.stage == FOUL_OPTION:
                outputs.lights.celebrate(play)
        elif verb == CHOOSE:
            _, option = move
            self._play = None
            self._news = f"{SIDE[before.chooser]} will {OPTION_NAMES[option]}."
        elif verb == FORFEIT:
            self._play, self._news = None, ""
        if state.stage == FINAL:
            outputs.sounds.play(FINAL_WHISTLE)
        elif state.period != before.period:
            self._news = "Half-time." if state.stage == TOSS_OPTION else f"End of Q{before.period}."
            if not play:
                outputs.sounds.play(WHISTLE)
        self._await_move()
        self._after_move(before)
        outputs.moved()

    def view(self) -> TableView:
        state, view = self.state, TableView(self, "call", table_pages)
        if not view.story or state.stage == FOUL_OPTION:
            view.play, view.news, view.why = self._play, self._news, self._surprise()
        view.rule_files, view.advice = self.rule_files, self._advice
        view.is_demonstration = not self.session.journal
        view.more = [RULE, ("referee", FLAG), ("take back", UNDO)]
        if state.stage == FINAL:
            view.more = [RULE]
        elif self._computer:
            view.asks, view.choices = "wait", [("calls", OK if self._waits_for_ok else HURRY)]
        else:
            view.choices = self._choices()
            view.asks = "call" if state.stage == PLAYING else "option"
            view.more.append(HINT)
        return view

    def _choices(self) -> "list[Choice]":
        game, state = self.game, self.state
        if state.stage == PLAYING:
            return [(CALLS[call], CALL_KEYS[call]) for call in reversed(game.calls(state))]
        return [
            (OPTION_NAMES[option], key) for option, key in zip(game.options(state), OPTION_KEYS)
        ]

    # What each game adds. These are called from the methods above and do not wrap them, since a
    # Pico's stack holds few calls.

    def _reason(self, play: Play) -> str:
        """Names the topic that explains `play`, if a player might wonder at it."""
        raise NotImplementedError

    def _take_own_key(self, key: int) -> bool:
        """Returns True if the key has a meaning of this game's own, which has been dealt with."""
        return False

    def _after_move(self, before: State) -> None:
        """A move has been made from the state `before`."""

    # Explanations and advice.

    def _surprise(self) -> str:
        """Names the topic that explains what the screen tells of, if it needs explaining."""
        play, stage = self._play, self.state.stage
        if not play or (self.outputs.caption and stage != FOUL_OPTION):
            return ""
        if stage == TOSS_OPTION and play.ending not in (TRY_GOOD, TRY_FAILED):
            return "half-time"  # where the ball lay does not matter
        return self._reason(play)

    def _subject(self) -> str:
        """Names the topic that bears on the game when nothing is surprising."""
        state = self.state
        if state.stage == FOUL_OPTION:
            return "foul"
        if state.stage not in (PLAYING, FINAL):
            return "options"
        if state.position.phase == TRY:
            return "try"
        if not self._play:
            return "game"
        return "referee" if self._play.call == NO_CALL else CALLS[self._play.call]

    def _hint(self) -> None:
        _, choice = make_caller(COACH, self.game, self._read_coach).decide(self._present())
        self._advice = choice
        self.outputs.notify(KEYPAD_ONLY + "The coach says: " + self._name_choice(choice))

    def _name_choice(self, choice: int) -> str:
        """Names a call or an option as the display does."""
        if self.state.stage == PLAYING:
            return CALL_NAMES[choice]
        key = OPTION_KEYS[self.game.options(self.state).index(choice)]
        return f"{NAMES[key]} {OPTION_NAMES[choice]}"

    # Moves.

    def _option_for(self, key: int) -> int:
        options = self.game.options(self.state)
        if key not in OPTION_KEYS[: len(options)]:
            name, default = SIDE[self.state.to_move], OPTION_NAMES[options[0]]
            raise IllegalMove(f"{name} chooses first{KEYPAD_ONLY}: OK to {default}")
        return options[OPTION_KEYS.index(key)]

    def _open_referee(self) -> None:
        self.panels.open(_REFEREE.load()(self))

    def _decide(self) -> tuple[int, ...]:
        """Gives the computer's move. It is kept, so that the tick that makes it is a short one."""
        assert self._computer
        state = self._present()
        if state is not self._decision[0]:
            self._decision = (state, self._computer.decide(state))
        return self._decision[1]

    def _read_coach(self, offset: int, size: int) -> bytes:
        return self.session.store.shelf.read_coach(self.game.deck.id, offset, size)

    def _await_move(self) -> None:
        state = self.state
        self._computer = None if state.stage == FINAL else self._callers[state.to_move]
        self._thinking_ms, self._decided, self._waits_for_ok = THINKING_MS, (), False
        self._advice = None

    def _present(self) -> State:
        """Gives the state with the clock as it stands now."""
        state = self.state
        if state.clock_ds != self.clock_ds():
            state = state.copy()
            state.clock_ds = self.clock_ds()
        return state
