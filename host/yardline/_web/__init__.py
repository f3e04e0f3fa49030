"""The board in a browser: the page, its server, and the two things that it can show."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Parts = dict[str, Any]  # what the page shows, by name and as plain JSON; it only draws them
else:
    Parts = dict  # MicroPython passes through here, and has no `typing`
