"""Reads back a game that is already on a board."""

import contextlib

from yardline._link.client import Board
from yardline._real.replay import RecordedStep
from yardline_board._storage.record import (
    FIRST_STEP,
    STEPS,
    UNDONE,
    Step,
    decode_setup,
    decode_step,
    encode_step,
)
from yardline_rules._football.errors import BadData


def find_by_seed(board: Board, games: list[int], seed: int) -> int:
    """Gives the first of `games` that has this seed, or 0."""
    for game in games:
        with contextlib.suppress(BadData):
            record = board.first_record(game)
            if record and decode_setup(record).seed == seed:
                return game
    return 0


def standing(board: Board, game: int) -> list[tuple[int, RecordedStep]]:
    """Gives the steps that stand after the start, each with its record's number.

    Where a record is damaged the steps cannot be traced back, and none is given.
    """
    steps = {
        number: decode_step(record)
        for number, record in enumerate(board.records(game))
        if record and record[0] in STEPS
    }
    chain, number = [], max(steps, default=FIRST_STEP)
    while number > FIRST_STEP:
        step = steps.get(number)
        if not step or step.parent >= number:
            return []
        if step.kind != UNDONE:
            chain.append((number, unlinked(step)))
        number = step.parent
    return chain[::-1]


def unlinked(step: Step, description: str = "") -> RecordedStep:
    """Leaves out the numbers of other records, which each board gives for itself."""
    bare = Step(step.kind, 0, step.move, step.play, step.state, step.clock_ds)
    return RecordedStep(encode_step(bare), "", description)
