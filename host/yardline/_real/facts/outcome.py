"""What the rules make of a play's facts: the situation that follows, and the `Play` to record."""

import re

from yardline._logs.particulars import FAIR_CATCH
from yardline._real.facts.fouls import AFTER_THE_WHISTLE, LOSS_OF_DOWN, NO_FIRST_DOWN
from yardline._real.facts.game import Foul, Score, Situation, Snap
from yardline_rules._football import play as p
from yardline_rules._football.position import END_ZONE, GOAL_LINE, KICKOFF, SCRIMMAGE, TRY, Position
from yardline_rules._radio.heard import on_field
from yardline_rules._radio.rule_sets import RealField

# The receivers' own yard line after a kick-off out of bounds from the usual spot.
_NFL_OUT_OF_BOUNDS_SPOT, _COLLEGE_OUT_OF_BOUNDS_SPOT = 40, 35


def fresh_downs(ball: int, spot: int) -> Situation:
    spot = on_field(spot)
    return Situation(SCRIMMAGE, ball, spot, 1, min(10, GOAL_LINE - spot))


def same_series(before: Situation, spot: int, down: int) -> Situation:
    """The ball at `spot` with the line to gain unchanged. It is at least inches short."""
    spot = on_field(spot)
    return Situation(SCRIMMAGE, before.ball, spot, down, max(1, before.line_to_gain - spot))


def position_of(situation: Situation, score: Score) -> Position:
    down = situation.down
    line_to_gain = situation.line_to_gain if down else 0
    return Position(situation.phase, situation.ball, situation.spot, score, down, line_to_gain)


def result_of(snap: Snap, field: RealField, college: bool, put_at: int | None) -> Situation:
    """The situation after `snap`. `put_at` is where the words say that the ball was placed."""
    before, side = snap.before, snap.before.ball
    if max(snap.points) or (before.phase == TRY and not snap.no_play):
        return _restart(snap, field)
    if snap.no_play:
        spot = on_field(_walked(before.spot, snap.fouls, side))
        if before.phase != SCRIMMAGE:
            return Situation(before.phase, side, spot)
        if gives_first_down(snap, side) or spot >= before.line_to_gain:
            return fresh_downs(side, spot)
        return same_series(before, spot, before.down)
    end = _dead_ball_spot(snap, field, college) if put_at is None else put_at
    spot = _walked(end, snap.fouls, side)
    if snap.holder != side:
        return fresh_downs(snap.holder, GOAL_LINE - spot)
    if _changed_hands(snap) or gives_first_down(snap, side):
        return fresh_downs(side, spot)
    if any(replays_down(foul, snap) for foul in snap.fouls):
        if spot >= before.line_to_gain:
            return fresh_downs(side, spot)
        return same_series(before, spot, before.down)
    if any(foul.name in LOSS_OF_DOWN for foul in snap.fouls):
        end = spot
    if max(end, spot) >= before.line_to_gain:
        return fresh_downs(side, spot)
    if before.down == 4:
        return fresh_downs(1 - side, GOAL_LINE - spot)
    return same_series(before, spot, before.down + 1)


def amended(ruled: Situation, said: Situation, snap: Snap, college: bool) -> Situation:
    """The result by the rules, amended by the source's word on what followed where that is likely.

    ESPN's `end` knows what the words cannot tell, such as a measurement. It also has its own slips.
    """
    before = snap.before
    if ruled.phase != SCRIMMAGE or "REVERSED" in snap.text:
        return ruled
    if said.ball != ruled.ball:
        measured = before.down == 4 and snap.holder == before.ball and not snap.no_play
        if measured and abs(said.spot + ruled.spot - GOAL_LINE) <= 1 and said.down == 1:
            return fresh_downs(said.ball, said.spot)
        return ruled
    spot = ruled.spot if _is_known_mistake(said.spot, ruled.spot, snap, college) else said.spot
    if ruled.ball != before.ball or _changed_hands(snap) or not before.down:
        return fresh_downs(ruled.ball, spot)
    line_to_gain, down = before.line_to_gain, said.down or ruled.down or 1
    if not snap.fouls:
        if snap.no_play:  # a declined foul may be all that a college feed tells of a play
            return said if college and snap.declined and said.down else ruled
        by_inches = spot == line_to_gain and down == before.down + 1
        short = (spot < line_to_gain and not snap.says("1st down")) or by_inches
        if short and before.down < 4:
            return same_series(before, spot, before.down + 1)
        return fresh_downs(ruled.ball, spot)
    continued = same_series(before, spot, down)
    replayed = ruled == same_series(before, ruled.spot, 1) or ruled.down != 1
    is_same_first = replayed or (college and said.togo == continued.togo)
    if down > 1 or (before.down == 1 and spot < line_to_gain and is_same_first):
        return continued
    return fresh_downs(ruled.ball, spot)


def _is_known_mistake(said: int, ruled: int, snap: Snap, college: bool) -> bool:
    """Whether the spot `said` is one of the mistakes that the feed is known to make."""
    if snap.call == p.GOAL and snap.end == snap.landing and not snap.fouls:
        # It leaves a missed kick at the line of scrimmage, which a college's rule mostly does too.
        return not college or abs(said - ruled) > 1
    if said == GOAL_LINE - ruled or (college and snap.touchback and not snap.fouls):
        return True  # it counts from the wrong end
    unwalked = said in (snap.end, GOAL_LINE - snap.end)
    return unwalked and not college and bool(snap.fouls)


def _restart(snap: Snap, field: RealField) -> Situation:
    """What follows a score or a try."""
    points = max(snap.points)
    scorer = snap.points.index(points)
    if points == 6:
        return Situation(TRY, scorer, field.try_spot)
    kicker, spot = snap.before.ball, field.kickoff_spot
    if points == 2 and snap.before.phase != TRY:
        kicker, spot = 1 - scorer, field.safety_spot
    return Situation(KICKOFF, kicker, kickoff_spot(spot, snap.fouls, kicker))


def kickoff_spot(spot: int, fouls: tuple[Foul, ...], kicker: int) -> int:
    """Where a kick-off from `spot` is moved to by those of `fouls` that wait for it."""
    return on_field(spot + sum(foul.gain_for(kicker) for foul in fouls if foul.on_kickoff))


def _walked(spot: int, fouls: tuple[Foul, ...], side: int) -> int:
    if fouls and fouls[0].enforced_at is not None:
        spot = fouls[0].enforced_at
    return spot + sum(foul.gain_for(side) for foul in fouls)


def _dead_ball_spot(snap: Snap, field: RealField, college: bool) -> int:
    before, side = snap.before, snap.before.ball
    if snap.touchback:
        yards = field.kickoff_touchback_spot if snap.call == p.KICK else field.touchback_spot
        return yards if snap.holder == side else GOAL_LINE - yards
    if snap.call == p.GOAL and snap.end == snap.landing and snap.holder != side:
        kicked_from = before.spot - (field.missed_kick_yards or 0)
        length = re.search(r"(\d\d) yard field goal", snap.text)
        if length and field.missed_kick_yards:
            kicked_from = GOAL_LINE + END_ZONE - int(length[1])
        return min(kicked_from, GOAL_LINE - field.touchback_spot)
    if snap.call == p.KICK and snap.manner == FAIR_CATCH and college:
        return min(snap.end, GOAL_LINE - field.kickoff_touchback_spot)
    if snap.call == p.KICK and snap.action == p.OUT_OF_BOUNDS:
        usual = _COLLEGE_OUT_OF_BOUNDS_SPOT if college else _NFL_OUT_OF_BOUNDS_SPOT
        return min(snap.end, GOAL_LINE - usual + before.spot - field.kickoff_spot)
    return snap.end


def _changed_hands(snap: Snap) -> bool:
    kicked = snap.action in (p.KICKED, p.OUT_OF_BOUNDS) or snap.before.phase == KICKOFF
    return kicked or snap.action in (p.INTERCEPTED, p.MISSED) or snap.fumbled_back


def gives_first_down(snap: Snap, side: int) -> bool:
    if snap.fouls and snap.says(r"\b1st down\b"):
        return True
    return any(foul.side != side and foul.name not in NO_FIRST_DOWN for foul in snap.fouls)


def replays_down(foul: Foul, snap: Snap) -> bool:
    """Whether the foul came during the play, which stood as far as the foul."""
    if foul.name in LOSS_OF_DOWN or foul.enforced_at is None:
        return False
    return not (foul.name in AFTER_THE_WHISTLE and foul.enforced_at == snap.end)


def play_of(snap: Snap) -> p.Play:
    before = snap.before
    play = p.Play(before.ball, before.spot, snap.call)
    if not snap.no_play:
        play.action, play.holder, play.fumble = snap.action, snap.holder, snap.fumble
        play.landing, play.carried_to, play.end = snap.landing, snap.carried_to, snap.end
        play.new_series = _changed_hands(snap) or snap.holder != before.ball
    if snap.fouls:
        first = snap.fouls[0]
        play.penalize(p.WIPED if snap.no_play else p.ADDED, p.FOUL, first.side, first.yards)
    elif snap.no_play and snap.offsetting:
        play.penalize(p.OFFSETTING, p.FOUL, before.ball, 0)
    elif snap.declined:
        play.penalize(p.DECLINED, p.FOUL, snap.declined.side, 0)
    play.ending = _ending(snap, play)
    return play


def _ending(snap: Snap, play: p.Play) -> int:
    before, after, points = snap.before, snap.after, max(snap.points)
    if before.phase == TRY and not snap.no_play:
        if not points:
            return p.TRY_FAILED
        return p.TRY_GOOD if snap.points[before.ball] else p.TRY_RETURNED
    if points:
        return {6: p.TOUCHDOWN, 3: p.FIELD_GOAL}.get(points, p.SAFETY)
    if snap.touchback:
        return p.TOUCHBACK
    if play.new_series:
        return p.FIRST_DOWN if play.holder == play.side else p.CHANGED_HANDS
    if before.phase != SCRIMMAGE:
        return p.SAME_DOWN
    if before.down == 4 and not snap.no_play and (after.ball != before.ball or snap.ends_series):
        return p.ON_DOWNS
    if after.down == 1 and (before.down > 1 or after.line_to_gain != before.line_to_gain):
        return p.FIRST_DOWN
    if after.down == 1 and gives_first_down(snap, before.ball):  # first and goal again
        return p.FIRST_DOWN
    return p.SAME_DOWN if after.down == before.down else p.NEXT_DOWN
