"""A view in whole sentences, with the teams' full names and no key's name."""

from yardline_board._games.desk import GameView
from yardline_board._games.radio.keyed import tell_keyed
from yardline_board._games.radio.rows import RadioView, flag_words
from yardline_board._games.table.rows import TableView
from yardline_board._games.table.rulebook import topic_text
from yardline_board._games.table.words import OPTION_NAMES
from yardline_board._ui.view import KEYPAD_ONLY, View, named
from yardline_board._ui.words import down_and_distance, foul_text, period_name, yard_line
from yardline_rules._football.play import NO_CALL, Play
from yardline_rules._football.position import AWAY, HOME, KICKOFF, SCRIMMAGE, Position
from yardline_rules._football.setup import BASIC, COACH, HUMAN, RANDOM
from yardline_rules._football.state import (
    CORRECT,
    DECLINE,
    END_PERIOD,
    FORFEIT,
    FOUL_OPTION,
    GOAL_OPTION,
    KICK_OPTION,
    PAUSE,
    SCORED_ON_OPTION,
    START,
    TIME_OUT,
    TIME_UP,
)

from .plays import CALL_WORDS, beside_its_call, tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yardline_board._storage.record import Step
    from yardline_board._ui.view import Names

OPPONENTS = {RANDOM: "the rookie", BASIC: "the fan", COACH: "the coach"}
_ORDINALS = ("first", "second", "third", "fourth")
_TASKS = {
    FOUL_OPTION: "accept or decline",
    GOAL_OPTION: "choose a goal",
    KICK_OPTION: "kick off or receive",
    SCORED_ON_OPTION: "kick off or receive",
}
_PROMPTS = {
    "item": "Choose one.",
    "question": "Choose one.",
    "flag": "What was the foul? Holding or interference wipes out the last play.",
    "earlier game": "Open this game?",
}
_RADIO_MOVES = {
    START: "Enter each play as it happens, and then where the ball ended.",
    CORRECT: "The situation is corrected.",
    PAUSE: "The clock is stopped.",
}
# The picker asks these of a card that it does not list, which "@" stands for.
_PARTS_OF_A_CARD = {
    "Its mark?": "what does @ show, apart from any fumble or penalty?",
    "A fumble?": "is there a fumble on @?",
    "A penalty?": "is there a penalty on @?",
    "Its cost?": "what does the foul on @ cost?",
    "Which one?": "does the foul come after the play, or fall on the opponent?",
}
_STAGES_OF_THE_SELF_TEST = {
    "goals": "Are the goal lines lit, the left one white and the right one yellow?",
    "keys": "Try every key.",
    "display": "Are both edges of the display whole?",
}


def spelt_out(text: str) -> str:
    """Undoes the display's shorthand for quarters and downs."""
    for number, ordinal in enumerate(_ORDINALS):
        text = text.replace(f"Q{number + 1}", f"the {ordinal} quarter")
    for down in ("1st", "2nd", "3rd", "4th"):
        text = text.replace(down + "&", down + " and ")
    return text


def sentence(text: str, names: "Names") -> str:
    """Gives the board's own words, less any that name keys, with a capital and a full stop."""
    text = named(spelt_out(text.split(KEYPAD_ONLY)[0]), names).strip()
    return text and text[0].upper() + text[1:] + ("" if text[-1] in ".!?" else ".")


def story_of(view: "Any", names: "Names") -> str:
    """Says what has happened."""
    if view.asks == "earlier game":
        period = view.period.replace("Q", "quarter ").replace("H", "half ")
        score = score_sentence(view.state.position, names)
        return f"Game {view.number}, {view.title}, {period}: {score}"
    if view.asks == "name":
        letter = view.typed[view.value].strip() or "blank"
        return f"Name: {' '.join(view.typed.strip())}. Letter {view.value + 1} is {letter}."
    if not isinstance(view, GameView):
        return sentence(view.story, names)
    parts = [_taken_back(view.undone) if view.undone else sentence(view.story, names)]
    if isinstance(view, TableView):
        parts += _table_story(view, names)
    elif isinstance(view, RadioView) and not (view.story or view.undone):
        parts.append(_radio_story(view, names))
    if view.asks == "final":
        parts.append("The game is over.")
    if isinstance(view, TableView) and not any(parts):  # It was left at a choice or a pause.
        return "The game goes on from where it was left."
    return " ".join(part for part in parts if part)


def prompt_of(view: "Any", names: "Names") -> str:
    """Says who is asked for what."""
    name = "" if view.side is None else names[view.side]
    if view.asks in _PROMPTS:
        return _PROMPTS[view.asks]
    if view.asks == "final":
        return _verdict(view, names)
    if view.asks == "self-test":
        return _STAGES_OF_THE_SELF_TEST.get(view.prompt, f"Is the whole field {view.prompt}?")
    if view.asks == "mark":
        piece = view.piece.rstrip("?").lower()
        piece = piece if piece.startswith("die") else f"the {piece} card"
        question = _PARTS_OF_A_CARD.get(view.question, "what does @ show?").replace("@", piece)
        return f"{name}, {CALL_WORDS[view.call]}: {question} {view.typed}".strip()
    if view.asks == "spot":
        half = ", in the other half" if view.value else ""
        return f"{view.prompt} which yard line{half}? {view.typed}".strip()
    if view.asks == "digits":
        return f"{sentence(view.prompt, names)} {view.typed}".strip()
    if view.asks == "name":
        return "Spell the team's name."
    if view.asks == "situation":
        return f"Set {named(view.prompt, names)}."
    if isinstance(view, TableView):
        return ("The clock is stopped. " if view.is_paused else "") + _table_prompt(view, name)
    if view.asks == "play":
        is_kickoff = view.state.position.phase == KICKOFF
        return f"{name} to kick off." if is_kickoff else f"{name} ball. What is the play?"
    return sentence(view.prompt, names)


def score_sentence(position: Position, names: "Names") -> str:
    home, away = position.score
    return f"{names[HOME]} {home}, {names[AWAY]} {away}."


def situation_sentence(position: Position, names: "Names") -> str:
    if position.phase != SCRIMMAGE:
        return ""
    return f"{names[position.ball]} ball, {situation(position, names)}."


def situation(position: Position, names: "Names") -> str:
    """Such as "2nd and 4 at Home 36"."""
    down = down_and_distance(position).replace("&", " and ").replace("Goal", "goal")
    way = "at" if position.phase == SCRIMMAGE else "from"
    return f"{down} {way} {yard_line(position.ball, position.spot, names)}"


def advice_of(view: TableView) -> str:
    assert view.advice is not None
    return f"The coach says: {(CALL_WORDS if view.asks == 'call' else OPTION_NAMES)[view.advice]}."


def _table_prompt(view: TableView, name: str) -> str:
    state, setup = view.state, view.game.setup
    if view.asks == "wait":
        return f"The computer {'chooses' if view.game.options(state) else 'calls'} for {name}."
    if view.asks == "call":
        task = "kick off" if state.position.phase == KICKOFF else "call a play"
        if setup.team_size > 1:
            name += f", player {state.next_callers[state.position.ball] + 1}"
    else:
        task = _TASKS.get(state.stage, "choose how to start")
    if setup.players == (HUMAN, HUMAN):
        return f"{name}: {task}."
    return f"You are {name}: {task}."


def _table_story(view: TableView, names: "Names") -> list[str]:
    game, play, state, parts = view.game, view.play, view.state, []
    if view.step.verb == START and not view.undone:
        parts += _opening(view, names)
    if play:
        figures = [mark.yards for mark in game.marks(play)] if play.call != NO_CALL else []
        text = tell(play, names, game.foul_name(play) if play.flag else "", figures)
        parts.append(_called(play, names, text))
    if state.stage == FOUL_OPTION:
        fouled = [game.outcome(state, o)[1] for o in game.options(state) if o != DECLINE]
        parts += [foul_text(foul, names, game.foul_name(foul)) + "." for foul in fouled]
    why = topic_text(view.rule_files, view.why).split("\n")[0] if view.why else ""
    parts.append(sentence(why, names).replace("@", names[state.position.ball]))
    return parts + [sentence(view.news, names), sentence(view.chores, names)]


def _opening(view: TableView, names: "Names") -> list[str]:
    players = view.game.setup.players
    return [
        f"You are {names[1 - side]}, and the computer plays {names[side]} as {OPPONENTS[player]}."
        for side, player in enumerate(players)
        if player != HUMAN and players[1 - side] == HUMAN
    ] + [f"{names[view.state.opener]} won the toss."]


def _radio_story(view: RadioView, names: "Names") -> str:
    heard, play, step = view.heard, view.play, view.step
    if heard and heard.flag and (view.asks == "spot" or heard.flag_is_empty):
        return "Flag. " + sentence(" ".join(flag_words(heard)), names)
    if view.asks in ("spot", "flag"):
        return ""
    if heard and play:
        return _called(play, names, beside_its_call(play, tell_keyed(play, names)))
    if step.verb == TIME_OUT:
        side = step.move[1]
        return f"Time-out, {names[side]}, with {step.state.time_outs[side]} left."
    if step.verb in (END_PERIOD, TIME_UP) and view.asks != "final":
        return sentence("End of " + period_name(step.state.period - 1), names)
    if not play:
        return _RADIO_MOVES.get(step.verb, "")
    is_flight_known = play.landing != play.start
    return tell(play, names) if is_flight_known else tell_keyed(play, names)


def _called(play: Play, names: "Names", text: str) -> str:
    if play.call == NO_CALL:
        return text
    return f"{names[play.side]}, {CALL_WORDS[play.call]}: {text}"


def _taken_back(step: "Step") -> str:
    return f"The {CALL_WORDS[step.play.call] if step.play else 'last move'} is taken back."


def _verdict(view: View, names: "Names") -> str:
    assert isinstance(view, GameView)
    home, away = view.state.position.score
    if home == away:
        return f"Final: it is a tie, at {home}."
    forfeit = f"{names[view.step.move[1]]} forfeited, and " if view.step.verb == FORFEIT else ""
    winner = names[HOME if home > away else AWAY]
    players = view.game.setup.players
    if players[home < away] == HUMAN and players[home > away] != HUMAN:
        return f"Final: {forfeit}you won for {winner}, {max(home, away)} to {min(home, away)}!"
    return f"Final: {forfeit}{winner} won, {max(home, away)} to {min(home, away)}!"
