"""Decks of format 2, and a coach with its checksum, as release 0.3.0 stored them."""

import io
from pathlib import Path

import pytest

from tests.support.boards import installed_board, journals
from tests.support.cli import in_this_process, json_lines
from tests.support.running import press
from tests.support.unix_board import wait_until
from yardline._files.decks import read_deck
from yardline._install import bundle
from yardline._link.client import connect
from yardline_rules._table.coach_file import check_coach
from yardline_rules._table.deck import Deck

SAMPLES = Path(__file__).parents[2] / "samples"
SECOND = SAMPLES / "2" / "decks"


@pytest.mark.parametrize(
    ("sheet", "place", "mark", "note"),
    [
        ("cards.csv", (0, 3, 1), "42 Penalty", "Batting The Ball 5 loss of ball opponent"),
        ("cards.csv", (1, 1, 4), "G-TD", "Holding 15"),
        ("dice.csv", (1, 4, 3), "I-5", "None"),
    ],
)
def test_sheet_still_gives_the_stored_deck_and_that_its_marks(sheet, place, mark, note):
    deck_id = read_deck(SECOND / sheet).id
    deck = Deck((SECOND / f"{deck_id:08x}.deck").read_bytes(), deck_id)
    assert (deck.version, str(deck.mark(*place)), str(deck.note(*place[:2]))) == (2, mark, note)


def test_stored_coaches_pass_their_check_with_a_checksum_and_without():
    lengths = set()
    for path in [*SECOND.glob("*.coach"), *(SAMPLES / "1").rglob("*.coach")]:
        data = path.read_bytes()
        check_coach(int(path.stem, 16), io.BytesIO(data).readinto)
        lengths.add(len(data))
    assert lengths == {29_438, 29_442}


@pytest.mark.slow
def test_format_2_is_pushed_to_firmware_that_reads_it_and_to_no_other(tmp_path):
    push = ["deck", "push", SECOND / "cards.csv", "--no-coach", "--name", "yalo", "--port"]
    older = {"main.py": bundle.files("linux")["main.py"] + b"# an older one\n"}
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
    with installed_board(tmp_path / "old", older) as board:
        done = in_this_process(*push, board.port)
        assert done.exit_code == 1 and "run `yardline install`" in done.stderr
    with installed_board(tmp_path / "new") as board:
        assert in_this_process(*push, board.port).exit_code == 0
        script = "OK OK" + " OK KICK END" * 12
        press(board.port, script)
        with connect(board.port) as link:
            wait_until(lambda: not link.ask("status")["unsaved"])
        (log,) = journals(board.files())
    plays = [line["play"] for line in json_lines(log) if "play" in line]
    assert len(plays) > 7 and {play["drawn"][1] for play in plays} == {1, 2, 3}
