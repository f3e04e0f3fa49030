"""The board in a browser: the page, its server, and the two things that it can show."""

from typing import Any

Parts = dict[str, Any]  # what the page shows, by name and as plain JSON; the page only draws them
