"""Turns a log back into steps, so that a board can show the game as it was."""

from yardline._live.stored import unlinked
from yardline._logs.expand import KEYED_AGAIN
from yardline._logs.moves import MoveFinder
from yardline._logs.particulars import particulars_from_plain
from yardline._logs.story import Moment, Story
from yardline._real.replay import Replay, particulars_from_warning, recorded_step
from yardline_board._follow.recorder import FROM_LAST_PLAY
from yardline_board._storage.record import decode_step
from yardline_rules._football.drive import drive_start
from yardline_rules._football.errors import BadData
from yardline_rules._football.position import HOME, KICKOFF, SIDES
from yardline_rules._football.setup import LATEST_SEASON, RULE_SETS, RULES_OF_1926
from yardline_rules._football.state import CORRECT, END_PERIOD, FINAL, TIME_OUT, State
from yardline_rules._table.deck import Deck


def table_replay(story: Story, deck: Deck) -> Replay:
    """Plays a table game again. Raises BadData if the rules do not make of it what its log says."""
    moments = story.course()
    if not moments:
        raise BadData("it has no toss")
    finder = MoveFinder(story.header, deck, story.teams, moments[0])
    steps = [
        unlinked(decode_step(finder.follow(moment)), story.told(moment)) for moment in moments[1:]
    ]
    return Replay(story.teams, "", 0, steps, finder.rewriter.game.setup)


def radio_replay(story: Story) -> Replay:
    """Makes a radio game of any log, from the situations and plays that it gives."""
    steps, drive_from = [], 0
    for moment in story.standing():
        drive_from = drive_start(drive_from, moment.before, moment.after, moment.play)
        state = _state(moment)
        state.drive_start = drive_from
        if moment.event != "start":
            words = story.told(moment)
            # A radio game's record cannot hold a card's marks, so the page is told them apart.
            description = words if "marks" in moment.line.get("play", ()) else ""
            steps.append(
                recorded_step(_move(story, moment), moment.play, state, words, description)
            )
    rules, season = story.header.get("rules"), story.header.get("season")
    if rules not in RULE_SETS or not isinstance(season, int):
        rules, season = RULE_SETS[RULES_OF_1926], LATEST_SEASON
    start = next(iter(story.standing())).after
    kicker = start.ball if start.phase == KICKOFF else HOME
    return Replay(story.teams, str(rules), season, steps, kicker=kicker)


def _state(moment: Moment) -> State:
    line, state = moment.line, State(moment.after)
    state.period, state.left = line["period"], SIDES.index(line["left"])
    if "clock" in line:
        state.clock_ds = round(10 * line["clock"])
    match line.get("time_outs"):
        case [0 | 1 | 2 | 3 as home, 0 | 1 | 2 | 3 as away]:
            state.time_outs = (int(home), int(away))
    if moment.is_final:
        state.stage = FINAL
    return state


def _move(story: Story, moment: Moment) -> tuple[int, ...]:
    line = moment.line
    if moment.play and line.get("sourced"):
        return particulars_from_plain(line["play"], moment.play).move
    if moment.play and line.get("thin"):
        return CORRECT, FROM_LAST_PLAY
    if moment.play and story.is_keyed(moment):
        return KEYED_AGAIN
    if "warning" in line:
        return particulars_from_warning(str(line["warning"])).move
    if moment.event == "time_out" and line.get("side") in SIDES:
        return TIME_OUT, SIDES.index(line["side"])
    return (END_PERIOD,) if moment.event == "end_period" else (CORRECT,)
