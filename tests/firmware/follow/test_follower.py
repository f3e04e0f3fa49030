"""A board that follows its team by itself: what it shows at each moment, and what it keeps."""

import copy
import json
import shutil

import pytest

from tests.support.event_feed import event, made_up_game, with_status
from tests.support.made_up import PLAYS, SITUATIONS, found_in_order
from tests.support.micropython import ROOT
from tests.support.shelf_board import ShelfBoard
from yardline._files.logs import read_log
from yardline._web.view.presenter import Presenter
from yardline_board._follow.delay import PLAY_S

GAME = made_up_game()
SECOND = made_up_game(game_id="78", date="2023-09-17T20:25Z", home="DET", away="SEA")


def brightest(board):
    board.wait(10)
    return max(board.console.outputs.lights.frame)


def feet(board):
    return [page[3] for page in board.console.outputs.screen.pages]


def is_live(board):
    return feet(board)[0] == "T3 Following  T3" and board.rows[7] in feet(board)


def situation_of(reply):
    return reply["competitions"][0]["situation"]


def revised(reply, **play):
    reply = copy.deepcopy(reply)
    situation_of(reply)["lastPlay"] |= play
    return reply


def watched(root, count, **settings):
    """A board that has seen the first `count` plays."""
    board = ShelfBoard(root, GAME[0], **settings)
    for reply in GAME[1 : count + 1]:
        board.reveal(reply)
    return board


def test_every_play_is_told_as_a_play_with_no_correction(tmp_path):
    board = watched(tmp_path, len(GAME))
    log = board.log()
    assert found_in_order(SITUATIONS, log.lines) == len(SITUATIONS)
    assert log.story.finished and log.story.score == (10, 8) and len(board.plays()) == len(PLAYS)
    assert not [line for line in log.lines if line.get("event") == "correction"]
    assert log.lines[0]["thin"] is True
    assert board.plays()[:11] == [
        "Kick-off. NE ball at NE 25.",
        "Gain of 4.",
        "Caught for 16. 1st down.",
        "Foul on NE, 5 yards.",
        "Incomplete.",
        "Sack: loss of 6.",
        "Gain of 5.",
        "Punt. SEA ball at SEA 20.",
        "Caught for 50. 1st down.",
        "TOUCHDOWN! Gain of 30.",
        "Try is good!",
    ]
    assert board.plays()[18] == "Fumble! NE ball."


def test_play_that_fell_between_two_polls_is_a_correction_and_spoils_no_other(tmp_path):
    whole = watched(tmp_path, len(GAME)).plays()
    for first_missed in range(5):
        board, seen = watched(tmp_path / str(first_missed), 0), []
        for at, reply in enumerate(GAME[1:]):
            if at % 5 != first_missed or reply is GAME[-1]:
                board.reveal(reply)
                seen += whole[at : at + 1]
        assert board.plays() == seen and board.log().story.score == (10, 8)


def test_play_is_animated_and_described_with_the_clock_and_time_outs(tmp_path):
    board = watched(tmp_path, 1).reveal(GAME[2], 10)
    assert board.console.outputs.lights.busy and board.pages == PLAYS[1].text
    assert board.rows[0] == "SEA Q1 14:58  NE" and board.rows[3].startswith("2nd&6 NE 29")
    assert feet(board)[:2] == ["T3 Following  T3", "Live. OK at snap"]
    records = len(board.log().lines)
    assert "Q1 14:20" in board.reveal(with_status(GAME[2], "IN", displayClock="14:20")).text
    assert len(board.log().lines) == records

    stopped = revised(GAME[2], id="9", type={"text": "Timeout"}, text="Timeout #1 by NE.")
    situation_of(stopped)["awayTimeouts"] = 2
    assert feet(board.reveal(stopped))[0] == "T3 Following  T2" and "Timeout #1" in board.pages
    assert board.log().lines[-1]["text"] == "Time-out, NE."


def test_page_is_told_in_whole_names_and_is_not_asked_for_a_play(tmp_path):
    board = ShelfBoard(tmp_path, GAME[0], now="2023-09-08 14:00")
    page = Presenter(board.virtual)
    assert page.view()["story"] == "Next: New England Patriots at Seattle Seahawks in 2 days 3 h."
    board.run_until("2023-09-10 17:00", 3600).reveal(GAME[2])
    view = page.view()
    assert (view["story"], view["prompt"]) == (PLAYS[1].text, "Following live.")
    assert view["choices"] == ["I hear a snap"] and "Take back" not in view["more"]
    assert page.choose("5 seconds later") and page.view()["story"] == "The delay is 5 s."


def test_two_weeks_unattended(tmp_path):
    board = ShelfBoard(tmp_path, GAME[0], now="2023-09-10 09:00")
    board.feed.later = [SECOND[0]]
    assert board.text == "Next: NE at SEA in 8 h 0 min"
    assert (
        board.run_until("2023-09-10 16:50").text == "NE at SEA Waiting for the kick-off in 10 min"
    )
    assert not board.games()
    board.run_until("2023-09-10 17:00").feed.requests.clear()
    for reply in GAME[1:-1]:
        board.reveal(reply, 120)
    assert all(path.endswith("/nfl/scoreboard/77") for path in board.feed.requests)
    assert "FINAL" in board.reveal(GAME[-1]).text
    awake = brightest(board)
    assert "FINAL" in board.turn(240).text
    assert board.turn(61).text == "Final SEA 10 NE 8 Next: SEA at DET in 7 days 2 h"
    assert 0 < brightest(board) < awake / 2

    board.run_until("2023-09-11 00:00").feed.requests.clear()
    layouts = {tuple(board.turn(600).console.outputs.screen.rows) for _ in range(6)}
    assert len(layouts) > 3 and len(board.feed.requests) == 4
    board.feed.games, board.feed.later = {"78": SECOND[0]}, []
    assert "Final SEA 10 NE 8" in board.run_until("2023-09-17 20:00", 7200).text
    board.run_until("2023-09-17 20:25")
    for reply in SECOND[1:]:
        board.reveal(reply)
    assert board.turn(400).text == "Final DET 10 SEA 8 No game left this week"
    assert [len(board.plays(game)) for game in board.games()] == [len(PLAYS)] * 2


@pytest.mark.parametrize(
    ("count", "name", "shown"),
    [
        (12, "END_PERIOD", "End of Q1"),
        (17, "HALFTIME", "Half-time"),
        (15, "DELAYED", "Game delayed"),
        (0, "DELAYED", "Kick-off delayed"),
        (0, "POSTPONED", "NE at SEA postponed"),
    ],
)
def test_break_is_shown_until_play_goes_on(tmp_path, count, name, shown):
    board = watched(tmp_path, count).reveal(with_status(GAME[count], name))
    assert shown in board.text and bool(board.games()) == bool(count)
    assert shown not in board.reveal(GAME[count + 1], 1800).text
    assert len(board.plays()) == count + 1


def test_situation_that_the_feed_leaves_out_is_worked_out(tmp_path):
    board = watched(tmp_path, 0)
    for reply in map(copy.deepcopy, GAME[1:-1]):
        situation_of(reply).update(down=-1, distance=-1, possession=None)
        board.reveal(reply).reveal(event("IN", board.state.position.score, {}, board.state.period))
        assert "No play-by-play" not in board.text
    assert found_in_order(SITUATIONS, board.log().lines) == len(SITUATIONS)


def test_kick_that_ends_on_the_goal_line_is_a_touchback(tmp_path):
    kick = revised(GAME[1], end={"yardLine": 100, "team": {"id": "17"}})
    situation_of(kick)["down"] = -1
    board = ShelfBoard(tmp_path, kick)
    assert board.plays() == ["Kick-off. Touchback."] and board.rows[3].startswith("1st&10 NE 25")


def test_game_with_no_plays_shows_its_score_and_clock(tmp_path):
    board = ShelfBoard(tmp_path, event("IN_PROGRESS", (17, 10), {}, 3, "8:00"))
    assert board.text.startswith("SEA Q3 8:00 NE 17 10 No play-by-play")
    story = board.reveal(event("FINAL", (24, 13), None, 4)).log().story
    assert story.finished and story.score == (24, 13) and not board.plays()


@pytest.mark.parametrize("count", [2, 10, 11, len(GAME)])
def test_power_cut_goes_on_with_the_same_game_and_tells_no_play_twice(tmp_path, count):
    board = watched(tmp_path, count)
    records = len(board.turn(5).log().lines)
    board.reboot()
    assert len(board.turn(1).log().lines) == records
    for reply in GAME[count + 1 :]:
        board.reveal(reply)
    assert list(board.games()) == [1] and len(board.plays()) == len(PLAYS)


def test_game_stored_by_this_release_opens_whole_and_is_gone_on_with(tmp_path):
    sample = ROOT / "tests/samples/3/thin"
    shutil.copytree(sample / "games", tmp_path / "games")
    board, log = ShelfBoard(tmp_path, GAME[20]), sample / "game.jsonl"
    assert board.log().lines == list(map(json.loads, log.read_text().splitlines()))
    assert read_log(log).score == (10, 6)
    assert board.reveal(GAME[21]).plays()[-2:] == [
        "TOUCHDOWN! Caught for 26.",
        "Try is good! Caught for 2.",
    ]


@pytest.mark.parametrize("after_s", [60, 1200, 4000])
def test_final_that_the_feed_takes_back_is_taken_back(tmp_path, after_s):
    board = watched(tmp_path, 17).reveal(with_status(GAME[17], "FINAL"))
    assert board.log().story.finished
    board.turn(after_s).reveal(GAME[18], 1800 if after_s > 1800 else 60)
    assert not board.log().story.finished and is_live(board)
    for reply in GAME[19:]:
        board.reveal(reply)
    assert board.log().story.score == (10, 8) and len(board.plays()) == len(PLAYS)
    assert "Final SEA 10 NE 8" in board.turn(400).text and list(board.games()) == [1]


def test_final_score_that_the_feed_mends_is_mended(tmp_path):
    story = watched(tmp_path, len(GAME)).reveal(event("FINAL", (10, 9), None, 4)).log().story
    assert story.finished and story.score == (10, 9)


def test_play_that_is_revised_replaces_itself_and_one_listed_again_is_told_once(tmp_path):
    board = watched(tmp_path, 3)
    dropped = revised(GAME[3], type={"text": "Pass Incompletion"}, end={"yardLine": 71})
    situation_of(dropped).update(down=3, distance=6, yardLine=71)
    assert board.reveal(dropped).rows[3].startswith("3rd&6 NE 29")
    for reply in (revised(dropped, id="99"), GAME[2], dropped):  # and a cache goes back
        board.reveal(reply)
    assert board.plays()[1:] == ["Gain of 4.", "Incomplete."]


def test_touchdown_is_told_once_whether_the_score_comes_before_it_or_after(tmp_path):
    for name, (play, score) in {"early": (9, 6), "late": (10, 0), "with its try": (10, 7)}.items():
        board = watched(tmp_path / name, 9)
        board.reveal(event("IN_PROGRESS", (score, 0), situation_of(GAME[play]), 1))
        board.reveal(GAME[10] if score < 7 else GAME[11]).reveal(GAME[11])
        assert board.plays()[9:] == ["TOUCHDOWN! Gain of 30.", "Try is good!"]
        assert board.state.position.score == (7, 0)


FAULTS = {
    403: "refuses to answer (403)",
    429: "asks for a pause (429)",
    500: "has a fault (500)",
    b"<html>Down for maintenance</html>": "makes no sense",
    b"[]": "makes no sense",
    b"{}": "makes no sense",
    json.dumps(GAME[10]).encode()[:-1]: "makes no sense",
    json.dumps(SECOND[10]).encode(): "makes no sense",
    json.dumps(event("FINAL", ("", "x"))).encode(): "makes no sense",
}


@pytest.mark.parametrize("fault", FAULTS, ids=range(len(FAULTS)))
def test_fault_is_put_in_words_stores_nothing_and_mends(tmp_path, fault):
    board = watched(tmp_path, 2)
    records, board.feed.faults = len(board.log().lines), [fault]
    assert FAULTS[fault] in board.turn(10).pages and board.rows[7] == "Feed is down"
    assert len(board.log().lines) == records and board.console.follower.has_reached is False
    assert is_live(board.reveal(GAME[3], 77)) and len(board.plays()) == 3


def test_polls_back_off_and_the_ports_own_words_are_shown(tmp_path):
    board, asked_at = watched(tmp_path, 2), []
    board.web.down = "Wrong Wi-Fi password"
    for second in range(10, 401, 10):
        board.feed.requests.clear()
        asked_at += [second] * len(board.turn(10).feed.requests)
    assert asked_at == [10, 30, 70, 150, 270, 390] and "Wrong Wi-Fi password" in board.pages
    board.reboot()
    assert "2nd&6 NE 29" in board.turn(1).text and "Wrong Wi-Fi password" in board.pages


def test_board_rests_when_the_feed_stays_down_and_wakes_when_it_is_back(tmp_path):
    board = watched(tmp_path, 2)
    board.web.down = "No network"
    assert "No network" in board.run_until("2023-09-10 19:00").text
    assert board.console.outputs.resting
    board.web.down = ""
    assert is_live(board.reveal(GAME[3], 120)) and not board.console.outputs.resting


def test_game_that_the_feed_drops_takes_its_final_from_the_scoreboard(tmp_path, monkeypatch):
    board, answer = watched(tmp_path, 20), ShelfBoard(tmp_path / "other", GAME[-1]).feed.answer
    monkeypatch.setattr(board.feed, "answer", lambda p: (404, b"") if "/77" in p else answer(p))
    assert "Final SEA 10 NE 8" in board.run_until("2023-09-10 19:00").text
    assert board.log().story.finished


def test_each_play_is_held_for_the_delay_and_the_card_gives_no_result_away(tmp_path):
    board = ShelfBoard(tmp_path, GAME[2], delay_s=900)
    assert "Waiting out the delay of 900 s" in board.text
    assert "2nd&6" in board.turn(900).text
    board.reveal(GAME[3]).reveal(GAME[-1])
    assert "2nd&6" in board.turn(839).text and "1st&10" in board.turn(1).text
    assert "FINAL" in board.turn(60).text
    assert all(board.turn(301).text.startswith("Final SEA 10 NE 8") for _ in range(4))


@pytest.mark.parametrize("delay_s", [0, 90])
def test_key_at_the_snap_sets_the_delay_and_the_step_keys_trim_it(tmp_path, delay_s):
    board = ShelfBoard(tmp_path, GAME[2], delay_s=delay_s).turn(delay_s)
    board.press("OK")
    assert "No play has come" in board.turn(0).pages
    board.reveal(GAME[3]).turn(22).press("OK")
    assert f"The delay is {22 + PLAY_S} s" in board.turn(0).pages
    assert "may be behind the radio already" in board.pages
    board.press("+5 -1")
    board.reboot()
    assert board.console.store.settings.delay_s == 22 + PLAY_S + 4


@pytest.mark.parametrize("count", [0, 5], ids=["between games", "in a game"])
@pytest.mark.parametrize("power_cut", [False, True])
def test_table_game_has_the_board_until_the_keys_are_still(tmp_path, count, power_cut):
    board = watched(tmp_path, count, now="2023-09-10 17:30" if count else "2023-09-09 12:00")
    board.press("MENU")
    board.turn(1)
    page = Presenter(board.virtual)
    assert page.choose("New game") == bool(count) and page.choose("YA-LO cards")
    board.press("OK OK OK OK")
    if power_cut:
        board.turn(5).reboot()
    board.turn(0).feed.requests.clear()
    for _ in range(29):
        assert board.turn(10).console.games.kind.is_table and "DEMO" not in board.text
    assert not board.feed.requests
    board.reveal(GAME[count and count + 1], 10)
    assert is_live(board) if count else "Next: NE at SEA" in board.text
    assert not count or len(board.plays(1)) == count + 1


def test_plays_keyed_meanwhile_give_way_to_the_feeds(tmp_path):
    board = watched(tmp_path, 2)
    board.press("LINE LINE +1 OK")
    assert board.reveal(GAME[3]).rows[3].startswith("3rd&5 NE 30")
    assert board.turn(300).rows[3].startswith("1st&10 NE 45")
    assert board.plays()[1:] == ["Gain of 4.", "Caught for 16. 1st down."]


def test_look_at_the_menu_costs_no_wait(tmp_path):
    board = watched(tmp_path, 2)
    board.press("MENU")
    assert not board.turn(10).console.follower.is_following
    board.press("MENU")
    assert board.turn(0).reveal(GAME[3], 10).rows[3].startswith("1st&10 NE 45")


def test_host_has_the_board_for_as_long_as_its_rows_are_up(tmp_path):
    board = watched(tmp_path, 2)
    board.ask("follow", {"rows": [None] * 7 + ["Replay paused"]})
    assert board.turn(1).turn(900).rows[7] == "Replay paused"
    board.ask("follow", {})
    assert is_live(board.turn(300))


def test_warning_of_a_host_that_has_gone_is_not_left_on_the_boards_own_rows(tmp_path):
    board = ShelfBoard(tmp_path, GAME[0], now="2023-09-10 16:50")
    board.ask("follow", {})
    board.ask("banner", {"text": "FEED IS STALE", "foot": "Feed is down"})
    assert not board.turn(1).turn(300).console.outputs.banner


def test_another_team_is_followed_at_once_and_none_stops_the_requests(tmp_path):
    board = watched(tmp_path, 2)
    board.console.store.configure({"team": "KC"})
    assert board.turn(0).text == "No game this week"
    board.console.store.configure({"team": ""})
    board.turn(0).feed.requests.clear()
    assert "2nd&6" in board.turn(4000).text and not board.feed.requests
