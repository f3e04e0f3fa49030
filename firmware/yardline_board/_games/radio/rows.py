"""The listener's view, and the display's pages for it."""

from yardline_board._games.desk import GameView, final_pages
from yardline_board._ui.rows import key_row, question_pages
from yardline_board._ui.screen import add_text, paged, spread
from yardline_board._ui.view import named
from yardline_board._ui.words import CALL_NAMES, clock_text, describe, period_name, yard_line
from yardline_rules._football.play import GOAL, KICK, NO_CALL, TOUCHBACK, WIPED
from yardline_rules._football.position import GOAL_LINE, KICKOFF, TRY
from yardline_rules._football.state import NO_CLOCK, TIME_OUT, State
from yardline_rules._radio.game import Radio
from yardline_rules._radio.heard import DURING, Heard

from .keyed import tell_keyed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from yardline_board._ui.view import Choice, Names

_DIGIT_MAP = ("|123", "|456", "|789", "| 0 ")


class RadioView(GameView):
    """It asks for a "play", a "spot", a kind of "flag", or the answer to a "question".

    `heard` is the keyed play that is told of, or whose spot is wanted. `amendments` change it.
    """

    game: Radio
    heard: "Heard | None" = None
    amendments: "Sequence[Choice]" = ()

    def ask(self, question: str, answers: "list[Choice]") -> None:
        """Puts a question first. The keys that do not answer it still do their work."""
        keys, others = [key for _, key in answers], self.choices + list(self.amendments) + self.more
        self.asks, self.layout, self.story, self.play = "question", question_pages, question, None
        self.choices, self.more = answers, [choice for choice in others if choice[1] not in keys]
        self.amendments = ()


def status_of(state: State) -> str:
    """The period, with a feed's clock or else each side's time-outs, as T3."""
    period = period_name(state.period)
    if state.clock_ds != NO_CLOCK:
        return f"{period[-2:]} {clock_text(state.clock_ds)}"
    left, right = state.time_outs[state.left], state.time_outs[1 - state.left]
    return f"T{left} {period} T{right}" if len(period) == 2 else f"{period} T{left}-{right}"


def play_pages(view: RadioView, names: "Names") -> "Iterator[list[str] | None]":
    story = _story_rows(view, names)
    yield None
    if view.asks == "final":
        yield from final_pages(view, names, story)
        return
    hint, prompts = _next_keys(view.game, view.state, names)
    prompts = [key_row(choice, names) for choice in view.amendments] + prompts
    yield from paged(story or hint, *([view.prompt] + prompts if view.prompt else prompts))


def _story_rows(view: RadioView, names: "Names") -> list[str]:
    heard, play, step = view.heard, view.play, view.step
    if view.story:
        return add_text([], named(view.story, names))
    if heard and play:
        rows = add_text([], tell_keyed(play, names))
        if heard.call not in (GOAL, NO_CALL) and heard.flag != WIPED:
            rows.insert(0, _gain_and_spot(view, heard, names))
        return rows
    if step.verb == TIME_OUT:
        _, side = step.move[:2]
        return [f"Time-out {names[side]}.", f"{step.state.time_outs[side]} left."]
    return add_text([], describe(play, names)) if play else []


def _next_keys(game: Radio, state: State, names: tuple[str, str]) -> tuple[list[str], list[str]]:
    """Rows for when there is no story to tell, and the prompts that take turns under them."""
    position, name = state.position, names[state.position.ball]
    hint: list[str] = []
    if position.phase == KICKOFF:
        prompts = [f"{name}: press KICK"]
        hint = [f"{name} kicks off?", "If not: TURNOVER", ""]
        if state.period == 1 and position.score == (0, 0):
            hint += ["Tuned in late?", "MENU END END"]
        elif game.in_nfl_overtime(state):
            hint += ["In a play-off,", "set Play-off in", "the MENU"]
    elif position.phase == TRY:
        prompts = ["Kicked try: GOAL", "For 2: LINE/PASS"]
    else:
        prompts = ["Run: LINE or END", "PASS, FLAG, MENU"]
        hint = [f"{period_name(state.period)}, {name} ball."]
        if game.in_series(state) and position.spot == game.field.overtime:
            hint.append("If not: TURNOVER")
        if position.down == 4:
            prompts.insert(0, "Kick: PUNT, GOAL")
    in_overtime = state.period > game.periods
    if in_overtime and game.period_ends_game(state) and not game.is_owed_possession(state):
        prompts = ["Over? MENU OK"]
    return hint, prompts


def flag_words(heard: Heard) -> list[str]:
    """The kind of a flag and what it does to the down, in two rows of up to twelve characters."""
    if heard.call == NO_CALL:
        return ["Before snap:", "same down"]
    if heard.flag == WIPED:
        return ["Play wiped:", "same down"]
    if heard.flag != DURING or not heard.may_repeat:
        return ["After play:", "play counts"]
    return ["During play:", "no touchdown" if heard.is_kick or heard.turnovers else "down again"]


def with_digit_map(rows: list[str]) -> list[list[str]]:
    """A page with a map of the digits at its right, for a keypad that does not show them."""
    return [[spread(row, _DIGIT_MAP[at]) for at, row in enumerate(rows)]]


def _gain_and_spot(view: RadioView, heard: Heard, names: tuple[str, str]) -> str:
    spot = heard.end
    if heard.call == KICK and view.play and view.play.ending == TOUCHBACK and spot < GOAL_LINE:
        spot = GOAL_LINE - view.game.field.settle(heard.before, view.play).spot
    gain = "to" if heard.is_kick or heard.turnovers else f"{spot - heard.start:+d}"
    place = "end zone" if spot == GOAL_LINE and heard.changed_hands else "goal"
    if 0 < spot < GOAL_LINE:
        place = yard_line(heard.before.ball, spot, names)
    return spread(f"{CALL_NAMES[heard.call]} {gain}", place)
