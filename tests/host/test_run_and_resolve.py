"""`yardline run` and `yardline resolve` as commands: their output and their errors."""

import json
import os
import subprocess

import pytest
from click.testing import CliRunner

from tests.support.cli import YARDLINE, in_this_process, json_lines, output, refusal, yardline
from tests.support.sheets import grid, saved
from yardline._commands import run as run_command
from yardline._files.decks import builtin, read_deck
from yardline._script import perform
from yardline_rules._table.coach import table_head

SCRIPT = "OK OK  # YA-LO, two sides\nOK OK KICK OK LINE OK PASS OK UNDO"
CASE = {
    "game": "bigten",
    "position": {"phase": "kickoff", "ball": "home", "spot": 40, "score": [0, 0]},
    "plays": [],
}


def run(script, *options):
    return output("run", "--keys", "-", *options, stdin=script)


def test_log_names_the_game_and_gives_each_position():
    header, teams, *steps = json_lines(run(SCRIPT, "--seed", 7))
    assert {"version": 1, "game": "yalo", "seed": 7, "deck": "yalo"}.items() <= header.items()
    assert teams["home"]["short"] == "HOM"
    undo = steps[-1]
    assert undo["event"] == "undo"
    assert undo["position"] == next(s["position"] for s in steps if s["n"] == undo["after"])


@pytest.mark.slow
def test_seed_settles_the_game():
    assert run(SCRIPT, "--seed", 7) == run(SCRIPT, "--seed", 7) != run(SCRIPT, "--seed", 8)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_script_reads_the_same_as_windows_saves_it(tmp_path, encoding):
    path = tmp_path / "keys.txt"
    path.write_bytes((SCRIPT.lower() + " # café").replace("\n", "\r\n").encode(encoding))
    plain = in_this_process("run", "--keys", "-", stdin=SCRIPT).stdout
    assert plain and in_this_process("run", "--keys", path).stdout == plain


def test_own_deck_is_the_one_dealt(tmp_path):
    sheet = tmp_path / "mine.csv"
    sheet.write_text(output("deck", "export", "bigten"))
    assert json_lines(run("-1 OK OK", "--deck", sheet))[0]["deck"] == "mine"


@pytest.mark.parametrize("word", ["RUN", "+2", "WAIT:", "WAIT:-1", "WAIT:nan", "WAIT:999999"])
def test_unknown_key_is_named_with_its_line(word):
    done = in_this_process("run", "--keys", "-", stdin=f"OK\n\nOK {word}")
    assert done.exit_code == 1 and "line 3" in done.stderr


def test_missing_script_is_an_error(tmp_path):
    assert "nowhere.txt" in refusal("run", "--keys", tmp_path / "nowhere.txt")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("{oops", "not JSON"),
        ("[" * 50_000, "not JSON"),
        ("[1]", "expected an object"),
        (json.dumps(CASE | {"game": "chess"}), "yalo, bigten"),
        (json.dumps(CASE | {"position": CASE["position"] | {"spot": 140}}), "from 1 to 99"),
        (json.dumps(CASE | {"position": CASE["position"] | {"spot": True}}), "whole number"),
        (json.dumps(CASE | {"plays": [{"call": "kickoff", "dice": [4, 5]}]}), "as strings"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_case_is_named_and_the_others_are_still_answered(line, why):
    done = yardline("resolve", stdin=f"{json.dumps(CASE)}\n\n{line}\n{json.dumps(CASE)}\n")
    first, broken, last = json_lines(done.stdout)
    assert (done.returncode, first, last) == (1, CASE["position"], CASE["position"])
    assert done.stderr == f"Error: {broken['error']}\n"
    assert "line 3" in done.stderr and why in done.stderr


def test_true_minus_signs_in_utf_8_are_keys():
    assert json_lines(run("−1 −1 OK OK KICK"))[0]["game"] == "radio"


@pytest.mark.parametrize("command", [["resolve"], ["run", "--keys", "-"]])
def test_closed_standard_input_is_an_error(command):
    assert "standard input: it is closed" in refusal(*command, preexec_fn=lambda: os.close(0))


def test_cases_in_a_utf_16_file_are_read(tmp_path):
    (path := tmp_path / "cases.jsonl").write_text(f"{json.dumps(CASE)}\n" * 2, "utf-16")
    with path.open("rb") as file:
        done = subprocess.run([*YARDLINE, "resolve"], stdin=file, capture_output=True, text=True)
    assert json_lines(done.stdout) == [CASE["position"]] * 2


def test_script_is_played_once_and_a_coach_is_solved_only_for_a_game_with_one(
    tmp_path, monkeypatch
):
    (sheet := tmp_path / "mine.csv").write_text(saved(grid()).replace("R-22", "R-23", 1))
    table = table_head(read_deck(sheet).id) + builtin("yalo").coach[8:-4]
    done = []

    def log(start, coach):
        done.clear()
        monkeypatch.setattr(run_command, "table_for", lambda _: done.append("solve") or coach)
        monkeypatch.setattr(run_command, "perform", lambda *a: done.append("play") or perform(*a))
        arguments = ["--keys", "-", "--deck", str(sheet)]
        script = start + " OK KICK LINE WAIT:9" * 12
        return CliRunner().invoke(run_command.command, arguments, input=script).stdout

    assert log("OK OK", table) and done == ["play"]
    against_coach = "OK -1 OK -1 OK"
    assert log(against_coach, table) != log(against_coach, b"") and done == ["play", "solve"]
