"""`follow --season`, on a clock that is turned. Times are UTC, and the board is in Seattle."""

import pytest

from tests.support.following import Following, PaperFeed, game_at, moment, with_status
from tests.support.made_up import PLAYS
from tests.support.wired import WiredBoard
from yardline_board._follow.season import HAND_BACK_MS

SECOND = {"game_id": "78", "date": "2023-09-17T20:25Z", "home": "DET", "away": "SEA"}


def season(root, feed, *teams, now="2023-09-10 09:00", **options):
    return Following(WiredBoard(root), feed, *teams or ["SEA"], season=True, now=now, **options)


def brightest(board):
    board.wait(10)
    return max(board.console.outputs.lights.frame)


def plays_in(board):
    """For each game on the board, how many plays it has and whether it is over."""
    stories = [board.log(game).story for game in board.games()]
    return [(sum(bool(m.play) for m in story.standing()), story.finished) for story in stories]


WHOLE = (len(PLAYS), True)


@pytest.mark.slow
def test_whole_week_with_a_pulled_plug_a_day_without_the_feed_and_a_sleeping_computer(tmp_path):
    feed = PaperFeed(game_at(0))
    feed.later = [game_at(0, **SECOND)]
    run = season(tmp_path, feed)
    board, card = run.board, "Final SEA 10 NE 8 Next: SEA at DET Sun Sep 17 1:25 PM"

    assert run.run_until("2023-09-10 16:44").text == "Next: NE at SEA Sun Sep 10 10:00 AM"
    assert "Waiting for the kick-off" in run.run_until("2023-09-10 17:00").text
    for count in range(1, len(PLAYS)):
        assert run.reveal(game_at(count)).rows[7] == "Live"
    assert "FINAL" in run.reveal(game_at(None)).text
    awake = brightest(board)
    assert "FINAL" in run.turn(240).text and run.turn(61).text == card
    assert 0 < brightest(board) < awake / 2

    feed.requests.clear()
    layouts = set()
    for hour in range(24):
        run.run_until(f"2023-09-11 {hour:02}:55")
        layouts.add(tuple(board.console.outputs.screen.rows))
        layouts.add(tuple(run.turn(600).console.outputs.screen.rows))
        assert board.text == card
    looks = [page for _, page, _ in feed.requests if page == "scoreboard"]
    assert len(layouts) > 1 and len(looks) <= 4 * 31 and len(feed.requests) - len(looks) <= 30

    feed.games, feed.later = {"78": game_at(0, **SECOND)}, []  # the scoreboard moves on
    board.plugged = False
    run.run_until("2023-09-13 00:00")
    board.reboot()
    board.plugged = True
    assert run.turn(1).text == card

    feed.down = True
    feed.requests.clear()
    text = run.run_until("2023-09-14 00:00").text
    assert "does not answer" in text and "Next: SEA at DET" in text and len(feed.requests) < 60
    feed.down = False
    assert run.run_until("2023-09-17 12:00", 300).text == card

    feed.put(game_at(19, **SECOND))
    run.turn(moment("2023-09-17 22:00") - run.now)  # asleep through the kick-off
    assert board.rows[3].startswith("1st&10 DET 26") and brightest(board) > awake / 2
    run.reveal(game_at(None, **SECOND))
    assert run.run_until("2023-09-18 00:00").text == "Final DET 10 SEA 8 No game left this week"
    assert plays_in(board) == [WHOLE, WHOLE] and not run.ended


def test_week_with_no_game_says_so_and_names_the_next(tmp_path):
    feed = PaperFeed(game_at(0, home="DAL"))
    assert season(tmp_path / "a", feed).board.text == "No game this week"
    feed.later = [game_at(0, **SECOND)]
    text = season(tmp_path / "b", feed).run_until("2023-09-10 10:00").text
    assert text == "No game this week Next: SEA at DET Sun Sep 17 1:25 PM"


def test_start_after_a_game_brings_it_in_once_and_rests(tmp_path):
    run = season(tmp_path, PaperFeed(game_at(None)), now="2023-09-11 09:00")
    assert run.turn(1).text.startswith("Final SEA 10 NE 8")
    Following(run.board, run.feed, "SEA", season=True, now="2023-09-12 09:00").turn(1)
    assert plays_in(run.board) == [WHOLE]


def test_game_played_while_the_board_was_unplugged_is_written_when_it_is_back(tmp_path):
    run = season(tmp_path, PaperFeed(game_at(0)))
    run.board.plugged = False
    run.run_until("2023-09-10 17:10")
    run.reveal(game_at(None))
    run.run_until("2023-09-11 00:00")
    run.board.plugged = True
    assert run.turn(1).text.startswith("Final SEA 10") and plays_in(run.board) == [WHOLE]


def test_kick_off_wakes_the_board_although_the_feed_was_lost_the_day_before(tmp_path):
    run = season(tmp_path, PaperFeed(game_at(0)))
    run.feed.down = True
    run.run_until("2023-09-10 17:20")
    run.feed.down = False
    run.feed.put(game_at(3))
    assert run.run_until("2023-09-10 17:23").rows[3].startswith("1st&10 NE 45")


def test_game_that_the_feed_drops_does_not_hold_up_the_next(tmp_path):
    run = season(tmp_path, PaperFeed(game_at(3)), now="2023-09-10 17:10")
    run.feed.games = {"78": game_at(0, **SECOND)}
    assert run.run_until("2023-09-10 19:00").text.startswith("Next: SEA at DET")


@pytest.mark.slow
def test_postponed_game_is_followed_on_its_new_day(tmp_path):
    run = season(tmp_path, PaperFeed(game_at(0)), now="2023-09-10 16:50")
    run.reveal(with_status(game_at(0), "POSTPONED"))
    assert run.turn(600).text.startswith("NE at SEA postponed")
    run.feed.put(game_at(0, date="2023-09-12T00:00Z"))
    assert "Mon Sep 11 5:00 PM" in run.run_until("2023-09-11 23:00").text
    run.feed.put(game_at(None, date="2023-09-12T00:00Z"))
    assert plays_in(run.run_until("2023-09-12 00:01")) == [WHOLE]


def test_first_team_named_takes_the_board_and_the_other_game_is_whole_afterwards(tmp_path):
    first = {"game_id": "79", "date": "2023-09-10T18:00Z", "home": "KC", "away": "DEN"}
    run = season(
        tmp_path, PaperFeed(game_at(3), game_at(0, **first)), "KC", "SEA", now="2023-09-10 17:10"
    )
    assert run.run_until("2023-09-10 17:59").rows[0].startswith("SEA")
    run.feed.put(game_at(3, **first))
    assert run.run_until("2023-09-10 18:01").rows[0].startswith("KC")
    run.feed.put(game_at(None))
    run.feed.put(game_at(None, **first))
    assert plays_in(run.run_until("2023-09-10 19:00")) == [WHOLE, WHOLE]


def test_delay_holds_back_the_result_on_the_card_too(tmp_path):
    run = season(tmp_path, PaperFeed(game_at(3)), now="2023-09-10 17:10", delay_s=900)
    run.run_until("2023-09-10 17:30")
    run.reveal(game_at(None))
    assert "1st&10 NE 45" in run.run_until("2023-09-10 17:45").text
    assert "FINAL" in run.run_until("2023-09-10 17:47").text


@pytest.mark.parametrize("keys", ["OK", "OK OK OK OK OK"], ids=["one key", "a game of YA-LO"])
def test_hands_have_the_board_until_they_are_still_and_no_demonstration_comes(tmp_path, keys):
    run = season(tmp_path, PaperFeed(game_at(0)))
    card = run.board.text
    run.board.press(keys)
    run.turn(1)
    for _ in range(HAND_BACK_MS // 10_000 - 1):
        assert run.turn(10).text != card and "DEMO" not in run.board.text
    assert run.turn(10).text == card


def test_final_is_waited_for_when_the_scoreboard_has_it_first(tmp_path, monkeypatch):
    run = season(tmp_path, PaperFeed(game_at(23)), now="2023-09-10 19:30")
    get, ahead = run.feed.get, PaperFeed(game_at(None))
    with monkeypatch.context() as patch:
        patch.setattr(run.feed, "get", lambda *r: (ahead.get if "scoreboard" in r else get)(*r))
        run.run_until("2023-09-10 19:58")
        run.reveal(game_at(24))
        run.run_until("2023-09-10 20:04", 10)
    assert plays_in(run.reveal(game_at(None))) == [WHOLE]


@pytest.mark.parametrize("after_s", [60, 1200, 4000])
def test_final_that_the_feed_takes_back_is_taken_back(tmp_path, after_s):
    run = season(tmp_path, PaperFeed(game_at(17)), now="2023-09-10 18:00")
    assert "FINAL" in run.reveal(with_status(game_at(17), "FINAL")).text
    run.turn(after_s)
    run.feed.put(game_at(19))
    assert run.turn(1800 if after_s > 1800 else 60).rows[7] == "Live"
    run.reveal(game_at(None))
    run.turn(1)
    assert run.turn(400).text.startswith("Final SEA 10 NE 8") and plays_in(run.board) == [WHOLE]
