"""Games with real cards or dice, whose marks the players key."""

import random
import shutil
from pathlib import Path

import pytest

from tests.support.games import stocked
from tests.support.hands import find, follow_dealt_game, on_offer, play, real_game
from tests.support.marks import card, uniform_cards, wild_cards, wild_dice
from tests.support.player import Player
from yardline_board._ui.keys import FLAG, KICK_KEY, LINE_KEY, MINUS_1, OK, TURNOVER, UNDO
from yardline_rules._football.plain import position_to_plain
from yardline_rules._football.setup import RANDOM, YA_LO
from yardline_rules._football.state import CALL, FOUL_OPTION
from yardline_rules._table.compile import compile_deck

SAMPLE = Path(__file__).parents[3] / "samples" / "2" / "told.game"
OFFENSE = ["50", "40", "PK", "10", "", ""]
DEFENSE = ["R-20", "R-0", "G", "N", "G-3", "G-3"]


@pytest.fixture
def cards(tmp_path):
    """The built-in cards, with the home side on its 30."""
    player = real_game(stocked(tmp_path), "YA-LO", toss="HOM won toss").press("OK OK")
    return play(player, "KICK", "50", "R-20")


def with_end_runs(root, runs):
    defense = [card(1, [*DEFENSE[:4], run, "G-3"]) for run in runs]
    deck = compile_deck(YA_LO, [card(0, OFFENSE)] * 61, defense)
    return real_game(root, "YA-LO", deck, toss="HOM won toss").press("OK OK KICK OK OK")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("title", ["YA-LO", "Big Ten"])
def test_told_marks_do_what_the_same_cards_do_when_dealt(tmp_path, title, seed):
    player = real_game(tmp_path, title, wild_cards(seed), wild_dice(seed), seed=seed)
    for _, dealt in follow_dealt_game(player, seed, 150, RANDOM):
        told = player.state
        assert position_to_plain(told.position) == position_to_plain(dealt.position)
        assert (told.stage, told.period, told.turned) == (dealt.stage, dealt.period, dealt.turned)
    assert player.state.turned >= 60


@pytest.mark.parametrize("title", ["YA-LO", "Big Ten"])
def test_play_takes_at_most_five_presses_on_average(tmp_path, title):
    plays = presses = 0
    for seed in range(4):
        player = real_game(stocked(tmp_path / str(seed)), title, seed=seed)
        before = player.console.presses
        plays += sum(verb == CALL for (verb, _), _ in follow_dealt_game(player, seed, 75))
        presses += player.console.presses - before
    assert 3 < presses / plays <= 5


def test_commonest_marks_come_first_and_a_figure_narrows_the_list(tmp_path):
    runs = ["G-120", "L-12", "G-12", "G-12", "G-1", *["G-5"] * 30, *["L-2"] * 31]
    player = with_end_runs(tmp_path, runs).press("END OK")
    assert player.rows[4:7] == ["END Orange?", "OK: L-2", "-1: G-5"]
    assert player.type("1").rows[5:7] == ["OK: G-1", "-1: G-12"]
    assert player.type("2").rows[4:7] == ["END Orange? 12", "OK: G-12", "-1: L-12"]
    assert player.press("-1").rows[3:5] == ["2nd&22 HOM 18  >", "END L-12"]


def test_last_card_of_the_largest_pack_can_be_told_and_read_back(tmp_path):
    player = with_end_runs(tmp_path, ["G-1"] * 249 + ["G-9"]).press("END OK -1")
    assert player.rebooted().rows[3:5] == ["2nd&1 HOM 39   >", "END G-9"]


def test_flag_lists_only_penalties_and_fumbles(cards):
    assert list(on_offer(cards.press("LINE FLAG"))) == [
        "Off-Side 5",
        "Coaching 15 opponent",
    ]


def test_undo_steps_back_through_the_picker_and_records_nothing(cards):
    before, records = cards.rows, cards.console.store.journal.length
    headings = [cards.type("PASS OK 5").rows[4]] + [cards.press("UNDO").rows[4] for _ in range(2)]
    assert headings == ["PASS Orange? 5", "PASS Orange?", "HOM: PASS. Blue?"]
    assert (cards.press("UNDO").rows, cards.console.store.journal.length) == (before, records)


def test_call_that_is_not_allowed_is_refused_before_any_card_is_turned(cards):
    assert "Too far" in cards.press("GOAL").text
    assert cards.console.panels.top is None


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("winner", ["HOM", "VIS"])
def test_players_toss_their_own_coin(tmp_path, winner, seed):
    player = real_game(stocked(tmp_path), "Big Ten", seed=seed, toss=f"{winner} won toss")
    assert player.rebooted().rows[4] == f"{winner} won toss"
    assert player.board.log()[2]["text"] == f"{winner} wins the toss."


def test_foul_waits_over_a_power_cut_and_other_marks_can_replace_it(cards):
    player = play(cards, "PASS", "10 Holding 15", "C").rebooted()
    assert player.rows[4:7] == ["Holding on HOM", "OK 2nd&25 HOM 15", "-1 1st&10 HOM 40"]
    play(player.press("UNDO"), "PASS", "20", "N Holding 5")
    assert (player.state.stage, player.rows[4]) == (FOUL_OPTION, "Holding on VIS")
    told = player.press("OK").board.log()[-1]["play"]
    assert (told["marks"], told["foul"], told["foul_yards"]) == (["20", "N Penalty"], "Holding", 5)


@pytest.fixture
def against_the_fan(tmp_path):
    """The computer has the ball on its 30."""
    deck = uniform_cards(OFFENSE, DEFENSE)
    opponent = ("Play computer", "Fan")
    player = real_game(tmp_path, "YA-LO", deck, opponent=opponent, toss="HOM won toss")
    return player.press("-1 WAIT:3 KICK OK OK")


def test_computer_calls_and_waits_for_the_marks(against_the_fan):
    player = against_the_fan.press("WAIT:600")
    assert player.rows[4] in [f"VIS: {call}. Blue?" for call in ("LINE", "END", "PASS")]
    assert player.press("OK OK").board.log()[-1]["computer"]
    assert (player.state.turned, player.state.position.down) == (2, 2)


def test_slip_in_telling_the_computers_play_is_undone_by_itself(against_the_fan):
    asked = against_the_fan.press("OK OK OK OK").rows[4]
    player = against_the_fan.press("OK OK UNDO WAIT:60")
    assert (player.state.turned, player.rows[7]) == (2, "OK: VIS calls")
    assert player.press("OK").rows[4] == asked


def test_clock_runs_while_dice_are_told_and_a_call_before_zero_counts(tmp_path):
    player = real_game(stocked(tmp_path), "Big Ten", toss="HOM won toss").press("OK OK")
    play(player, "KICK", "50", "20").press("LINE WAIT:20")
    assert player.rows[0] == "HOM H1 9:40  VIS"
    find(find(player.press("WAIT:700"), "5"), "3").press("WAIT:1")
    *_, throw, whistle = player.board.log()
    assert (throw["position"]["spot"], whistle["event"], whistle["period"]) == (38, "time_up", 2)
    assert player.text.startswith("LINE 5 3 Gain of 8. Half-time.")


@pytest.mark.parametrize("put_off", ["MENU", "UNDO", "OK OK UNDO"])
def test_ok_brings_back_the_computers_throw_and_does_not_stop_the_clock(tmp_path, put_off):
    opponent = ("Play computer", "Fan")
    player = real_game(stocked(tmp_path), "Big Ten", opponent=opponent, toss="HOM won toss")
    play(player.press("-1 WAIT:3"), "KICK", "50", "20")
    asked = player.press("WAIT:10 OK OK WAIT:10").rows[4]
    assert player.press(put_off + " WAIT:10 OK").rows[4] == asked
    assert player.rows[0] != player.press("WAIT:2").rows[0]


def test_stored_game_of_real_cards_opens_at_its_foul_and_plays_on(tmp_path):
    root = stocked(tmp_path)
    (root / "games").mkdir()
    shutil.copy(SAMPLE, root / "games/00001.game")
    player = Player(root)
    assert player.rows[4:7] == ["Holding on HOM", "OK 2nd&25 VIS 39", "-1 1st&10 VIS 14"]
    header, _, start, *steps = player.board.log()
    assert (header["told"], start["text"]) == (True, "VIS wins the toss.")
    assert [step["play"]["marks"] for step in steps[3:]] == [
        ["FOP-R18", "G-12"],
        ["10 Penalty", "C"],
    ]
    assert play(player.press("-1"), "LINE", "(blank)", "G-7").rows[3] == "2nd&3 VIS 7    >"


def test_last_mark_is_worked_out_before_its_press(cards, monkeypatch):
    cards.press("LINE OK")
    cards.console.foresee(OK)
    monkeypatch.setattr(cards.console.games.desk.game, "apply", None)
    assert cards.press("OK").state.position.spot == 32


def test_foreseeing_a_key_changes_nothing(tmp_path):
    plain, foreseeing = (real_game(stocked(tmp_path / name), "YA-LO") for name in "ab")
    keys = [OK, OK, OK, MINUS_1, LINE_KEY, KICK_KEY, TURNOVER, FLAG, UNDO]
    for key in random.Random(1).choices(keys, k=600):
        foreseeing.console.foresee(key)
        for player in (plain, foreseeing):
            player.board.press(key)
        assert foreseeing.rows == plain.rows
    assert foreseeing.board.log() == plain.board.log() and len(plain.board.log()) > 20
