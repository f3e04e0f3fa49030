"""A log, played back on a board, is the game that it was."""

import json
import random

import pytest

from tests.support.games import play_on, seated, stocked
from tests.support.made_up import PLAYS, as_csv, as_summary
from tests.support.micropython import ROOT
from tests.support.player import Player
from tests.support.wired import WiredBoard
from yardline._files.logs import parse_log, read_log
from yardline._files.real_games import read_game_file
from yardline._live.log_and_mirror import LogAndMirror
from yardline._live.log_replay import radio_replay, table_replay
from yardline._live.replayer import Replayer
from yardline._logs.moves import deck_id_of
from yardline._real.records import replay_of
from yardline._real.sources.espn import read_summary
from yardline_rules._football.errors import BadData


def story_of(lines):
    return parse_log("\n".join(map(json.dumps, lines)).encode(), "the log")


def replayed(root, replay_for):
    board = WiredBoard(root)
    Replayer(replay_for(board), 1, 0, False, [], LogAndMirror()).play(board, lambda: "")
    return board


def course(story, *left_out):
    left_out += ("n", "after", "take_backs")
    return [{k: v for k, v in m.line.items() if k not in left_out} for m in story.standing()]


def assert_same_again(root, player):
    player.board.power_down()
    story = story_of(player.board.log())
    board = replayed(root, lambda board: table_replay(story, board.deck(deck_id_of(story))))
    again = board.log().story
    assert again.header == story.header and course(again) == course(story)
    return board


@pytest.mark.slow
@pytest.mark.parametrize("game", ["yalo", "coach", "bigten"])
def test_whole_table_game_comes_out_the_same_without_what_was_undone(tmp_path, game):
    player = seated(tmp_path / "first", game)
    for _ in range(150):
        if len(play_on(player, 2)) < 2:
            break
        player.press("WAIT:20" if game == "bigten" else "")
    player.press("UNDO")
    play_on(player, 20)
    player.press("WAIT:600" if game == "bigten" else "")
    assert "FINAL" in assert_same_again(tmp_path / "again", player).text


@pytest.mark.parametrize("ruling", ["Off-Side", "Loose ball"])
def test_referees_ruling_comes_out_the_same(tmp_path, ruling):
    player = seated(tmp_path / "first", "yalo").press("KICK FLAG OK").pick(ruling).press("+1 OK")
    assert player.board.log()[-1]["play"]["call"] == "none"
    assert_same_again(tmp_path / "again", player)


@pytest.mark.parametrize("name", ["1.jsonl", "2.jsonl"])
def test_log_of_the_first_release_is_played_again(tmp_path, name):
    story = read_log(ROOT / "tests/samples/1" / name)
    board = replayed(tmp_path, lambda board: table_replay(story, board.deck(deck_id_of(story))))
    positions = [[m.line["position"] for m in s.standing()] for s in (story, board.log().story)]
    assert positions[0] == positions[1]


@pytest.mark.parametrize("keys", ["OK END OK OK", "-1 OK END OK OK"], ids=["cards", "dice"])
def test_game_of_real_cards_or_dice_comes_out_the_same(tmp_path, keys):
    player, draw = Player(stocked(tmp_path / "first")).press(keys), random.Random(1)
    plays = ["OK", "KICK OK OK", "LINE OK OK", "PASS OK -1", "GOAL OK OK"]
    player.press(" ".join(draw.choices(plays, k=60)))
    log = player.board.log()
    assert log[0]["told"] and sum("play" in line for line in log) > 10
    assert_same_again(tmp_path / "again", player)


def test_edited_log_is_refused_at_the_line_that_the_rules_do_not_give(tmp_path):
    player = seated(tmp_path / "first", "yalo").press("KICK LINE")
    lines = player.board.log()
    lines[5]["position"]["score"] = [7, 0]
    with pytest.raises(BadData, match="line 6"):
        table_replay(story_of(lines), player.board.deck(int(lines[0]["deck_id"], 16)))


def test_log_of_a_real_game_is_retold_in_its_own_words(tmp_path):
    replay = replay_of(read_summary(as_summary(), ""))
    story = replayed(tmp_path / "first", lambda _: replay).log().story
    again = replayed(tmp_path / "again", lambda _: radio_replay(story)).log().story
    assert course(again) == course(story)


def test_log_of_a_real_game_keeps_its_warnings(tmp_path):
    (tmp_path / "game.csv").write_text(as_csv([row for row in PLAYS if row.kind != "extra_point"]))
    real, _ = read_game_file(tmp_path / "game.csv", None)
    story = replayed(tmp_path / "first", lambda _: replay_of(real)).log().story
    again = replayed(tmp_path / "again", lambda _: radio_replay(story)).log().story
    assert any("no try" in line.get("warning", "") for line in course(again))
    assert course(again) == course(story)


def test_log_of_a_keyed_game_keeps_its_words(tmp_path):
    player = seated(tmp_path / "first", "radio")
    play_on(player, 30)
    story = story_of(player.board.log())
    again = replayed(tmp_path / "again", lambda _: radio_replay(story)).log().story
    assert again.play_by_play() == story.play_by_play()
