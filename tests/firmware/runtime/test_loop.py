"""The real loop over mock drivers: when it saves, and what becomes of a key meanwhile."""

from types import SimpleNamespace

import pytest

from tests.support.games import seated
from yardline_board._console.saver import ANIMATION_MS, STILL_MS
from yardline_board._runtime.loop import Loop
from yardline_board._ui.keys import NAMES


class Board:
    """Is its own keypad, strip, display, piezo, serial port and heap."""

    closed, busy, handler, now_ms = 0, False, None, 0

    def __init__(self, player):
        self.console, self.frames, self.scans = player.console, 0, 0
        self.journal = player.console.store.journal
        parts = dict.fromkeys(("keypad", "strip", "display", "piezo", "serial"), self)
        self.loop = Loop(SimpleNamespace(**parts), player.console, None, self)

    def read(self):
        self.scans += 1
        return self.closed

    def watch(self, handler):
        self.handler = handler
        return self.closed != 0

    def send(self, frame):
        self.frames += 1
        return True

    def draw(self, screen, elapsed_ms):
        return False

    def exchange(self, elapsed_ms):
        return None

    sound = exchange

    def collect(self):
        pass

    def plug(self):
        return False

    def tap(self, name):
        self.closed = 1 << NAMES.index(name)
        self.run(30)
        self.closed = 0

    def run(self, length_ms):
        for _ in range(length_ms):
            self.loop.tick(1)
            self.now_ms += 1

    def time_to_save(self):
        return next(ms for ms in range(9999) if self.loop.tick(1) and not self.journal.unsaved)


@pytest.fixture
def board(tmp_path):
    return Board(seated(tmp_path, "radio").press("KICK OK WAIT:5"))


def test_save_waits_for_still_keys_and_for_the_animation_but_not_for_long(board):
    waits = []
    for keys in ("MENU OK", "LINE +10 +10 OK", "LINE" + " +10" * 6 + " OK"):
        for key in keys.split():
            board.run(40)
            board.tap(key)
        waits.append(board.time_to_save() + 30)
    whistle, run, touchdown = waits
    assert STILL_MS <= whistle < STILL_MS + 50
    assert STILL_MS <= run < ANIMATION_MS <= touchdown < ANIMATION_MS + 50
    assert board.console.outputs.lights.busy


def test_keys_are_scanned_between_the_stages_of_a_save_and_before_the_collection(board):
    scans, save_more = [], board.journal.save_more
    board.collect = lambda: scans.append(board.scans)
    board.journal.save_more = lambda: scans.append(board.scans) or save_more()
    board.tap("LINE")
    board.run(5000)
    assert not board.journal.unsaved and len(scans) >= 5 and len(set(scans)) == len(scans)


def test_with_no_pause_in_the_keys_the_collection_comes_just_after_one(board):
    since_key_ms, started = [], []
    board.collect = lambda: since_key_ms.append(board.now_ms - started[-1])
    for key in ("LINE", "+1", "OK") * 10:
        started.append(board.now_ms)
        board.tap(key)
        board.run(100)
    assert len(since_key_ms) >= 3 and max(since_key_ms) <= 5


def test_tap_that_begins_and_ends_within_a_stage_is_answered_there_and_played_after(board):
    answered, save_more = [], board.journal.save_more

    def interrupted():
        if not answered:
            frames, board.closed = board.frames, 1 << NAMES.index("PASS")
            board.handler(None)
            board.closed = 0
            answered.append(board.frames - frames)
        return save_more()

    board.journal.save_more = interrupted
    board.tap("LINE")
    board.run(12_000)
    assert answered == [1] and board.console.games.desk.state.position.down == 3
    assert not board.journal.unsaved and board.handler is None
