"""`yardline config`: the board's settings."""

import difflib
import re
import sys
from typing import Any

import click

from yardline._errors import UserError
from yardline._link.client import Body, connect
from yardline._link.ports import port_option
from yardline._terminal import json_option, note, print_json, print_table
from yardline._text import plain_ascii
from yardline_board._follow.teams import club_with_code, with_team_by_code
from yardline_board._storage.pins import BOARDS
from yardline_board._storage.settings import CHOICES, NAMES, Settings
from yardline_rules._football.errors import BadData

_TRUTHS = dict.fromkeys(["true", "yes", "on", "1"], True)
_TRUTHS |= dict.fromkeys(["false", "no", "off", "0"], False)
_PASSWORD = "wifi_password"
_NEED_NO_RESTART = {"team", "league", "delay_s", "feed", "poll_ms", "wifi_name", _PASSWORD}


@click.command("config")
@click.argument("changes", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--reset", multiple=True, metavar="NAME", help="Put a setting back to its default.")
@port_option
@json_option
def command(
    changes: tuple[str, ...], reset: tuple[str, ...], port: str | None, as_json: bool
) -> None:
    """Show or change the board's pins, strip, names, Wi-Fi and team.

    Changes are checked first. The board then restarts into its game, if it needs to. Names and
    colours are those of the next new game. Give wifi_password with no value to be asked for it,
    which keeps it out of your shell's history.

    \b
    Examples:
      yardline config
      yardline config brightness=30 reversed=true
      yardline config home_name="Ohio State" home_short=OSU home_colour=bb0000
      yardline config row_pins=6,7,8,9 piezo_pin=none --reset display
      yardline config wifi_name="Our House" wifi_password team=Seahawks
    """
    resets = list(map(_known, reset))
    wanted = dict(_change(given) for given in changes if not _is_bare_password(given))
    names_a_network = wanted.get("wifi_name") and _PASSWORD not in [*wanted, *resets]
    if any(map(_is_bare_password, changes)) or (names_a_network and sys.stdin.isatty()):
        wanted.update([_change(f"{_PASSWORD}={_ask_password()}")])
    with connect(port) as board:
        kind, values = board.facts["board"], board.ask("settings")
        defaults = Settings(kind if kind in BOARDS else "pico")
        if wanted or resets:
            wanted = _checked(wanted, resets, defaults.board, values)
            values = board.ask("settings", {"set": wanted, "reset": resets})
            restarts = not _NEED_NO_RESTART.issuperset([*wanted, *resets])
            if restarts:
                board.ask("restart")
            note("Saved. The board restarts." if restarts else "Saved.")
    if wanted.get("team") and (club := club_with_code(values["team"], values["league"])):
        note(f"It follows the {club.name}.")
    if as_json:
        print_json(values)
        return
    if "wifi_name" in values:
        values[_PASSWORD] = "(never shown)"
    asked = [*wanted, *resets] or NAMES
    shown = [name for name in NAMES if name in values and name in asked]
    rows = [(name, _text(values[name]), _text(getattr(defaults, name))) for name in shown]
    print_table(f"Settings of the {kind} board", ("Name", "Value", "Default"), rows)


def _checked(wanted: Body, resets: list[str], kind: str, values: Body) -> Body:
    """Gives the changes as they are to be stored, if a board with these `values` allows them."""
    try:
        held = Settings(kind, {name: values[name] for name in NAMES if name in values})
        wanted = with_team_by_code(wanted, resets, held)
        held.changed(wanted, resets)
    except BadData as error:
        stop = "" if str(error).endswith("?") else "."
        raise UserError(f"{error}{stop} Nothing was changed") from error
    return wanted


def _is_bare_password(given: str) -> bool:
    return "=" not in given and _known(given) == _PASSWORD


def _ask_password() -> str:
    if sys.stdin.isatty():
        prompt = "Wi-Fi password (none for an open network)"
        return str(click.prompt(prompt, "", hide_input=True, show_default=False, err=True))
    if not (line := sys.stdin.readline()):
        raise UserError(f"{_PASSWORD} was to be read from the input, which is empty")
    return line.rstrip("\r\n")


def _known(given: str) -> str:
    name = given.strip().lower().replace("-", "_").replace("color", "colour")
    if name not in NAMES:
        near = difflib.get_close_matches(name, NAMES, 1)
        hint = f"did you mean {near[0]}?" if near else "`yardline config` lists them"
        raise UserError(f"there is no setting {given!r}; {hint}")
    return name


def _change(given: str) -> tuple[str, Any]:
    name, equals, text = given.partition("=")
    name = _known(name)
    text = text if name.startswith("wifi_") else text.strip()
    if not equals:
        raise click.UsageError(f"write {name}=VALUE to change it, or nothing to see them all")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise UserError(
            f"the value of {name} is not valid text; set your terminal to UTF-8, or use plain "
            "letters. Nothing was changed"
        ) from error
    default, word = getattr(Settings("pico"), name), text.lower()
    if isinstance(default, bool):
        return name, _TRUTHS.get(word, text)
    if name.endswith("_colour"):
        return name, "#" + word.removeprefix("#")
    if name.endswith("_short"):
        return name, plain_ascii(text)  # the display has no accents
    if name == "team" and word == "none":
        return name, ""
    if name in CHOICES:
        return name, text.upper() if default.isupper() else word
    if isinstance(default, str):
        return name, text
    if word == "none":
        return name, None
    try:
        numbers = [
            int(part, 16 if part.startswith("0x") else 10)
            for part in re.split(r"[,;\s]+", word.strip("[]() "))
        ]
    except ValueError:
        return name, text  # which the check refuses, saying what it wants
    return name, numbers[0] if len(numbers) == 1 else numbers


def _text(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    return value if isinstance(value, str) else str(value).lower()
