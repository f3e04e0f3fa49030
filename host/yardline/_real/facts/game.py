"""A real game as facts, in the one form that every source is read into.

Sides are HOME and AWAY. A play's spots are in yards from the goal line of the side that snapped or
kicked, as in `Play`: 100 is the other goal line, and the end zones lie beyond 0 and 100.
"""

import re
from dataclasses import dataclass, field

from yardline._logs.particulars import PLAIN, Particulars
from yardline_board._follow.fixture import CANCELLED, OVER, PLAYING, POSTPONED
from yardline_rules._football.play import NO_ACTION, NO_FUMBLE
from yardline_rules._football.position import HOME, KICKOFF
from yardline_rules._football.setup import Team
from yardline_rules._football.state import replaced

MAX_SNAPS = 1000
NO_SIDE = -1  # of a try that its source gives to neither side

Score = tuple[int, int]


def points_for(side: int, points: int) -> Score:
    return replaced((0, 0), side, points)


@dataclass(frozen=True)
class Situation:
    """A position without its score. `spot` counts from the goal line of `ball`.

    `down` and `togo` are 0 outside a scrimmage. So is whatever a source leaves out, until the
    reader has worked it out: a snap in a `RealGame` always has a side and a spot.
    """

    phase: int
    ball: int
    spot: int = 0
    down: int = 0
    togo: int = 0

    @property
    def line_to_gain(self) -> int:
        return self.spot + self.togo


@dataclass(frozen=True)
class Foul:
    """`yards` is what was walked off against `side`. `name` is its place in FOUL_TITLES."""

    side: int
    yards: int
    name: int = 0
    enforced_at: int | None = None
    on_kickoff: bool = False  # it is walked off on the kick-off that follows

    def gain_for(self, side: int) -> int:
        return -self.yards if self.side == side else self.yards


@dataclass(frozen=True)
class Snap:
    """A snap or a kick, or with NO_CALL a flag before one.

    The ball flies to `landing`, is carried to `carried_to`, and after any fumble rests at `end`
    with `holder`. Fouls are walked off from there, and leave `after`.
    """

    call: int
    before: Situation
    after: Situation
    score: Score  # afterwards
    period: int
    clock_s: int | None
    text: str
    action: int = NO_ACTION
    manner: int = PLAIN
    landing: int = 0
    carried_to: int = 0
    end: int = 0
    holder: int = 0
    fumble: int = NO_FUMBLE  # lost or kept by the first side to carry the ball
    fumbled_back: bool = False  # each side lost a fumble
    touchback: bool = False
    points: Score = (0, 0)  # what this play scored
    gain: int = 0  # the yards that the box score credits to a run, a catch or a sack
    uncounted: int = 0  # how far the carry went beyond `gain`, as before a foul downfield
    no_play: bool = False  # a foul wiped the play out, or came before it
    fouls: tuple[Foul, ...] = ()  # those accepted
    declined: Foul | None = None
    offsetting: bool = False
    ends_series: bool = False  # in a college overtime; `after` then opens the next series

    def says(self, pattern: str) -> bool:
        """Searches the description, or of a play that was reviewed, the last one."""
        return bool(re.search(pattern, self.text.rpartition("REVERSED")[2], re.I))


@dataclass(frozen=True)
class TimeOut:
    side: int
    period: int
    clock_s: int | None
    text: str


@dataclass(frozen=True)
class Notice:
    """A fault of the source, at its place in the game. `kind` is its place in NOTICES.

    `score` is the score that it sets, if it sets one. `where` names a file's line, or a period.
    """

    kind: int
    period: int
    where: str
    clock_s: int | None = None
    score: Score | None = None
    text: str = ""  # the source's own words, if it has any
    difference: tuple[int, int, int, int] | None = None  # as in Particulars

    @property
    def particulars(self) -> Particulars:
        return Particulars(self.kind, difference=self.difference)

    @property
    def warning(self) -> str:
        return f"{self.where}: {self.particulars.notice_words}"


Event = Snap | TimeOut | Notice


@dataclass(frozen=True)
class Status:
    """How a game stands by its source's own word. `period` is 0 where the source gives none."""

    stage: str  # as in a `Fixture`
    period: int = 0
    clock_s: int | None = None
    kickoff: int = 0  # in minutes since 1970, or 0 if it is not given
    time_is_set: bool = True  # if not, only the date of `kickoff` means anything

    @property
    def over(self) -> bool:
        """Nothing more will come of this game today."""
        return self.stage in (OVER, POSTPONED, CANCELLED)


@dataclass
class RealGame:
    """`score` is the official score where the source has one, and else the last that it gives."""

    id: str
    teams: tuple[Team, Team]
    rule_set: int
    season: int
    score: Score
    status: Status
    events: list[Event] = field(default_factory=list)
    playoff: bool = False
    unreported: bool = False  # the source says that nobody is sending it the plays
    remarks: list[str] = field(default_factory=list)  # on the file, rather than on the game

    @property
    def finished(self) -> bool:
        return self.status.stage == OVER

    @property
    def snaps(self) -> list[Snap]:
        return [event for event in self.events if isinstance(event, Snap)]

    @property
    def kicker(self) -> int:
        """The side that kicked off first. If that kick is not listed, the other has the ball."""
        if not self.snaps:
            return HOME
        first = self.snaps[0].before
        return first.ball if first.phase == KICKOFF else 1 - first.ball

    @property
    def score_only(self) -> bool:
        """The game has begun, and its source gives a score with no play-by-play."""
        if self.snaps:
            return False
        if self.unreported and self.status.stage == PLAYING:
            return True
        return self.finished or self.score != (0, 0) or self.status.period > 1

    @property
    def warnings(self) -> list[str]:
        return self.remarks + [event.warning for event in self.events if isinstance(event, Notice)]
