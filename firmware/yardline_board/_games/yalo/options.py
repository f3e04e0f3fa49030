"""What each option on a foul would lead to, for the screen and the strip."""

from yardline_board._games.table.rows import (
    HINT,
    OPTION_KEYS,
    RULE,
    TableView,
    story_rows,
    waiting_pages,
)
from yardline_board._ui.keys import NAMES
from yardline_board._ui.rows import key_row
from yardline_board._ui.screen import COLUMNS, paged
from yardline_board._ui.words import foul_text, situation, yard_line
from yardline_rules._football.play import (
    FIELD_GOAL,
    OUT_OF_BOUNDS,
    SAFETY,
    TOUCHDOWN,
    TRY_FAILED,
    TRY_GOOD,
    WIPED,
    Play,
)
from yardline_rules._football.position import END_ZONE, GOAL_LINE, KICKOFF, Position
from yardline_rules._football.state import ACCEPT, ACCEPT_OTHER, DECLINE, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yardline_rules._football.field import Field
    from yardline_rules._table.game import TableGame

_RESULT_COLUMNS = COLUMNS - 3


def foul_pages(view: TableView, names: tuple[str, str]) -> "Iterator[list[str] | None]":
    """Gives the options with their results, and the play with the fouls that were called on it."""
    game, state, fouls = view.game, view.state, ""
    options = game.options(state)
    for option, key in zip(options, OPTION_KEYS):
        if option != DECLINE:
            play = game.outcome(state, option)[1]
            fouls += f" {NAMES[key]}:" if ACCEPT_OTHER in options else ""
            fouls += f" {foul_text(play, names, game.foul_name(play))}."
    story: list[str] = []
    yield from story_rows(view, names, story, fouls)
    if view.asks == "wait":
        yield from waiting_pages(view, names, story, [])
        return
    play, name = game.outcome(state, ACCEPT)[1], names[state.chooser]
    foul, offender = game.foul_name(play), names[play.offender]
    headings = (f"{foul} on {offender}", f"{foul} {offender}", "Flag on " + offender)
    heading = min(headings, key=lambda heading: len(heading) > COLUMNS)  # the first that fits
    rows, accepts = ([heading] + option_rows(game, state, names))[-3:], f"{name}: OK accepts"
    declines = f"{name}: {NAMES[view.choices[-1][1]]} declines"
    yield None
    yield rows + [accepts]
    yield from paged(story, accepts)
    for foot in (
        declines if DECLINE in options else accepts,
        key_row(HINT, names),
        key_row(RULE, names),
    ):
        yield rows + [foot]


def option_rows(game: "TableGame", state: State, names: tuple[str, str]) -> list[str]:
    """Gives each option's key and result. One that comes to the same as another says so."""
    rows = []
    keys: dict[str, str] = {}  # the last key that leads to each result
    for at, option in enumerate(game.options(state)):
        position, play = game.outcome(state, option)
        key, result = NAMES[OPTION_KEYS[at]], _result(game.field, position, play, names)
        rows.append(f"{key} same as {keys[result]}" if result in keys else f"{key} {result}")
        keys[result] = key
    return rows


def option_spots(game: "TableGame", state: State) -> list[tuple[int, int]]:
    """Gives the side that each option leaves the ball with, and where."""
    spots = []
    for option in game.options(state):
        position, play = game.outcome(state, option)
        scores = play.ending in (TOUCHDOWN, TRY_GOOD)
        spots.append((position.ball, GOAL_LINE + END_ZONE // 2 if scores else position.spot))
    return spots


def _result(field: "Field", position: Position, play: Play, names: tuple[str, str]) -> str:
    ending, ball, spot = play.ending, position.ball, position.spot
    if ending == TOUCHDOWN:
        return f"TD, kick {position.carried:+d}" if position.carried else "TD " + names[ball]
    if ending == FIELD_GOAL:
        carried = spot - field.kickoff_spot
        return f"FG, kick {carried:+d}" if carried else "3 points"
    if ending in (TRY_GOOD, TRY_FAILED):
        return "1 point" if ending == TRY_GOOD else "no point"
    if ending == SAFETY:
        return f"safety, at {spot}"
    where = yard_line(ball, spot, names)
    if position.phase == KICKOFF:
        went_out = play.action == OUT_OF_BOUNDS and play.flag != WIPED
        return ("OB, at " if went_out else "kick ") + where
    if ball != play.side:
        return f"{names[ball]} at " + (f"own {spot}" if spot < 50 else where)
    text = situation(position, names)
    return text if len(text) <= _RESULT_COLUMNS else text.replace("&Goal", "&G")
