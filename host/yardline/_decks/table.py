"""Finds the table of cards or dice in a file, and reads its cells, noting every fault."""

import itertools
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from yardline._decks.grid import MAX_ROWS, Grid
from yardline._errors import UserError
from yardline._text import plain_ascii, slug
from yardline_rules._football.errors import BadData
from yardline_rules._table.parse import MissingMark, nearest

T = TypeVar("T")

_CALL_WORDS = (
    "kickoff",
    "punt",
    "fieldgoal goal fg droporplacekick dropkick placekick dropplacekick kickatgoal",
    "forwardpass pass",
    "endrun end",
    "thruline throughline line lineplay thrutheline throughtheline",
)
CALLS_BY_WORD = {word: call for call, words in enumerate(_CALL_WORDS) for word in words.split()}
_FEWEST_HEADINGS = 4
# So many headings may mean these that a second is named as not read, and is no fault.
_FIRST_ONLY = ("Card", "Count")

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d+[-/.]\d+[-/.]\d+.*|\d+/\d+|\d+[-. ]+{_MONTH}([- ]\d+)?|{_MONTH}[- ]\d+(, \d+)?", re.I
)
_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | {"\u2019": "'", "\u2044": "/", "\u200b": ""}
)


@dataclass(frozen=True)
class Fault:
    row: int | None
    column: str | None
    problem: str


class Gap(Fault):
    """Nothing is wrong here, but something is still to be typed."""


class Unread(Fault):
    """Something that was typed has no part in the deck."""


@dataclass(frozen=True, eq=False)
class Columns:
    """The columns of one kind of sheet. `headings` gives the column that each word stands for."""

    needed: tuple[str, ...]
    optional: tuple[str, ...]
    headings: dict[str, str]


@dataclass
class Table:
    """`names` gives each cell of the header row, numbered `header_row`, its column's name."""

    grid: Grid
    wanted: Columns
    header_row: int
    header: list[str]
    names: list[str | None]
    faults: list[Fault] = field(default_factory=list)
    remarks: list[Fault] = field(default_factory=list)
    _filled: set[int] = field(default_factory=set)  # the columns that have something in them

    def check_header(self) -> None:
        strangers = [
            cell for cell, name in zip(self.header, self.names, strict=True) if cell and not name
        ]
        for name in self.wanted.needed + self.wanted.optional:
            if self.names.count(name) > 1:
                self.fault(self.header_row, name, "this column appears twice; remove one")
            elif name not in self.names and name in self.wanted.needed:
                near = [cell for cell in strangers if nearest(slug(cell[:40]), [slug(name)], 2)]
                hint = f'; is "{near[0]}" meant for it?' if near and len(name) > 1 else ""
                self.fault(self.header_row, name, "this column is missing from the header" + hint)

    def remark_on_unread_columns(self) -> None:
        """Names each column that is none of ours, once the rows have been read."""
        known = ", ".join(self.wanted.needed + self.wanted.optional)
        for at, (heading, name) in enumerate(zip(self.header, self.names, strict=True)):
            if not name and (heading.strip() or at in self._filled):
                column = f'the column "{heading.strip()[:40]}"'
                if not heading.strip():
                    column = f"column {at + 1}, which has no heading,"
                problem = f"{column} is not read; the columns are {known}"
                self.remarks.append(Unread(self.header_row, None, problem))

    def rows(self, ends_in_prose: Callable[[str], bool]) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's number and cells, less empty rows and repeats of the header.

        If `ends_in_prose` of a row's last cell, separators after it are part of its text.
        """
        columns = {name: at for at, name in enumerate(self.names) if name}
        width = len(self.header)
        for number, row in enumerate(self.grid.rows, self.header_row + 1):
            if not any(cell.strip() for cell in row) or row == self.header:
                continue
            if number > MAX_ROWS:
                self.fault(number, None, f"a sheet has at most {MAX_ROWS:,} rows; move this one up")
                return
            if extra := [cell for cell in row[width:] if cell.strip()]:
                if ends_in_prose(row[width - 1]):
                    row[width - 1] = ", ".join([row[width - 1], *extra])
                else:
                    problem = "more cells than the header; is there a stray separator?"
                    self.fault(number, None, problem)
            self._filled.update(at for at, cell in enumerate(row[:width]) if cell.strip())
            cells = {name: _tidy("".join(row[at : at + 1])) for name, at in columns.items()}
            if any(cells.values()):
                yield number, cells

    def fault(self, row: int | None, column: str | None, problem: str) -> None:
        self.faults.append(Fault(row, column, problem))

    def gap(self, row: int | None, column: str | None, problem: str) -> None:
        self.faults.append(Gap(row, column, problem))

    def remark(self, row: int | None, column: str | None, problem: str) -> None:
        self.remarks.append(Fault(row, column, problem))

    def pick(self, row: int, column: str, text: str, words: dict[str, int], fix: str) -> int | None:
        """The number that `words` gives to the cell `text`; if none, `fix` says what to write."""
        choice = words.get(slug(plain_ascii(text)))
        if choice is None:
            problem = f'"{text[:40]}" is unknown' if text else "it is empty"
            self.fault(row, column, f"{problem}; write {fix}")
        return choice

    def parse(self, row: int, column: str, text: str, parse: Callable[[str], T]) -> T | str:
        """What `parse` makes of the cell `text`; or if it is at fault, the text itself."""
        try:
            if _DATE.fullmatch(text):
                raise BadData(
                    f'"{text}" is a date: the spreadsheet changed this mark. '
                    "Format the column as Text and type it again"
                )
            return parse(text)
        except MissingMark as error:
            self.gap(row, column, str(error))
            return ""
        except BadData as error:
            self.fault(row, column, str(error))
            return text


def find_table(name: str, readings: list[Grid], kinds: list[Columns]) -> Table:
    """Of the first tables in each reading of a file, gives the one with most of our columns."""
    tables = [table for grid in readings if (table := _first_table(grid, kinds))]
    if not tables:
        headers = " or ".join(",".join(columns.needed) for columns in kinds)
        raise UserError(
            f"{name} has no header row in its first {MAX_ROWS:,} rows; a sheet needs {headers}"
        )
    table, *others = sorted(tables, key=lambda table: -len(set(table.names) - {None}))
    if passed_over := [other.grid.worksheet for other in others if other.grid.worksheet]:
        remark = f"only the worksheet {table.grid.worksheet} was read, not {', '.join(passed_over)}"
        table.remarks.append(Unread(None, None, remark))
    return table


def _first_table(grid: Grid, kinds: list[Columns]) -> Table | None:
    for number, row in enumerate(itertools.islice(grid.rows, MAX_ROWS), 1):
        words = [slug(_tidy(cell)) or cell.strip() if cell else "" for cell in row]
        for columns in kinds:
            names = [columns.headings.get(word) for word in words]
            found = {name for name in names if name and name not in _FIRST_ONLY}
            # A row of nothing but small numbers is no header.
            if len(found) >= _FEWEST_HEADINGS and not all(name.isdigit() for name in found):
                for at, name in enumerate(names):
                    if name in _FIRST_ONLY and name in names[:at]:
                        names[at] = None
                return Table(grid, columns, number, row, names)
    return None


def _tidy(cell: str) -> str:
    """Spreadsheets add decimals to numbers, and typists an apostrophe to keep a cell as text."""
    cell = unicodedata.normalize("NFKC", cell).translate(_PLAIN_SIGNS)
    return re.sub(r"^([-+]?\d+)[.,]0{1,2}$", r"\1", " ".join(cell.split()).removeprefix("'"))
