"""What each play adds to the teams' statistics, for reports and simulations alike."""

from yardline_rules._football import play as p
from yardline_rules._football.drive import gave_up_ball
from yardline_rules._football.position import SCRIMMAGE, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    Counts = tuple[dict[str, int], dict[str, int]]

SACKS_ARE_RUNS = ("college",)  # the sets of rules whose box scores count so

# fmt: off
COUNTED = (
    "first_downs", "yards", "runs", "rushing_yards", "completions", "passes", "passing_yards",
    "interceptions", "fumbles_lost", "third_downs_made", "third_downs", "punts", "punt_yards",
    "field_goals", "field_goals_tried", "penalties", "penalty_yards",
)
# fmt: on
_CARRIES = (p.RUN, p.FAKE)
_PASSES = (p.COMPLETE, p.INCOMPLETE, p.INTERCEPTED)
_PASSING_GAINS = (p.COMPLETE, p.SACKED, p.LOST_YARDS)
_ATTACKS = _CARRIES + _PASSES + _PASSING_GAINS + (p.BAD_SNAP,)


def new_counts() -> "Counts":
    return dict.fromkeys(COUNTED, 0), dict.fromkeys(COUNTED, 0)


def stood(play: p.Play) -> bool:
    """Whether the ball was put in play, and no foul has wiped the play out or yet may."""
    is_played = play.action != p.NO_ACTION or play.fumble != p.NO_FUMBLE
    return is_played and play.flag not in (p.WIPED, p.OFFSETTING, p.PENDING)


def is_attack(play: p.Play) -> bool:
    """Whether the play stood and was a try at gaining ground. A fake kick is; a kick is not."""
    return stood(play) and play.action in _ATTACKS


def carries_ball(play: p.Play) -> bool:
    """Whether the play stood and has a `gain`."""
    return stood(play) and play.action in _CARRIES + _PASSING_GAINS


def is_punt(play: p.Play) -> bool:
    return stood(play) and play.call == p.PUNT and play.action in (p.KICKED, p.OUT_OF_BOUNDS)


def count_play(
    counts: "Counts",
    before: Position,
    play: p.Play,
    yards: "int | None" = None,
    sacks_are_runs: bool = False,
) -> None:
    """Adds `play` to the counts of both sides. A try adds only its penalty.

    `yards` takes the place of the gain or the punt's length where the caller knows better.
    A college's box score counts a sack as a run, and the NFL's takes it off the passing yards.
    """
    if play.flag in (p.WIPED, p.ADDED):
        counts[play.offender]["penalties"] += 1
        counts[play.offender]["penalty_yards"] += play.foul_yards
    is_in_play = before.phase == SCRIMMAGE or play.call == p.KICK
    if is_in_play and stood(play) and play.fumble == p.FUMBLE_LOST:
        counts[1 - play.holder]["fumbles_lost"] += 1
    if before.phase != SCRIMMAGE or play.flag == p.PENDING:
        return
    count, made = counts[play.side], _makes_first_down(before, play)
    if made:
        count["first_downs"] += 1
    if before.down == 3 and is_attack(play):
        count["third_downs"] += 1
        if made:
            count["third_downs_made"] += 1
    if is_attack(play):
        _count_attack(count, play, play.gain if yards is None else yards, sacks_are_runs)
    elif is_punt(play):
        count["punts"] += 1
        count["punt_yards"] += play.landing - play.start if yards is None else yards
    elif stood(play) and play.call == p.GOAL and play.action != p.NO_ACTION:
        count["field_goals_tried"] += 1
        if play.ending == p.FIELD_GOAL:
            count["field_goals"] += 1


def count_other_fumble(counts: "Counts", play: p.Play) -> None:
    """Each side lost a fumble, and `count_play` has seen at most the last of the two."""
    counts[play.holder]["fumbles_lost"] += 1
    if play.fumble != p.FUMBLE_LOST:
        counts[1 - play.holder]["fumbles_lost"] += 1


def _count_attack(count: dict[str, int], play: p.Play, yards: int, sacks_are_runs: bool) -> None:
    if play.action in _CARRIES or (sacks_are_runs and play.action == p.SACKED):
        count["runs"] += 1
        count["rushing_yards"] += yards
    elif play.action in _PASSING_GAINS:
        count["passing_yards"] += yards
    if carries_ball(play):
        count["yards"] += yards
    if play.action in _PASSES:
        count["passes"] += 1
    if play.action == p.COMPLETE:
        count["completions"] += 1
    elif play.action == p.INTERCEPTED:
        count["interceptions"] += 1


def _makes_first_down(before: Position, play: p.Play) -> bool:
    """A touchdown is one. Getting the ball back after losing it is not."""
    if not stood(play):
        return play.ending == p.FIRST_DOWN
    if play.holder != play.side or gave_up_ball(play):
        return False
    is_recovery = bool(play.fumble) and not play.flag and play.end < before.line_to_gain
    return play.ending in (p.FIRST_DOWN, p.TOUCHDOWN) and not is_recovery
