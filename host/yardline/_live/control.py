"""Who has the board: this program, or the hands at its keys."""

import contextlib
from collections.abc import Iterator

from yardline._link.client import Board, Body, Refused
from yardline._link.ports import NoBoard
from yardline._live.driver import Driver
from yardline._live.log_and_mirror import LogAndMirror
from yardline._real.replay import RecordedStep
from yardline._terminal import note
from yardline_board._follow.notices import Notice

_BY_HAND = Notice("The board's keys have taken over")


class BoardControl:
    """Notices keys and reboots, so that `follow` and `replay` treat them alike.

    `driver` is that of the game being shown, if any. It is no longer `attached` whenever the board
    may have lost what it was showing. `status` is the board's, and empty before the first look.
    """

    def __init__(self, log_and_mirror: LogAndMirror, way_back: str) -> None:
        self.driver: Driver | None = None
        self.by_hand = False
        self.status: Body = {}
        self._log_and_mirror = log_and_mirror
        self._way_back = way_back
        self._posted: Body = {}

    @contextlib.contextmanager
    def connected(self, board: Board) -> Iterator[None]:
        """Serves one connection. If the user quits, it gives the board its own screen back."""
        if not (board.can_follow or self.status):
            note("The board's firmware cannot show a game's status; run `yardline install`.")
        self._forget_screen()
        self._log_and_mirror.connect(board)
        try:
            yield
        except NoBoard:
            raise
        except BaseException as error:
            with contextlib.suppress(NoBoard):
                self.post(board, Notice())
                board.ask("banner", {"text": ""})
                if isinstance(error, KeyboardInterrupt):
                    self._log_and_mirror.finish(board)
            raise
        with contextlib.suppress(NoBoard):
            self._log_and_mirror.finish(board)

    def check_keys(self, board: Board) -> bool:
        """Looks at the board, and says whether a key has been pressed since the last look."""
        was, now = self.status, board.ask("status")
        self.status = now
        if not was:
            return False
        if now["boot"] != was["boot"]:
            self._forget_screen()
            was = now | {"keys": 0}
        pressed, moved_on = now["keys"] - was["keys"], now["game"] != was["game"]
        if pressed or moved_on:
            self._give_way(board)
        if moved_on:
            self._posted = {}  # a new game ends the ban on the demonstration
            self.post(board, _BY_HAND)
        return bool(pressed or moved_on)

    def hand_back(self) -> None:
        self.by_hand = False
        self._forget_screen()

    def show(self, board: Board, steps: list[RecordedStep], score_only: bool = False) -> bool:
        """Sends some of what the board lacks, and says whether it now has all."""
        driver, boot = self.driver, self.status["boot"]
        assert driver
        try:
            if not driver.attached:
                driver.attach(board)
                self.status["game"], self._posted = driver.game, {}
            if score_only:
                steps = driver.with_score(steps)
            return driver.show(board, steps, self.status["keys"])
        except Refused as refusal:
            self.check_keys(board)  # a key or a reboot would explain it
            if not self.by_hand and self.status["boot"] == boot:
                raise Refused(f"the board refused a step: {refusal.message}") from refusal
            return False

    def post(self, board: Board, notice: Notice, drift: int = 0) -> None:
        """Puts a notice on the screen and the page. Posting the same again costs nothing."""
        self._log_and_mirror.set_status(board, notice.words)
        rows = notice.rows(self.driver.ends if self.driver and notice.heading else ("", ""), drift)
        body = {"rows": rows, "rest": notice.rests}
        if body != self._posted and board.can_follow:
            board.ask("follow", body)
            self._posted = body

    def _give_way(self, board: Board) -> None:
        if not self.by_hand:
            note(f"{_BY_HAND.words}. {self._way_back}")
            self.by_hand = True
            board.ask("banner", {"text": ""})
            self.post(board, _BY_HAND)

    def _forget_screen(self) -> None:
        self._posted = {}
        if self.driver:
            self.driver.attached = False
