"""Finds a real card from its mark as text, in a log or as a page has it typed."""

from yardline_rules._table.allowed import Allowed
from yardline_rules._table.column import Column, plain_marks
from yardline_rules._table.deck import Deck
from yardline_rules._table.game import TableGame
from yardline_rules._table.marks import BLANK, LOSS_OF_BALL, SPELLINGS, TO_GOAL, Mark, Note
from yardline_rules._table.parse import runs_of
from yardline_rules._table.real_marks import foul_names, with_fumbles
from yardline_rules._table.spelt import spell_card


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
