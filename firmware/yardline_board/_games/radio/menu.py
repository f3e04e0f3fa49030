"""The listener's menu: periods, time-outs, rulings, and the way of keeping."""

from yardline_board._ui.keys import OK, UNDO
from yardline_board._ui.panels import bound
from yardline_board._ui.view import KEYPAD_ONLY, SIDE
from yardline_board._ui.words import period_name
from yardline_rules._football.play import FIRST_DOWN, NO_CALL, NO_FLAG, SAFETY, TOUCHBACK
from yardline_rules._football.position import AWAY, GOAL_LINE, HOME
from yardline_rules._football.state import END_PERIOD, FINAL, HEARD, PLAYING, TIME_OUT, replaced
from yardline_rules._radio.game import END_GAME
from yardline_rules._radio.heard import INCHES, NO_TOUCHBACK
from yardline_rules._radio.overtime import is_playoff

from .desk import RadioDesk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline_board._ui.panels import Item

_MOST_TIME_OUTS = 3


class RadioItems:
    def __init__(self, desk: RadioDesk) -> None:
        self._desk = desk

    def items(self) -> "list[Item]":
        """Key scripts count down as far as End of game, so a new item goes after that one."""
        desk = self._desk
        game, state = desk.game, desk.state
        edit: Item = ("Set situation", desk.edit_situation)
        end_game = bound(desk.make, (END_PERIOD, END_GAME))
        if state.stage == FINAL:
            # After a winning score, MENU OK is the final whistle that the listener expects.
            walked_off = desk.session.step.verb == HEARD and game.in_nfl_overtime(state)
            afterwards = [edit, ("Play on", bound(self._play_on, walked_off))]
            return [("End of game", desk.whistle)] + afterwards if walked_off else afterwards
        is_last = game.period_ends_game(state)
        ending = "End of game" if is_last else "End of " + period_name(state.period)
        items: list[Item] = [(ending, bound(desk.make, (END_PERIOD, 0)))]
        items += [("Time-out " + SIDE[side], bound(self._time_out, side)) for side in (HOME, AWAY)]
        items += [edit] + self._rulings()
        for side in (HOME, AWAY):
            label = f"{SIDE[side]} time-outs {state.time_outs[side]}"
            items.append((label, bound(self._count_time_outs, side)))
        if not is_last:
            in_overtime = state.period > game.periods
            items.append(("End in a tie" if in_overtime else "End of game", end_game))
        if desk.last and desk.last.heard.flag and desk.last.heard.call != NO_CALL:
            items.append(("Flag declined", self._decline))
        if game.in_nfl_overtime(state):
            items.append(("Play-off: " + ("yes" if is_playoff(state) else "no"), self._playoff))
        items.append(("Keep by " + ("steps" if desk.by_spots else "spots"), self._change_keys))
        return items

    def _rulings(self) -> "list[Item]":
        """What the officials may have made of the last play, that its spot does not tell."""
        if not self._desk.last or self._desk.last.heard.flag:
            return []
        heard, ending = self._desk.last.heard, self._desk.last.play.ending
        if heard.rulings & INCHES:
            return [("Made it", bound(self._rule, INCHES))]
        if ending == FIRST_DOWN and not heard.turnovers:
            return [("Inches short", bound(self._rule, INCHES))]
        if heard.changed_hands and heard.end == GOAL_LINE and ending in (TOUCHBACK, SAFETY):
            other = "Touchback" if ending == SAFETY else "Safety"
            return [(other, bound(self._rule, NO_TOUCHBACK))]
        return []

    def _rule(self, ruling: int) -> None:
        """Turns a ruling on the last play on or off."""
        self._desk.refresh()  # a call that has no spot yet would follow from the play as it was
        assert self._desk.last
        self._desk.last.heard.rulings ^= ruling
        self._desk.panels.close_all()
        self._desk.show(self._desk.last.heard.end)

    def _decline(self) -> None:
        self._desk.refresh()
        assert self._desk.last
        self._desk.last = self._desk.last.flagged(self._desk.game, NO_FLAG)
        self._desk.panels.close_all()
        self._desk.show(self._desk.last.heard.end)

    def _time_out(self, side: int) -> None:
        if self._desk.state.time_outs[side]:
            self._desk.make((TIME_OUT, side))
        else:
            take = bound(self._desk.make, (TIME_OUT, side))
            question, leave = f"{SIDE[side]} has no time-out left.", self._desk.refresh
            self._desk.ask(question, ("log it", OK, take), ("no", UNDO, leave))

    def _count_time_outs(self, side: int) -> None:
        state = self._desk.state.copy()
        count = (state.time_outs[side] + 1) % (_MOST_TIME_OUTS + 1)
        state.time_outs = replaced(state.time_outs, side, count)
        self._desk.correct(state)

    def _playoff(self) -> None:
        playoff = not is_playoff(self._desk.state)
        self._desk.panels.close_all()
        self._desk.correct(self._desk.game.with_playoff(self._desk.state, playoff))
        self._desk.outputs.caption = "Play-off rules." if playoff else "Regular-season rules."

    def _play_on(self, walked_off: bool) -> None:
        """An overtime that goes on after a score that would have won it is a play-off's."""
        playoff = walked_off or is_playoff(self._desk.state)
        state = self._desk.game.with_playoff(self._desk.state, playoff)
        state.stage = PLAYING
        self._desk.panels.close_all()
        self._desk.correct(state)
        self._desk.outputs.caption = "The game is open again."

    def _change_keys(self) -> None:
        way = "steps" if self._desk.by_spots else "spots"
        self._desk.session.store.remember({"radio_keys": way})
        self._desk.panels.close_all()
        self._desk.refresh()
        then = "type the yard line" if self._desk.by_spots else "step the ball"
        self._desk.outputs.caption = f"By {way}{KEYPAD_ONLY}: press a call key, then {then}."
