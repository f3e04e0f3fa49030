"""The board of the static site. It runs on MicroPython, and `static/source.js` calls it."""

import json

from yardline._seeds import seeds_from
from yardline._site.fetch_web import FetchWeb
from yardline._virtual import VirtualBoard
from yardline._web.view.presenter import Presenter
from yardline_board._storage.settings import Settings
from yardline_rules._football.chance import MAX_SEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Site:
    """`root` is a folder in the browser's memory, which the page copies to its storage.

    `feed` is the page's `Feed`, and `feed_address` is the one that the site was built with.
    """

    def __init__(self, root: "Any", seed: int, feed: "Any", feed_address: str) -> None:
        Settings.feed = feed_address
        seeds = seeds_from(seed % (MAX_SEED + 1))
        self._board = VirtualBoard(root, seeds, make_web=lambda store: FetchWeb(store, feed))
        self._presenter = Presenter(self._board)

    def hear(self, message: str) -> str:
        """Gives the reply, if the message is a request, as JSON."""
        return json.dumps(self._presenter.hear(message) or {})

    def advance(self, elapsed_ms: int) -> str:
        """Gives the parts that have changed, as JSON. Saving takes no time, so it never waits."""
        parts = self._presenter.advance(elapsed_ms)
        console = self._board.console
        if console.store.journal.unsaved:
            console.saver.save()
        return json.dumps(parts)

    def put_away(self) -> None:
        """Saves an open play or a running clock, since a hidden page may never come back."""
        self._board.power_down()
