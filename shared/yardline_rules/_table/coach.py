"""The coach looks its decisions up in a table that the host solved for the deck.

Format 1: "YCT", the version and the deck's id; then a block for each bucket of time and lead.
A block holds the best call in each situation, two to a byte, and then the chance of winning
(0 to 255, for the side with the ball) in each of a coarser set of situations.
"""

import struct

from yardline_rules._football.position import KICKOFF, SCRIMMAGE, TRY, Position
from yardline_rules._football.setup import BASIC, COACH
from yardline_rules._football.state import KICK_OFF, RECEIVE, State

from .callers import Caller, Fan
from .game import TableGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # Gives `size` bytes of the deck's table from `offset` on, or none if it has no table.
    ReadTable = Callable[[int, int], bytes]

VERSION = 1

# Where each bucket but the first begins.
SPOTS = (5, 10, 20, 30, 40, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 98)
TOGOS = (2, 3, 5, 8, 11)
LEADS = (-14, -7, -3, 0, 1, 4, 8, 15)
FIRST_HALF_PLAYS = (2, 5)
SECOND_HALF_PLAYS = (2, 3, 5, 9, 15, 25)

SCRIMMAGES = (len(SPOTS) + 1) * 4 * (len(TOGOS) + 1)
SITUATIONS = SCRIMMAGES + 2  # the last two are the kick-off and the try
OUTLOOKS = 122
BLOCKS = (len(FIRST_HALF_PLAYS) + len(SECOND_HALF_PLAYS) + 2) * (len(LEADS) + 1)
BLOCK_BYTES = SITUATIONS // 2 + OUTLOOKS
_HEAD_BYTES = 8
CERTAIN = 255
_CLEARLY_BETTER = 8  # in chance of winning; the coarse situations cannot tell less apart


def table_head(deck_id: int) -> bytes:
    return struct.pack("<3sBI", b"YCT", VERSION, deck_id)


def _bucket(value: int, starts: tuple[int, ...]) -> int:
    bucket = 0
    for start in starts:
        if value < start:
            break
        bucket += 1
    return bucket


def situation_of(position: Position) -> int:
    if position.phase != SCRIMMAGE:
        return SCRIMMAGES + 1 if position.phase == TRY else SCRIMMAGES
    row = _bucket(position.spot, SPOTS) * 4 + position.down - 1
    return row * (len(TOGOS) + 1) + _bucket(position.togo, TOGOS)


def outlook_of(position: Position) -> int:
    if position.phase != SCRIMMAGE:
        return OUTLOOKS - 1 if position.phase == TRY else OUTLOOKS - 2
    return (position.spot // 10 * 4 + position.down - 1) * 3 + _bucket(position.togo, (5, 11))


def block_of(second_half: bool, plays_left: int, lead: int) -> int:
    if second_half:
        time = len(FIRST_HALF_PLAYS) + 1 + _bucket(plays_left, SECOND_HALF_PLAYS)
    else:
        time = _bucket(plays_left, FIRST_HALF_PLAYS)
    return time * (len(LEADS) + 1) + _bucket(lead, LEADS)


class Coach(Fan):
    def __init__(self, game: TableGame, read_table: "ReadTable") -> None:
        super().__init__(game)
        self._read = read_table

    def call(self, state: State) -> int:
        position = state.position
        situation = situation_of(position)
        call = self._look_up(state, position, situation // 2) >> 4 * (situation % 2) & 15
        return call if call in self.game.calls(state) else super().call(state)

    def choose(self, state: State, options: list[int]) -> int:
        if RECEIVE not in options:
            return super().choose(state, options)
        spot, score = self.game.field.kickoff_spot, state.position.score
        receiving, kicking = (
            self.chance(state, Position(KICKOFF, kicker, spot, score), state.chooser)
            for kicker in (1 - state.chooser, state.chooser)
        )
        return KICK_OFF if kicking > receiving else RECEIVE

    def best(self, state: State, outcomes: list[Position]) -> int:
        best = super().best(state, outcomes)
        chances = [self.chance(state, position, state.chooser) for position in outcomes]
        leads = [position.lead(state.chooser) for position in outcomes]
        top = chances.index(max(chances))
        # Points that leave the lead in the same bucket are invisible to the table.
        visible = leads[top] >= leads[best] or (
            _bucket(leads[top], LEADS) != _bucket(leads[best], LEADS)
        )
        return top if visible and chances[top] >= chances[best] + _CLEARLY_BETTER else best

    def chance(self, state: State, position: Position, side: int) -> int:
        """Gives the chance that `side` wins from `position`, from 0 to CERTAIN."""
        game, lead = self.game, position.lead(side)
        if state.period == game.periods and not game.plays_in_half(state):
            if lead == 0:
                return CERTAIN // 2
            return CERTAIN if lead > 0 else 0
        chance = self._look_up(state, position, SITUATIONS // 2 + outlook_of(position))
        return chance if position.ball == side else CERTAIN - chance

    def _look_up(self, state: State, position: Position, at: int) -> int:
        game = self.game
        second_half, lead = state.period > game.periods // 2, position.lead(position.ball)
        block = block_of(second_half, game.plays_in_half(state), lead)
        found = self._read(_HEAD_BYTES + block * BLOCK_BYTES + at, 1)
        return found[0] if found else 0


def make_caller(player: int, game: TableGame, read_table: "ReadTable") -> Caller:
    """A deck without a table of its own has the fan in place of the coach."""
    if player == COACH and read_table(0, _HEAD_BYTES) == table_head(game.deck.id):
        return Coach(game, read_table)
    return Fan(game) if player in (BASIC, COACH) else Caller(game)
