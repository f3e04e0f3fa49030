"""The decks on the board.

`decks/<id>.deck` holds a compiled deck under the eight hex digits of its checksum, and
`decks/<id>.coach` its coach; neither ever changes. `decks/<name>.name` holds an id. So one
rename replaces or removes a deck, and a game keeps the deck that it was dealt from.
"""

from yardline_rules._football.errors import BadData
from yardline_rules._table.coach_file import check_coach
from yardline_rules._table.deck import Deck

from .files import listing, read_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from io import BufferedReader

FOLDER = "/decks"
_MISSING = "the deck is missing"


class Shelf:
    """`report` tells the owner of a damaged file. On a board, `is_small`, decks stay on flash."""

    def __init__(self, root: str, report: "Callable[[str], None]", is_small: bool = False) -> None:
        self._report = report
        self._is_small = is_small
        self.folder = root + FOLDER
        self.preferred = ""  # offered first in the menu, ahead of the built-in one
        # The last deck and coach that were read are kept open, since opening takes 4 ms.
        self._deck: BufferedReader | None = None
        self._deck_id: int | None = None
        self._coach: BufferedReader | None = None
        self._coach_id: int | None = None

    def path(self, deck_id: int, suffix: str) -> str:
        return f"{self.folder}/{deck_id:08x}{suffix}"

    def load(self, deck_id: int) -> Deck:
        if self._is_small:
            return Deck(lambda offset, size: self._read_deck(deck_id, offset, size), deck_id)
        try:
            return Deck(read_file(self.path(deck_id, ".deck")), deck_id)
        except OSError:
            raise BadData(_MISSING)

    def _read_deck(self, deck_id: int, offset: int, size: int) -> bytes:
        try:
            if deck_id != self._deck_id or not self._deck:
                self._close_deck()
                self._deck = open(self.path(deck_id, ".deck"), "rb")  # noqa: SIM115
                self._deck_id = deck_id
            self._deck.seek(offset)
            return self._deck.read(size)
        except OSError:
            raise BadData(_MISSING)

    def read_coach(self, deck_id: int, offset: int, size: int) -> bytes:
        """Reads part of a deck's coach, which is too big to keep in memory.

        It gives nothing if the deck has no coach, or a damaged one.
        """
        try:
            if deck_id != self._coach_id:
                self._open_coach(deck_id)
            if self._coach:
                self._coach.seek(offset)
                return self._coach.read(size)
        except OSError:
            return b""
        return b""

    def _open_coach(self, deck_id: int) -> None:
        self._close_coach()
        self._coach = open(self.path(deck_id, ".coach"), "rb")  # noqa: SIM115
        self._coach_id = deck_id
        try:
            check_coach(deck_id, self._coach.readinto)
        except BadData:
            self._close_coach()
            self._report("The coach is damaged, so the fan plays. Run yardline doctor")

    def close(self) -> None:
        self._close_deck()
        self._close_coach()

    def _close_deck(self) -> None:
        if self._deck:
            self._deck.close()
        self._deck = None

    def _close_coach(self) -> None:
        if self._coach:
            self._coach.close()
        self._coach = self._coach_id = None

    def id_of(self, name: str) -> int:
        """Gives 0 if the name's file is damaged."""
        try:
            return int(read_file(f"{self.folder}/{name}.name")[:8].decode(), 16)
        except (OSError, ValueError):
            return 0

    def names(self) -> list[str]:
        return listing(self.folder, ".name")

    def offered(self, game: int, built_in: tuple[str, ...]) -> list[tuple[str, int]]:
        """Lists the name and id of each sound deck for `game`, the default first.

        `built_in` names each kind of game's own deck.
        """
        decks = []
        for name in self.names():
            try:
                deck = self.load(self.id_of(name))
            except BadData as error:
                if name == built_in[game] or name not in built_in:
                    self._report(f"Deck {name}: {error}. Run yardline doctor")
                continue
            if deck.game == game:
                decks.append((name, deck.id))
        decks.sort(key=lambda deck: (deck[0] != self.preferred, deck[0] != built_in[game], deck))
        return decks
