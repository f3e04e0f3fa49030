"""The console: keys and time in; strip frames, screen rows, sounds and journal records out.

Whoever drives it calls `press` for each key, `outputs.lights.advance` and `tick` as time passes,
and `saver.save` when that is due. `press` does only what the strip needs; the screen is composed
over the next few ticks, once the frame is on its way. Time comes as differences, so it never wraps.
"""

from yardline_board._games.kinds import GAMES
from yardline_board._storage.parts import WITH_WIFI, Part
from yardline_board._storage.settings import Settings
from yardline_board._storage.store import Store
from yardline_board._ui.keys import MENU, OK, UNDO
from yardline_board._ui.outputs import Outputs
from yardline_board._ui.panels import Panels
from yardline_board._ui.scoreboard import draw_names, draw_score, draw_title
from yardline_board._ui.screen import PAGE_ROW, ROWS
from yardline_board._ui.sounds import CLICK
from yardline_rules._football.errors import BadData, IllegalMove
from yardline_rules._football.setup import YA_LO
from yardline_rules._football.state import FINAL

from .games import Games
from .saver import Saver
from .undo import undo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from yardline_board._follow.follower import Follower
    from yardline_board._follow.web import WebDriver
    from yardline_board._ui.view import View

    from .menus import MainMenu

_MAIN_MENU: "Part[type[MainMenu]]" = Part("yardline_board._console.menus", "MainMenu")
_FOLLOWER: "Part[type[Follower]]" = Part("yardline_board._follow.follower", "Follower")

DEMO_AFTER_MS = 300_000
DEMO_REST_MS = 15_000
NOT_SAVED = "NOT BEING SAVED!"


class Console:
    """`root` is the folder of decks, games and settings; `seeds` gives each new game its seed."""

    def __init__(
        self, root: str, settings: Settings, seeds: "Callable[[], int]", resuming: bool = True
    ) -> None:
        self.store = Store(root, settings)
        self.outputs = Outputs(settings)
        self.panels = Panels(self.outputs)
        self.games = Games(self.store, self.outputs, self.panels, seeds)
        self.saver = Saver(self.store.journal, self.outputs)
        self.presses = 0
        self.web: WebDriver | None = None  # whoever has a network gives it
        self.follower: Follower | None = None  # once there is a team to follow too
        self._had_team = bool(settings.team)
        self._idle_ms = 0
        self._owed_ms = 0  # time that has passed while the screen was being composed
        self._composing: Iterator[bool] | None = None
        if resuming:
            self.games.resume_first(self.store.journal.last_played(), False)
        if not self.games.desk:
            self.games.show_teams()

    @property
    def settled(self) -> bool:
        """The screen is up to date with the last key or move."""
        return not (self.outputs.stale or self._composing)

    def view(self) -> "View":
        self._offer_games()
        speaker = self.panels.top or self.games.desk
        assert speaker
        return speaker.view()

    def foresee(self, key: int) -> None:
        """A board may call this a tick before `press`, to spread the work."""
        speaker = self.panels.top or self.games.desk
        if speaker:
            try:
                speaker.foresee(key)
            except (IllegalMove, BadData):
                return  # `press` will say so

    def press(self, key: int) -> None:
        if not (self._wake() or (key == MENU and self.follower)):
            return
        games = self.games
        try:
            if games.in_demo:
                games.later(games.stop_demo)
            elif self.panels.top:
                self.panels.top.press(key)
            elif key == MENU:
                self.open_menu()
            elif key == UNDO:
                undo(games)
            elif games.desk and key == OK and games.desk.is_over:
                self.panels.open_menu(self._main_menu().game_items)
            elif games.desk:
                games.desk.session.check_room()
                games.desk.press(key)
        except (IllegalMove, BadData) as error:
            self.outputs.refuse(str(error))
        games.run_pending_change()

    def tick(self, elapsed_ms: int) -> None:
        outputs = self.outputs
        outputs.advance(elapsed_ms)
        if outputs.has_moved:
            outputs.has_moved = False
            self.saver.disturb()
            self._idle_ms = DEMO_AFTER_MS - DEMO_REST_MS if self.games.in_demo else 0
        self.saver.tick(elapsed_ms)
        if outputs.stale:
            self._offer_games()
            if self.store.news:
                self.panels.alert(self.store.news.pop(0))
            outputs.stale, self._composing = False, self._compose()
        self._owed_ms += elapsed_ms
        if self._composing:
            if not next(self._composing, False):
                self._composing = None
            return
        elapsed_ms, self._owed_ms = self._owed_ms, 0
        self._run_clocks(elapsed_ms)
        if self._idle_ms < DEMO_AFTER_MS and not outputs.has_moved:
            self._idle_ms += elapsed_ms
            if self._idle_ms >= DEMO_AFTER_MS:
                self._go_idle()

    def read_feed(self, elapsed_ms: int) -> bool:
        """Does one small piece of following a team. Returns False if none was due."""
        if WITH_WIFI:
            if self.follower:
                return self.follower.tick(elapsed_ms)
            if self.web and self.store.settings.team:
                self.follower = _FOLLOWER.load()(self, self.web, self._had_team)
                return True
        return False

    def resume_following(self) -> None:
        if self.follower:
            self.follower.resume()

    def open_menu(self) -> None:
        self.panels.open(self._main_menu())

    def power_down(self) -> None:
        """Saves all that there is to save, an open play and a running clock included."""
        try:
            self.games.put_away()
        finally:
            self.saver.save()
            self.store.shelf.close()

    def _wake(self) -> bool:
        """Does what any key does. False says that the key has done no more than wake the board."""
        outputs = self.outputs
        self.presses += 1
        self._idle_ms = 0
        self._composing = None  # it would hold on to a desk that this key may put away
        self.saver.disturb()
        outputs.redraw()
        outputs.screen.end_flash()
        outputs.lights.cut()
        outputs.sounds.play(CLICK)
        only_wakes = outputs.resting or outputs.screen.is_covered
        outputs.follow(None)
        self._offer_games()
        return not only_wakes

    def _main_menu(self) -> "MainMenu":
        return _MAIN_MENU.load()(self.panels, self.store, self.games, self.resume_following)

    def _offer_games(self) -> None:
        """With no game on the board, the main menu is always open."""
        if not self.games.desk and not self.panels.top:
            self.open_menu()

    def _run_clocks(self, elapsed_ms: int) -> None:
        desk = self.games.desk
        if self.panels.top:
            self.panels.top.tick(elapsed_ms)
            return
        if desk and not (desk.session.is_full or self.outputs.screen.fixed):
            desk.tick(elapsed_ms)

    def _go_idle(self) -> None:
        games = self.games
        if games.desk:
            is_free = games.desk.state.stage == FINAL and not self.panels.top
        else:
            is_free = self.panels.top is not None and self.panels.top.is_idle
        if games.followed or self.outputs.screen.fixed:
            return
        is_wanted = self.store.settings.demo or games.in_demo
        if is_free and is_wanted and self.store.shelf.offered(YA_LO, GAMES):
            games.later(games.start_demo)
            games.run_pending_change()

    def _compose(self) -> "Iterator[bool]":
        """Renders the view for the display, and yields after each tick's worth of work."""
        desk, screen = self.games.desk, self.outputs.screen
        self.store.journal.seal()
        yield True
        if desk and not self.panels.top:
            self._draw_scoreboard()
            yield True
            for _ in desk.prepare():
                yield True
        view, pages = self.view(), []
        home, away = view.teams or self.games.teams
        self.outputs.names = (home.short, away.short)
        yield True
        for page in view.layout(view, self.outputs.names):
            if page:
                pages.append(page)
            else:
                yield True
        if len(pages[0]) == ROWS:
            screen.put_top(pages[0], view.has_double_row)
            pages = [pages[0][PAGE_ROW:]]
        elif self.panels.top:
            yield True
            self._draw_scoreboard()
        screen.show(pages)

    def _draw_scoreboard(self) -> None:
        desk, screen = self.games.desk, self.outputs.screen
        banner = NOT_SAVED if self.store.journal.failing else self.outputs.banner
        if not desk:
            draw_title(screen, banner)
            return
        if self.games.in_demo:
            draw_names(screen, desk.state, desk.session.names, "DEMO")
        else:
            desk.draw_status()
        draw_score(screen, desk.state, desk.session.names, banner)
