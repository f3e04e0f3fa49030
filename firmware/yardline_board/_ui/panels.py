"""Panels lie over the game in the bottom half of the screen, in a stack."""

from .keys import MENU, OK, STEP_OF, UNDO
from .outputs import Outputs
from .rows import menu_pages, message_pages
from .view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yardline_rules._football.setup import Team

    Item = tuple[str, Callable[[], object]]


class Panels:
    """The stack of open panels. `top`, which takes the keys, is None when all are closed."""

    def __init__(self, outputs: Outputs) -> None:
        self.outputs = outputs
        self.top: Panel | None = None
        self.before_opening: Callable[[], object] | None = None
        self._under: list[Panel | None] = []

    def open(self, panel: "Panel") -> None:
        if self.before_opening:
            self.before_opening()
        self._under.append(self.top)
        self.top = panel
        self.outputs.redraw()

    def open_menu(self, items: "Callable[..., list[Item]]", *arguments: object) -> "Menu":
        """Opens a menu of what `items(*arguments)` lists."""
        menu = Menu(self, lambda: items(*arguments))
        self.open(menu)
        return menu

    def alert(self, text: str) -> None:
        """Shows `text` until a key is pressed."""
        self.open(Message(self, text))

    def back(self) -> None:
        """Closes the top panel."""
        panel = self.top
        if panel:
            self.top = self._under.pop()
            panel.leave()
        self.outputs.redraw()

    def close_all(self) -> None:
        while self.top:
            self.back()
        self.outputs.redraw()


class Panel:
    """Takes every key while it is open; the game's clock and the computer wait.

    MENU closes all panels, and UNDO goes back by one.
    """

    is_idle = False  # with no game on the board, the demonstration may take its place
    at = 0  # in a list of choices, the one that OK takes

    def __init__(self, panels: Panels) -> None:
        self.panels = panels
        self.outputs = panels.outputs

    def press(self, key: int) -> None:
        if key == MENU:
            self.panels.close_all()
        elif key == UNDO:
            self.panels.back()
        elif key == OK:
            self.confirm()
        elif key in STEP_OF:
            self.step(STEP_OF[key])
        else:
            self.other(key)

    def other(self, key: int) -> None:
        """A key of the top two rows has been pressed."""

    def leave(self) -> None:
        """The panel is being closed."""

    def confirm(self) -> None:
        self.panels.back()

    def step(self, amount: int) -> None:
        """A plus or minus key has been pressed."""

    def foresee(self, key: int) -> None:
        """Does slow work that `press` will need, changing nothing. May raise IllegalMove."""

    def tick(self, elapsed_ms: int) -> None:
        """Time passes. This allocates nothing unless something happens."""

    def view(self) -> View:
        raise NotImplementedError


class Menu(Panel):
    """`items` lists labels and actions. It is asked anew each time, so labels can show values."""

    teams: "tuple[Team, Team] | None" = None  # those that the labels speak of, if not the board's

    def __init__(self, panels: Panels, items: "Callable[[], list[Item]]") -> None:
        super().__init__(panels)
        self._items = items

    def confirm(self) -> None:
        items = self._items()
        _, action = items[self.at % len(items)]
        action()

    def step(self, amount: int) -> None:
        # +1 lies above -1 on the keypad, so plus is up.
        self.at = (self.at - (1 if amount > 0 else -1)) % len(self._items())

    def view(self) -> View:
        view = View("item", menu_pages)
        view.choices = [(label, OK) for label, _ in self._items()]
        view.at, view.teams = self.at % len(view.choices), self.teams
        return view


class Message(Panel):
    """Stays until any key is pressed."""

    def __init__(self, panels: Panels, text: str) -> None:
        super().__init__(panels)
        self._text = text

    def press(self, key: int) -> None:
        self.panels.back()

    def view(self) -> View:
        view = View("message", message_pages, self._text)
        view.choices = [("go on", OK)]
        return view


def bound(action: "Callable[..., object]", *arguments: object) -> "Callable[[], object]":
    """Gives a menu item's action: `action`, called with `arguments`."""
    return lambda: action(*arguments)
