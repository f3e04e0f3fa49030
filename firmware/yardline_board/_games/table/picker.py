"""With real cards or dice: the players key each mark, and the deck puts the likely ones first."""

from yardline_board._storage.parts import Part
from yardline_board._ui.keys import DIGIT_KEYS, FLAG, MENU, MINUS_1, NAMES, OK, TURNOVER, UNDO
from yardline_board._ui.panels import Panel
from yardline_board._ui.rows import key_row
from yardline_board._ui.screen import COLUMNS, paged, wrap
from yardline_board._ui.view import KEYPAD_ONLY, View
from yardline_board._ui.words import CALL_NAMES
from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.state import CALL_REAL_CARDS
from yardline_rules._table.column import Column
from yardline_rules._table.marks import BLANK, MAX_YARDS, SPELLINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .desk import TableDesk
    from .speller import Speller

_SPELLER: "Part[type[Speller]]" = Part("yardline_board._games.table.speller", "Speller")

# In a list of cards, these are other choices: to spell one out part by part; and, for whoever has
# no digits, to pick its yards by tens.
NOT_LISTED, OTHER_YARDS = -1, -2
_PICK_KEYS = (OK, MINUS_1)


class MarkView(View):
    """Asks for the mark on `piece`, the first or `is_second` card or die.

    Where a card is being spelt out, `question` asks for its next part.
    """

    takes_digits = True
    call, piece, is_second, question = 0, "", False, ""


class Picker(Panel):
    """Asks for the two marks of `call`, and then makes the play, which `kind` says who called.

    It shows two of `cards` at a time, and one press takes either: with a cursor and OK the average
    play would need more than five presses.
    """

    question = ""
    first: "int | None" = None  # the first card, once it is picked

    def __init__(self, desk: "TableDesk", call: int, kind: int) -> None:
        super().__init__(desk.panels)
        self.desk, self.kind = desk, kind
        self.column = Column(desk.game, 0, call)
        self.list_all()

    def press(self, key: int) -> None:
        """The play is made, and the speller loaded, from here, since a Pico's stack is short."""
        card = None
        if key in DIGIT_KEYS:
            self._type(DIGIT_KEYS.index(key))
        elif key in _PICK_KEYS:
            card = self.pick(self.at + _PICK_KEYS.index(key))
        elif key == TURNOVER:
            self.at += len(_PICK_KEYS)
            if self.at >= len(self.cards):
                self.at = 0
        elif key == FLAG:
            card = self._list_mishaps()
        elif key == UNDO and (self._is_narrowed or self.at):
            self.list_all()
        elif key == UNDO:
            self.go_back()
        elif key == MENU:
            self.panels.close_all()
        if card is None:
            return
        picker, desk, call = self.return_to_picker(), self.desk, self.column.call
        if card < 0:
            picker.list_all()
            self.panels.open(_SPELLER.load()(picker, card == OTHER_YARDS))
        elif picker.first is None:
            picker.first, picker.column = card, Column(desk.game, 1, call)
            picker.list_all()
        else:
            self.panels.back()
            desk.make((CALL_REAL_CARDS, call, picker.first, card), self.kind)

    def foresee(self, key: int) -> None:
        if self.first is not None and key in _PICK_KEYS:
            card = self.pick(self.at + _PICK_KEYS.index(key))
            if card is not None and card >= 0:
                move = (CALL_REAL_CARDS, self.column.call, self.first, card)
                self.desk.session.foresee(move, self.desk.clock_ds())

    def tick(self, elapsed_ms: int) -> None:
        """Real dice take real time, but a play called before zero is still keyed, and counts."""
        self.desk.run_clock(elapsed_ms, 1)

    def view(self) -> View:
        view, column = MarkView("mark", _pages), self.column
        view.side, view.call, view.typed = self.desk.state.to_move, column.call, self.typed
        view.piece, view.is_second = self.desk.pieces[column.pack], column.pack == 1
        view.question, view.at = self.question, self.at
        on_screen = zip(self.cards[self.at : self.at + 2], _PICK_KEYS)
        view.choices = [(self.label(card), key) for card, key in on_screen]
        view.whole_list = lambda: [(self.label(card), OK) for card in self.cards]
        if not self.cards:
            view.story = "No such mark"
        elif OTHER_YARDS in self.cards:
            view.prompt = "Type its yards"
        if len(self.cards) > len(_PICK_KEYS):
            view.more = [("more", TURNOVER)]
        if column.allowed.fouls and not self.question:
            view.more.append(("not listed" if self._has_mishaps_only else "pen/fumble", FLAG))
        view.more.append(("back", UNDO))
        return view

    def narrow(self, cards: list[int], typed: str) -> None:
        """With no `cards`, nothing can be picked until the list is changed again."""
        self.cards, self.typed, self.at = cards, typed, 0
        self._is_narrowed, self._has_mishaps_only = True, False

    def list_all(self) -> None:
        self.narrow(self.listed(None), "")
        self._is_narrowed = False

    # What the speller does in its own way.

    def label(self, card: int) -> str:
        """A foul stands in the place of the word Penalty."""
        if card < 0:
            return "Not listed" if card == NOT_LISTED else "Other yards"
        mark, note = self.column.shown(card)
        return str(mark).replace("Penalty", str(note)) or "(blank)"

    def listed(self, figure: "int | None") -> list[int]:
        """Lists what may be picked at present, with this figure if one has been typed."""
        cards, allowed = self.column.cards(figure), self.column.allowed
        has_yards = BLANK in allowed.fumbling or any("#" in SPELLINGS[k] for k in allowed.kinds)
        if figure is None and has_yards:
            cards.append(OTHER_YARDS)
        return cards + [NOT_LISTED] if cards and allowed.fouls else cards

    def pick(self, place: int) -> "int | None":
        """Gives the card at this place in the list, or None if it is still unfinished."""
        if not self.cards:
            raise IllegalMove(f"No such mark.{KEYPAD_ONLY} Type it again, or press UNDO")
        if place >= len(self.cards):
            raise IllegalMove("OK takes the mark that is left")
        return self.cards[place]

    def go_back(self) -> None:
        """Asks for the first card again, or else drops the call."""
        if self.first is None:
            self.panels.back()
        else:
            self.first, self.column = None, Column(self.desk.game, 0, self.column.call)
            self.list_all()

    def return_to_picker(self) -> "Picker":
        return self

    def _list_mishaps(self) -> "int | None":
        """Gives NOT_LISTED if they are listed already."""
        if self._has_mishaps_only:
            return NOT_LISTED
        if self.question or not self.column.allowed.fouls:
            raise IllegalMove("No penalty or fumble on this list")
        self.narrow(self.column.mishaps() + [NOT_LISTED], "")
        self._has_mishaps_only = True
        return None

    def _type(self, digit: int) -> None:
        """After a figure that is refused, the next digit starts afresh."""
        figure = 10 * int(self.typed) + digit if self.cards and self.typed.isdigit() else digit
        self.narrow(self.listed(figure) if figure <= MAX_YARDS else [], str(figure))
        if not self.cards:
            raise IllegalMove(f"The rules allow no {figure} here")


def _pages(view: MarkView, names: tuple[str, str]) -> list[list[str]]:
    """Long marks take the place of the foot, and then of the heading, so that none is cut."""
    call = CALL_NAMES[view.call]
    heading = ((view.question or f"{call} {view.piece}") + " " + view.typed).rstrip()
    if not (view.is_second or view.typed or view.question):
        heading = f"{names[view.side or 0]}: {call}. {view.piece}"
    elif len(heading) > COLUMNS:
        heading = view.typed[-COLUMNS:]
    marks = [_mark_rows(f"{NAMES[key]}: {label}") for label, key in view.choices]
    rows = [row for mark in marks for row in mark] or [view.story]
    feet = ([view.prompt] if view.prompt else []) + [key_row(c, names) for c in view.more]
    if len(rows) <= 2:
        return [([heading] + rows + [""])[:3] + [foot] for foot in feet]
    pages = [([heading] + rows)[-4:]]
    if len(rows) > 4:
        pages = [page for mark in marks for page in paged(mark, heading)]
    return pages + [([heading] + feet + ["", ""])[:4]]


def _mark_rows(text: str) -> list[str]:
    return wrap(text.replace("-F", " F", 1) if len(text) > COLUMNS else text)
