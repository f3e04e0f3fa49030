"""Scripts for tests/on_micropython/sitting.py, rehearsed on a virtual board with a host polling."""

import itertools
import json
import random
import re

from tests.support import micropython
from tests.support.games import CATCH_UP, next_play, play_on, seated, stocked, stored_files
from tests.support.player import Player
from yardline._install.bundle import compiled, firmware, linked, trace_in_source
from yardline._seeds import seeds_from
from yardline_board._link.lines import encode_line
from yardline_board._link.link import Link
from yardline_board._link.values import base64
from yardline_board._ui.keys import NAMES
from yardline_rules._football.state import FINAL, PLAYING

ESP32_HEAP = (54 * 1024, 107 * 1024)
_MOST_TURNS_A_RECORD = 12  # enough to spell out a real card
_SPOTS_PLAYS = ["LINE 34", "END 28", "PASS OK", "PASS 45", "PASS TURNOVER 30", "FLAG 1 25"]


class Rehearsal(Player):
    """Notes every key and request. Time passes as it will in the sitting.

    With `by_link` a host presses the keys.
    """

    def __init__(self, root, platform, by_link=False):
        self._stored = stored_files(stocked(root))
        super().__init__(root)
        self._platform, self._link = platform, Link(self.console, {})
        self.lines, self.plays, self._by_link = [], 0, by_link
        self._numbers, self._draw = itertools.count(), random.Random(1)
        self._kind = "menu"  # of a key: it is an ordinary one only within a play

    def press(self, script):
        for word in script.split():
            games = self.console.games
            desk = games.desk
            if self._by_link:
                request = self._request("press", key=word)
                self._link.answer(request.encode())
            super().press("WAIT:0.03" if self._by_link else word + " WAIT:0.03")
            kind = "menu" if self.console.panels.top else self._kind
            kind = "undo" if word == "UNDO" else kind
            kind = kind if games.desk is desk else "start"
            if self._by_link:
                self.lines += [f"{kind} {request}", "wait 30"]
            else:
                self.lines.append(f"{kind} {NAMES.index(word)}")
        return self

    def rest(self, length_ms=320):
        """Lets time pass, so that the board saves."""
        self.lines.append(f"wait {length_ms}")
        self.console.outputs.lights.cut()
        self.board.wait(length_ms)
        return self

    def ask(self, word, **body):
        self.lines.append("answer " + self._request(word, **body))

    def order(self, word, **body):
        """A host's request that changes the board."""
        request = self._request(word, **body)
        assert b" ok " in self._link.answer(request.encode())
        self.lines.append("answer " + request)
        return self.rest()

    def _request(self, word, **body):
        return encode_line(next(self._numbers), word, json.dumps(body)).decode().strip()

    def start_table_game(self, title, players, is_real=False):
        """Starts it from the list of games. One player faces the coach."""
        self.pick(title).rest()  # with the most menus open, the heap is at its fullest
        while self.console.panels.top.setup.uses_real_cards != is_real:
            self.press("END")
        self.pick(*(["Play computer", "Coach"] if players == 1 else ["Two sides"]))
        return (self.pick("Board tosses") if is_real else self).rest()

    def new_game(self):
        return self.press("MENU").pick("New game")

    def connect(self):
        """Asks what `doctor` and `log --watch` ask when they start."""
        for word in ("hello", "health", "settings", "decks", "games"):
            self.ask(word)
        self.ask("deck", id=f"{self.console.store.shelf.id_of('yalo'):08x}")
        return self

    def turns(self, count, choose):
        """Gives the keys of `count` turns, and of any more that the last play's marks need.

        Keys that get nowhere would measure nothing, so they fail.
        """
        lengths = []
        while len(lengths) < count or self.console.panels.top:
            keys = choose(self, self._draw)
            if not keys:
                return
            yield "OK" if keys.startswith("WAIT") else keys
            lengths.append(self.console.store.journal.length)
            assert lengths.count(lengths[-1]) <= _MOST_TURNS_A_RECORD, f"stuck at {self.rows}"

    def play(self, count, choose=next_play, pause_ms=320):
        """Plays on. After each play a host mirrors the board or fetches the newest records."""
        for keys in self.turns(count, choose):
            self._kind = "key"
            self.type(keys).rest(pause_ms)
            self._kind = "menu"
            self.plays += 1
            journal = self.console.store.journal
            word = ("mirror", "status", "fetch")[self.plays % 3]
            self.ask(word, game=journal.game, **{"from": max(0, journal.length - 4)})
        return self

    def finish(self, main):
        """The board's files, with `main` as its program."""
        seeds = seeds_from(1)
        head = json.dumps([0] + [seeds() for _ in range(20)])  # the first marks the boot
        script = "\n".join([head, *self.lines, ""]).encode()
        own = harness() | {"yardline/script.txt": script, "main.py": main}
        return self._stored | firmware(self._platform) | own

    def check(self, printed, may_ask_again=False):
        """The sitting's figures, once it is seen to have ended where the rehearsal did."""
        heading = f"The sitting failed in build {linked(self._platform).hash}\n"
        assert " done" in printed, trace_in_source(heading + printed[-1500:])
        figures = json.loads(printed.partition(" done")[0])
        journal = self.console.store.journal
        assert figures["ended"] == [journal.game, journal.length, []], "the games went apart"
        assert may_ask_again or not figures["asked_again"], "a change of game found the heap full"
        names = int(re.search(r"n_qstr=(\d+)", printed)[1])
        return figures | {"plays": self.plays, "names": names}


def harness():
    return {"sitting.mpy": compiled((micropython.SCRIPTS / "sitting.py").read_text(), "sitting")}


def walled(pieces):
    """The files that leave the real main.py a heap of these two pieces."""
    return harness() | {"boot.py": f"import sitting\nwall = sitting.wall_off{pieces}".encode()}


def program(pieces=None, spare_calls=0, **options):
    """A main.py for the sitting, which first uses up `spare_calls` of the stack."""
    return f"""
import gc
gc.collect()
free = gc.mem_free()
import sitting
supervise, hardware = sitting.prepare(free, {pieces}, **{options})
{supervising("hardware", spare_calls)}
""".encode()


def supervising(hardware, spare_calls):
    """The end of a main.py, with `spare_calls` calls more than the real one has."""
    call = f"supervise('/yardline', {hardware})"
    if not spare_calls:
        return call
    return f"""
def deeper(calls, a=0, b=0, c=0, d=0, e=0, f=0):  # with these, a call takes as much as any can
    deeper(calls - 1) if calls > 1 else {call}
deeper({spare_calls})"""


def by_spots(player, draw):
    position = player.state.position
    if position.phase != 1:
        return "KICK 25" if position.phase == 0 else "GOAL OK"
    return "PUNT 20" if position.down == 4 else draw.choice(_SPOTS_PLAYS)


def with_real_cards(player, draw):
    """Gives one key: of a run or a pass, of an option, or of one of the two commonest marks."""
    view = player.console.view()
    if view.asks == "final":
        return None
    return "OK" if view.asks == "wait" else NAMES[draw.choice(view.choices[:3])[1]]


def one_game(root, platform, game, played, plays):
    """Resumes a game at play number `played`, plays on, and takes the last play back."""
    play_on(seated(root, game), played)
    rehearsal = Rehearsal(root, platform).connect()
    if game == "radio":
        rehearsal.press(CATCH_UP).rest()
    if game == "coach":  # the frames are those of the opening kick-off
        while rehearsal.state.stage != PLAYING:
            rehearsal.play(1)
        rehearsal.press("KICK" if "KICK" in rehearsal.rows[7] else "OK")
        rehearsal.lines.append("frames")
        rehearsal.rest()
    return rehearsal.play(plays).press("UNDO").rest()


def real_cards(root, platform, title, turns):
    """One player faces the coach with real cards or dice."""
    rehearsal = Rehearsal(root, platform).connect().start_table_game(title, 1, is_real=True)
    return rehearsal.play(turns, with_real_cards).rest()


def radio_by_spots(root, platform, plays):
    rehearsal = Rehearsal(root, platform).connect().pick("Radio", "Keys", "Start").rest()
    return rehearsal.play(plays, by_spots).rest()


def whole_big_ten(root, platform):
    """Two people play to the final whistle, with a throw every fifteen seconds."""
    seated(root, "bigten").board.power_down()
    rehearsal = Rehearsal(root, platform).connect().play(999, pause_ms=15_000).rest()
    assert rehearsal.state.stage == FINAL
    return rehearsal


def all_three(root, platform, plays, by_link=False):
    """From a first power-on, plays each game in turn and opens every panel."""
    board = Rehearsal(root, platform, by_link).connect()
    board.start_table_game("YA-LO", 1, is_real=True).play(3 * plays, with_real_cards)
    board.press("MENU MENU FLAG OK OK").rest().connect().press("MENU").rest()
    board.press("MENU").pick("Teams", "Rename").press("+1 OK OK OK MENU").rest()
    board.new_game().start_table_game("Big Ten", 1).play(plays)
    board.new_game().pick("Radio", "Start").press(CATCH_UP).rest().play(plays)
    board.new_game().pick("Radio", "Keys", "Start").rest().play(plays, by_spots)
    board.press(CATCH_UP).rest().connect()
    board.new_game().pick("Keep the field", "Start").rest().play(plays, by_spots)
    board.press("MENU").pick("Self-test").press("OK MENU").rest()
    board.press("MENU").pick("Brightness").press("-5 OK MENU").rest()
    board.new_game().start_table_game("YA-LO", 1).play(plays)
    board.press("TURNOVER UNDO").rest()
    board.press("MENU").pick("Earlier games").press("-1 OK").rest()
    return board.press("MENU").pick("Demonstration").rest(2600).rest().press("OK").rest()


def hosted(root, platform, plays):
    """A host puts each kind of game in place of each other, as `follow` and `replay` do."""
    board = Rehearsal(root, platform).connect()
    board.start_table_game("YA-LO", 1).play(plays)
    board.new_game().start_table_game("Big Ten", 1).play(plays)
    yalo, bigten = (base64(board.console.store.journal.read(game, 0)) for game in (1, 2))
    board.new_game().pick("YA-LO").rest()  # so the host finds the heap at its fullest
    board.order("new", seed=7).order("set", period=2).order("say", text="A long run. " * 20)
    for game in (1, 3, 2, 1, 2, 3):
        board.order("open", game=game).play(2)
    for body in ({"setup": yalo}, {"setup": bigten}, {"setup": yalo}, {"seed": 8}):
        board.order("new", **body).play(plays)
    board.press("MENU").pick("Demonstration").rest(2600).rest()
    return board.order("follow", rows=["Next game"] * 8).order("open", game=2).play(2)
