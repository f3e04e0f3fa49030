"""A virtual board in real time, with the page for its keys and a socket for its cable."""

import asyncio
import contextlib
import functools
import time
from collections.abc import Callable
from pathlib import Path

import click

from yardline._files.stock import Stock
from yardline._terminal import note
from yardline._virtual import VirtualBoard
from yardline._web import Parts
from yardline._web.httpx_web import HttpxWeb
from yardline._web.server import LOOPBACK, PageServer, listen
from yardline._web.simulator_link import SimulatorLink
from yardline._web.view.presenter import Presenter
from yardline_board._link.lines import Lines
from yardline_board._strip.lights import FRAME_MS
from yardline_rules._football.chance import MAX_SEED
from yardline_rules._football.state import FINAL

USUAL_LINK_PORT = 8026
_FACTS = {"board": "virtual", "id": "virtual", "micropython": "", "display": "ok"}
_NOT_SAVED = "The game is not being saved: the disk is full or failing. Nothing was deleted."


class Simulator:
    """`preferred` names the one of `decks` that was asked for, if any was."""

    def __init__(
        self, root: Path, seeds: Callable[[], int], decks: list[Stock], preferred: str
    ) -> None:
        self._page = PageServer(self._hear)
        self._power_up = functools.partial(VirtualBoard, root, seeds, decks, preferred, HttpxWeb)
        self._notice = ""
        self._narrator: object = None  # the connection whose status is on the page
        self._boot()
        journal = self._board.console.store.journal
        self._resumed_at = (journal.game, journal.length)
        self._old_deck = self._warn_of_old_deck(decks[-1]) if preferred else ""

    async def run(
        self, http_port: int | None, link_port: int | None, browse: bool, lan: bool
    ) -> None:
        start_cable = functools.partial(asyncio.start_server, self._serve_host, LOOPBACK)
        try:
            cable = await listen(start_cable, link_port, USUAL_LINK_PORT, "--link-port")
            with contextlib.closing(cable):
                self._page.show({"notice": "", "status": ""})
                async with self._page.serving(http_port, browse, lan):
                    port = cable.sockets[0].getsockname()[1]
                    click.echo(f"Its --port is socket://{LOOPBACK}:{port}\nCtrl-C stops it.")
                    await self._keep_time()
        finally:
            self._board.power_down()
            if self._board.console.store.journal.unsaved:
                note("The game's last plays could not be saved.")

    def _boot(self) -> None:
        self._board = self._power_up()
        self._facts = _FACTS | {"boot": time.time_ns() // 1000 % MAX_SEED}
        self._presenter = Presenter(self._board)

    def _restart(self) -> None:
        self._board.power_down()
        if web := self._board.console.web:
            web.close()
        self._boot()

    def _warn_of_old_deck(self, wanted: Stock) -> str:
        """An unfinished game keeps its own deck, even if a sheet of the same name has changed."""
        desk = self._board.console.games.desk
        if not desk or desk.state.stage == FINAL or desk.session.setup.deck_id == wanted.deck.id:
            return ""
        name = desk.session.setup.deck_name
        if name == wanted.name:
            return f"The unfinished game keeps the older {name}. For yours: MENU, New game."
        if name:
            return f"The unfinished game keeps the deck {name}. For {wanted.name}: MENU, New game."
        return f"A game is unfinished. For the deck {wanted.name}: MENU, New game."

    async def _keep_time(self) -> None:
        then_ms = time.monotonic_ns() // 1_000_000
        while True:
            now_ms = time.monotonic_ns() // 1_000_000
            self._advance(now_ms - then_ms)
            then_ms = now_ms
            await asyncio.sleep(FRAME_MS / 1000)

    def _hear(self, message: str) -> Parts | None:
        reply = self._presenter.hear(message)
        self._advance(0)
        return reply

    def _advance(self, elapsed_ms: int) -> None:
        self._page.show(self._presenter.advance(elapsed_ms))
        console, journal = self._board.console, self._board.console.store.journal
        if console.presses and (journal.game, journal.length) != self._resumed_at:
            self._old_deck = ""  # The players have started afresh, or chosen to play on.
        notice = _NOT_SAVED if journal.failing else self._old_deck
        if notice != self._notice:
            if notice:
                note(notice)
            self._notice = notice
            self._page.show({"notice": notice})

    async def _serve_host(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(OSError, asyncio.CancelledError):
            await self._answer_host(reader, writer)
        if self._narrator is writer:
            self._page.show({"status": ""})

    async def _answer_host(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        lines, link, board = Lines(), None, None
        show_status = functools.partial(self._narrate, writer)
        while data := await reader.read(4096):
            for line in filter(None, map(lines.feed, data)):
                if line.lower().startswith(b"host:"):
                    return  # A web page is trying to post requests.
                if not link or board is not self._board:
                    board = self._board
                    link = SimulatorLink(board.console, self._facts, self._presenter, show_status)
                writer.write(link.answer(line))
                if link.restart_due:
                    self._restart()
                self._advance(0)
            await writer.drain()

    def _narrate(self, narrator: object, status: str) -> None:
        self._narrator = narrator
        self._page.show({"status": status})
