"""Compiled decks and coaches under damage, and the marks of a column."""

import io
import random
from collections import Counter

import pytest

from tests.support.marks import uniform_cards, wild_cards
from tests.support.stored import distinct_cards
from yardline._files.decks import builtin
from yardline_board._games.kinds import deal
from yardline_rules._football.errors import BadData
from yardline_rules._football.setup import Setup
from yardline_rules._table.coach import BLOCK_BYTES, BLOCKS, table_head
from yardline_rules._table.coach_file import TABLE_BYTES, check_coach
from yardline_rules._table.deck import Deck

PLAIN = (["50", "40", "DK", "10", "", ""], ["R-20", "R-5", "G", "C", "G-4", "G-2"])


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]


def read_all(deck):
    return [
        (str(deck.mark(pack, card, call)), str(deck.note(pack, card)))
        for pack, size in enumerate(deck.sizes)
        for card in range(size)
        for call in range(6)
    ]


@pytest.mark.parametrize("name", ["yalo", "bigten"])
def test_deck_damaged_or_cut_at_any_offset_is_bad_data(name):
    deck = builtin(name).deck
    data = deck.data
    for at in range(len(data)):
        for damaged in (flipped(data, at), data[:at]):
            with pytest.raises(BadData, match="damaged"):
                Deck(damaged, deck.id)


def test_without_its_id_a_damaged_deck_raises_nothing_but_bad_data():
    data, refused = wild_cards(1, size=3).data, 0
    for at in range(len(data)):
        try:
            read_all(Deck(data[:at] + b"\xff" + data[at + 1 :]))
        except BadData:
            refused += 1
    assert refused > len(data) // 2


def test_deck_is_read_from_its_file_in_small_pieces():
    deck, sizes = wild_cards(2, size=250), []
    read = Deck(lambda at, size: sizes.append(size) or deck.data[at : at + size], deck.id)
    assert read_all(read) == read_all(deck) and max(sizes) <= 500


def test_only_a_deck_that_needs_format_2_is_written_in_it():
    offense, defense = PLAIN
    assert uniform_cards(offense, defense, "Holding, 15 yds.").version == 1
    assert uniform_cards(offense, defense, size=60).version == 2
    assert uniform_cards(offense, defense, "Batting, loss of ball").version == 2
    assert uniform_cards(offense, [*defense[:5], "Touchdown"]).version == 2


def test_column_lists_each_mark_once_and_the_commonest_first():
    deck = builtin("yalo").deck
    game = deal(Setup(deck.game, 0), deck)

    def face(pack, card, call):
        mark = deck.mark(pack, card, call)
        return f"{mark} {deck.note(pack, card) if mark.penalty else ''}"

    for pack in (0, 1):
        for call in range(6):
            counts = Counter(face(pack, card, call) for card in range(deck.sizes[pack]))
            listed = [face(pack, card, call) for card in distinct_cards(game, pack, call)]
            assert listed == [text for text, _ in counts.most_common()]


def check(deck_id, data):
    check_coach(deck_id, io.BytesIO(data).readinto)


def test_coach_damaged_or_cut_is_bad_data():
    stock = builtin("yalo")
    check(stock.deck.id, stock.coach)
    assert len(table_head(0)) + BLOCKS * BLOCK_BYTES == TABLE_BYTES == len(stock.coach) - 4
    ends = [*range(9), *range(TABLE_BYTES - 2, len(stock.coach))]
    for at in ends + random.Random(1).sample(range(TABLE_BYTES), 500):
        with pytest.raises(BadData):
            check(stock.deck.id, flipped(stock.coach, at))
        if at != TABLE_BYTES:  # which leaves the whole table, as release 0.2.0 stored it
            with pytest.raises(BadData):
                check(stock.deck.id, stock.coach[:at])
    with pytest.raises(BadData):
        check(stock.deck.id + 1, stock.coach)
