"""The kinds of game. An entry names its code without loading it."""

from yardline_board._storage.parts import Part
from yardline_board._storage.shelf import Shelf
from yardline_rules._football.game import Game
from yardline_rules._football.setup import COACH, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from yardline_rules._table.deck import Deck
    from yardline_rules._table.game import TableGame

    from .desk import Desk
    from .start import StartMenu


class Kind:
    """`name` is for files and commands; `title` and `noun` make the usual `label`, for menus.

    A table game is a contest played with a deck, in which a take-back is counted and may be barred.
    """

    def __init__(
        self,
        name: str,
        title: str,
        noun: str,
        rules: "Part[type[Game]]",
        desk: "Part[type[Desk]]",
        start_menu: "Part[type[StartMenu]]",
        is_table: bool = True,
        period_letter: str = "Q",
        options: tuple[str, ...] = (),
        label: str = "",
    ) -> None:
        self.name = name
        self.title = title
        self.noun = noun
        self.label = label or f"{title} {noun}"
        self.rules = rules
        self.desk = desk
        self.start_menu = start_menu
        self.is_table = is_table
        self.period_letter = period_letter
        self.options = options  # the fields of a Setup that only this kind has

    def game(self, setup: Setup, shelf: Shelf) -> Game:
        """The rules of one game of this kind. Raises BadData if its deck cannot be had."""
        rules: Callable[..., Game] = self.rules.keep()  # a table game takes its deck too
        game = rules(setup, shelf.load(setup.deck_id)) if self.is_table else rules(setup)
        if COACH in setup.players:  # its first reading checks it, which would be too deep a call
            shelf.read_coach(setup.deck_id, 0, 0)
        return game


# A kind's place is its number in journals and decks: add to the end, and never reorder.
KINDS = (
    Kind(
        "yalo",
        "YA-LO",
        "cards",
        Part("yardline_rules._yalo.game", "YaLo"),
        Part("yardline_board._games.yalo.desk", "CardDesk"),
        Part("yardline_board._games.yalo.start", "CardStart"),
        options=("goal_range",),
    ),
    Kind(
        "bigten",
        "Big Ten",
        "dice",
        Part("yardline_rules._bigten.game", "BigTen"),
        Part("yardline_board._games.bigten.desk", "DiceDesk"),
        Part("yardline_board._games.bigten.start", "DiceStart"),
        period_letter="H",
    ),
    Kind(
        "radio",
        "Radio",
        "game",
        Part("yardline_rules._radio.game", "Radio"),
        Part("yardline_board._games.radio.desk", "RadioDesk"),
        Part("yardline_board._games.radio.start", "RadioStart"),
        is_table=False,
    ),
    Kind(
        "field",
        "Kept game",
        "game",
        Part("yardline_rules._radio.kept", "KeptField"),
        Part("yardline_board._games.radio.kept", "KeptDesk"),
        Part("yardline_board._games.radio.start", "KeptStart"),
        is_table=False,
        options=("period_plays", "period_minutes"),
        label="Keep the field",
    ),
)
GAMES = tuple(kind.name for kind in KINDS)


def deal(setup: Setup, deck: "Deck") -> "TableGame":
    """Gives the table game that `deck` is for."""
    rules: Any = KINDS[deck.game].rules.keep()
    game: TableGame = rules(setup, deck)
    return game
