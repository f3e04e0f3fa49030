"""Setting the situation directly, as the manual's "Putting it right" says to."""

from yardline._real.facts.game import Score, Situation
from yardline._real.listener.keying import Keys, digits, steps
from yardline_board._games.radio.desk import RadioDesk
from yardline_board._ui import keys as k
from yardline_rules._football.position import GOAL_LINE, MAX_SCORE, SCRIMMAGE
from yardline_rules._radio.game import MAX_PERIOD

_MOST_PERIODS_TYPED, _MOST_POINTS_TYPED = 9, 99


def setting(desk: RadioDesk, wanted: Situation | None, score: Score, period: int) -> Keys:
    """A scrimmage is typed into the form, and anything else is set in the editor."""
    can_be_typed = period <= _MOST_PERIODS_TYPED and max(score) <= _MOST_POINTS_TYPED
    if wanted and wanted.phase == SCRIMMAGE and can_be_typed:
        return _typing(desk, wanted, score, period)
    return _editing(desk, wanted, score, period)


def _typing(desk: RadioDesk, wanted: Situation, score: Score, period: int) -> Keys:
    ball, spot, shown = wanted.ball, wanted.spot, desk.state
    yield from (k.MENU, k.END_KEY, k.END_KEY)
    yield from [k.OK] if period == shown.period else digits(period, 1)
    for points, shown_points in zip(score, shown.position.score, strict=True):
        yield from [k.OK] if points == shown_points else digits(points)
    half = ball if 2 * spot <= GOAL_LINE else 1 - ball
    yield from digits(ball + 1, 1) + digits(wanted.down, 1) + digits(wanted.togo)
    yield from digits(half + 1, 1) + digits(min(spot, GOAL_LINE - spot))


def _editing(desk: RadioDesk, wanted: Situation | None, score: Score, period: int) -> Keys:
    yield from (k.MENU, k.LINE_KEY)
    if wanted and wanted.ball != desk.state.position.ball:
        yield k.TURNOVER
    while wanted and desk.state.position.phase != wanted.phase:
        yield k.KICK_KEY
    if wanted and wanted.down:
        yield from steps(desk.state.position.spot, wanted.spot, 1, GOAL_LINE - 1)
        while desk.state.position.down != wanted.down:
            yield k.PASS_KEY
        if togo := steps(desk.state.position.togo, wanted.togo, 1, GOAL_LINE - wanted.spot):
            yield from (k.END_KEY, *togo)
    for side, key in enumerate((k.PUNT_KEY, k.GOAL_KEY)):
        if points := steps(desk.state.position.score[side], score[side], 0, MAX_SCORE):
            yield from (key, *points)
    if desk.state.period != period:
        yield k.FLAG
        yield from steps(desk.state.period, period, 1, MAX_PERIOD)
    yield k.OK
