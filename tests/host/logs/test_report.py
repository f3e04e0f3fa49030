"""`yardline report`, on a short game keyed by steps, whose figures were added up on paper."""

import csv
import io
import random

import pytest

from tests.support.cli import in_this_process, json_lines, output
from tests.support.games import CATCH_UP, STARTS, next_play, seated
from tests.support.logs import report, report_json
from yardline._files.logs import read_log
from yardline._logs.figures import figures
from yardline._logs.lines import dump

SCRIPT = """
    -1 -1 OK +1 OK -5 +1 +1 OK -1 OK
    KICK  LINE +5 -1  PASS +10 +5 +1  FLAG -5  PASS  PASS -5 -1  END +5
    PASS +10 +10 +10 +10 +10 +10 +10 UNDO  PUNT -1
    PASS +10 +10 +10 +10 +10  LINE +10 +10 +10  GOAL  KICK +5  MENU OK
    PASS TURNOVER -5  PASS  PASS  LINE +1 +1  GOAL  MENU OK
    KICK  LINE +1 TURNOVER  PASS +10 +10 +10  PASS +10  KICK  MENU OK
    LINE -1  LINE -1  MENU OK
"""


@pytest.fixture(scope="module")
def text():
    return in_this_process("run", "--keys", "-", stdin=SCRIPT).stdout


@pytest.fixture
def log(tmp_path, text):
    (tmp_path / "game.jsonl").write_text(text)
    return tmp_path / "game.jsonl"


def test_figures_leave_out_the_undone_touchdown(log):
    shown = report_json(log)
    assert "TOUCHDOWN! Caught for 61" in log.read_text()
    assert shown["home"]["by_period"] == [7, 3, 0, 0]
    assert shown["away"]["by_period"] == [0, 0, 8, 0]
    away = {"runs": 2, "rushing_yards": 9, "completions": 2, "passes": 4, "passing_yards": 36}
    away |= {"interceptions": 1, "punts": 1, "punt_yards": 41, "penalty_yards": 5, "first_downs": 2}
    assert away.items() <= shown["away"]["statistics"].items()
    home = {"fumbles_lost": 1, "field_goals": 1, "rushing_yards": 31, "third_downs": 1}
    assert home.items() <= shown["home"]["statistics"].items()
    assert [(d["side"], d["plays"], d["yards"], d["result"]) for d in shown["drives"]] == [
        ("away", 5, 14, "Punt"),
        ("home", 2, 80, "Touchdown"),
        ("away", 1, 0, "Interception"),
        ("home", 3, 2, "Field goal"),
        ("home", 1, 1, "Fumble"),
        ("away", 1, 26, "Touchdown"),
        ("home", 2, -2, "End of game"),
    ]


@pytest.mark.slow
def test_every_form_has_the_score_and_keeps_names_as_text(log):
    named = log.read_text().replace('"Home"', '"<b>[red]"').replace('"Visitors"', '"=1+1"')
    log.write_text(named.replace("HOM", "<i>").replace("VIS", "@A1"))
    assert output("report", log).endswith("<b>[red] 10, =1+1 8: final\n")
    page = report(log, "--html", "-").stdout
    assert "<h1>&lt;b&gt;[red] 10, =1+1 8: final</h1>" in page and page.count('"drive"') == 7
    assert not any(sign in page for sign in ("<b>", "<i>", "http", "src="))
    rows = list(csv.reader(io.StringIO(report(log, "--csv", "-").stdout)))
    assert rows[-1][-4:] == ["<b>[red]", "10", "'=1+1", "8"]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)


def test_log_cut_in_mid_line_still_opens(log, text):
    log.write_text(text[: text.index("Field goal!")])
    done = report(log)
    assert "cut off in line" in done.stderr
    assert done.stdout.endswith("Home 7, Visitors 0: not finished\n")


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('"version": 1', '"version": 2', "line 1: this log is from a newer"),
        ('{"n": 4,', '{"n" 4,', "line 5: this line is damaged"),
        ('"after": 3,', '"after": 4,', 'line 5: "after" must be'),
        ('"spot": 29', '"spot": "far"', 'line 5: "spot" must be'),
        ("yardline-log", "shopping-list", "not a game's log"),
    ],
)
def test_damaged_log_is_refused_by_line(log, text, old, new, why):
    log.write_text(text.replace(old, new))
    done = report(log)
    assert done.exit_code == 1 and why in done.stderr


def test_log_is_never_written_over(log, text):
    done = report(log, "--html", log)
    assert done.exit_code == 1 and "the log itself" in done.stderr
    assert log.read_text() == text


def test_sheet_is_never_written_over_the_page(log):
    done = report(log, "--html", log.with_name("x"), "--csv", log.with_name("x"))
    assert "the same file" in done.stderr and not log.with_name("x").exists()


@pytest.mark.parametrize("game", ["yalo", "bigten"])
@pytest.mark.parametrize("seed", range(5))
def test_board_log_and_report_agree_on_table_games(tmp_path, game, seed):
    player, draw = seated(tmp_path, game, seed), random.Random(seed)
    while key := next_play(player, draw):
        player.press(f"{key} WAIT:9")
        if draw.random() < 0.03:
            player.press("UNDO OK WAIT:3")
    (path := tmp_path / "log").write_text("".join(map(dump, player.board.log())))
    shown, score = figures(read_log(path)), list(player.state.position.score)
    assert json_lines(path.read_text())[-1]["position"]["score"] == shown["score"] == score
    assert [sum(shown[side]["by_period"]) for side in ("home", "away")] == score
    assert shown["take_backs"] == player.console.games.desk.session.take_backs
    assert "Corrected" not in {drive["result"] for drive in shown["drives"]}


def test_late_listeners_first_situation_is_told_in_the_period_that_it_sets(tmp_path):
    log = tmp_path / "late.jsonl"
    done = in_this_process("run", "--keys", "-", stdin=f"{STARTS['radio']} {CATCH_UP}")
    log.write_text(done.stdout)
    shown = report_json(log)
    assert [play["when"] for play in shown["plays"]] == ["Q1", "Q3"]
    assert shown["home"]["by_period"] == [0, 0, 17]
