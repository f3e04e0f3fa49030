"""The protocol, as docs/link.md gives it."""

import base64
import itertools
import json
import random
import zlib
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import seated, stored_files
from tests.support.player import Player
from tests.support.wired import REQUESTS
from yardline_board._link.lines import MAX_REQUEST, Lines, decode_line, encode_line
from yardline_board._link.link import Link
from yardline_board._storage.parts import Part
from yardline_board._storage.record import _sealed, decode_step, encode_step
from yardline_board._storage.shelf import Shelf

THIRD_AND_2 = {"phase": "scrimmage", "ball": "away", "spot": 66, "down": 3, "togo": 2}
THIRD_AND_2["score"] = [14, 10]


class Host:
    def __init__(self, player):
        self.player = player
        self.link = Link(player.console, {"boot": 1})
        self._numbers = itertools.count()

    def ask(self, word, /, **body):
        line = encode_line(next(self._numbers), word, json.dumps(body)).strip()
        reply = decode_line(self.link.answer(line).strip())
        self.player.press("WAIT:0")
        return reply[2]


@pytest.fixture
def host(tmp_path):
    return Host(seated(tmp_path, "radio"))


def test_line_written_by_hand_from_the_manual_is_answered(host):
    line = b'#Y1 7 press {"key": "KICK"}'
    reply = host.link.answer(line + b" %08x" % zlib.crc32(line))
    assert reply == b"\n#Y1 7 ok {} %08x\n" % zlib.crc32(b"#Y1 7 ok {}")
    assert host.player.state.position.spot == 35 and host.player.state.position.down == 1


def test_repeated_request_is_answered_again_but_done_once(host):
    host.ask("press", key="KICK")
    line = encode_line(9, "press", '{"key": "+1"}').strip()
    assert host.link.answer(line) == host.link.answer(line)
    assert host.player.state.position.spot == 36


@pytest.mark.parametrize("word", ["new", "open"])
@pytest.mark.parametrize("failing", [(Part, "keep"), (Shelf, "load")], ids=["code", "deck"])
def test_change_of_game_that_found_the_heap_full_is_made_when_asked_again(tmp_path, word, failing):
    def change(root, is_full):
        host = Host(seated(root, "yalo").press("KICK"))
        journal = host.player.console.store.journal
        body = {"game": 1, "setup": base64.b64encode(journal.read(1, 0)).decode()}
        host.ask("new", seed=7)
        host.ask("set", position=THIRD_AND_2)
        line = encode_line(9, word, json.dumps(body)).strip()
        if is_full:
            with mock.patch.object(*failing, side_effect=MemoryError):
                assert host.link.answer(line) == b""
        host.player.press("WAIT:1")
        reply = host.link.answer(line)
        host.player.press("WAIT:5").board.power_down()
        return reply, host.player.rows, stored_files(root)

    undisturbed = change(tmp_path / "roomy", False)
    assert b" ok " in undisturbed[0]
    assert change(tmp_path / "full", True) == undisturbed


def test_noise_and_overlong_lines_hide_no_request_and_make_none():
    draw, request = random.Random(1), encode_line(1, "hello", "{}")
    long = encode_line(2, "say", json.dumps({"text": "x" * MAX_REQUEST}))
    stream = draw.randbytes(5000) + request + long + request[:-5] + b"\r\n" + request
    found = filter(None, map(decode_line, filter(None, map(Lines().feed, stream))))
    assert list(found) == [(1, "hello", {})] * 2


def test_host_sets_situation_names_colours_clock_and_description(host):
    host.ask("teams", home={"short": "OSU", "colour": "#ff0000"}, away={"short": "MIC"})
    host.ask("set", position=THIRD_AND_2, period=3, clock=125)
    host.ask("say", text="Grange\nround the énd")
    mirror = host.ask("mirror")
    assert mirror["rows"][0].split() == ["OSU", "Q3", "2:05", "MIC"]
    assert mirror["rows"][1].split() == ["14", "10"]
    assert mirror["rows"][3].startswith("3rd&2 OSU 34")
    assert host.player.text.startswith("Grange?round the end")
    green, red, blue = base64.b64decode(mirror["frame"])[:3]
    assert red and not green and not blue
    assert "frame" not in host.ask("mirror", seen=mirror["seen"])


def test_only_saved_records_are_fetched_from_any_number_on(host, tmp_path):
    host.player.press("KICK OK WAIT:1 LINE OK")
    assert host.ask("games") == {"games": [[1, 4]]}
    fetched = host.ask("fetch", game=1, **{"from": 2})["records"]
    stored = (tmp_path / "games/00001.game").read_bytes()
    assert b"".join(map(base64.b64decode, fetched)) == stored[128:]


def test_table_game_cannot_be_set_from_outside(tmp_path):
    assert "only a radio game" in Host(seated(tmp_path, "yalo")).ask("set", period=4)["why"]


def test_banner_shows_only_if_it_is_not_renewed(host):
    host.ask("banner", text="FEED IS STALE", **{"in": 10})
    assert host.player.press("WAIT:9").rows[2] == ""
    assert host.player.press("WAIT:2").rows[2] == "FEED IS STALE"


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"strip_pin": 25}, "not usable"),
        ({"strip_pin": 6}, "already in"),
        ({"sda_pin": 2, "scl_pin": 5}, "even"),
        ({"field_leds": 200}, "more than"),
        ({"strip_leds": 300, "current_ma": 300}, "350 or more"),
        ({"home_short": "LONG"}, "one to three"),
    ],
)
def test_bad_settings_are_refused_and_nothing_is_stored(host, tmp_path, changes, why):
    assert why in host.ask("settings", set=changes)["why"]
    assert not (tmp_path / "settings.json").exists()


WORDS = [*REQUESTS, "nonsense"]
KEYS = "after game from id key rules season home away position period clock final record text"
KEYS += " animate in seen set reset name short colour brightness home_name"
KEYS += " seed setup table keys rows rest"
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
    max_leaves=4,
)


@pytest.mark.slow
@given(st.sampled_from(WORDS), st.dictionaries(st.sampled_from(KEYS.split()), VALUES, max_size=8))
def test_any_request_gets_a_reply_and_leaves_a_legal_game(tmp_path_factory, word, body):
    host = Host(Player(tmp_path_factory.mktemp("board")).press("-1 -1 OK OK"))
    assert isinstance(host.ask(word, **body), dict)
    assert host.player.state.position.is_legal()


def test_step_with_any_byte_changed_is_refused_or_can_be_played_on_from(host):
    player, draw, taken = host.player.press("KICK LINE +5 OK"), random.Random(2), 0
    record = player.console.store.journal.read(1, 4)[:60]
    for at, _ in itertools.product(range(60), range(12)):
        changed = record[:at] + bytes([draw.choice([draw.randrange(8), draw.randrange(256)])])
        sealed = base64.b64encode(_sealed(changed + record[at + 1 :])).decode()
        if "n" in host.ask("step", record=sealed, after=3):
            taken += 1
        player.press("+1 TURNOVER MENU MENU WAIT:0.1")
        assert player.state.position.is_legal()
    assert 100 < taken < 700 and player.board.log()


def test_hosts_rows_stand_in_for_the_boards_until_a_key_is_pressed(host):
    host.ask("follow", rows=[None] * 7 + ["Live"])
    assert host.player.rows[7] == "Live" and host.player.rows[0].startswith("HOM")
    assert "Live" not in host.player.press("KICK").rows
    assert "8 strings" in host.ask("follow", rows=["Live"])["why"]


def test_request_made_before_a_key_was_pressed_is_refused(host):
    keys = host.ask("status")["keys"]
    assert "n" in host.ask("set", period=2, keys=keys)
    host.player.press("KICK")
    assert "key" in host.ask("set", period=3, keys=keys)["why"]


def test_table_step_is_taken_only_if_the_boards_own_rules_give_it(tmp_path):
    host = Host(seated(tmp_path, "yalo").press("KICK"))
    step = decode_step(host.player.console.store.journal.read(1, 5))
    step.parent = 0

    def send():
        record = base64.b64encode(encode_step(step)).decode()
        return host.ask("step", record=record, after=4, table=True)

    assert send() == {"n": 6}
    step.state.position = step.state.position.with_score((7, 0))
    assert "not a sound step" in send()["why"]
