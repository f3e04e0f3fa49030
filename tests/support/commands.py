"""Commands run in this process, against a virtual board that stands in for the serial port."""

import json

from tests.support.cli import in_this_process
from yardline._link import client
from yardline._seeds import seeds_from
from yardline._virtual import VirtualBoard
from yardline_board._link.link import Link

PORT = "socket://in-this-process"


class Bench:
    """Its board boots from `root` as it is: unlike the simulator's, it shelves no decks."""

    def __init__(self, root, monkeypatch):
        self.root, self.display = root, "ok"
        self._replies = bytearray()
        self.boot()
        monkeypatch.setattr(client, "open_port", lambda port: self)

    def boot(self):
        self.board = VirtualBoard(self.root, seeds_from(1))
        facts = {"board": "virtual", "id": "1", "micropython": "", "boot": 1}
        self._link = Link(self.board.console, facts | {"display": self.display})

    def run(self, *arguments, stdin=""):
        return in_this_process(*arguments, "--port", PORT, stdin=stdin)

    def doctor(self, *options, stdin=""):
        """The findings that need something done, as one text; empty if all is well."""
        done = self.run("doctor", "--json", *options, stdin=stdin)
        findings = json.loads(done.stdout.splitlines()[-1])["findings"]
        problems = [": ".join(finding.values()) for finding in findings if finding["advice"]]
        assert done.exit_code == (1 if problems else 0)
        return "\n".join(problems)

    @property
    def in_waiting(self):
        return len(self._replies)

    def write(self, line):
        self._replies += self._link.answer(line.strip())
        self.board.wait(0)
        if self._link.restart_due:
            self.board.power_down()
            self.boot()

    def read(self, count):
        data, self._replies = self._replies[:count], self._replies[count:]
        return bytes(data)

    def close(self):
        pass
