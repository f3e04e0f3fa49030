"""Drives a board from a feed's snapshots, and gives way to the hands at its keys."""

import dataclasses
import math
import queue
import threading
import time
import zlib
from collections.abc import Callable

from yardline._link.client import Board
from yardline._live.control import BoardControl
from yardline._live.driver import Driver
from yardline._live.feed import Clock
from yardline._live.game_poller import FeedSnapshot, GamePoller
from yardline._live.log_and_mirror import LogAndMirror
from yardline._live.season_poller import SeasonPoller
from yardline._real.replay import Replay
from yardline._terminal import note
from yardline_board._follow.delay import FEED_IS_LATE, DelayLine
from yardline_board._follow.notices import DRIFT_MS, FEED_IS_DOWN, Notice, feed_is_down, first_play
from yardline_board._follow.season import FINAL_SHOWN, HAND_BACK_MS
from yardline_board._follow.web import NO_ANSWER
from yardline_rules._football.play import TOUCHDOWN

STALE = "FEED IS STALE"
NUDGE_S = 2

_NUDGES = {"+": NUDGE_S, "-": -NUDGE_S}
_LONGEST_BANNER_S = 3600
_RECENT_STEPS = 4
_TRY_AFTER_INTERVALS = 0.4  # from a touchdown until its try
_LOOK_S = 0.05
_RESTING_LOOK_S = 0.3


class Follower:
    """`poll` asks the feed, and `look` tends the board. Each may have a thread of its own."""

    def __init__(
        self,
        source: GamePoller | SeasonPoller,
        delay_s: float,
        log_and_mirror: LogAndMirror,
        clock: Clock,
    ) -> None:
        self._is_season = isinstance(source, SeasonPoller)  # so nobody is at the terminal
        way_back = "Press f here to follow the feed again."
        if self._is_season:
            way_back = (
                f"It follows again after {HAND_BACK_MS // 60_000} still minutes, or at f here."
            )
        self._source = source
        self._final_shown_ms = FINAL_SHOWN * source.feed.interval_ms
        self._log_and_mirror = log_and_mirror
        self._clock = clock
        self._control = BoardControl(log_and_mirror, way_back)
        self._line = DelayLine(delay_s)
        self._newest: FeedSnapshot | None = None  # of those given to the delay line
        self._news: queue.SimpleQueue[tuple[int, FeedSnapshot] | Exception] = queue.SimpleQueue()
        self._due: dict[str, FeedSnapshot] = {}  # each game's newest snapshot that the board lacks
        self._shown: FeedSnapshot | None = None
        self._driven = ""  # the id of the game that the control's driver has
        self._warned_for: int | None = None  # the `fresh_until_ms` that the board knows
        self._pressed_ms = 0
        self._ended_ms = 0  # when the board showed a game end

    def start_polling(self) -> None:
        threading.Thread(target=self._keep_polling, daemon=True).start()

    def poll(self) -> None:
        if snapshot := self._source.poll():
            self._news.put((self._clock(), snapshot))

    def follow(self, board: Board, next_key: Callable[[], str]) -> None:
        """Runs until the game is over or the user quits. Call it again if the board comes back."""
        with self._control.connected(board):
            while True:
                key = next_key()
                if self.look(board, key):
                    return
                self._log_and_mirror.attend(board, 0 if key else self.pause_s)

    def wait_for_board(self, key: str) -> None:
        self._log_and_mirror.lose_board()
        self._obey(key)
        self._take_news()

    def look(self, board: Board, key: str = "") -> bool:
        """Does what is due, and says whether the following is at an end."""
        control, now_ms = self._control, self._clock()
        self._obey(key)
        self._take_news()
        if control.check_keys(board):
            self._pressed_ms = now_ms
        if control.by_hand and self._is_season and now_ms - self._pressed_ms >= HAND_BACK_MS:
            self._hand_back()
        if control.by_hand:
            return False
        is_lost = not (control.driver and control.driver.attached)
        if is_lost and self._shown and self._shown.replay and "" not in self._due:
            self._due = {self._shown.game_id: self._shown} | self._due
        for snapshot in list(self._due.values()):
            if snapshot.notice.rests and 0 <= now_ms - self._ended_ms < self._final_shown_ms:
                break
            if not self._show(board, snapshot):
                return False
            del self._due[snapshot.game_id]
        if not self._shown:
            return False
        notice, fault = self._shown.notice, self._source.fault
        if not fault and 0 < self._source.fresh_until_ms <= now_ms:  # a request is still under way
            fault = NO_ANSWER
        if fault and self._shown.game_id and not self._shown.over:
            was, notice = notice, feed_is_down(fault)
            notice.lines, notice.heading = was.lines, was.heading
        control.post(board, notice, now_ms // DRIFT_MS)
        self._warn(board, self._shown)
        return self._shown.over and not self._is_season

    @property
    def pause_s(self) -> float:
        """How long there may be until the next look."""
        if self._control.by_hand:
            return _LOOK_S
        if any(snapshot.game_id for snapshot in self._due.values()):
            return 0
        return _RESTING_LOOK_S if self._shown and self._shown.notice.rests else _LOOK_S

    def _keep_polling(self) -> None:
        try:
            while True:
                self.poll()
                time.sleep(_LOOK_S)
        except Exception as error:
            self._news.put(error)

    def _take_news(self) -> None:
        while not self._news.empty():
            news = self._news.get()
            if isinstance(news, Exception):
                raise news
            self._hold(*news)
        while snapshot := self._line.release(self._clock()):
            self._due.pop("", None)  # what was to be said between games is out of date
            self._due.pop(snapshot.game_id, None)  # so that it takes the last place
            self._due[snapshot.game_id] = snapshot

    def _hold(self, came_ms: int, snapshot: FeedSnapshot) -> None:
        """Puts a snapshot into the delay line, after any part of it that is to be seen first."""
        before, extra_ms = self._newest, 0
        if not before or before.game_id != snapshot.game_id:
            if self._line.delay_s and snapshot.has_steps:
                self._add(came_ms, _cut_short(snapshot, 0, first_play()))
        elif count := _up_to_touchdown(before, snapshot):
            self._add(came_ms, _cut_short(snapshot, count, before.notice))
            extra_ms = round(_TRY_AFTER_INTERVALS * self._source.feed.interval_ms)
        self._add(came_ms, snapshot, extra_ms)

    def _add(self, came_ms: int, snapshot: FeedSnapshot, extra_ms: int = 0) -> None:
        """A snapshot waits if it tells of plays, or follows one that does and may give it away."""
        before, self._newest = self._newest, snapshot
        # A game's first snapshot is of plays that came at some unknown time before.
        grew = bool(before and before.game_id == snapshot.game_id and before.plays < snapshot.plays)
        must_wait = snapshot.has_steps or bool(before and before.has_steps)
        self._line.add(came_ms, extra_ms if must_wait else None, grew, snapshot)

    def _obey(self, key: str) -> None:
        if key == "f" and self._control.by_hand:
            self._hand_back()
        elif key in _NUDGES:
            self._line.trim(_NUDGES[key])
        elif key == " " and not self._line.hear_snap(self._clock()):
            note("No play has come from the feed yet; press it at a later snap.")
        if key in (*_NUDGES, " "):
            note(f"The delay is {self._line.delay_s:.0f} seconds.")
        if key == " ":
            note(FEED_IS_LATE + ".")

    def _hand_back(self) -> None:
        self._control.hand_back()
        note("Following the feed again.")

    def _show(self, board: Board, snapshot: FeedSnapshot) -> bool:
        control, replay = self._control, snapshot.replay
        if replay:
            if self._driven != snapshot.game_id:
                self._driven = snapshot.game_id
                seed = _seed(snapshot.game_id, replay)
                control.driver = Driver(replay, seed, True, self._log_and_mirror)
            if not control.show(board, replay.steps, snapshot.score_only):
                return False
        if not self._shown or self._shown.notice.words != snapshot.notice.words:
            note(snapshot.notice.words + ".")
        was = self._shown
        if snapshot.over and was and was.game_id == snapshot.game_id and not was.over:
            self._ended_ms = self._clock()
        self._shown, self._warned_for = snapshot, None
        return True

    def _warn(self, board: Board, snapshot: FeedSnapshot) -> None:
        """The board counts down to the warning by itself, so it also warns if this program dies."""
        until_ms = self._source.fresh_until_ms if snapshot.game_id and not snapshot.over else 0
        if self._warned_for != until_ms:
            left_s = max(0, min(math.ceil((until_ms - self._clock()) / 1000), _LONGEST_BANNER_S))
            warning = {"text": STALE, "foot": FEED_IS_DOWN, "in": left_s}
            board.ask("banner", warning if until_ms else {"text": ""})
            self._warned_for = until_ms


def _cut_short(snapshot: FeedSnapshot, count: int, notice: Notice) -> FeedSnapshot:
    assert snapshot.replay
    replay = dataclasses.replace(snapshot.replay, steps=snapshot.replay.steps[:count])
    return FeedSnapshot(notice, snapshot.game_id, replay, snapshot.plays)


def _up_to_touchdown(before: FeedSnapshot, snapshot: FeedSnapshot) -> int:
    """Counts the steps that end on a new touchdown with more behind it, or gives 0.

    The feed tells a touchdown and its try as one play, and the try would cut the lights short.
    """
    if not (before.replay and before.has_steps and snapshot.replay):
        return 0
    steps = snapshot.replay.steps
    for count in range(max(len(before.replay.steps), len(steps) - _RECENT_STEPS), len(steps) - 1):
        play = steps[count].step.play
        if play and play.ending == TOUCHDOWN:
            return count + 1
    return 0


def _seed(game_id: str, replay: Replay) -> int:
    """A radio game deals nothing, so its seed is free to say which real game it is."""
    names = [team.name for team in replay.teams]
    return zlib.crc32(ascii([game_id, *names]).encode())
