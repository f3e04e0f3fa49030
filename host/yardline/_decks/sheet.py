"""A sheet as far as it has been typed: what sheets of cards and of dice have in common."""

from collections.abc import Iterator
from typing import ClassVar

from yardline._decks.table import Columns, Fault, Gap, Table
from yardline._decks.typos import Cell, likely_typos
from yardline._errors import UserError
from yardline._text import printable
from yardline_rules._table.deck import Deck
from yardline_rules._table.marks import Mark, Note


class Sheet:
    """Reads `table`, from the file `name`, and finds every fault at once.

    It has a `deck` if it has no `faults`. Its `remarks` and `typos` bar nothing.
    """

    game: ClassVar[int]
    columns: ClassVar[Columns]

    def __init__(self, name: str, table: Table) -> None:
        self.name = name
        self.faults, self.remarks = table.faults, table.remarks
        self._table = table
        self._numbers: dict[int | None, str] = {}  # by row, the typist's own for its card
        table.check_header()
        if not self.faults:
            self._read()
            table.remark_on_unread_columns()
        self.deck = None if self.faults else self._compile()
        self.typos = likely_typos(list(self._cells()))

    @property
    def has_mistakes(self) -> bool:
        """Whether anything is wrong with it, besides not being finished."""
        return not all(isinstance(fault, Gap) for fault in self.faults)

    def tell(self, fault: Fault) -> str:
        """Gives a fault, a remark or a typo, with where it is."""
        where = f" row {fault.row}" if fault.row else ""
        where += f" (card {self._numbers[fault.row]})" if self._numbers.get(fault.row) else ""
        where += f", {fault.column}" if fault.column else ""
        return printable(f"{self.name}{where}: {fault.problem}")

    def whole_deck(self) -> Deck:
        """Gives the deck, or raises an error that lists every fault."""
        if self.deck is None:
            raise FaultySheet(self)
        return self.deck

    # What each kind of sheet adds.

    @staticmethod
    def blank_rows() -> list[list[str]]:
        """Gives a sheet to fill in, from its header on."""
        raise NotImplementedError

    @staticmethod
    def describe(sizes: tuple[int, int]) -> str:
        """Says what a deck holds whose two packs have these sizes."""
        raise NotImplementedError

    def contents(self) -> str:
        """Says what has been typed."""
        raise NotImplementedError

    def rows(self, numbered: bool = False) -> list[dict[str, str]]:
        """Gives the sheet in its one normal spelling. A cell that could not be read ends in "?".

        If `numbered`, cards that have no numbers of their own get their places in the pack.
        """
        raise NotImplementedError

    def _read(self) -> None:
        raise NotImplementedError

    def _compile(self) -> Deck | None:
        raise NotImplementedError

    def _cells(self) -> Iterator[Cell]:
        """Gives every mark that could be read."""
        raise NotImplementedError


class FaultySheet(UserError):
    def __init__(self, sheet: Sheet) -> None:
        lines = [f"{sheet.name} has {len(sheet.faults)} faults"] if sheet.faults[1:] else []
        super().__init__("\n".join(lines + [sheet.tell(fault) for fault in sheet.faults]))


def spelling(cell: Mark | Note | str | None) -> str:
    """Spells a cell, which is the text that was typed if that could not be read."""
    if isinstance(cell, str):
        return f"{cell[:40]} ?".strip()
    return "" if cell is None else str(cell)
