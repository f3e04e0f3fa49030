"""What a followed board shows at each moment of a game, and what it keeps."""

import copy

import pytest

from tests.support.following import Following, contest_of, following, game_at, with_status
from tests.support.made_up import PLAYS, as_summary
from yardline._live.follower import STALE
from yardline._live.log_and_mirror import LogAndMirror
from yardline_board._follow.delay import PLAY_S


def plays_of(board, game=None):
    return [moment.line["text"] for moment in board.log(game).story.standing() if moment.play]


def steps_asked(board):
    steps = [body for word, body in board.asked if word == "step"]
    board.asked.clear()
    return steps


def without_plays(summary, home, away, **status):
    summary = with_status(summary, status.pop("name", "IN_PROGRESS"), **status)
    del summary["drives"]
    for side, score in zip(contest_of(summary)["competitors"], (home, away), strict=True):
        side["score"] = str(score)
    return summary


def test_before_the_game_the_board_gives_the_local_time_and_asks_for_no_key(tmp_path):
    run = following(tmp_path, game_at(0))
    assert "kick-off Sun Sep 10 10:00 AM" in run.board.text and "KICK" not in run.board.text
    assert run.reveal(game_at(1)).rows[7] == "Live"


def test_kick_off_with_no_time_set_keeps_its_day(tmp_path):
    summary = game_at(0, date="2023-09-10T04:00Z")
    contest_of(summary)["timeValid"] = False
    assert "Sun Sep 10 time not set" in following(tmp_path, summary).board.text


@pytest.mark.parametrize(
    ("count", "name", "status", "shown", "hidden"),
    [
        (12, "END_PERIOD", {"period": 1}, "End of Q1", "Live"),
        (15, "HALFTIME", {"period": 2, "displayClock": "0:00"}, "Half-time", "&"),
        (15, "DELAYED", {"period": 2}, "Game delayed", "Live"),
        (0, "DELAYED", {}, "Kick-off delayed", "KICK"),
    ],
)
def test_break_is_shown_until_play_goes_on(tmp_path, count, name, status, shown, hidden):
    run = following(tmp_path, with_status(game_at(count), name, **status))
    assert shown in run.board.text and hidden not in run.board.text and not run.ended
    assert shown not in run.reveal(game_at(19)).text
    assert run.board.rows[3].startswith("1st&10 SEA 26")


@pytest.mark.parametrize(("name", "shown"), [("POSTPONED", "Postponed"), ("CANCELED", "Cancelled")])
def test_game_that_is_called_off_says_so_and_ends_and_stores_nothing(tmp_path, name, shown, capsys):
    run = following(tmp_path, with_status(game_at(0), name))
    assert run.ended and run.board.text == f"NE at SEA {shown}" and not run.board.games()
    assert f"is {shown.lower()}" in capsys.readouterr().err


def test_score_with_no_plays_shows_its_clock_but_records_only_its_changes(tmp_path):
    run = following(tmp_path, without_plays(game_at(1), 17, 10, period=3, displayClock="8:00"))
    assert run.board.text.startswith("SEA Q3 8:00 NE 17 10 No play-by-play")
    steps_asked(run.board)
    run.reveal(without_plays(game_at(1), 17, 10, period=3, displayClock="7:10"))
    assert "Q3 7:10" in run.board.text and not steps_asked(run.board)
    run.reveal(without_plays(game_at(1), 17, 13, period=4, displayClock="2:00"))
    run.reveal(without_plays(game_at(1), 24, 13, name="FINAL"))
    scores = [moment.after.score for moment in run.board.log().story.standing()]
    assert run.ended and scores == [(0, 0), (17, 10), (17, 13), (24, 13)]


@pytest.mark.parametrize("restarted", [False, True])
def test_final_that_has_lost_its_drives_ends_the_game_and_keeps_its_plays(tmp_path, restarted):
    run = following(tmp_path, game_at(19))
    before = plays_of(run.board)
    run.feed.put(without_plays(game_at(1), 10, 8, name="FINAL"))
    run = Following(run.board, run.feed, "SEA") if restarted else run
    story = run.turn(10).log().story
    assert run.ended and story.finished and story.score == (10, 8)
    assert plays_of(run.board) == before


def test_reply_that_forgets_the_plays_for_a_moment_changes_nothing(tmp_path):
    run = following(tmp_path, game_at(19))
    steps_asked(run.board)
    for count in (0, 3, 19):
        run.reveal(game_at(count))
    assert not steps_asked(run.board)


def test_joining_late_writes_the_log_of_one_who_saw_it_all_and_animates_none(tmp_path):
    early = following(tmp_path / "early", game_at(0))
    for count in range(1, 20):
        early.reveal(game_at(count))
    late = following(tmp_path / "late", game_at(19))
    assert plays_of(late.board) == plays_of(early.board) and len(plays_of(late.board)) == 19
    assert not any(step["animate"] for step in steps_asked(late.board))
    assert [step["animate"] for step in steps_asked(late.reveal(game_at(20)))] == [True]


@pytest.mark.parametrize("between", ["nothing", "a reboot", "another game"])
def test_game_that_is_on_the_board_is_gone_on_with(tmp_path, between):
    run = following(tmp_path, game_at(15))
    board = run.turn(1)
    if between == "a reboot":
        board.reboot()
    if between == "another game":
        board.ask("new")
    run.feed.put(game_at(16))
    steps_asked(board)
    Following(board, run.feed, "SEA")
    assert len(steps_asked(board)) == 1 and len(plays_of(board)) == 16
    assert board.ask("status")["game"] == 1
    assert len(board.games()) == (2 if between == "another game" else 1)


def test_another_game_of_the_same_teams_is_stored_apart(tmp_path):
    run = following(tmp_path, game_at(15))
    run.feed.games = {"78": game_at(2, "78")}
    board = Following(run.board, run.feed, "SEA").board
    assert [len(plays_of(board, game)) for game in (1, 2)] == [15, 2]


def test_poll_sends_only_what_is_new(tmp_path):
    run = following(tmp_path, game_at(23))
    run.board.asked.clear()
    assert {word for word, _ in run.turn(10).asked} == {"status", "banner"}
    assert len(steps_asked(run.reveal(game_at(24)))) == 1


def test_revised_and_removed_plays_are_corrected(tmp_path):
    run = following(tmp_path, game_at(3))
    dropped = PLAYS[2]._replace(text="No. 12 pass incomplete.")
    run.reveal(as_summary(3, [*PLAYS[:2], dropped, dropped._replace(down=3)]))
    assert run.board.rows[3].startswith("3rd&6 NE 29") and len(plays_of(run.board)) == 3
    assert run.reveal(game_at(2)).rows[3].startswith("2nd&6 NE 29")
    assert plays_of(run.board)[1:] == ["Gain of 4."]


def test_play_that_is_only_reworded_gets_a_new_caption_and_no_new_record(tmp_path):
    run, reworded = following(tmp_path, game_at(2)), copy.deepcopy(game_at(2))
    reworded["drives"]["previous"][0]["plays"][1]["text"] = "Grange up the middle for 4 yards."
    steps_asked(run.board)
    assert "Grange" in run.reveal(reworded).text and not steps_asked(run.board)


def test_power_cut_that_loses_unsaved_plays_or_the_whole_game_is_mended(tmp_path):
    run = following(tmp_path, game_at(3))
    for count in (3, 9):
        run.board.reboot()
        assert len(plays_of(run.turn(0))) == count and run.board.rows[7] == "Live"
        run.reveal(game_at(9))
    assert len(run.board.games()) == 1


def test_key_takes_over_and_handing_back_restores_the_feeds_plays(tmp_path):
    run = following(tmp_path, game_at(2))
    run.board.press("LINE +1 OK")
    assert run.reveal(game_at(3)).rows[3].startswith("3rd&5 NE 30")
    assert run.turn(600).rows[7] != "Live"
    assert run.turn(0, "f").rows[3].startswith("1st&10 NE 45") and len(plays_of(run.board)) == 3


def test_key_between_a_look_and_a_step_is_not_erased(tmp_path, monkeypatch):
    run = following(tmp_path, game_at(2))
    ask = run.board.ask

    def interrupted(word, body=None):
        if word == "step":
            run.board.press("LINE +1 OK")
        return ask(word, body)

    monkeypatch.setattr(run.board, "ask", interrupted)
    assert run.reveal(game_at(3)).rows[3].startswith("3rd&5 NE 30")


def test_no_demonstration_follows_the_final_although_the_follower_has_gone(tmp_path):
    run = following(tmp_path, game_at(None))
    assert run.ended
    for _ in range(20):
        run.board.wait(60)
    assert (
        "FINAL" in run.board.text and "DEMO" not in run.board.text and STALE not in run.board.text
    )


def test_polls_are_spaced_and_back_off(tmp_path):
    run, asked_at = following(tmp_path, game_at(2)), []
    run.feed.down = True
    for second in range(1, 401):
        run.feed.requests.clear()
        run.turn(1)
        asked_at += [second] * len(run.feed.requests)
    assert asked_at == [10, 30, 70, 150, 270, 390] and STALE in run.board.rows
    assert run.board.rows[7] == "Feed is down"
    run.feed.down = False
    assert run.turn(120).rows[7] == "Live"


def test_board_that_hears_nothing_from_the_follower_does_not_say_live(tmp_path):
    run = following(tmp_path, game_at(2))
    run.board.wait(60)
    assert STALE in run.board.rows and run.board.rows[7] == "Feed is down"
    assert run.turn(60).rows[7] == "Live" and STALE not in run.board.rows


def test_page_does_not_say_live_while_a_request_hangs(tmp_path, monkeypatch):
    run, said = following(tmp_path, game_at(2)), []
    monkeypatch.setattr(LogAndMirror, "set_status", lambda _, board, text: said.append(text))
    monkeypatch.setattr(run.follower, "poll", lambda: None)
    run.turn(30)
    assert said[-1] == "Following live"
    run.turn(30)
    assert said[-1] == "No answer from the feed. Trying again"


def test_description_too_long_for_the_board_ends_with_a_whole_word(tmp_path):
    summary = game_at(2)
    summary["drives"]["previous"][-1]["plays"][-1]["text"] += " Incredible" * 30
    assert following(tmp_path, summary).board.console.outputs.caption.endswith(" Incredible...")


def test_each_play_is_held_for_the_delay_and_a_longer_one_takes_nothing_back(tmp_path):
    run = following(tmp_path, game_at(2), delay_s=30)
    assert "first play" in run.turn(29).text
    run.feed.put(game_at(3))
    assert "2nd&6" in run.turn(10).text
    assert "2nd&6" in run.turn(1, "+").text and "2nd&6" in run.turn(30).text
    assert "1st&10" in run.turn(1).text


@pytest.mark.parametrize("delay_s", [0, 90])
def test_key_at_the_snap_sets_the_delay_whether_too_short_or_too_long(tmp_path, delay_s, capsys):
    run = following(tmp_path, game_at(2), delay_s=delay_s)
    run.turn(5, " ")
    assert "No play has come" in capsys.readouterr().err
    run.reveal(game_at(3))
    run.turn(22, " ")
    assert f"The delay is {22 + PLAY_S} seconds" in capsys.readouterr().err


def test_feed_is_not_called_stale_while_the_end_of_the_game_is_held_back(tmp_path):
    run = following(tmp_path, game_at(19), delay_s=300)
    run.reveal(game_at(None))
    assert "1st&10" in run.turn(250).text and STALE not in run.turn(10).rows


def test_touchdown_has_the_lights_for_a_moment_before_its_try(tmp_path):
    run = following(tmp_path, game_at(9))
    steps_asked(run.board)
    assert run.reveal(game_at(11)).state.position.score == (6, 0)
    assert run.turn(4).state.position.score == (7, 0)
    assert [step["animate"] for step in steps_asked(run.board)] == [True, True]
