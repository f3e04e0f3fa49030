"""Polls the feed for one game, and turns each reply into a snapshot of it."""

import copy
from dataclasses import dataclass
from datetime import UTC, datetime

from yardline._live.feed import Clock, Feed, FeedFault, report_fault, understood
from yardline._real.facts.game import RealGame, Snap
from yardline._real.records import Recorder
from yardline._real.replay import Replay
from yardline._real.sources.espn import SummaryReader
from yardline_board._follow.fixture import Fixture
from yardline_board._follow.notices import Notice, game_notice
from yardline_board._follow.season import Pace

_WAITS_UNTIL_STALE = 4
_PLAYS_DOUBTED = 5  # a reply that has lost more is believed only when it has been repeated
_REPEATS = 3


@dataclass(frozen=True)
class FeedSnapshot:
    """What the board is to show. With no `replay` there is only the notice.

    `game_id` is empty between games. `score_only` says that the steps lack the plays, so that
    whatever plays the board has are to be kept.
    """

    notice: Notice
    game_id: str = ""
    replay: Replay | None = None
    plays: int = 0
    score_only: bool = False
    over: bool = False

    @property
    def has_steps(self) -> bool:
        return bool(self.replay and self.replay.steps)


class GamePoller:
    """`game` is the last sound reading, which `fixture` agrees with. It came at `changed_ms`.

    After `fresh_until_ms`, unless that is 0, the board is to say that the feed is stale.
    """

    def __init__(self, feed: Feed, fixture: Fixture, clock: Clock) -> None:
        self.fixture = fixture
        self.game: RealGame | None = None
        self.changed_ms = clock()
        self.fresh_until_ms = 0
        self.feed = feed
        self._clock = clock
        self._pace = Pace(clock, feed.interval_ms)
        self._reader, self._recorder = SummaryReader(), Recorder()
        self._body = b""
        self._plays = self._doubts = 0

    @property
    def fault(self) -> str:
        """Why the last request failed, if it did."""
        return self._pace.fault

    def poll(self) -> FeedSnapshot | None:
        """Asks the feed if that is due, and gives the snapshot if it is new."""
        if not self._pace.is_due:
            return None
        try:
            body = self.feed.get(self.fixture.league, "summary", {"event": self.fixture.id})
            snapshot = None if self.game and body == self._body else self._read(body)
        except FeedFault as fault:
            self._pace.fail(str(fault), fault.retry_after)
            report_fault(self._pace)
            return None
        self._pace.wait_in(self.fixture.stage)
        fresh_ms = _WAITS_UNTIL_STALE * self._pace.wait_ms + 1000
        self.fresh_until_ms = 0 if self.fixture.is_over else self._clock() + fresh_ms
        self._doubts = 0
        return snapshot

    def _read(self, body: bytes) -> FeedSnapshot:
        game = understood(body, lambda reply: self._reader.read(reply, "the reply"))
        if game.id != self.fixture.id:
            raise FeedFault("The reply is of another game")
        plays = sum(isinstance(event, Snap) for event in game.events)
        shrunken = plays < self._plays - _PLAYS_DOUBTED or plays == 0 < self._plays
        if shrunken and not game.status.over:
            self._doubts += 1
            if self._doubts < _REPEATS or not (plays or game.score_only):
                raise FeedFault("The reply lacks plays that it had before")
        self.game, self._body, self._plays = game, body, plays
        self.fixture, self.changed_ms = _updated(self.fixture, game), self._clock()
        replay = self._recorder.replay(game)
        notice = game_notice(self.fixture, local_kickoff, bool(replay.steps), game.score_only)
        score_only = game.score_only or (shrunken and game.status.over)
        shown = None if notice.card else replay
        return FeedSnapshot(notice, game.id, shown, plays, score_only, game.status.over)


def local_kickoff(game: Fixture) -> list[str]:
    """The day and time of the kick-off, in this computer's time zone."""
    if not game.kickoff:
        return []
    kickoff = datetime.fromtimestamp(60 * game.kickoff, UTC)
    if not game.time_is_set:  # the feed gives midnight in New York, which UTC keeps on its day
        return [f"{kickoff:%a %b} {kickoff.day}", "time not set"]
    local = kickoff.astimezone()
    return [f"{local:%a %b} {local.day}", f"{local:%I:%M %p}".lstrip("0")]


def _updated(listed: Fixture, game: RealGame) -> Fixture:
    fixture, status = copy.copy(listed), game.status
    fixture.stage, fixture.score = status.stage, game.score
    fixture.period, fixture.clock_s = status.period, status.clock_s
    if status.kickoff:
        fixture.kickoff = status.kickoff
        fixture.time_is_set = status.time_is_set
    return fixture
