"""Turns the text of a log into a story, checking each line."""

from yardline._logs.lines import FORMAT, VERSION, Line, load
from yardline._logs.story import Story
from yardline_board._games.kinds import GAMES
from yardline_board._storage.journal import MAX_RECORDS
from yardline_rules._football.errors import BadData
from yardline_rules._football.plain import between, member, one_of
from yardline_rules._football.position import SIDES
from yardline_rules._radio.game import MAX_PERIOD

# JSON takes many times its size in memory, so these are checked before any is decoded.
_MAX_LINES = 3 * MAX_RECORDS  # with room for blank ones
_MAX_VALUES = 50 * MAX_RECORDS
_MAX_OBJECTS = 10 * MAX_RECORDS
_MAX_LINE_LENGTH = 20_000
_MAX_OBJECTS_IN_LINE = 100

_MAX_CLOCK_S = 3000
_MAX_NAME_LENGTH = 200
_DAMAGED = "this line is damaged; a log has one JSON object on each line, and nothing else"


def story_of(log: str, source: str) -> Story:
    """Raises BadData. If the log is cut off in its last line, `cut_off_in` says which that is."""
    log = log.replace("\r\n", "\n").replace("\r", "\n")
    if log.count("\n") > _MAX_LINES or log.count(",") > _MAX_VALUES or _objects(log) > _MAX_OBJECTS:
        raise BadData(f"{source} is too big: it holds more than a log's {MAX_RECORDS:,} lines can")
    texts = log.rstrip().split("\n")
    story = None
    for number, text in enumerate(texts, 1):
        if not text.strip():
            continue
        try:
            line = _decoded(text)
            if line is None and (number < len(texts) or not story):
                raise BadData(_DAMAGED)
            if not story:
                story = Story(_header(line))
            elif line is None:
                story.cut_off_in = number
            elif not _is_repeated(checked(line), story):
                story.add(line)
        except ValueError as error:
            raise BadData(f"{source} line {number}: {error}")
    if not story:
        raise BadData(f"{source} is empty, so it is not a game's log")
    return story


def _decoded(text: str) -> "Line | None":
    """Gives None for what is not JSON."""
    if len(text) > _MAX_LINE_LENGTH:
        raise BadData(f"this line is too long; the limit is {_MAX_LINE_LENGTH:,} characters")
    if _objects(text) > _MAX_OBJECTS_IN_LINE:
        raise BadData(_DAMAGED)
    try:
        return load(text)
    except ValueError:
        return None


def _objects(text: str) -> int:
    return text.count("[") + text.count("{")


def _is_repeated(line: Line, story: Story) -> bool:
    """A step that was copied twice is told once. Any other must come after the last."""
    if "position" not in line or not story.last or line["n"] > story.last.line["n"]:
        return False
    earlier = story.steps.get(line["n"])
    if not earlier or earlier.line != line:
        raise BadData("this line is out of order")
    return True


def _header(line: "Line | None") -> Line:
    if not isinstance(line, dict) or line.get("format") != FORMAT:
        raise BadData("this is not a game's log")
    if member(line, "version", int) > VERSION:
        raise BadData("this log is from a newer Yardline; update yours")
    one_of(line, "game", GAMES)
    member(line, "seed", int, 0)
    return line


def checked(line: Line) -> Line:
    """Checks what a story takes for granted; it checks positions and plays itself."""
    if isinstance(line, dict) and line.get("format") == FORMAT:
        raise BadData("another game begins here; keep each log in a file of its own")
    if member(line, "event", str) == "teams":
        for side in SIDES:
            for key in ("name", "short", "colour"):
                if len(member(member(line, side, dict), key, str)) > _MAX_NAME_LENGTH:
                    raise BadData(f'"{key}" must be at most {_MAX_NAME_LENGTH} characters')
    member(line, "n", int, 0)
    if "position" in line:
        _check_step(line)
    return line


def _check_step(line: Line) -> None:
    between(line, "after", 0, between(line, "n", 1, MAX_RECORDS) - 1)
    between(line, "period", 1, MAX_PERIOD)
    between(line, "take_backs", 0, MAX_RECORDS, 0)
    one_of(line, "left", SIDES)
    for key in ("text", "awaiting"):
        member(line, key, str)
    member(line, "warning", str, "")
    clock = line.get("clock", 0)
    if type(clock) not in (int, float) or not 0 <= clock <= _MAX_CLOCK_S:
        raise BadData(f'"clock" must be from 0 to {_MAX_CLOCK_S} seconds')
    play = member(line, "play", dict, {})
    member(play, "foul", str, "")
    member(play, "manner", str, "")
    between(play, "yards", -300, 300, 0)
    for key in ("marks", "notes"):
        if not all(isinstance(text, str) for text in member(play, key, list, [])):
            raise BadData(f'"{key}" must be strings')
