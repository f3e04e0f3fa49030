"""A game's drives, by the rule that the board's strip follows."""

from yardline._logs.counting import carries_ball, is_attack, stood
from yardline._logs.lines import Line
from yardline._logs.story import Moment, Story
from yardline_board._ui.words import yard_line
from yardline_rules._football import play as p
from yardline_rules._football.drive import drive_goes_on, drive_start, gave_up_ball
from yardline_rules._football.position import GOAL_LINE, SCRIMMAGE, SIDES

_GIVEN_UP = {
    p.KICKED: "Punt",
    p.OUT_OF_BOUNDS: "Punt",
    p.BLOCKED: "Blocked kick",
    p.MISSED: "Missed kick",
    p.INTERCEPTED: "Interception",
    p.AWARDED: "Loose ball",
}


def drives_of(story: Story) -> list[Line]:
    """Spots count from the goal line of `side`. `plays` leaves out kicks and wiped-out plays.

    A side that has the ball but never snaps it has no drive.
    """
    drives: list[Line] = []
    drive: Line = {}  # the one under way, if there is one
    start = 0
    for moment in story.standing():
        before, after, play = moment.before, moment.after, moment.play
        if play and before.phase == SCRIMMAGE and (drive or not _is_second_foul(moment)):
            if not drive:
                drive = {"side": SIDES[play.side], "period": moment.period}
                drive.update(start=start or before.spot, end=before.spot, plays=0)
                drives.append(drive)
            if is_attack(play):
                drive["plays"] += 1
        if _opens_series(story, moment):
            goes_on, start = False, after.spot
        else:
            goes_on = drive_goes_on(before, after, play)
            start = drive_start(start, before, after, play)
        if drive and goes_on:
            drive.update(start=start or drive["start"], end=after.spot)
        elif drive:
            drive["result"], drive["end"] = _outcome(story, moment)
            drive = {}
    if drive:
        drive["result"] = _unended(story)
    for drive in drives:
        side = SIDES.index(drive["side"])
        drive["yards"] = drive["end"] - drive["start"]
        drive["from"] = yard_line(side, drive["start"], story.names)
        drive["to"] = _place(side, drive["end"], story.names)
    return drives


def _place(side: int, spot: int, names: tuple[str, str]) -> str:
    if 0 < spot < GOAL_LINE:
        return yard_line(side, spot, names)
    return f"{names[side if spot == 0 else 1 - side]} goal"


def _is_second_foul(moment: Moment) -> bool:
    """A real play's second foul has a step of its own, which is no snap."""
    play = moment.play
    return bool(play and play.flag == p.ADDED and play.action == p.NO_ACTION)


def _opens_series(story: Story, moment: Moment) -> bool:
    """Whether an overtime period begins by placing the ball afresh, whoever had it before."""
    if not moment.ends_period or moment.play or moment.after.phase != SCRIMMAGE:
        return False
    is_moved = moment.after.spot != moment.before.spot
    return moment.period == story.periods.count or (
        moment.period > story.periods.count and is_moved
    )


def _unended(story: Story) -> str:
    if story.last and story.last.event == "forfeit":
        return "Forfeit"
    return "End of game" if story.finished else "Under way"


def _outcome(story: Story, moment: Moment) -> tuple[str, int]:
    """How the step ended the drive, and how far the drive had come."""
    play, spot = moment.play, moment.before.spot
    time_ran_out = "End of half" if moment.period <= story.periods.count else "End of period"
    if not play:
        return time_ran_out if moment.line["period"] > moment.period else "Corrected", spot
    if play.ending == p.FIELD_GOAL:
        return "Field goal", spot
    is_kept = play.holder == play.side
    if stood(play) and play.action in _GIVEN_UP and (gave_up_ball(play) or not is_kept):
        return _GIVEN_UP[play.action], spot
    reached = spot + play.gain if carries_ball(play) else spot
    if stood(play) and play.fumble and is_kept:
        reached = play.end
    if play.ending == p.TOUCHDOWN and is_kept:
        return "Touchdown", GOAL_LINE
    if play.ending == p.SAFETY and is_kept:
        return "Safety", 0
    if play.ending == p.ON_DOWNS:
        return "Downs", reached
    if play.ending in (p.SAME_DOWN, p.NEXT_DOWN, p.FIRST_DOWN):
        return time_ran_out if moment.ends_period else "Corrected", reached
    if stood(play) and play.fumble:
        return "Fumble", reached
    return "Touchback" if play.ending == p.TOUCHBACK else "Penalty", reached
