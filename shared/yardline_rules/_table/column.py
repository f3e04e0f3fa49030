"""The marks of one pack for one call, for players who turn their own cards."""

from yardline_rules._football.play import FUMBLE_KEPT, FUMBLE_LOST

from .allowed import Allowed
from .deck import CARD_BYTES, PENALTY_BIT, Deck
from .game import TableGame
from .marks import BLANK, SPELLINGS, TO_GOAL, Mark, Note
from .spelt import spell_card

# A survey has a row for each different mark: the first card that bears it; its figure, which is its
# first number or else its foul's yards; its kind, or _MISHAP; and the byte of its yards.
_ROW_BYTES = 4
_MISHAP = 255  # it has a penalty or a fumble
_NO_FIGURE = TO_GOAL  # a mark that says Touchdown has none either
_CARDS_AT_A_TIME = 10


class Column:
    """Each mark is known by the number of a card that bears it. The commonest come first."""

    def __init__(self, game: TableGame, pack: int, call: int) -> None:
        deck, place = game.deck, 2 * call + pack
        self.deck, self.pack, self.call = deck, pack, call
        self.allowed = game.allowed(pack, call)
        if place not in deck.surveys:
            deck.surveys[place] = _survey(deck, pack, call)
        self._rows = deck.surveys[place]
        self._starts = range(0, len(self._rows), _ROW_BYTES)

    def shown(self, card: int) -> "tuple[Mark, Note | None]":
        mark = self.deck.mark(self.pack, card, self.call)
        return mark, self.deck.note(self.pack, card) if mark.penalty else None

    def mishaps(self) -> list[int]:
        return [self._rows[at] for at in self._starts if self._rows[at + 2] == _MISHAP]

    def cards(self, typed: "int | None", or_longer: bool = True) -> list[int]:
        """Lists the deck's cards with this figure, and then those whose figure begins with it.

        Last come the plain marks with that figure, or with none, that the deck lacks.
        """
        rows, exact, longer = self._rows, [], []
        for at in self._starts:
            figure = rows[at + 1]
            if typed is None or figure == typed:
                exact.append(rows[at])
            elif (
                or_longer
                and typed
                and figure != _NO_FIGURE
                and typed in (figure // 10, figure // 100)
            ):
                longer.append(rows[at])
        marks = plain_marks(self.allowed, typed)
        if typed and not marks and BLANK in self.allowed.fumbling:  # the blue card of a run
            fumbles = ((FUMBLE_LOST, typed), (FUMBLE_KEPT, typed), (FUMBLE_KEPT, -typed))
            held = [str(self.shown(card)[0]) for card in exact]
            marks = [Mark(BLANK, 0, fumble, yards) for fumble, yards in fumbles]
            return exact + longer + [spell_card(mark) for mark in marks if str(mark) not in held]
        return exact + longer + [spell_card(mark) for mark in marks if not self._has(mark)]

    def _has(self, mark: Mark) -> bool:
        rows, kind, yards = self._rows, mark.kind, mark.yards & 0xFF
        return any(rows[at + 2] == kind and rows[at + 3] == yards for at in self._starts)


def _survey(deck: Deck, pack: int, call: int) -> bytes:
    """Marks that say Penalty differ if their cards' notes do.

    Cells are compared as small numbers, since on a board a Mark of each would fill the heap.
    """
    size = deck.sizes[pack]
    firsts: dict[int, int] = {}  # by cell
    counts = bytearray(size)
    for card in range(size):
        start = card % _CARDS_AT_A_TIME * CARD_BYTES
        if not start:
            stored = deck.card(pack, card, min(_CARDS_AT_A_TIME, size - card))
        at = start + 4 * call
        note = stored[start + CARD_BYTES - 1] if stored[at + 2] & PENALTY_BIT else 0
        cell = note << 24 | stored[at + 3] << 16 | stored[at + 1] << 8
        counts[firsts.setdefault(cell | stored[at + 2] << 5 | stored[at], card)] += 1
    rows = bytearray()
    for rank in sorted((0xFF - counts[card]) << 8 | card for card in firsts.values()):
        card = rank & 0xFF
        mark = deck.mark(pack, card, call)
        figure = abs(mark.yards) if "#" in SPELLINGS[mark.kind] else _NO_FIGURE
        if figure == _NO_FIGURE:
            figure = abs(mark.fumble_yards) or _NO_FIGURE
        if figure == _NO_FIGURE and mark.penalty and (foul := deck.note(pack, card)):
            figure = foul.yards or _NO_FIGURE
        kind = _MISHAP if mark.penalty or mark.fumble else mark.kind
        rows.extend(bytes((card, figure, kind, mark.yards & 0xFF)))
    return bytes(rows)


def plain_marks(allowed: Allowed, figure: "int | None") -> list[Mark]:
    """Lists the marks with this figure, or with none, that have no fumble and no Penalty."""
    marks = []
    for kind in allowed.kinds:
        if "#" not in SPELLINGS[kind]:
            marks += [Mark(kind)] if figure is None else []
        elif figure is None:
            marks.append(Mark(kind, TO_GOAL))
        elif figure != TO_GOAL:
            marks += [Mark(kind, figure), Mark(kind, -figure)] if figure else [Mark(kind)]
    return [mark for mark in marks if allowed.has(mark)]
