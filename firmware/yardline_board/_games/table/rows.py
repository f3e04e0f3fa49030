"""A table game's view, and the display's pages for it, which take turns."""

from yardline_board._games.desk import GameView, final_pages
from yardline_board._ui.keys import GOAL_KEY, MINUS_1, MINUS_5, NAMES, OK, PLUS_1, PLUS_10, TURNOVER
from yardline_board._ui.rows import key_row
from yardline_board._ui.screen import add_text, paged, wrap
from yardline_board._ui.view import named
from yardline_board._ui.words import describe
from yardline_rules._football.play import NO_CALL
from yardline_rules._football.position import KICKOFF, TRY
from yardline_rules._football.state import (
    CHOOSE,
    GOAL_OPTION,
    KICK_OPTION,
    PICK_GOAL,
    PLAYING,
    TOSS_OPTION,
)
from yardline_rules._table.game import TableGame

from .rulebook import read_topic
from .words import marks_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from yardline_board._ui.view import Names

OPTION_KEYS = (OK, MINUS_1, MINUS_5)
HINT = ("hint", TURNOVER)
RULE = ("the rule", PLUS_10)
_STEP_KEYS = {MINUS_1: "-1 -5", PLUS_1: "+1 +5"}
_STOPS_DEMONSTRATION = "Any key stops it"
_KICKING_SPOT = 65  # from here on a fourth down suggests a kick at goal, and not a punt


class TableView(GameView):
    """It asks for a "call" or an "option", or says "wait" or "final"."""

    game: TableGame
    news = ""  # what followed the play, or came in its place
    why = ""  # the topic of `rule_files` that explains the play, if it might surprise
    rule_files: tuple[str, ...] = ()
    cue = chores = ""  # what is to be done with real cards, in a few words and in full
    advice: "int | None" = None  # the call or option that the coach has hinted at
    is_paused = is_demonstration = False


def table_pages(view: TableView, names: "Names") -> "Iterator[list[str] | None]":
    story: list[str] = []
    chores: list[str] = []
    yield from story_rows(view, names, story)
    if view.chores:
        add_text(chores, named(view.chores, names))
        yield None
    if view.asks == "final":
        for page in final_pages(view, names, story):
            yield page[:3] + [_STOPS_DEMONSTRATION] if view.is_demonstration else page
    elif view.asks == "wait":
        yield from waiting_pages(view, names, story, chores)
    elif view.asks == "option":
        yield from _option_pages(view, names, story)
    else:
        prompt = _call_prompt(view, names[view.state.to_move])
        story_pages = _story_pages(view, story, chores, prompt)
        yield None
        if view.state.position.phase != KICKOFF:
            yield from story_pages
            yield (wrap(_calls(view)) + [""])[:2] + [key_row(HINT, names), prompt]
        yield from story_pages
        yield _other_keys(view, names) + [prompt]


def story_rows(
    view: TableView, names: "Names", rows: list[str], fouls: str = ""
) -> "Iterator[None]":
    """Adds the story to `rows`: the last play, what followed it, and why if that might surprise."""
    game, play, text = view.game, view.play, ""
    add_text(rows, named(view.story, names))
    if play:
        text = describe(play, names, game.foul_name(play) if play.flag else "") + fouls
        yield
        if play.call != NO_CALL:
            rows += marks_rows(game, play)
        yield
    add_text(rows, f"{text} {named(view.news, names)}".strip())
    if view.why:
        for topic in read_topic(view.rule_files, view.why):
            yield
            if topic:
                why = topic.split("\n")[0].replace("@", names[view.state.position.ball])
                add_text(rows, why).append(key_row(RULE, names))
    yield


def waiting_pages(
    view: TableView, names: "Names", story: list[str], chores: list[str]
) -> list[list[str]]:
    name, (_, key) = names[view.state.to_move], view.choices[0]
    if not story and view.state.stage != PLAYING:
        story = [_option_heading(view, names)]
    prompt = f"OK: {name} calls" if key == OK else f"{name} is thinking"
    return _story_pages(
        view, story, chores, _STOPS_DEMONSTRATION if view.is_demonstration else prompt
    )


def help_text(view: TableView) -> str:
    hint = "" if view.state.position.phase == KICKOFF else ". TURNOVER gives a hint"
    return f"Press {_calls(view)}{hint}"


def _calls(view: TableView) -> str:
    return " ".join(NAMES[key] for _, key in view.choices)


def _other_keys(view: TableView, names: "Names") -> list[str]:
    rows: list[str] = []
    for label, key in view.more:
        if len(rows) < 3 and key != TURNOVER:
            rows += wrap(f"{_STEP_KEYS.get(key) or NAMES[key]}: {label}")
    return rows


def _story_pages(
    view: TableView, story: list[str], chores: list[str], prompt: str
) -> list[list[str]]:
    """With real cards, what is to be done with them takes the prompt's place at first."""
    if not chores:
        return paged(story, prompt)
    return (paged(story, view.cue or prompt) if story else []) + paged(chores, prompt)


def _call_prompt(view: TableView, name: str) -> str:
    position = view.state.position
    may_kick_goal = any(key == GOAL_KEY for _, key in view.choices)
    if view.game.setup.team_size > 1:
        name += f" {view.state.next_callers[position.ball] + 1}"
        return f"{name}: KICK" if position.phase == KICKOFF else f"{name} to call"
    if position.phase == KICKOFF:
        return f"{name}: press KICK"
    if position.phase == TRY and may_kick_goal:
        return f"{name}: GOAL to try"
    if position.down < 4:
        return f"{name}: call a play"
    in_range = position.spot >= _KICKING_SPOT and may_kick_goal
    return name + (": GOAL or go" if in_range else ": PUNT or go")


def _option_pages(view: TableView, names: "Names", story: list[str]) -> list[list[str]]:
    name, heading = names[view.state.chooser], _option_heading(view, names)
    options = [f"{NAMES[key]} {label}" for label, key in view.choices]
    hint, rule = key_row(HINT, names), key_row(RULE, names)
    if view.state.stage == TOSS_OPTION:
        pages = [[first_row] + options for first_row in (heading, hint, heading, rule)]
    else:
        prompts = (f"{name} to choose", hint, f"{name} to choose", rule)
        pages = [[heading] + options + [prompt] for prompt in prompts]
    if not (view.play or view.story):
        return pages
    default = view.choices[0][0].split()[0]
    return paged(story, f"{name}: OK {default}s") + pages


def _option_heading(view: TableView, names: "Names") -> str:
    """Gives the row above the options, which tells what the other side has taken, if anything."""
    state = view.state
    name, other = names[state.chooser], 1 - state.chooser
    if state.stage == TOSS_OPTION:
        return f"{name} won toss" if state.period == 1 else f"Half: {name} picks"
    if state.stage == KICK_OPTION:
        return names[other] + (": left goal" if state.left == other else ": right goal")
    if state.stage != GOAL_OPTION:
        return "Kick or receive?"
    if view.step.move[:2] == (CHOOSE, PICK_GOAL):
        return "Which goal?"
    return names[other] + (" kicks off" if state.position.ball == other else " receives")
