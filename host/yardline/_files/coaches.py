"""The coaches that ship with Yardline, and those that it has solved and kept."""

import contextlib
import io
from pathlib import Path

import platformdirs

from yardline._terminal import track
from yardline_rules._football.errors import BadData
from yardline_rules._table.coach_file import TABLE_BYTES, check_coach
from yardline_rules._table.deck import Deck

SHIPPED = Path(__file__).parents[1] / "data"


def known_table(deck: Deck) -> bytes:
    """The deck's coach if it ships with Yardline or was solved before, and is whole; else empty."""
    for folder in (SHIPPED, platformdirs.user_cache_path("yardline")):
        with contextlib.suppress(OSError, BadData):
            table = (folder / f"{deck.id:08x}.coach").read_bytes()
            check_coach(deck.id, io.BytesIO(table).readinto)
            if len(table) != TABLE_BYTES:  # one with no checksum is quickly solved again
                return table
    return b""


def table_for(deck: Deck) -> bytes:
    """The deck's coach, which takes some seconds if it has to be solved."""
    if table := known_table(deck):
        return table
    from yardline._coach.solve import solve  # brings in numpy

    table = solve(deck, track)
    with contextlib.suppress(OSError):  # the cache only saves time
        folder = platformdirs.user_cache_path("yardline", ensure_exists=True)
        (folder / f"{deck.id:08x}.coach").write_bytes(table)
    return table
