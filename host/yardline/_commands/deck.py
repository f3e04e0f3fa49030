"""`yardline deck`: sheets of cards and dice, on the computer and on the board."""

from dataclasses import asdict, replace
from pathlib import Path

import click

from yardline._decks.grid import as_csv, as_workbook
from yardline._decks.kinds import SHEETS
from yardline._decks.sheet import FaultySheet, Sheet
from yardline._decks.table import Fault
from yardline._errors import UserError
from yardline._figures import print_behaviour
from yardline._files.coaches import table_for
from yardline._files.decks import (
    BUILT_IN,
    DATA,
    board_name,
    builtin,
    print_remarks,
    read_sheet,
    sheet_path,
    stock_from_file,
)
from yardline._files.stock import Stock
from yardline._install import bundle, shelving
from yardline._install.remote import stopped
from yardline._link.client import connect
from yardline._link.ports import find_port, is_simulator, port_option
from yardline._link.upload import upload
from yardline._terminal import json_option, note, print_json, print_table, track
from yardline_board._games.kinds import GAMES
from yardline_rules._table.deck import Deck

_GAPS_LISTED = 5
_BUILT_IN_RETURNS = "A simulator takes its built-in {} back when it is next started."

_game_argument = click.argument("name", type=click.Choice(BUILT_IN, case_sensitive=False))
_output_option = click.option(
    "-o", "--output", metavar="FILE", help="A new .csv or .xlsx file to write instead."
)


@click.group("deck")
def command() -> None:
    """Check, print and push decks of cards and sets of dice.

    A FILE is a CSV or xlsx sheet, or a built-in one: yalo or bigten.

    \b
    Examples:
      yardline deck blank yalo > attic.csv
      yardline deck check attic.csv
      yardline deck push attic.csv
    """


@command.command("blank")
@_game_argument
@_output_option
def blank(name: str, output: str | None) -> None:
    """Print an empty sheet, in which to type a real pack or real dice.

    The cards' rows that you leave empty are passed over.

    \b
    Examples:
      yardline deck blank yalo -o attic.xlsx
      yardline deck blank bigten > dice.csv
    """
    _write_sheet(as_csv(SHEETS[name].blank_rows()), output)


@command.command("export")
@_game_argument
@_output_option
def export(name: str, output: str | None) -> None:
    """Print a built-in sheet, to start your own from.

    \b
    Examples:
      yardline deck export yalo > attic.csv
      yardline deck export bigten -o dice.xlsx
    """
    _write_sheet((DATA / f"{name}.csv").read_text("utf-8"), output)


def _write_sheet(text: str, output: str | None) -> None:
    if output is None:
        click.echo(text, nl=False)
        return
    with open(output, "xb") as file:  # never over a sheet that someone has typed in
        file.write(as_workbook(text) if output.lower().endswith(".xlsx") else text.encode())


@command.command("check")
@click.argument("file")
@click.option("--games", type=click.IntRange(0, 100_000), default=2000, show_default=True)
@json_option
def check(file: str, games: int, as_json: bool) -> None:
    """Find every fault and likely typo in a sheet, and say how it plays.

    \b
    Examples:
      yardline deck check attic.csv
      yardline deck check attic.xlsx --games 0
    """
    from yardline._coach.behaviour import CLEARLY, behaviour  # brings in numpy

    sheet = read_sheet(sheet_path(file))
    found = {key: _plain(getattr(sheet, key)) for key in ("faults", "remarks", "typos")}
    for remark in sheet.remarks:
        note(sheet.tell(remark))
    if not as_json:
        for typo in sheet.typos:
            click.echo("Likely typo in " + sheet.tell(typo))
    if sheet.deck is None:
        if as_json:
            print_json(found)
        raise FaultySheet(sheet)
    if not as_json:
        click.echo(f"No faults: {sheet.contents()}.\n")
    figures = behaviour(sheet.deck, games, track) if games else {}
    if as_json:
        print_json(found | {"game": GAMES[sheet.game]} | figures)
    elif figures:
        print_behaviour(figures, CLEARLY)
        if sheet.typos:
            click.echo("The likely typos above were played as typed, so look at those first.")


@command.command("show")
@click.argument("file")
@json_option
def show(file: str, as_json: bool) -> None:
    """Print a sheet's cards or dice in one normal spelling.

    Cards have the numbers of your Card column, or else their places in the pack.
    The sheet may be half typed. A cell that is missing or cannot be read is marked with ?.

    \b
    Example:
      yardline deck show attic.csv
    """
    sheet = read_sheet(sheet_path(file))
    rows = sheet.rows(numbered=not as_json)
    if as_json:
        print_json({"game": GAMES[sheet.game], "rows": rows, "faults": _plain(sheet.faults)})
    elif rows:
        print_table(sheet.contents(), list(rows[0]), [list(row.values()) for row in rows])
    _allow_gaps(sheet)


@command.command("print")
@click.argument("file")
@click.option("-o", "--output", metavar="PDF", help="By default the sheet's name, in this folder.")
@click.option("--paper", type=click.Choice(["letter", "a4"], False), default="letter")
@click.option("--backs", is_flag=True, help="Follow each page of cards with their backs.")
def print_deck(file: str, output: str | None, paper: str, backs: bool) -> None:
    """Make a PDF of cards to cut out, or of dice to fold.

    The sheet may be half typed. A mark that is missing leaves a line to write it on.

    \b
    Examples:
      yardline deck print yalo --paper a4 --backs
      yardline deck print dice.xlsx -o dice.pdf
    """
    from yardline._decks.printing import as_pdf

    source = sheet_path(file)
    sheet, path = read_sheet(source), Path(output or f"{source.stem}.pdf")
    _allow_gaps(sheet)
    if not sheet.rows():
        raise UserError(f"{source} has nothing under its header yet, so nothing to print")
    if path.exists() and path.samefile(source):
        raise UserError(f"{path} is the sheet itself; give the PDF another name")
    path.write_bytes(as_pdf(sheet, board_name(source.stem), paper, backs))
    click.echo(f"Wrote {path}. Print it at actual size, not to fit.")


@command.command("push")
@click.argument("file")
@click.option("--name", help="Its name in the board's menu. By default the file's.")
@click.option("--no-coach", is_flag=True, help="Do not solve a coach; the fan stands in.")
@port_option
@json_option
def push(file: str, name: str | None, no_coach: bool, port: str | None, as_json: bool) -> None:
    """Put a deck on the board or a simulator, in place of any of the same name.

    Games under way or in the journal keep the deck that they were dealt from.

    \b
    Examples:
      yardline deck push attic.csv
      yardline deck push "Grandpa's pack.xlsx" --name grandpa
    """
    stock = stock_from_file(file, name, coach=False)
    port = find_port(port)  # a missing board is reported before the slow solving
    if is_simulator(port):
        with connect(port):
            pass
    if not no_coach:
        stock = replace(stock, coach=table_for(stock.deck))
    (_push_to_simulator if is_simulator(port) else _push_to_board)(port, stock)
    if as_json:
        print_json({"name": stock.name, "id": f"{stock.deck.id:08x}", "coach": bool(stock.coach)})
    else:
        click.echo(f"The board's menu now offers {stock.name}: {_contents(stock.deck)}.")


def _push_to_board(port: str, stock: Stock) -> None:
    with stopped(port) as (remote, board):
        if stock.deck.version > 1 and remote.differing(bundle.firmware(board.build)):
            raise UserError(
                "older firmware cannot read this deck, and the board's is not this Yardline's; "
                "run `yardline install`, and then push it again"
            )
        shelving.push(remote, stock)


def _push_to_simulator(port: str, stock: Stock) -> None:
    with connect(port) as simulator:
        upload(simulator, stock)
    if stock.name in BUILT_IN and stock.deck.id != builtin(stock.name).deck.id:
        note(_BUILT_IN_RETURNS.format(stock.name) + " To keep yours, give it another --name.")


@command.command("list")
@port_option
@json_option
def list_decks(port: str | None, as_json: bool) -> None:
    """List the decks on the board.

    \b
    Example:
      yardline deck list
    """
    with connect(port) as board:
        decks = [(name, deck_id, board.deck(deck_id)) for name, deck_id in board.decks().items()]
    rows = [
        {
            "name": name,
            "id": f"{deck_id:08x}",
            "game": GAMES[deck.game] if deck else None,
            "contents": _contents(deck) if deck else "damaged",
        }
        for name, deck_id, deck in decks
    ]
    if as_json:
        print_json({"decks": rows})
    else:
        shown = [(row["name"], row["id"], row["contents"]) for row in rows]
        print_table("Decks on the board", ("Name", "Id", "Contents"), shown)


@command.command("remove")
@click.argument("name")
@port_option
def remove(name: str, port: str | None) -> None:
    """Take a deck out of the board's menu. Games dealt from it keep it.

    \b
    Example:
      yardline deck remove attic
    """
    port, name = find_port(port), name.lower()
    if is_simulator(port):
        with connect(port) as simulator:
            _check_has(name, list(simulator.decks()))
            simulator.ask("unshelve", {"name": name})
        if name in BUILT_IN:
            note(_BUILT_IN_RETURNS.format(name))
    else:
        with stopped(port) as (remote, _):
            _check_has(name, list(shelving.names(remote.survey())))
            shelving.remove(remote, name)
    click.echo(f"The board's menu no longer offers {name}.")


def _check_has(name: str, names: list[str]) -> None:
    if name not in names:
        raise UserError(f"the board has no deck {name!r}; it has {', '.join(names) or 'none'}")


def _plain(faults: list[Fault]) -> list[dict[str, object]]:
    return [asdict(fault) for fault in faults]


def _allow_gaps(sheet: Sheet) -> None:
    """Refuses a sheet with mistakes. Of one that is only unfinished, it says what comes next."""
    print_remarks(sheet)
    if sheet.has_mistakes:
        raise FaultySheet(sheet)
    if sheet.faults:
        note("The sheet is not finished, so it cannot be played yet:")
        for gap in sheet.faults[:_GAPS_LISTED]:
            note(sheet.tell(gap))
    if more := len(sheet.faults[_GAPS_LISTED:]):
        note(f"`yardline deck check` lists these and {more} more.")


def _contents(deck: Deck) -> str:
    return SHEETS[GAMES[deck.game]].describe(deck.sizes)
