"""The computer's callers. Each sees the state and the cards face up, and nothing else."""

from yardline_rules._football.chance import CALLER, Chance
from yardline_rules._football.play import END, GOAL, KICK, LINE, PASS, PUNT
from yardline_rules._football.position import GOAL_LINE, KICKOFF, TRY, Position
from yardline_rules._football.state import CALL, CHOOSE, FOUL_OPTION, PLAYING, State

from .game import TableGame


class Caller:
    """The rookie picks at random among what is allowed."""

    def __init__(self, game: TableGame) -> None:
        self.game = game

    def decide(self, state: State) -> tuple[int, ...]:
        """Gives a legal move for `state.to_move`."""
        if state.stage != PLAYING:
            return CHOOSE, self.choose(state, self.game.options(state))
        if state.position.phase == KICKOFF:
            return CALL, KICK
        return CALL, self.call(state)

    def call(self, state: State) -> int:
        return self._pick(state, self.game.calls(state))

    def choose(self, state: State, options: list[int]) -> int:
        return self._pick(state, options)

    def _pick(self, state: State, choices: "list[int] | tuple[int, ...]") -> int:
        count = (state.turned + state.spares) * 8 + state.stage
        return choices[Chance(self.game.setup.seed, CALLER, count).below(len(choices))]


class Fan(Caller):
    """The fan mixes his calls by down and distance, punts on fourth down, and watches the clock."""

    def call(self, state: State) -> int:
        game, position = self.game, state.position
        if position.phase == TRY:
            return GOAL if GOAL in game.calls(state) else END
        to_goal, togo = GOAL_LINE - position.spot, position.togo
        lead, left = position.lead(position.ball), game.plays_in_half(state)
        closing = state.period > game.periods // 2
        chasing = closing and lead < 0 and left <= 8
        can_kick = to_goal <= game.kicking_range and not (chasing and lead < -3)
        if left == 1 and can_kick:
            return GOAL
        if position.down == 4 and left > 1 and not (togo <= 2 and position.spot >= 50):
            if can_kick:
                return GOAL
            if not chasing and position.spot < 65:
                return PUNT
        if closing and lead > 0 and left <= 6:
            return LINE
        if togo <= 3 or to_goal <= 5:
            return self._pick(state, (LINE, LINE, LINE, END))
        if to_goal <= 15 or position.spot <= 10:  # no room for a pass, or too much to lose
            return self._pick(state, (LINE, LINE, END))
        if chasing or left == 1 or (position.down >= 3 and togo >= 7):
            return self._pick(state, (PASS, PASS, END))
        return self._pick(state, (LINE, LINE, END, END, PASS))

    def choose(self, state: State, options: list[int]) -> int:
        if state.stage != FOUL_OPTION:
            return options[0]
        outcomes = [self.game.outcome(state, option)[0] for option in options]
        return options[self.best(state, outcomes)]

    def best(self, state: State, outcomes: list[Position]) -> int:
        """Gives the place among `outcomes` of the one that suits the chooser."""
        worths = [worth(position, state.chooser) for position in outcomes]
        return worths.index(max(worths))


def worth(position: Position, side: int) -> int:
    """Adds what the ball promises to the lead of `side`, by rule of thumb, in 1/100 points."""
    if position.phase == TRY:
        promise = 30 + 3 * position.carried
    elif position.phase == KICKOFF:
        promise = 3 * position.spot - 170
    else:
        promise = 6 * position.spot - 20 - 45 * (position.down - 1) - 7 * min(position.togo, 25)
    return 100 * position.lead(side) + (promise if position.ball == side else -promise)
