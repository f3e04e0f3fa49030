"""What "My board" asks of Python. It runs on MicroPython, and `static/my-board.js` calls it.

The page only moves bytes and shows words. The plan of an install, the link's lines and the checks
of a build are the same code that the commands run.
"""

import json

from yardline._doctor.questions import Verdict, next_step
from yardline._plan import PARTIAL_COPY, Identity, Plan, files_from, games_among, with_decks
from yardline_board._follow.teams import clubs
from yardline_board._link.lines import decode_line, encode_line
from yardline_board._storage.pins import CANNOT_FOLLOW
from yardline_board._storage.settings import CHOICES, RANGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yardline._virtual import VirtualBoard

    Body = dict[str, Any]


def _identify(body: "Body") -> "Body":
    board = Identity(*body["identity"])
    return {
        "build": board.build,
        "machine": board.machine,
        "platform": board.platform,
        "python": board.python_name,
        "hasUsablePython": board.has_usable_python,
        "hasUsableChip": board.has_usable_chip,
    }


def _plan(body: "Body") -> "Body":
    held = files_from(body["held"])
    plan = Plan(Identity(*body["identity"]), held, body["shipped"])
    return {
        "steps": plan.steps,
        "games": plan.games,
        "gamesInWords": plan.games_in_words,
        "lackingKb": plan.lacking_kb,
        "isFirst": plan.is_first,
        "partialCopy": PARTIAL_COPY,
    }


def _games(body: "Body") -> list[str]:
    held = files_from(body["held"])
    return with_decks(games_among(held), held)


def _encode(body: "Body") -> str:
    return encode_line(body["number"], body["word"], json.dumps(body["body"])).decode()


def _decode(body: "Body") -> object:
    return decode_line(body["line"].encode())


def _settings(body: "Body") -> "Body":
    """Gives what the settings may be."""
    teams = [[club.league, club.division, club.code, club.name] for club in clubs()]
    return {"ranges": RANGES, "choices": CHOICES, "teams": teams, "cannotFollow": CANNOT_FOLLOW}


def _check(body: "Body") -> "Body":
    step = next_step(body["name"], body["settings"], body["facts"], body["answers"])
    return {"verdict" if isinstance(step, Verdict) else "question": step.__dict__}


_REQUESTS = {
    "board-identify": _identify,
    "board-plan": _plan,
    "board-games": _games,
    "board-encode": _encode,
    "board-decode": _decode,
    "board-settings": _settings,
    "board-check": _check,
}


def answer(board: "VirtualBoard", name: str, body: "Body") -> object:
    return _REQUESTS[name](body)
