"""A whole game in memory, and how one is made of a link, a log or a journal from outside."""

from yardline._logs.figures import figures
from yardline._logs.journals import check_deck, check_records
from yardline._logs.lines import dump
from yardline._logs.moves import deck_id_of, records_of
from yardline._logs.parse import checked, story_of
from yardline._logs.story import Story
from yardline._logs.transcript import Transcript
from yardline._web.afterwards import packing
from yardline_board._games.kinds import KINDS
from yardline_board._storage.record import decode_setup, encode_setup, is_intact
from yardline_rules._football.errors import BadData
from yardline_rules._football.setup import Setup
from yardline_rules._table.deck import Deck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline._logs.expand import DeckLoader


class WholeGame:
    """A game that has no `records` can be looked at, but not played on."""

    def __init__(
        self, story: Story, records: list[bytes], deck: "Deck | None" = None, log: str = ""
    ) -> None:
        self.story = story
        self.records = records
        self.deck = deck
        self._log = log

    @property
    def log(self) -> str:
        return self._log or "".join(map(dump, [self.story.header] + self.story.lines))


class MissingDeck(BadData):
    """A link leaves out a deck that this device lacks."""


def from_records(records: list[bytes], deck: "Deck | None") -> WholeGame:
    """Takes `records` on trust."""
    transcript = Transcript(lambda _: deck)
    for record in records:
        transcript.add(record if is_intact(record) else None)
    if not transcript.story:
        raise BadData("the game's first record is damaged")
    return WholeGame(transcript.story, records, deck)


def from_link(data: bytes, load_deck: "DeckLoader") -> WholeGame:
    def find_deck(setup: Setup) -> Deck:
        deck = load_deck(setup.deck_id)
        if not deck:
            raise MissingDeck(
                f"This game is played with the deck “{setup.deck_name}”, which is not on this "
                "device and was too big for the link. Ask for the game's log instead."
            )
        return deck

    try:
        records, deck = packing.unpack(data, find_deck)
        return _checked(records, deck, load_deck)
    except MissingDeck:
        raise
    except Exception:  # The rules take their input on trust, so bad input may raise anything.
        raise BadData(
            "This link does not hold a game that Yardline can read, so nothing has changed."
        )


def from_log(log: str, name: str, load_deck: "DeckLoader") -> WholeGame:
    """A table game can be played on if its deck is here, and the rules make the same of it."""
    try:
        story = story_of(log, name)
        figures(story)
    except BadData as error:
        raise BadData(f"{error}.")
    except Exception:  # as in `from_link`
        raise BadData(f"{name} is damaged.")
    if not story.last:
        raise BadData(f"{name} holds no game: it stops before the toss.")
    deck_id = deck_id_of(story)
    deck = load_deck(deck_id) if deck_id is not None else None
    try:
        if deck:
            return _checked(records_of(story, deck), deck, load_deck)
    except Exception:  # as in `from_link`
        pass
    return WholeGame(story, [], log=log)


def from_journal(records: list[bytes], load_deck: "DeckLoader") -> WholeGame:
    """A journal that is damaged, or was played under earlier rules, is kept as its log."""
    if not records or not is_intact(records[0]):
        raise BadData("This game's first record is damaged, so it cannot be read.")
    try:
        deck = load_deck(decode_setup(records[0]).deck_id)
        try:
            return _checked(records, deck, load_deck)
        except ValueError:
            log = from_records(records, deck).log
            return WholeGame(story_of(log, "log"), [], log=log)
    except Exception:  # as in `from_link`
        raise BadData("This game is damaged, or needs a newer Yardline.")


def _checked(records: list[bytes], deck: "Deck | None", load_deck: "DeckLoader") -> WholeGame:
    """Raises unless the game can be played on, told, and read back from its own log."""
    if deck and not _is_stored(deck, load_deck):
        check_deck(deck)
    check_records(records, deck)
    setup = decode_setup(records[0])
    setup.came_from = 0  # the number of a game on another device
    game = from_records([encode_setup(setup)] + records[1:], deck)
    if not KINDS[setup.game].is_table:  # the rules themselves have made a table game's records
        for line in game.story.lines:
            checked(line)
        figures(game.story)
    return game


def _is_stored(deck: Deck, load_deck: "DeckLoader") -> bool:
    stored = load_deck(deck.id)
    return stored is not None and stored.data == deck.data
