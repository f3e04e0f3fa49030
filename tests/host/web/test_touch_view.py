"""What the Touch face is sent, and what its forms ask for, with no browser."""

import json
import re

import pytest

from tests.support.marks import uniform_cards
from tests.support.player import Player
from yardline._files.decks import BUILT_IN, builtin
from yardline._web.view.plays import tell
from yardline._web.view.presenter import Presenter
from yardline_rules._football import play as plays
from yardline_rules._football.position import AWAY, HOME

NAMES = ("Army", "Navy")
RADIO = {"rules": "nfl", "season": 2026, "timing": "announcer", "is_late": False}


def teams(*names):
    return [{"name": name, "colour": f"#00{at}0ff"} for at, name in enumerate(names)]


class Page:
    def __init__(self, root, *decks, seed=107):
        decks = decks or [builtin(name).deck for name in BUILT_IN]
        self.player = Player(root, *decks, seed=seed)
        self.presenter, self.parts = Presenter(self.player.board), {}

    def wait(self, seconds):
        for elapsed_ms in [0] + [250] * (4 * seconds):
            self.parts |= self.presenter.advance(elapsed_ms)
        return self

    def send(self, message):
        text = message if isinstance(message, str) else json.dumps(message)
        reply = self.presenter.hear(text)
        self.wait(0)
        return reply and reply["reply"]

    def ask(self, name, **body):
        reply = self.send({"ask": name, "id": 1, "body": body})
        assert "error" not in reply, reply
        return reply["value"]

    def tap(self, *labels):
        for label in labels:
            assert self.presenter.choose(label), (label, self.view)
            self.wait(0)
        return self

    def tap_until(self, is_reached):
        for _ in range(1000):
            if is_reached():
                return self
            self.tap(self.view["choices"][0])
        raise AssertionError(self.view)

    @property
    def view(self):
        return self.parts["view"]

    @property
    def moves(self):
        return self.player.console.store.journal.length

    @property
    def time(self):
        return self.parts["scoreboard"]["time"]


@pytest.fixture
def page(tmp_path):
    return Page(tmp_path).wait(0)


def on_the_computers_drive(page, deck="yalo"):
    page.ask("start", against="computer", deck=deck)
    return page.tap_until(lambda: "Skip the drive" in page.view["choices"])


def test_game_against_the_computer_says_who_is_who_and_what_is_left(page):
    page.ask("start", against="computer")
    assert page.view["story"].startswith("You are Home, and the computer plays Visitors as the fan")
    page.tap("Go on", "Defend the left goal")
    assert page.view["prompt"] == "You are Home: kick off."
    page.tap("Kick off")
    assert page.view["story"] == "Home, kick-off: Kicked 42 yards, and returned 18."
    assert page.time == "14 plays left"
    ball = page.parts["ball"]
    assert ball["path"] == [(40, False), (82, True), (64, False)]
    assert (ball["yard"], ball["line_to_gain"], ball["going"]) == (64, 54, "left")


def test_catch_that_reaches_the_goal_line_says_why_it_gained_less():
    play = plays.Play(HOME, 64, plays.PASS)
    play.fly(15)
    play.carry(35)
    play.action, play.ending = plays.COMPLETE, plays.TOUCHDOWN
    assert tell(play, NAMES, figures=[15, 35]) == (
        "Caught 15 yards downfield and run on 21, for 36 in all. "
        "It was good for 15 and 35, but the goal line was only 36 away. Touchdown, Army!"
    )


def test_fumbled_return_is_lost_by_the_side_that_was_returning():
    play = plays.Play(AWAY, 30, plays.PUNT)
    play.punt(40)
    play.carry(35)
    play.drop(plays.FUMBLE_LOST, 4)
    assert tell(play, NAMES) == (
        "Punted 40 yards, and returned 35. Fumble! Army lost the ball to Navy, who returned it 4."
    )


def test_blank_card_says_that_it_is_meant(page):
    page.ask("start", against="human")
    page.tap("Receive", "Defend the left goal", "Kick off", "End run")
    assert page.parts["game"]["turned"][0]["meaning"] == "Nothing to add"


def test_choices_are_spoken_only_where_they_are_not_buttons(page):
    page.ask("start", against="human")
    assert "Press OK: Receive." in page.parts["speech"][1]
    assert "Receive" not in page.parts["touch_speech"][1]


@pytest.mark.parametrize("lead, least, most", [(0, 35, 65), (1, 75, 100)])
def test_hint_gives_the_coachs_call_and_a_chance_that_follows_the_score(page, lead, least, most):
    page.ask("start", against="human")
    page.tap("Receive", "Defend the left goal", "Kick off")
    desk = page.player.console.games.desk
    builtin("yalo").shelve(page.player.root)
    state = desk.state.copy()
    state.position = state.position.with_score(state.position.plus(state.to_move, 21 * lead))
    desk.correct(state)
    page.tap("Hint")
    call, chance = re.match(r"The coach says: (.*?)\. .* (\d+)%, or", page.view["story"]).groups()
    assert page.view["advised"].lower() == call and least <= int(chance) <= most


def test_hint_for_a_deck_with_no_table_gives_no_chance(tmp_path):
    cards = uniform_cards(["50", "40", "PK", "10", "", ""], ["R-20", "R-0", "G", "N", "G-3", "G-3"])
    page = Page(tmp_path, cards)
    page.player.press("OK OK OK OK KICK")
    assert "rule of thumb" in page.tap("Hint").view["story"]


def test_computer_waits_until_the_last_play_could_have_been_spoken(page):
    moves = on_the_computers_drive(page).moves
    words = len(page.parts["touch_speech"][1].split())
    assert page.wait(words * 60 // 200).moves == moves  # at a brisk 200 words a minute
    assert page.wait(6).moves > moves


@pytest.mark.parametrize(
    "message, moves", [({"pace": "quick"}, 1), ({"pace": "tap"}, 0), ("reading", 0)]
)
def test_computer_keeps_the_pace_that_it_is_set(page, message, moves):
    before = on_the_computers_drive(page).moves
    page.send(message)
    assert page.wait(2 if moves else 30).moves == before + moves


def test_skipped_drive_is_the_one_that_would_have_been_watched(tmp_path):
    skipped = on_the_computers_drive(Page(tmp_path / "a")).tap("Skip the drive")
    watched = on_the_computers_drive(Page(tmp_path / "b"))
    watched.tap_until(lambda: watched.moves == skipped.moves)
    assert skipped.player.board.log() == watched.player.board.log()
    assert re.match(r"\d+ plays later\. ", skipped.view["story"])


def test_hurried_throw_still_costs_the_clock(page):
    assert on_the_computers_drive(page, "bigten").time == "10:00"
    assert page.tap("Go on").time == "9:57"


@pytest.mark.parametrize(
    "attention, time", [("watching", "9:55"), ("reading", "10:00"), ("away", "10:00")]
)
def test_clock_runs_only_while_it_is_watched(page, attention, time):
    page.ask("start", against="human", deck="bigten")
    page.tap("Receive", "Defend the left goal", "Kick off").send(attention)
    assert page.wait(5).time == time


def test_program_ends_a_timed_game_with_no_page_and_no_demonstration_follows(page):
    page.ask("start", against="human", deck="bigten")
    page.send("away")
    page.tap_until(lambda: page.view["asks"] == "final")
    assert 120 <= page.moves < 200
    page.player.board.wait(301_000)
    assert page.wait(0).view["asks"] == "final"


def test_rematch_keeps_the_teams_and_the_opponent_and_deals_afresh(page):
    page.ask("start", against="coach", deck="bigten", teams=teams(*NAMES))
    first = page.player.board.log()[:2]
    page.ask("rematch")
    second = page.player.board.log()[:2]
    assert first[0].pop("seed") != second[0].pop("seed") and first == second


def test_earlier_teams_are_offered_again_and_their_short_names_differ(page):
    page.ask("start", against="human", teams=teams("Michigan", "Michiana"))
    page.ask("start", against="human", teams=teams(" Notre \n Dame", "Michigan"))
    offered = [(team["name"], team["short"]) for team in page.ask("usual")["earlier_teams"]]
    assert offered == [("Notre Dame", "ND"), ("Michigan", "MIC"), ("Michiana", "MI2")]


@pytest.mark.parametrize(
    "body, why",
    [
        ({"teams": teams("Army", "army")}, "different names"),
        ({"teams": teams("Army", " ")}, "needs a name"),
        ({"teams": teams("Army", "é" * 12)}, "too long"),
        ({"teams": [1, 2]}, "expected an object"),
        ({"deck": "none"}, "no deck"),
        ({"team_size": 12}, "from 1 to 11"),
    ],
)
def test_set_up_that_cannot_be_played_is_refused_and_changes_nothing(page, body, why):
    assert why in page.send({"ask": "start", "body": {"against": "human"} | body})["error"]
    assert not page.moves and not page.player.console.store.settings.changes


@pytest.mark.parametrize(
    "foul, situation",
    [
        ("False start or delay", "1st and 15 at Navy 36"),
        ("Holding, offense", "1st and 20 at Navy 15"),
        ("Roughness, Army", "1st and 10 at Army 44"),
    ],
)
def test_radio_foul_is_walked_off_by_its_name(page, foul, situation):
    page.ask("start radio", teams=teams(*NAMES), **RADIO)
    for call, yard in [("Kick off", 75), ("Pass", 59)]:
        page.tap(call).send({"yard": yard})
    assert page.tap("Flag", foul).parts["scoreboard"]["situation"] == situation


def test_end_of_a_radio_quarter_is_told_and_spoken(page):
    page.ask("start radio", teams=teams(*NAMES), **RADIO)
    page.tap("Kick off", "Touchback", "Menu", "End of the first quarter")
    assert page.view["story"] == "End of the first quarter."
    assert page.parts["touch_speech"][1].startswith("End of the first quarter.")


def test_correction_is_told_and_spoken(page):
    page.ask("start radio", teams=teams(*NAMES), **RADIO)
    page.tap("The other side kicks")
    assert page.view["story"] == "The situation is corrected."
    assert page.parts["touch_speech"][1].startswith("The situation is corrected.")


def test_kept_game_says_that_its_clock_was_stopped(page):
    page.ask("start radio", teams=teams(*NAMES), **RADIO | {"timing": "minutes", "length": 5})
    page.tap("Kick off", "Touchback").wait(10).ask("log")
    assert page.view["story"] == "The clock is stopped."


@pytest.mark.parametrize("deck", ["yalo", "bigten"])
def test_game_that_is_opened_again_has_a_story_wherever_it_was_left(page, deck):
    page.ask("start", against="human", deck=deck)
    stories = []
    for _ in range(8):
        page.tap(page.view["choices"][0]).wait(3)
        page.player.console.games.reopen(1)
        stories.append(page.wait(0).view["story"])
    assert all(stories) and stories[0] == "The game goes on from where it was left."


def test_keyed_play_reads_the_same_in_the_story_and_the_play_by_play(page):
    page.ask("start radio", teams=teams(*NAMES), **RADIO)
    told = []
    for call, yard in [("Kick off", 75), ("Pass", 59), ("Punt", 20)]:
        page.tap(call).send({"yard": yard})
        row = page.wait(5).parts["game"]["plays"][-1]
        assert page.view["story"] == f"{row['team']}, {row['call']}: {row['text']}"
        told.append(row["text"])
    assert told == ["Navy ball at Navy 25.", "Caught for 16. First down.", "Army ball at Army 20."]


def test_level_overtime_asks_whether_it_is_a_tie(page):
    page.ask("start radio", teams=teams(*NAMES), **RADIO)
    for _ in range(5):
        page.tap("Menu").tap(page.view["choices"][0])
    assert page.parts["scoreboard"]["period"] == "Overtime 2" and page.view["prompt"]
    assert page.tap("It is a tie").view["prompt"] == "Final: it is a tie, at 0."


def test_kept_field_counts_its_plays(page):
    page.ask("start radio", teams=teams(*NAMES), **RADIO | {"timing": "plays", "length": 20})
    assert page.tap("Kick off", "Touchback").time == "19 plays left"


def test_real_marks_are_in_order_and_typing_narrows_them(page):
    page.ask("start", against="human", real_cards=True)
    page.tap("Receive", "Defend the left goal", "Kick off", "50")
    returns = [int(mark[2:]) for mark in page.view["choices"] if re.fullmatch(r"R-\d+", mark)]
    assert len(returns) > 5 and returns == sorted(returns) and "Not listed" in page.view["more"]
    for typed in "r-33":
        page.send({"typed": typed})
    assert page.tap(page.view["choices"][0]).view["story"].count("returned 33") == 1


def test_hosts_rows_stand_in_for_the_choices_until_the_board_is_taken(page):
    page.ask("start radio", teams=teams(*NAMES), **RADIO)
    console, moves = page.player.console, page.moves
    console.outputs.follow([None] * 7 + ["Replay running"])
    assert (page.wait(0).view["prompt"], page.view["choices"]) == ("Replay running.", [])
    assert page.tap("Use the board").view["choices"] == ["Kick off"]
    assert (console.presses, page.moves) == (1, moves)
