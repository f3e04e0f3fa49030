"""Replies are read as `json.loads` would read them, however they are written and cut up."""

import json
import random

import pytest

from tests.support.event_feed import made_up_game
from tests.support.shelf_board import ShelfBoard
from yardline_board._follow.scanner import BUFFER_BYTES, Scanner, shape_of
from yardline_board._storage.record import is_sound

SHAPE = "id events(id team(name colours(red)))"
AWKWARD = [
    '"',
    "\\",
    '\\"',
    "\\\\",
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    " ",
    "é",
    "\n",
    "🏈",
    '"id":',
    "b",
]


def scan(data, sizes=lambda: BUFFER_BYTES, keeps=lambda event: True):
    scanner, at = Scanner(bytearray(BUFFER_BYTES), shape_of(SHAPE), keeps), 0
    while scanner.reply is None and at < len(data):
        room = scanner.room()
        piece = data[at : at + min(len(room), sizes())]
        room[: len(piece)], at = piece, at + len(piece)
        scanner.add(len(piece))
        while scanner.work():
            pass
    return scanner.reply


def any_value(draw, depth):
    kind = draw.randrange(3, 6) if depth > 4 else draw.randrange(6)
    if kind < 2:
        keys = draw.sample(["id", "events", "team", "name", "colours", "red", "ids", 'x"{'], 4)
        return {key: any_value(draw, depth + 1) for key in keys}
    if kind == 2:
        return [any_value(draw, depth + 1) for _ in range(draw.randrange(3))]
    if kind == 3:
        return draw.choice([0, -17, 2.5e-3, True, False, None])
    return "".join(draw.choices(AWKWARD, k=draw.randrange(6)))


def pruned(value, shape):
    def is_wanted(part, inner):
        return inner or not isinstance(part, (dict, list))

    if isinstance(value, list):
        return [pruned(part, shape) for part in value]
    if not isinstance(value, dict):
        return value
    wanted = [(key, inner) for _, key, inner in shape if key in value]
    return {key: pruned(value[key], inner) for key, inner in wanted if is_wanted(value[key], inner)}


@pytest.mark.slow
def test_any_json_in_any_pieces_gives_what_a_whole_reading_does():
    draw = random.Random(1)
    for _ in range(300):
        reply = {"events": [any_value(draw, 1) for _ in range(3)], "x": any_value(draw, 1), "id": 7}
        style = {"indent": draw.choice([None, 0, 9, "\t"]), "sort_keys": draw.random() < 0.5}
        style |= {"ensure_ascii": draw.random() < 0.5, "separators": (" ,\r\n", "  : ")}
        data, most = json.dumps(reply, **style).encode(), draw.choice([1, 7, 5000])
        assert scan(data, lambda most=most: draw.randint(1, most)) == pruned(reply, shape_of(SHAPE))


@pytest.mark.parametrize("filler", ["word ", 'é\\" ', "x", "\\"])
@pytest.mark.parametrize("size", [1, 333, 1024])
def test_string_longer_than_the_buffer_is_cut_short_and_spoils_nothing_else(filler, size):
    text = filler * 1500
    reply = {text: 1, "other": text, "events": [{"id": text}, {"id": "2"}], "id": "7"}
    read = scan(json.dumps(reply).encode(), lambda: size)
    first, second = read["events"]
    assert text.startswith(first["id"]) and (second, read["id"]) == ({"id": "2"}, "7")
    assert len(first["id"]) > 100 or " " not in filler


def test_only_the_wanted_events_of_a_huge_scoreboard_are_held():
    data = json.dumps({"events": [{"id": str(n)} for n in range(2000)]}).encode()
    assert scan(data, keeps=lambda event: event["id"] == "999") == {"events": [{"id": "999"}]}
    with pytest.raises(ValueError, match="too much"):
        scan(data)


@pytest.mark.parametrize(
    "data",
    [
        b"<html>",
        b"[]",
        b'{"events":[}',
        b"{1:2}",
        b'{"id":nonsense}',
        b'{"id":"\xff"}',
        b'{"id":' + b"9" * 5000 + b"}",
    ],
)
def test_nonsense_is_refused(data):
    with pytest.raises(ValueError):
        scan(data)


def test_endless_nesting_takes_no_memory_and_gives_no_reply():
    assert scan(b'{"events":' + b"[" * 5000) is None


def spoil(value, draw):
    if draw.random() < 0.02:
        return draw.choice(
            [None, [], {}, "", "x", "26", "17", "\ud800\x01", True, -1, 0, 1, 4, 6, 31, 100, 10**12]
        )
    if isinstance(value, dict):
        return {key: spoil(part, draw) for key, part in value.items()}
    return [spoil(part, draw) for part in value] if isinstance(value, list) else value


@pytest.mark.slow
def test_spoilt_and_shuffled_replies_store_only_sound_steps_and_the_final_is_right(tmp_path):
    draw, game = random.Random(1), made_up_game()
    board = ShelfBoard(tmp_path, game[1])
    for _ in range(400):
        board.feed.faults = [json.dumps(spoil(draw.choice(game), draw)).encode()]
        board.turn(120)
        assert is_sound(board.console.games.desk.session.step) or not board.plays()
    board.feed.faults = []
    story = board.reveal(game[-1], 1800).turn(1800).log().story
    assert story.finished and story.score == (10, 8) and list(board.games()) == [1]
