"""`yardline log`: the board's games onto this computer."""

import contextlib
from pathlib import Path

import click

from yardline._link.client import Board, connect, keep_connected
from yardline._link.logger import Logger
from yardline._link.ports import port_option
from yardline._live.log_and_mirror import POLL_S, LogAndMirror
from yardline._logs.story import Moment, Story, row_in_words
from yardline._options import logs_option
from yardline._terminal import json_option, note, print_json
from yardline._text import printable
from yardline._web.mirror import watch_options, watching


@click.command("log")
@port_option
@logs_option("Where the logs go.")
@click.option("--once", is_flag=True, help="Bring the games in, and stop.")
@watch_options
@json_option
def command(
    port: str | None,
    logs: Path,
    once: bool,
    watch: bool,
    lan: bool,
    http_port: int | None,
    no_browser: bool,
    as_json: bool,
) -> None:
    """Log the board's games, a file each, with live play-by-play.

    Games played with no computer attached are brought in first. If the board goes away, the
    logger waits for it and catches up. Ctrl-C stops it. --json implies --once, and lists the
    files that changed.

    \b
    Examples:
      yardline log
      yardline log --once --dir ~/football
      yardline log --watch
    """
    if (watch or lan) and (once or as_json):
        raise click.UsageError("--watch and --lan do not go with --once or --json")
    if once or as_json:
        with connect(port) as board:
            logger = Logger(board, logs)
            logger.poll()
        files = [str(path) for _, path in sorted(logger.written.items())]
        if as_json:
            print_json({"files": files})
        else:
            click.echo("\n".join(files) or f"The logs in {logs} are up to date.")
        return
    with (
        contextlib.suppress(KeyboardInterrupt),
        watching(watch, lan, http_port, no_browser) as mirror,
    ):
        log_and_mirror = LogAndMirror(logs, mirror)
        keep_connected(
            port, lambda board: _log(board, logs, log_and_mirror), log_and_mirror.lose_board
        )


def _log(board: Board, folder: Path, log_and_mirror: LogAndMirror) -> None:
    log_and_mirror.connect(board, _tell)
    note(f"Logging the board on {board.port} to {folder}. Ctrl-C stops.")
    while True:
        log_and_mirror.attend(board, POLL_S)


def _tell(story: Story, moment: Moment) -> None:
    if moment.event == "start":
        teams = " v ".join(team.name for team in story.teams)
        click.secho(printable(f"{story.title}: {teams}"), bold=True)
    for raw in story.rows(moment):
        row = {key: printable(text) for key, text in raw.items()}
        start = f"{row['when']:<9}{row['team']:<4}{row['situation']:<16}"
        click.echo(f"{start} {row_in_words(row)} ", nl=False)
        click.secho(row["score"], bold=True)
