"""The Touch face's scoreboard, and where its ball lies and has travelled."""

from yardline_board._ui.words import clock_text
from yardline_rules._football import play as plays
from yardline_rules._football.play import Play
from yardline_rules._football.position import AWAY, GOAL_LINE, HOME, SCRIMMAGE
from yardline_rules._football.setup import HUMAN
from yardline_rules._football.state import FINAL, FOUL_OPTION, NO_CLOCK, PLAYING

from .plays import favoured_side
from .sentences import OPPONENTS, situation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yardline._web import Parts
    from yardline_board._games.desk import Desk
    from yardline_board._ui.view import View
    from yardline_rules._football.setup import Team

_ORDINALS = ("1st", "2nd", "3rd", "4th")
_PERIODS = {2: "half", 4: "quarter"}  # by how many there are
_MIDFIELD = GOAL_LINE // 2
_HEADLINES = {
    plays.TOUCHDOWN: "Touchdown",
    plays.FIELD_GOAL: "Field goal",
    plays.SAFETY: "Safety",
    plays.TRY_GOOD: "The try is good",
    plays.TRY_RETURNED: "Two points",
    plays.ON_DOWNS: "Held on downs",
}


def scoreboard(desk: "Desk") -> "Parts":
    state, teams = desk.state, desk.session.teams
    position, is_over = state.position, state.stage == FINAL
    in_play = state.stage in (PLAYING, FOUL_OPTION)
    home, away = position.score
    return {
        "teams": [
            {
                "name": team.name,
                "short": team.short,
                "colour": _colour(team),
                "score": position.score[side],
                "has_ball": in_play and position.ball == side,
                "note": _note(desk, side),
            }
            for side, team in enumerate(teams)
        ],
        "period": "" if is_over else _period(state.period, desk.session.game.periods),
        "time": "Final" if is_over else _time_left(desk),
        "situation": situation(position, (teams[HOME].name, teams[AWAY].name)) if in_play else "",
        "winner": (HOME if home > away else AWAY) if is_over and home != away else None,
    }


class Ball:
    """Counts the plays, so that a page shows each one's path once."""

    def __init__(self) -> None:
        self._count = 0
        self._last: object = None  # what tells the last play from the next

    def part(self, desk: "Desk", view: "View") -> "Parts":
        """Yards count from the left goal line."""
        state, teams = desk.state, desk.session.teams
        position, in_play = state.position, state.stage in (PLAYING, FOUL_OPTION)
        has_downs = in_play and position.phase == SCRIMMAGE
        has_drive = has_downs and 0 < state.drive_start < position.spot
        play = desk.session.step.play if view.asks == "follow" else getattr(view, "play", None)
        if play:
            known_by = (state.turned, position.down, _path(play), play.ending, play.flag)
            self._count += known_by != self._last
            self._last = known_by

        def yard(side: int, spot: int) -> int:
            return spot if side == state.left else GOAL_LINE - spot

        at = yard(position.ball, position.spot) if in_play else _MIDFIELD
        way = "right" if position.ball == state.left else "left"
        path = [(yard(play.side, spot), in_air) for spot, in_air in _path(play)] if play else []
        return {
            "play": self._count,
            "yard": at,
            "going": way if in_play else "nowhere",
            "colour": _colour(teams[position.ball]),
            "line_to_gain": yard(position.ball, position.line_to_gain) if has_downs else None,
            "drive_start": yard(position.ball, state.drive_start) if has_drive else at,
            "path": path,
            "headline": _headline(play, teams) if play else None,
        }


def _colour(team: "Team") -> str:
    return f"#{team.colour:06x}"


def _note(desk: "Desk", side: int) -> str:
    setup = desk.session.setup
    if not setup.deck_name:
        count = desk.state.time_outs[side]
        return f"{count} time-out{'' if count == 1 else 's'}"
    if setup.players[side] != HUMAN:
        return OPPONENTS[setup.players[side]].replace("the", "The")
    return "" if setup.players[1 - side] == HUMAN else "You"


def _period(period: int, count: int) -> str:
    if period > count:
        return "Overtime" if period == count + 1 else f"Overtime {period - count}"
    return f"{_ORDINALS[period - 1]} {_PERIODS[count]}"


def _time_left(desk: "Any") -> str:
    """A game runs by a clock or by a count of plays, or on the radio by neither."""
    state, setup = desk.state, desk.session.setup
    if state.clock_ds != NO_CLOCK:
        return clock_text(state.clock_ds if desk.clock_ds() == NO_CLOCK else desk.clock_ds())
    if setup.deck_name:
        count = desk.game.plays_left(state)
    elif setup.period_plays and not desk.game.in_series(state):
        count = max(0, setup.period_plays - state.spares)
    else:
        return ""
    return f"{count} play{'' if count == 1 else 's'} left"


def _path(play: Play) -> list[tuple[int, bool]]:
    """Lists the spots that the ball went to, from the snap on, and whether it flew there."""
    if play.flag in (plays.WIPED, plays.OFFSETTING):
        return []
    path = [(play.start, False)]
    for spot, in_air in ((play.landing, True), (play.carried_to, False), (play.end, False)):
        if spot != path[-1][0]:
            path.append((spot, in_air))
    return path


def _headline(play: Play, teams: "tuple[Team, Team]") -> "Parts | None":
    text = _HEADLINES.get(play.ending, "")
    if play.flag == plays.PENDING:
        return {"text": "Flag", "colour": "#ffd400"}
    if not text and play.flag not in (plays.WIPED, plays.OFFSETTING):
        if play.action == plays.INTERCEPTED:
            text = "Intercepted"
        elif play.fumble == plays.FUMBLE_LOST:
            text = "Fumble"
    return {"text": text, "colour": _colour(teams[favoured_side(play)])} if text else None
