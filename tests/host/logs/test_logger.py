"""The logger against a board in this process: edits, damage, and what it costs to check."""

import itertools
import os
import sys

import pytest

from tests.support.wired import WiredBoard
from yardline._link.logger import Logger
from yardline_board._storage.record import RECORD_BYTES

INTERRUPTED_IN = (os.sep + "logger.py", os.sep + "transcript.py")


@pytest.fixture
def board(tmp_path):
    """The first of its two games is no longer the open one."""
    board = WiredBoard(tmp_path / "board")
    board.press("-1 -1 OK OK KICK OK" + " LINE +5 OK" * 12)
    board.ask("new")
    board.wait(5)
    return board


def log_once(board, tmp_path):
    logger = Logger(board, tmp_path / "logs")
    logger.poll()
    return logger.written


@pytest.mark.parametrize("game", [1, 2], ids=["earlier game", "open game"])
@pytest.mark.parametrize(
    "edit",
    [(b"Visitors", b"Michigan"), (b'"spot": 35', b'"spot": 45'), (b"\n", b"\r\n")],
    ids=["name", "spot", "line ends"],
)
def test_edit_that_keeps_the_number_of_lines_is_superseded(board, tmp_path, game, edit):
    path = log_once(board, tmp_path)[game]
    whole = path.read_bytes()
    path.write_bytes(whole.replace(*edit))
    assert log_once(board, tmp_path) == {game: path}
    assert path.read_bytes() == whole
    assert [kept.read_bytes() for kept in path.parent.glob("*.superseded")] == [
        whole.replace(*edit)
    ]


def test_earlier_game_that_is_unchanged_is_not_fetched_again(board, tmp_path):
    log_once(board, tmp_path)
    board.asked.clear()
    assert log_once(board, tmp_path) == {}
    assert sum(word == "fetch" and body["game"] == 1 for word, body in board.asked) == 2


def test_line_logged_before_its_record_was_damaged_is_kept(board, tmp_path, monkeypatch):
    path = log_once(board, tmp_path)[1]
    whole, journal = path.read_bytes(), tmp_path / "board/games/00001.game"
    stored = bytearray(journal.read_bytes())
    stored[5 * RECORD_BYTES + 9] ^= 1
    journal.write_bytes(stored)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "another cache"))
    assert log_once(board, tmp_path) == {}
    assert path.read_bytes() == whole


def poll_until_interrupted(logger, count):
    """Presses Ctrl-C at line number `count` of a poll, and says whether there were so many."""
    lines, tracer_before = itertools.count(), sys.gettrace()

    def trace(frame, event, _):
        if event == "line" and next(lines) == count:
            raise KeyboardInterrupt
        return trace if frame.f_code.co_filename.endswith(INTERRUPTED_IN) else None

    sys.settrace(trace)
    try:
        logger.poll()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(tracer_before)
    return False


@pytest.mark.parametrize("starts_another", [False, True], ids=["same game", "another game"])
def test_last_poll_leaves_true_logs_wherever_ctrl_c_cut_the_one_before(tmp_path, starts_another):
    board = WiredBoard(tmp_path / "board")
    board.press("-1 -1 OK OK KICK OK")
    board.wait(5)
    whole, *loggers = (Logger(board, tmp_path / str(count)) for count in range(-1, 200))
    for logger in (whole, *loggers):
        logger.poll()
    if starts_another:
        board.ask("new")
    board.press("KICK OK LINE +5 OK")
    board.wait(5)

    def logs(count):
        return sorted(path.read_bytes() for path in (tmp_path / str(count)).iterdir())

    whole.poll()
    for count, logger in enumerate(loggers):
        if not poll_until_interrupted(logger, count):
            break
        logger.poll()
        assert logs(count) == logs(-1), count
    assert 30 < count < len(loggers) - 1
