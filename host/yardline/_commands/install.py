"""`yardline install`: the firmware onto a board."""

from pathlib import Path

import click

from yardline._errors import UserError
from yardline._install import bundle
from yardline._install.installer import install
from yardline._install.remote import stopped
from yardline._link.ports import port_option
from yardline._options import logs_option
from yardline._plan import CODE, MAIN
from yardline._terminal import json_option, print_json
from yardline_rules import __version__


@click.command("install")
@port_option
@click.option(
    "--board",
    type=click.Choice(list(bundle.PLATFORMS), case_sensitive=False),
    help="With --to: pico2w, esp32s3, or pico or esp32 for the others.",
)
@click.option(
    "--to",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the board's files into this folder, for Thonny or an emulator.",
)
@click.option(
    "--make-room",
    is_flag=True,
    help="If the flash is too full, save the oldest games as logs, and delete them from it.",
)
@logs_option("With --make-room: where those logs go.")
@json_option
def command(
    port: str | None,
    board: str | None,
    folder: Path | None,
    make_room: bool,
    logs: Path,
    as_json: bool,
) -> None:
    """Put the firmware and the built-in decks on a Pico or ESP32.

    The board needs MicroPython 1.25 or later. Only what changed is copied, and your games,
    decks and settings stay. If it is interrupted, run it again.

    \b
    Examples:
      yardline install
      yardline install --port COM5
      yardline install --board pico --to pico-files
    """
    if board and folder:
        _to_folder(board, folder, as_json)
    elif board or folder:
        raise click.UsageError("--board and --to go together, as in --board pico --to pico-files")
    else:
        _to_board(port, logs if make_room else None, as_json)


def _to_board(port: str | None, logs: Path | None, as_json: bool) -> None:
    with stopped(port) as (remote, board):
        copied = install(remote, board, logs)
    if as_json:
        print_json({"port": remote.port, "firmware": __version__, "copied": copied})
        return
    done = f"files copied and verified: {len(copied)}" if copied else "it was up to date"
    click.echo(f"Yardline {__version__} is on {remote.port}; {done}.")
    click.echo("To check the wiring, run `yardline doctor`, or pick Self-test on the board.")


def _to_folder(board: str, folder: Path, as_json: bool) -> None:
    """An earlier build's code there is removed, and all else is left."""
    main = folder / MAIN
    if main.exists() and b"Yardline" not in main.read_bytes():
        raise UserError(f"{main} is another program's; give an empty folder")
    files = bundle.files(bundle.PLATFORMS[board])
    for old in (folder / CODE).rglob("*"):
        if old.suffix in (".mpy", ".parts"):
            old.unlink()
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    if as_json:
        print_json({"folder": str(folder), "firmware": __version__, "copied": list(files)})
        return
    click.echo(f"Yardline {__version__} for {board} is in {folder}: {len(files)} files.")
    click.echo("Copy all that is in it to the top of the board, with main.py last.")
