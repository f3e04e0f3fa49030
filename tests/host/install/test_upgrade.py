"""Boards that earlier releases installed, with real mpremote against unix MicroPython."""

import pytest

from tests.support.boards import blank_board, journals
from tests.support.cli import in_this_process, output
from tests.support.flash import PICO_W_BLOCKS
from tests.support.release import COMMITS, game_numbers, released_board, with_long_games
from tests.support.running import screen
from yardline._install import bundle
from yardline._link.client import connect
from yardline_rules import __version__

pytestmark = pytest.mark.slow


def version(board):
    with connect(board.port) as link:
        return link.facts["firmware"]


@pytest.mark.parametrize("release", COMMITS)
def test_upgrade_keeps_games_decks_and_settings_and_leaves_no_stale_code(tmp_path, release):
    released = released_board(release)
    with blank_board(tmp_path, released, blocks=PICO_W_BLOCKS) as board:
        assert version(board) == release
        told = in_this_process("doctor", "--port", board.port)
        assert f"Firmware: Run `yardline install` for {__version__}" in told.stderr
        assert "Last crash" in told.stdout
        assert ("none damaged" in told.stdout) == (release != "0.2.0")
        scoreboard = screen(board.port)[1:4]
        assert in_this_process("install", "--port", board.port).exit_code == 0
        assert version(board) == __version__ and screen(board.port)[1:4] == scoreboard
        owners = {path: data for path, data in released.items() if path.startswith("yardline/")}
        assert board.files() == owners | bundle.files("linux")


def test_board_full_of_games_is_left_alone_until_the_oldest_may_be_saved_and_deleted(tmp_path):
    full, logs = with_long_games(released_board("0.2.0"), 30), tmp_path / "logs"
    with blank_board(tmp_path, full, blocks=PICO_W_BLOCKS) as board:
        refused = in_this_process("install", "--port", board.port)
        assert refused.exit_code == 1 and "--make-room" in refused.stderr
        assert board.files() == full and version(board) == "0.2.0"
        output("install", "--port", board.port, "--make-room", "--dir", logs)
        assert version(board) == __version__
        kept = game_numbers(board.files())
    assert kept == list(range(kept[0], 31)) and 20 <= len(kept) < 30
    assert {log.read_text() for log in logs.iterdir()} == set(journals(full)[: kept[0] - 1])
