"""`yardline report`: a logged game's story, or a season's."""

from collections.abc import Iterable
from pathlib import Path

import click

from yardline._errors import UserError
from yardline._files import reports as forms
from yardline._files.log_folder import find_logs
from yardline._files.logs import read_log
from yardline._logs.figures import Report, figures
from yardline._logs.season import SeasonGame, season_of
from yardline._terminal import json_option, note, print_json, track

# Excel takes a file for UTF-8 only by its byte-order mark.
_PAGE_ENCODING, _SHEET_ENCODING = "utf-8", "utf-8-sig"


@click.command("report")
@click.argument("paths", metavar="LOG...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--html", metavar="FILE", help="Write one self-contained page; - prints it.")
@click.option(
    "--csv",
    metavar="FILE",
    help="Write the play-by-play, or a season's scores, as a sheet; - prints it.",
)
@json_option
def command(paths: tuple[Path, ...], html: str | None, csv: str | None, as_json: bool) -> None:
    """Tell a logged game, or a season of them.

    One log gives its score, statistics, drives and plays. A folder, or several logs, gives
    standings, head-to-head records, team totals and bests.

    \b
    Examples:
      yardline report game.jsonl
      yardline report game.jsonl --html game.html --csv game.csv
      yardline report yardline-logs --html season.html
    """
    if [html, csv].count("-") + as_json > 1:
        raise click.UsageError("only one of --html -, --csv - and --json can be printed")
    if html and csv and html != "-" and Path(html).resolve() == Path(csv).resolve():
        raise click.UsageError("--html and --csv name the same file; give each its own")
    logs = find_logs(paths)
    _protect(logs, html, csv)
    if len(paths) == 1 and not paths[0].is_dir():
        _tell_game(figures(read_log(paths[0])), html, csv, as_json)
    else:
        _tell_season(logs, html, csv, as_json)


def _tell_game(report: Report, html: str | None, csv: str | None, as_json: bool) -> None:
    if html:
        _write(html, forms.game_page(report), _PAGE_ENCODING)
    if csv:
        _write(csv, forms.game_sheet(report), _SHEET_ENCODING)
    if as_json:
        print_json(report)
    elif not (html or csv):
        forms.print_game(report)


def _tell_season(logs: dict[Path, bool], html: str | None, csv: str | None, as_json: bool) -> None:
    games, skipped = _read_all(logs)
    season = season_of(games) | {"skipped": skipped}
    for warning in season["warnings"]:
        note(f"Warning: {warning}")
    if html:
        reports = [game.report for game in games.values()]
        _write(html, forms.season_page(season, reports), _PAGE_ENCODING)
    if csv:
        _write(csv, forms.season_sheet(season), _SHEET_ENCODING)
    if as_json:
        print_json(season)
    elif not (html or csv):
        forms.print_season(season)


def _read_all(logs: dict[Path, bool]) -> tuple[dict[str, SeasonGame], list[dict[str, str]]]:
    """The games by their logs' names, and the files in a folder that could not be read."""
    games, skipped = {}, []
    in_one_folder = len({path.parent for path in logs}) == 1
    for path in track(list(logs), "Reading logs"):
        name = path.name if in_one_folder else str(path)
        try:
            games[name] = SeasonGame(read_log(path))
        except (UserError, OSError) as error:
            if logs[path]:
                raise
            skipped.append({"file": name, "why": f"Left out: {error}"})
            note(skipped[-1]["why"])
    if not games:
        raise UserError("none of these files could be read as a log")
    return games, skipped


def _protect(logs: Iterable[Path], *names: str | None) -> None:
    for name in names:
        if name and name != "-" and Path(name).exists() and any(map(Path(name).samefile, logs)):
            raise UserError(f"{name} is the log itself; give the report another name")


def _write(name: str, text: str, encoding: str) -> None:
    if name == "-":
        click.echo(text.encode(errors="replace"), nl=False)
    else:
        Path(name).write_text(text, encoding, errors="replace")
        note(f"Wrote {name}")
