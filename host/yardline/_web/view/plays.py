"""A play in plain words. The display has the same facts in fewer."""

from yardline_board._ui.words import foul_text, gain_text, runback_yards
from yardline_rules._football import play as plays
from yardline_rules._football.play import KICK, Play, within_goal_lines
from yardline_rules._football.position import END_ZONE, GOAL_LINE
from yardline_rules._table.marks import TO_GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from yardline_board._ui.view import Names

CALL_WORDS = ("kick-off", "punt", "kick at goal", "pass", "end run", "line play", "flag")
# "@" stands for the side that the ending favours.
_ENDINGS = {
    plays.FIRST_DOWN: "First down.",
    plays.ON_DOWNS: "Short on fourth down, so the ball goes to @.",
    plays.TOUCHBACK: "Touchback.",
    plays.TOUCHDOWN: "Touchdown, @!",
    plays.FIELD_GOAL: "Field goal! Three points to @.",
    plays.SAFETY: "Safety! Two points to @.",
    plays.TRY_GOOD: "The try is good.",
    plays.TRY_FAILED: "The try fails.",
    plays.TRY_RETURNED: "The try is returned, for two points to @!",
}
_TELL_WHO_HAS_IT = (plays.KICKED, plays.BLOCKED, plays.AWARDED, plays.INTERCEPTED)


def tell(play: Play, names: "Names", foul: str = "Foul", figures: "Sequence[int]" = ()) -> str:
    """`figures` are the yards on the two cards or dice, if any were turned."""
    if play.flag == plays.OFFSETTING:
        return "Both sides fouled, so the down is played again."
    parts = []
    if play.flag != plays.WIPED:
        parts += [_action(play, names), _cut_short(play, figures), _fumble(play, names)]
    if play.flag == plays.PENDING:
        parts.append("Flag!")
    else:
        parts += [foul_text(play, names, foul) + "." if play.flag else "", _ending(play, names)]
    return " ".join(part for part in parts if part)


def beside_its_call(play: Play, text: str) -> str:
    """Fits the board's own `text` for a play to a place where the call is named already."""
    text = text.replace("1st down", "First down")
    opening, _, rest = text.partition(". ")
    return rest if opening.lower() == CALL_WORDS[play.call] else text


def favoured_side(play: Play) -> int:
    """Gives the side that scores by the play's ending, or gets the ball."""
    if play.ending == plays.SAFETY:
        return 1 - play.holder
    if play.ending in (plays.ON_DOWNS, plays.TRY_RETURNED):
        return 1 - play.side
    return play.side if play.ending == plays.FIELD_GOAL else play.holder


def _yards(count: int) -> str:
    return "1 yard" if count == 1 else f"{count} yards"


def _action(play: Play, names: "Names") -> str:
    action, flight = play.action, play.landing - play.start
    kick = f"{'Kicked' if play.call == KICK else 'Punted'} {_yards(flight)}"
    if action in (plays.RUN, plays.LOST_YARDS):
        return gain_text(play.gain) + "."
    if action == plays.COMPLETE:
        return _catch(play)
    if action == plays.INCOMPLETE:
        if play.at_end_line:
            return "Incomplete, over the end line."
        return "Incomplete in the end zone." if play.end >= GOAL_LINE else "Incomplete."
    if action == plays.INTERCEPTED:
        return f"Intercepted by {names[1 - play.side]}{_runback(play)}."
    if action == plays.KICKED:
        if play.landing >= GOAL_LINE + END_ZONE:
            return "Kicked over the end line."
        return f"{kick}{_runback(play)}."
    if action == plays.OUT_OF_BOUNDS:
        return "Kicked out of bounds." if play.call == KICK else kick + ", out of bounds."
    if action == plays.BLOCKED:
        return f"Blocked! {names[play.holder]} recovered."
    if action in (plays.FAKE, plays.SACKED):
        return f"{'A fake' if action == plays.FAKE else 'Sacked'}: {gain_text(play.gain).lower()}."
    if action == plays.AWARDED:
        if play.ending == plays.SAFETY:
            return f"{names[1 - play.holder]} fouled a ball in the air."
        return f"The loose ball goes to {names[play.holder]}."
    if action == plays.MISSED:
        return "The kick is no good."
    if action == plays.GOOD and play.flag == plays.PENDING:
        return "The kick is good."
    return "A bad snap." if action == plays.BAD_SNAP else ""


def _catch(play: Play) -> str:
    flight = within_goal_lines(play.landing) - play.start
    run = play.gain - flight
    if flight <= 0 or not run:
        return f"Caught, for {_yards(play.gain)}."
    after = f"run on {run}" if run > 0 else f"driven back {-run}"
    return f"Caught {_yards(flight)} downfield and {after}, for {play.gain} in all."


def _runback(play: Play) -> str:
    yards = runback_yards(play)
    if yards < 0:
        return f", and the return lost {-yards}"
    return f", and returned {yards}" if yards else ""


def _cut_short(play: Play, figures: "Sequence[int]") -> str:
    """Says why a run or a catch gained less than its figures add up to."""
    shown = [figure for figure in figures if figure]
    if play.action not in (plays.RUN, plays.COMPLETE) or play.carried_to < GOAL_LINE:
        return ""
    if sum(shown) <= play.gain or TO_GOAL in shown:
        return ""
    worth = " and ".join(str(figure) for figure in shown)
    return f"It was good for {worth}, but the goal line was only {play.gain} away."


def _fumble(play: Play, names: "Names") -> str:
    if not play.fumble:
        return ""
    yards = within_goal_lines(play.end) - within_goal_lines(play.carried_to)
    if play.holder != play.side:
        yards = -yards
    holder, is_lost = names[play.holder], play.fumble == plays.FUMBLE_LOST
    text = f"Fumble! {holder} dropped the ball and got it back"
    if is_lost:
        text = f"Fumble! {names[1 - play.holder]} lost the ball to {holder}"
    if yards > 0:
        return f"{text}, {'who returned it' if is_lost else 'gaining'} {yards}."
    return f"{text}, {'who lost' if is_lost else 'losing'} {-yards}." if yards else text + "."


def _ending(play: Play, names: "Names") -> str:
    if play.ending == plays.CHANGED_HANDS:
        if play.flag == plays.WIPED:
            return f"The ball goes to {names[1 - play.side]}."
        is_told = play.action in _TELL_WHO_HAS_IT or play.fumble
        return "" if is_told else f"The ball goes to {names[play.holder]}."
    if play.ending == plays.SAME_DOWN and play.call == KICK:
        return "It is kicked again."
    return _ENDINGS.get(play.ending, "").replace("@", names[favoured_side(play)])
