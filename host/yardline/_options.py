"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def logs_option(
    help_text: str, default: str | None = "yardline-logs"
) -> Callable[[Command], Command]:
    """Gives the command `logs`, the folder in which games are saved."""
    return click.option(
        "--dir",
        "logs",
        type=click.Path(file_okay=False, path_type=Path),
        default=default,
        show_default=True,
        help=help_text,
    )


def deck_option(help_text: str) -> Callable[[Command], Command]:
    """Gives the command `file`: a sheet's path or a built-in name, or None."""
    return click.option(
        "--deck", "file", metavar="FILE", multiple=True, callback=_only_one, help=help_text
    )


def _only_one(context: click.Context, _: click.Parameter, files: tuple[str, ...]) -> str | None:
    different = list(dict.fromkeys(files))
    if different[1:]:
        raise click.BadParameter(
            f"both sides play from one deck, so give only one of {' and '.join(different)}; "
            f"to compare decks, run `{context.command_path}` once with each"
        )
    return different[0] if different else None
