"""Words that only the table games need, for the screen and the log alike."""

from yardline_board._ui.screen import COLUMNS, wrap
from yardline_board._ui.words import CALL_NAMES, move_name
from yardline_rules._football.play import FOUL_NAMES, Play
from yardline_rules._football.state import (
    AWARD_BALL,
    CHOOSE,
    FORFEIT,
    IMPOSE_FOUL,
    PAUSE,
    PLACE_TRY,
    TIME_UP,
)
from yardline_rules._table.game import TableGame

# By option.
OPTION_NAMES = (
    "receive",
    "kick off",
    "pick a goal",
    "defend left",
    "defend right",
    "accept",
    "accept",
    "decline",
)
_STEP_NAMES = {
    PLACE_TRY: "the try's spot",
    TIME_UP: "time up",
    PAUSE: "a pause",
    AWARD_BALL: "the loose ball",
    FORFEIT: "the forfeit",
}


def step_name(move: tuple[int, ...], play: "Play | None", names: tuple[str, str]) -> str:
    """Gives a few words by which to know a step of a table game again, for undo."""
    verb, *numbers = move
    if verb == CHOOSE:
        option = numbers[0]
        return "the choice to " + OPTION_NAMES[option]
    if verb == IMPOSE_FOUL:
        offender, foul = numbers[:2]
        return f"{FOUL_NAMES[foul]} on {names[offender]}"
    return _STEP_NAMES.get(verb) or move_name(move, play)


def marks_rows(game: TableGame, play: Play) -> list[str]:
    """Gives the call and its two marks, or the marks alone if that saves a row."""
    first, second = game.marks(play)
    shown = f"{first} {second}".strip().replace("Penalty", "Pen")
    called = f"{CALL_NAMES[play.call]} {shown}"
    return wrap(shown if len(shown) <= COLUMNS < len(called) else called)
