"""A board with no hardware: the firmware's console over a folder and a clock that we turn.

The static site runs this on MicroPython.
"""

from yardline._logs.expand import Expander
from yardline_board._console.virtual import VirtualConsole
from yardline_board._storage.settings import load_settings
from yardline_rules._football.errors import BadData

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from pathlib import Path

    from yardline._files.stock import Stock
    from yardline._logs.lines import Line
    from yardline_board._follow.web import WebDriver
    from yardline_board._storage.store import Store
    from yardline_rules._table.deck import Deck

# Longer waits are cut into ticks of this length, which nothing in the console can tell apart.
_TICK_MS = 50


class VirtualBoard:
    """Boots from `root`, where it first shelves `decks`; the menu offers `preferred` first.

    With `make_web`, which gives a web port, it can follow a team.
    """

    def __init__(
        self,
        root: "Path",
        seeds: "Callable[[], int]",
        decks: "Iterable[Stock]" = (),
        preferred: str = "",
        make_web: "Callable[[Store], WebDriver] | None" = None,
    ) -> None:
        for stock in decks:
            stock.shelve(root)
        settings, fault = load_settings(str(root), "virtual")
        self.console = VirtualConsole(str(root), settings, seeds)
        self.console.store.shelf.preferred = preferred
        if fault:
            self.console.panels.alert(fault)
        self.console.pass_time(0)
        if make_web:  # last, so that nothing is fetched until time passes
            self.console.web = make_web(self.console.store)

    def press(self, key: int) -> None:
        self.console.press(key)
        self.console.pass_time(0)

    def wait(self, elapsed_ms: int) -> None:
        ticks, rest_ms = divmod(elapsed_ms, _TICK_MS)
        for _ in range(ticks):
            self.console.pass_time(_TICK_MS)
        self.console.pass_time(rest_ms)

    def power_down(self) -> None:
        self.console.power_down()

    def log(self) -> "list[Line]":
        """Gives the log of the game being played."""
        journal, expander = self.console.store.journal, Expander(self.deck)
        return [expander.line(journal.read(journal.game, n)) for n in range(journal.length)]

    def deck(self, deck_id: int) -> "Deck | None":
        try:
            return self.console.store.shelf.load(deck_id)
        except BadData:
            return None
