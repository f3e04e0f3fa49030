"""The simulator as a server, and `config` and `log` against its socket."""

import asyncio
import json
import socket
import subprocess
import sys

import aiohttp
import httpx
import pytest

from tests.support.cli import YARDLINE, output, refusal
from tests.support.event_feed import Server, made_up_game
from tests.support.running import Running, Sim, press, screen
from tests.support.unix_board import wait_until
from yardline._link.client import Refused, connect
from yardline_board._link.lines import encode_line
from yardline_board._ui.keys import NAMES

pytestmark = pytest.mark.slow

RELEASED_FILES = """afterwards.js attention.js ball.js board.css board.js box-score.js connection.js
dialog.js dom.js field.js following.js icon.svg index.html keypad.css keypad.js layout.css link.js
menu.js my-games.js notice.js piezo.js preferences.js scoreboard.js set-up.js share.js sheets.css
sheets.js source.js stored-games.js story.js touch.css touch.js welcome.js"""


@pytest.fixture
def sim():
    with Sim() as sim:
        yield sim


def test_other_origins_and_hosts_are_refused(sim):
    async def key_from(origin):
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(sim.url + "live", origin=origin) as live,
        ):
            return await live.receive_json()

    assert sim.url.startswith("http://127.0.0.1:") and sim.port.startswith("socket://127.0.0.1:")
    assert "screen" in asyncio.run(key_from(sim.url.rstrip("/")))
    for origin in ("http://other.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            asyncio.run(key_from(origin))
    with httpx.Client(trust_env=False) as client:
        assert client.get(sim.url).status_code == 200
        assert client.get(sim.url, headers={"Host": "other.example"}).status_code == 403


def test_released_routes_and_messages_are_still_served(sim):
    async def parts_after(*keys):
        async with aiohttp.ClientSession() as session, session.ws_connect(sim.url + "live") as live:
            parts = await live.receive_json()
            for key in keys:
                await live.send_str(key)
            while not parts["offer"]:
                parts |= await live.receive_json()
            return parts

    parts = asyncio.run(parts_after("OK"))
    assert parts["keys"] == list(NAMES) and len(bytes.fromhex(parts["strip"])) % 3 == 0
    assert parts["offer"] == {"label": "Play with real cards", "key": "END"}
    with httpx.Client(base_url=sim.url, trust_env=False) as client:
        assert [name for name in RELEASED_FILES.split() if not client.get(name).is_success] == []


def test_web_page_cannot_post_keys_to_the_socket(sim):
    before = screen(sim.port)
    with socket.create_connection(("127.0.0.1", int(sim.port.rpartition(":")[2]))) as cable:
        post = b"POST / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"
        cable.sendall(post + encode_line(1, "press", '{"key": "OK"}'))
        assert cable.recv(100) == b""
    assert screen(sim.port) == before


def test_port_or_folder_in_use_is_named(sim, tmp_path):
    taken = sim.url.rstrip("/").rpartition(":")[2]
    assert "another simulator" in refusal("sim", "--no-browser")
    assert "is in use" in refusal("sim", "--no-browser", "--http-port", taken, "--data", tmp_path)
    taken = sim.port.rpartition(":")[2]
    assert "--link-port" in refusal("sim", "--no-browser", "--link-port", taken, "--data", tmp_path)


def test_logger_finds_a_restarted_simulator(sim, tmp_path):
    with Running("log", "--port", sim.port, "--dir", tmp_path / "logs") as logger:
        logger.expect("Logging")
        assert sim.stop() == 0
        with Sim(link_port=sim.port.rpartition(":")[2]):
            logger.expect("is back")


def test_simulator_runs_with_its_standard_input_closed():
    options = ["--no-browser", "--http-port", "0", "--link-port", "0"]
    closing = ["sh", "-c", 'exec "$@" <&-', "sh", *YARDLINE, "sim", *options]
    with subprocess.Popen(closing, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = next(line for line in process.stdout if "socket://" in line).split()[-1]
            assert "YARDLINE" in screen(port)[1]
        finally:
            process.terminate()
    assert process.returncode == 0


def test_new_deck_with_a_game_unfinished_is_remarked_on(sim):
    press(sim.port, "OK OK OK OK KICK")
    assert sim.stop() == 0
    with Sim("--deck", "yalo") as same:
        press(same.port, "LINE")
        assert same.stop() == 0 and "unfinished" not in same.printed
    with Sim("--deck", "bigten") as other:
        other.expect("unfinished game keeps the deck yalo. For bigten: MENU, New game")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_failing_disk_is_told_of_and_costs_no_earlier_game(tmp_path):
    games = tmp_path / "simulator" / "games"
    with Sim() as sim:
        press(sim.port, "OK OK OK OK KICK")
        wait_until(lambda: (games / "00001.game").exists())
        (games / "00002.game").symlink_to("/dev/full")
        with connect(sim.port) as board:
            board.ask("new")
        sim.expect("not being saved")
        assert sim.stop() == 0 and "could not be saved" in sim.printed
    assert (games / "00001.game").stat().st_size


def test_own_deck_is_offered_first_and_logged_by_name(tmp_path):
    output("deck", "export", "yalo", "-o", tmp_path / "Attic Pack.xlsx")
    with Sim("--deck", tmp_path / "Attic Pack.xlsx") as sim:
        press(sim.port, "OK OK OK OK KICK")
        (log,) = json.loads(output("log", "--json", "--port", sim.port, "--dir", tmp_path))["files"]
    with open(log) as file:
        assert json.loads(file.readline())["deck"] == "attic-pack"


def test_settings_as_people_type_them_are_stored_and_reset(sim):
    def config(*words):
        return json.loads(output("config", *words, "--json", "--port", sim.port))

    typed = ["Home-Color=BB0000", "reversed=Yes", "colour_order=rgb", "row_pins=[0, 1, 2, 3]"]
    config(*typed, "display_address=0x3D", "piezo_pin=none", "home_name==1+1", "rules=1926")
    wanted = {"home_colour": "#bb0000", "reversed": True, "colour_order": "RGB", "piezo_pin": None}
    wanted |= {"row_pins": [0, 1, 2, 3], "display_address": 61, "home_name": "=1+1"}
    assert wanted.items() <= config().items()
    assert config("--reset", "reversed")["reversed"] is False


def test_bad_setting_changes_nothing(sim):
    for words, why in [
        (["brightnes=5"], "did you mean brightness?"),
        (["sound=off", "brightness=loud"], "whole number"),
        (["sound=off", "strip_pin=25"], "GPIO 25 is not usable"),
    ]:
        assert why in refusal("config", *words, "--port", sim.port)
    assert json.loads(output("config", "--json", "--port", sim.port))["sound"] is True


def test_program_chooses_by_label_and_a_repeated_line_is_done_once(sim):
    with connect(sim.port) as board:
        first = board.ask("view")["choices"]
        with pytest.raises(Refused, match=f"the choices are {first[0]}"):
            board.ask("choose", {"label": "Nothing"})
        sound = next(label for label in first if label.startswith("Sound"))
        line = encode_line(7, "choose", json.dumps({"label": sound}))
        board._serial.write(line + line)
        assert board._reply(7, 30) == board._reply(7, 30) == board.ask("view")
        assert sound not in board.ask("view")["choices"]
        assert board.ask("status")["keys"] == 0


def test_simulator_follows_a_team_by_itself_through_a_refusal_and_a_restart(sim):
    game = made_up_game()

    def story():
        with connect(sim.port) as board:
            return board.ask("view")["story"]

    with Server(game[2]) as server:
        output("config", f"feed={server.url}", "poll_ms=50", "--port", sim.port)
        assert not server.feed.requests
        server.feed.faults += [403] * 1000
        output("config", "team=Seahawks", "--port", sim.port)
        wait_until(lambda: "403" in story(), "the refusal")
        server.feed.faults.clear()
        for number, change in ((3, "delay_s=0"), (4, "brightness=20")):
            output("config", change, "--port", sim.port)
            server.feed.put(game[number])
            told = game[number]["competitions"][0]["situation"]["lastPlay"]["text"]
            wait_until(lambda: told[-20:] in story(), told)  # noqa: B023
    with connect(sim.port) as board:
        assert len(board.games()) == 1
