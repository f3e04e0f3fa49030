"""One play of an ESPN summary, as the entries that it holds: a touchdown's has its try too."""

import dataclasses
import itertools
import re

from yardline._logs.particulars import PLAY_LEFT_OUT, TIME_OUT_LEFT_OUT
from yardline._real.facts.entry import Entry, Item
from yardline._real.facts.game import NO_SIDE, Notice, Score, Situation, TimeOut, points_for
from yardline._real.facts.outcome import fresh_downs, same_series
from yardline._real.facts.sides import SPOT
from yardline._real.facts.snaps import SnapReader
from yardline._real.facts.wording import MAX_TEXT, final_description
from yardline._real.sources.espn_names import team_of_time_out
from yardline._real.sources.espn_reply import at, items
from yardline_board._follow.fixture import clock_seconds
from yardline_board._ui.words import period_name
from yardline_rules._football import play as p
from yardline_rules._football.position import GOAL_LINE, HOME, KICKOFF, SCRIMMAGE, TRY
from yardline_rules._football.state import replaced

_NO_SNAP = re.compile(r"timeout|^end\b|warning|coin toss")
# By the words of `type.text`. The first to fit is taken.
_TYPES = (
    ("kickoff", p.KICK, p.KICKED),
    ("blocked punt", p.PUNT, p.BLOCKED),
    ("punt", p.PUNT, p.KICKED),
    ("blocked (field goal|pat)", p.GOAL, p.BLOCKED),
    ("(field goal|extra point) good", p.GOAL, p.GOOD),
    ("field goal|extra point", p.GOAL, p.MISSED),
    ("interception", p.PASS, p.INTERCEPTED),
    ("incomplet", p.PASS, p.INCOMPLETE),
    ("sack", p.PASS, p.SACKED),
    ("pass", p.PASS, p.COMPLETE),
    ("rush", p.LINE, p.RUN),
)
_KICKOFF = re.compile(r"\bkicks (onside )?-?\d|\bkickoff (for )?-?\d|\bon-?side kick\b(?! form)")
_LOSS = re.compile(rf"^[^,]*?\b(?:run|sacked)\b[^,]*? for a loss of (\d+) yards to ({SPOT})")
_TRY_TYPE = re.compile(r"two.point|2pt|extra point|\bpat\b")
# Where each attempt at the try, or a flag before one, begins in a touchdown's text.
_ATTEMPT = re.compile(
    r"(?<!DEFENSIVE )TWO-POINT CONVERSION ATTEMPT"
    r"|(?:\b[A-Z][a-z]{0,2}\. ?[A-Z][\w'-]* )?\b(?:extra point|(?:kick|pass|rush|run) attempt)\b"
    r"|\((?=[^()]*(?i:\bkick\b|\bpat\b|two.point|conversion|(?:pass|run) failed)(?! formation))"
    r"|PENALTY (?=(?:(?!PENALTY|Penalty|extra point|TWO-POINT| attempt\b).)*(?i:No Play))",
    re.S,
)


@dataclasses.dataclass(frozen=True)
class Scored:
    """The score after a play, and how much of that is new, by the official list or the play."""

    score: Score
    points: Score
    official: bool = True

    @property
    def official_score(self) -> Score | None:
        return self.score if self.official else None


class PlayReader:
    def __init__(self, facts: SnapReader, team_ids: list[str]) -> None:
        self._facts = facts
        self._ids = team_ids

    def read(self, play: object, period: int, scored: Scored | None, offense: str) -> list[Item]:
        """`offense` is the id of the team whose drive it is."""
        kind, text = at(play, "type.text", "").lower(), at(play, "text", "")[:MAX_TEXT]
        clock = at(play, "clock.displayValue", "")
        entry = Entry(
            f"{period_name(period)} {clock[:5]}".strip(), period, clock_seconds(clock), text, None
        )
        if not scored and _NO_SNAP.search(kind or text[:20].lower()):
            return self._time_outs(entry) if "timeout" in (kind or text.lower()) else []
        call, action = next(
            ((call, action) for words, call, action in _TYPES if re.search(words, kind)),
            (p.NO_CALL, p.NO_ACTION),
        )
        entry = dataclasses.replace(
            entry,
            before=self._before(play, kind, text, offense),
            call=call,
            action=action,
            typed_as_foul=kind == "penalty",
            end=self._situation(play, "end", ""),
            yards=self._yards(play),
            fumble_lost=("opp" in kind or "return" in kind) if "fumble" in kind else None,
        )
        if not entry.before and not re.search("(?i)penalty", kind + text):
            left_out = Notice(PLAY_LEFT_OUT, period, entry.where, entry.clock_s)
            if scored:
                return [dataclasses.replace(left_out, score=scored.score, text=text)]
            return [left_out] if call != p.NO_CALL else []
        if not entry.before:
            return [dataclasses.replace(entry, typed_as_foul=True)]
        if entry.before.phase == TRY:
            return [self._lone_try(entry, play, scored)]
        return [*self._with_try(entry, play, scored), *self._challenge_time_outs(entry)]

    def read_closing_drive(self, drive: object, period: int) -> list[Item]:
        """The runs that a drive's summary counts, where `is_unlisted_closing_drive` holds."""
        side = self._facts.sides.side(at(drive, "team.abbreviation", ""))
        line = at(drive, "start.yardLine", 0)
        count, yards = at(drive, "offensivePlays", 0), at(drive, "yards", 0)
        if side is None or not abs(yards) < line < GOAL_LINE - abs(yards):
            return []
        start = line if side == HOME else GOAL_LINE - line
        spots = [start + yards * played // count for played in range(count + 1)]
        entries: list[Item] = []
        for down, (spot, end) in enumerate(itertools.pairwise(spots), 1):
            before = same_series(fresh_downs(side, start), spot, down)
            entry = Entry(period_name(period), period, None, "", before, p.LINE, p.RUN)
            entries.append(dataclasses.replace(entry, yards=end - spot, undescribed=True))
        return entries

    def _time_outs(self, entry: Entry) -> list[Item]:
        name = team_of_time_out(entry.text)
        side = self._facts.sides.named(name)
        if side is not None:
            return [TimeOut(side, entry.period, entry.clock_s, entry.text)]
        return [Notice(TIME_OUT_LEFT_OUT, entry.period, entry.where, entry.clock_s)] if name else []

    def _challenge_time_outs(self, entry: Entry) -> list[Item]:
        """A challenge that fails costs a time-out, which only the play's own text tells of."""
        lost = re.search(r"([A-Z][A-Za-z ]+) challenged .*\(Timeout #\d", entry.text, re.S)
        side = self._facts.sides.closing(lost[1]) if lost else None
        return [] if side is None else [TimeOut(side, entry.period, entry.clock_s, "")]

    @staticmethod
    def _yards(play: object) -> int | None:
        yards = at(play, "statYardage", GOAL_LINE + 1)
        return yards if abs(yards) <= GOAL_LINE else None

    def _side(self, team_id: str) -> int | None:
        return self._ids.index(team_id) if team_id and team_id in self._ids else None

    def _situation(self, play: object, end: str, offense: str) -> Situation | None:
        """Gives the play's "start" or "end" as the feed tells it, with or without a down."""
        side = self._side(at(play, end + ".team.id", "") or offense)
        line, down = at(play, end + ".yardLine", 0), at(play, end + ".down", 0)
        if side is None or not 0 < line < GOAL_LINE:
            return None
        spot = line if side == HOME else GOAL_LINE - line
        if not 1 <= down <= 4:
            return Situation(SCRIMMAGE, side, spot)
        togo, to_goal = at(play, end + ".distance", 0), GOAL_LINE - spot
        return Situation(SCRIMMAGE, side, spot, down, togo if 0 < togo < to_goal else to_goal)

    def _before(self, play: object, kind: str, text: str, offense: str) -> Situation | None:
        start = self._situation(play, "start", offense)
        side = self._side(at(play, "start.team.id", ""))
        if _TRY_TYPE.search(kind):
            spot = start.spot if start and start.spot > 60 else 0
            return Situation(TRY, NO_SIDE if side is None else side, spot)
        if "kickoff" in kind or _KICKOFF.search(text):
            return self._kickoff(side, text, start, offense)
        if start and not start.down and start.spot > 80 and kind == "penalty":
            return Situation(TRY, start.ball, start.spot)
        return self._at_the_snap(start, text) if start and start.down else None

    def _at_the_snap(self, start: Situation, text: str) -> Situation:
        """A college feed may begin a loss at the spot where its own words end it."""
        loss = _LOSS.search(text)
        if not loss or self._facts.sides.spot(loss[2], start.ball) != start.spot:
            return start
        spot = min(start.spot + int(loss[1]), GOAL_LINE - 1)
        return dataclasses.replace(start, spot=spot, togo=min(start.togo, GOAL_LINE - spot))

    def _kickoff(
        self, kicker: int | None, text: str, start: Situation | None, offense: str
    ) -> Situation | None:
        if kicker is None:  # a drive opens with the kick-off that its team receives
            receiver = self._side(offense)
            if receiver is None:
                return None
            kicker, start = 1 - receiver, None
        origin = re.search(rf"yards? from ({SPOT})", text) if "kicks" in text else None
        spot = self._facts.sides.spot(origin[1], kicker) if origin else None
        if not spot and start:
            spot = start.spot if start.spot <= 50 else GOAL_LINE - start.spot
        if not spot or not 5 < spot <= 80:
            spot = self._facts.field.kickoff_spot
        return Situation(KICKOFF, kicker, spot)

    def _lone_try(self, entry: Entry, play: object, scored: Scored | None) -> Entry:
        """A try that is a play of its own, as in a college overtime."""
        assert entry.before
        if scored:
            return dataclasses.replace(entry, try_points=scored.points, score=scored.official_score)
        side = entry.before.ball
        if at(play, "scoringPlay", False) and side != NO_SIDE:
            points = 1 if entry.call == p.GOAL else 2
            return dataclasses.replace(entry, try_points=points_for(side, points))
        return entry

    def _with_try(self, entry: Entry, play: object, scored: Scored | None) -> list[Entry]:
        """The entry with its score; or if it is a touchdown, that and the attempts at its try."""
        if not (scored or at(play, "scoringPlay", False)):
            return [entry]
        text = entry.text
        word = re.search(r"TOUCHDOWN(?! NULL)|\bTD\b|\d Yd", text)
        starts = [found.start() for found in _ATTEMPT.finditer(text, word.end() if word else 0)]
        touchdown = dataclasses.replace(entry, text=text[: starts[0]].strip() if starts else text)
        side = self._touchdown_by(touchdown, at(play, "type.text", "").lower(), scored)
        if side is None:
            return [dataclasses.replace(entry, score=scored.official_score if scored else None)]
        tries = _tries(entry, play, _attempts(text, starts), side, scored)
        score = None
        if scored and scored.official:
            extra = (tries[-1].try_points if tries else None) or (0, 0)
            if scored.points[side] == 6 and not scored.points[1 - side]:
                extra = (0, 0)  # the list may leave the try for its next line
            score = (max(0, scored.score[0] - extra[0]), max(0, scored.score[1] - extra[1]))
        return [dataclasses.replace(touchdown, touchdown_by=side, end=None, score=score), *tries]

    def _touchdown_by(self, entry: Entry, kind: str, scored: Scored | None) -> int | None:
        """Who scored, by the official list, or else by the words or the type of play."""
        assert entry.before
        points = self._facts.snap(entry).points
        if scored and max(scored.points) < 6:
            return None
        if scored and max(scored.points) <= 8 and min(scored.points) <= 2 and max(points) != 3:
            return scored.points.index(max(scored.points))
        if max(points):
            return points.index(6) if 6 in points else None
        if "touchdown" not in kind:
            return None
        return 1 - entry.before.ball if "return" in kind else entry.before.ball


def is_unlisted_closing_drive(drive: object) -> bool:
    """A college feed may count the kneels that end a half in their drive, and not list them."""
    kinds = [at(play, "type.text", "").lower() for play in items(drive, "plays")]
    return (
        at(drive, "result", "") in ("END OF HALF", "END OF GAME")
        and 1 <= at(drive, "offensivePlays", 0) <= 3
        and abs(at(drive, "yards", GOAL_LINE)) < 10
        and all(_NO_SNAP.search(kind) or "kickoff" in kind for kind in kinds)
    )


def _tries(
    entry: Entry, play: object, attempts: list[str], side: int, scored: Scored | None
) -> list[Entry]:
    """The attempts that a flag wiped out, and then the one that stood, if there is word of it."""
    blank = Entry(entry.where, entry.period, entry.clock_s, "", Situation(TRY, side))
    flags = [
        dataclasses.replace(blank, text=words, typed_as_foul=True)
        for words in attempts
        if _is_wiped(words)
    ]
    words = next((words for words in reversed(attempts) if not _is_wiped(words)), "")
    kind = at(play, "pointAfterAttempt.text", "").replace("Not Available", "")
    own, other = (scored.points[side], scored.points[1 - side]) if scored else (0, 0)
    if not (words or kind or own in (7, 8)):
        return flags
    said = words or kind
    carried = bool(re.search(r"(?i)two.point|conversion|\b(pass|rush|run)\b", said))
    if re.search(r"(?i)extra point|\bkick\b|\bpat\b", said) and "TWO-POINT" not in said:
        carried = False
    attempt = re.split(r"(?i)defensive two", final_description(said))[0]
    if re.search(r"(?i)no good|fail|missed|blocked|aborted", attempt):
        made = 0
    elif 6 <= own <= 8 and not re.search(r"(?i)\bgood\b|\bsucce", attempt):
        made, carried = own - 6, own == 8 or (carried and own == 6)
    else:  # ESPN's "(F Kicker Kick)" is a good one
        made = 2 if carried else 1
    ran_back = re.search(r"(?is)defensive two.*succeeds", said) or (own, other) == (6, 2)
    returned = 2 if ran_back and not made else 0
    call = p.GOAL
    if carried:
        call = p.LINE if re.search(r"(?i)rush|\brun\b", said) else p.PASS
    action = p.BLOCKED if "blocked" in said.lower() else p.NO_ACTION
    points = replaced(points_for(side, made), 1 - side, returned)
    attempted = dataclasses.replace(blank, text=words, call=call, action=action, try_points=points)
    return [*flags, attempted]


def _is_wiped(attempt: str) -> bool:
    return "no play" in attempt.lower()


def _attempts(text: str, starts: list[int]) -> list[str]:
    """The words of each attempt. A flag that wipes one out is a part of it."""
    attempts: list[str] = []
    for start, stop in zip(starts, [*starts[1:], len(text)], strict=False):
        words = text[start:stop].strip()
        if words.startswith("PENALTY") and attempts and not _is_wiped(attempts[-1]):
            attempts[-1] += " " + words
        else:
            attempts.append(re.sub(r"^\(([^()]*)\)", r"\1", words))
    return attempts
