"""Situations, plays and moves in words, for the screen and the log alike."""

from yardline_rules._football.drive import gave_up_ball
from yardline_rules._football.play import (
    ADDED,
    AWARDED,
    BAD_SNAP,
    BLOCKED,
    CHANGED_HANDS,
    COMPLETE,
    DECLINED,
    FAKE,
    FIELD_GOAL,
    FIRST_DOWN,
    FUMBLE_LOST,
    GOOD,
    INCOMPLETE,
    INTERCEPTED,
    KICK,
    KICKED,
    LOST_YARDS,
    MISSED,
    NO_CALL,
    OFFSETTING,
    ON_DOWNS,
    OUT_OF_BOUNDS,
    PENDING,
    RUN,
    SACKED,
    SAFETY,
    SAME_DOWN,
    TOUCHBACK,
    TOUCHDOWN,
    TRY_FAILED,
    TRY_GOOD,
    TRY_RETURNED,
    WIPED,
    Play,
    within_goal_lines,
)
from yardline_rules._football.position import END_ZONE, GOAL_LINE, KICKOFF, SCRIMMAGE, Position
from yardline_rules._football.state import CORRECT, END_PERIOD, TIME_OUT

CALL_NAMES = ("KICK", "PUNT", "GOAL", "PASS", "END", "LINE", "FLAG")
_MOVE_NAMES = {END_PERIOD: "end of period", TIME_OUT: "a time-out", CORRECT: "a correction"}
_DOWNS = ("", "1st", "2nd", "3rd", "4th")
_ENDINGS = {
    FIRST_DOWN: "1st down",
    ON_DOWNS: "Lost on downs",
    TOUCHBACK: "Touchback",
    TOUCHDOWN: "TOUCHDOWN!",
    FIELD_GOAL: "Field goal!",
    SAFETY: "SAFETY!",
    TRY_GOOD: "Try is good!",
    TRY_FAILED: "Try fails",
    TRY_RETURNED: "Try run back!",
}
_SCORES = (TOUCHDOWN, FIELD_GOAL, SAFETY, TRY_GOOD, TRY_RETURNED)


def yard_line(ball: int, spot: int, names: tuple[str, str]) -> str:
    """Names a spot as an announcer does: "OSU 24"."""
    if spot == 50:
        return "the 50"
    return f"{names[ball]} {spot}" if spot < 50 else f"{names[1 - ball]} {GOAL_LINE - spot}"


def down_and_distance(position: Position) -> str:
    if position.phase != SCRIMMAGE:
        return "Kick-off" if position.phase == KICKOFF else "Try"
    togo = "Goal" if position.line_to_gain == GOAL_LINE else position.togo
    return f"{_DOWNS[position.down]}&{togo}"


def situation(position: Position, names: tuple[str, str]) -> str:
    return f"{down_and_distance(position)} {yard_line(position.ball, position.spot, names)}"


def period_name(period: int) -> str:
    if period <= 4:
        return f"Q{period}"
    return "OT" if period == 5 else f"{period - 4}OT"


def clock_text(clock_ds: int) -> str:
    minutes, seconds = divmod((clock_ds + 9) // 10, 60)
    return f"{minutes}:{seconds:02d}"


def move_name(move: tuple[int, ...], play: "Play | None") -> str:
    """Gives a few words by which to know a step again, for undo."""
    if play is None:
        return _MOVE_NAMES.get(move[0], "a move")
    call = CALL_NAMES[play.call]
    if play.flag in (PENDING, WIPED, OFFSETTING):
        return call if play.call == NO_CALL else call + " flag"
    if play.ending in (TRY_GOOD, TRY_FAILED, TRY_RETURNED):
        return call + " on the try"
    if play.ending == TOUCHDOWN:
        return call + " touchdown"
    if play.ending == SAFETY:
        return call + " safety"
    if play.action == INTERCEPTED:
        return call + " intercepted"
    if play.fumble:
        return call + " fumble"
    if play.action in (RUN, COMPLETE, SACKED, LOST_YARDS, FAKE):
        return f"{call} {play.gain:+d}"
    return call


def describe(play: Play, names: tuple[str, str], foul: str = "Foul") -> str:
    """Says what happened, in a sentence or three."""
    if play.flag == OFFSETTING:
        return "Fouls offset. Play it over."
    parts = []
    if play.flag != WIPED:
        parts += [_action(play, names), _fumble(play, names)]
    if play.flag == PENDING:
        parts.append("Flag!")
    else:
        if play.flag:
            parts.append(foul_text(play, names, foul))
        # A score leads, so that it is on the screen's first page.
        parts.insert(0 if play.ending in _SCORES else len(parts), _ending(play, names))
    parts = [part for part in parts if part]
    return (". ".join(parts) + ".").replace("!.", "!") if parts else ""


def gain_text(yards: int) -> str:
    if yards == 0:
        return "No gain"
    return f"Gain of {yards}" if yards > 0 else f"Loss of {-yards}"


def runback_yards(play: Play) -> int:
    return play.landing - max(play.carried_to, 0)


def _runback(play: Play) -> str:
    yards = runback_yards(play)
    if yards == 0:
        return ""
    return f" back {yards}" if yards > 0 else f" loses {-yards}"


def _action(play: Play, names: tuple[str, str]) -> str:
    action, flight = play.action, play.landing - play.start
    if action in (RUN, LOST_YARDS):
        return gain_text(play.gain)
    if action == COMPLETE:
        return f"Caught for {play.gain}"
    if action == INCOMPLETE:
        if play.at_end_line:
            return "Over the end line"
        return "Incomplete in the end zone" if play.end >= GOAL_LINE else "Incomplete"
    if action == INTERCEPTED:
        return f"Intercepted,{_runback(play)}" if _runback(play) else "Intercepted!"
    if action == KICKED:
        kick = f"Kick {flight}" if play.call == KICK else f"Punt {flight}"
        if play.landing < GOAL_LINE + END_ZONE:
            return kick + _runback(play)
        return "Over the end line" if play.call == KICK else kick + ", over the end line"
    if action == OUT_OF_BOUNDS:
        return "Out of bounds" if play.call == KICK else f"Punt {flight}, out of bounds"
    if action == BLOCKED:
        return f"Blocked! {names[play.holder]} recovers"
    if action in (FAKE, SACKED):
        return ("Fake: " if action == FAKE else "Sack: ") + gain_text(play.gain).lower()
    if action == AWARDED:
        if play.ending == SAFETY:
            return f"{names[1 - play.holder]} fouls a ball in the air"
        return f"Loose ball to {names[play.holder]}"
    if action == MISSED:
        return "Kick is no good"
    if action == GOOD and play.flag == PENDING:
        return "Kick is good"
    return "Bad snap" if action == BAD_SNAP else ""


def _fumble(play: Play, names: tuple[str, str]) -> str:
    if not play.fumble:
        return ""
    yards = within_goal_lines(play.end) - within_goal_lines(play.carried_to)
    if play.holder != play.side:
        yards = -yards
    if play.fumble == FUMBLE_LOST and yards > 0:
        return f"Fumble! {names[play.holder]} runs it back {yards}"
    text = f"Fumble! {names[play.holder]} recovers"
    return f"{text}, {yards:+d}" if yards else text


def foul_text(play: Play, names: tuple[str, str], foul: str) -> str:
    """Says who fouled and what it cost: "Holding on HOM, 15 yards"."""
    text = f"{foul} on {names[play.offender]}"
    if play.flag == DECLINED:
        return text + ", declined"
    if not play.foul_yards:
        return text
    text += ", 1 yard" if play.foul_yards == 1 else f", {play.foul_yards} yards"
    return text + " added" if play.flag == ADDED else text


def _ending(play: Play, names: tuple[str, str]) -> str:
    if play.ending == CHANGED_HANDS:
        if play.flag == WIPED:
            return f"{names[1 - play.side]} ball"
        is_said = play.action in (KICKED, BLOCKED, AWARDED, INTERCEPTED) or play.fumble
        return "" if is_said else f"{names[play.holder]} ball"
    if play.ending == SAME_DOWN and play.call == KICK:
        return "Kick again"
    if play.ending == FIRST_DOWN and gave_up_ball(play):
        return ""  # the ball was lost and won back, so a new drive begins
    return _ENDINGS.get(play.ending, "")
