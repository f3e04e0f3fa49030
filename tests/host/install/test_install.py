"""`install`, `deck push` and `doctor`, with real mpremote against unix MicroPython."""

import errno
import json
import os
import pty
from types import SimpleNamespace

import pytest
import serial

from tests.support.boards import blank_board, installed_board, journals
from tests.support.cli import in_this_process, output, refusal, yardline
from tests.support.running import press, screen
from tests.support.unix_board import wait_until
from yardline._errors import UserError
from yardline._files.decks import builtin, stock_from_file
from yardline._install import bundle
from yardline._install.installer import check_supported
from yardline._link import ports
from yardline._link.client import connect
from yardline._plan import Identity

pytestmark = pytest.mark.slow

BLOCKS = 212  # a Pico W's


def decks(board):
    listed = json.loads(output("deck", "list", "--json", "--port", board.port))["decks"]
    return {deck["name"]: deck["id"] for deck in listed}


def played(board, script):
    press(board.port, script)
    with connect(board.port) as link:
        wait_until(lambda: not link.ask("status")["unsaved"])
    return screen(board.port)[:4]


def sheet(tmp_path, length):
    path = tmp_path / f"kick-{length}.csv"
    path.write_text(output("deck", "export", "yalo").replace("Offense,50,", f"Offense,{length},"))
    return path, f"{stock_from_file(str(path), coach=False).deck.id:08x}"


def test_first_install_boots_into_the_menu_and_the_second_copies_nothing(tmp_path):
    stale = {"lib/yardline_board/_runtime/boot.py": b"1/0", "main.py": b"print('blink')"}
    with blank_board(tmp_path, stale, blocks=BLOCKS) as board:
        first = json.loads(output("install", "--port", board.port, "--json"))
        assert sorted(first["copied"]) == sorted(bundle.files("linux"))
        assert ">YA-LO cards" in screen(board.port)
        assert board.files() == bundle.files("linux") | {"main.old1.py": b"print('blink')"}
        assert "up to date" in in_this_process("install", "--port", board.port).stdout


def test_update_keeps_games_decks_and_settings(tmp_path):
    own = stock_from_file(str(sheet(tmp_path, 51)[0]), "yalo", coach=False)
    theirs = bundle.deck_files(own)
    theirs["main.py"] = bundle.files("linux")["main.py"] + b"# an older one\n"
    with installed_board(tmp_path, theirs) as board:
        output("config", "home_short=OSU", "--port", board.port)
        wait_until(lambda: board.boots == 2)
        rows, before = played(board, "OK OK OK OK KICK LINE"), board.files()
        done = in_this_process("install", "--port", board.port, "--json")
        assert json.loads(done.stdout)["copied"] == ["main.py"]
        assert screen(board.port)[:4] == rows and "OSU" in rows[0]
        assert board.files() == before | bundle.firmware("linux")


def test_install_cut_again_and_again_is_mended_by_running_it_once_more(tmp_path):
    with blank_board(tmp_path, blocks=BLOCKS) as board:
        for sent in (30_000, 120_000, 150_000):
            board.cut_after(sent)
            done = in_this_process("install", "--port", board.port)
            assert done.exit_code == 1 and "try again" in done.stderr
            wanted = bundle.files("linux")
            assert all(data == wanted.get(path, data) for path, data in board.files().items())
            board.plug_in()
        assert in_this_process("install", "--port", board.port).exit_code == 0
        assert board.files() == bundle.files("linux")
        assert ">YA-LO cards" in screen(board.port)


def test_install_on_a_board_that_resets_with_its_port(tmp_path):
    older = {"main.py": bundle.files("linux")["main.py"] + b"\n"}
    with installed_board(tmp_path, older, resets_with_port=True) as board:
        assert in_this_process("install", "--port", board.port).exit_code == 0
        assert board.files() == bundle.files("linux")


def test_game_keeps_its_deck_when_that_is_replaced_and_removed(tmp_path):
    (first, first_id), (second, second_id) = sheet(tmp_path, 51), sheet(tmp_path, 52)
    with installed_board(tmp_path) as board:
        push = ["deck", "push", "--no-coach", "--name", "attic", "--port", board.port]
        output(*push, first)
        rows = played(board, "OK -1 -1 OK +1 +1 OK OK OK KICK LINE")
        header = json.loads(journals(board.files())[0].splitlines()[0])
        assert (header["deck_id"], header["seed"]) == (first_id, 1)
        output(*push, second)
        assert decks(board)["attic"] == second_id
        output("deck", "remove", "attic", "--port", board.port)
        assert list(decks(board)) == ["bigten", "yalo"]
        assert screen(board.port)[:4] == rows
        assert f"yardline/decks/{second_id}.deck" not in board.files()
        assert "it has bigten, yalo" in refusal("deck", "remove", "attic", "--port", board.port)
        assert played(board, "LINE") != rows


def test_push_cut_anywhere_leaves_the_old_deck_or_the_new(tmp_path):
    path, new = sheet(tmp_path, 51)
    old, found = f"{builtin('yalo').deck.id:08x}", []
    with installed_board(tmp_path, blocks=BLOCKS) as board:
        rows = played(board, "OK OK OK OK KICK")
        push = ["deck", "push", path, "--no-coach", "--name", "yalo", "--port", board.port]
        for sent in range(3000, 60_000, 3500):
            board.cut_after(sent)
            in_this_process(*push)
            board.cut_after(10**9)
            board.plug_in()
            with connect(board.port) as link:
                deck_id = link.decks()["yalo"]
                found.append(f"{link.deck(deck_id).id:08x}")
                assert link.ask("mirror")["rows"][:4] == rows
            if found[-1] == new:
                break
    assert found == [old] * (len(found) - 1) + [new] and len(found) > 3


def test_push_to_a_full_board_fails_and_the_game_comes_back(tmp_path, monkeypatch):
    monkeypatch.setattr("yardline._commands.deck.table_for", lambda _: builtin("yalo").coach)
    path, _ = sheet(tmp_path, 51)
    with installed_board(tmp_path, blocks=89) as board:
        rows, before = played(board, "OK OK OK OK KICK"), decks(board)
        done = in_this_process("deck", "push", path, "--port", board.port)
        assert done.exit_code == 1 and "flash is full" in done.stderr
        assert screen(board.port)[:4] == rows and decks(board) == before


def test_doctor_finds_nothing_wrong_with_a_sound_board(tmp_path):
    with installed_board(tmp_path) as board:
        findings = json.loads(output("doctor", "--json", "--port", board.port))["findings"]
    found = {finding["check"]: finding["found"] for finding in findings}
    assert (found["Display"], found["Last crash"], found["Port"]) == ("ok", "none", board.port)
    assert found["MicroPython"].startswith("1.")


def test_crash_from_before_an_upgrade_is_not_traced_to_todays_source(tmp_path):
    trace = 'Traceback (most recent call last):\n  File "yardline", line 9, in _1a\nKeyError: 1'
    with installed_board(tmp_path, {"yardline/crash.txt": trace.encode()}) as board:
        findings = json.loads(yardline("doctor", "--json", "--port", board.port).stdout)["findings"]
    assert findings[-1]["found"] == trace


def test_board_with_no_display_and_damaged_files_plays_and_the_doctor_says_so(tmp_path):
    damaged = {
        "yardline/settings.json": b'{"version": 1, "strip_p',
        f"yardline/decks/{builtin('yalo').deck.id:08x}.deck": b"YDK\x01 and no more",
    }
    unplugged = "stand_in_machine.machine.display_address = 0"
    with installed_board(tmp_path, damaged, prelude=unplugged) as board:
        assert "H1" in played(board, "OK -1 OK OK")[0]
        told = yardline("doctor", "--port", board.port)
    assert told.returncode == 1
    for finding in ("missing", "four wires", "settings not read", "yalo is damaged"):
        assert finding in told.stdout


def test_doctor_sends_a_bare_board_to_install(tmp_path):
    with blank_board(tmp_path) as board:
        done = in_this_process("doctor", "--port", board.port)
    assert done.exit_code == 1 and "Run `yardline install`" in done.stderr


def test_port_with_no_micropython_or_in_use_says_what_to_do(monkeypatch):
    monkeypatch.setattr("yardline._install.remote._LONGEST_BOOT_S", 1)
    near, far = pty.openpty()
    with serial.Serial(os.ttyname(far), exclusive=True) as held:
        assert "is busy. Close" in refusal("install", "--port", held.port)
    done = in_this_process("install", "--port", os.ttyname(far))
    assert done.exit_code == 1 and "micropython.org" in done.stderr
    os.close(near)
    os.close(far)


def test_missing_port_and_missing_permission_say_what_to_do(tmp_path, monkeypatch):
    assert "there is no port" in refusal("install", "--port", tmp_path / "ttyACM9")

    def denied(*_, **__):
        raise serial.SerialException(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serial, "serial_for_url", denied)
    with pytest.raises(UserError, match="dialout"):
        ports.open_port("/dev/ttyACM0")


def test_board_is_found_by_its_maker_or_the_candidates_are_listed(monkeypatch):
    seen = [SimpleNamespace(device="COM1", vid=None), SimpleNamespace(device="COM2", vid=0x046D)]
    monkeypatch.setattr(ports.list_ports, "comports", lambda: seen)
    with pytest.raises(UserError, match="no board found"):
        ports.find_port(None)
    seen.append(SimpleNamespace(device="COM5", vid=0x2E8A))
    assert ports.find_port(None) == "COM5"
    seen.append(SimpleNamespace(device="COM6", vid=0x10C4))
    with pytest.raises(UserError, match=r"COM5 \(Pico\), COM6 \(CP210x\)"):
        ports.find_port(None)


@pytest.mark.parametrize(
    ("python", "version", "platform", "machine", "why"),
    [
        ("micropython", (1, 24, 1), "rp2", "Raspberry Pi Pico with RP2040", "1.25 or later"),
        ("circuitpython", (9, 2, 0), "RP2040", "", "has circuitpython"),
        ("micropython", (1, 25, 0), "esp32", "Generic ESP32S2 module with ESP32S2", "classic"),
        ("micropython", (1, 25, 0), "esp8266", "ESP module with ESP8266", "classic"),
        ("micropython", (1, 25, 0), "esp32", "ESP32C3 module with ESP32C3", "classic"),
    ],
)
def test_unsupported_boards_are_refused(python, version, platform, machine, why):
    with pytest.raises(UserError, match=why):
        check_supported(Identity(python, version, platform, machine, 0, 0))
