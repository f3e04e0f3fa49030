"""All that a report says of one game, from the steps that stand."""

from yardline._logs.counting import (
    SACKS_ARE_RUNS,
    carries_ball,
    count_other_fumble,
    count_play,
    is_punt,
    new_counts,
    stood,
)
from yardline._logs.drives import drives_of
from yardline._logs.lines import Line, team_to_plain
from yardline._logs.story import Moment, Story
from yardline_rules._football import play as p
from yardline_rules._football.position import SCRIMMAGE, SIDES, TRY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline._logs.counting import Counts

Report = Line

_KEYED_NOTE = (
    "Plays were keyed by hand, so punts are net of their returns, and a pass play that lost "
    "ground counts in passing yards but not as a pass."
)
_THIN_NOTE = (
    "The board followed this game by itself, from the feed's last play alone. Plays that fell "
    "between two polls are missing, gains include any penalty added to them, punts are net of "
    "their returns, and a fumble counts as a run."
)
_UNDESCRIBED_NOTE = (
    "The source does not describe {} of the plays. Their yards come from the spots, and whether "
    "each was a run or a pass is a guess."
)


def figures(story: Story) -> Report:
    """The report, as plain JSON."""
    moments = story.standing()
    periods = range(1, max((moment.line["period"] for moment in moments), default=1) + 1)
    counts = _count(story, moments)
    report: Report = {
        "game": story.header["game"],
        "title": story.title,
        "seed": story.header.get("seed"),
        "sourced": any(moment.line.get("sourced") for moment in moments),
        "finished": story.finished,
        "score": list(story.score),
        "take_backs": story.take_backs,
        "periods": [story.periods.label(period) for period in periods],
        "warnings": _warnings(story, moments),
        "notes": _notes(story, moments),
    }
    for side, name in enumerate(SIDES):
        points = _period_of_each_point(moments, side)
        report[name] = dict(
            team_to_plain(story.teams[side]),
            by_period=[points.count(period) for period in periods],
            statistics=counts[side],
            longest=_longest(story, moments, side),
        )
    report["drives"] = drives_of(story)
    report["plays"] = [
        dict(row, n=moment.line["n"], points=list(moment.after.score))
        for moment in moments
        for row in story.rows(moment)
    ]
    return report


def _period_of_each_point(moments: list[Moment], side: int) -> list[int]:
    """Points that a correction or a forfeit takes away leave the period that had them."""
    scored: list[int] = []
    for moment in moments:
        total = moment.after.score[side]
        del scored[0 if moment.event == "forfeit" else total :]
        scored += [moment.counts_in] * (total - len(scored))
    return scored


def _count(story: Story, moments: list[Moment]) -> "Counts":
    counts, sacks_are_runs = new_counts(), story.header.get("rules") in SACKS_ARE_RUNS
    for moment in moments:
        if moment.play:
            yards = _yards(story, moment, moment.play)
            count_play(counts, moment.before, moment.play, yards, sacks_are_runs)
            if _is_fumbled_back(moment, moment.play):
                count_other_fumble(counts, moment.play)
    return counts


def _is_fumbled_back(moment: Moment, play: p.Play) -> bool:
    """A listener keys a fumble only when it is lost, so one that was kept was lost twice."""
    if not stood(play) or moment.before.phase == TRY:
        return False
    if moment.line.get("keyed"):
        return play.fumble == p.FUMBLE_KEPT
    return bool(moment.line["play"].get("fumbled_back"))


def _yards(story: Story, moment: Moment, play: p.Play) -> int:
    """The yards that a play is credited with: its gain, or the length of a punt."""
    if not is_punt(play):
        return int(moment.line["play"].get("yards", play.gain))
    if story.is_keyed(moment):
        return play.gain  # only the end of the return is known
    return play.landing - play.start


def _longest(story: Story, moments: list[Moment], side: int) -> dict[str, int | None]:
    yards: dict[str, list[int]] = {"run": [], "catch": [], "punt": []}
    for moment in moments:
        play = moment.play
        if not play or play.side != side or moment.before.phase != SCRIMMAGE:
            continue
        if carries_ball(play) and play.action in (p.RUN, p.FAKE):
            yards["run"].append(_yards(story, moment, play))
        elif carries_ball(play) and play.action == p.COMPLETE:
            yards["catch"].append(_yards(story, moment, play))
        elif is_punt(play):
            yards["punt"].append(_yards(story, moment, play))
    return {name: max(figures, default=None) for name, figures in yards.items()}


def _warnings(story: Story, moments: list[Moment]) -> list[str]:
    """What is known to be missing or doubtful."""
    warnings = [
        f"{story.row(moment)['when']}: {moment.line['warning']}"
        for moment in moments
        if "warning" in moment.line
    ]
    return warnings + story.losses


def _notes(story: Story, moments: list[Moment]) -> list[str]:
    """What a reader needs to know to read the figures rightly."""
    notes = []
    if story.header.get("told"):
        notes.append("The players turned their own cards or threw their own dice.")
    if story.header.get("thin") or any(moment.line.get("thin") for moment in moments):
        notes.append(_THIN_NOTE)
    elif any(map(story.is_keyed, moments)):
        notes.append(_KEYED_NOTE)
    plays = [moment.line["play"] for moment in moments if moment.play]
    has_sack = any(moment.play and moment.play.action == p.SACKED for moment in moments)
    if has_sack and story.header.get("rules") in SACKS_ARE_RUNS:
        notes.append("As in a college's own box score, a sack counts as a run.")
    guesses = len([play for play in plays if play.get("manner") == "undescribed"])
    if guesses:
        notes.append(_UNDESCRIBED_NOTE.format(guesses))
    if moments and moments[-1].event == "forfeit":
        (home, away), score = story.names, moments[-1].before.score
        notes.append(
            f"{story.text(moments[-1])} The score was {home} {score[0]}, {away} {score[1]}, "
            "and a forfeit makes it 1-0."
        )
    return notes
