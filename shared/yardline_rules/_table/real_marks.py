"""A real card that the deck lacks: spelt out part by part, or read from a log's text."""

from yardline_rules._football.play import FUMBLE_KEPT, FUMBLE_LOST

from .allowed import Allowed
from .column import Column, plain_marks
from .deck import Deck
from .game import TableGame
from .marks import (
    BLANK,
    HALF_DISTANCE,
    LOSS_OF_BALL,
    LOSS_OF_DOWN,
    MAX_FOUL_YARDS,
    SPELLINGS,
    TO_GOAL,
    Mark,
    Note,
)
from .parse import runs_of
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


# Only a host has marks as text.


def figures_in(text: str) -> list[int]:
    return [int(run[:4]) for run in runs_of(text, lambda c: "digit" if "0" <= c <= "9" else "")]


def marks_with_figures(allowed: Allowed, figures: list[int]) -> list[Mark]:
    """Lists every mark, Penalty apart, whose figures, if it has any, are the first of these."""
    plain = (plain_marks(allowed, figures[0]) if figures else []) + plain_marks(allowed, None)
    marks = list(plain)
    for mark in plain + ([] if BLANK in allowed.kinds else [Mark(BLANK)]):
        has_figure = "#" in SPELLINGS[mark.kind] and mark.yards != TO_GOAL
        left = figures[1:] if has_figure else figures
        marks += with_fumbles(allowed, mark, left[0]) if any(left[:1]) else []
        marks += with_fumbles(allowed, mark, None)
    return marks


def cards_showing(game: TableGame, pack: int, call: int, mark: str, note: str) -> list[int]:
    """Lists the cards that a log spells as `mark` and `note`: the deck's, or else one spelt out.

    Logs of release 0.3.0 have no notes, and any foul of the deck's will do for those.
    """
    deck = game.deck
    cards = [
        card
        for card in Column(game, pack, call).cards(None)
        if str(deck.mark(pack, card, call)) == mark and note in ("", str(deck.note(pack, card)))
    ]
    if cards:
        return cards
    number, foul = _foul_spelt(deck, note)
    for candidate in marks_with_figures(game.allowed(pack, call), figures_in(mark)) + [Mark(BLANK)]:
        candidate.penalty = foul is not None
        if str(candidate) == mark:
            return [spell_card(candidate, number, foul)]
    return []


def _foul_spelt(deck: Deck, text: str) -> "tuple[int, Note | None]":
    """Gives the foul that is spelt `text`, and the number of its name."""
    for number, name in foul_names(deck) if text else ():
        yards = (figures_in(text[len(name) :]) + [0])[0]
        terms = text[len(name) :].split()
        for cost in range(LOSS_OF_BALL + 1):
            note = Note(name, yards, "after" in terms, "opponent" in terms, cost)
            if str(note) == text:
                return number, note
    return 0, None
