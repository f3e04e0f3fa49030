"""The self-test: red, green, blue, both goal lines, every key, the display."""

from yardline_board._strip.palette import WHITE, WHOLE_STRIP, YELLOW
from yardline_rules._football.position import END_ZONE, GOAL_LINE

from .keys import MENU, NAMES, OK
from .panels import Panel, Panels
from .screen import COLUMNS
from .view import View

STAGES = ("red", "green", "blue", "goals", "keys", "display")
_FILLS = (0xFF0000, 0x00FF00, 0x0000FF)
_GOAL_LINES, _KEYS, _DISPLAY = 3, 4, 5
_GIVE_UP_MS = 15_000  # a dead key must not trap anyone in the test of the keys
_HOST_GONE_MS = 600_000  # nor must a host that has gone away
_MAX_HEARD = 100
_NEXT = "OK next MENU end"


class SelfTest(Panel):
    """A player steps through the stages with OK. A host gives the one `stage` that it wants.

    For a host, no key leaves that stage, since a miswired key may be taken for MENU.
    """

    def __init__(self, panels: Panels, stage: "int | None" = None) -> None:
        super().__init__(panels)
        self.keys_heard: list[str] = []  # for a host, in order and without repeats
        self._for_host = stage is not None
        self._stage = stage or 0
        self._untried = list(range(len(NAMES)))
        self._last = ""
        self._still_ms = 0
        self._light()

    def press(self, key: int) -> None:
        if self._for_host:
            if NAMES[key] != self._last and len(self.keys_heard) < _MAX_HEARD:
                self.keys_heard.append(NAMES[key])
            self._try(key)
        elif self._stage == _KEYS and (key != MENU or key in self._untried):
            self._still_ms = 0
            self._try(key)
            if not self._untried:
                self._stage = _DISPLAY
        elif key == MENU or self._stage == _DISPLAY:
            self.panels.close_all()
            return
        elif key == OK:
            self._stage += 1
        self._light()

    def leave(self) -> None:
        self.outputs.show_field()

    def tick(self, elapsed_ms: int) -> None:
        if self._for_host:
            self._still_ms += elapsed_ms
            if self._still_ms >= _HOST_GONE_MS:
                self.panels.close_all()
        elif self._stage == _KEYS:
            self._still_ms += elapsed_ms
            if self._still_ms >= _GIVE_UP_MS:
                self._stage = _DISPLAY
                self.outputs.redraw()

    def view(self) -> View:
        """`value` counts the keys that are still to try, and `typed` is the last that was."""
        stage, wanted = STAGES[self._stage], NAMES[self._untried[0]] if self._untried else ""
        view = View("self-test", lambda view, _: _pages(view, wanted), prompt=stage)
        view.value, view.typed = len(self._untried), self._last
        view.has_double_row = self._stage == _DISPLAY
        view.choices = [] if self._for_host else [("next", OK), ("end the test", MENU)]
        return view

    def _try(self, key: int) -> None:
        self._last = NAMES[key]
        if key in self._untried:
            self._untried.remove(key)

    def _light(self) -> None:
        lights = self.outputs.lights
        palette = lights.palette
        colour, picture = palette.limiter.colour, palette.blank()
        if self._stage < _GOAL_LINES:
            fill = colour(_FILLS[self._stage], 50, len(picture) // 3, WHOLE_STRIP)
            palette.wash(picture, -END_ZONE, GOAL_LINE + END_ZONE, fill)
        elif self._stage == _GOAL_LINES:
            palette.wash(picture, 0, 0, colour(WHITE, 100, 2, WHOLE_STRIP))
            palette.wash(picture, GOAL_LINE, GOAL_LINE, colour(YELLOW, 100, 2, WHOLE_STRIP))
        else:  # a light for each key still to try, for a board with no display
            for key in self._untried:
                yard = 20 + 4 * key
                palette.wash(picture, yard, yard, colour(WHITE, 30, len(NAMES), WHOLE_STRIP))
        lights.hold(picture)


def _pages(view: View, wanted: str) -> list[list[str]]:
    stage = view.prompt
    if stage == "goals":
        rows = ["Goal lines lit?", "Left: white", "Right: yellow", _NEXT]
    elif stage == "keys":
        got = "Got " + view.typed if view.typed else ""
        rows = ["Try every key", got, f"{view.value} to go", "Press " + wanted]
    elif stage == "display":
        keys = "Dead: " + wanted if wanted else "All keys work"
        rows = ["0123456789ABCDEF", "[8TEST8]", "", "#" * COLUMNS, keys if view.choices else ""]
        rows += ["Both edges whole", "#" * COLUMNS, "Any key ends it"]
    else:
        rows = [f"Field all {stage.upper()}?", "If not, set", "colour_order", _NEXT]
    if not view.choices:
        rows[-1] = "See the computer"
    return [rows]
