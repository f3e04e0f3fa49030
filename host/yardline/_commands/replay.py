"""`yardline replay`: a real or logged game, on a board or as a key script."""

import contextlib
from dataclasses import asdict, astuple
from pathlib import Path

import click

from yardline._errors import UserError
from yardline._files.real_games import read_game_file
from yardline._keyboard import keyboard
from yardline._link.client import connect, keep_connected
from yardline._link.ports import port_option
from yardline._live.log_and_mirror import LogAndMirror
from yardline._live.log_replay import radio_replay, table_replay
from yardline._live.replayer import Replayer
from yardline._logs.moves import deck_id_of
from yardline._logs.story import Story
from yardline._options import logs_option
from yardline._real.listener.script import key_script
from yardline._real.records import replay_of
from yardline._real.replay import Replay
from yardline._real.sources.nfl_csv import Listing
from yardline._terminal import Seconds, json_option, note, print_json, print_table
from yardline._text import printable
from yardline._web.mirror import watch_options, watching
from yardline_rules._football.errors import BadData
from yardline_rules._radio.game import MAX_PERIOD


@click.command("replay")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--game", metavar="ID", help="Which game of a season's file.")
@click.option("--list", "listing", is_flag=True, help="List the file's games.")
@click.option("--keys", is_flag=True, help="Print a listener's key presses instead.")
@click.option("--spots", is_flag=True, help="With --keys: the listener types yard lines.")
@click.option(
    "--pace", type=Seconds(0, 600), default=6, show_default=True, help="From one play to the next."
)
@click.option("--step", "--pause", "paused", is_flag=True, help="Start paused: Enter is one play.")
@click.option(
    "--period", type=click.IntRange(1, MAX_PERIOD), default=1, help="The period to start from."
)
@port_option
@logs_option("Also log the board's games into this folder.", None)
@watch_options
@json_option
def command(
    file: Path,
    game: str | None,
    listing: bool,
    keys: bool,
    spots: bool,
    pace: float,
    paused: bool,
    period: int,
    port: str | None,
    logs: Path | None,
    watch: bool,
    lan: bool,
    http_port: int | None,
    no_browser: bool,
    as_json: bool,
) -> None:
    """Play a real or logged game back on a board.

    FILE is an nflverse or nflscrapR CSV (gzipped or not), an ESPN summary, or a Yardline log.
    While it plays, space pauses, Enter shows the next play, + and - change the pace, and q
    quits. Any key on the board takes over by hand; f hands back. --json lists the file's games.

    \b
    Examples:
      yardline replay play_by_play_2020.csv.gz --list
      yardline replay play_by_play_2020.csv.gz --game 2020_01_HOU_KC --period 4
      yardline replay game.jsonl --pace 2 --watch
      yardline replay game.csv --keys --spots | yardline run --keys -
    """
    if spots and not keys:
        raise click.UsageError("--spots chooses how --keys keeps the game, so give --keys too")
    if keys and (logs or watch or lan):
        raise click.UsageError("--keys uses no board, so it does not go with --dir or --watch")
    found = read_game_file(file, game)
    if isinstance(found, Story):
        if keys or listing or as_json or game:
            raise UserError(f"{file} is a log; --keys, --list, --json and --game need play-by-play")
        replay, warnings = _from_log(found, port), _warnings_in(found)
    else:
        real, games = found
        if listing or as_json:
            _list(games, as_json)
            return
        if not real:
            if not (game or keys):
                _list(games, False)
            raise UserError(_choose(file, game, games))
        for warning in real.warnings:
            note(f"Warning: {warning}.")
        if keys:
            click.echo(key_script(real, spots), nl=False)
            return
        replay, warnings = replay_of(real), real.warnings
    periods = [recorded.step.state.period for recorded in replay.steps]
    if period > max(periods, default=0):
        raise UserError(f"{file} has no plays in period {period}")
    first = next(count for count, reached in enumerate(periods, 1) if reached >= period)
    with (
        contextlib.suppress(KeyboardInterrupt),
        watching(watch, lan, http_port, no_browser) as mirror,
        keyboard() as next_key,
    ):
        replayer = Replayer(replay, first, pace, paused, warnings, LogAndMirror(logs, mirror))
        keep_connected(
            port,
            lambda board: replayer.play(board, next_key),
            lambda: replayer.wait_for_board(next_key()),
        )


def _from_log(story: Story, port: str | None) -> Replay:
    """A table game is played again with its own deck, if the board has that."""
    deck_id = deck_id_of(story)
    if deck_id is None:
        return radio_replay(story)
    with connect(port) as board:
        deck, is_old = board.deck(deck_id), not board.can_follow
    try:
        if is_old:
            raise BadData("the board's firmware is too old; run `yardline install`")
        if not deck:
            raise BadData("the board does not have its deck; `yardline deck push` adds one")
        return table_replay(story, deck)
    except BadData as error:
        note(f"This game of {story.title} is shown as a radio game, because {error}.")
        return radio_replay(story)


def _warnings_in(story: Story) -> list[str]:
    told = (moment.line.get("warning") for moment in story.standing())
    return list(dict.fromkeys(printable(str(text)).rstrip(".") for text in told if text))


def _list(games: list[Listing], as_json: bool) -> None:
    if as_json:
        print_json({"games": [asdict(game) for game in games]})
    else:
        print_table("Games", ("--game", "Date", "Away", "Home"), map(astuple, games))


def _choose(file: Path, wanted: str | None, games: list[Listing]) -> str:
    holds = f"has no game {wanted!r}" if wanted else f"holds {len(games):,} games"
    return f"{file} {holds}; choose one as in --game {printable(games[0].id)}. --list lists them"
