"""The log of --dir and the page of --watch, which share the port with their command."""

import contextlib
import time
from pathlib import Path
from typing import Protocol

from yardline._link.client import Board, Body, Refused
from yardline._link.logger import Logger, Tell
from yardline._link.ports import is_simulator
from yardline._logs.transcript import Transcript
from yardline._terminal import note
from yardline._text import printable

POLL_S = 0.2
_LAST_LOOK_S = 0.5  # for the page to get the last play before its server stops
_MOST_BYTES = 450  # with the rest of its request, this much of any text fits in one line


class Mirror(Protocol):
    """A page that shows the board."""

    def reflect(self, board: Board, transcript: Transcript, length_s: float) -> None: ...
    def describe(self, game: int, number: int, text: str) -> None: ...
    def set_status(self, text: str) -> None: ...
    def lose_board(self) -> None: ...


class LogAndMirror:
    """Either of `folder` and `mirror` may be missing, and then costs nothing.

    Words for the page also go to the board's own page, if it is a simulator.
    """

    def __init__(self, folder: Path | None = None, mirror: Mirror | None = None) -> None:
        self._folder = folder
        self._mirror = mirror
        self._logger: Logger | None = None
        self._next_poll = 0.0
        self._status: tuple[Board, str] | None = None

    def connect(self, board: Board, tell: Tell | None = None) -> None:
        if self._folder or self._mirror:
            self._logger = Logger(board, self._folder, tell)

    def attend(self, board: Board, length_s: float) -> None:
        """Takes the place of a sleep."""
        if self._logger and time.monotonic() >= self._next_poll:
            self._logger.poll()
            self._next_poll = time.monotonic() + POLL_S
        if self._logger and self._mirror and length_s:
            self._mirror.reflect(board, self._logger.current, length_s)
        else:
            time.sleep(length_s)

    def finish(self, board: Board) -> None:
        """Waits for the board to save its last plays, so that the log has them."""
        if not self._logger:
            return
        game = board.saved_status()["game"]
        self._logger.poll()
        if self._mirror:
            self._mirror.reflect(board, self._logger.current, _LAST_LOOK_S)
        if game in self._logger.written:
            note(f"The log is {self._logger.written[game]}")

    def lose_board(self) -> None:
        if self._mirror:
            self._mirror.lose_board()

    def describe(self, board: Board, game: int, number: int, text: str) -> None:
        """Gives a record's line in the play list the source's own words."""
        text = printable(text)
        if self._mirror:
            self._mirror.describe(game, number, text)
        _tell_simulator(board, {"game": game, "n": number, "text": _shortened(text)})

    def set_status(self, board: Board, text: str) -> None:
        """Shows a few words, such as "Replay paused", until they are replaced."""
        if self._status == (board, text):
            return
        self._status = (board, text)
        if self._mirror:
            self._mirror.set_status(text)
        _tell_simulator(board, {"status": _shortened(text)})


def _shortened(text: str) -> str:
    data = text.encode()
    return text if len(data) <= _MOST_BYTES else data[:_MOST_BYTES].decode(errors="ignore") + "…"


def _tell_simulator(board: Board, body: Body) -> None:
    if is_simulator(board.port):
        with contextlib.suppress(Refused):  # by a simulator of 0.2.0
            board.ask("page", body)
