"""Answers what one page asks of the board. The static site runs this on MicroPython."""

from yardline._logs.lines import dump
from yardline._web.starting import REQUESTS
from yardline_rules._football.errors import BadData, IllegalMove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline._virtual import VirtualBoard
    from yardline._web import Parts

# This module answers for stored games. It is large, so it is imported when it is first needed.
AFTERWARDS = "yardline._web.afterwards.requests"
MY_BOARD = "yardline._site.my_board"  # likewise, for the names that begin with "board-"


def reply_to(board: "VirtualBoard", request: "Parts") -> "Parts":
    """`request` has "ask", "id" and "body"."""
    name, body, reply = request["ask"], request.get("body"), {"id": request.get("id")}
    try:
        if not (isinstance(name, str) and isinstance(body, dict)):
            raise BadData("A request needs a name and a body")
        reply["value"] = _answer(board, name, body)
    except (BadData, IllegalMove) as error:
        reply["error"] = str(error)
    return reply


def _answer(board: "VirtualBoard", name: str, body: "Parts") -> object:
    if name == "log":
        return _log(board)
    if name in REQUESTS:
        return REQUESTS[name](board.console, body)
    module = MY_BOARD if name.startswith("board-") else AFTERWARDS
    return __import__(module, None, None, ["answer"]).answer(board, name, body)


def _log(board: "VirtualBoard") -> dict[str, str]:
    """Gives the game's log, and the name that `yardline log` would give its file, less the date."""
    board.console.games.put_away()
    lines, number = board.log(), board.console.store.journal.game
    if not lines:
        raise BadData("There is no game to save")
    name = f"{lines[0]['game']}-{number}-{lines[0]['seed']:08x}.jsonl"
    return {"name": name, "text": "".join(dump(line) for line in lines)}
