"""The linked build and the real loop in a small heap of two pieces, on unix MicroPython.

That port is 64-bit, so its objects take about twice what they take on a board, and its bytecode the
same. SCALE is what makes up for that: with it, these sittings have about the room to spare that
they have in a classic ESP32's heap on the emulated Pico. `make bench` is the measure of that.
"""

import subprocess

import pytest

from tests.support import flash, micropython, sitting
from tests.support.games import stocked
from tests.support.hands import real_game

pytestmark = pytest.mark.slow

SCALE = 1.46
BLOCKS = 352
PICO_HEAP_KB = 400  # has room for about as many plays' garbage as a Pico's


def sit(folder, rehearsal, scale=SCALE):
    pieces = tuple(int(scale * size) for size in sitting.ESP32_HEAP)
    return run(folder, rehearsal.finish(sitting.program(pieces)))


def run(folder, files):
    (folder / "flash.img").write_bytes(flash.with_files(flash.blank(BLOCKS), files))
    done = subprocess.run(
        micropython.command("from_flash.py", "flash.img", heap_kb=PICO_HEAP_KB),
        cwd=folder,  # its path would go on the heap, and shift everything by its length
        env=micropython.environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=120,
        text=True,
    )
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    ("game", "played", "plays"), [("coach", 0, 999), ("bigten", 0, 60), ("radio", 200, 70)]
)
def test_long_game_fits_with_a_host_polling(tmp_path, game, played, plays):
    rehearsal = sitting.one_game(tmp_path / "rehearsal", "esp32", game, played, plays)
    assert rehearsal.check(sit(tmp_path, rehearsal))["plays"] >= 60


def test_sitting_of_all_three_games_fits(tmp_path):
    rehearsal = sitting.all_three(tmp_path / "rehearsal", "esp32", 30)
    figures = rehearsal.check(sit(tmp_path, rehearsal))
    assert figures["plays"] > 150 and figures["is_small"]


def test_games_that_a_host_starts_and_opens_fit(tmp_path):
    rehearsal = sitting.hosted(tmp_path / "rehearsal", "esp32", 4)
    assert rehearsal.check(sit(tmp_path, rehearsal), may_ask_again=True)["is_small"]


def test_sitting_fails_in_a_heap_that_is_a_tenth_smaller(tmp_path):
    """So the guard has no slack in which the firmware could grow unseen."""
    rehearsal = sitting.all_three(tmp_path / "rehearsal", "esp32", 5)
    assert "MemoryError" in sit(tmp_path, rehearsal, 0.9 * SCALE)


@pytest.mark.parametrize("game", ["coach", "bigten", "radio", "real cards"])
def test_whole_heap_never_fills_between_the_collections_that_the_loop_chooses(tmp_path, game):
    """The game is resumed, since loading one may fill the heap, and no key waits on that."""
    root = tmp_path / "rehearsal"
    if game == "real cards":
        real_game(stocked(root), "YA-LO", opponent=("Play computer", "Coach")).board.power_down()
        rehearsal = sitting.Rehearsal(root, "esp32").connect().play(90, sitting.with_real_cards)
    else:
        rehearsal = sitting.one_game(root, "esp32", game, 0, 30)
    main = sitting.program(only_asked=True, board_name="pico")
    assert not rehearsal.check(run(tmp_path, rehearsal.finish(main)))["is_small"]
