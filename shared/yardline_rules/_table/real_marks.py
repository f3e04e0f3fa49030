"""A real card that the deck lacks, spelt out part by part."""

from yardline_rules._football.play import FUMBLE_KEPT, FUMBLE_LOST

from .allowed import Allowed
from .column import Column, plain_marks
from .deck import Deck
from .marks import (
    BLANK,
    HALF_DISTANCE,
    LOSS_OF_BALL,
    LOSS_OF_DOWN,
    MAX_FOUL_YARDS,
    TO_GOAL,
    Mark,
    Note,
)
from .spelt import FIRST_USUAL_FOUL, USUAL_FOULS, read_card, spell_card

_USUAL_FOUL_YARDS = (5, 15, 10, 2, 25)

# A card is picked from those that are LISTED, or else spelt out in the other parts, in this order.
LISTED, MARK, FUMBLE, FOUL, COST, TERMS = range(6)


def offer(column: Column, part: int, card: int, figure: "int | None") -> list[int]:
    """Lists what `card` may become once this `part` is chosen, with any `figure` typed."""
    allowed = column.allowed
    if part == MARK and figure is None:
        marks = [Mark(BLANK)] + [column.shown(card)[0] for card in column.cards(None)]
        cards = [spell_card(mark) for mark in marks if not (mark.fumble or mark.penalty)]
        return [card for at, card in enumerate(cards) if card not in cards[:at]]
    if part == MARK:
        return [spell_card(mark) for mark in plain_marks(allowed, figure)]
    mark, name, note = read_card(card)
    if part == FUMBLE:
        cards = [spell_card(fumbled) for fumbled in with_fumbles(allowed, mark, figure)]
        return [card] + cards if figure is None else cards
    if part == COST:
        notes = _costs(note, figure)
    elif figure is not None:
        return []
    elif part == TERMS:
        notes = _terms(note)
    else:
        cards = [card] if allowed.has(mark) else []
        for name, title in foul_names(column.deck):
            note.name = title
            note.yards = 5 if note.names("offside") else 15
            cards.append(spell_card(mark, name, note))
        return cards
    return [spell_card(mark, name, note) for note in notes if note.is_allowed()]


def _costs(usual: Note, figure: "int | None") -> list[Note]:
    if figure is not None and figure > MAX_FOUL_YARDS:
        return []
    if figure is None:
        others = [yards for yards in _USUAL_FOUL_YARDS if yards != usual.yards]
        notes = [usual] + [Note("", yards) for yards in others] + [Note("", 0, cost=HALF_DISTANCE)]
    else:
        notes = [Note("", figure)]
    return notes + [Note("", figure or 0, cost=cost) for cost in (LOSS_OF_DOWN, LOSS_OF_BALL)]


def _terms(note: Note) -> list[Note]:
    return [
        Note("", note.yards, after, opponent, note.cost)
        for opponent in (False, True)
        for after in (False, True)
    ]


def with_fumbles(allowed: Allowed, mark: Mark, figure: "int | None") -> list[Mark]:
    """Lists `mark` with each fumble that has this figure, or that has none."""
    fumbles = [(FUMBLE_LOST, 0), (FUMBLE_KEPT, 0)]
    if figure is None:
        fumbles += [(FUMBLE_LOST, TO_GOAL), (FUMBLE_KEPT, TO_GOAL)]
    elif figure:
        fumbles = [(FUMBLE_LOST, figure), (FUMBLE_KEPT, figure), (FUMBLE_KEPT, -figure)]
    marks = [Mark(mark.kind, mark.yards, fumble, yards) for fumble, yards in fumbles]
    return [mark for mark in marks if figure != TO_GOAL and allowed.has(mark)]


def foul_names(deck: Deck) -> list[tuple[int, str]]:
    """Lists the number of each different name that a foul may have, the deck's own first."""
    names: list[tuple[int, str]] = []
    numbers = list(range(1, len(deck.note_lines()) + 1))
    for number in numbers + list(range(FIRST_USUAL_FOUL, FIRST_USUAL_FOUL + len(USUAL_FOULS))):
        name = deck.foul_name(number)
        if name not in [other for _, other in names]:
            names.append((number, name))
    return names
