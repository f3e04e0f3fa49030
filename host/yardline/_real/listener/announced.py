"""What an announcer says of a snap, in the terms of the manual's table of keys."""

from dataclasses import dataclass

from yardline._logs.particulars import FOUL_TITLES, ONSIDE
from yardline._real.facts.game import Situation, Snap
from yardline._real.facts.outcome import replays_down
from yardline_board._games.radio.desk import BEFORE_SNAP
from yardline_rules._football import play as p
from yardline_rules._football.position import GOAL_LINE, KICKOFF, SCRIMMAGE, TRY
from yardline_rules._radio.heard import DURING, on_field

_INTERFERENCE = FOUL_TITLES.index("Pass interference")
_KICKS = (p.KICK, p.PUNT)


@dataclass(frozen=True)
class AnnouncedPlay:
    """Spots count from the goal line of the side that snapped or kicked.

    `end` is None where no yard line is given: an incomplete pass, a kick at goal that is not run
    back, a failed try, or a play that is wiped out. `lost_at` is None unless a fumble was lost.
    """

    call: int
    end: int | None = None
    turnover: bool = False  # intercepted, fumbled away, missed, or recovered by the kickers
    lost_at: int | None = None
    fumbled_back: bool = False
    onside: bool = False
    touchback: bool = False
    returner_safety: bool = False


@dataclass(frozen=True)
class AnnouncedFlag:
    """`then` is the situation that the referee leaves. `yards` is a gain for the offense."""

    kind: int
    then: Situation
    yards: int
    interference: bool


def announced_play(snap: Snap) -> AnnouncedPlay | None:
    """Gives the play as an announcer tells it, or None for a flag before the snap."""
    call, side = _call(snap), snap.before.ball
    if snap.no_play and not max(snap.points):
        return None if snap.call == p.NO_CALL else AnnouncedPlay(call)
    if snap.before.phase == TRY:
        return _announced_try(snap, call)
    end, kept = _end(snap), snap.holder == side
    if call == p.GOAL:
        returned = snap.end != snap.landing or max(snap.points) == 6
        return AnnouncedPlay(call, end if returned and not kept else None, turnover=not kept)
    if snap.action == p.INCOMPLETE and not max(snap.points):
        return AnnouncedPlay(call)
    picked = snap.action == p.INTERCEPTED
    turnover = picked or snap.fumbled_back or kept == (call in _KICKS)
    fumbled = turnover and not picked and snap.fumble != p.NO_FUMBLE
    return AnnouncedPlay(
        call,
        end,
        turnover,
        lost_at=on_field(snap.carried_to) if fumbled else None,
        fumbled_back=snap.fumbled_back or (picked and kept),
        onside=snap.manner == ONSIDE,
        touchback=snap.touchback and not kept,
        returner_safety=max(snap.points) == 2 and end == GOAL_LINE,
    )


def announced_flag(snap: Snap) -> AnnouncedFlag | None:
    """The snap's accepted fouls as one flag. One that moves a kick-off is keyed before the kick."""
    if max(snap.points) or not (snap.no_play or snap.fouls):
        return None
    if snap.call == p.NO_CALL and snap.after == snap.before:
        return None
    if snap.no_play:
        kind = BEFORE_SNAP if snap.call == p.NO_CALL else p.WIPED
    elif snap.before.phase == TRY or snap.ends_series or _is_out_of_bounds(snap):
        return None
    else:
        kind = DURING if any(replays_down(foul, snap) for foul in snap.fouls) else p.ADDED
    yards = sum(foul.gain_for(snap.before.ball) for foul in snap.fouls)
    interference = yards > 0 and any(foul.name == _INTERFERENCE for foul in snap.fouls)
    return AnnouncedFlag(kind, snap.after, yards, interference and snap.no_play)


def _call(snap: Snap) -> int:
    """A kick that goes wrong, with the kickers left holding the ball, is keyed as a run."""
    if snap.before.phase == KICKOFF:
        return p.KICK
    if snap.call == p.NO_CALL:
        return p.LINE
    if snap.call in _KICKS and snap.before.phase == TRY:
        return p.GOAL
    if snap.call == p.KICK:
        return p.PUNT
    went_off = snap.action in (p.KICKED, p.OUT_OF_BOUNDS, p.GOOD) or snap.no_play
    kept = snap.holder == snap.before.ball and snap.before.phase == SCRIMMAGE
    return p.LINE if snap.call in (p.PUNT, p.GOAL) and kept and not went_off else snap.call


def _announced_try(snap: Snap, call: int) -> AnnouncedPlay:
    side = snap.before.ball
    if snap.points[1 - side]:
        return AnnouncedPlay(call, 0, turnover=True)
    if snap.points[side] == 2:
        return AnnouncedPlay(p.LINE if call == p.GOAL else call, GOAL_LINE)
    return AnnouncedPlay(call, turnover=call == p.GOAL and not snap.points[side])


def _end(snap: Snap) -> int:
    side, points = snap.before.ball, max(snap.points)
    if points in (2, 6):
        return GOAL_LINE if snap.points[side] else 0
    if snap.touchback and snap.holder != side:
        return GOAL_LINE
    not_returned = snap.landing == snap.end and snap.after.ball != side and not snap.fouls
    if _is_out_of_bounds(snap) or (snap.before.phase == KICKOFF and not_returned):
        return GOAL_LINE - snap.after.spot
    foul = snap.fouls[0] if snap.fouls else None
    if foul and foul.enforced_at is not None and not snap.fumble and replays_down(foul, snap):
        return on_field(foul.enforced_at)  # the play stands as far as the foul
    return on_field(snap.end)


def _is_out_of_bounds(snap: Snap) -> bool:
    """A kick-off out of bounds is keyed to where the ball is put, with no flag."""
    return snap.before.phase == KICKOFF and snap.action == p.OUT_OF_BOUNDS
