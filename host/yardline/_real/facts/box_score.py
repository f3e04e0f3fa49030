"""Holds a game's plays to the box score that its source carries."""

from yardline._logs.counting import SACKS_ARE_RUNS, count_other_fumble, count_play, new_counts
from yardline._logs.particulars import BOX_SCORE_DIFFERS, COMPARED
from yardline._real.facts.game import Notice, RealGame
from yardline._real.facts.outcome import play_of, position_of
from yardline_rules._football.position import TRY
from yardline_rules._football.setup import RULE_SETS

# A figure is far from the source's if it is out by so many, and by more than this share.
_FAR = {
    "yards": (10, 0.05),
    "runs": (4, 0.1),
    "rushing_yards": (15, 0.1),
    "completions": (3, 0.1),
    "passes": (4, 0.1),
    "passing_yards": (15, 0.1),
    "interceptions": (1, 0),
    "fumbles_lost": (1, 0),
    "penalties": (3, 0.25),
    "penalty_yards": (25, 0.25),
}
_MOST = 9999  # a record has no room for a larger figure


def differences(game: RealGame, box_score: list[dict[str, int]]) -> list[Notice]:
    """A notice for each figure of either side that is far from the one in `box_score`."""
    period = max((event.period for event in game.events), default=1)
    notices = []
    for side, counted in enumerate(_counts(game)):
        if not any(box_score[side].values()):  # nobody kept it
            continue
        for figure, (name, _) in enumerate(COMPARED):
            ours = max(-_MOST, min(counted[name], _MOST))
            theirs, (least, share) = box_score[side].get(name, ours), _FAR[name]
            if abs(ours - theirs) >= least and abs(ours - theirs) > share * abs(theirs):
                difference = (side, figure, theirs, ours)
                notices.append(Notice(BOX_SCORE_DIFFERS, period, "Final", difference=difference))
    return notices


def _counts(game: RealGame) -> tuple[dict[str, int], dict[str, int]]:
    """What the report of the game's log will give."""
    counts, sacks_are_runs = new_counts(), RULE_SETS[game.rule_set] in SACKS_ARE_RUNS
    for snap in game.snaps:
        play, before = play_of(snap), position_of(snap.before, snap.score)
        count_play(counts, before, play, play.gain - snap.uncounted, sacks_are_runs)
        if snap.fumbled_back and before.phase != TRY:
            count_other_fumble(counts, play)
        for foul in snap.fouls[1:]:
            counts[foul.side]["penalties"] += 1
            counts[foul.side]["penalty_yards"] += foul.yards
    return counts
