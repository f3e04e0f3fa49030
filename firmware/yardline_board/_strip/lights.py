"""The strip: the field, the ball and their animation, as frames ready for the wire.

An animation is a list of scenes, worked out when the play is made. Drawing a frame only copies a
prepared background and sets a few LEDs, and so allocates nothing.
"""

from yardline_board._storage.settings import Settings
from yardline_rules._football.play import (
    FIELD_GOAL,
    FUMBLE_LOST,
    INCOMPLETE,
    PENDING,
    SAFETY,
    TOUCHDOWN,
    TRY_GOOD,
    TRY_RETURNED,
    WIPED,
    Play,
)
from yardline_rules._football.position import AWAY, GOAL_LINE, HOME, SCRIMMAGE
from yardline_rules._football.state import FINAL, FOUL_OPTION, PLAYING, State

from .layout import led_at
from .palette import CHASE_LEDS, DARK, TRAIL_LEDS, Palette, put
from .slices import SLICE, WHOLE

FRAME_MS = 16
RED_ZONE = 80

# A scene is its kind, its length in ms, its first and last LED, and the side whose colour it takes.
_LENGTH, _FIRST_LED, _LAST_LED = 1, 2, 3
_FLIGHT, _RUN, _LOOSE, _FLAG, _CHASE = range(5)
_FLIGHT_MS_A_YARD = 16
_RUN_MS_A_YARD = 30
_PULSE_MS = 160
_PULSES = 10
_CELEBRATION_MS = {
    TOUCHDOWN: 2400,
    FIELD_GOAL: 1500,
    SAFETY: 1500,
    TRY_GOOD: 700,
    TRY_RETURNED: 1500,
}
_VICTORY_MS = 4000
_NOWHERE = -1


class Lights:
    """`frame` holds three bytes for each LED, in the strip's colour order and within the budget."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.palette: Palette  # `set_colours` mixes it
        self._first = settings.first_led
        self._last = settings.first_led + settings.field_leds - 1
        self._field_span = SLICE[3 * self._first : 3 * self._last + 3]
        self._colours = (-1, -1)
        self._brightness, self._dimmed = settings.brightness, False
        self.frame = bytearray(3 * settings.strip_leds)
        self.busy = False  # an animation is running
        self.drives = False  # also show the red zone and the drive so far
        self._dirty = False
        self._background = bytearray(len(self.frame))
        self._left = self._old_left = self._side = HOME
        self._ball = self._line = self._old_line = _NOWHERE
        self._pips: list[int] = []
        self._offers: list[tuple[int, bytes]] = []  # the LED and colour of each open option
        self._cue: tuple[Play | None, State] | None = None
        self._scenes: list[tuple[int, int, int, int, int]] = []
        self._scene = self._scene_ms = self._frame_ms = self._pulse = self._pulse_ms = 0

    def set_colours(self, home: int, away: int) -> None:
        """Takes the teams' colours, as 0xRRGGBB."""
        if (home, away) != self._colours:
            self._colours = (home, away)
            self._mix()

    def set_brightness(self, per_cent: int) -> None:
        """The change takes effect with the next thing shown."""
        if per_cent != self._brightness:
            self._brightness = per_cent
            self._mix()

    def set_dimmed(self, dimmed: bool) -> None:
        """The change takes effect with the next thing shown."""
        self._dimmed = dimmed
        self._mix()

    def _mix(self) -> None:
        brightness = max(1, self._brightness // 8) if self._dimmed else self._brightness
        self.palette = None  # type: ignore[assignment]  # a small heap has no room for two
        self.palette = Palette(self.settings, brightness, *self._colours)

    def field(self) -> bytes:
        """Gives the part of `frame` that is the field."""
        return bytes(self.frame[self._field_span])

    def rest(self) -> None:
        """Shows the empty field, with no game under way."""
        self.hold(self.palette.fields[HOME])

    def hold(self, picture: bytearray) -> None:
        """Shows a still picture made from the palette."""
        self._background[WHOLE] = picture
        self._cue = None
        self._ball = self._line = _NOWHERE
        self._pips, self._offers = [], []
        self._dirty, self.busy = True, False

    def show(self, state: State) -> None:
        """Shows `state` in the next frame."""
        self._cue, self.busy = (None, state), False

    def offer(self, spots: list[tuple[int, int]]) -> None:
        """Marks where each option would leave the ball, given as a side and its spot.

        The marks take the place of the down's pips. The first is steady, and the others blink.
        """
        self._take_cue()
        self._pips, self._offers, self._dirty = [], [], True
        for side, spot in spots:
            colours = self.palette.pip if self._offers else self.palette.lit_pip
            self._offers.append((self._led(side, spot), colours[side]))

    def _place_line(self, state: State) -> None:
        """Notes the ends and the line to gain, which are all that an animation starts from."""
        position = state.position
        self._left, self._line = state.left, _NOWHERE
        if state.stage in (PLAYING, FOUL_OPTION) and position.phase == SCRIMMAGE:
            self._line = self._led(position.ball, position.line_to_gain)

    def _lay_out(self, state: State) -> None:
        self.hold(self.palette.fields[state.left])
        self._place_line(state)
        if state.stage not in (PLAYING, FOUL_OPTION):
            return
        position = state.position
        side = self._side = position.ball
        ball = self._ball = self._led(side, position.spot)
        if position.phase == SCRIMMAGE and self.drives:
            self._wash(state)
        # The down: a pip for each, behind the ball, on every other LED where there is room.
        back = -1 if self._led(side, GOAL_LINE) > self._led(side, 0) else 1
        count = position.down or 1
        if self._first <= ball + 2 * back * count <= self._last:
            back *= 2
        self._pips = [
            max(self._first, min(ball + back * pip, self._last)) for pip in range(count, 0, -1)
        ]

    def animate(self, play: Play, state: State) -> None:
        """The ball travels as in `play`, any score is celebrated, and then `state` is shown.

        The next `advance` works the scenes out, so that no one tick has the rules and this to do.
        """
        if self._cue and not self._cue[0]:  # laying out a picture that is never seen takes 4 ms
            self._place_line(self._cue[1])
        else:
            self._take_cue()
        self._cue, self.busy = (play, state), True

    def _take_cue(self) -> None:
        if not self._cue:
            return
        play, state = self._cue
        if not play:
            self._lay_out(state)
            return
        side, scenes = play.side, []
        self._old_left, self._old_line = self._left, self._line
        start, landing = self._led(side, play.start), self._led(side, play.landing)
        if play.landing != play.start:
            length_ms = 200 + _FLIGHT_MS_A_YARD * abs(play.landing - play.start)
            scenes.append((_FLIGHT, length_ms, start, landing, side))
        if play.action == INCOMPLETE:
            scenes.append((_LOOSE, 400, landing, landing, side))
        elif play.action:
            carrier = 1 - play.holder if play.fumble == FUMBLE_LOST else play.holder
            scenes.append(self._run(side, play.landing, play.carried_to, carrier))
            if play.fumble:
                dropped = scenes[-1][_LAST_LED]
                scenes.append((_LOOSE, 600, dropped, dropped, side))
                scenes.append(self._run(side, play.carried_to, play.end, play.holder))
        if play.flag:
            at = scenes[-1][_LAST_LED] if scenes and play.flag != WIPED else start
            scenes.append((_FLAG, 900, at, at, side))
        scenes += self._celebration(play)
        self._lay_out(state)
        home, away = state.position.score
        if state.stage == FINAL and home != away:
            scenes.append(self._chase(AWAY if away > home else HOME, _VICTORY_MS))
        self._start(scenes)

    def celebrate(self, play: Play) -> None:
        """Celebrates `play`, if it scored, over the state last shown."""
        if play.ending in _CELEBRATION_MS:
            self._take_cue()
            self._start(self._celebration(play))

    def cut(self) -> None:
        """Ends any animation."""
        self._take_cue()
        if self.busy:
            self._dirty, self.busy = True, False

    def answer(self) -> None:
        """Draws one frame to say that a key is down, before anything is known of its play."""
        frame, ball = self.frame, self._ball
        frame[WHOLE] = self._background
        self._dirty = True
        if ball != _NOWHERE:
            if self._line != _NOWHERE:
                put(frame, self._line, self.palette.line)
            self._draw_halo(ball)
            put(frame, ball, self.palette.ball)

    def advance(self, elapsed_ms: int) -> bool:
        """Lets time pass, allocating nothing. True if `frame` has changed and should be sent."""
        if self._cue:
            self._take_cue()
        if self._dirty:
            self._dirty = False
            self._frame_ms = 0
        elif self.busy:
            self._scene_ms += elapsed_ms
            self._frame_ms += elapsed_ms
            if self._frame_ms < FRAME_MS:
                return False
            self._frame_ms %= FRAME_MS
            while self.busy and self._scene_ms >= self._scenes[self._scene][_LENGTH]:
                self._scene_ms -= self._scenes[self._scene][_LENGTH]
                self._scene += 1
                self.busy = self._scene < len(self._scenes)
        else:
            self._pulse_ms += elapsed_ms
            if self._pulse_ms < _PULSE_MS:
                return False
            self._pulse_ms = 0
            self._pulse = (self._pulse + 1) % _PULSES
            if self._ball == _NOWHERE:
                return False
        if self.busy:
            self._draw_scene()
        else:
            self._draw_still()
        return True

    def _start(self, scenes: list[tuple[int, int, int, int, int]]) -> None:
        self._scenes = scenes
        self._scene = self._scene_ms = 0
        self._dirty, self.busy = True, bool(scenes)

    def _yard(self, side: int, spot: int) -> int:
        return spot if side == self._left else GOAL_LINE - spot

    def _led(self, side: int, spot: int) -> int:
        return led_at(self._yard(side, spot), self.settings)

    def _wash(self, state: State) -> None:
        palette, side, spot = self.palette, self._side, state.position.spot
        # The red zone is dotted and the drive solid, so that colour is not all that parts them.
        faint, bright = palette.red_zone
        red = (bright if spot >= RED_ZONE else faint) + DARK
        palette.wash(self._background, self._yard(side, RED_ZONE), self._yard(side, 99), red)
        if state.drive_start:
            start, end = self._yard(side, state.drive_start), self._yard(side, spot)
            palette.wash(self._background, start, end, palette.drive[side])
        palette.mark_yards(self._background)

    def _run(self, side: int, start: int, end: int, carrier: int) -> tuple[int, int, int, int, int]:
        length_ms = 350 + _RUN_MS_A_YARD * abs(end - start)
        return _RUN, length_ms, self._led(side, start), self._led(side, end), carrier

    def _celebration(self, play: Play) -> list[tuple[int, int, int, int, int]]:
        if play.ending not in _CELEBRATION_MS or play.flag == PENDING:
            return []
        scorer = play.side if play.ending in (FIELD_GOAL, TRY_GOOD) else play.holder
        if play.ending == SAFETY:  # at whichever end the ball died
            scorer = play.side if play.end >= GOAL_LINE else 1 - play.side
        return [self._chase(scorer, _CELEBRATION_MS[play.ending])]

    def _chase(self, side: int, length_ms: int) -> tuple[int, int, int, int, int]:
        return _CHASE, length_ms, self._led(side, 0), self._led(side, GOAL_LINE), side

    def _draw_halo(self, ball: int) -> None:
        put(self.frame, max(ball - 1, self._first), self.palette.halo)
        put(self.frame, min(ball + 1, self._last), self.palette.halo)

    def _draw_still(self) -> None:
        frame, palette = self.frame, self.palette
        frame[WHOLE] = self._background
        if self._ball == _NOWHERE:
            return
        pips = self._pips
        for at in range(len(pips)):
            lit = palette.lit_pip if at == self._pulse else palette.pip
            put(frame, pips[at], lit[self._side])
        if self._line != _NOWHERE:
            put(frame, self._line, palette.line)
        if self._line != self._ball or self._pulse < _PULSES // 2:  # sharing, they take turns
            put(frame, self._ball, palette.ball)
        for at in range(len(self._offers)):
            led, colour = self._offers[at]
            if at > 0:
                is_lit = self._pulse % 2 == 1
            elif led == self._ball or led == self._line:
                is_lit = self._pulse >= _PULSES // 2
            else:
                is_lit = True
            if is_lit:
                put(frame, led, colour)

    def _draw_scene(self) -> None:
        frame, palette, elapsed_ms = self.frame, self.palette, self._scene_ms
        kind, length_ms, start, end, side = self._scenes[self._scene]
        ahead = 1 if end > start else -1
        if kind == _CHASE:
            frame[self._field_span] = palette.chases[side][ahead * (elapsed_ms // 50) % CHASE_LEDS]
            return
        waving = kind == _FLAG and elapsed_ms % 450 < 260
        field = self._background if self.drives else palette.fields[self._old_left]
        frame[WHOLE] = palette.flag_field if waving else field
        # The ball arrives a little before its scene ends, so that the eye sees where.
        steps = abs(end - start)
        steps = min(steps, (steps + 1) * elapsed_ms // (length_ms - 150))
        ball = start + ahead * steps
        line = self._old_line
        if kind == _RUN and (line - self._scenes[0][_FIRST_LED]) * (ball - line) > 0:
            self._old_line = line = _NOWHERE  # the line to gain stays until it is passed
        if line != _NOWHERE:
            put(frame, line, palette.line)
        if kind == _RUN:
            trail = palette.trail[side]
            for behind in range(min(steps, TRAIL_LEDS)):
                put(frame, ball - ahead * (behind + 1), trail[behind])
        elif kind == _FLIGHT:
            self._draw_halo(ball)
        if kind != _LOOSE or elapsed_ms % 200 < 100:
            put(frame, ball, palette.ball)
