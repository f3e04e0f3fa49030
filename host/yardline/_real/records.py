"""Makes a real game's journal records from its facts, with no console, menu or key between."""

import re
from dataclasses import dataclass

from yardline._logs.particulars import NO_PLAY_BY_PLAY, NO_TRY, Particulars
from yardline._real.facts.game import Event, Notice, RealGame, Score, Situation, Snap, TimeOut
from yardline._real.facts.outcome import play_of, position_of
from yardline._real.facts.wording import final_description
from yardline._real.replay import RecordedStep, Replay, recorded_step
from yardline._text import printable
from yardline_board._follow.fixture import END_OF_PERIOD, HALF_TIME
from yardline_rules._football.play import ADDED, FOUL, Play, play_from
from yardline_rules._football.position import HOME, KICKOFF, TRY, Position, first_down
from yardline_rules._football.setup import AWAY_WON_TOSS, HOME_WON_TOSS, RADIO, RULE_SETS, Setup
from yardline_rules._football.state import (
    END_PERIOD,
    FINAL,
    NO_CLOCK,
    TIME_OUT,
    State,
    replaced,
)
from yardline_rules._radio.game import END_GAME, Radio

# The screen has no room for the clock, the formation, the tacklers, or a kick's snapper and holder.
_ASIDES = re.compile(r" ?(\([^()]*\)|\[[^][]*\])|, (Center|Holder)-[\w-]+\.[\w'-]+")
_PERIOD_S = 900


def replay_of(game: RealGame) -> Replay:
    return Recorder().replay(game)


def setup_of(game: RealGame) -> Setup:
    setup = Setup(RADIO, 0)
    setup.rule_set, setup.season = game.rule_set, game.season
    setup.toss = HOME_WON_TOSS if game.kicker == HOME else AWAY_WON_TOSS
    return setup


@dataclass(frozen=True)
class _Checkpoint:
    """How things stood once `event` was recorded: the state, and how many steps there were."""

    event: Event
    state: State
    steps: int


class Recorder:
    """Keep one for a game that is followed: it records only the events that are new or revised."""

    def __init__(self) -> None:
        self._checkpoints: list[_Checkpoint] = []
        self._steps: list[RecordedStep] = []
        self._rules: Radio | None = None
        self.recorded = 0  # how many events it has worked on, in all

    def replay(self, game: RealGame) -> Replay:
        rules = self._rules_for(game)
        kept = 0
        for checkpoint, event in zip(self._checkpoints, game.events, strict=False):
            if checkpoint.event is not event and checkpoint.event != event:
                break
            kept += 1
        # What comes between two snaps is recorded with an eye on the second.
        while kept and not isinstance(self._checkpoints[kept - 1].event, Snap):
            kept -= 1
        del self._checkpoints[kept:]
        del self._steps[self._checkpoints[-1].steps if kept else 0 :]
        state = (
            self._checkpoints[-1].state if kept else rules.with_playoff(rules.start(), game.playoff)
        )
        writer = _StepWriter(rules, state, self._steps)
        for at in range(kept, len(game.events)):
            event = game.events[at]
            writer.record(event, next((e for e in game.events[at:] if isinstance(e, Snap)), None))
            self._checkpoints.append(_Checkpoint(event, writer.state, len(self._steps)))
            self.recorded += 1
        closing = _StepWriter(rules, writer.state, list(self._steps))
        closing.close(game)
        rule_set = RULE_SETS[game.rule_set]
        return Replay(game.teams, rule_set, game.season, closing.steps, kicker=game.kicker)

    def _rules_for(self, game: RealGame) -> Radio:
        setup = setup_of(game)
        if not self._rules or vars(self._rules.setup) != vars(setup):
            self._rules, self._checkpoints = Radio(setup), []
        return self._rules


class _StepWriter:
    """Adds to `steps`. Each step has a state of its own, which is never changed afterwards."""

    def __init__(self, rules: Radio, state: State, steps: list[RecordedStep]) -> None:
        self._rules = rules
        self.state = state
        self.steps = steps

    @property
    def _score(self) -> Score:
        return self.state.position.score

    def record(self, event: Event, coming: Snap | None) -> None:
        """`coming` is the event itself if it is a snap, and else the next snap."""
        if isinstance(event, Notice) and event.kind == NO_PLAY_BY_PLAY:
            self._notice(event, None)
            return
        opening = coming.before if coming and coming.period == event.period else None
        while self.state.period < event.period:
            self._end_period(opening if self.state.period + 1 == event.period else None)
        if isinstance(event, Snap):
            self._snap(event)
        elif isinstance(event, TimeOut):
            state = self._next(event.clock_s)
            left = max(0, state.time_outs[event.side] - 1)
            state.time_outs = replaced(state.time_outs, event.side, left)
            self._add((TIME_OUT, event.side), None, state, event.text)
        else:
            self._notice(event, opening)

    def close(self, game: RealGame) -> None:
        """Records what the game's status adds to its plays."""
        stage, period = game.status.stage, game.status.period
        if game.finished:
            state = self._next(None)
            state.stage = FINAL
            self._add((END_PERIOD, END_GAME), None, state, "")
        elif game.score_only or not self.steps:
            return
        elif stage == HALF_TIME:
            while self.state.period <= self._rules.periods // 2:
                self._end_period(None)
        elif stage == END_OF_PERIOD and period in (0, self.state.period):
            more_to_come = not self._rules.period_ends_game(self.state)
            if more_to_come:
                self._end_period(None)

    def _snap(self, snap: Snap) -> None:
        before = position_of(snap.before, self._score)
        if not _same(before, self.state.position):
            state = self._next(snap.clock_s)
            self._rules.place(state, before)
            self._add(Particulars().move, None, state, "")
        play, state = play_of(snap), self._next(snap.clock_s)
        if (before.phase, state.period, before.score) == (KICKOFF, 1, (0, 0)):
            state.opener = before.ball
        self._rules.place(state, position_of(snap.after, snap.score), play)
        named = snap.fouls[0] if snap.fouls else snap.declined
        particulars = Particulars(manner=snap.manner, foul=named.name if named else 0)
        particulars.uncounted, particulars.fumbled_back = snap.uncounted, snap.fumbled_back
        self._add(particulars.move, play, state, snap.text)
        for foul in snap.fouls[1:]:  # a record has room for one foul
            play = play_from(state.position)
            play.penalize(ADDED, FOUL, foul.side, foul.yards)
            self._add(Particulars(foul=foul.name).move, play, state, "")

    def _notice(self, notice: Notice, following: Situation | None) -> None:
        state, position = self._next(notice.clock_s), self.state.position
        state.period = max(state.period, notice.period)
        score = notice.score or position.score
        if following:
            position = position_of(following, score)
        elif notice.kind == NO_TRY:
            position = self._rules.field.kickoff(position.ball, score)
        self._rules.place(state, position.with_score(score))
        text = notice.particulars.warning if notice.difference else notice.text
        self._add(notice.particulars.move, None, state, text)

    def _end_period(self, opening: Situation | None) -> None:
        """`opening` is how the next period begins, if that is known yet."""
        rules, state = self._rules, self.state.copy()
        field, position = rules.field, state.position
        rules.open_period(state, state.period + 1)
        if rules.in_series(state):
            position = first_down(1 - state.chooser, field.overtime, self._score)
        elif state.period == rules.periods // 2 + 1:
            position = field.kickoff(1 - state.opener, self._score)
        elif state.period > rules.periods and state.period % 2:
            position = field.kickoff(HOME, self._score)
        if opening and (position is not state.position or position.phase != TRY):
            position = position_of(opening, self._score)
        if rules.in_series(state):
            state.chooser = position.ball
            rules.place(state, field.kickoff(HOME, self._score))  # a series is a new drive
        rules.place(state, position)
        state.clock_ds = 10 * _PERIOD_S if state.period <= rules.periods else NO_CLOCK
        self._add((END_PERIOD,), None, state, "")

    def _next(self, clock_s: int | None) -> State:
        state = self.state.copy()
        state.clock_ds = (
            NO_CLOCK if clock_s is None or self._rules.in_series(state) else 10 * clock_s
        )
        return state

    def _add(self, move: tuple[int, ...], play: Play | None, state: State, text: str) -> None:
        self.state = state
        description = printable(text)
        caption = _ASIDES.sub("", final_description(description)).lstrip(" .")
        self.steps.append(recorded_step(move, play, state, caption, description))


def _same(one: Position, other: Position) -> bool:
    facts = ("phase", "ball", "spot", "down", "line_to_gain")
    return all(getattr(one, name) == getattr(other, name) for name in facts)
