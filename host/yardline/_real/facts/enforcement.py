"""Whom a play's flags were on, and how far each was walked off.

Where the words are silent or unsure, the way that the ball was moved tells.
"""

import dataclasses

from yardline._real.facts import fouls
from yardline._real.facts.entry import Entry
from yardline._real.facts.fouls import Flag
from yardline._real.facts.game import Foul, Snap
from yardline_rules._football.position import GOAL_LINE, SCRIMMAGE, TRY

LONGEST_WALK = 15


def with_fouls(snap: Snap, flags: list[Flag], entry: Entry, college: bool) -> Snap:
    """`snap` with its accepted and declined fouls."""
    if not flags and entry.foul:
        return dataclasses.replace(snap, fouls=(entry.foul,))
    if not flags and snap.no_play and entry.next_row and not entry.typed_as_foul:
        entry = dataclasses.replace(entry, end=None)  # that is where the wiped-out play ended
    if not flags and snap.no_play and entry.end_spot not in (None, snap.end):
        name, usual_yards = fouls.foul_named(snap.text)
        flags = [Flag(fouls.ACCEPTED, name, None, None, usual_yards)]
    accepted = [flag for flag in flags if flag.fate == fouls.ACCEPTED]
    declined = [flag for flag in flags if flag.fate == fouls.DECLINED]
    put_at = None
    if len(accepted) == 1 and not _waits_for_kickoff(snap):
        put_at = accepted[0].placed_at if entry.end_spot is None else entry.end_spot
        if college and put_at == snap.end and _was_not_enforced(accepted[0], snap, entry):
            accepted, declined = [], accepted
    return dataclasses.replace(
        snap,
        fouls=tuple(_foul(flag, snap, entry, put_at) for flag in accepted),
        declined=next((Foul(f.side, 0, f.name) for f in declined if f.side is not None), None),
        offsetting=any(flag.fate == fouls.OFFSET for flag in flags),
    )


def _waits_for_kickoff(snap: Snap) -> bool:
    return bool(max(snap.points)) or (snap.before.phase == TRY and not snap.no_play)


def _was_not_enforced(flag: Flag, snap: Snap, entry: Entry) -> bool:
    """Of a flag that moved nothing: ESPN may leave out that it was declined or offset."""
    if flag.side_is_sure or flag.yards is not None or not flag.usual_yards or not entry.end:
        return False
    is_scrimmage = snap.before.phase == SCRIMMAGE and entry.end.ball == snap.before.ball
    return is_scrimmage and 1 < snap.end < GOAL_LINE - 1 and not snap.says("1st down")


def _foul(flag: Flag, snap: Snap, entry: Entry, put_at: int | None) -> Foul:
    """`put_at` is where this flag alone left the ball, if that is known."""
    offense, side = snap.before.ball, flag.side
    moved = 0 if put_at is None else put_at - snap.end
    if moved and (side is None or (_is_flag_alone(snap, entry) and not flag.side_is_sure)):
        side = offense if moved < 0 else 1 - offense
    elif side is None or (flag.name in fouls.BY_THE_OFFENSE and not flag.side_is_sure):
        side = offense
    yards = flag.yards
    if yards is None and entry.foul and entry.foul.side == side:
        yards = entry.foul.yards
    elif yards is None:
        yards = _unstated_yards(flag, snap, entry, side, put_at)
    elif yards + 1 == flag.usual_yards == _walked_by_next_row(snap, entry):
        yards = flag.usual_yards  # a scorer's text may fall a yard short of a full walk
    on_kickoff = _waits_for_kickoff(snap) and not snap.no_play
    on_kickoff &= flag.name not in fouls.LOSS_OF_DOWN
    return Foul(side, yards, flag.name, flag.enforced_at, on_kickoff)


def _walked_by_next_row(snap: Snap, entry: Entry) -> int | None:
    """How far a wiped-out play's flag moved the ball, where the next snap belies its own end."""
    row = entry.next_row
    if not (snap.no_play and entry.end and row and row.ball == snap.before.ball):
        return None
    return abs(row.spot - snap.end)


def _is_flag_alone(snap: Snap, entry: Entry) -> bool:
    return snap.no_play or entry.undescribed


def _unstated_yards(flag: Flag, snap: Snap, entry: Entry, side: int, put_at: int | None) -> int:
    """The foul's usual yards, unless the ball shows otherwise or the goal is too near."""
    if not flag.usual_yards or (_waits_for_kickoff(snap) and not snap.no_play):
        return flag.usual_yards
    goal = 0 if side == snap.before.ball else GOAL_LINE
    if put_at is None:
        half = abs(snap.end - goal) // 2
        is_limited = not snap.touchback and flag.name != fouls.PASS_INTERFERENCE
        return min(flag.usual_yards, half) if is_limited else flag.usual_yards
    moved, left = abs(put_at - snap.end), abs(put_at - goal)
    is_half_distance = abs(moved - left) <= 1
    if moved <= LONGEST_WALK and (is_half_distance or _is_flag_alone(snap, entry)):
        return moved
    if moved in (5, 10, 15):
        return moved
    return min(flag.usual_yards, left)
