"""A game as the steps that a board is sent, whether it comes from a file, a feed or a log."""

import re
from dataclasses import dataclass, field

from yardline._logs.particulars import BOX_SCORE_DIFFERS, COMPARED, Particulars
from yardline_board._storage.record import BY_HAND, Step, decode_step, encode_step
from yardline_rules._football.play import Play
from yardline_rules._football.position import AWAY, HOME
from yardline_rules._football.setup import Setup, Team
from yardline_rules._football.state import State


@dataclass(frozen=True)
class RecordedStep:
    """`record` is a journal's step with no parent; the board gives it one."""

    record: bytes
    text: str = field(compare=False)  # a caption for the board
    description: str = field(default="", compare=False)  # the source's whole text

    @property
    def step(self) -> Step:
        return decode_step(self.record)


@dataclass(frozen=True)
class Replay:
    """It is shown as a radio game under `rules` and `season`, unless it has a `table` set-up."""

    teams: tuple[Team, Team]
    rules: str
    season: int
    steps: list[RecordedStep]
    table: Setup | None = None
    kicker: int = HOME  # the side that kicks off first in a radio game


def recorded_step(
    move: tuple[int, ...], play: Play | None, state: State, text: str, description: str = ""
) -> RecordedStep:
    return RecordedStep(encode_step(Step(BY_HAND, 0, move, play, state)), text, description)


def particulars_from_warning(warning: str) -> Particulars:
    """Reads back a log's `warning`. Words that are not ours give particulars with none."""
    known = [Particulars(notice) for notice in range(BOX_SCORE_DIFFERS)]
    if values := re.search(r" (-?[0-9]{1,4}) for .* (-?[0-9]{1,4})\.$", warning[:200]):
        theirs, ours = map(int, values.groups())
        known += [
            Particulars(BOX_SCORE_DIFFERS, difference=(side, figure, theirs, ours))
            for side in (HOME, AWAY)
            for figure in range(len(COMPARED))
        ]
    return next((each for each in known if each.warning == warning), Particulars())
