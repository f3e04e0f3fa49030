"""The games that a page's board has stored.

A game's id is its number in the journal, or "log-N" for one that is kept only as a log.
"""

import os
import sys

from yardline._logs import copies
from yardline._logs.journals import split_records
from yardline._logs.parse import story_of
from yardline._logs.story import Story
from yardline._web.afterwards.games import WholeGame, from_records
from yardline._web.afterwards.notes import FOLDER, Notes
from yardline_board._storage.files import listing, make_folder, read_file, write_file
from yardline_board._storage.record import FIRST_STEP, encode_step, encode_teams
from yardline_board._storage.session import Ending, stored_setup
from yardline_rules._football.errors import BadData

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline._logs.lines import Line
    from yardline._virtual import VirtualBoard
    from yardline_rules._table.deck import Deck

_LOG = "log-"
_LOG_SUFFIX = ".jsonl"
_VERDICTS = {copies.SAME: "same", copies.BEHIND: "same", copies.AHEAD: "extended"}


class StoredGames:
    def __init__(self, board: "VirtualBoard") -> None:
        self._board = board
        self._store = board.console.store
        self._journal = self._store.journal
        self._folder = self._store.root + FOLDER
        self.notes = Notes(self._store.root)
        board.console.saver.save()

    @property
    def in_hand(self) -> str:
        """The id of the game that is being played, or "" if there is none."""
        return str(self._journal.game) if self._journal.length > FIRST_STEP else ""

    def ids(self) -> list[str]:
        journal = self._journal
        played = [str(game) for game in journal.games if journal.length_of(game) > FIRST_STEP]
        return played + [_LOG + str(number) for number in self._log_numbers()]

    def is_log(self, game_id: str) -> bool:
        return game_id.startswith(_LOG)

    def file(self, game_id: str) -> bytes:
        return read_file(self._path(game_id))

    def time(self, game_id: str) -> "int | None":
        """A simulator's files keep their times. A site's are made afresh whenever it opens."""
        time: int | None = self.notes.of(game_id).get("time")
        if time or sys.implementation.name == "micropython":
            return time
        return int(os.stat(self._path(game_id)).st_mtime)

    def deck(self, game_id: str) -> "Deck | None":
        try:
            return self._board.deck(stored_setup(self._journal, int(game_id)).deck_id)
        except BadData:
            return None

    def whole(self, game_id: str) -> WholeGame:
        """Raises BadData if the game is damaged."""
        if self.is_log(game_id):
            log = self.file(game_id).decode()
            return WholeGame(story_of(log, "its log"), [], log=log)
        game, journal, deck = int(game_id), self._journal, self.deck(game_id)
        if journal.failing:  # some of its records are only in memory
            records = [journal.read(game, n) or b"" for n in range(journal.length_of(game))]
            return from_records(records, deck)
        return from_records(split_records(self.file(game_id)), deck)

    def ending(self, game_id: str) -> Story:
        """The set-up, the teams and the last step alone, which are quick to read."""
        if self.is_log(game_id):
            lines = self.file(game_id).decode().strip().split("\n")
            teams = [line for line in lines[1:-2] if '"teams"' in line]
            story = story_of("\n".join(lines[:1] + teams[-1:] + lines[1:][-2:]), "its log")
            return story if story.last else self.whole(game_id).story
        ending = Ending(self._store, int(game_id))
        setup = self._journal.read(int(game_id), 0) or b""
        return from_records(
            [setup, encode_teams(ending.teams), encode_step(ending.step)], None
        ).story

    def match(self, game: WholeGame) -> tuple[str, str]:
        """Gives what adding `game` would be, and the id of the stored game that makes it so.

        That is "same" if it has nothing new, "extended", "apart" if they contradict, or "added".
        """
        verdict = "added", ""
        for game_id in self.ids():
            try:
                if not self._may_be(game_id, game.story):
                    continue
                stored = copies.Outline(self.whole(game_id).story)
            except BadData:
                continue
            outline = copies.Outline(game.story)
            relation = copies.compare(outline, stored)
            if relation in _VERDICTS and bool(outline.losses) != bool(stored.losses):
                relation = _with_damaged_copy(relation, outline, stored)
            if relation == copies.SAME and game.records and self.is_log(game_id):
                relation = copies.AHEAD  # this copy can be played on
            if _VERDICTS.get(relation) == "same":
                return "same", game_id
            if relation == copies.AHEAD:
                verdict = "extended", game_id
            elif relation == copies.CONTRADICTS and not (verdict[1] or game.story.is_sourced):
                verdict = "apart", game_id
        return verdict

    def add(self, game: WholeGame, note: "Line") -> str:
        """Stores `game` under a new id, so that no other is touched, and gives that."""
        journal = self._journal
        if game.records:
            game_id = str(max([0] + journal.games) + 1)
        else:
            game_id = _LOG + str(max([0] + self._log_numbers()) + 1)
        self.notes.set(game_id, note)
        if game.deck and not self._board.deck(game.deck.id):
            make_folder(self._store.shelf.folder)
            write_file(self._store.shelf.path(game.deck.id, ".deck"), game.deck.data)
        path = self._path(game_id)
        make_folder(path.rsplit("/", 1)[0])
        write_file(path, b"".join(game.records) or game.log.encode())
        if game.records:
            journal.games.append(int(game_id))
            self._keep_game_in_hand()
        return game_id

    def delete(self, game_id: str, successor: "str | None") -> None:
        """If the game is in hand, its `successor` takes its place."""
        games, was_in_hand = self._board.console.games, game_id == self.in_hand
        if was_in_hand:
            games.put_away()
            self._board.console.saver.save()
            games.close()
            self._journal.open(0, False)
        os.remove(self._path(game_id))
        if not self.is_log(game_id):
            self._journal.games.remove(int(game_id))
        self.notes.forget(game_id, successor)
        if was_in_hand and successor and not self.is_log(successor):
            games.reopen(int(successor))
        self._keep_game_in_hand()

    def _keep_game_in_hand(self) -> None:
        """The next boot would otherwise open whichever game is newest."""
        if self.in_hand:
            self._journal.open(self._journal.game, True)
            self._board.console.saver.save()

    def _may_be(self, game_id: str, story: Story) -> bool:
        """A quick look, which spares reading most games. A real game is known by its teams."""
        if story.is_sourced:
            return self.ending(game_id).names == story.names
        if self.is_log(game_id):
            return self.ending(game_id).header.get("seed") == story.header.get("seed")
        return stored_setup(self._journal, int(game_id)).seed == story.header.get("seed")

    def _log_numbers(self) -> list[int]:
        names = [name[len(_LOG) :] for name in listing(self._folder, _LOG_SUFFIX)]
        return sorted(int(name) for name in names if name.isdigit())

    def _path(self, game_id: str) -> str:
        if self.is_log(game_id):
            return f"{self._folder}/{game_id}{_LOG_SUFFIX}"
        return self._journal.path(int(game_id))


def _with_damaged_copy(relation: int, new: copies.Outline, stored: copies.Outline) -> int:
    """A whole copy is better than a damaged one, but one that goes further is never dropped."""
    if relation == (copies.AHEAD if new.losses else copies.BEHIND):
        return copies.CONTRADICTS
    return copies.SAME if new.losses else copies.AHEAD
