"""Which game is on the board: a new one, a stored one, or the demonstration.

Only one is in memory. The journal holds the rest, the game that a demonstration hides included.
"""

from yardline_board._games.desk import Desk
from yardline_board._games.kinds import GAMES, KINDS, Kind
from yardline_board._storage.parts import loaded
from yardline_board._storage.record import FIRST_STEP
from yardline_board._storage.session import Session, begin, resume, stored_setup
from yardline_board._storage.store import Store
from yardline_board._ui.outputs import Outputs
from yardline_board._ui.panels import Panels
from yardline_rules._football.errors import BadData, IllegalMove
from yardline_rules._football.setup import COACH, YA_LO, Setup, Team

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Games:
    """`desk` runs the game on the board; `seeds` gives each new game its seed."""

    def __init__(
        self, store: Store, outputs: Outputs, panels: Panels, seeds: "Callable[[], int]"
    ) -> None:
        self.desk: Desk | None = None
        self.kind: Kind | None = None  # the one whose code is in memory
        self.in_demo = False
        self.followed = False  # a host has put this game here, so no demonstration replaces it
        self._store = store
        self._outputs = outputs
        self._panels = panels
        self._seeds = seeds
        self._open = 0  # the stored game that is on the board, or under the demonstration
        self.pending: tuple[Callable[..., object], tuple[object, ...]] | None = None
        loaded.drop_all()

    @property
    def teams(self) -> tuple[Team, Team]:
        return self.desk.session.teams if self.desk else self._store.settings.teams()

    def later(self, action: "Callable[..., object]", *arguments: object) -> None:
        """Asks for a change of game, which waits until the code that asks has returned."""
        self.pending = (action, arguments)

    def run_pending_change(self) -> None:
        """The console calls this once a key has been dealt with.

        A small heap has no room for two games, and the collector keeps the old one while any stale
        word on the stack leads to it. So there the first call only lets it go; the loop collects,
        with next to nothing on the stack, and calls again.
        """
        if not self.pending:
            return
        self._panels.close_all()
        if loaded.is_small and self.kind:
            self._leave(None)
            return
        (action, arguments), self.pending = self.pending, None
        try:
            action(*arguments)
        except (IllegalMove, BadData) as error:
            self._outputs.refuse(str(error))
        if not self.desk:
            self._go_back()

    def start_from_menu(self, setup: Setup, is_late: bool) -> None:
        """If the game `is_late`, it is already under way, and the desk asks where it stands."""
        desk = self.start(setup)
        if is_late:
            desk.ask_situation()

    def go_back_to(self, number: int, caption: str, over: int = 0, returned_from: int = 0) -> None:
        """Reopens a game for the player. The last two are noted for UNDO: see `Session`."""
        session = self.reopen(number).session
        session.opened_over, session.returned_from = over, returned_from
        self._outputs.caption = caption

    def start(
        self, setup: Setup, teams: "tuple[Team, Team] | None" = None, seeded: bool = False
    ) -> Desk:
        """Starts a new game. Raises BadData, and then the game that was open still is."""
        store, games = self._store, self._store.journal.games
        if not seeded:
            setup.seed = self._seeds()
        if games and self._open != games[-1]:
            setup.came_from = self._open or games[-1] + 1  # its own number says that none was open
        teams = teams or store.settings.teams()
        return self._change(setup, lambda game: begin(store, game, teams))

    def reopen(self, number: int, remember: bool = True) -> Desk:
        """Goes on with a stored game; if `remember`, so will the next boot. Raises BadData."""
        store = self._store
        setup = stored_setup(store.journal, number)
        return self._change(setup, lambda game: resume(store, game, number, remember))

    def resume_first(self, numbers: list[int], remember: bool) -> bool:
        """Opens the first of `numbers` that holds a game. A cut can leave a new one empty."""
        store = self._store
        for number in numbers:
            if store.journal.length_of(number) > FIRST_STEP:
                try:
                    self.reopen(number, remember)
                except BadData as error:
                    store.report(f"Game {number} is not opened: {error}. Run yardline doctor")
                return True
        return False

    def previous(self) -> int:
        """The game that was open when this one was started, or 0 if it cannot be gone back to."""
        journal = self._store.journal
        came_from = self.desk.session.setup.came_from if self.desk else 0
        for game in reversed(journal.games):
            may_be_it = game < self._open and came_from in (0, game)
            if may_be_it and journal.length_of(game) > FIRST_STEP:
                return game
        return 0

    def rename(self, teams: tuple[Team, Team]) -> None:
        """Gives the game on the board other names or colours."""
        self.stop_demo()
        if self.desk:
            self.desk.session.rename(teams)
        self.show_teams()

    def show_teams(self) -> None:
        home, away = self.teams
        self._outputs.lights.set_colours(home.colour, away.colour)
        self._outputs.show_field()
        self._outputs.redraw()

    def start_demo(self) -> None:
        """The board plays itself, unrecorded, until a key is pressed."""
        store = self._store
        self.put_away()
        decks = store.shelf.offered(YA_LO, GAMES)
        if not decks:
            raise IllegalMove("No deck to play with")
        setup = Setup(YA_LO, self._seeds())
        setup.deck_name, setup.deck_id = decks[0]
        setup.players = (COACH, COACH)
        self._change(setup, lambda game: Session(store, game, store.settings.teams(), False))

    def stop_demo(self) -> None:
        if self.in_demo:
            self._go_back()

    def close(self) -> None:
        """Leaves the board with no game, so that the one that was open can be deleted."""
        self._open = 0
        self._go_back()

    def put_away(self) -> None:
        """Leaves nothing of the open game that is not in the journal."""
        if self.desk and not self.in_demo:
            self.desk.put_away()

    def _change(self, setup: Setup, session_of: "Callable[..., Session]") -> Desk:
        """The old game goes before the new one comes, since there may be no room for both."""
        if setup.game >= len(KINDS):
            raise BadData("the game needs a newer Yardline")
        kind = KINDS[setup.game]
        self._leave(kind)
        try:
            desk_class = kind.desk.keep()
            session = session_of(kind.game(setup, self._store.shelf))
        except BadData:
            self._go_back()
            raise
        desk: Desk = desk_class(session, self._outputs, self._panels)
        self._seat(desk)
        if session.journal:
            self._open = session.journal.game
        loaded.drop_passing()
        return desk

    def _leave(self, next_kind: "Kind | None") -> None:
        """Lets go of the game on the board, and of its code unless the next is of its kind."""
        self.put_away()
        self._seat(None)
        self._store.shelf.close()
        if next_kind is not self.kind:
            loaded.drop_all()
            self.kind = next_kind

    def _go_back(self) -> None:
        """Returns to the game that was open, or to none if it cannot be had."""
        number, self._open = self._open, 0
        followed = self.followed
        self._seat(None)
        if not (number and self.resume_first([number], False) and self.desk):
            self.show_teams()
        self.followed = followed

    def _seat(self, desk: "Desk | None") -> None:
        outputs, panels = self._outputs, self._panels
        panels.close_all()
        self.desk, self.followed = desk, False
        self.in_demo = desk is not None and not desk.session.journal
        panels.before_opening = desk.close if desk else None
        outputs.game = desk
        outputs.follow(None)
        outputs.warn("")
        outputs.moved()
        if desk:
            outputs.lights.drives = desk.shows_drives
            home, away = desk.session.teams
            outputs.lights.set_colours(home.colour, away.colour)
            desk.refresh()
