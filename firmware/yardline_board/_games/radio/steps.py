"""Keeping a game by steps: a call key starts a play, and the step keys move its ball."""

from yardline_board._games.desk import GAME_OVER
from yardline_board._ui.keys import CALL_OF, FLAG, KICK_KEY, OK, STEP_OF, TURNOVER, UNDO
from yardline_board._ui.rows import key_row
from yardline_board._ui.screen import paged
from yardline_board._ui.view import KEYPAD_ONLY, SIDE
from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.play import ADDED, GOAL, KICK, ON_DOWNS, PASS_FOUL, WIPED
from yardline_rules._football.state import FINAL
from yardline_rules._radio.heard import AUTOMATIC_FIRST, DURING, Heard, on_field

from .desk import BEFORE_SNAP, RadioDesk
from .rows import RadioView, flag_words

_NEXT_KIND = {BEFORE_SNAP: WIPED, WIPED: ADDED, ADDED: DURING, DURING: BEFORE_SNAP}
_HELP = KEYPAD_ONLY + "Press a call key, then step the ball. MENU ends a quarter"


class StepKeys:
    is_asking = False  # for digits, as the other way of keeping does

    def __init__(self, desk: RadioDesk) -> None:
        self._desk = desk
        self.reset()

    def reset(self) -> None:
        self._kind = BEFORE_SNAP  # where the FLAG key has come to in its round
        self._gone_round = False
        self._asked = 0  # the flag's yards as stepped, which half the distance may have cut to none
        self._fumbled_again = False  # the last key was a second TURNOVER

    @property
    def spotted(self) -> "Heard | None":
        """Gives what `put` would move."""
        entry = self._desk.entry
        return entry.heard if entry else None

    def press(self, key: int) -> None:
        desk, heard = self._desk, self.spotted
        self._fumbled_again = False
        if key == OK:
            self._confirm()
        elif key == FLAG:
            self._flag()
        elif key == TURNOVER:
            self._turn_over()
        elif key in CALL_OF:
            self._call(key)
        elif heard:
            was_at = heard.end
            heard.step(STEP_OF[key])
            self._asked += STEP_OF[key] if heard.flag else 0
            desk.show(was_at)
        else:
            self._nudge(STEP_OF[key])

    def put(self, spot: int) -> None:
        heard = self.spotted
        assert heard
        was_at, self._fumbled_again = heard.end, False
        heard.put(spot)
        self._desk.show(was_at)

    def rub_out(self) -> bool:
        """Straight after a second TURNOVER, UNDO says that the call was reversed instead."""
        heard = self.spotted
        if not (heard and self._fumbled_again):
            return False
        self._fumbled_again = False
        heard.reverse()
        self._desk.show(heard.end)
        return True

    def add_to(self, view: RadioView) -> bool:
        """Adds what amends the open play. Returns True if the view is then about that alone."""
        heard = view.heard
        view.more += [("step", key) for key in sorted(STEP_OF)]
        if not (heard and view.play):
            return False
        if self._fumbled_again:
            view.ask(f"Second fumble: {SIDE[view.play.holder]} recovers.", [("Reversed?", UNDO)])
            return True
        if heard.flag and self._may_award():
            view.amendments = [("no 1st down" if heard.automatic else "1st down", OK)]
        if self._may_be_onside():
            view.more.append(("onside kick", KICK_KEY))
        if not self._desk.is_open:
            return False
        if not heard.flag:
            if heard.call == GOAL:
                view.amendments = [("Good?" if heard.turnovers else "Missed?", TURNOVER)]
            else:
                view.prompt = "+/- move ball"
            return False
        view.layout, view.amendments = _flag_pages, view.amendments or [("done", OK)]
        if heard.flag_is_empty:
            view.amendments = [("other kind", FLAG), ("declined", UNDO)] + list(view.amendments)
        return True

    def _may_be_onside(self) -> bool:
        entry = self._desk.entry
        return bool(
            entry and entry.heard.call == KICK and entry.heard.untouched and not entry.since
        )

    def _call(self, key: int) -> None:
        desk, entry = self._desk, self._desk.entry
        self._asked = 0
        if entry and key == KICK_KEY and self._may_be_onside():
            entry.heard.onside()
            desk.show()
            return
        heard = desk.hear(CALL_OF[key])
        if heard:
            desk.begin(heard)

    def _turn_over(self) -> None:
        heard = self._desk.play_to_turn_over()
        if heard:
            heard.turn_over()
            self._fumbled_again = heard.turnovers > 1
            self._desk.show(heard.end)

    def _flag(self) -> None:
        """Goes round the kinds of flag until one has been given its yards."""
        desk, flag = self._desk, self._desk.flag
        if flag and flag.heard.flag_is_empty and not self._asked:
            self._kind = _NEXT_KIND[self._kind]
            # Key scripts rest on an added flag with no yards to end it, and then key the next.
            ends_flag = desk.has_rested and not self._gone_round
            if self._kind == DURING and (ends_flag or not flag.heard.may_repeat):
                self._kind, self._gone_round = BEFORE_SNAP, True
        else:
            if flag:
                desk.close()
            self.reset()
        desk.raise_flag(self._kind)

    def _may_award(self) -> bool:
        """Whether OK would give or take back a first down. A foul by the offense earns none."""
        entry = self._desk.entry
        assert entry
        if entry.state.stage == FINAL or (entry.since and not entry.unsaved):
            return False
        heard = entry.heard
        if heard.flag == ADDED and (heard.automatic or entry.play.ending == ON_DOWNS):
            return True
        return heard.yards > 0 or (heard.yards == 0 and self._asked >= 0)

    def _confirm(self) -> None:
        desk, heard = self._desk, self.spotted
        if heard and heard.flag and self._may_award():
            heard.rulings ^= AUTOMATIC_FIRST
            desk.show(heard.end)
        elif desk.is_open:
            desk.announce()
        else:
            desk.outputs.notify(_HELP)

    def _nudge(self, yards: int) -> None:
        """With no play to amend, the step keys correct the spot."""
        state = self._desk.state.copy()
        if state.stage == FINAL:
            raise IllegalMove(GAME_OVER)
        self._desk.game.place(state, state.position.moved(on_field(state.position.spot + yards)))
        self._desk.correct(state)


def _flag_pages(view: RadioView, names: tuple[str, str]) -> list[list[str]]:
    heard, play = view.heard, view.play
    assert heard and play
    kind, effect = flag_words(heard)
    if play.foul == PASS_FOUL:
        kind = "Interference:"
    if view.amendments[0][0] == "no 1st down":
        effect = "first down"
    keys = [key_row(choice, names) for choice in view.amendments]
    if heard.flag_is_empty:
        return paged([kind, effect, "+/- the yards"], *keys)
    yards = f"On {names[play.offender]}, {play.foul_yards} yd"
    if view.amendments[0][0] == "done":
        return [[kind, effect, yards] + keys]
    # Here OK does not mean done, so the page names both ways on.
    return [[heading, yards, "Done: next call"] + keys for heading in (kind, effect)]
