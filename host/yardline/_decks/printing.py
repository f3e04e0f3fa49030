"""A deck as a PDF: cards to cut out, or dice to fold."""

import functools
import io
import itertools

from reportlab.lib.colors import HexColor, black, white
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import inch, mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from yardline._decks.cards import CardSheet, TypedCard
from yardline._decks.dice import DiceSheet, TypedDie
from yardline._decks.headings import PACKS, PAIRS, ROWS
from yardline._decks.sheet import Sheet
from yardline._decks.words import foul_in_words, mark_in_words
from yardline._text import plain_ascii
from yardline_rules._football.play import GOAL, KICK, PUNT
from yardline_rules._table.deck import DEFENSE, OFFENSE
from yardline_rules._table.marks import BLANK, TO_GOAL, YARDS, Mark, Note

Size = tuple[float, float]

CARD = (2.5 * inch, 3.5 * inch)
_ACROSS = _DOWN = 3
_PAPERS = {"letter": LETTER, "a4": A4}
_INKS = (HexColor("#1f4f9c"), HexColor("#d9620f"))
_TINTS = (HexColor("#e6eefa"), HexColor("#fdeedd"))
_GREY, _FLAG = HexColor("#555555"), HexColor("#ffd84d")
_BAND, _ROW = 22, 29  # the heights of the title and of a row
_BORDER = 0.12 * inch  # left white, so that a crooked cut does not mark a card

_DICE_A_PAGE = 6
_FACE = 19 * mm
_TAB = 5 * mm
_NET = ((1, 2), (0, 1), (1, 1), (2, 1), (3, 1), (1, 0))  # a cross; each face's column and row
# Each tab's edge, going round the cross clockwise.
_TABS = (
    ((0, 2), (1, 2)),
    ((2, 2), (3, 2)),
    ((3, 2), (4, 2)),
    ((4, 2), (4, 1)),
    ((4, 1), (3, 1)),
    ((3, 1), (2, 1)),
    ((1, 1), (0, 1)),
)
_PAIR_TINTS = ("#ffffff", "#fff3b0", "#d5efd0", "#d6e6fb", "#fbd9d2", "#e6dcf3")


def as_pdf(sheet: Sheet, name: str, paper: str, backs: bool) -> bytes:
    """A mark or a note that is still to be typed leaves a line to write it on."""
    output, size = io.BytesIO(), _PAPERS[paper]
    pen = Canvas(output, size, invariant=True)
    pen.setTitle(f"Yardline deck: {name}")
    pen.setViewerPreference("PrintScaling", "None")
    _draw(sheet, pen, size, name, backs)
    pen.save()
    return output.getvalue()


@functools.singledispatch
def _draw(sheet: Sheet, pen: Canvas, size: Size, name: str, backs: bool) -> None:
    raise NotImplementedError


@_draw.register
def _cards(sheet: CardSheet, pen: Canvas, size: Size, name: str, backs: bool) -> None:
    cards = [*enumerate(sheet.pack(OFFENSE), 1), *enumerate(sheet.pack(DEFENSE), 1)]
    left, foot = (size[0] - _ACROSS * CARD[0]) / 2, (size[1] - _DOWN * CARD[1]) / 2
    for first in range(0, len(cards), _ACROSS * _DOWN):
        for back in (False, True) if backs else (False,):
            for at, (number, card) in enumerate(cards[first : first + _ACROSS * _DOWN]):
                row, column = divmod(at, _ACROSS)
                column = _ACROSS - 1 - column if back else column  # the page turns on its long edge
                pen.saveState()
                pen.translate(left + column * CARD[0], foot + (_DOWN - 1 - row) * CARD[1])
                if back:
                    _back(pen, card.pack)
                else:
                    _front(pen, card, f"{name}  {plain_ascii(card.number) or number}")
                pen.restoreState()
            if not back:
                _cut_marks(pen, left, foot)
            pen.showPage()


def _cut_marks(pen: Canvas, left: float, foot: float) -> None:
    """A cross at every corner: a printer cannot reach the margins of Letter."""
    pen.setLineWidth(0.3)
    for column in range(_ACROSS + 1):
        for row in range(_DOWN + 1):
            x, y = left + column * CARD[0], foot + row * CARD[1]
            pen.lines([(x - 7, y, x + 7, y), (x, y - 7, x, y + 7)])


def _front(pen: Canvas, card: TypedCard, label: str) -> None:
    width, top, middle = CARD[0] - 2 * _BORDER, CARD[1] - _BORDER, CARD[0] / 2
    pen.setFillColor(_INKS[card.pack])
    pen.roundRect(_BORDER, _BORDER, width, top - _BORDER, 7, stroke=0, fill=1)
    pen.setFillColor(white)
    pen.rect(_BORDER + 4, _BORDER + 11, width - 8, top - _BORDER - _BAND - 11, stroke=0, fill=1)
    _centred(pen, " ".join(PACKS[card.pack].upper()), "Times-Bold", 13, middle, top - 16, width)
    _centred(pen, label, "Helvetica", 6.5, middle, _BORDER + 3.5, width)
    for call, mark in enumerate(card.marks):
        foot = top - _BAND - (call + 1) * _ROW
        pen.setFillColor(white if call % 2 else _TINTS[card.pack])
        pen.rect(_BORDER + 4, foot, width - 8, _ROW, stroke=0, fill=1)
        pen.setFillColor(_INKS[card.pack])
        pen.setFont("Times-Bold", 9.5)
        pen.drawString(_BORDER + 8, foot + 19, ROWS[call])
        if isinstance(mark, Mark):
            _mark(pen, mark, call, foot)
        else:
            _line_to_write_on(pen, _BORDER + 8, foot + 4, width - 16)
    if isinstance(card.note, Note):
        _foul(pen, card.note, top - _BAND - len(ROWS) * _ROW)
    elif card.note is not None:
        _line_to_write_on(pen, _BORDER + 8, _BORDER + 17, width - 16)


def _mark(pen: Canvas, mark: Mark, call: int, foot: float) -> None:
    """The mark in words; and above them, small, the code by which the board lists it."""
    left, right = _BORDER + 8, CARD[0] - _BORDER - 8
    code = str(mark).removesuffix("Penalty").strip()
    code_ends = right
    if mark.penalty:
        pen.setFillColor(_FLAG)
        pen.roundRect(right - 35, foot + 16.5, 37, 10, 2, stroke=0, fill=1)
        pen.setFillColor(black)
        _centred(pen, "Penalty", "Helvetica-Bold", 8, right - 16.5, foot + 19, 35)
        code_ends -= 39
    pen.setFillColor(_GREY)
    _fit(pen, code, "Helvetica", 8, code_ends - left - 58)
    pen.drawRightString(code_ends, foot + 19, code)
    words = mark_in_words(mark, call) or ("See the foul below" if mark.penalty else "–")
    pen.setFillColor(black)
    _fit(pen, words, "Helvetica-Bold", 11.5, right - left)
    pen.drawString(left, foot + 5, words)


def _foul(pen: Canvas, note: Note, top: float) -> None:
    """The foul at the foot of a card, on a flag's yellow, and on one line if it can be."""
    foot, room, font = _BORDER + 11, CARD[0] - 2 * _BORDER - 14, "Helvetica-Bold"
    pen.setFillColor(_FLAG)
    pen.rect(_BORDER + 4, foot, room + 6, top - foot, stroke=0, fill=1)
    for size, most_lines in ((10, 1), (9, 1), (10, 2), (9, 2), (8, 2), (7, 3), (6, 3)):
        lines = simpleSplit(foul_in_words(note), font, size, room)
        if len(lines) <= most_lines:
            break
    pen.setFillColor(black)
    first = (top + foot + (len(lines) - 1) * (size + 1)) / 2 - 0.35 * size
    for at, line in enumerate(lines):
        _centred(pen, line, font, size, CARD[0] / 2, first - at * (size + 1), room)


def _line_to_write_on(pen: Canvas, x: float, y: float, length: float) -> None:
    pen.saveState()
    pen.setStrokeColor(_GREY)
    pen.setLineWidth(0.4)
    pen.setDash(1, 2)
    pen.line(x, y, x + length, y)
    pen.restoreState()


def _back(pen: Canvas, pack: int) -> None:
    (width, height), inset = CARD, _BORDER + 10
    pen.setFillColor(_INKS[pack])
    pen.roundRect(_BORDER, _BORDER, width - 2 * _BORDER, height - 2 * _BORDER, 7, stroke=0, fill=1)
    pen.setStrokeColor(white)
    pen.grid([inset, width - inset], [inset + (height - 2 * inset) * n / 10 for n in range(11)])
    pen.ellipse(inset + 8, height / 2 - 38, width - inset - 8, height / 2 + 38, fill=1)
    pen.setFillColor(white)
    _centred(pen, PACKS[pack].upper(), "Times-Bold", 19, width / 2, height / 2 - 6, width)


@_draw.register
def _dice(sheet: DiceSheet, pen: Canvas, size: Size, name: str, backs: bool) -> None:
    (width, height), dice = size, sheet.dice
    for first in range(0, len(dice), _DICE_A_PAGE):
        title = f"{name}: cut round each die and its tabs, fold on every line, and glue."
        _centred(pen, title, "Times-Roman", 12, width / 2, height - 20 * mm, width)
        for at, die in enumerate(dice[first : first + _DICE_A_PAGE]):
            row, column = divmod(at, 2)
            pen.saveState()
            pen.translate(width / 2 + (94 * column - 88) * mm, height - (92 + 76 * row) * mm)
            _die(pen, die)
            pen.restoreState()
        pen.showPage()


def _die(pen: Canvas, die: TypedDie) -> None:
    pen.setLineWidth(0.5)
    for (x1, y1), (x2, y2) in _TABS:
        along, out = complex(x2 - x1, y2 - y1) * _TAB, complex(y1 - y2, x2 - x1) * _TAB
        start, end = complex(x1, y1) * _FACE, complex(x2, y2) * _FACE
        corners = [start, start + along + out, end - along + out, end]
        pen.lines([(a.real, a.imag, b.real, b.imag) for a, b in itertools.pairwise(corners)])
    for (column, row), face in zip(_NET, die.faces, strict=True):
        x, y = (column + 0.5) * _FACE, row * _FACE
        pen.setFillColor(HexColor(_PAIR_TINTS[die.call]))
        pen.rect(column * _FACE, y, _FACE, _FACE, fill=1)
        pen.setFillColor(_INKS[die.die])
        if isinstance(face, Mark):
            _centred(pen, str(face), "Helvetica-Bold", 21, x, y + 28, _FACE - 6)
            _centred(pen, _caption(die, face), "Helvetica-Bold", 7.5, x, y + 17, _FACE - 4)
        else:
            _line_to_write_on(pen, x - 18, y + 24, 36)
        _centred(pen, f"{PAIRS[die.call]} {die.die + 1}", "Helvetica", 6, x, y + 5, _FACE - 4)


def _caption(die: TypedDie, face: Mark) -> str:
    """What a face means, under its figure or code."""
    if face.kind == BLANK:
        return "Wide" if die.call == GOAL else ""
    if face.kind != YARDS or face.yards == TO_GOAL:
        return mark_in_words(face, die.call)
    yards = "yard" if abs(face.yards) == 1 else "yards"
    if die.die == 0:
        return yards
    return f"{yards} returned" if die.call in (KICK, PUNT) else f"more {yards}"


def _centred(
    pen: Canvas, text: str, font: str, size: float, x: float, y: float, room: float
) -> None:
    _fit(pen, text, font, size, room)
    pen.drawCentredString(x, y, text)


def _fit(pen: Canvas, text: str, font: str, size: float, room: float) -> None:
    """Sets the font, smaller than `size` if `text` would not otherwise fit."""
    pen.setFont(font, min(size, room / (pen.stringWidth(text, font, 1) or 1)))
