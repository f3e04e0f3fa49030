"""Keeping a game by spots: a call key starts a play, and two digits give its yard line.

The call keys are digits too, so the board is always either asking for something or not, and the
screen shows which. Waiting never changes that.
"""

from yardline_board._games.desk import GAME_OVER
from yardline_board._ui.keys import (
    CALL_OF,
    DIGIT_KEYS,
    FLAG,
    MINUS_1,
    OK,
    PLUS_1,
    PLUS_10,
    TURNOVER,
    TWO_ZEROS,
)
from yardline_board._ui.view import KEYPAD_ONLY, SIDE
from yardline_board._ui.words import yard_line
from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.play import (
    ADDED,
    FIRST_DOWN,
    GOAL,
    KICK,
    NO_CALL,
    ON_DOWNS,
    PASS,
    PUNT,
    WIPED,
)
from yardline_rules._football.position import GOAL_LINE, SCRIMMAGE, TRY
from yardline_rules._football.state import FINAL
from yardline_rules._radio.heard import (
    AUTOMATIC_FIRST,
    DURING,
    ONSIDE_YARDS,
    PUNT_YARDS,
    SPOTTED,
    STEPPED,
    Heard,
)

from .desk import BEFORE_SNAP, RadioDesk
from .rows import RadioView, flag_words, with_digit_map

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline_board._ui.view import Choice

_NOTHING, _SPOT, _KIND = range(3)  # what the board is asking for
_KINDS = (BEFORE_SNAP, WIPED, DURING, ADDED)  # for the digits 1 to 4
_KIND_NAMES = ("Before snap", "No play", "During play", "After play")
_RETYPE = ("retype spot", PLUS_1)
_MIDFIELD = GOAL_LINE // 2
_USUAL_RUN, _USUAL_CATCH = 3, 7
_USUAL_RETURN = 25  # where a kick-off is run back to
_SAFETY_RANGE = 10  # from further out than this, 0 0 is a touchdown


class SpotKeys:
    """`_unplaced` is a play that has no spot yet. The desk does not have it until it has one."""

    def __init__(self, desk: RadioDesk) -> None:
        self._desk = desk
        self._unplaced: Heard | None = None
        self._asking = _NOTHING
        self._typed = ""
        self._far_half = False  # -1 has been pressed ahead of the yard line
        self._is_retyping = False
        # A retyped spot has gone to the ball's half, and not to the usual one. Key scripts follow
        # such a spot with -1, which must leave it there.
        self._ignores_minus_1 = False

    def reset(self) -> None:
        if self._unplaced:
            self._desk.outputs.notify("The last call had no spot, and is dropped")
        self._unplaced, self._ignores_minus_1 = None, False
        self._ask(_NOTHING)

    @property
    def is_asking(self) -> bool:
        return self._asking != _NOTHING

    @property
    def spotted(self) -> "Heard | None":
        """Gives what `put` would move."""
        if self._asking == _KIND:
            return None
        entry = self._desk.entry
        return self._unplaced or (entry.heard if entry else None)

    def press(self, key: int) -> None:
        is_ignored = self._ignores_minus_1 and key == MINUS_1
        self._ignores_minus_1 = self._ignores_minus_1 and key == OK
        if is_ignored:
            self._desk.outputs.notify(KEYPAD_ONLY + "The half is kept. -1 again changes it")
        elif self._asking == _KIND:
            self._take_kind(key)
        elif key == FLAG:
            self._flag()
        elif key == TURNOVER:
            self._turn_over()
        elif self._asking == _SPOT:
            self._take_spot(key)
        elif key in CALL_OF:
            self._unplaced = self._desk.hear(CALL_OF[key])
            self._ask(_SPOT if self._unplaced else _NOTHING)
        elif key == OK and self._desk.is_open:
            self._desk.announce()
        else:
            self._amend(key)

    def put(self, spot: int) -> None:
        heard = self.spotted
        assert heard
        was_at = heard.end
        heard.put(spot)
        self._done(was_at)

    def rub_out(self) -> bool:
        """Goes back by a digit, or drops the question. A flag or call with no spot goes with it."""
        if not self.is_asking:
            return False
        if self._typed:
            self._typed = ""
        elif self._asking == _KIND:
            self._ask(_SPOT if self._unplaced else _NOTHING)
        else:
            heard, self._unplaced = self._unplaced, None
            self._ask(_NOTHING)
            if not heard and self._desk.flag and self._desk.flag.heard.flag_is_empty:
                self._desk.drop_flag()
        return True

    def add_to(self, view: RadioView) -> bool:
        """Adds what is asked, or amends the last play. Returns True if something is being asked."""
        heard = self.spotted
        if self._asking == _KIND:
            view.asks, view.layout, view.takes_ball = "flag", _kind_pages, False
            view.choices = list(zip(_KIND_NAMES, DIGIT_KEYS[1:]))
            view.more = []
        elif heard and self._asking:
            view.asks, view.layout, view.takes_ball = "spot", _spot_pages, True
            view.heard, view.prompt, view.typed = heard, _question(heard), self._typed
            view.value = self._far_half
            view.choices = [(self._what_ok_means(heard), OK)]
            if not heard.flag:
                view.choices.append((self._what_zeros_mean(heard), TWO_ZEROS))
            view.more = [("other half", MINUS_1), ("flag", FLAG), ("turnover", TURNOVER)]
        elif heard and view.heard:
            view.amendments = self._amendments(heard)
            if heard.end != heard.start and MINUS_1 not in [key for _, key in view.amendments]:
                view.more.append(("other half", MINUS_1))
        view.takes_digits = self.is_asking
        return self.is_asking

    def _amendments(self, heard: Heard) -> "list[Choice]":
        entry = self._desk.entry
        assert entry
        if heard.call == GOAL and not heard.flag:
            return [("Good?" if heard.turnovers else "Missed?", TURNOVER)]
        choices, other = [], GOAL_LINE - _ball(heard)
        if heard.automatic:
            choices.append(("no 1st down", PLUS_10))
        elif heard.flag and self._may_award() and entry.play.ending != FIRST_DOWN:
            choices.append(("1st down", PLUS_10))
        elif not (heard.flag or heard.turnovers) and heard.end == heard.start:
            return [_RETYPE]
        if self._ignores_minus_1 or _is_ruled_out(heard, other):
            return choices + [_RETYPE]
        if other == (0 if heard.changed_hands else GOAL_LINE):
            choices.append(("if touchdown", MINUS_1))
        elif other in (0, GOAL_LINE):
            choices.append(("if touchback" if heard.changed_hands else "if safety", MINUS_1))
        elif other != _MIDFIELD:
            choices.append(("if " + yard_line(heard.before.ball, other, SIDE), MINUS_1))
        return choices + [_RETYPE]

    def _ask(self, asking: int) -> None:
        self._asking, self._typed = asking, ""
        self._far_half = self._is_retyping = False

    def _take_spot(self, key: int) -> None:
        heard = self.spotted
        assert heard
        if key == MINUS_1:
            self._far_half = not self._far_half
        elif key == TWO_ZEROS:
            self._take_line(heard, 0)
        elif key == OK and not self._typed:
            self._leave_unsaid(heard)
            self._desk.announce()
        elif key == OK:
            self._take_line(heard, int(self._typed))
            self._desk.announce()
        elif self._typed:
            self._take_line(heard, int(self._typed) * 10 + DIGIT_KEYS.index(key))
        else:
            self._typed = str(DIGIT_KEYS.index(key))

    def _take_line(self, heard: Heard, line: int) -> None:
        """Of the two yard lines with this number, takes the nearer to where such a play ends.

        A spot that is typed again is the nearer to the ball, unless it has the number that the ball
        has: key scripts take back a -1 in that way.
        """
        self._typed = ""
        if line > _MIDFIELD or (heard.flag and not line):
            raise IllegalMove(f"Not {line}: type a yard line, from 01 to 50")
        spot = usual = _goal_meant(heard)
        if line:
            spot = usual = line if _usual_spot(heard) < _MIDFIELD else GOAL_LINE - line
            is_elsewhere = heard.end not in (heard.start, _MIDFIELD, line, GOAL_LINE - line)
            if self._is_retyping and is_elsewhere and not heard.flag:
                spot = line if heard.end < _MIDFIELD else GOAL_LINE - line
        has_left_usual = spot != usual and not self._far_half
        if self._far_half:
            spot = GOAL_LINE - spot
        self.put(GOAL_LINE - spot if _is_ruled_out(heard, spot) else spot)
        self._ignores_minus_1 = has_left_usual

    def _leave_unsaid(self, heard: Heard) -> None:
        """OK with no yard line: a touchback, no gain, incomplete, or the ball left where it is."""
        if self._unplaced:
            if heard.changed_hands and (heard.is_kick or heard.call == PASS):
                heard.put(GOAL_LINE)
            elif heard.call == KICK:
                heard.put(heard.start + ONSIDE_YARDS)
            elif heard.call not in (PASS, PUNT):
                heard.put(heard.start)
        self._done(heard.end)

    def _what_zeros_mean(self, heard: Heard) -> str:
        is_own_goal = (_goal_meant(heard) == 0) != self._far_half
        if heard.changed_hands:
            return "scores" if is_own_goal else "touchback"
        return "safety" if is_own_goal else "scores"

    def _what_ok_means(self, heard: Heard) -> str:
        if self._typed:
            return "the " + self._typed
        if heard.flag and not heard.flag_is_empty:
            return "as it is"
        if heard.flag:
            return "offset" if heard.flag == WIPED and heard.call != NO_CALL else "declined"
        if not self._unplaced or (heard.turnovers and heard.call != PASS):
            return "no return" if heard.turnovers else "as it is"
        if heard.changed_hands:
            return "touchback"
        return "incompl." if heard.call == PASS else "no gain"

    def _done(self, was_at: int) -> None:
        heard, self._unplaced = self._unplaced, None
        self._ask(_NOTHING)
        if heard:
            self._desk.begin(heard)
        else:
            self._desk.show(was_at)

    def _turn_over(self) -> None:
        """Gives the other side the ball and asks where it ended, or takes that back."""
        desk = self._desk
        heard = self._unplaced or desk.play_to_turn_over()
        if not heard:
            return
        if heard.turnovers and heard.call != GOAL and heard.flag != WIPED:
            heard.reverse()
        else:
            heard.turn_over()
        is_loose = heard.turnovers > 0 and heard.call != GOAL and not heard.flag
        self._ask(_SPOT if self._unplaced or is_loose else _NOTHING)
        if not self._unplaced:
            desk.show(heard.end)

    def _flag(self) -> None:
        desk = self._desk
        if desk.flag and desk.flag.heard.flag_is_empty and self._asking:
            desk.drop_flag()  # the wrong kind was chosen
        elif desk.flag:
            desk.close()
        if desk.state.stage == FINAL and not desk.last:
            raise IllegalMove(GAME_OVER)
        self._ask(_KIND)

    def _take_kind(self, key: int) -> None:
        if key in (OK, FLAG):
            self.rub_out()
            return
        digit = DIGIT_KEYS.index(key) if key in DIGIT_KEYS else 0
        if not 1 <= digit <= len(_KINDS):
            raise IllegalMove("Type 1 to 4 for the kind of flag. OK if it is declined")
        kind = _KINDS[digit - 1]
        if self._unplaced:  # a call that had no spot was no play, unless the flag says otherwise
            self._leave_unsaid(self._unplaced)
            kind = WIPED if kind == BEFORE_SNAP else kind
        self._desk.raise_flag(kind)
        self._ask(_SPOT)

    def _may_award(self) -> bool:
        """Whether +10 would give or take back a first down. A foul by the offense earns none."""
        entry = self._desk.entry
        assert entry
        heard = entry.heard
        if heard.automatic or entry.play.ending == ON_DOWNS:
            return True
        return heard.yards >= 0 and entry.state.position.phase == SCRIMMAGE

    def _amend(self, key: int) -> None:
        heard = self.spotted
        if heard and heard.has_spot and key == PLUS_1:
            self._ask(_SPOT)
            self._is_retyping = True
        elif heard and heard.has_spot and key == MINUS_1:
            if _is_ruled_out(heard, GOAL_LINE - _ball(heard)):
                raise IllegalMove("No flag puts the ball in the other half. It stays")
            self.put(GOAL_LINE - _ball(heard))
        elif heard and heard.flag and key == PLUS_10 and self._may_award():
            spot = heard.flag_ball()
            heard.rulings ^= AUTOMATIC_FIRST
            self.put(spot)
        elif key == OK:
            self._desk.outputs.notify(KEYPAD_ONLY + "Press a call key, then type the yard line")
        else:
            raise IllegalMove("A call key comes first: LINE, END, PASS, PUNT, GOAL or KICK")


def _ball(heard: Heard) -> int:
    return heard.flag_ball() if heard.flag else heard.end


def _is_ruled_out(heard: Heard, spot: int) -> bool:
    """Whether the yard line in the other half could be meant, and `spot` could not."""
    return not heard.could_end_at(spot) and heard.could_end_at(GOAL_LINE - spot)


def _usual_spot(heard: Heard) -> int:
    if heard.flag:
        return heard.flag_ball()
    if heard.turnovers and (heard.rulings & (SPOTTED | STEPPED) or heard.call == GOAL):
        return heard.lost_at
    if heard.call == KICK:
        return heard.start + ONSIDE_YARDS if heard.turnovers else GOAL_LINE - _USUAL_RETURN
    if heard.call == PUNT:
        return heard.start + PUNT_YARDS
    return heard.start + (_USUAL_CATCH if heard.call == PASS else _USUAL_RUN)


def _goal_meant(heard: Heard) -> int:
    """The goal line that 0 0 stands for: a touchdown, unless the offense is backed up."""
    is_near = heard.start <= _SAFETY_RANGE and heard.end < _MIDFIELD
    backed_up = is_near and not (heard.is_kick or heard.turnovers)
    return 0 if heard.changed_hands or (backed_up and heard.before.phase != TRY) else GOAL_LINE


def _question(heard: Heard) -> str:
    if heard.flag:
        return "Ball to"
    if heard.turnovers:
        picked = heard.call == PASS and not heard.rulings & (SPOTTED | STEPPED)
        return "Picked, to" if picked else "Recovered to"
    if heard.is_kick:
        return "Returned to"
    return "Pass to" if heard.call == PASS else "Run to"


def _kind_pages(view: RadioView, names: tuple[str, str]) -> list[list[str]]:
    return [[f"{DIGIT_KEYS.index(key)} {label}" for label, key in view.choices]]


def _spot_pages(view: RadioView, names: tuple[str, str]) -> list[list[str]]:
    heard, line, (plain, _) = view.heard, (view.typed + "__")[:2], view.choices[0]
    assert heard
    foot = "other half" if view.value and not view.typed else "OK " + plain
    if heard.flag:
        return with_digit_map(flag_words(heard) + [f"{view.prompt} {line}", foot])
    return with_digit_map([view.prompt, "the " + line, "00 " + view.choices[1][0], foot])
