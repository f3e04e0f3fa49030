"""Which topic of `why.txt` explains a YA-LO play. A play that needs no explaining has ""."""

from yardline_rules._football.drive import gave_up_ball
from yardline_rules._football.play import (
    ADDED,
    AWARDED,
    BAD_SNAP,
    BLOCKED,
    CHANGED_HANDS,
    DECLINED,
    DEFENSE_CARD,
    FAKE,
    FIELD_GOAL,
    FIRST_DOWN,
    INCOMPLETE,
    KICK,
    MISSED,
    NEXT_DOWN,
    NO_CALL,
    OFF_SIDE,
    OFFSETTING,
    ON_DOWNS,
    OUT_OF_BOUNDS,
    PASS,
    PEEKING,
    PENDING,
    PUNT,
    SAFETY,
    TOUCHBACK,
    TOUCHDOWN,
    TRY_FAILED,
    TRY_GOOD,
    Play,
)
from yardline_rules._football.position import GOAL_LINE
from yardline_rules._football.state import State
from yardline_rules._table.marks import HALF_DISTANCE
from yardline_rules._yalo.game import YaLo


def reason(game: YaLo, play: Play, state: State) -> str:
    """`state` is what `play` has led to."""
    if not play.flag or play.flag == DECLINED:
        return _of_play(game, play, state)
    if play.flag == OFFSETTING:
        return "offset"
    if play.flag != ADDED:
        return _of_foul(game, play, state)
    if play.ending in (TOUCHDOWN, FIELD_GOAL):
        return "carried"
    return "after"


def _of_foul(game: YaLo, play: Play, state: State) -> str:
    ending, note = play.ending, None
    if play.foul <= DEFENSE_CARD:
        if not game.turn(state.position, play.call, play.drawn).playable:
            return "no decline"
        note = game.deck.note(play.foul, play.drawn[play.foul])
    if play.flag == PENDING:
        return "opponent" if note and note.opponent else ""
    if ending in (TRY_GOOD, TRY_FAILED):
        return "try foul"
    if play.foul == PEEKING:
        return "peeking"
    if ending == TOUCHBACK:
        return "end zone foul"
    if ending == CHANGED_HANDS:
        return "loss of ball"
    if ending in (NEXT_DOWN, ON_DOWNS):
        return "loss of down"
    if note and note.cost == HALF_DISTANCE:
        return "half distance"
    if ending == FIRST_DOWN and note and play.call == PASS and note.names("interference"):
        return "interference"
    if state.position.spot in (1, GOAL_LINE - 1):
        return "one-yard line"
    off_side = note.names("offside") if note else play.foul == OFF_SIDE
    return "defense foul" if ending == FIRST_DOWN and not off_side else ""


def _of_play(game: YaLo, play: Play, state: State) -> str:
    action, ending, kept = play.action, play.ending, play.holder == play.side
    if ending == SAFETY:
        return "air safety" if action == AWARDED else "safety"
    if ending == TOUCHBACK:
        return _of_touchback(play)
    if ending == TOUCHDOWN:
        return "" if game.plays_left(state) else "late try"
    if ending == TRY_FAILED:
        if action == BLOCKED:
            return "blocked try"
        if action == INCOMPLETE and play.at_end_line:
            return "long try"
        return "try return" if play.holder_spot >= GOAL_LINE and not kept else ""
    if action == OUT_OF_BOUNDS:
        if play.call == PUNT:
            return "punt out"
        return "out" if kept else "out twice"
    if ending == FIRST_DOWN and gave_up_ball(play):
        return "block crossed" if action == BLOCKED else "won back"
    if action == BLOCKED and kept:
        return "block"
    if action in (FAKE, BAD_SNAP):
        return "fake" if action == FAKE else "bad snap"
    if play.call != NO_CALL and not play.fumble and any(m.fumble for m in game.marks(play)):
        return "no fumble"
    return "downs" if ending == ON_DOWNS else ""


def _of_touchback(play: Play) -> str:
    if play.action == INCOMPLETE:
        return "end line" if play.at_end_line else "end zone"
    if play.action == MISSED:
        return "missed"
    if play.fumble:
        return "end zone fumble"
    return "long kick" if play.call in (KICK, PUNT) and play.action != BLOCKED else "touchback"
