"""Makes a table game's records afresh from its moves, and checks records that come from outside.

A board trusts its journal, so nothing goes into one that the board could not have written itself.
"""

from yardline_board._games.kinds import KINDS, deal
from yardline_board._storage import record as _record
from yardline_board._storage.journal import MAX_RECORDS
from yardline_board._storage.record import FIRST_STEP, RECORD_BYTES, TEAMS, UNDONE, Step
from yardline_rules._football.errors import BadData
from yardline_rules._football.play import NO_CALL
from yardline_rules._football.position import GOAL_LINE
from yardline_rules._football.setup import (
    AWAY_WON_TOSS,
    COACH,
    MAX_TEAM_SIZE,
    RULE_SETS,
    Setup,
    Team,
)
from yardline_rules._football.state import CORRECT, NO_CLOCK, PAUSE, START, TIME_UP
from yardline_rules._table.deck import Deck

_UNSOUND = "it does not follow from the rules"


class Rewriter:
    """Writes the `records` that a board would, given the same set-up and the same moves."""

    def __init__(self, setup: Setup, deck: Deck, teams: tuple[Team, Team]) -> None:
        _check_setup(setup)
        if (deck.game, deck.id) != (setup.game, setup.deck_id):
            raise BadData("its deck is for another game")
        self.game = deal(setup, deck)
        self.records = [_record.encode_setup(setup)]
        self._steps: dict[int, Step] = {}
        self._head = self._take_backs = 0
        self.rename(teams)
        self.state = self.game.start()
        self._write(Step(_record.BY_HAND, 0, (START,), None, self.state))

    def rename(self, teams: tuple[Team, Team]) -> None:
        self._teams_at = len(self.records)
        self.records.append(_record.encode_teams(teams))

    def make(self, kind: int, move: tuple[int, ...], clock_ds: int) -> None:
        """Raises BadData or IllegalMove."""
        is_move = kind in (_record.BY_HAND, _record.BY_COMPUTER)
        if not (is_move and NO_CLOCK <= clock_ds <= self.game.period_ds):
            raise BadData(_UNSOUND)
        self.state, play = self.game.apply(self.state, move, clock_ds)
        self._write(Step(kind, self._head, move, play, self.state, clock_ds))

    def undo(self, parent: int, take_backs: int) -> None:
        """Goes back to the record `parent`. `take_backs` is the count of them afterwards."""
        taken = self._steps[self._head]
        while taken.parent > max(parent, FIRST_STEP):
            taken = self._steps[taken.parent]
        if not parent or taken.parent != parent or take_backs - self._take_backs not in (0, 1):
            raise BadData(_UNSOUND)
        self.state, self._take_backs = self._steps[parent].state, take_backs
        self._write(Step(UNDONE, parent, taken.move, taken.play, self.state))
        self._head = parent

    def _write(self, step: Step) -> None:
        step.teams, step.take_backs = self._teams_at, self._take_backs
        self._head = len(self.records)
        self._steps[self._head] = step
        self.records.append(_record.encode_step(step))


def split_records(journal: bytes) -> list[bytes]:
    """Leaves out a last record that a power cut left unfinished."""
    starts = range(0, len(journal) - RECORD_BYTES + 1, RECORD_BYTES)
    return [journal[at : at + RECORD_BYTES] for at in starts]


def check_records(records: list[bytes], deck: "Deck | None") -> None:
    """Raises BadData or IllegalMove unless a board could play on from `records`."""
    if not (FIRST_STEP < len(records) <= MAX_RECORDS and all(map(_record.is_intact, records))):
        raise BadData("some of its records are damaged")
    setup = _record.decode_setup(records[0])
    _check_setup(setup)
    if records[1][0] != TEAMS:
        raise BadData(_UNSOUND)
    if not KINDS[setup.game].is_table:
        _check_real_game(records)
    elif not deck:
        raise BadData("its deck is missing")
    elif _rewritten(setup, deck, records)[1:] != records[1:]:
        raise BadData(_UNSOUND)


def check_deck(deck: Deck) -> None:
    """Raises BadData unless each of its marks and notes is one that a sheet could give."""
    game = deal(Setup(deck.game, 0), deck)
    for pack, size in enumerate(deck.sizes):
        for call in range(NO_CALL):
            allowed = game.allowed(pack, call)
            for card in range(size):
                deck.note(pack, card)
                if not allowed.has(deck.mark(pack, card, call)):
                    raise BadData("its deck is damaged")


def _check_setup(setup: Setup) -> None:
    if setup.game >= len(KINDS):
        raise BadData("it needs a newer Yardline")
    is_seated = max(setup.players) <= COACH and 1 <= setup.team_size <= MAX_TEAM_SIZE
    has_rules = setup.rule_set < len(RULE_SETS) and setup.goal_range <= GOAL_LINE
    if not (is_seated and has_rules and setup.toss <= AWAY_WON_TOSS):
        raise BadData(_UNSOUND)


def _rewritten(setup: Setup, deck: Deck, records: list[bytes]) -> list[bytes]:
    rewriter = Rewriter(setup, deck, _record.decode_teams(records[1]))
    for record in records[FIRST_STEP + 1 :]:
        if record[0] == TEAMS:
            rewriter.rename(_record.decode_teams(record))
            continue
        step = _record.decode_step(record)
        if step.kind == UNDONE:
            rewriter.undo(step.parent, step.take_backs)
        else:
            rewriter.make(step.kind, step.move, step.clock_ds)
    return rewriter.records


def _check_real_game(records: list[bytes]) -> None:
    """A correction may set any situation, so each step is checked by itself."""
    for number in range(FIRST_STEP, len(records)):
        if records[number][0] == TEAMS and number != FIRST_STEP:
            continue
        step = _record.decode_step(records[number])
        if step.verb in ((START,) if number == FIRST_STEP else (TIME_UP, PAUSE)):
            step.move = (CORRECT, 0)  # `is_sound` knows only the moves that a host may send
        if number == FIRST_STEP:
            follows = step.parent == 0
        else:
            follows = step.parent < number and records[step.parent][0] in _record.STEPS
        has_teams = step.teams < number and records[step.teams][0] == TEAMS
        if not (step.kind in _record.STEPS and follows and has_teams and _record.is_sound(step)):
            raise BadData(_UNSOUND)
