"""A keyboard at the picker of real cards: what is typed narrows the list of marks."""

from yardline._logs.marks import figures_in, marks_with_figures
from yardline_board._games.kinds import KINDS
from yardline_board._games.table.picker import NOT_LISTED, Picker
from yardline_board._ui.keys import TURNOVER
from yardline_rules._bigten.parse import parse_face
from yardline_rules._football.errors import BadData
from yardline_rules._football.letters import plain_letters
from yardline_rules._table.marks import MAX_YARDS
from yardline_rules._table.spelt import spell_card
from yardline_rules._yalo.parse import parse_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yardline_board._console.console import Console

_MOST_TYPED = 60
# By the noun of a kind of game. Each takes the text, the pack or die, and the call.
_PARSERS: "dict[str, Callable[[str, int, int], object]]" = {
    "cards": parse_cell,
    "dice": lambda text, die, call: parse_face(text, call, die),
}


def type_mark(console: "Console", typed: str) -> bool:
    """Takes a character or a key's name from a keyboard. Returns False if it is not for a mark.

    No letter is then the shortcut of a key, so the right arrow shows the next marks. Digits that
    follow no letter are left to the board's own keys.
    """
    picker = console.panels.top
    if not isinstance(picker, Picker):
        return False
    text, is_figure = picker.typed, not picker.typed or picker.typed.isdigit()
    if typed == "ArrowRight":
        console.press(TURNOVER)
        return True
    if typed == "Backspace" and len(text) > 1:
        text = text[:-1]
    elif len(typed) != 1 or (typed.isdigit() and is_figure) or (typed == " " and not text):
        return False
    else:
        text = (text + plain_letters(typed).upper())[:_MOST_TYPED]
    picker.narrow(_matches(picker, text), text)
    console.outputs.screen.end_flash()
    console.outputs.redraw()
    return True


def _matches(picker: Picker, text: str) -> list[int]:
    """Lists the cards that `text` spells in full, and then those whose spelling it begins."""
    column, figures, wanted = picker.column, figures_in(text), _essence(text)
    figures = [] if any(figure > MAX_YARDS for figure in figures) else figures
    cards, meant = picker.listed(None), ""
    for figure in figures:
        cards += picker.listed(figure)
    is_listing = not picker.question
    if is_listing:
        cards += [spell_card(mark) for mark in marks_with_figures(column.allowed, figures)]
        meant = _parsed(picker, text)
    exact, longer, labels = [], [], set()
    for card in cards:
        label = picker.label(card)
        if card < 0 or label in labels:
            continue
        labels.add(label)
        mark, note = column.shown(card)
        spellings = [_essence(each) for each in (label, str(mark), str(note or ""))]
        if wanted in spellings or (meant and str(mark) == meant):
            exact.append(card)
        elif any(spelling.startswith(wanted) for spelling in spellings):
            longer.append(card)
    return exact + longer + ([NOT_LISTED] if is_listing and column.allowed.fouls else [])


def _parsed(picker: Picker, text: str) -> str:
    """Gives the code for a card's own words, such as "Loss of 2", or "" if they are no mark."""
    column = picker.column
    try:
        return str(_PARSERS[KINDS[column.deck.game].noun](text, column.pack, column.call))
    except BadData:
        return ""


def _essence(text: str) -> str:
    """Drops letter case, spaces and punctuation, but not the sign of a negative number."""
    kept = "".join(letter for letter in text.upper() if letter.isalpha() or letter.isdigit())
    return "-" + kept if text.startswith("-") else kept
