"""Panels lie over the game in the bottom half of the screen, in a stack."""

from .keys import MENU, OK, STEP_OF, UNDO
from .outputs import Outputs
from .screen import COLUMNS, Screen, paged, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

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

    def open_menu(self, items: "Callable[..., list[Item]]", *arguments: object) -> None:
        """Opens a menu of what `items(*arguments)` lists."""
        self.open(Menu(self, lambda: items(*arguments)))

    def alert(self, text: str) -> None:
        """Shows `text` until a key is pressed."""
        self.open(Message(self, paged(wrap(text), "Press any key")))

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
    takes_digits = False  # ten of the keys stand for digits, so a keyboard's may be typed
    takes_letters = False  # a keyboard's letters go to `type_letter`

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

    def type_letter(self, letter: str) -> None:
        """A character has been typed on a keyboard."""

    def leave(self) -> None:
        """The panel is being closed."""

    def confirm(self) -> None:
        self.panels.back()

    def step(self, amount: int) -> None:
        """A plus or minus key has been pressed."""

    def tick(self, elapsed_ms: int) -> None:
        """Time passes. This allocates nothing unless something happens."""

    def draw_top(self, screen: Screen) -> bool:
        """A panel that wants the scoreboard's half of the screen too draws it, and says True."""
        return False

    def pages(self) -> list[list[str]]:
        raise NotImplementedError


class Menu(Panel):
    """`items` lists labels and actions. It is asked anew each time, so labels can show values.

    `shortcut`, if there is one, is given the keys of the top two rows.
    """

    def __init__(
        self,
        panels: Panels,
        items: "Callable[[], list[Item]]",
        shortcut: "Callable[[int], object] | None" = None,
    ) -> None:
        super().__init__(panels)
        self._items = items
        self._shortcut = shortcut
        self._at = 0

    def confirm(self) -> None:
        self._chosen()()

    def other(self, key: int) -> None:
        if self._shortcut:
            self._shortcut(key)

    def step(self, amount: int) -> None:
        # +1 lies above -1 on the keypad, so plus is up.
        self._at = (self._at - (1 if amount > 0 else -1)) % len(self._items())

    def pages(self) -> list[list[str]]:
        items = self._items()
        at = self._at % len(items)
        top = max(0, min(at - 1, len(items) - 3))
        rows = ["", "", ""]
        for row, (label, _) in enumerate(items[top : top + 3]):
            rows[row] = (">" if top + row == at else " ") + label[: COLUMNS - 1]
        more = "more" if top + 3 < len(items) else "next"
        return [rows + [f"OK pick  -1 {more}"]]

    def _chosen(self) -> "Callable[[], object]":
        """Apart from `confirm`, so that the other items hold nothing in memory while it acts."""
        items = self._items()
        _, action = items[self._at % len(items)]
        return action


class Message(Panel):
    """Stays until any key is pressed."""

    def __init__(self, panels: Panels, pages: list[list[str]]) -> None:
        super().__init__(panels)
        self._pages = pages

    def press(self, key: int) -> None:
        self.panels.back()

    def pages(self) -> list[list[str]]:
        return self._pages


def bound(action: "Callable[..., object]", *arguments: object) -> "Callable[[], object]":
    """Gives a menu item's action: `action`, called with `arguments`."""
    return lambda: action(*arguments)
