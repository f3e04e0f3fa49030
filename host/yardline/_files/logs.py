"""Reads a log from a file, and names any other file for what it is."""

from pathlib import Path

from yardline._errors import UserError
from yardline._files.reading import read_rest
from yardline._files.signatures import named_format
from yardline._logs.lines import FORMAT
from yardline._logs.parse import story_of
from yardline._logs.story import Story
from yardline._terminal import note
from yardline._text import decode
from yardline_rules._football.errors import BadData

MAX_BYTES = 50_000_000
START_BYTES = 8192  # a log names its format within so many


def starts_log(start: bytes) -> bool:
    """Whether a file that begins so is a log. Its zeros are those of UTF-16."""
    is_named = f'"{FORMAT}"'.encode() in start[:START_BYTES].replace(b"\0", b"")
    return is_named and not named_format(start)


def read_log(path: Path) -> Story:
    """The file is read once, so it may be a pipe."""
    with path.open("rb") as file:
        start = file.read(START_BYTES)
        _check_start(start, str(path))
        return parse_log(start + read_rest(file, MAX_BYTES, "a log", str(path)), str(path))


def parse_log(data: bytes, source: str) -> Story:
    try:
        story = story_of(decode(data, source), source)
    except BadData as error:
        raise UserError(str(error)) from error
    if story.cut_off_in:
        note(f"{source} is cut off in line {story.cut_off_in}; the game is told up to there.")
    return story


def _check_start(start: bytes, source: str) -> None:
    if starts_log(start):
        return
    if not start.strip():
        raise UserError(f"{source} is empty, so it is not a game's log")
    name = named_format(start)
    if name and "archive" in name:
        raise UserError(f"{source} is {name}, not a game's log; unpack it and report on its logs")
    what = f"{source} is {name}," if name else f"{source} line 1: this is"
    raise UserError(
        f"{what} not a game's log; `yardline log` writes those, as .jsonl files. For a real game, "
        "download its play-by-play as CSV and log it with `yardline replay FILE --dir DIR`"
    )
