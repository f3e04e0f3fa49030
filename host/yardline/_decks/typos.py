"""What the rules allow but may be a slip: a figure unlike the others, or a doubtful note."""

import copy
import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from yardline._decks.table import Fault
from yardline._text import slug
from yardline_rules._table import marks
from yardline_rules._table.marks import TO_GOAL, Mark, Note
from yardline_rules._table.parse import nearest

# Figures are compared with others of the same sort.
_SORTS = {
    marks.GAIN: "gains",
    marks.CATCH_AND_RUN: "gains",
    marks.LOSS: "losses",
    marks.RETURN: "returns",
    marks.INTERCEPTION_RETURN: "returns",
    marks.FAKE_GAIN: "fakes",
    marks.FAKE_LOSS: "fakes",
    marks.BLOCK_KEPT: "blocks",
    marks.BLOCK_LOST: "blocks",
}
_FEWEST = 5  # figures, among which one can stand out
_MOST_ODD = 12  # at most one figure in so many is taken for a slip
_LEAST_LEAP = 12  # yards
# How many times its neighbour a figure is before it stands out. A deck may well hold one very long
# return, and its long plays are usually round numbers.
_RATIO, _RETURN_RATIO, _UNROUND_RATIO = 2.0, 3.0, 1.5
_ROUND_ABOVE = 20

_LONGEST_FOUL = 25
_SPECIAL_FOULS = ("Off-Side", "Holding", "Interference")
# A note that ends in its figure is all name up to there, even these words.
_TERMS = re.compile(r"\d|\b(opponents?|yards?|yds?|distance|loss of|after the play)\b", re.I)


class Cell(NamedTuple):
    """A mark, where the sheet has it, and the pack or die and the call that it is for."""

    row: int
    column: str
    pack: int
    call: str
    mark: Mark


class _Figure(NamedTuple):
    yards: int
    cell: Cell
    field: str  # which of the mark's two figures it is


def likely_typos(cells: list[Cell]) -> list[Fault]:
    by_call: dict[tuple[str, int, str], list[_Figure]] = defaultdict(list)
    by_sort: dict[str, list[_Figure]] = defaultdict(list)
    for cell in cells:
        sorts = {"yards": _SORTS.get(cell.mark.kind, "figures"), "fumble_yards": "fumbles"}
        for field, sort in sorts.items():
            if 0 < (yards := abs(getattr(cell.mark, field))) < TO_GOAL:
                by_call[sort, cell.pack, cell.call].append(_Figure(yards, cell, field))
                by_sort[sort].append(_Figure(yards, cell, field))
    typos = []
    for (sort, _, _), figures in by_call.items():
        others = figures if len(figures) >= _FEWEST else by_sort[sort]
        for figure, usual, how in _odd_ones(sort, others):
            if figure in figures:
                cell, guess = figure.cell, _guess(figure, usual)
                typos.append(Fault(cell.row, cell.column, f"{cell.mark} is among {how}{guess}"))
    return sorted(typos, key=lambda typo: typo.row or 0)


def _odd_ones(sort: str, figures: list[_Figure]) -> Iterator[tuple[_Figure, range, str]]:
    """Gives each figure that stands out, the range of the usual ones, and those in words."""
    if len(figures) < _FEWEST:
        return
    figures = sorted(figures, key=lambda figure: figure.yards)
    yards, most = [figure.yards for figure in figures], max(1, len(figures) // _MOST_ODD)
    leaps = [at for at, pair in enumerate(itertools.pairwise(yards), 1) if _is_leap(sort, *pair)]
    start = max((at for at in leaps if at <= most), default=0)
    end = min((at for at in leaps if len(yards) - at <= most), default=len(yards))
    usual = range(yards[start], yards[end - 1] + 1)
    for figure in figures[:start]:
        yield figure, usual, f"{sort} of {usual[0]} or more"
    for figure in figures[end:]:
        yield figure, usual, f"{sort} of {usual[-1]} or less"
    long = [figure for figure in figures[start:end] if figure.yards > _ROUND_ABOVE]
    unround = [figure for figure in long if figure.yards % 5]
    if len(long) > _FEWEST and len(unround) == 1 and unround[0].yards > 2 * _ROUND_ABOVE:
        yield unround[0], range(1, _ROUND_ABOVE + 1), f"long {sort} that are all round numbers"


def _is_leap(sort: str, lower: int, higher: int) -> bool:
    ratio = _RETURN_RATIO if sort == "returns" else _RATIO
    return higher - lower >= _LEAST_LEAP and higher >= lower * (
        _UNROUND_RATIO if higher % 5 else ratio
    )


def _guess(figure: _Figure, usual: range) -> str:
    """Names the usual marks that two swapped digits, or one too many or too few, would give."""
    digits = str(figure.yards)
    meant = []
    for slip in dict.fromkeys(map(int, (digits[::-1], digits[:-1] or "0", digits + "0"))):
        if slip in usual and slip != figure.yards:
            mark = copy.copy(figure.cell.mark)
            setattr(mark, figure.field, slip if getattr(mark, figure.field) > 0 else -slip)
            meant.append(str(mark))
    return f"; did you mean {' or '.join(meant)}?" if meant else ""


def remark_on_note(note: Note, may_apply: bool) -> str:
    """A note `may_apply` unless its card is known to have no mark that says Penalty."""
    if not may_apply:
        return f'"{note}" is never enforced, since no mark on this card says Penalty'
    if note.yards > _LONGEST_FOUL:
        return f'"{note}" costs more than any foul in the rules; is its figure a slip?'
    if term := _TERMS.search(note.name):
        return (
            f'"{term[0]}" is read as part of the name "{note.name}"; '
            'if it is meant as a rule, end the note with "yards"'
        )
    for foul in _SPECIAL_FOULS:
        words = [slug(word) for word in (note.name, *note.name.split())]
        if not note.names(slug(foul)) and nearest(slug(foul), words, 1):
            return f'"{note.name}" is enforced as an ordinary foul; did you mean {foul}?'
    return ""
