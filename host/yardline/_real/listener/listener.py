"""A listener who keys a real game into the firmware's own console, from power-on.

Each play is keyed once, by the manual's table. If the scoreboard then differs from what the
announcer says before the next snap, the listener mends it, and that counts as a correction.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from yardline._real.facts.game import RealGame, Score, Situation, Snap, TimeOut
from yardline._real.listener.announced import AnnouncedFlag, announced_flag, announced_play
from yardline._real.listener.corrections import setting
from yardline._real.listener.keying import BySpots, BySteps, Keys, steps
from yardline_board._console.virtual import VirtualConsole
from yardline_board._games.radio.desk import BEFORE_SNAP, RadioDesk
from yardline_board._storage.settings import Settings
from yardline_board._ui import keys as k
from yardline_rules._football.play import GOAL, WIPED
from yardline_rules._football.position import GOAL_LINE, KICKOFF, SCRIMMAGE, Position
from yardline_rules._football.setup import LATEST_SEASON
from yardline_rules._football.state import FINAL
from yardline_rules._radio.overtime import is_playoff

SET_UP, PLAY, PENALTY, TIME_OUT, PERIOD, CORRECTION = PURPOSES = (
    "set-up",
    "plays",
    "penalties",
    "time-outs",
    "periods",
    "corrections",
)
MOVED_KICKOFF = "A penalty moves the kick-off"  # which the listener finds by looking ahead
SET_DIRECTLY = "Correction: set directly"
_NO_FOLDER = "/dev/null"  # the listener's board finds nothing stored, and never saves


@dataclass
class Burst:
    """Keys pressed for one purpose. `snap` is the one that they key, or else mend."""

    purpose: str
    remark: str = ""
    snap: Snap | None = None
    keys: list[int] = field(default_factory=list)
    read_as: list[str] = field(default_factory=list)  # each key's name, or the digit that it was


class Listener:
    def __init__(self, game: RealGame, spots: bool) -> None:
        self.bursts: list[Burst] = []
        self._game = game
        self._console = VirtualConsole(_NO_FOLDER, Settings("virtual"), lambda: 0, resuming=False)
        self._last: Snap | None = None
        self._burst(SET_UP, self._set_up(spots), f"A radio game, by the rules of {game.season}")
        desk = self._console.games.desk
        assert isinstance(desk, RadioDesk)
        self._desk, self._rules = desk, desk.game
        self._keying = BySpots(desk) if spots else BySteps(desk)
        for event in game.events:
            if isinstance(event, Snap):
                self._hear(event)
            elif isinstance(event, TimeOut):
                self._time_out(event)
        self._finish()

    @property
    def _position(self) -> Position:
        return self._desk.state.position

    @property
    def _is_over(self) -> bool:
        return self._desk.state.stage == FINAL

    def _set_up(self, spots: bool) -> Keys:
        game = self._game
        yield from (k.MINUS_1, k.MINUS_1, k.OK)
        season = steps(LATEST_SEASON, game.season, 1920, 2200)
        setting_season = [k.OK, *season, k.OK] if season else []
        if spots:  # once round the menu: the rules, the keys, the season
            yield from (k.MINUS_1, *[k.OK] * game.rule_set, k.MINUS_1, k.OK)
            yield from (k.MINUS_1, *setting_season, k.MINUS_1)
        if game.rule_set and not spots:
            yield from (k.MINUS_1, *[k.OK] * game.rule_set, k.PLUS_1)
        if season and not spots:
            yield from (k.PLUS_1, *setting_season, k.MINUS_1)
        yield k.OK

    def _hear(self, snap: Snap) -> None:
        before, (home, away), (home_points, away_points) = snap.before, snap.score, snap.points
        self._reach(snap.period)
        self._take_the_other_side(before)
        self._agree(before, (max(0, home - home_points), max(0, away - away_points)), snap.period)
        if before.phase == KICKOFF and before.spot != self._position.spot:
            flag = AnnouncedFlag(BEFORE_SNAP, before, before.spot - self._position.spot, False)
            self._burst(PENALTY, self._keying.flag(flag), MOVED_KICKOFF)
        self._last = snap
        self._burst(PENALTY if snap.no_play else PLAY, self._keys_for(snap), snap.text)

    def _keys_for(self, snap: Snap) -> Keys:
        play, flag = announced_play(snap), announced_flag(snap)
        if play and flag and flag.kind == WIPED:
            yield from self._keying.call(play.call)  # a play that is wiped out needs no yards
        elif play:
            yield from self._keying.play(play)
        if play and play.returner_safety:
            yield from self._pick("Safety")
        if flag:
            yield from self._keying.flag(flag)

    def _time_out(self, time_out: TimeOut) -> None:
        self._reach(time_out.period)
        if not self._is_over:
            remark = f"Time-out, {self._game.teams[time_out.side].short}"
            self._burst(TIME_OUT, self._keys_for_time_out(time_out.side), remark)

    def _keys_for_time_out(self, side: int) -> Keys:
        yield from (k.MENU, *[k.MINUS_1] * (side + 1), k.OK)
        if self._desk.is_questioning:
            yield k.OK

    def _reach(self, period: int) -> None:
        """Ends periods as far as `period`. Overtimes of series follow one another by themselves."""
        desk, rules = self._desk, self._rules
        while desk.state.period < period and not (self._is_over or rules.in_series(desk.state)):
            self._burst(PERIOD, [k.MENU, k.OK], f"End of period {desk.state.period}")
        if self._game.playoff and rules.in_nfl_overtime(desk.state) and not is_playoff(desk.state):
            self._burst(SET_UP, self._pick("Play-off"), "It is a play-off")

    def _take_the_other_side(self, before: Situation) -> None:
        """The board has to guess who starts a half or an overtime."""
        period = self._desk.state.period
        opens = not self._last or (self._last.period < period and period in (3, 5, 7))
        guessed = before.phase == KICKOFF or (
            period == 5 and self._rules.in_series(self._desk.state)
        )
        if opens and guessed and not self._is_over and before.ball != self._position.ball:
            self._burst(SET_UP, [k.TURNOVER], "The other side starts")

    def _agree(self, wanted: Situation, score: Score, period: int) -> None:
        """Mends the scoreboard if it is not as announced, in the least way that the manual has."""
        desk = self._desk
        if self._rules.in_series(desk.state) and period > self._rules.periods:
            period = desk.state.period  # a source may list several overtimes as one
        if self._is_late_spot(wanted, score):
            assert desk.last
            snapped = wanted.ball == desk.last.heard.before.ball
            spot = wanted.spot if snapped else GOAL_LINE - wanted.spot
            self._burst(CORRECTION, self._keying.late_spot(spot), "Correction: the spot comes late")
        if self._is_inches(wanted) and self._menu_place("Inches short") is not None:
            self._burst(CORRECTION, self._pick("Inches short"), "Correction: inches short")
        if self._is_over:
            self._burst(CORRECTION, self._pick("Play on"), "Correction: the game goes on")
        if desk.state.period != period or not _fits(self._position, wanted, score):
            keys = setting(desk, wanted, score, period)
            self._burst(CORRECTION, keys, SET_DIRECTLY)

    def _is_late_spot(self, wanted: Situation, score: Score) -> bool:
        last, shown = self._desk.entry, self._position
        if not last or last.heard.flag or (last.heard.call == GOAL and not last.heard.turnovers):
            return False
        if self._is_over or self._rules.in_series(self._desk.state):
            return False
        same_ball = shown.phase == wanted.phase == SCRIMMAGE and shown.ball == wanted.ball
        return same_ball and shown.score == score and shown.spot != wanted.spot

    def _is_inches(self, wanted: Situation) -> bool:
        shown = self._position
        same_spot = (shown.ball, shown.spot) == (wanted.ball, wanted.spot)
        return same_spot and shown.down == 1 and wanted.togo == 1 and wanted.down != 1

    def _finish(self) -> None:
        game, desk = self._game, self._desk
        if self._last and not (game.finished or self._is_over):
            self._agree(self._last.after, game.score, self._last.period)
        if self._position.score != game.score:
            keys = setting(desk, None, game.score, desk.state.period)
            self._burst(CORRECTION, keys, SET_DIRECTLY)
        if game.finished and not self._is_over:
            self._burst(PERIOD, self._pick("End of game", "End in a tie"), "The final whistle")

    def _menu_place(self, *labels: str) -> int | None:
        shown = [label.startswith(labels) for label, _ in self._desk.menu_items()]
        return shown.index(True) if True in shown else None

    def _pick(self, *labels: str) -> Keys:
        """Picks the menu's first item with one of these labels, if it has one."""
        yield k.MENU
        place = self._menu_place(*labels)
        yield from [k.MENU] if place is None else [*[k.MINUS_1] * place, k.OK]

    def _burst(self, purpose: str, keys: Iterable[int], remark: str) -> None:
        burst = Burst(purpose, remark, self._last)
        for key in keys:
            is_digit = self._console.view().takes_digits and key in k.DIGIT_KEYS
            burst.keys.append(key)
            burst.read_as.append(str(k.DIGIT_KEYS.index(key)) if is_digit else k.NAMES[key])
            self._console.press(key)
        self.bursts.append(burst)


def _fits(position: Position, wanted: Situation, score: Score) -> bool:
    if (position.score, position.phase, position.ball) != (score, wanted.phase, wanted.ball):
        return False
    downs = (position.spot, position.down, position.togo)
    return wanted.phase != SCRIMMAGE or downs == (wanted.spot, wanted.down, wanted.togo)
