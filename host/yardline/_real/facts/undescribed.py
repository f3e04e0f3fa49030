"""The plays that a college feed lists without describing them.

ESPN often gives a play with a flag as the flag alone, and a fumble that was run back to score as
the run back alone. The spots show the play's yards. Whether it was a run or a pass is a guess.
"""

import dataclasses

from yardline._real.facts import fouls
from yardline._real.facts.enforcement import LONGEST_WALK
from yardline._real.facts.entry import Entry
from yardline._real.facts.game import Situation, Snap
from yardline._real.facts.sides import Sides
from yardline._real.facts.wording import Description
from yardline_rules._football import play as p
from yardline_rules._football.position import GOAL_LINE, SCRIMMAGE

_LIKELY_CATCH_YARDS = 8  # most longer gains are catches, and most shorter ones runs


def with_undescribed_play(entry: Entry, snap: Snap, sides: Sides) -> Entry:
    """`entry` with the play that its words leave out, if there was one."""
    before = snap.before
    if before.phase != SCRIMMAGE:
        return entry
    words = Description(entry.text, sides, before.ball, before.spot)
    if words.action != p.NO_ACTION or snap.says(r"no play|before the snap"):
        return entry
    if words.touchdown and words.losers and words.found_at is not None:
        return _guessed(entry, p.RUN, words.found_at - before.spot)
    flags = fouls.flags_in(entry.text, sides, before.ball)
    accepted = [flag for flag in flags if flag.fate == fouls.ACCEPTED]
    if not (snap.no_play and flags and entry.then and entry.end_spot) or max(snap.points):
        return entry
    if len(accepted) > 1 or snap.offsetting:
        return entry
    then, moved = entry.then, entry.end_spot - before.spot
    row = entry.next_row
    if row and (row.ball, row.down) == (before.ball, before.down + 1):
        entry = dataclasses.replace(entry, end=row)  # a flag's own end often misses the play
        then, moved = row, row.spot - before.spot
    if accepted and accepted[0].name == fouls.GROUNDING:
        return _guessed(entry, p.SACKED, moved) if moved < 0 else entry
    gain = moved - _walk(accepted[0], entry, before, moved) if accepted else moved
    if not _shows_a_play(before, then, gain, accepted):
        return entry
    if not gain:
        return _guessed(entry, p.INCOMPLETE, 0)
    is_pass = any(flag.name in fouls.ON_A_PASS for flag in flags)
    is_catch = gain >= _LIKELY_CATCH_YARDS or (is_pass and gain > 0)
    return _guessed(entry, p.COMPLETE if is_catch else p.RUN, gain)


def _guessed(entry: Entry, action: int, gain: int) -> Entry:
    call = p.LINE if action == p.RUN else p.PASS
    return dataclasses.replace(entry, call=call, action=action, yards=gain, undescribed=True)


def _walk(flag: fouls.Flag, entry: Entry, before: Situation, moved: int) -> int:
    """How much of `moved` was the penalty, as a gain for the offense."""
    if entry.yards and abs(entry.yards) in (5, 10, LONGEST_WALK):
        return entry.yards
    if abs(moved) == (flag.usual_yards if flag.yards is None else flag.yards):
        return moved
    walk, put_at = flag.walk(before.ball), before.spot + moved
    if walk is None:
        return moved
    if flag.yards is not None:
        return walk
    left = put_at if walk < 0 else GOAL_LINE - put_at
    if abs(moved) in (0, 5, 10, LONGEST_WALK) or (
        moved * walk > 0 and abs(moved) <= left + 1 <= abs(walk)
    ):
        return moved
    return max(-left, min(walk, left))  # no walk is more than half the distance to the goal


def _shows_a_play(
    before: Situation, then: Situation, gain: int, accepted: list[fouls.Flag]
) -> bool:
    """Whether the down was used, or the ball moved further than a penalty would take it."""
    if then.ball != before.ball:
        return before.down == 4 and not gain and then.down == 1 and not accepted
    if then.down == before.down + 1:
        return True
    if not accepted:
        return then.down == 1 and gain >= before.togo
    return bool(gain) and accepted[0].name not in fouls.WIPES_THE_PLAY
