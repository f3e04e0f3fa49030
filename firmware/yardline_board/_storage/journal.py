"""The games on flash: one append-only file of records each, `games/<number>.game`.

Records wait in memory until a save, which stops the chip for some 45 ms. littlefs commits a file
when it is closed, so a power cut leaves all of a save or none of it.
"""

import os

from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.state import FINAL

from .files import (
    ENOENT,
    ENOSPC,
    file_size,
    free_bytes,
    listing,
    make_folder,
    read_file,
    write_file,
)
from .record import (
    FIRST_STEP,
    RECORD_BYTES,
    STEPS,
    Step,
    decode_step,
    encode_lost,
    encode_step,
    is_intact,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FOLDER = "/games"
MAX_RECORDS = 60_000  # in one game: a record names its parent in 16 bits
MAX_WAITING = 100  # while flash fails, older records than these are let go
KEPT_GAMES = 30
MAX_GAMES = 200
_AMPLE_BYTES = 96 * 1024  # a new game wants this much free: room for itself, a deck and an update


class Journal:
    """Only a board, which `is_small`, deletes games or lets unsaved records go."""

    def __init__(self, root: str, is_small: bool = True) -> None:
        self._root = root
        self._is_small = is_small
        self._folder = root + FOLDER
        self.games = sorted(int(name) for name in listing(self._folder, ".game") if name.isdigit())
        self.game = 0  # the one being played
        self.length = 0  # its records, saved or not
        self.failing = False
        self._waiting: list[tuple[int, int, bytes]] = []  # game, number, record
        self._unsealed: Step | None = None  # stands for the last of those
        self._reopened = False
        self._saving: Iterator[bool] | None = None  # a save that is under way

    @property
    def unsaved(self) -> int:
        return len(self._waiting) + (1 if self._reopened else 0)

    def last_played(self) -> list[int]:
        """Lists the games in the order in which a boot should try them."""
        games = self.games[::-1]
        try:
            game, newest = (int(word) for word in read_file(self._folder + "/current").split())
        except (OSError, ValueError):
            return games
        return [game] + games if game in games and newest == games[0] else games

    def begin(self) -> None:
        self.game = self.games[-1] + 1 if self.games else 1
        self.games.append(self.game)
        self.length = 0

    def open(self, game: int, remember: bool) -> None:
        """Goes on with `game`; if `remember`, so will the next boot."""
        self.game, self.length = game, self.length_of(game)
        self._reopened = remember

    def length_of(self, game: int) -> int:
        for waiting, number, _ in reversed(self._waiting):
            if waiting == game:
                return number + 1
        return self._saved_length(game)

    def settled_length(self, game: int) -> int:
        """Counts the records that a host may have: those saved, or all if they cannot be."""
        return self.length_of(game) if self.failing else self._saved_length(game)

    def append(self, record: bytes) -> int:
        """Adds a record to the game being played and returns its number."""
        self.seal()
        if self.length >= MAX_RECORDS:
            raise IllegalMove("This game is full. MENU starts a new one")
        if self.failing and self._is_small and len(self._waiting) >= MAX_WAITING:
            for at, (game, number, _) in enumerate(self._waiting):
                if game != self.game or number > FIRST_STEP:
                    del self._waiting[at]
                    break
        self._waiting.append((self.game, self.length, record))
        self.length += 1
        return self.length - 1

    def append_step(self, step: Step) -> int:
        """Is like `append`, but leaves the encoding, which takes a Pico 2 ms, to a later tick."""
        number = self.append(b"")
        self._unsealed = step
        return number

    def seal(self) -> None:
        step, self._unsealed = self._unsealed, None
        if step:
            game, number, _ = self._waiting[-1]
            self._waiting[-1] = (game, number, encode_step(step))

    def read(self, game: int, number: int) -> "bytes | None":
        """Gives a record, or None if it is missing or damaged."""
        self.seal()
        for waiting, waiting_number, record in self._waiting:
            if waiting == game and waiting_number == number:
                return record
        try:
            with open(self.path(game), "rb") as file:
                file.seek(number * RECORD_BYTES)
                record = file.read(RECORD_BYTES)
        except OSError:
            return None
        return record if is_intact(record) else None

    def save_more(self) -> bool:
        """Does the next stage of a save, and says whether there is another.

        No stage erases flash twice, so a board that scans its keys between them misses no tap.
        """
        self.seal()
        self._saving = self._saving or self._save_all()
        if not next(self._saving, False):
            self._saving = None
        return self._saving is not None

    def _save_all(self) -> "Iterator[bool]":
        """On a full flash it deletes earlier games, one at a time, until the rest fits."""
        while self.unsaved:
            try:
                if self._waiting:
                    game, _, _ = self._waiting[0]
                    yield from self._save_game(game)
                else:
                    write_file(self._folder + "/current", f"{self.game} {self.games[-1]}".encode())
                    self._reopened = False
            except OSError as error:
                if error.errno != ENOSPC or not self._delete_one(1):
                    self.failing = True
                    return
        self.failing = False

    def _save_game(self, game: int) -> "Iterator[bool]":
        path = self.path(game)
        length = file_size(path) // RECORD_BYTES
        if not length:
            make_folder(self._root)
            make_folder(self._folder)
            self._make_room()
        yield True
        # Not "ab": on a computer a cut can leave part of a record, which must be written over.
        with open(path, "r+b" if length else "wb") as file:
            file.seek(length * RECORD_BYTES)
            yield True
            for number, record in [(n, data) for of, n, data in self._waiting if of == game]:
                while length <= number:
                    data = record if length == number else encode_lost()
                    # The first byte may have littlefs copy a block, and the rest may begin one.
                    for piece in (data[:1], data[1:]):
                        if file.write(piece) != len(piece):
                            raise OSError(ENOSPC)
                        yield True
                    length += 1
        self._waiting = [
            (other, number, record)
            for other, number, record in self._waiting
            if other != game or number >= length
        ]

    def _make_room(self) -> None:
        """Makes room for a new game, out of those before the last KEPT_GAMES."""
        while len(self.games) > KEPT_GAMES:
            if len(self.games) <= MAX_GAMES and free_bytes(self._root) >= _AMPLE_BYTES:
                return
            if not self._delete_one(KEPT_GAMES):
                return

    def _delete_one(self, keep: int) -> bool:
        """Deletes a game before the last `keep`, the oldest finished one first, if it can."""
        unsaved = {game for game, _, _ in self._waiting} | {self.game}
        spare = [game for game in self.games[:-keep] if game not in unsaved]
        if not (spare and self._is_small):
            return False
        victim = next((game for game in spare if self._is_finished(game)), spare[0])
        try:
            os.remove(self.path(victim))
        except OSError as error:
            if error.errno != ENOENT:
                return False
        self.games.remove(victim)
        return True

    def _is_finished(self, game: int) -> bool:
        """A game that was never played counts as finished."""
        length = self._saved_length(game)
        if length <= FIRST_STEP + 1:
            return True
        for number in range(length - 1, FIRST_STEP, -1):
            record = self.read(game, number)
            if record and record[0] in STEPS:
                return decode_step(record).state.stage == FINAL
        return True

    def _saved_length(self, game: int) -> int:
        try:
            return file_size(self.path(game)) // RECORD_BYTES
        except OSError:
            return 0

    def path(self, game: int) -> str:
        return f"{self._folder}/{game:05d}.game"
