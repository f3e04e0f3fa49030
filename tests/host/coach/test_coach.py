"""The built-in decks' balance, and the coach."""

import json
import random

import pytest

from tests.support.cli import in_this_process, yardline
from tests.support.sheets import grid, saved
from yardline._coach.behaviour import CLEARLY, behaviour, worth_of_calls
from yardline._coach.simulate import play_game, simulate
from yardline._coach.solve import moments, solve
from yardline._figures import print_behaviour
from yardline._files.coaches import known_table
from yardline._files.decks import builtin, read_deck
from yardline._terminal import track
from yardline_board._games.kinds import deal
from yardline_rules._football.play import GOAL, PASS, PUNT
from yardline_rules._football.position import HOME, SCRIMMAGE, Position
from yardline_rules._football.setup import BASIC, COACH, RANDOM, Setup
from yardline_rules._football.state import CALL, PLAYING
from yardline_rules._table.coach import make_caller

pytestmark = pytest.mark.slow

BOTH = pytest.mark.parametrize("name", ["yalo", "bigten"])


def coach_for(game, name="yalo"):
    return make_caller(COACH, game, lambda at, size: builtin(name).coach[at : at + size])


@pytest.fixture
def solved_once(monkeypatch):
    """Checking a deck and solving it work out the same moments, which is most of their time."""
    known = {}

    def kept_moments(game, samples, track):
        if (game.deck.id, samples) not in known:
            known[game.deck.id, samples] = list(moments(game, samples, track))
        return known[game.deck.id, samples]

    monkeypatch.setattr("yardline._coach.behaviour.moments", kept_moments)
    monkeypatch.setattr("yardline._coach.solve.moments", kept_moments)


@BOTH
def test_built_in_deck_plays_like_football_and_its_table_is_what_solving_gives(name, solved_once):
    done = in_this_process("deck", "check", name, "--games", 4000, "--json")
    figures = json.loads(done.stdout)
    assert done.exit_code == 0 and figures["warnings"] == []
    assert 17 <= figures["points_per_game"] <= 45
    assert 0.48 <= figures["home_wins"] / (figures["home_wins"] + figures["away_wins"]) <= 0.52
    deck = builtin(name).deck
    table, solved = known_table(deck), solve(deck, track)
    assert len(table) == len(solved) <= 32 * 1024
    # Another processor may round a near tie the other way.
    assert sum(a != b for a, b in zip(table, solved, strict=True)) < len(table) / 100


def test_check_finds_a_call_that_is_always_right(tmp_path, capsys):
    rows = [[*row[:6], "G-12", row[7]] if row[0] == "Defense" else row for row in grid()]
    (tmp_path / "deck.csv").write_text(saved(rows))
    print_behaviour(behaviour(read_deck(tmp_path / "deck.csv"), 100, track, samples=40), CLEARLY)
    told = capsys.readouterr().out
    assert "Lopsided: LINE is nearly always right" in told and "PUNT is nearly never right" in told


def test_a_yard_more_on_one_kick_off_return_hardly_moves_the_worth_of_the_calls(tmp_path):
    (path := tmp_path / "deck.csv").write_text(saved(grid()).replace("R-22", "R-23", 1))
    before, after = (
        worth_of_calls(d, track, 40, 200) for d in (builtin("yalo").deck, read_deck(path))
    )
    for figure, shares in before.items():
        assert after[figure] == pytest.approx(shares, abs=0.005)
    assert min(before["clearly_best"].values()) > 0


def test_damaged_coach_in_the_cache_is_not_used(tmp_path, monkeypatch):
    stock = builtin("bigten")
    monkeypatch.setattr("yardline._files.coaches.SHIPPED", tmp_path)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _: tmp_path)
    for table, known in ((stock.coach, stock.coach), (stock.coach.replace(b"U", b"T", 1), b"")):
        (tmp_path / f"{stock.deck.id:08x}.coach").write_bytes(table)
        assert known_table(stock.deck) == known


def test_simulate_refuses_two_decks():
    done = yardline("simulate", "--deck", "yalo", "--deck", "bigten")
    assert done.returncode == 2 and "give only one of yalo and bigten" in done.stderr


@BOTH
@pytest.mark.parametrize(("opponent", "least"), [(BASIC, 0.55), (RANDOM, 0.8)])
def test_coach_wins_from_both_seats(name, opponent, least):
    stock = builtin(name)
    home = simulate(stock.deck, 600, 1, (COACH, opponent), stock.coach, track)
    away = simulate(stock.deck, 600, 2, (opponent, COACH), stock.coach, track)
    assert home["home_wins"] + away["away_wins"] + (home["ties"] + away["ties"]) / 2 > least * 1200


def test_own_deck_gets_a_coach_of_its_own(tmp_path):
    rows = [[*row[:4], "I", *row[5:]] if row[0] == "Defense" else row for row in grid()]
    (tmp_path / "deck.csv").write_text(saved(rows))
    deck = read_deck(tmp_path / "deck.csv")
    calls = simulate(deck, 50, 1, (COACH, COACH), solve(deck, track, 60), track)["calls"]
    assert calls["pass"]["per_game"] < 2 < 20 < calls["line"]["per_game"] + calls["end"]["per_game"]


def test_reordering_the_unplayed_cards_changes_no_decision():
    stock, draw, decisions = builtin("yalo"), random.Random(1), set()
    for seed in range(10):
        game, other = (deal(Setup(stock.deck.game, seed), stock.deck) for _ in range(2))
        for state, _, _ in play_game(stock.deck, seed, (COACH, COACH), stock.coach):
            for pack, true in zip(other.order, game.order, strict=True):
                unplayed = [*range(state.turned, 60), *range(60 + state.spares, len(true))]
                pack[:] = true
                for place, source in zip(
                    unplayed, draw.sample(unplayed, len(unplayed)), strict=True
                ):
                    pack[place] = true[source]
            assert other.order != game.order
            decision = coach_for(game).decide(state)
            assert coach_for(other).decide(state) == decision
            decisions.add(decision)
    assert len(decisions) >= 9


def late_call(score, spot, down, togo, plays_left):
    game = deal(Setup(0, 1), builtin("yalo").deck)
    state = game.start()
    state.stage, state.period, state.turned = PLAYING, 4, 60 - plays_left
    state.position = Position(SCRIMMAGE, HOME, spot, score, down, spot + togo)
    verb, call = coach_for(game).decide(state)[:2]
    assert verb == CALL
    return call


def test_coach_gambles_when_behind_late_and_protects_a_lead():
    assert late_call((7, 3), 25, 4, 8, 4) == PUNT != late_call((3, 7), 25, 4, 8, 4)
    assert late_call((7, 9), 75, 2, 8, 1) == GOAL != late_call((7, 13), 75, 2, 8, 1)
    assert late_call((7, 3), 40, 1, 10, 4) != PASS
