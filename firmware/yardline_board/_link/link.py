"""The board's end of the link: a request line in, a reply line out, and no I/O of its own.

The board never speaks unasked. A request that repeats the last one gets the same reply and is not
carried out again, so a host may retry anything. `docs/link.md` lists the requests. Those that a
host polls with are answered here, and the rest by parts that are loaded when they are asked for.
"""

import json
from binascii import crc32

from yardline_board._storage.parts import Part
from yardline_board._storage.pins import CANNOT_FOLLOW
from yardline_board._ui.keys import NAMES
from yardline_board._ui.screen import COLUMNS
from yardline_rules import __version__
from yardline_rules._football.errors import BadData, IllegalMove
from yardline_rules._football.plain import between, member, one_of

from .lines import PROTOCOL, decode_line, encode_line
from .values import AT_A_TIME, LARGE, base64, for_display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yardline_board._console.console import Console

    from .checks import Checks
    from .following import Following
    from .upkeep import Upkeep
    from .values import Body

    Action = Callable[[Body], object]

_CHECKS: "Part[type[Checks]]" = Part("yardline_board._link.checks", "Checks")
_CHECKS_WORDS = ("health", "check", "mend", "selftest")
_UPKEEP: "Part[type[Upkeep]]" = Part("yardline_board._link.upkeep", "Upkeep")
_UPKEEP_WORDS = ("games", "deck", "decks", "settings", "networks", "feed")
_FOLLOWING: "Part[type[Following]]" = Part("yardline_board._link.following", "Following")
_FOLLOWING_WORDS = ("new", "open", "teams", "set", "step", "say", "follow")
_MAX_WHY = 300


class Link:
    """`facts` tells a host what the board is; it has "boot", a number drawn at each start."""

    def __init__(self, console: "Console", facts: "Body") -> None:
        self.restart_due = False
        self.restart_is_soft = False  # only the interpreter is to restart, so that USB stays up
        self.press: Callable[[int], None] = console.press  # a real board's loop takes it instead
        self._console = console
        self._store, self._outputs = console.store, console.outputs
        self._facts = facts
        self._last_request = self._last_reply = b""
        self._pressed = 0

    def answer(self, line: bytes) -> bytes:
        """Gives the reply, which is empty for a line that is not a request."""
        if line == self._last_request:
            return self._last_reply
        request = decode_line(line)
        if not request:
            return b""
        number, word, body = request
        if word in ("ok", "error"):
            return b""
        self._last_request = self._last_reply = b""  # which makes room for the next
        try:
            action = self._action_for(word, body)
            reply = encode_line(number, "ok", json.dumps(action(body) or {}))
        except MemoryError:
            return b""  # the host asks again, and the game is not disturbed
        except (ValueError, OSError) as error:
            reply = encode_line(number, "error", json.dumps({"why": str(error)[:_MAX_WHY]}))
        self._last_request, self._last_reply = line, reply
        return reply

    @property
    def _keys(self) -> int:
        """How many keys have been pressed other than by this link."""
        return self._console.presses - self._pressed

    def _action_for(self, word: str, body: "Body") -> "Action":
        taker: object = self
        if word in _CHECKS_WORDS:
            taker = _CHECKS.load()(self._console)
        elif word in _UPKEEP_WORDS:
            taker = _UPKEEP.load()(self._console)
        elif word in _FOLLOWING_WORDS:
            if body.get("keys", self._keys) != self._keys:
                raise IllegalMove("a key has been pressed")
            taker = _FOLLOWING.load()(self._console)
        action: Action | None = getattr(taker, "_do_" + word, None) if len(word) < 16 else None
        if not action:
            raise BadData("no such request")
        return action

    def _do_hello(self, body: "Body") -> "Body":
        reply = {"protocol": PROTOCOL, "firmware": __version__, "faults": self._store.faults}
        reply["can"] = (
            ["follow"] if self._store.settings.board in CANNOT_FOLLOW else ["follow", "wifi"]
        )
        reply.update(self._facts)
        return reply

    def _do_status(self, body: "Body") -> "Body":
        journal = self._store.journal
        return {
            "boot": self._facts["boot"],
            "game": journal.game,
            "records": journal.settled_length(journal.game),
            "saving": not journal.failing,
            "unsaved": journal.unsaved,
            "keys": self._keys,
        }

    def _do_fetch(self, body: "Body") -> "Body":
        journal, game = self._store.journal, between(body, "game", 1, LARGE)
        first = between(body, "from", 0, LARGE, 0)
        numbers = range(first, min(first + AT_A_TIME, journal.settled_length(game)))
        records = [journal.read(game, number) for number in numbers]
        return {"from": first, "records": [record and base64(record) for record in records]}

    def _do_mirror(self, body: "Body") -> "Body":
        lights, frame = self._outputs.lights, self._outputs.lights.frame
        screen, settings = self._outputs.screen, lights.settings
        reply: Body = {"rows": screen.rows, "double": screen.double, "seen": crc32(frame)}
        if body.get("seen") != reply["seen"]:
            reply["frame"] = base64(lights.field())
            reply["order"], reply["reversed"] = settings.colour_order, settings.reversed
        return reply

    def _do_press(self, body: "Body") -> None:
        self.press(one_of(body, "key", NAMES))
        self._pressed += 1

    def _do_banner(self, body: "Body") -> None:
        text = for_display(member(body, "text", str), COLUMNS)
        foot = for_display(member(body, "foot", str, ""), COLUMNS)
        self._outputs.warn(text, 1000 * between(body, "in", 0, 3600, 0), foot)

    def _do_restart(self, body: "Body") -> None:
        self.restart_is_soft = member(body, "soft", bool, False)
        self.restart_due = True
