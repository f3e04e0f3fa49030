"""Dynamic programming, backwards from the final whistle, into the coach's table.

A value is the chance that the side with the ball wins, a tie counting half, by situation and
lead. Both sides are taken to play as well as they can.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from yardline._coach import Track
from yardline._coach.odds import Floats, Odds, members
from yardline_board._games.kinds import deal
from yardline_rules._football.play import NO_CALL
from yardline_rules._football.setup import Setup
from yardline_rules._table.coach import (
    BLOCKS,
    OUTLOOKS,
    SCRIMMAGES,
    SITUATIONS,
    block_of,
    outlook_of,
    table_head,
)
from yardline_rules._table.coach_file import checksum_of
from yardline_rules._table.deck import Deck
from yardline_rules._table.game import TableGame

SAMPLES = 700
MAX_LEAD = 24
_LEADS = np.arange(-MAX_LEAD, MAX_LEAD + 1)
_MARGIN = 0.0005  # what a point is worth once a game is as good as decided
_KICKOFF, _TRY = SCRIMMAGES, SCRIMMAGES + 1


@dataclass(frozen=True)
class Moment:
    """`merits` is each call's value by situation and lead; `values` is that of the best call."""

    second_half: bool
    plays_left: int
    merits: Floats
    values: Floats


def moments(game: TableGame, samples: int, track: Track) -> Iterator[Moment]:
    """Every moment of a game, from the last play back to the first."""
    odds = Odds(game, samples)
    for situation, positions in track(list(members(game).items()), "Solving the coach"):
        odds.add(situation, positions)
    steps = _Steps(odds, free_try=not game.try_counts)
    whistle = (0.5 + 0.5 * np.sign(_LEADS) + _MARGIN * _LEADS).astype(np.float32)
    for second_half in (True, False):
        values = np.tile(whistle, (SITUATIONS, 1))
        values[_TRY] = steps.merits(values, slice(_TRY, None))[:, 0].max(axis=0)
        for plays_left in range(1, game.half_plays + 1):
            merits, values = steps.back(values)
            yield Moment(second_half, plays_left, merits, values)
        # Either side may be the one to kick off after half-time.
        whistle = (values[_KICKOFF] + 1 - values[_KICKOFF][::-1]) / 2


def solve(deck: Deck, track: Track, samples: int = SAMPLES) -> bytes:
    """The coach's file for `deck`."""
    game = deal(Setup(deck.game, 0), deck)
    outlooks = np.zeros((OUTLOOKS, SITUATIONS), np.float32)
    for situation, positions in members(game).items():
        for position in positions:
            outlooks[outlook_of(position), situation] += 1
    outlooks /= np.maximum(outlooks.sum(axis=1, keepdims=True), 1)

    merits = np.zeros((BLOCKS, NO_CALL, SITUATIONS), np.float32)
    chances = np.zeros((BLOCKS, SITUATIONS), np.float32)
    counts = np.zeros((BLOCKS, 1), np.float32)
    for moment in moments(game, samples, track):
        blocks = [block_of(moment.second_half, moment.plays_left, int(lead)) for lead in _LEADS]
        np.add.at(merits, blocks, moment.merits.transpose(2, 0, 1))
        np.add.at(chances, blocks, moment.values.T)
        np.add.at(counts, blocks, 1)

    calls = merits.argmax(axis=1).astype(np.uint8)
    packed = calls[:, 0::2] | calls[:, 1::2] << 4
    rounded = np.rint(np.clip(chances / counts @ outlooks.T, 0, 1) * 255).astype(np.uint8)
    table = table_head(deck.id) + np.hstack([packed, rounded]).tobytes()
    return table + checksum_of(table)


class _Steps:
    def __init__(self, odds: Odds, free_try: bool) -> None:
        self._free_try = free_try  # Y1: a try costs no card
        self._barred = np.where(odds.allowed, 0, -2).astype(np.float32)[:, :, None]
        self._moves = []
        for (points, turned_over), matrix in odds.moves.items():
            reached = np.flatnonzero(matrix.any(axis=(0, 1)))
            leads = np.clip(_LEADS + points, -MAX_LEAD, MAX_LEAD) + MAX_LEAD
            self._moves.append((matrix[:, :, reached].copy(), reached, leads, turned_over))

    def merits(self, values: Floats, rows: slice = slice(None)) -> Floats:
        """By call, situation and lead: the value of a call that leads to `values`."""
        total = self._barred[:, rows]
        for matrix, reached, leads, turned_over in self._moves:
            following = 1 - values[reached, ::-1] if turned_over else values[reached]
            total = total + matrix[:, rows] @ following[:, leads]
        return total

    def back(self, values: Floats) -> tuple[Floats, Floats]:
        """The merits and values with one more play left."""
        merit = self.merits(values)
        earlier = merit.max(axis=0)
        if self._free_try:
            merit[:, _TRY:] = self.merits(earlier, slice(_TRY, None))
            earlier[_TRY] = merit[:, _TRY].max(axis=0)
        return merit, earlier
