"""The listener's desk. A play is open, and not yet in the journal, until the keys rest.

The desk holds the play and its flag. Which keys make them is up to the way of keeping, by steps
or by spots, and only the way in use is in memory.
"""

from yardline_board._games.desk import GAME_OVER, Desk
from yardline_board._storage.parts import Part
from yardline_board._storage.record import BY_HAND, Step
from yardline_board._storage.session import Session
from yardline_board._ui.keys import CALL_KEYS, FLAG, GOAL_KEY, KICK_KEY, OK, PUNT_KEY, TURNOVER
from yardline_board._ui.sounds import FINAL_WHISTLE, REFUSED, WHISTLE
from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.play import (
    CALLS,
    GOAL,
    INTERCEPTED,
    NO_CALL,
    NO_FLAG,
    PASS,
    RUN,
    WIPED,
    Play,
)
from yardline_rules._football.position import GOAL_LINE, KICKOFF, SCRIMMAGE
from yardline_rules._football.state import END_PERIOD, FINAL, TIME_UP, State
from yardline_rules._radio.game import END_GAME, Radio
from yardline_rules._radio.heard import PICKED, Heard

from .entry import Entry, last_entry
from .rows import RadioView, play_pages, status_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yardline_board._ui.outputs import Outputs
    from yardline_board._ui.panels import Item, Panel, Panels

    from .editor import Editor
    from .form import Form
    from .menu import RadioItems
    from .spots import SpotKeys
    from .steps import StepKeys

    Answer = tuple[str, int, Callable[[], object]]  # a label, its key and what it does

_STEPS: "Part[type[StepKeys]]" = Part("yardline_board._games.radio.steps", "StepKeys")
_SPOTS: "Part[type[SpotKeys]]" = Part("yardline_board._games.radio.spots", "SpotKeys")
_MENU: "Part[type[RadioItems]]" = Part("yardline_board._games.radio.menu", "RadioItems")
_EDITOR: "Part[type[Editor]]" = Part("yardline_board._games.radio.editor", "Editor")
_FORM: "Part[type[Form]]" = Part("yardline_board._games.radio.form", "Form")

IDLE_MS = 4000
BEFORE_SNAP = NO_FLAG  # the kind of flag that leaves the last play as it is
_LONGEST_GOAL = 70  # in yards; none so long has been kicked in a game that counted
_SNAP_TO_POSTS = 17  # the end zone, and the holder's place behind the snap


class RadioDesk(Desk):
    """`last` is the play that keys amend, and `flag` a flag that has not been saved with it."""

    shows_drives = True

    def __init__(self, session: Session, outputs: "Outputs", panels: "Panels") -> None:
        super().__init__(session, outputs, panels)
        assert isinstance(session.game, Radio)
        self.game = session.game
        self.last: Entry | None = None
        self.flag: Entry | None = None
        self.preview: State | None = None  # what the situation's editor has come to
        self.by_spots = session.store.settings.radio_keys == "spots"
        self._keys: StepKeys | SpotKeys = (_SPOTS if self.by_spots else _STEPS).keep()(self)
        self._question = ""
        self._answers: list[Answer] | None = None
        self._rest_ms = 0  # how much longer the keys must rest before the open play is saved

    @property
    def entry(self) -> "Entry | None":
        """Gives what the next key would amend."""
        return self.flag or self.last

    @property
    def is_open(self) -> bool:
        entry = self.entry
        return entry is not None and len(entry.unsaved) > 0

    @property
    def is_questioning(self) -> bool:
        return self._answers is not None

    @property
    def has_rested(self) -> bool:
        return self._rest_ms <= 0

    @property
    def state(self) -> State:
        entry = self.entry
        return self.preview or (entry.state if entry else self.session.state)

    @property
    def is_over(self) -> bool:
        return self.state.stage == FINAL and not (self.is_open or self.takes_digits)

    @property
    def takes_digits(self) -> bool:
        return self._keys.is_asking

    @property
    def offers_tie(self) -> bool:
        if self.session.step.verb not in (END_PERIOD, TIME_UP) or self.is_open or self.takes_digits:
            return False
        return self.game.may_end_level(self.state)

    @property
    def _offers_interception(self) -> bool:
        """KICK, which has no other use then, says that a fumbled catch was an interception."""
        entry = self.entry
        if not entry or entry.since or self.takes_digits or entry.state.position.phase == KICKOFF:
            return False
        return entry.heard.is_caught_or_picked

    # What the console asks.

    def press(self, key: int) -> None:
        answers, self._answers = self._answers, None
        for _, answer_key, action in answers or ():
            if key == answer_key:
                action()
                return
        if key == OK and self.offers_tie:
            self._end_level()
        elif key == KICK_KEY and self.entry and self._offers_interception:
            self.entry.heard.rulings ^= PICKED
            self.show(self.entry.heard.end)
        else:
            self._keys.press(key)

    def rub_out(self) -> bool:
        answers, self._answers = self._answers, None
        if answers or self._keys.rub_out():
            return True
        if self.flag and self.flag.heard.flag_is_empty:
            self.drop_flag()
            return True
        return False

    def place_ball(self, yard: int) -> None:
        self._answers = None
        heard = self._keys.spotted
        assert heard
        spot = yard if heard.before.ball == self.state.left else GOAL_LINE - yard
        self._keys.put(spot)

    def tick(self, elapsed_ms: int) -> None:
        if self._rest_ms > 0:
            self._rest_ms -= elapsed_ms
            if self._rest_ms > 0:
                return
            if not (self.flag and self.flag.heard.flag_is_empty):
                self.announce()
            elif self.last:  # the flag waits for the referee, and the play is safe meanwhile
                self.last.save(self.session)

    def close(self) -> None:
        flag, self.flag, self._answers, self._rest_ms = self.flag, None, None, 0
        if flag:
            self._keys.reset()
        if flag and flag.heard.flag_is_empty and not _is_offsetting(flag.heard):
            flag = None
            self.outputs.lights.show(self.state)
        if flag and flag.heard.call != NO_CALL:
            self.last = flag
        if self.last:
            self.last.save(self.session)
        if flag and flag.heard.call == NO_CALL:
            flag.parent, self.last = self.session.head, flag
            flag.save(self.session)

    def refresh(self) -> None:
        self.last, self.flag = last_entry(self.session, self.game), None
        self._answers, self._rest_ms = None, 0
        by_spots = self.session.store.settings.radio_keys == "spots"
        if by_spots == self.by_spots:
            self._keys.reset()
        else:
            self.by_spots, self._keys = by_spots, (_SPOTS if by_spots else _STEPS).keep()(self)
        super().refresh()

    def menu_items(self) -> "list[Item]":
        return _MENU.load()(self).items()

    def menu_key(self, key: int) -> None:
        self.edit_situation().press(key)

    def edit_situation(self) -> "Panel":
        return _EDITOR.load()(self).begin()

    def ask_situation(self) -> None:
        _FORM.load()(self).begin()

    def status(self) -> str:
        return status_of(self.state)

    def view(self) -> RadioView:
        view, entry, state = RadioView(self, "play", play_pages), self.entry, self.state
        if entry and (self.is_open or not entry.since):
            heard = entry.heard
            view.takes_ball = heard.has_spot and self.is_open  # a stray touch rewrites nothing
            view.heard, view.play = heard, entry.play
        else:
            view.play = self.session.step.play
        if state.stage != FINAL:
            view.choices = [(CALLS[c], CALL_KEYS[c]) for c in reversed(self.game.calls(state))]
            view.more = [("flag", FLAG), ("turnover", TURNOVER)]
        is_asking = self._keys.add_to(view)
        if self._answers:
            view.ask(self._question, [(label, key) for label, key, _ in self._answers])
        elif self.offers_tie and not is_asking:
            view.ask("Is it a tie? In a play-off, key the next play.", [("it is a tie", OK)])
        elif view.play and self._offers_interception:
            other = "Fumble?" if view.play.action == INTERCEPTED else "Picked?"
            view.amendments, view.prompt = [(other, KICK_KEY)] + list(view.amendments), ""
        return view

    # What the ways of keeping and the menu ask.

    def hear(self, call: int) -> "Heard | None":
        """The play that a call key starts, or None for a kick at goal, which is dealt with here."""
        self.close()
        heard = self.game.hear(self.state, call)
        if heard.call != GOAL:
            return heard
        yards = GOAL_LINE - heard.start + _SNAP_TO_POSTS
        if heard.before.phase == SCRIMMAGE and yards > _LONGEST_GOAL:
            self.ask(
                f"{yards}-yard goal?",
                ("punt", PUNT_KEY, lambda: self._keys.press(PUNT_KEY)),
                ("it is good", GOAL_KEY, lambda: self.begin(heard)),
                ("missed", TURNOVER, lambda: self._miss(heard)),
            )
        else:
            self.begin(heard)
        return None

    def begin(self, heard: Heard) -> None:
        """Makes `heard`, which `hear` gave, the open play."""
        self.last = Entry(heard, self.session.state, self.session.head)
        self.show(None if heard.is_kick or heard.call in (GOAL, PASS) else heard.start)

    def raise_flag(self, kind: int) -> None:
        """Opens a flag with no yards, in place of any that is open."""
        last = self.last
        state = last.state if last else self.session.state
        if last and last.heard.call != NO_CALL and (kind != BEFORE_SNAP or state.stage == FINAL):
            self.flag = last.flagged(self.game, WIPED if kind == BEFORE_SNAP else kind)
        else:
            self.flag = Entry(self.game.hear(state, NO_CALL), state, 0)
        self.show()

    def drop_flag(self) -> None:
        """The open flag is declined or picked up, and the play stands."""
        self.flag, self._rest_ms = None, IDLE_MS
        self.outputs.lights.show(self.state)
        self.outputs.moved()

    def play_to_turn_over(self) -> "Heard | None":
        """What TURNOVER amends. With no such play, it gives the other side the ball at once."""
        if self.flag and self.flag.heard.flag_is_empty and self.flag.heard.flag != WIPED:
            self.drop_flag()  # or else the turnover would go when the flag did
        entry, state = self.entry, self.state
        if entry and not (entry.since and (entry.heard.is_no_play or self._has_restarted(entry))):
            return entry.heard
        if state.stage == FINAL:
            raise IllegalMove(GAME_OVER)
        self.correct(self.game.swapped(state))
        return None

    def show(self, was_at: "int | None" = None) -> None:
        """Works out the open play. The ball runs on from `was_at`, or flies from the snap."""
        entry, lights = self.entry, self.outputs.lights
        assert entry
        if entry.ended_quarter:  # it is amended with its clock at zero, and so may yet earn a try
            entry.work_out(self.game, min(self.clock_ds(), 0))
            self._left_ms = 100 * entry.state.clock_ds
        else:
            entry.work_out(self.game, self.clock_ds())
        heard, play = entry.heard, entry.play
        self._rest_ms = IDLE_MS
        if heard.flag or was_at == heard.end:
            lights.show(entry.state)
        else:
            leg = Play(play.side, heard.start if was_at is None else was_at)
            leg.holder = play.holder
            if was_at is None:
                leg.landing = max(play.landing, play.end) if heard.call == GOAL else play.end
            else:
                leg.action, leg.carried_to = RUN, heard.end
            lights.animate(leg, entry.state)
        self.outputs.moved()

    def announce(self) -> None:
        """Saves the open play, and starts any celebration."""
        was_open = self.is_open
        self.close()
        if was_open and self.last:
            self.outputs.lights.celebrate(self.last.play)
            self.outputs.sounds.announce(self.last.play)
            self.outputs.moved()

    def ask(self, question: str, *answers: "Answer") -> None:
        """Questions the last key. A key that is no answer drops the question, and does its work."""
        self.panels.close_all()
        self._question, self._answers = question, list(answers)
        self.outputs.sounds.play(REFUSED)

    def make(self, move: tuple[int, ...]) -> None:
        """Makes a time-out or the end of a period."""
        self.session.make(move, BY_HAND, self.clock_ds())
        self.whistle()

    def _end_level(self) -> None:
        """Puts the end of the game in place of the end of the period."""
        session, move = self.session, (END_PERIOD, END_GAME)
        before = session.read(session.step.parent)
        if before:
            state, _ = self.game.apply(before.state, move)
            session.record(Step(BY_HAND, session.step.parent, move, None, state))
            self.whistle()

    def whistle(self) -> None:
        """Play has stopped."""
        self.refresh()
        self.outputs.sounds.play(FINAL_WHISTLE if self.state.stage == FINAL else WHISTLE)
        self.panels.close_all()
        self.outputs.moved()

    def _miss(self, heard: Heard) -> None:
        heard.turn_over()
        self.begin(heard)

    def _has_restarted(self, entry: Entry) -> bool:
        """Whether a half or an overtime has begun since the play."""
        period, periods = entry.state.period, self.game.periods
        opens = period % 2 == 1 or (period > periods and self.game.in_series(entry.state))
        return opens and period > entry.base.period


def _is_offsetting(heard: Heard) -> bool:
    return heard.flag == WIPED and heard.call != NO_CALL
