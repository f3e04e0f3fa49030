"""Puts decks on a real board and takes them off."""

from yardline._errors import UserError
from yardline._files.stock import Stock
from yardline._install.bundle import deck_files
from yardline._install.remote import Remote
from yardline._plan import DECKS, PARTIAL_COPY, File, games_among
from yardline._terminal import track
from yardline_board._storage.record import decode_setup, is_intact
from yardline_rules._football.errors import BadData


def push(remote: Remote, stock: Stock) -> None:
    _sweep(remote, f"{stock.deck.id:08x}")
    try:
        for path, data in track(list(remote.differing(deck_files(stock)).items()), "Copying"):
            remote.put(path, data)
    except UserError:
        _sweep(remote)  # the unfinished copy may be what fills the flash
        raise
    _sweep(remote)


def remove(remote: Remote, name: str) -> None:
    remote.remove([f"{DECKS}{name}.name"])
    _sweep(remote)


def _sweep(remote: Remote, *wanted_ids: str) -> None:
    """Deletes any unfinished copy, and the decks that have no name and no stored game."""
    held = remote.survey()
    decks = [path for path in held if path.startswith(DECKS) and path.endswith((".deck", ".coach"))]
    used = {*wanted_ids, *names(held).values()}
    try:
        firsts = filter(is_intact, (held[path].start for path in games_among(held)))
        used |= {f"{decode_setup(first).deck_id:08x}" for first in firsts}
    except BadData:
        decks.clear()  # a game from a newer Yardline may need any of them
    unused = [path for path in decks if _stem(path) not in used]
    if unused := unused + [PARTIAL_COPY] * (PARTIAL_COPY in held):
        remote.remove(unused)


def names(held: dict[str, File]) -> dict[str, str]:
    """Gives the id of each deck in the menu, by its name."""
    named = (path for path in sorted(held) if path.startswith(DECKS) and path.endswith(".name"))
    return {_stem(path): held[path].start.decode(errors="replace") for path in named}


def _stem(path: str) -> str:
    return path.rpartition("/")[2].rpartition(".")[0]
