"""Tells what kind of game a file holds, gzipped or not, and reads it. The file may be a pipe."""

import gzip
import io
import itertools
import json
import zlib
from collections.abc import Iterator
from pathlib import Path

from yardline._errors import UserError
from yardline._files.logs import MAX_BYTES, START_BYTES, parse_log, starts_log
from yardline._files.reading import read_rest
from yardline._files.signatures import GZIP, named_format
from yardline._logs.story import Story
from yardline._real.facts.game import RealGame
from yardline._real.sources.espn import read_summary
from yardline._real.sources.nfl_csv import Listing, read_csv
from yardline._text import open_text

MAX_JSON_CHARACTERS = 20_000_000
MAX_LINE = 1_000_000

Found = tuple[RealGame | None, list[Listing]]


def read_game_file(path: Path, wanted: str | None = None) -> Story | Found:
    """A log's story; or the game `wanted`, or else the file's only one, and the file's games."""
    try:
        with path.open("rb") as file:
            stream = _peekable(file)
            if stream.peek().startswith(GZIP):
                stream = _peekable(gzip.GzipFile(fileobj=stream))
            if kind := named_format(stream.peek()):
                raise UserError(f"{path} is {kind}, which Yardline cannot replay; {_instead(kind)}")
            if starts_log(stream.peek()):
                return parse_log(read_rest(stream, MAX_BYTES, "a log", str(path)), str(path))
            return _read_text(open_text(stream), str(path), wanted)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise UserError(f"{path} is a damaged gzip file; download it again") from error


def _peekable(file: io.BufferedIOBase) -> io.BufferedReader:
    """`file` such that a peek gives all its first bytes, even if they come slowly down a pipe."""
    return io.BufferedReader(file, START_BYTES)


def _instead(kind: str) -> str:
    download = "download the season as CSV, such as nflverse's play_by_play_2024.csv.gz"
    if "Excel" in kind:
        return f"save it as CSV, or {download}"
    return f"unpack it, or {download}" if "archive" in kind else download


def _read_text(text: io.TextIOWrapper, source: str, wanted: str | None) -> Found:
    start = ""
    while not start.strip() and len(start) < START_BYTES and (character := text.read(1)):
        start += character
    if not start.endswith("{"):
        lines = _lines(text, source)
        first = (start + next(lines, "")).splitlines(keepends=True)
        return read_csv(itertools.chain(first, lines), source, wanted)
    game = read_summary(_json(start + text.read(MAX_JSON_CHARACTERS), source), source)
    home, away = game.teams
    listing = Listing(game.id, str(game.season), away.short, home.short)
    return game if wanted in (None, game.id) else None, [listing]


def _lines(text: io.TextIOWrapper, source: str) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE), ""), 1):
        if len(line) == MAX_LINE:
            raise UserError(f"{source} line {number}: a line is at most {MAX_LINE:,} characters")
        yield line


def _json(text: str, source: str) -> object:
    if len(text) > MAX_JSON_CHARACTERS:
        raise UserError(f"{source}: a summary is at most {MAX_JSON_CHARACTERS:,} characters")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise UserError(f"{source} line {error.lineno}: not JSON ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise UserError(f"{source} line 1: not JSON that we can read") from error
