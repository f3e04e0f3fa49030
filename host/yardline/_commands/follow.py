"""`yardline follow`: games in progress, from ESPN's feed."""

import contextlib
import signal
from pathlib import Path

import click

from yardline._keyboard import keyboard
from yardline._link.client import connect, keep_connected
from yardline._link.ports import port_option
from yardline._live.choosing import NamedTeam, find_game, named_teams
from yardline._live.feed import Feed, now_ms
from yardline._live.follower import Follower
from yardline._live.game_poller import GamePoller
from yardline._live.log_and_mirror import LogAndMirror
from yardline._live.season_poller import SeasonPoller
from yardline._options import logs_option
from yardline._terminal import Seconds, note
from yardline._web.mirror import watch_options, watching
from yardline_board._follow.notices import pairing
from yardline_board._follow.season import LEAGUE_PATHS
from yardline_board._storage.settings import ESPN, MAX_DELAY_S


@click.command("follow")
@click.argument("names", metavar="TEAM...", nargs=-1, required=True)
@click.option("--season", is_flag=True, help="Follow game after game, until stopped.")
@click.option("--delay", type=Seconds(0, MAX_DELAY_S), default=0, help="Hold every play back.")
@click.option("--league", type=click.Choice(list(LEAGUE_PATHS), False), help="By default, either.")
@click.option(
    "--interval", type=Seconds(0.01, 300), default=10, show_default=True, help="Between polls."
)
@click.option(
    "--feed", envvar="YARDLINE_FEED", default=ESPN, metavar="URL", help="Instead of ESPN."
)
@port_option
@logs_option("Also log the board's games into this folder.", None)
@watch_options
def command(
    names: tuple[str, ...],
    season: bool,
    delay: float,
    league: str | None,
    interval: float,
    feed: str,
    port: str | None,
    logs: Path | None,
    watch: bool,
    lan: bool,
    http_port: int | None,
    no_browser: bool,
) -> None:
    """Let the board follow a team's NFL or college game, live.

    The feed is ESPN's, and unofficial. While it runs, space sets the delay as you hear a snap,
    + and - nudge it, and q quits. Any key on the board takes over by hand; f hands back.
    Of several teams that are playing at once, the first named is shown.

    \b
    Examples:
      yardline follow KC
      yardline follow "Ohio State" --delay 30 --watch
      yardline follow KC "Ohio State" --season --dir ~/football
    """
    server, teams = Feed(feed, interval, season), named_teams(names, league)
    for team in teams if season else ():
        team.check_spelling()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # as a service is stopped
    with contextlib.suppress(KeyboardInterrupt):
        source = SeasonPoller(server, teams, now_ms) if season else _one_game(server, teams, port)
        with watching(watch, lan, http_port, no_browser) as mirror, keyboard() as next_key:
            note("Space at a snap sets the delay, + and - nudge it, q quits.")
            follower = Follower(source, delay, LogAndMirror(logs, mirror), now_ms)
            follower.start_polling()
            keep_connected(
                port,
                lambda board: follower.follow(board, next_key),
                lambda: follower.wait_for_board(next_key()),
                patient=season,
            )


def _one_game(server: Feed, teams: list[NamedTeam], port: str | None) -> GamePoller:
    with connect(port) as board:  # without a board there is no need to trouble the feed
        game = find_game(server, teams)
    note(f"Following {pairing(game.name)} on {board.port}.")
    return GamePoller(server, game, now_ms)
