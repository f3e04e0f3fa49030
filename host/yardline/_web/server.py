"""Serves the page, and keeps each open copy of it up to date."""

import asyncio
import contextlib
import errno
import secrets
import threading
import webbrowser
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import TypeVar

import click
from aiohttp import WSMsgType, web

from yardline._errors import UserError
from yardline._web import Parts, lan
from yardline._web.view.pace import ATTENTIONS, AWAY, READING, WATCHING

F = TypeVar("F", bound=Callable[..., None])
T = TypeVar("T")

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8025
PAGE = Path(__file__).with_name("page")
_EVERY_ADDRESS = "0.0.0.0"
_HEARTBEAT_S = 20  # a phone that leaves the house does not say so
_MOST_BYTES = 8_500_000  # in one message, which may be a file of all the games
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def browser_options(command: F) -> F:
    command = click.option("--no-browser", is_flag=True, help="Do not open the page.")(command)
    return click.option(
        "--http-port",
        type=click.IntRange(0, 65535),
        metavar="N",
        help=f"The page's port. By default {USUAL_PORT}, or any free one if that is taken.",
    )(command)


lan_option = click.option(
    "--lan",
    is_flag=True,
    help="Let other devices in the house open the page, at an address with a secret in it.",
)


async def listen(
    start: Callable[[int], Awaitable[T]], port: int | None, usual: int, option: str
) -> T:
    """Starts a server on `port`, or if none was given, on the usual one or else any."""
    try:
        return await start(usual if port is None else port)
    except OSError as error:
        if port is None:
            return await start(0)
        why = "is in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise UserError(f"port {port} {why}; give another with {option}") from error


class PageServer:
    """`hear` takes what a page sends, and may give it a reply. Without it the page only watches."""

    def __init__(self, hear: Callable[[str], Parts | None] | None = None) -> None:
        self._hear = hear
        self._parts: Parts = {}
        self._pages: dict[web.WebSocketResponse, asyncio.Event] = {}
        self._attentions: dict[web.WebSocketResponse, str] = {}
        self._secret = ""

    def show(self, parts: Parts) -> None:
        if not parts:
            return
        self._parts |= parts
        for news in self._pages.values():
            news.set()

    @contextlib.asynccontextmanager
    async def serving(self, port: int | None, browse: bool, on_lan: bool) -> AsyncIterator[None]:
        self._secret = lan.new_secret() if on_lan else ""
        folder = f"/{self._secret}/" if on_lan else "/"
        runner = web.AppRunner(self._application(folder), access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        self._tell_attention()
        host = _EVERY_ADDRESS if on_lan else LOOPBACK
        try:
            await listen(
                lambda at: web.TCPSite(runner, host, at).start(), port, USUAL_PORT, "--http-port"
            )
            port_taken = runner.addresses[0][1]
            address = f"http://{LOOPBACK}:{port_taken}{folder}"
            click.echo(f"The board is at {address}")
            if on_lan:
                lan.invite(port_taken, folder)
            if browse:  # which can block until a text browser exits
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            yield
        finally:
            await runner.cleanup()

    def _application(self, folder: str) -> web.Application:
        app = web.Application(middlewares=[self._admit])
        app.router.add_get(folder, _file)
        app.router.add_get(folder + "live", self._live)
        for file in PAGE.iterdir():
            app.router.add_get(folder + file.name, _file)
        return app

    @web.middleware
    async def _admit(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        """Refuses strangers, another site's scripts, and its names if they resolve to loopback."""
        host = request.headers.get("Host", "")
        if self._secret:
            given = request.rel_url.raw_path[1:].partition("/")[0]
            if not (given.isascii() and secrets.compare_digest(given, self._secret)):
                raise web.HTTPForbidden(text="Open the whole address that Yardline printed.\n")
            if request.path == f"/{self._secret}":
                raise web.HTTPFound(f"/{self._secret}/")
        elif host.partition(":")[0] not in (LOOPBACK, "localhost"):
            raise web.HTTPForbidden(text="Without --lan, Yardline serves only this computer.\n")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text="Yardline serves only its own page.\n")
        return await handler(request)

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        page = web.WebSocketResponse(
            max_msg_size=_MOST_BYTES, compress=False, heartbeat=_HEARTBEAT_S
        )
        await page.prepare(request)
        self._pages[page] = asyncio.Event()
        sending = asyncio.create_task(self._send(page))
        try:
            async for message in page:
                if message.type != WSMsgType.TEXT or not self._hear:
                    continue
                if message.data in ATTENTIONS:
                    self._attentions[page] = message.data
                    self._tell_attention()
                elif reply := self._hear(message.data):
                    await page.send_json(reply)
        finally:
            sending.cancel()
            del self._pages[page]
            self._attentions.pop(page, None)
            self._tell_attention()
        return page

    def _tell_attention(self) -> None:
        """The game waits for a page that is covered, even if a television is showing it too."""
        if self._hear:
            heard = self._attentions.values()
            self._hear(next((each for each in (READING, WATCHING) if each in heard), AWAY))

    async def _send(self, page: web.WebSocketResponse) -> None:
        """A slow page misses frames; nothing queues up for it."""
        sent: Parts = {}
        news = self._pages[page]
        with contextlib.suppress(ConnectionError):
            while True:
                news.clear()
                fresh = {n: p for n, p in self._parts.items() if n not in sent or sent[n] != p}
                sent |= fresh
                if fresh:
                    await page.send_json(fresh)
                await news.wait()


async def _file(request: web.Request) -> web.Response:
    file = PAGE / (request.path.rpartition("/")[2] or "index.html")
    return web.Response(
        text=file.read_text("utf-8"), content_type=_TYPES[file.suffix], headers=_HEADERS
    )
