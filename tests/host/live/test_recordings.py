"""Recordings of the feed, which are not ours to ship, revealed through `follow` a play at a time.

YARDLINE_GAMES names their folder, and then all are used. Run with -s for the figures.
"""

import json
import os
from datetime import datetime
from pathlib import Path

import pytest

from tests.support.following import contest_of, following, with_status
from tests.support.micropython import ROOT
from yardline_board._follow.fixture import Fixture
from yardline_board._follow.season import next_week

GAMES = Path(os.environ.get("YARDLINE_GAMES", ROOT.parent / "shared" / "games"))
SAMPLE = "*.json" if "YARDLINE_GAMES" in os.environ else "*_2safeties.json"
pytestmark = pytest.mark.skipif(not GAMES.is_dir(), reason="no recorded games here")

_SNAPS = ("rush", "pass", "sack", "punt", "field goal", "penalty", "fumble", "interception")
_OTHERS = ("timeout", "end ", "warning", "coin toss")


def plays_in(reply):
    drives = [*reply["drives"]["previous"], reply["drives"].get("current", {})]
    plays = {play["id"]: play for drive in drives for play in drive.get("plays", [])}
    return sorted(plays.values(), key=lambda play: min(play["period"]["number"], 5))


def so_far(reply, plays):
    """The reply as it would have been when the last of `plays` was the newest."""
    live = with_status({"header": reply["header"]}, "IN_PROGRESS")
    ids = {play["id"] for play in plays}
    scores = [play for play in reply.get("scoringPlays", []) if play["id"] in ids]
    for side in contest_of(live)["competitors"]:
        side["score"] = str(scores[-1][side["homeAway"] + "Score"] if scores else 0)
        side.pop("linescores", None)
    return live | {"drives": {"previous": [{"plays": plays}]}, "scoringPlays": scores}


def kind_of(play):
    return play.get("type", {}).get("text", "").lower()


def next_situation(reply, newest, later):
    """How the next snap began by the recording's own word, unless a kick-off or a break is next."""
    play = next((p for p in later if not any(word in kind_of(p) for word in _OTHERS)), None)
    if not play or not any(word in kind_of(play) for word in _SNAPS):
        return None
    start, periods = play["start"], [p["period"]["number"] for p in (newest, play)]
    goes_on = periods[0] == periods[1] or periods in ([1, 2], [3, 4])
    if not (goes_on and 1 <= start["down"] <= 4 and "team" in start):
        return None
    ids = {side["team"]["id"]: side["homeAway"] for side in contest_of(reply)["competitors"]}
    ball = ids[start["team"]["id"]]
    spot = start["yardLine"] if ball == "home" else 100 - start["yardLine"]
    return ball, spot, start["down"], min(start["distance"] or 100, 100 - spot)


def standing(board):
    return [(m.line["position"], m.line["text"]) for m in board.log().story.standing()]


@pytest.mark.slow
def test_board_is_right_after_each_play_and_its_log_is_that_of_the_whole_game(tmp_path):
    right = moments = listed = records = 0
    for path in sorted((GAMES / "espn").glob(SAMPLE)):
        reply = json.loads(path.read_bytes())
        plays, game_id = plays_in(reply), reply["header"]["id"]
        run = following(tmp_path / path.stem, so_far(reply, plays[:1]), game_id)
        for count in range(1, len(plays)):
            position = run.reveal(so_far(reply, plays[:count])).state.position
            if wanted := next_situation(reply, plays[count - 1], plays[count:]):
                shown = (("home", "away")[position.ball], position.spot, position.down)
                moments += 1
                right += (*shown, position.togo) == wanted
        run.reveal(reply)
        run.turn(4)  # what follows a last touchdown is held back
        at_once = following(tmp_path / "at once" / path.stem, reply, game_id)
        assert standing(run.board) == standing(at_once.board), path.name
        listed += len(standing(run.board))
        records += len(run.board.log().lines) - 2
    print(f"\n{right:,} of {moments:,} moments right; {records:,} steps for {listed:,} that stand")
    assert right >= 0.98 * moments > 0
    assert records <= 1.25 * listed


def test_scoreboards_give_each_game_its_teams_and_time_and_name_the_next_week():
    for path in (GAMES / "espn-scoreboard").iterdir():
        reply = json.loads(path.read_bytes())
        for event in reply["events"]:
            game = Fixture(event, "nfl")
            assert f"{game.name(1)} at {game.name(0)}" == event["name"]
            assert 60 * game.kickoff == datetime.fromisoformat(event["date"]).timestamp()
            assert game.is_under_way == (event["status"]["type"]["state"] == "in")
        week = reply["week"]["number"] + 1
        assert next_week(reply, "") == f"dates=2022&seasontype=2&week={week}"
