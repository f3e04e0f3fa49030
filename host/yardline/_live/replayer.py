"""Plays a game back on a board, a step at a time, and gives way to the hands at its keys."""

import dataclasses
import secrets
import time
from collections.abc import Callable

from yardline._keyboard import END, ENTER
from yardline._link.client import Board
from yardline._live.control import BoardControl
from yardline._live.driver import Driver
from yardline._live.log_and_mirror import LogAndMirror
from yardline._real.replay import Replay
from yardline._terminal import note
from yardline_board._follow.notices import Notice
from yardline_rules._football.chance import MAX_SEED

_PACE_CHANGES = {"+": 1 / 1.5, "-": 1.5}
_QUICKEST_S = 0.5
_LOOK_S = 0.05


class Replayer:
    """Begins with the `first` so many steps on the board. The page is given `warnings`."""

    def __init__(
        self,
        replay: Replay,
        first: int,
        pace_s: float,
        paused: bool,
        warnings: list[str],
        log_and_mirror: LogAndMirror,
    ) -> None:
        warned = " ".join(f"Warning: {warning}." for warning in warnings)
        self._warning = warned and ". " + warned.removesuffix(".")
        self._steps = list(replay.steps)
        if warned and not replay.table:  # the last step keeps them in sight beside the final score
            last = self._steps[-1]
            description = f"{last.description} {warned}".strip()
            self._steps[-1] = dataclasses.replace(last, text=warned, description=description)
        self._count = first
        self._pace_s = pace_s
        self._paused = paused
        self._log_and_mirror = log_and_mirror
        self._control = BoardControl(log_and_mirror, "Press f here to go on with the replay.")
        seed = replay.table.seed if replay.table else secrets.randbelow(MAX_SEED + 1)
        self._control.driver = Driver(replay, seed, False, log_and_mirror)
        self._shown_at: float | None = None  # when the board got the newest step

    def play(self, board: Board, next_key: Callable[[], str]) -> None:
        """Runs until the game is over or the user quits. Call it again if the board comes back."""
        control = self._control
        if not control.status:
            note("Space pauses, Enter shows the next play, + and - change the pace, q quits.")
        with control.connected(board):
            while True:
                control.check_keys(board)
                if control.by_hand:
                    self._wait_for_f(board, next_key())
                elif not control.show(board, self._steps[: self._count]):
                    self._log_and_mirror.attend(board, 0)
                elif self._count == len(self._steps) or not self._go_on(board, next_key()):
                    control.post(board, Notice("The replay is over" + self._warning))
                    return

    def wait_for_board(self, key: str) -> None:
        self._log_and_mirror.lose_board()
        self._obey(key)
        self._shown_at = None

    def _wait_for_f(self, board: Board, key: str) -> None:
        if key == "f":
            self._control.hand_back()
            self._shown_at = None
            note("Going on with the replay.")
        self._log_and_mirror.attend(board, _LOOK_S)

    def _go_on(self, board: Board, key: str) -> bool:
        """Obeys a key or lets a moment pass. It is false if no key can ever end the pause."""
        if key == END and self._paused:
            return False
        self._obey(key)
        words, prompt = ("Replay paused",) * 2 if self._paused else ("Replay running", "Replay")
        self._control.post(board, Notice(words + self._warning, prompt))
        if self._shown_at is None:
            self._shown_at = time.monotonic()
        left_s = self._shown_at + self._pace_s - time.monotonic()
        if key == ENTER or (left_s <= 0 and not self._paused):
            self._count, self._shown_at = self._count + 1, None
            self._log_and_mirror.attend(board, 0)
        else:
            self._log_and_mirror.attend(board, _LOOK_S if self._paused else min(left_s, _LOOK_S))
        return True

    def _obey(self, key: str) -> None:
        if key == " ":
            self._paused = not self._paused
            note("Paused." if self._paused else "Playing.")
        elif key in _PACE_CHANGES:
            self._pace_s = max(_QUICKEST_S, self._pace_s * _PACE_CHANGES[key])
            note(f"{self._pace_s:.1f} seconds a play.")
