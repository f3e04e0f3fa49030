"""Radio mode, from the keys. Home kicks off; after KICK the visitors have the ball."""

import random

import pytest

from tests.support.player import Player
from yardline_board._ui.keys import NAMES
from yardline_rules._football.state import FINAL

TOUCHDOWN = "LINE" + " +10" * 10


def radio(root, rules="nfl", season=2015):
    player = Player(root)
    player.console.store.configure({"rules": rules, "season": season})
    return player.press("-1 -1 OK OK")


def board(player):
    """As in "VIS 2nd&3 VIS 27 0-0": who has the ball, the situation, and home's score first."""
    position = player.state.position
    situation = player.rows[3][:-1].strip()
    return f"{('HOM', 'VIS')[position.ball]} {situation} {position.score[0]}-{position.score[1]}"


def standing(player):
    """The log's steps that stand, once anything open has been saved."""
    player.console.games.desk.close()
    lines = {line["n"]: line for line in player.board.log()[1:] if "after" in line}
    steps = [lines[max(lines)]]
    while steps[0]["after"]:
        steps.insert(0, lines[steps[0]["after"]])
    return [line for line in steps if line["event"] != "undo"]


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", "VIS 1st&10 VIS 20 0-0"),
        ("+5 +1", "VIS 1st&10 VIS 26 0-0"),
        ("KICK", "VIS 1st&10 HOM 45 0-0"),
        ("KICK TURNOVER", "HOM 1st&10 HOM 45 0-0"),
        ("LINE +5 +1 +1", "VIS 2nd&3 VIS 27 0-0"),
        ("PASS", "VIS 2nd&10 VIS 20 0-0"),
        ("PASS -5 -1", "VIS 2nd&16 VIS 14 0-0"),
        ("PASS PASS PASS LINE +1", "HOM 1st&10 VIS 21 0-0"),
        ("LINE +5 WAIT:9 +1", "VIS 2nd&4 VIS 26 0-0"),
        ("PASS TURNOVER +5", "HOM 1st&10 VIS 15 0-0"),
        ("PASS TURNOVER +10 +10", "HOM Try VIS 15 6-0"),
        ("END +10 TURNOVER", "HOM 1st&10 VIS 30 0-0"),
        ("PUNT +5", "HOM 1st&10 HOM 45 0-0"),
        ("PUNT TURNOVER", "VIS 1st&10 HOM 40 0-0"),
        ("PASS +10 +10 +10 +10 PUNT", "HOM 1st&10 HOM 20 0-0"),
        ("PASS -5 -5 -5 -5", "VIS Kick-off VIS 20 2-0"),
        ("PASS +10 +10 +10 +10 +10 GOAL", "VIS Kick-off VIS 35 0-3"),
        ("PASS +10 +10 +10 +10 +10 KICK TURNOVER", "HOM 1st&10 HOM 38 0-0"),
        (TOUCHDOWN + " GOAL", "VIS Kick-off VIS 35 0-7"),
        (TOUCHDOWN + " GOAL TURNOVER", "VIS Kick-off VIS 35 0-6"),
        (TOUCHDOWN + " PASS", "VIS Kick-off VIS 35 0-6"),
        (TOUCHDOWN + " PASS +1 +1", "VIS Kick-off VIS 35 0-8"),
        (TOUCHDOWN + " OK -1", "VIS 1st&Goal HOM 1 0-0"),
        (TOUCHDOWN + " GOAL FLAG +10 +5", "VIS Kick-off the 50 0-7"),
        ("FLAG -5", "VIS 1st&15 VIS 15 0-0"),
        ("FLAG -5 -5 -5", "VIS 1st&20 VIS 10 0-0"),
        ("LINE +5 FLAG -5", "VIS 2nd&10 VIS 20 0-0"),
        ("LINE +10 FLAG FLAG -5", "VIS 1st&15 VIS 15 0-0"),
        ("LINE +5 FLAG FLAG FLAG +10 +5", "VIS 1st&10 VIS 40 0-0"),
        ("PASS PASS FLAG FLAG OK +5", "VIS 1st&10 VIS 25 0-0"),
        ("PASS +10 +10 +1 FLAG FLAG FLAG OK", "VIS 1st&10 VIS 41 0-0"),
        ("LINE +10 MENU -1 -1 -1 -1 OK", "VIS 2nd&1 VIS 30 0-0"),
        ("LINE +5 END +1 PASS UNDO UNDO UNDO", "VIS 1st&10 VIS 20 0-0"),
        ("MENU OK MENU OK", "VIS Kick-off VIS 35 0-0"),
    ],
)
def test_keys_after_the_opening_kick(tmp_path, keys, shown):
    player = radio(tmp_path).press("KICK " + keys)
    assert board(player) == shown
    player.press("WAIT:5")
    assert board(player.rebooted()) == shown


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("END +10 +5 -1", "END +14   VIS 34"),
        ("", "KICK to   VIS 20"),
        (TOUCHDOWN, "LINE +80    goal"),
    ],
)
def test_screen_gives_both_the_gain_and_the_spot(tmp_path, keys, row):
    assert radio(tmp_path).press("KICK " + keys).rows[4] == row


def test_situation_is_set_by_steps(tmp_path):
    keys = "MENU FLAG FLAG PUNT PUNT PUNT GOAL +10 LINE +10 PASS OK"
    player = radio(tmp_path).press(keys)
    assert board(player) == "HOM 2nd&10 HOM 45 14-10" and player.state.period == 3


@pytest.mark.parametrize(
    ("rules", "season", "kick", "touchback", "try_from"),
    [
        ("nfl", 2010, 30, 20, 2),
        ("nfl", 2016, 35, 25, 15),
        ("nfl", 2024, 35, 30, 15),
        ("nfl", 2025, 35, 35, 15),
        ("college", 2024, 35, 25, 3),
        ("highschool", 2024, 40, 20, 3),
        ("1926", 2024, 40, 20, 3),
    ],
)
def test_rule_sets_give_the_spots(tmp_path, rules, season, kick, touchback, try_from):
    player = radio(tmp_path, rules, season)
    spots = [player.press(keys).state.position.spot for keys in ("", "KICK", TOUCHDOWN)]
    assert spots == [kick, touchback, 100 - try_from]


@pytest.mark.parametrize(
    ("rules", "shown"),
    [
        ("nfl", "HOM Kick-off HOM 35 0-0"),
        ("college", "HOM 1st&10 VIS 25 0-0"),
        ("highschool", "HOM 1st&Goal VIS 10 0-0"),
        ("1926", "VIS FINAL 0-0"),
    ],
)
def test_what_follows_a_tied_fourth_quarter(tmp_path, rules, shown):
    assert board(radio(tmp_path, rules).press("MENU OK " * 4)) == shown


def test_college_overtime_ends_when_the_second_side_goes_ahead(tmp_path):
    player = radio(tmp_path, "college").press("MENU OK " * 4 + "GOAL")
    assert board(player) == "VIS 1st&10 HOM 25 3-0"
    assert board(player.press(TOUCHDOWN)) == "VIS FINAL 3-6"


@pytest.mark.parametrize("stoppage", ["MENU OK", "MENU -1 OK"])
@pytest.mark.parametrize("flag", ["FLAG +5", "LINE +1 FLAG FLAG +5"])
def test_turnover_after_no_play_and_a_stoppage_changes_sides(tmp_path, flag, stoppage):
    player = radio(tmp_path).press(f"KICK {flag} {stoppage}")
    before = player.state.position
    after = player.press("TURNOVER").state.position
    assert (after.ball, after.spot, after.down) == (1 - before.ball, 100 - before.spot, 1)


def test_time_outs_are_counted_and_come_back_at_half_time(tmp_path):
    player = radio(tmp_path).press("MENU -1 OK MENU -1 -1 OK MENU -1 -1 OK")
    assert player.rows[0] == "HOM T2 Q1 T1 VIS"
    assert player.press("MENU OK MENU OK").state.time_outs == (3, 3)


def test_strip_shows_the_drive_and_the_red_zone(tmp_path):
    frame = (
        radio(tmp_path)
        .press("TURNOVER KICK PASS +10 +10 +5 OK WAIT:3")
        .console.outputs.lights.frame
    )

    def led(yard):
        return tuple(frame[3 * (yard + 10) :][:3])

    assert led(15) == led(65) == (0, 0, 0) != led(25) == led(35)
    assert {led(yard)[1] > 0 for yard in (83, 84)} == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["nfl", "college", "highschool", "1926"])
def test_any_keys_leave_a_legal_position_that_a_reboot_finds_again(tmp_path, rules):
    player, draw = radio(tmp_path, rules), random.Random(rules)
    keys = [name for name in NAMES if name != "MENU"] + ["+10", "WAIT:5", "MENU OK", "MENU PASS"]
    for _ in range(40):
        for key in draw.choices(keys, k=40):
            position = player.press(key).state.position
            assert position.is_legal() and all(len(row) <= 16 for row in player.rows)
            if player.state.stage == FINAL:
                player.press("MENU PASS FLAG OK")
        player.console.panels.close_all()
        shown = board(player.press("WAIT:5"))
        assert board(player.rebooted()) == shown
