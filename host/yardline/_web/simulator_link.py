"""The simulator's end of the link: a board's requests, a page's words, and decks."""

import base64
import io
from collections.abc import Callable
from pathlib import Path

from yardline._files.decks import board_name
from yardline._files.stock import Stock
from yardline._link.client import Body
from yardline._web.view.presenter import Presenter
from yardline_board._console.console import Console
from yardline_board._link.link import Link
from yardline_board._storage.shelf import FOLDER
from yardline_rules._football.errors import BadData, IllegalMove
from yardline_rules._football.plain import between, member
from yardline_rules._table.coach_file import check_coach
from yardline_rules._table.deck import Deck

_VIEWED = ("story", "prompt", "choices", "more", "asks", "side")
_MAX_UPLOAD_BYTES = 64_000  # the largest deck with its coach is 46,000


class SimulatorLink(Link):
    """Serves one connection. `show_status` puts a line of its host's on the page."""

    def __init__(
        self,
        console: Console,
        facts: Body,
        presenter: Presenter,
        show_status: Callable[[str], None],
    ) -> None:
        super().__init__(console, facts)
        self._presenter = presenter
        self._show_status = show_status
        self._uploaded = b""

    def _do_view(self, body: Body) -> Body:
        view = self._presenter.view()
        return {name: view[name] for name in _VIEWED}

    def _do_choose(self, body: Body) -> Body:
        label, presses = member(body, "label", str), self._console.presses
        if not self._presenter.choose(label):
            view = self._do_view(body)
            labels = ", ".join([*view["choices"], *view["more"]]) or "none"
            raise IllegalMove(
                f'there is no choice "{label[:60]}" just now; the choices are {labels}'
            )
        self._pressed += self._console.presses - presses
        return self._do_view(body)

    def _do_page(self, body: Body) -> None:
        match body:
            case {"status": str(text)}:
                self._show_status(text)
            case {"game": int(game), "n": int(number), "text": str(text)}:
                self._presenter.play_by_play.describe(game, number, text)

    def _do_upload(self, body: Body) -> None:
        at = between(body, "at", 0, min(len(self._uploaded), _MAX_UPLOAD_BYTES))
        self._uploaded = self._uploaded[:at] + base64.b64decode(member(body, "data", str))

    def _do_shelve(self, body: Body) -> None:
        size = between(body, "bytes", 0, len(self._uploaded))
        deck = Deck(self._uploaded[:size], int(member(body, "id", str), 16))
        coach = self._uploaded[size:]
        if coach:
            check_coach(deck.id, io.BytesIO(coach).readinto)
        Stock(_deck_name(body), deck, coach).shelve(Path(self._store.root))

    def _do_unshelve(self, body: Body) -> None:
        Path(self._store.root + FOLDER, f"{_deck_name(body)}.name").unlink(missing_ok=True)


def _deck_name(body: Body) -> str:
    name = member(body, "name", str)
    if name != board_name(name):
        raise BadData('"name" is not the name of a deck')
    return name
