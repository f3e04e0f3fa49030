"""The real main.py on the emulated Pico, beside the simulator's console with the same seed."""

import base64
import itertools
import json
import re
import shutil

import pytest

from tests.pico.emulator import Pico
from tests.support import display, sitting
from tests.support.games import CATCH_UP, STARTS, board_files, seated, stills
from tests.support.player import Player
from yardline._files.decks import builtin
from yardline._install import bundle
from yardline._logs.expand import Expander
from yardline_board._link.lines import decode_line, encode_line
from yardline_board._runtime import heap
from yardline_board._storage.record import decode_setup
from yardline_board._storage.settings import NAMES as SETTINGS

NUMBERS = itertools.count()


def ask(pico, word, **body):
    pico.run_until(lambda: pico.connected, 3000)
    pico.output.clear()
    pico.write(encode_line(next(NUMBERS), word, json.dumps(body)))
    pico.run_until(lambda: decode_line(bytes(pico.output).strip()), 3000)
    return decode_line(bytes(pico.output).strip())[2]


def fetch(pico):
    """A host is given only what has been saved, and a save waits for the animation."""
    while ask(pico, "status")["unsaved"]:
        pico.run(150)
    records = []
    while page := ask(pico, "fetch", game=1, **{"from": len(records)})["records"]:
        records += map(base64.b64decode, page)
    return records


def booted(uf2, files):
    pico = Pico(uf2, files)
    pico.run_until(lambda: len(pico.transfers) >= 10, 3000)
    return pico


def tap(pico, key):
    """Loading a game or a menu takes a while, and a reply from the board shows that it is over."""
    pico.tap(key, then_ms=90)
    ask(pico, "status")


def glass(pico):
    return display.held([data for _, data in pico.transfers])


@pytest.mark.parametrize(
    ("game", "keys"),
    [("yalo", "KICK OK LINE OK END UNDO"), ("radio", f"KICK {CATCH_UP} PASS +10 +1 OK")],
)
def test_keys_strip_display_and_log_match_the_simulator_and_survive_a_power_cut(
    uf2, tmp_path, game, keys
):
    pico, script = booted(uf2, bundle.files("rp2")), f"{STARTS[game]} {keys}"
    assert pico.frames[0][1] == bytes(3 * 144)
    for key in script.split():
        tap(pico, key)
    records = fetch(pico)
    shown, frame = glass(pico), pico.frames[-1][1]

    builtin("yalo").shelve(tmp_path)
    player = Player(tmp_path, seed=decode_setup(records[0]).seed).press(script)
    assert shown == display.rendered(player.rows)
    assert frame in stills(player)
    assert list(map(Expander(player.board.deck).line, records)) == player.board.log()

    pico.check_sound()
    pico, player = booted(uf2, pico.files()), player.rebooted()
    assert glass(pico) == display.rendered(player.rows)
    assert pico.frames[-1][1] in stills(player)
    pico.check_sound()


def test_animation_has_sixty_frames_a_second_and_big_ten_dice_match(uf2, tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    builtin("bigten").shelve(here)
    Player(here).press(STARTS["bigten"]).board.power_down()
    shutil.copytree(here, there)
    pico = booted(uf2, board_files(there))
    pico.tap("KICK", then_ms=1100)
    first, last = pico.now - 1000, pico.now
    assert 57 <= sum(first <= at < last for at, _ in pico.frames) <= 64
    player = Player(here).press("KICK")
    assert list(map(Expander(player.board.deck).line, fetch(pico))) == player.board.log()
    pico.check_sound()


def test_with_no_display_the_strip_and_link_work_and_ctrl_c_reaches_the_repl(uf2):
    pico = Pico(uf2, bundle.files("rp2"), display=False)
    pico.run_until(lambda: len(pico.frames) > 1, 3000)
    hello = ask(pico, "hello")
    assert (hello["board"], hello["display"]) == ("pico", "missing") and any(pico.frames[-1][1])
    pico.write(b"x" * 300 + b"\x03")
    pico.run_until(lambda: b">>> " in pico.output, 1000)
    assert b"KeyboardInterrupt" in pico.output
    pico.check_sound()


def test_names_of_every_part_fit_the_tables_that_the_core_begins(uf2):
    """The next table would want 9 KB in one piece, which a small heap does not have."""
    source = "".join(file.source for file in bundle.linked("rp2").files)
    needs = ", ".join(re.findall(r"Part\((b['\"].+?['\"]), '", source))
    main = f"""
import micropython
from yardline_board._runtime import boot as core
micropython.qstr_info()
loaded = next(value for value in core.__dict__.values() if type(value) is core.Loaded)
for needed in [{needs}]:
    loaded.fetch(needed)
micropython.qstr_info()
"""
    pico = Pico(uf2, bundle.firmware("rp2") | {"main.py": main.encode()})
    pico.run_until(lambda: b">>> " in pico.output, 10_000)
    core, whole = re.findall(r"n_pool=(\d+), n_qstr=(\d+)", pico.output.decode())
    assert core[0] == whole[0] and int(whole[1]) > int(core[1]) + 300


@pytest.mark.parametrize("is_walled", [False, True])
def test_heap_is_told_for_small_or_whole_with_room_for_doubt(uf2, tmp_path, is_walled):
    """Settings take heap before it is looked at, and a collection may or may not have come."""
    store = seated(tmp_path, "coach").console.store
    if not is_walled:
        store.configure({name: getattr(store.settings, name) for name in SETTINGS})
        store.configure({"strip_leds": 300, "field_leds": 241})
    main = f"""
import gc
from yardline_board._runtime import boot as core
def look(board):
    if {is_walled}:
        gc.collect()
    print(gc.mem_free(), "free")
    raise KeyboardInterrupt
core.Heap = look
core.supervise("/yardline", core.Hardware())
"""
    wall = sitting.walled(sitting.ESP32_HEAP) if is_walled else {}
    pico = Pico(uf2, board_files(tmp_path) | wall | {"main.py": main.encode()})
    pico.run_until(lambda: b">>> " in pico.output, 10_000)
    spare = int(re.search(r"(\d+) free", pico.output.decode())[1]) - heap._SMALL_BYTES
    assert (-spare if is_walled else spare) > 8000


def test_soft_restart_darkens_the_strip_and_brings_the_game_back_on_the_same_port(uf2, tmp_path):
    seated(tmp_path, "radio").press("KICK OK").board.power_down()
    with booted(uf2, board_files(tmp_path)) as pico:
        before, shown, seen = ask(pico, "status"), glass(pico), len(pico.frames)
        ask(pico, "restart", soft=True)
        pico.run(1200)
        assert b"soft reboot" in pico.output
        assert ask(pico, "status")["records"] == before["records"]
        assert {len(frame) for _, frame in pico.frames} == {3 * 144}
        assert bytes(3 * 144) in [frame for _, frame in pico.frames[seen:]]
        assert glass(pico) == shown and any(pico.frames[-1][1])
