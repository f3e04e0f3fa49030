"""A sheet of YA-LO cards: a row for each card, or for several that are alike."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from yardline._decks.headings import PACKS, ROWS
from yardline._decks.sheet import Sheet, spelling
from yardline._decks.table import CALLS_BY_WORD, Columns, Table
from yardline._decks.typos import Cell, remark_on_note
from yardline._text import plain_ascii, printable
from yardline_rules._football.errors import BadData
from yardline_rules._football.play import LINE
from yardline_rules._football.setup import YA_LO
from yardline_rules._table.compile import Card, compile_deck
from yardline_rules._table.deck import DEFENSE, FULL_PACK, MAX_PACK, OFFENSE, Deck
from yardline_rules._table.marks import Mark, Note
from yardline_rules._yalo.notes import parse_note
from yardline_rules._yalo.parse import parse_cell

_PACK_WORDS = ("offense offence offensive off o blue", "defense defence defensive def d orange")
_PACKS = {
    word + ending: pack
    for pack, words in enumerate(_PACK_WORDS)
    for word in words.split()
    for ending in ("", "s")
}
_OTHER_HEADINGS = {
    "Pack": "pack",
    "Note": "note notes",
    "Card": "card cardno cardnumber cardid number no nr id #",
    "Count": "count copies quantity qty howmany",
}
_BLANK_PACK = 100  # the cards in each pack of the 1925 game
_MAX_NUMBER = 20  # characters

# A deck repeats its marks many times over.
_parse_cell = functools.lru_cache(1000)(parse_cell)


@dataclass
class TypedCard:
    """A mark or a note that could not be read is the text that was typed: "" if none was.

    `number` is the typist's own for the card, if he gave one. The pack has `count` such cards.
    """

    row: int
    pack: int
    marks: list[Mark | str]
    note: Note | str | None
    number: str
    count: int


class CardSheet(Sheet):
    game = YA_LO
    columns = Columns(
        needed=("Pack", *ROWS),
        optional=("Note", "Card", "Count"),
        headings={word: ROWS[call] for word, call in CALLS_BY_WORD.items()}
        | {word: name for name, words in _OTHER_HEADINGS.items() for word in words.split()},
    )

    def __init__(self, name: str, table: Table) -> None:
        self.cards: list[TypedCard] = []
        super().__init__(name, table)

    @staticmethod
    def blank_rows() -> list[list[str]]:
        numbers = range(1, _BLANK_PACK + 1)
        cards = [
            [str(number), pack] + [""] * (len(ROWS) + 1) for pack in PACKS for number in numbers
        ]
        return [["Card", "Pack", *ROWS, "Note"], *cards]

    @staticmethod
    def describe(sizes: tuple[int, int]) -> str:
        return f"{sizes[OFFENSE]} offensive and {sizes[DEFENSE]} defensive YA-LO cards"

    def contents(self) -> str:
        return self.describe((len(self.pack(OFFENSE)), len(self.pack(DEFENSE))))

    def pack(self, pack: int) -> list[TypedCard]:
        """Lists each card of a pack, as many times as the pack has it."""
        return [card for card in self.cards if card.pack == pack for _ in range(card.count)]

    def rows(self, numbered: bool = False) -> list[dict[str, str]]:
        rows, places, given = [], [1, 1], self._table.names
        for card in self.cards:
            row = {}
            if "Card" in given or numbered:
                row["Card"] = card.number if "Card" in given else str(places[card.pack])
            places[card.pack] += card.count
            row["Pack"] = PACKS[card.pack]
            row |= dict(zip(ROWS, map(spelling, card.marks), strict=True))
            row["Note"] = spelling(card.note)
            if "Count" in given:
                row["Count"] = str(card.count)
            rows.append(row)
        return rows

    def _read(self) -> None:
        table = self._table
        for row, cells in table.rows(self._ends_in_note):
            if _is_unfilled(cells):
                continue
            self._numbers[row] = printable(cells.get("Card", ""))[:_MAX_NUMBER]
            pack = table.pick(row, "Pack", cells["Pack"], _PACKS, "Offense or Defense")
            if pack is not None:
                self.cards.append(self._read_card(row, pack, cells))
        self.cards.sort(key=lambda card: card.pack)
        self._check_numbers()
        for pack, name in enumerate(PACKS):
            size = len(self.pack(pack))
            if size == 0:
                problem = f"the {name} pack has 0 cards; type them in on the same sheet"
                table.gap(None, None, problem)
            elif size > MAX_PACK:
                table.fault(None, None, f"the {name} pack has {size} cards; the most is {MAX_PACK}")
            elif size < FULL_PACK:
                remark = (
                    f"the {name} pack has only {size} of the {FULL_PACK} cards that a game needs, "
                    "so it is reshuffled whenever it runs out"
                )
                table.remark(None, None, remark)

    def _ends_in_note(self, last_cell: str) -> bool:
        """A note may hold commas. A stray one earlier in the row would put a mark in its place."""
        is_mark = any(_is_mark(last_cell, pack) for pack in (OFFENSE, DEFENSE))
        return self._table.names[-1] == "Note" and not is_mark

    def _read_card(self, row: int, pack: int, cells: dict[str, str]) -> TypedCard:
        table = self._table
        marks = [
            table.parse(
                row, name, cells[name], functools.partial(_parse_cell, pack=pack, call=call)
            )
            for call, name in enumerate(ROWS)
        ]
        has_penalty = any(isinstance(mark, Mark) and mark.penalty for mark in marks)
        note: Note | str | None = None
        if text := cells.get("Note"):
            note = table.parse(row, "Note", text, functools.partial(_note, pack=pack))
        elif has_penalty:
            table.gap(row, "Note", "a card with a Penalty names its foul here, as in Off-Side 5")
            note = ""
        if isinstance(note, Note):
            may_apply = has_penalty or any(isinstance(mark, str) for mark in marks)
            if remark := remark_on_note(note, may_apply):
                table.remark(row, "Note", remark)
        count = table.parse(row, "Count", cells.get("Count") or "1", _count)
        return TypedCard(
            row, pack, marks, note, self._numbers[row], count if isinstance(count, int) else 1
        )

    def _check_numbers(self) -> None:
        first_rows: dict[tuple[int, str], int] = {}
        for card in self.cards:
            first_row = first_rows.setdefault((card.pack, card.number), card.row)
            if card.number and first_row != card.row:
                remark = f"row {first_row} has this number too; both cards are in the pack"
                self._table.remark(card.row, "Card", remark)

    def _compile(self) -> Deck | None:
        offense, defense = ([_whole(card) for card in self.pack(p)] for p in (OFFENSE, DEFENSE))
        try:
            return compile_deck(YA_LO, offense, defense)
        except BadData as error:
            self._table.fault(None, "Note", str(error))
            return None

    def _cells(self) -> Iterator[Cell]:
        for card in self.cards:
            for name, mark in zip(ROWS, card.marks, strict=True):
                if isinstance(mark, Mark):
                    yield Cell(card.row, name, card.pack, name, mark)


def _is_unfilled(cells: dict[str, str]) -> bool:
    """Whether a row is a line of a blank sheet, and not a card, a title or a slip."""
    has_marks = any(cells.get(name) for name in (*ROWS, "Note"))
    return not has_marks and cells["Pack"].lower() in ("", *_PACKS)


def _is_mark(text: str, pack: int) -> bool:
    try:
        _parse_cell(text, pack, LINE)
    except BadData:
        return False
    return True


def _note(text: str, pack: int) -> Note:
    if not (text.isascii() and text.isprintable()):
        plain = printable(plain_ascii(text))[:80]
        raise BadData(f'the board\'s display has only plain letters; retype it, as in "{plain}"')
    note = parse_note(text, pack)
    note.name = re.sub(r"(?<![^ -])[a-z]", lambda first: first[0].upper(), note.name.lower())
    return note


def _count(text: str) -> int:
    figure = re.fullmatch(r"[x×]? ?([0-9]{1,3}) ?[x×]?", text, re.I)
    if not figure or int(figure[1]) > MAX_PACK:
        raise BadData(f'"{text[:40]}" is no count; write how many such cards, 0 to {MAX_PACK}')
    return int(figure[1])


def _whole(card: TypedCard) -> Card:
    """Gives a card of a sheet that has no faults."""
    marks = [mark for mark in card.marks if isinstance(mark, Mark)]
    return Card(marks, card.note if isinstance(card.note, Note) else None)
