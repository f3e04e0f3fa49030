"""Keeps one game on a board equal to a list of steps, which may grow, shrink or be revised."""

import base64
import textwrap

import click

from yardline._link.client import Board, Refused
from yardline._live.log_and_mirror import LogAndMirror
from yardline._live.stored import find_by_seed, standing
from yardline._logs.lines import team_to_plain
from yardline._logs.periods import Periods
from yardline._real.replay import RecordedStep, Replay, recorded_step
from yardline._terminal import note
from yardline._text import plain_ascii, printable
from yardline_board._games.kinds import KINDS
from yardline_board._link.values import MAX_CAPTION
from yardline_board._storage.journal import KEPT_GAMES
from yardline_board._storage.record import FIRST_STEP, encode_setup
from yardline_board._ui.words import clock_text, describe, situation
from yardline_rules._football.position import HOME, SIDES
from yardline_rules._football.setup import RADIO
from yardline_rules._football.state import CORRECT, END_PERIOD, FINAL, NO_CLOCK

_MOST_AT_ONCE = 12  # steps in one call, so that keys and the mirror are not kept waiting


class Driver:
    """The board knows the game by `seed`. If `resumes`, any stored game with that seed is it."""

    def __init__(self, replay: Replay, seed: int, resumes: bool, page: LogAndMirror) -> None:
        self.game = 0  # its number on the board
        self.attached = False  # the board is known to hold `_shown`
        self._seed = seed
        self._replay = replay
        self._names = (replay.teams[0].short, replay.teams[1].short)
        self._periods = Periods(KINDS[replay.table.game if replay.table else RADIO])
        self._resumes = resumes
        self._page = page
        self._shown: list[RecordedStep] = []
        self._numbers = [FIRST_STEP]  # the start's record, and then that of each step shown
        self._catching_up = False  # the plays being sent are old news

    @property
    def ends(self) -> tuple[str, str]:
        """The names at the left and the right of the screen."""
        left = self._shown[-1].step.state.left if self._shown else HOME
        return self._names[left], self._names[1 - left]

    def attach(self, board: Board) -> None:
        """Opens the game and learns what the board has of it, or else starts it."""
        stored = self._reopen(board)
        if stored:
            board.saved_status()
            chain = standing(board, stored)
            if stored != self.game and chain:
                note(f"Going on with game {stored}, which is already on the board.")
        else:
            chain, stored = [], self._start(board)
        self.game, self._shown = stored, [recorded for _, recorded in chain]
        self._numbers = [FIRST_STEP, *(number for number, _ in chain)]
        self.attached = self._catching_up = True

    def show(self, board: Board, steps: list[RecordedStep], keys: int) -> bool:
        """Sends some of what the board lacks, and says whether it now has all.

        The board refuses a step if its count of key presses is no longer `keys`.
        """
        same = self._agree(board, steps)
        if 0 < same == len(steps) < len(self._shown):
            same -= 1  # sending the last again takes away what followed it
        for at in range(same, min(same + _MOST_AT_ONCE, len(steps))):
            self._send(board, steps[at], at, at == len(steps) - 1, keys)
        if len(steps) > same + _MOST_AT_ONCE:
            return False
        self._catching_up = False
        return True

    def with_score(self, steps: list[RecordedStep]) -> list[RecordedStep]:
        """The plays that the board has, and then the score that `steps` end on.

        The clock alone makes no record, or a game with no play-by-play would get one a poll.
        """
        if not (self._shown and steps):
            return steps
        state, told = self._shown[-1].step.state, steps[-1].step.state
        score, period = told.position.score, max(state.period, told.period)
        if (state.position.score, state.period, state.stage) == (score, period, told.stage):
            return list(self._shown)
        state.position = state.position.with_score(score)
        state.period, state.stage, state.clock_ds = period, told.stage, told.clock_ds
        return [*self._shown, recorded_step((CORRECT,), None, state, "")]

    def _reopen(self, board: Board) -> int:
        """Gives the game's number if the board has it and could open it, or else 0."""
        open_game = board.saved_status()["game"]
        if not board.can_follow:  # such firmware ignores the seed, and opens no game on request
            return self.game if self.game == open_game else 0
        stored = self.game and find_by_seed(board, [self.game], self._seed)
        if self._resumes and not stored:
            recent = sorted(board.games(), reverse=True)[:KEPT_GAMES]
            stored = find_by_seed(board, recent, self._seed)
        try:
            if stored:
                board.ask("open", {"game": stored})
        except Refused:  # it is damaged
            return 0
        return stored

    def _start(self, board: Board) -> int:
        replay = self._replay
        home, away = map(team_to_plain, replay.teams)
        body = {"rules": replay.rules, "season": replay.season, "seed": self._seed}
        body["kicker"] = SIDES[replay.kicker]
        if replay.table:
            body = {"setup": base64.b64encode(encode_setup(replay.table)).decode()}
        return int(board.ask("new", body | {"home": home, "away": away})["game"])

    def _agree(self, board: Board, steps: list[RecordedStep]) -> int:
        """Counts the first steps that the board has already, and brings their words up to date."""
        same = 0
        for old, new in zip(self._shown, steps, strict=False):
            if old is not new:
                if old != new:
                    break
                self._shown[same] = new
                if old.description != new.description and not self._replay.table:
                    self._describe(board, same)
                is_last = same == len(steps) - 1
                if is_last and (old.text != new.text or self._catching_up):
                    board.ask("say", {"text": _caption(new)})
            same += 1
        return same

    def _send(
        self, board: Board, recorded: RecordedStep, at: int, is_last: bool, keys: int
    ) -> None:
        body = {
            "game": self.game,
            "keys": keys,
            "table": self._replay.table is not None,
            "after": self._numbers[at],
            "record": base64.b64encode(recorded.record).decode(),
            "text": _caption(recorded) if is_last else "",
            "animate": is_last and not (self._catching_up and at),
        }
        self._numbers[at + 1 :] = [board.ask("step", body)["n"]]
        self._shown[at:] = [recorded]
        if recorded.description and not self._replay.table:
            self._describe(board, at)
        if is_last or not self._catching_up:
            click.echo(self._line(recorded))

    def _describe(self, board: Board, at: int) -> None:
        number, text = self._numbers[at + 1], self._shown[at].description
        self._page.describe(board, self.game, number, text)

    def _line(self, recorded: RecordedStep) -> str:
        step, names = recorded.step, self._names
        state, position = step.state, step.state.position
        when = self._periods.label(state.period)
        if state.clock_ds != NO_CLOCK:
            when += " " + clock_text(state.clock_ds)
        score = ", ".join(f"{name} {n}" for name, n in zip(names, position.score, strict=True))
        following = f"{names[position.ball]} {situation(position, names)}"
        if state.stage == FINAL:
            following = "Final"
        text = recorded.text or recorded.description
        if step.play and not text:
            text = describe(step.play, names)
        elif step.verb == END_PERIOD and not text and state.stage != FINAL:
            text = f"End of {self._periods.label(state.period - 1)}."
        return f"{when:<10}{score:<16}{following:<21}{printable(text)}".rstrip()


def _caption(recorded: RecordedStep) -> str:
    return textwrap.shorten(plain_ascii(recorded.text), MAX_CAPTION, placeholder="...")
