"""`yardline follow`, against a loopback feed and the simulator."""

import contextlib
import json
import random
import signal

import httpx
import pytest

from tests.support.boards import installed_board, journals
from tests.support.cli import refusal
from tests.support.feed import FAULTS, Feed, catch_up
from tests.support.made_up import PLAYS, SITUATIONS, as_summary, found_in_order
from tests.support.running import Running, Sim, log_of, screen
from tests.support.unix_board import wait_until
from yardline._link.client import connect
from yardline._live import feed as host_feed
from yardline._live.follower import STALE
from yardline._real.records import replay_of
from yardline._real.sources.espn import read_summary
from yardline._real.sources.espn_reply import NotAGame
from yardline_board._storage.record import is_sound

pytestmark = pytest.mark.slow


class Evening:
    def __init__(self, stack):
        self._stack = stack
        self.sim = stack.enter_context(Sim())
        self.feed = stack.enter_context(Feed(as_summary(2)))
        self.board = stack.enter_context(connect(self.sim.port))
        self.options = ["--feed", self.feed.url, "--interval", 0.05, "--port", self.sim.port]

    def follow(self, *options):
        return self._stack.enter_context(Running("follow", "seattle", *self.options, *options))

    def rows(self):
        return self.board.ask("mirror")["rows"]

    def shows(self, text):
        wait_until(lambda: any(text in row for row in self.rows()), text)


@pytest.fixture
def evening():
    with contextlib.ExitStack() as stack:
        yield Evening(stack)


def test_whole_game_play_by_play_through_every_fault(evening):
    feed = evening.feed
    feed.summary, feed.faults = as_summary(0), [503]
    follower = evening.follow()
    evening.shows("Waiting for the")
    for count in range(1, len(PLAYS) + 1):
        feed.faults += FAULTS[count - 1 : count]
        feed.reveal(as_summary(count))
        catch_up(follower)
    feed.faults += [as_summary(0), as_summary(3)]
    feed.reveal(as_summary())
    assert follower.process.wait(60) == 0
    log = log_of(evening.board)
    assert found_in_order(SITUATIONS, log.lines) == len(SITUATIONS)
    assert log.story.finished and log.story.score == (10, 8)
    assert sum(bool(moment.play) for moment in log.story.standing()) == len(PLAYS)
    assert follower.printed.count("Feed: ") >= len(FAULTS) + 3


def test_delay_holds_the_first_picture_until_it_is_nudged_away(evening):
    follower = evening.follow("--delay", 600)
    evening.shows("Waiting for the")
    wait_until(lambda: len(evening.feed.requests) > 15)
    assert "first play" in evening.rows()[5] and len(log_of(evening.board).lines) == 3
    follower.type("+")
    follower.expect("The delay is 602")
    follower.type("-" * 301)
    evening.shows("2nd&6 NE 29")


def test_board_says_when_the_feed_is_stale_or_the_follower_dead(evening):
    follower = evening.follow()
    evening.shows("2nd&6 NE 29")
    evening.feed.faults = [500] * 1000
    evening.shows(STALE)
    evening.feed.faults = []
    wait_until(lambda: STALE not in evening.rows())
    follower.process.kill()
    evening.shows(STALE)


def test_listener_takes_over_by_hand_and_hands_back(evening):
    follower = evening.follow()
    evening.shows("2nd&6 NE 29")
    for key in ("LINE", "+1", "OK"):
        evening.board.ask("press", {"key": key})
    follower.expect("taken over")
    evening.feed.reveal(as_summary(3))
    evening.feed.reveal(as_summary(3))
    assert evening.rows()[3].startswith("3rd&5 NE 30")
    follower.type("f")
    evening.shows("1st&10 NE 45")
    follower.type("q")
    assert follower.process.wait(60) == 0


def test_unknown_team_is_told_what_is_on(evening):
    told = refusal("follow", "Yale", *evening.options)
    assert "no game of 'Yale'" in told and "New England at Seattle" in told


def test_misspelt_team_is_refused_for_a_season_before_the_feed_is_asked(evening):
    told = refusal("follow", "Cheifs", "--season", *evening.options)
    assert "Did you mean Kansas City Chiefs (KC)?" in told and not evening.feed.requests


def test_season_outlasts_a_refusal_and_follows_a_redirect(evening):
    evening.feed.faults = [403, 302]
    follower = evening.follow("--season")
    evening.shows("2nd&6 NE 29")
    assert follower.printed.count("Feed: ") == follower.printed.count("Feed: The feed refuses") == 1


def test_redirect_out_of_https_is_not_followed(monkeypatch):
    asked = []

    def answer(_, request):
        asked.append(request.url.scheme)
        return httpx.Response(302, headers={"Location": "http://127.0.0.1:9/"})

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", answer)
    with pytest.raises(host_feed.FeedFault, match="without HTTPS"):
        host_feed.Feed("https://127.0.0.1:9", 5).get("nfl", "scoreboard", {})
    assert asked == ["https"]


def test_refusal_is_not_tried_again_for_one_game_and_names_the_way_round(evening):
    evening.feed.faults = [403] * 10
    told = refusal("follow", "seattle", *evening.options)
    assert "refused" in told and "--feed" in told and len(evening.feed.requests) == 1
    assert evening.feed.agents == {httpx.Client().headers["User-Agent"]}


def test_season_logs_and_mirrors_from_the_same_command_until_it_is_stopped(evening, tmp_path):
    watching = ["--watch", "--no-browser", "--http-port", 0]
    follower = evening.follow("--season", "--dir", tmp_path / "logs", *watching)
    assert httpx.get(follower.expect(r"The board is at (\S+)")[1], trust_env=False).is_success
    evening.shows("2nd&6 NE 29")
    evening.feed.reveal(as_summary())
    evening.shows("No game left")
    assert follower.stop(signal.SIGTERM) == 0
    (log,) = (tmp_path / "logs").iterdir()
    assert list(map(json.loads, log.read_text().splitlines())) == log_of(evening.board).lines
    evening.shows("FINAL")


def test_firmware_is_followed_through_a_pulled_plug(tmp_path):
    with installed_board(tmp_path) as board, Feed(as_summary(2)) as feed:
        options = ["--feed", feed.url, "--interval", 0.05, "--port", board.port]
        with Running("follow", "NE", *options) as follower:
            wait_until(lambda: "Gain of 4" in "".join(journals(board.files())))
            board.unplug(power_too=True)
            follower.expect("Waiting")
            feed.reveal(as_summary())
            board.plug_in()
            assert follower.process.wait(60) == 0
        assert screen(board.port)[1].split() == ["10", "8"]


def spoil(value, draw):
    if draw.random() < 0.01:
        return draw.choice([None, [], {}, "", "x", "26", "17", True, -1, 0, 1, 4, 6, 31, 99, 10**9])
    if isinstance(value, dict):
        return {key: spoil(part, draw) for key, part in value.items()}
    return [spoil(part, draw) for part in value] if isinstance(value, list) else value


def test_reply_with_any_parts_spoilt_gives_sound_steps_or_is_refused():
    draw, keyed = random.Random(1), 0
    for _ in range(300):
        with contextlib.suppress(NotAGame):
            game = read_summary(spoil(as_summary(draw.choice([None, 11, 20])), draw), "")
            assert all(is_sound(recorded.step) for recorded in replay_of(game).steps)
            keyed += 1
    assert keyed > 200
