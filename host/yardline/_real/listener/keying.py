"""The manual's two tables of keys, by spots and by steps.

Each way gives keys one at a time, and every key is pressed before the next is chosen. That lets it
look at the board as a person would, to see which half of the field was taken or whether a flag has
made a first down. It never presses a key to find out what would happen.
"""

import functools
from collections import deque
from collections.abc import Iterator

from yardline._real.listener.announced import AnnouncedFlag, AnnouncedPlay
from yardline_board._games.radio.desk import BEFORE_SNAP, RadioDesk
from yardline_board._ui import keys as k
from yardline_rules._football.play import ADDED, GOAL, KICK, PASS, PUNT, WIPED
from yardline_rules._football.position import GOAL_LINE, SCRIMMAGE, TRY, Position
from yardline_rules._radio.heard import DURING, Heard

Keys = Iterator[int]

_KEY_OF = {call: key for key, call in k.CALL_OF.items()}
_STEP_KEYS = sorted(k.STEP_OF, key=lambda key: -abs(k.STEP_OF[key]))
_FLAG_DIGITS = {BEFORE_SNAP: 1, WIPED: 2, DURING: 3, ADDED: 4}
_FLAG_PRESSES = {BEFORE_SNAP: 1, WIPED: 2, ADDED: 3, DURING: 4}


def digits(number: int, width: int = 2) -> list[int]:
    return [k.DIGIT_KEYS[int(digit)] for digit in f"{number:0{width}}"]


@functools.cache
def steps(start: int, goal: int, low: int, high: int) -> tuple[int, ...]:
    """The fewest step keys from `start` to `goal`, for a number that stops at `low` and `high`."""
    goal = max(low, min(goal, high))
    routes: dict[int, tuple[int, ...]] = {start: ()}
    waiting = deque([start])
    while goal not in routes:
        value = waiting.popleft()
        for key in _STEP_KEYS:
            reached = max(low, min(value + k.STEP_OF[key], high))
            if reached not in routes:
                routes[reached] = (*routes[value], key)
                waiting.append(reached)
    return routes[goal]


class Keying:
    """What the two ways of keeping a game share."""

    def __init__(self, desk: RadioDesk) -> None:
        self._desk = desk

    @property
    def _scoreboard(self) -> Position:
        return self._desk.state.position

    @property
    def _heard(self) -> Heard:
        """The play that the screen tells of."""
        assert self._desk.entry
        return self._desk.entry.heard

    def call(self, call: int) -> Keys:
        yield _KEY_OF[call]
        if self._desk.is_questioning:  # a very long kick at goal
            yield k.GOAL_KEY

    def _lacks_first_down(self, flag: AnnouncedFlag) -> bool:
        """Whether the referee gives a first down that the scoreboard does not show."""
        then, shown = flag.then, self._scoreboard
        if then.down != 1 or then.togo != min(10, GOAL_LINE - then.spot):
            return False
        return (shown.ball, shown.down, shown.togo) != (then.ball, 1, then.togo)


class BySpots(Keying):
    def play(self, play: AnnouncedPlay) -> Keys:
        yield from self.call(play.call)
        if play.lost_at is not None:
            yield from self._spot(play.lost_at)
        if play.turnover:
            yield k.TURNOVER
        if play.call == GOAL:
            if play.end is not None:
                yield from self.late_spot(play.end)
        elif play.end is None or self._goes_without_saying(play):
            yield k.OK
        else:
            yield from self._spot(play.end)

    def flag(self, flag: AnnouncedFlag) -> Keys:
        then = flag.then
        yield k.FLAG
        yield from digits(_FLAG_DIGITS[flag.kind], 1)
        if flag.kind == WIPED and not flag.yards and not self._lacks_first_down(flag):
            yield k.OK
            return
        yield from self._spot(
            then.spot if then.ball == self._heard.before.ball else GOAL_LINE - then.spot
        )
        if self._lacks_first_down(flag):
            yield k.PLUS_10

    def late_spot(self, spot: int) -> Keys:
        """Moves the last play's ball to `spot`, from the goal line of the side that snapped."""
        yield k.PLUS_1
        yield from self._spot(spot)

    @property
    def _ball(self) -> int:
        heard = self._heard
        return heard.flag_ball() if heard.flag else heard.end

    def _goes_without_saying(self, play: AnnouncedPlay) -> bool:
        """A touchback, a fumble that is not run back, and a run for no gain take OK."""
        if play.lost_at is not None:
            return play.end == play.lost_at
        if play.touchback:
            return True
        is_run = play.call not in (PASS, PUNT, KICK) and not play.turnover
        return is_run and self._scoreboard.phase == SCRIMMAGE and play.end == self._scoreboard.spot

    def _spot(self, spot: int) -> Keys:
        yield from digits(min(spot, GOAL_LINE - spot))
        if self._desk.entry and not self._desk.takes_digits:
            for _ in range(2):  # after a retyped spot, the first press may keep the half
                if self._ball == GOAL_LINE - spot != spot:
                    yield k.MINUS_1


class BySteps(Keying):
    def play(self, play: AnnouncedPlay) -> Keys:
        yield from self.call(play.call)
        if play.onside:
            yield k.KICK_KEY
        if play.lost_at is not None:
            yield from self.late_spot(play.lost_at)
        if play.turnover:
            yield k.TURNOVER
        if play.fumbled_back:
            yield k.TURNOVER
        if play.end is None or (play.touchback and self._shows_touchback()):
            return
        if play.end == self._heard.end and self._shows_touchback():
            yield from (k.PLUS_1, k.MINUS_1)  # it was run back to the very spot of a touchback
        yield from self.late_spot(play.end)

    def flag(self, flag: AnnouncedFlag) -> Keys:
        then = flag.then
        if flag.interference and then.phase == SCRIMMAGE and self._heard.call == PASS:
            yield from self.late_spot(then.spot)
            yield from (k.FLAG, k.FLAG, k.FLAG, k.OK)
            return
        kind = ADDED if flag.kind == DURING and not self._heard.may_repeat else flag.kind
        yield from [k.FLAG] * _FLAG_PRESSES[kind]
        if then.phase == TRY:
            yield from steps(0, flag.yards, -GOAL_LINE, GOAL_LINE)
            return
        if self._scoreboard.ball != then.ball and self._lacks_first_down(flag):
            yield k.OK  # the foul gives the ball back to a side that had lost it on downs
        for _ in range(2):  # a second look, in case a step stopped at half the distance
            yield from steps(self._scoreboard.spot, then.spot, -GOAL_LINE, 2 * GOAL_LINE)
        if self._lacks_first_down(flag):
            yield k.OK

    def late_spot(self, spot: int) -> Keys:
        shown = self._heard.end
        if self._heard.changed_hands:
            shown, spot = GOAL_LINE - shown, GOAL_LINE - spot
        yield from steps(shown, spot, 0, GOAL_LINE)

    def _shows_touchback(self) -> bool:
        assert self._desk.entry
        return self._heard.is_kick and self._desk.entry.play.end == GOAL_LINE
