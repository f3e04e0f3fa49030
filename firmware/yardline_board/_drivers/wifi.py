"""The web port of a Pico 2 W or an ESP32-S3: Wi-Fi, and one socket that never blocks.

Two things do stop the loop: a DNS look-up, and the arithmetic of a TLS handshake. So the address
and the connection are both kept.

The server's certificate is not verified. A board has neither the date nor a store of roots, and a
root that was shipped would stop every board on the day that the feed changed its issuer. Nothing
secret is sent, and the reply is not trusted.
"""

import errno
import socket
import ssl
import time

import network

from yardline_board._follow.http import Exchange
from yardline_board._follow.web import (
    BAD_REDIRECT,
    CUT_SHORT,
    MAX_REDIRECTS,
    NO_ANSWER,
    NO_DNS,
    WebDriver,
)
from yardline_board._storage.address import join_address, split_address
from yardline_rules._football.errors import BadData

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from yardline_board._storage.store import Store

_JOIN_MS = 20_000
_SETTLE_MS = 6000  # before this, the radio's status may be that of an earlier try
_TRIES_AN_ADDRESS = 4  # connections that go unanswered before the name is looked up again
_REDIRECTS = (301, 302, 303, 307, 308)
_FOR_GOOD = (301, 308)


class WifiWeb(WebDriver):
    def __init__(self, store: "Store") -> None:
        super().__init__(store)
        self._wlan: Any = network.WLAN(network.STA_IF)
        self._joined = ("", "")  # the name and password that the radio was last given
        self._then_ms = time.ticks_ms()
        self._moved = ("", "")  # the start of an address, and where it has moved for good
        self._exchange = Exchange()
        self._socket: Any = None
        self._stream: Any = None  # the socket, or TLS over it
        self._server = (False, "", 0)  # whether it is HTTPS, its host and its port
        self._socket_address: Any = None
        self._tries_left = 0

    def networks(self) -> "list[tuple[str, int, bool]]":
        self._wlan.active(True)
        found = []
        for name, _, _, dbm, security, _ in self._wlan.scan():
            try:
                found.append((name.decode(), dbm, security != 0))
            except UnicodeError:
                continue  # such a name could not be given as a setting
        return found

    def close(self) -> None:
        super().close()
        self._moved = ("", "")

    def _begin(self, address: str) -> None:
        old, new = self._moved
        self._steps = self._fetch(new + address[len(old) :] if address.startswith(old) else address)

    def _read(self, room: memoryview) -> int:
        self._exchange.room = room
        try:
            count = next(self._steps, None)
        except MemoryError:
            raise BadData("Too little memory to reach the feed")
        except BadData:
            raise
        except (OSError, ValueError):  # TLS raises both
            raise BadData(CUT_SHORT if self._exchange.is_answered else NO_ANSWER)
        self.is_done = count is None
        return count or 0

    def _drop(self) -> None:
        opened = (self._stream, self._socket)  # TLS lets go of its socket if the handshake fails
        self._stream = self._socket = None
        for each in opened:
            try:
                if each:
                    each.close()
            except OSError:
                continue

    def _elapsed_ms(self) -> int:
        then_ms, self._then_ms = self._then_ms, time.ticks_ms()
        return time.ticks_diff(self._then_ms, then_ms)

    def _fetch(self, address: str) -> "Iterator[int]":
        """Yields after each step of the work, with the number of the body's bytes that it read."""
        for redirects in range(1 + MAX_REDIRECTS):
            reply = self._exchange = Exchange()
            yield from self._join()
            parts = split_address(address)
            if not parts:
                raise BadData(BAD_REDIRECT if redirects else "The feed's address is not usable")
            yield from self._ask(parts[:3], parts[3])
            self._tries_left = _TRIES_AN_ADDRESS
            is_redirect = reply.status in _REDIRECTS and "location" in reply.headers
            if not is_redirect:
                self.status, self.date = reply.status, reply.headers.get("date", "")
                self.retry_after = reply.headers.get("retry-after", "")
            for count in reply.read_body():
                yield 0 if is_redirect else count
            if not reply.is_reusable:
                self._drop()
            if not is_redirect:
                return
            address = self._redirected(address, reply)
        raise BadData(BAD_REDIRECT)

    def _join(self) -> "Iterator[int]":
        settings, wlan = self._store.settings, self._wlan
        wanted = (settings.wifi_name, settings.wifi_password)
        if not settings.wifi_name:
            raise BadData("Wi-Fi is not set up")
        if wanted == self._joined and wlan.isconnected():
            return
        self._drop()
        try:
            wlan.active(True)
            wlan.disconnect()
            wlan.connect(*wanted)
        except (OSError, RuntimeError):
            raise BadData("Wi-Fi does not start")
        self._joined, began_ms = wanted, time.ticks_ms()
        yield 0
        while not wlan.isconnected():
            self._left_ms = self._patience_ms  # the feed has not been asked yet
            waited_ms = time.ticks_diff(time.ticks_ms(), began_ms)
            if waited_ms >= _SETTLE_MS and wlan.status() == network.STAT_WRONG_PASSWORD:
                raise BadData("Wrong Wi-Fi password")
            if waited_ms >= _SETTLE_MS and wlan.status() == network.STAT_NO_AP_FOUND:
                raise BadData("The Wi-Fi network is not found")
            if waited_ms >= _JOIN_MS:
                raise BadData("Cannot join Wi-Fi. Check its password")
            yield 0

    def _ask(self, server: tuple[bool, str, int], path: str) -> "Iterator[int]":
        is_secure, host, port = server
        name = host if port == (443 if is_secure else 80) else f"{host}:{port}"
        if server != self._server:
            self._server, self._socket_address, self._tries_left = server, None, 0
        elif self._stream:
            try:
                yield from self._exchange.ask(self._stream, name, path)
                return
            except (OSError, ValueError):  # the server may have closed it meanwhile
                if self._exchange.is_answered:
                    raise
        self._drop()
        self._connect()
        yield from self._exchange.ask(self._stream, name, path)

    def _connect(self) -> None:
        is_secure, host, port = self._server
        if not self._tries_left:
            try:
                found = socket.getaddrinfo(host, port, socket.AF_INET, socket.SOCK_STREAM)
                self._socket_address = found[0][-1]
            except (OSError, IndexError):
                if not self._socket_address:
                    raise BadData(NO_DNS)
            self._tries_left = _TRIES_AN_ADDRESS
        self._tries_left -= 1
        self._stream = self._socket = socket.socket()
        self._stream.setblocking(False)
        try:
            self._stream.connect(self._socket_address)
        except OSError as error:
            if error.errno != errno.EINPROGRESS:
                raise
        if is_secure:  # the handshake is made by the writes of the request
            context: Any = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            context.verify_mode = ssl.CERT_NONE
            self._stream = context.wrap_socket(
                self._stream, server_hostname=host, do_handshake_on_connect=False
            )

    def _redirected(self, old: str, reply: Exchange) -> str:
        """A move to another server is remembered, or each poll would take two handshakes."""
        new, path = join_address(old, reply.headers["location"]), old.split("/", 3)[-1]
        if old.lower().startswith("https:") and not new.lower().startswith("https:"):
            raise BadData(BAD_REDIRECT)
        if reply.status in _FOR_GOOD and new.endswith(path):
            self._moved = (old[: -len(path)], new[: -len(path)])
        return new
