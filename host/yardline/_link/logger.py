"""Keeps a folder of logs equal to a board's journal."""

import contextlib
import datetime
import functools
import hashlib
import itertools
from collections.abc import Callable
from pathlib import Path

import platformdirs

from yardline._link.client import Board
from yardline._logs.lines import dump
from yardline._logs.story import Moment, Story
from yardline._logs.transcript import Transcript
from yardline._terminal import note, track
from yardline_board._games.kinds import GAMES
from yardline_board._storage.record import decode_setup
from yardline_rules._football.errors import BadData

Tell = Callable[[Story, Moment], None]


class LogFile:
    """A game is known by its number and seed, so its file is found again on any later day."""

    def __init__(self, folder: Path, number: int, first_record: bytes) -> None:
        setup = decode_setup(first_record)
        ending = f"-{GAMES[setup.game]}-{number}-{setup.seed:08x}.jsonl"
        found = sorted(folder.glob("*" + ending))
        self.path = found[0] if found else folder / f"{datetime.date.today()}{ending}"
        self.damaged: set[int] = set()  # records that the board can no longer read

    def read(self) -> bytes:
        return self.path.read_bytes() if self.path.exists() else b""

    def update(self, transcript: Transcript) -> bool:
        """Makes the file equal `transcript`, and says whether that changed it.

        A file that says otherwise is set aside. A line that was logged before its record was
        damaged is the only copy, and stays.
        """
        old = self.read()
        lines = [dump(line).encode() for line in transcript.lines]
        for number, line in enumerate(old.split(b"\n")[:-1]):
            if number in self.damaged:
                lines[number] = line + b"\n"
        text = b"".join(lines)
        if not text.startswith(old):
            spares = (self.path.with_suffix(f".{n}.superseded") for n in itertools.count(1))
            spare = self.path.rename(next(path for path in spares if not path.exists()))
            note(f"{self.path.name} differed from the board's game; it is kept as {spare.name}.")
            old = b""
        if text != old:
            with self.path.open("ab") as file:
                file.write(text[len(old) :])
        return text != old

    def receipt(self, last_record: bytes) -> Path:
        """Names an empty file in the user's cache, which stands for this very text being whole.

        Fetching a game takes seconds. The receipt spares that until the text or the game changes.
        """
        digest = hashlib.sha256(self.read() + last_record).hexdigest()
        return platformdirs.user_cache_path("yardline") / "checked-logs" / digest


class Logger:
    """Serves one connection. `tell` hears of each step of the open game that is new to its file.

    With no `folder` it writes nothing, and only keeps `current`, the open game's transcript.
    """

    def __init__(self, board: Board, folder: Path | None, tell: Tell | None = None) -> None:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
        self._load_deck = functools.cache(board.deck)
        self.current = Transcript(self._load_deck)
        self.written: dict[int, Path] = {}
        self._board = board
        self._folder = folder
        self._tell = tell
        self._boot = self._game = -1
        self._lengths: dict[int, int] = {}  # of the games whose files are known to be whole
        self._survey_due = True
        self._file: LogFile | None = None
        self._is_half_done = False  # `current` may lack part of a record, or its file some lines

    def poll(self) -> None:
        """Ctrl-C may cut this short anywhere, and the next poll still leaves the files true."""
        status = self._board.ask("status")
        game = status["game"]
        if self._is_half_done or (status["boot"], game) != (self._boot, self._game):
            if status["boot"] != self._boot:
                self._lengths.clear()
            # In this order, or a stop between them would leave the old transcript to the new game.
            self.current, self._file, self._survey_due = Transcript(self._load_deck), None, True
            self._boot, self._game, self._is_half_done = status["boot"], game, False
        # The game that was left may have had records still waiting to be saved.
        if self._folder and self._survey_due:
            self._survey(self._folder)
            self._survey_due = bool(status["unsaved"] and status["saving"])
        if status["records"] > len(self.current.lines):
            self._is_half_done = True
            self._catch_up(game)
            self._is_half_done = False

    def _catch_up(self, game: int) -> None:
        if not self._folder:
            for record in self._board.records(game, len(self.current.lines)):
                self.current.add(record)
            return
        self._file = self._file or self._file_of(self._folder, game)
        if self._file:
            for moment in self._extend(game, self.current, self._file):
                if self._tell and self.current.story:
                    self._tell(self.current.story, moment)

    def _survey(self, folder: Path) -> None:
        """Brings the file of every game but the open one up to date."""
        due = [
            (game, length)
            for game, length in self._board.games().items()
            if game != self._game and self._lengths.get(game) != length
        ]
        for game, length in track(due, "Bringing in games") if due else ():
            file = self._file_of(folder, game) if length else None
            if file:
                self._check(game, length, file)
            self._lengths[game] = length

    def _check(self, game: int, length: int, file: LogFile) -> None:
        last = next(self._board.records(game, length - 1), None) or b""
        before = file.read()
        if before.count(b"\n") == length and file.receipt(last).exists():
            return
        self._extend(game, Transcript(self._load_deck), file)
        if file.read() != before:
            note(f"Brought in {file.path}")
        with contextlib.suppress(OSError):  # without a receipt the game is only fetched again
            receipt = file.receipt(last)
            receipt.parent.mkdir(parents=True, exist_ok=True)
            receipt.touch()

    def _file_of(self, folder: Path, game: int) -> LogFile | None:
        try:
            if record := self._board.first_record(game):
                return LogFile(folder, game, record)
            raise BadData("its first record is damaged")
        except BadData as error:
            if game not in self._lengths:
                note(f"Game {game} cannot be logged: {error}.")
            self._lengths[game] = 0
        return None

    def _extend(self, game: int, transcript: Transcript, file: LogFile) -> list[Moment]:
        """Fetches the rest of a game, and gives the steps that were new to its file."""
        known = file.read().count(b"\n")
        moments = []
        for record in self._board.records(game, len(transcript.lines)):
            if record is None:
                file.damaged.add(len(transcript.lines))
            moments.append(transcript.add(record))
        if file.update(transcript):
            self.written[game] = file.path
        return [moment for moment in moments if moment and moment.line["n"] >= known]
