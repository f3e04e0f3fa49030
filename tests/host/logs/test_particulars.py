"""What a record made from a real game stores, as release 0.3.0 stored it."""

from pathlib import Path

import pytest

from tests.support.cli import json_lines
from tests.support.replayed import transcript_of
from yardline._files.logs import read_log
from yardline._logs.figures import figures
from yardline._logs.particulars import (
    BOX_SCORE_DIFFERS,
    FOUL_TITLES,
    NO_TRY,
    Particulars,
    particulars_of,
)
from yardline._real.facts.fouls import foul_named
from yardline._real.replay import particulars_from_warning
from yardline_board._storage.record import RECORD_BYTES
from yardline_rules._football.play import WIPED, Play
from yardline_rules._football.state import CORRECT

SAMPLE = Path(__file__).parents[2] / "samples" / "2" / "sourced"


def test_stored_journal_gives_its_log():
    data = SAMPLE.with_suffix(".game").read_bytes()
    records = [data[at : at + RECORD_BYTES] for at in range(0, len(data), RECORD_BYTES)]
    stored = json_lines(SAMPLE.with_suffix(".jsonl").read_text())
    for old, line in zip(stored, transcript_of(records).lines, strict=True):
        assert all(line[key] == value for key, value in old.items() if key != "text")


def test_stored_log_gives_its_box_score_and_warnings():
    report = figures(read_log(SAMPLE.with_suffix(".jsonl")))
    home, away = (report[side]["statistics"] for side in ("home", "away"))
    assert (home["runs"], home["rushing_yards"], home["penalty_yards"]) == (5, 27, 25)
    assert (home["fumbles_lost"], away["fumbles_lost"], away["penalty_yards"]) == (1, 2, 15)
    assert "has no try" in " ".join(report["warnings"])


def test_correction_by_hand_has_no_particulars():
    assert particulars_of((CORRECT, 0, 0, 0, 0, 0, 0, 0)) is None


def test_numbers_from_a_later_release_read_as_a_plain_foul():
    play = Play(0, 30)
    play.penalize(WIPED, 0, 1, 5)
    told = particulars_of(Particulars(notice=120, manner=120, foul=120).move)
    assert (told.plain(play), told.warning) == ({"foul": "Foul"}, "")


def test_every_foul_is_known_by_its_own_title():
    assert [foul_named(title)[0] for title in FOUL_TITLES] == list(range(len(FOUL_TITLES)))


@pytest.mark.parametrize("difference", [None, (0, 0, 329, 266), (1, 5, -9999, -25)])
def test_warning_is_read_back_and_a_strange_one_is_dropped(difference):
    told = Particulars(BOX_SCORE_DIFFERS if difference else NO_TRY, difference=difference)
    assert particulars_from_warning(told.warning).move == told.move
    assert particulars_from_warning(told.warning.replace(".", "00000.")).move == Particulars().move
