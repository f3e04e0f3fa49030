"""`python -m yardline._files` solves the built-in decks' coaches again, after a change to one."""

from yardline._coach.solve import solve
from yardline._files.decks import BUILT_IN, DATA, read_deck
from yardline._terminal import track

if __name__ == "__main__":
    for old in DATA.glob("*.coach"):
        old.unlink()
    for name in BUILT_IN:
        deck = read_deck(DATA / f"{name}.csv")
        (DATA / f"{deck.id:08x}.coach").write_bytes(solve(deck, track))
