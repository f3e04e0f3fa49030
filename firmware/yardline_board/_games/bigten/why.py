"""Which topic of `why.txt` explains a Big Ten throw. A throw that needs no explaining has ""."""

from yardline_rules._football.play import (
    AWARDED,
    INTERCEPTED,
    MISSED,
    NO_CALL,
    OFF_SIDE,
    ON_DOWNS,
    PUNT,
    SAFETY,
    TOUCHBACK,
    TRY_FAILED,
    Play,
)
from yardline_rules._football.position import GOAL_LINE, TRY
from yardline_rules._football.state import State
from yardline_rules._table.game import TableGame
from yardline_rules._table.marks import STRAIGHT


def reason(game: TableGame, play: Play, state: State) -> str:
    """`state` is what `play` has led to."""
    action, ending = play.action, play.ending
    if play.flag:
        return _of_foul(game, play, state)
    if ending == SAFETY:
        return "air safety" if action == AWARDED else "safety"
    if action == MISSED:
        _, aim = game.marks(play)
        return "short" if aim.kind == STRAIGHT else "wide"
    if ending == TOUCHBACK:
        return "touchback"
    if ending == TRY_FAILED and play.holder != play.side and play.holder_spot >= GOAL_LINE:
        return "try return"
    if action == INTERCEPTED:
        return "interception"
    if play.fumble:
        return "punt fumble" if play.call == PUNT else "run fumble"
    if state.position.phase == TRY and not state.clock_ds:
        return "late try"
    return "downs" if ending == ON_DOWNS else ""


def _of_foul(game: TableGame, play: Play, state: State) -> str:
    spot = state.position.spot
    to_goal = spot if play.offender == play.side else GOAL_LINE - spot
    if state.position.phase == TRY:
        return "try foul"
    if to_goal <= game.field.penalty_limit:
        return "five-yard line"
    if play.call == NO_CALL:
        return ""
    return "off-side" if play.foul == OFF_SIDE else "pass penalty"
