"""The requests that `yardline doctor` makes."""

import os
from binascii import a2b_base64

from yardline_board._storage.files import CRASH_FILE, file_size, free_bytes, read_file
from yardline_board._storage.parts import Part
from yardline_board._storage.record import RECORD_BYTES, is_intact
from yardline_board._ui.selftest import STAGES
from yardline_rules._football.errors import BadData
from yardline_rules._football.plain import between, member, one_of
from yardline_rules._table.coach_file import check_coach

from .values import LARGE, base64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline_board._console.console import Console
    from yardline_board._storage.shelf import Shelf
    from yardline_board._ui.selftest import SelfTest

    from .values import Body

_SELF_TEST: "Part[type[SelfTest]]" = Part("yardline_board._ui.selftest", "SelfTest")

_RECORDS_A_CHECK = 256  # the keys are not scanned meanwhile
_DAMAGED_A_REPLY = 4
_CRASH_CHARACTERS = 900


class Checks:
    def __init__(self, console: "Console") -> None:
        self._console, self._store = console, console.store

    def _do_health(self, body: "Body") -> "Body":
        root = self._store.root
        try:
            # Whatever damage has done to the file, the reply must be plain text.
            data = read_file(root + CRASH_FILE)[:_CRASH_CHARACTERS]
            crash = "".join(chr(byte) if 32 <= byte < 127 or byte == 10 else "?" for byte in data)
        except OSError:
            crash = ""
        if crash and member(body, "forget_crash", bool, False):
            os.remove(root + CRASH_FILE)
        return {"crash": crash, "free_kb": free_bytes(root) // 1024}

    def _do_check(self, body: "Body") -> "Body":
        """Checks a deck and its coach, or the next stretch of a game."""
        if "deck" in body:
            return _check_deck(self._store.shelf, int(member(body, "deck", str), 16))
        path = self._store.journal.path(between(body, "game", 1, LARGE))
        number, length = between(body, "from", 0, LARGE, 0), file_size(path) // RECORD_BYTES
        damaged: list[list[object]] = []
        if number < length:
            end = min(number + _RECORDS_A_CHECK, length)
            with open(path, "rb") as file:
                file.seek(number * RECORD_BYTES)
                while number < end and len(damaged) < _DAMAGED_A_REPLY:
                    record = file.read(RECORD_BYTES)
                    if not is_intact(record):
                        damaged.append([number, base64(record)])
                    number += 1
        return {"damaged": damaged, "next": number if number < length else None}

    def _do_mend(self, body: "Body") -> "Body":
        """Writes a record over a damaged one, and never over one that is whole."""
        journal, record = self._store.journal, a2b_base64(member(body, "record", str))
        game, number = between(body, "game", 1, LARGE), between(body, "number", 0, LARGE)
        if not is_intact(record):
            raise BadData('"record" is not intact')
        path = journal.path(game)
        if number >= file_size(path) // RECORD_BYTES or journal.read(game, number):
            raise BadData("that record is not a damaged one")
        with open(path, "r+b") as file:
            file.seek(number * RECORD_BYTES)
            file.write(record)
        return {}

    def _do_selftest(self, body: "Body") -> "Body":
        """Opens the self-test at a stage, and tells which keys have been pressed in it."""
        panels = self._console.panels
        if "stage" in body:
            if body["stage"] == "end":
                panels.close_all()
                return {}
            stage = one_of(body, "stage", STAGES)
            self._console.games.stop_demo()
            self._console.outputs.follow(None)
            panels.close_all()
            panels.open(_SELF_TEST.load()(panels, stage))
        # This part may have been let go and loaded again, so the panel is not known by its class.
        return {"keys": getattr(panels.top, "keys_heard", [])}


def _check_deck(shelf: "Shelf", deck_id: int) -> "Body":
    reply = {"deck": "", "coach": ""}
    try:
        shelf.load(deck_id)
    except BadData as error:
        reply["deck"] = str(error)
    try:
        with open(shelf.path(deck_id, ".coach"), "rb") as file:
            check_coach(deck_id, file.readinto)
    except BadData as error:
        reply["coach"] = str(error)
    except OSError:
        return reply  # a deck need not have a coach
    return reply
