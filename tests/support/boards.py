"""The real firmware on a board that unix MicroPython stands in for."""

from tests.support.unix_board import UnixBoard
from yardline._install import bundle
from yardline._logs.expand import Expander
from yardline._logs.lines import dump
from yardline_board._storage.record import RECORD_BYTES
from yardline_rules._table.deck import Deck

MACHINE = "import stand_in_machine"


def blank_board(folder, files=None, prelude="", **options):
    return UnixBoard(folder / "board", files, prelude=f"{MACHINE}\n{prelude}", **options)


def installed_board(folder, files=None, **options):
    return blank_board(folder, bundle.files("linux") | (files or {}), **options)


def journals(files):
    """The games among a board's files, each as the text of its log."""

    def deck(deck_id):
        return Deck(files[f"yardline/decks/{deck_id:08x}.deck"])

    logs = []
    for data in (files[path] for path in sorted(files) if path.endswith(".game")):
        whole = len(data) - len(data) % RECORD_BYTES  # a running board may be writing the last
        expander, starts = Expander(deck), range(0, whole, RECORD_BYTES)
        logs.append("".join(dump(expander.line(data[at : at + RECORD_BYTES])) for at in starts))
    return logs
