"""A play as its source lists it, before its words are read."""

from dataclasses import dataclass

from yardline._real.facts.game import Foul, Notice, Score, Situation, TimeOut
from yardline_rules._football import play as p
from yardline_rules._football.position import GOAL_LINE


@dataclass(frozen=True)
class Entry:
    """All but `before` and the words is evidence to fall back on. None is what is not words.

    `before` is None for a flag that the source places on no down: it is on a try or a kick-off.
    """

    where: str
    period: int
    clock_s: int | None
    text: str
    before: Situation | None
    call: int = p.NO_CALL  # by the source's type of play
    action: int = p.NO_ACTION
    typed_as_foul: bool = False
    end: Situation | None = None  # the source's own word on what followed
    next_row: Situation | None = None  # weaker than that: it only fills what is left open
    gain: int | None = None  # official, where the source has a column for it
    yards: int | None = None  # the play's yards, loosely; of a flag alone, those walked off
    undescribed: bool = False  # the words leave the play out, so its `action` is a guess
    fumble_lost: bool | None = None
    foul: Foul | None = None
    touchdown_by: int | None = None
    try_points: Score | None = None
    score: Score | None = None  # afterwards, on good authority

    @property
    def then(self) -> Situation | None:
        return self.end or self.next_row

    @property
    def end_spot(self) -> int | None:
        """Where the source puts the ball afterwards, from the goal line of the side that began."""
        if not (self.before and self.then):
            return None
        return self.then.spot if self.then.ball == self.before.ball else GOAL_LINE - self.then.spot


Item = Entry | TimeOut | Notice
