"""The journal on real littlefs, under unix MicroPython."""

import errno
import json

import pytest

from tests.support import micropython
from tests.support.games import seated, whole_game
from tests.support.player import Player
from yardline._install import bundle
from yardline_board._console.console import NOT_SAVED
from yardline_board._storage import journal
from yardline_board._storage.journal import MAX_GAMES
from yardline_board._storage.record import RECORD_BYTES
from yardline_rules._football.setup import RADIO


@pytest.fixture
def files(tmp_path):
    for path, data in bundle.files("rp2").items():
        (tmp_path / "files" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "files" / path).write_bytes(data)
    return tmp_path / "files"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["yalo", "bigten", "radio"])
def test_power_cut_at_every_write_loses_at_most_the_play_in_progress(tmp_path, files, game):
    script = whole_game(tmp_path / "rehearsal", game)
    seen = json.loads(micropython.run("power_cuts.py", files, 1, stdin=script, heap_kb=4096))
    assert seen["final"] and seen["cuts"] > 700
    assert 0 < seen["kept"] < seen["cuts"]


@pytest.mark.slow
@pytest.mark.parametrize("case", ["full", "failing"])
def test_play_goes_on_and_the_screen_keeps_saying_that_it_is_not_saved(files, case):
    seen = json.loads(micropython.run("short_of_flash.py", files, case, heap_kb=65536))
    warned = [rows[2] == NOT_SAVED for rows in seen["during"]]
    assert warned == sorted(warned) and warned[10]
    assert len({rows[3] for rows in seen["during"][10:]}) > 1
    assert seen["mended"][2] == ""
    assert seen["rebooted"][:4] == seen["mended"][:4]


@pytest.mark.slow
@pytest.mark.parametrize(("case", "kept_from"), [("long games", 22), ("short games", 16)])
def test_pico_w_keeps_its_last_games_and_drops_finished_ones_first(files, case, kept_from):
    seen = json.loads(micropython.run("short_of_flash.py", files, case, heap_kb=65536))
    assert not seen["failed"]
    assert set(seen["games"]) >= set(range(kept_from, 46))
    assert seen["games"][0] == 1 and 2 not in seen["games"]


@pytest.mark.slow
def test_flash_that_stays_full_gives_up_its_oldest_games_and_loses_no_later_one(files):
    seen = json.loads(micropython.run("short_of_flash.py", files, "crowded", heap_kb=65536))
    assert seen["free"] < 16 * 1024 and not seen["failed"]
    assert seen["games"][-4:] == [4, 5, 6, 7] and 1 not in seen["games"]
    assert seen["rebooted"][:4] == seen["rows"][:4]


def test_computer_with_a_full_disk_deletes_nothing_and_saves_it_all_later(tmp_path, monkeypatch):
    player = seated(tmp_path, "radio").press("KICK OK WAIT:1")
    first = (tmp_path / "games/00001.game").read_bytes()
    for number in range(2, MAX_GAMES + 10):
        (tmp_path / f"games/{number:05d}.game").write_bytes(first)
    player, kept = Player(tmp_path), set(tmp_path.glob("games/*"))

    def full(path, mode):
        if mode != "rb":
            raise OSError(errno.ENOSPC, "No space left on device")
        return open(path, mode)

    with monkeypatch.context() as disk:
        disk.setattr(journal, "open", full, raising=False)
        disk.setattr(journal, "free_bytes", lambda _: 0)
        player.console.games.start(player.console.store.settings.setup(RADIO))
        player.press("KICK OK WAIT:11" + " LINE +10 OK LINE -5 -5 OK" * 60 + " WAIT:11")
        assert player.rows[2] == NOT_SAVED and set(tmp_path.glob("games/*")) == kept
    assert player.press("WAIT:11").rows[2] != NOT_SAVED
    assert set(tmp_path.glob("games/*")) > kept
    log = player.rebooted().board.log()
    assert len(log) > 120 and "lost" not in {line["event"] for line in log[1:]}


def test_save_waits_until_the_keys_have_been_still_for_300_ms(tmp_path):
    player = seated(tmp_path, "yalo").press("WAIT:1 KICK WAIT:0.25 FLAG WAIT:0.25")
    assert player.console.store.journal.unsaved == 1
    assert player.press("WAIT:0.06").console.store.journal.unsaved == 0


def test_damaged_last_record_costs_one_play_and_the_boot_leaves_the_file_alone(tmp_path):
    player = seated(tmp_path, "radio").press("KICK LINE +5 OK")
    rows = player.rows[:4]
    player.press("LINE +1 OK WAIT:1")
    (path,) = tmp_path.glob("games/*.game")
    damaged = path.read_bytes()[: -RECORD_BYTES // 2] + bytes(RECORD_BYTES // 2 + 9)
    path.write_bytes(damaged)
    player = Player(tmp_path)
    assert player.text.startswith("Game 1: the last step is damaged")
    player.press("WAIT:5")
    assert player.rows[:4] == rows and path.read_bytes() == damaged
    assert player.press("OK END +1 +1 OK").rebooted().rows[3].startswith("3rd&3")
