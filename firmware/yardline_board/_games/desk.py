"""A desk runs one kind of game: it turns keys into moves and says what is next."""

from yardline_board._storage.record import BY_HAND, Step
from yardline_board._storage.session import Session
from yardline_board._ui.keys import OK
from yardline_board._ui.panels import Panels
from yardline_board._ui.rows import key_row
from yardline_board._ui.scoreboard import draw_names
from yardline_board._ui.screen import paged, wrap
from yardline_board._ui.view import KEYPAD_ONLY, View
from yardline_board._ui.words import move_name
from yardline_rules._football.position import AWAY, HOME
from yardline_rules._football.state import CORRECT, FINAL, FORFEIT, NO_CLOCK, PAUSE, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from yardline_board._ui.outputs import Outputs
    from yardline_board._ui.panels import Item
    from yardline_board._ui.view import Layout, Names
    from yardline_rules._football.play import Play


GAME_OVER = "The game is over." + KEYPAD_ONLY + " OK starts a new one"


class GameView(View):
    """`story` is a caption, which stands in place of `play`. Each renderer words a play itself."""

    play: "Play | None" = None

    def __init__(self, desk: "Desk", asks: str, layout: "Layout") -> None:
        super().__init__(asks, layout, desk.outputs.caption)
        session = desk.session
        self.game, self.step, self.take_backs = session.game, session.step, session.take_backs
        self.state, self.undone = desk.state, desk.outputs.undone
        self.side = self.state.to_move
        if self.state.stage == FINAL:
            self.asks, self.side, self.choices = "final", None, [("new game", OK)]


class Desk:
    shows_drives = False  # the strip also shows the red zone and the drive so far
    _left_ms = 100 * NO_CLOCK  # of the period
    _is_running = False  # the clock

    def __init__(self, session: Session, outputs: "Outputs", panels: Panels) -> None:
        self.session = session
        self.outputs = outputs
        self.panels = panels

    @property
    def state(self) -> State:
        """What the board shows, which a play still open puts ahead of the session."""
        return self.session.state

    @property
    def is_over(self) -> bool:
        """While this is true, OK offers a new game and does not reach `press`."""
        return self.state.stage == FINAL

    def press(self, key: int) -> None:
        """Takes any key but MENU and UNDO. May raise IllegalMove, whose words are then shown."""
        raise NotImplementedError

    def rub_out(self) -> bool:
        """UNDO comes here first. Returns True if it erased a partial entry."""
        return False

    def place_ball(self, yard: int) -> None:
        """The field has been touched, `yard` yards from its left goal line."""

    def make(self, move: tuple[int, ...]) -> None:
        """Makes and shows a move, at the time that the clock has come to."""
        raise NotImplementedError

    def foresee(self, key: int) -> None:
        """Does slow work that `press` will need, changing nothing. May raise IllegalMove."""

    def tick(self, elapsed_ms: int) -> None:
        """Time passes with no panel open. This allocates nothing unless something happens."""
        raise NotImplementedError

    def clock_ds(self) -> int:
        return (self._left_ms + 99) // 100

    def run_clock(self, elapsed_ms: int, least_ms: int = 0) -> None:
        """Counts down, if the clock is running, and shows each new second."""
        if self._is_running and self._left_ms > 0:
            second = (self._left_ms + 999) // 1000
            self._left_ms = max(least_ms, self._left_ms - elapsed_ms)
            if second != (self._left_ms + 999) // 1000:
                self.draw_status()

    def status(self) -> str:
        """Up to ten characters between the names: the period and what is left of it."""
        raise NotImplementedError

    def draw_status(self) -> None:
        status = "" if self.state.stage == FINAL else self.status()
        draw_names(self.outputs.screen, self.state, self.session.names, status)

    def prepare(self) -> "Iterable[None]":
        """Does the slow part of `view` beforehand, yielding after each tick's worth."""
        return ()

    def view(self) -> "GameView":
        raise NotImplementedError

    def menu_items(self) -> "list[Item]":
        """This game's own items, which head the main menu."""
        return []

    def menu_key(self, key: int) -> None:
        """A key of the top two rows has been pressed in the main menu."""

    def ask_situation(self) -> None:
        """Lets someone who has tuned in late type where the game stands."""

    def name_step(self, step: Step) -> str:
        """A few words by which to know a step again, for UNDO."""
        return move_name(step.move, step.play)

    def close(self) -> None:
        """Puts anything still open into the session."""

    def put_away(self) -> None:
        """The game is being left, and only a record keeps the time that has run since a move."""
        self.close()
        if self._is_running and self.clock_ds() != self.state.clock_ds and not self.session.is_full:
            self.make((PAUSE,))

    def refresh(self) -> None:
        """The session has changed without this desk: a boot, an undo or a correction."""
        self.outputs.lights.show(self.state)
        self._stop_clock()

    def _stop_clock(self) -> None:
        """Stops it at the time that the game's state has."""
        if self.session.game.keeps_clock:
            self._left_ms, self._is_running = 100 * self.state.clock_ds, False

    def correct(self, state: State) -> None:
        """Records `state` as it is given."""
        self.close()
        self.take(Step(BY_HAND, self.session.head, (CORRECT,), None, state), False)

    def take(self, step: Step, animated: bool) -> None:
        """Records a step that was worked out elsewhere. Raises IllegalMove if the game is full."""
        self.session.check_room()
        self.session.record(step)
        self.refresh()
        if step.play and animated:
            self.outputs.lights.animate(step.play, step.state)
            self.outputs.sounds.announce(step.play)
        self.outputs.moved()


def final_pages(view: GameView, names: "Names", story: list[str]) -> list[list[str]]:
    """Gives the display's pages for the verdict, and then for `story`."""
    home, away = view.state.position.score
    lines = [f"Tied at {home}."]
    if home != away:
        lines = wrap(
            f"{names[HOME if home > away else AWAY]} wins, {max(home, away)}-{min(home, away)}!"
        )
    if view.step.verb == FORFEIT:
        lines.append(names[view.step.move[1]] + " forfeits.")
    if view.take_backs:
        lines.append(f"Take-backs: {view.take_backs}")
    prompt = key_row(view.choices[0], names)
    return paged(lines, prompt) + (paged(story, prompt) if story else [])
