"""A play or a flag that keys still amend, and its place in the journal."""

from yardline_board._storage.record import BY_HAND, Step
from yardline_board._storage.session import Session
from yardline_rules._football.play import Play
from yardline_rules._football.state import END_PERIOD, FINAL, HEARD, PAUSE, TIME_OUT, TIME_UP, State
from yardline_rules._radio.game import Radio
from yardline_rules._radio.heard import Heard

_BETWEEN_PLAYS = (TIME_OUT, END_PERIOD, TIME_UP, PAUSE)
_MOST_SINCE = 5  # a play is amended across no more time-outs and ends of periods than this


class Entry:
    """`heard` is made from `base`, the state of step number `parent`.

    `since` holds the time-outs and ends of periods that have followed it, which are made again
    after it whenever it is amended. `unsaved` holds the steps that the journal has yet to get.
    """

    play: Play
    state: State

    def __init__(
        self, heard: Heard, base: State, parent: int, since: tuple[tuple[int, ...], ...] = ()
    ) -> None:
        self.heard = heard
        self.base = base
        self.parent = parent
        self.since = since
        self.ended_quarter = TIME_UP in [move[0] for move in since]
        self.unsaved: list[Step] = []

    def work_out(self, game: Radio, clock_ds: int) -> None:
        move = self.heard.move
        state, play = game.apply(self.base, move, clock_ds)
        assert play
        self.unsaved = [Step(BY_HAND, 0, move, play, state)]
        for move in self.since:
            if game.is_time_up(state, clock_ds) if move[0] == TIME_UP else state.stage != FINAL:
                state, _ = game.apply(state, move)
                self.unsaved.append(Step(BY_HAND, 0, move, None, state))
        self.play, self.state = play, state

    def save(self, session: Session) -> None:
        parent = self.parent
        for step in self.unsaved:
            step.parent = parent
            session.record(step)
            parent = session.head
        self.unsaved = []

    def flagged(self, game: Radio, flag: int) -> "Entry":
        """Gives the same play with a new flag, or with none for NO_FLAG."""
        heard = game.hear(self.base, self.heard.call).recall(self.heard.move)
        heard.set_flag(flag)
        return Entry(heard, self.base, self.parent, self.since)


def last_entry(session: Session, game: Radio) -> "Entry | None":
    """The last play in the journal, unless a correction or the final whistle has followed it."""
    step: Step | None = session.step
    since: tuple[tuple[int, ...], ...] = ()
    while step and step.verb in _BETWEEN_PLAYS and step.state.stage != FINAL:
        since = (step.move,) + since
        step = session.read(step.parent) if len(since) <= _MOST_SINCE else None
    if not (step and step.play and step.verb == HEARD):
        return None
    parent = session.read(step.parent)
    # A host may have sent the play, and it need not follow from the step before.
    if not parent or step.play.side != parent.state.position.ball:
        return None
    heard = game.recall(parent.state, step.move)
    if not heard:
        return None
    entry = Entry(heard, parent.state, step.parent, since)
    entry.play, entry.state = step.play, session.state
    return entry
