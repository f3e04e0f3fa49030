"""A game as its log tells it: the teams, the steps that stand, and the play-by-play."""

from yardline._logs.lines import Line
from yardline._logs.periods import Periods
from yardline._logs.wording import renamed, tell_play
from yardline_board._games.kinds import GAMES, KINDS
from yardline_board._storage.settings import Settings, parse_colour
from yardline_board._ui.words import clock_text, situation
from yardline_rules._football.plain import play_from_plain, position_from_plain
from yardline_rules._football.position import AWAY, HOME, SIDES, Position
from yardline_rules._football.setup import Team

_COLUMNS = ("kind", "when", "side", "team", "situation", "call", "marks", "text", "score")
_WHISTLES = ("time_up", "end_period")  # events that do nothing but end a period


class Moment:
    """A step of the log, with the position and period that it began in.

    `names` are the teams' short names when the line was written.
    """

    def __init__(self, line: Line, parent: "Moment | None", names: tuple[str, str]) -> None:
        self.line = line
        self.parent = parent
        self.names = names
        self.after: Position = position_from_plain(line["position"])
        self.before: Position = parent.after if parent else self.after
        self.period: int = parent.line["period"] if parent else 1
        self.play = play_from_plain(line["play"]) if "play" in line else None

    @property
    def event(self) -> str:
        return str(self.line["event"])

    @property
    def points(self) -> tuple[int, int]:
        after, before = self.after.score, self.before.score
        return after[HOME] - before[HOME], after[AWAY] - before[AWAY]

    @property
    def is_final(self) -> bool:
        return bool(self.line["awaiting"] == "final")

    @property
    def counts_in(self) -> int:
        """A step belongs to the period that it began in, a correction to the one that it sets."""
        return int(self.line["period"]) if self.event == "correction" else self.period

    @property
    def ends_period(self) -> bool:
        return self.line["period"] > self.counts_in and self.event != "undo"


class Story:
    def __init__(self, header: Line) -> None:
        self.header = header
        kind = KINDS[GAMES.index(header["game"])]
        self.title = kind.title
        self.periods = Periods(kind)
        self.is_table = kind.is_table
        self.teams = Settings("virtual").teams()
        self.take_backs = 0
        self.is_sourced = False  # some of its plays came from a file or a feed
        self.cut_off_in = 0  # the line of the file that ends too soon, if one does
        self.lines: list[Line] = []  # all but the header
        self.steps: dict[int, Moment] = {}  # by their numbers, undone ones too
        self.last: Moment | None = None
        self._latest: list[Moment | None] = []  # for each number, the last step up to it

    def add(self, line: Line) -> "Moment | None":
        """Takes the log's next line, and gives its moment if it is a step."""
        self.lines.append(line)
        if line.get("sourced"):
            self.is_sourced = True
        if line["event"] == "teams":
            self.teams = team_from_plain(line["home"]), team_from_plain(line["away"])
        if "position" not in line:
            return None
        self._latest += [self.last] * (line["n"] - len(self._latest))
        # Where a step was lost, the last before it takes its place.
        parent = self._latest[line["after"]] if line["after"] < len(self._latest) else self.last
        self.last = self.steps[line["n"]] = Moment(line, parent, self.names)
        self.take_backs = line.get("take_backs", self.take_backs)
        return self.last

    @property
    def losses(self) -> list[str]:
        """A sentence for each part of the game that the log lacks."""
        losses = []
        if any(line["event"] == "lost" for line in self.lines):
            losses.append("The board lost some of this game's records, so plays may be missing.")
        numbers = {line.get("n") for line in self.lines}
        missing = [n for n in range(1, len(self._latest)) if n not in numbers]
        if missing:
            losses.append(
                f"The log is missing {len(missing)} of its lines, the first at line "
                f"{missing[0] + 1}, so plays may be missing and the figures wrong."
            )
        if self.cut_off_in:
            losses.append(
                f"The log is cut off in line {self.cut_off_in}, so the game is told to there."
            )
        return losses

    @property
    def names(self) -> tuple[str, str]:
        return self.teams[HOME].short, self.teams[AWAY].short

    @property
    def score(self) -> tuple[int, int]:
        return self.last.after.score if self.last else (0, 0)

    @property
    def finished(self) -> bool:
        return bool(self.last and self.last.is_final)

    def course(self) -> list[Moment]:
        """The steps in order, less what was undone or amended."""
        moments, moment = [], self.last
        while moment:
            if moment.event != "undo":
                moments.append(moment)
            moment = moment.parent
        return moments[::-1]

    def standing(self) -> list[Moment]:
        """The `course`, less settled flags. A flagged play stands only while it awaits a choice."""
        course = self.course()
        return [moment for moment in course if moment.event != "flag" or moment is course[-1]]

    def is_keyed(self, moment: Moment) -> bool:
        """Whether a listener keyed this play. Logs of 0.2.0 do not mark those that were."""
        return not self.is_table and moment.play is not None and not moment.line.get("sourced")

    def play_by_play(self) -> list[dict[str, str]]:
        return [row for moment in self.standing() for row in self.rows(moment)]

    def rows(self, moment: Moment) -> list[dict[str, str]]:
        """A step's `row`, and one more if it ends a period or the game."""
        whistle = self._whistle(moment)
        if not whistle:
            return [] if moment.is_final and moment.event in _WHISTLES else [self.row(moment)]
        closing = dict.fromkeys(_COLUMNS, "")
        closing.update(when=self.periods.label(moment.counts_in), text=whistle, kind="whistle")
        return [closing] if moment.event in _WHISTLES else [self.row(moment), closing]

    def row(self, moment: Moment) -> dict[str, str]:
        """One step, under the teams' present names. `kind` is "play", "step" or "whistle"."""
        row = dict.fromkeys(_COLUMNS, "")
        row.update(when=self._when(moment), text=self.text(moment), kind="step")
        if moment.play:
            plain = moment.line["play"]
            row.update(kind="play", side=SIDES[moment.play.side], team=self.names[moment.play.side])
            row["situation"] = situation(moment.before, self.names)
            row["call"] = plain["call"].replace("none", "")
            row["marks"] = " / ".join(mark for mark in plain.get("marks", []) if mark)
        if any(moment.points):
            row["score"] = self._score_text(moment.after.score)
        return row

    def text(self, moment: Moment) -> str:
        if moment.names == self.names:
            return str(moment.line["text"])
        if moment.play:
            return tell_play(moment.line, moment.play, self.names)
        return renamed(moment.line, moment.after, moment.names, self.names)

    def told(self, moment: Moment) -> str:
        """A step's text, after its call and marks."""
        return row_in_words(self.row(moment))

    def _whistle(self, moment: Moment) -> str:
        score = self._score_text(moment.after.score)
        if moment.is_final:
            return (
                f"Final: {score}. {self._result(moment.after.score)}" if self._ends(moment) else ""
            )
        if moment.ends_period:
            return f"{self.periods.ending(moment.period)}: {score}."
        return ""

    def _ends(self, moment: Moment) -> bool:
        """Whether this is the last step that stands. A score may be mended after the whistle."""
        last = self.last
        while last and last.event == "undo":
            last = last.parent
        return moment is last

    def _result(self, score: tuple[int, int]) -> str:
        if score[HOME] == score[AWAY]:
            return "It is a tie."
        winner = HOME if score[HOME] > score[AWAY] else AWAY
        return f"{self.names[winner]} wins."

    def _score_text(self, score: tuple[int, int]) -> str:
        return f"{self.names[HOME]} {score[HOME]}, {self.names[AWAY]} {score[AWAY]}"

    def _when(self, moment: Moment) -> str:
        label = self.periods.label(moment.counts_in)
        if "clock" in moment.line and moment.line["period"] == moment.counts_in:
            return f"{label} {clock_text(round(10 * moment.line['clock']))}"
        return label


def row_in_words(row: dict[str, str]) -> str:
    called = f"{row['call'].upper()} {row['marks']}".strip()
    return f"{called}: {row['text']}" if called else row["text"]


def team_from_plain(plain: Line) -> Team:
    return Team(plain["name"], plain["short"], parse_colour(plain["colour"]))
