"""What each play adds to the teams' statistics, for reports and simulations alike."""

from collections import Counter

from yardline_rules._football import play as p
from yardline_rules._football.drive import gave_up_ball
from yardline_rules._football.position import SCRIMMAGE, Position

Counts = tuple[Counter[str], Counter[str]]

_CARRIES = (p.RUN, p.FAKE)
_PASSES = (p.COMPLETE, p.INCOMPLETE, p.INTERCEPTED)
_PASSING_GAINS = (p.COMPLETE, p.SACKED, p.LOST_YARDS)


def new_counts() -> Counts:
    return Counter(), Counter()


def stood(play: p.Play) -> bool:
    """Whether the ball was put in play, and no foul has wiped the play out or yet may."""
    is_played = play.action != p.NO_ACTION or play.fumble != p.NO_FUMBLE
    return is_played and play.flag not in (p.WIPED, p.OFFSETTING, p.PENDING)


def is_attack(play: p.Play) -> bool:
    """Whether the play stood and was a try at gaining ground. A fake kick is; a kick is not."""
    return stood(play) and play.action in (*_CARRIES, *_PASSES, *_PASSING_GAINS, p.BAD_SNAP)


def carries_ball(play: p.Play) -> bool:
    """Whether the play stood and has a `gain`."""
    return stood(play) and play.action in (*_CARRIES, *_PASSING_GAINS)


def is_punt(play: p.Play) -> bool:
    return stood(play) and play.call == p.PUNT and play.action in (p.KICKED, p.OUT_OF_BOUNDS)


def count_play(counts: Counts, before: Position, play: p.Play, yards: int | None = None) -> None:
    """Adds `play` to the counts of both sides. A try adds only its penalty.

    `yards` takes the place of the gain or the punt's length where the caller knows better.
    """
    if play.flag in (p.WIPED, p.ADDED):
        counts[play.offender].update(penalties=1, penalty_yards=play.foul_yards)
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
        _count_attack(count, play, play.gain if yards is None else yards)
    elif is_punt(play):
        count.update(punts=1, punt_yards=play.landing - play.start if yards is None else yards)
    elif stood(play) and play.call == p.GOAL and play.action != p.NO_ACTION:
        count["field_goals_tried"] += 1
        if play.ending == p.FIELD_GOAL:
            count["field_goals"] += 1


def _count_attack(count: Counter[str], play: p.Play, yards: int) -> None:
    if play.action in _CARRIES:
        count.update(runs=1, rushing_yards=yards, yards=yards)
    elif play.action in _PASSING_GAINS:
        count.update(passing_yards=yards, yards=yards)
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
