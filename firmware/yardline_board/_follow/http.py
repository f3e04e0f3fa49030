"""One HTTP/1.1 request and its reply, over a stream that never blocks.

Each generator yields after a step of work, with the number of the body's bytes that the step read.
The body goes straight to the reader, and no more than a line is held.
"""

from yardline_rules import __version__
from yardline_rules._football.errors import BadData

from .web import SENSELESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

_MAX_LINE = 512  # the rest of a longer one is passed over
_KEPT_HEADERS = (
    "connection",
    "content-length",
    "date",
    "location",
    "retry-after",
    "transfer-encoding",
)
_OK, _NO_CONTENT, _NOT_MODIFIED = 200, 204, 304


class Exchange:
    """Raises BadData for nonsense, and OSError if the connection is lost."""

    room: memoryview  # where the next step is to put the body's bytes

    def __init__(self) -> None:
        self.status = 0
        self.headers: dict[str, str] = {}
        self.is_answered = False  # some of the reply has come
        self.is_reusable = True  # the connection can take another request after this one

    def ask(self, stream: "Any", server: str, path: str) -> "Iterator[int]":
        """Sends the request, and reads the reply's head. `server` has any unusual port.

        `stream` is MicroPython's: None says to try again, and nothing at all that it has closed.
        """
        self._stream = stream
        # ESPN is reported to refuse a User-Agent that is only a name and a version.
        unsent = (
            f"GET {path} HTTP/1.1\r\nHost: {server}\r\nAccept: application/json\r\n"
            + f"User-Agent: Yardline/{__version__} (MicroPython; a tabletop football board)\r\n"
            + "Accept-Encoding: identity\r\n\r\n"
        ).encode()
        while unsent:
            yield 0
            unsent = unsent[self._stream.write(unsent) or 0 :]
        while self.status < _OK:  # the true reply is still to come
            line = yield from self._read_line()
            if not line.startswith(b"HTTP/1."):
                raise BadData(SENSELESS)
            self.status, self.is_reusable = _number(line[9:12], 10), line.startswith(b"HTTP/1.1")
            yield from self._read_headers()
        if "close" in self.headers.get("connection", "").lower():
            self.is_reusable = False

    def read_body(self) -> "Iterator[int]":
        if self.status in (_NO_CONTENT, _NOT_MODIFIED):
            return
        if "chunked" in self.headers.get("transfer-encoding", "").lower():
            yield from self._read_chunks()
        elif "content-length" in self.headers:
            yield from self._read_bytes(_number(self.headers["content-length"].encode(), 10))
        else:
            self.is_reusable = False
            while (count := self._stream.readinto(self.room)) != 0:
                yield count or 0

    def _read_chunks(self) -> "Iterator[int]":
        while True:
            line = yield from self._read_line()
            size = _number(line.split(b";")[0].strip(), 16)
            if not size:
                break
            yield from self._read_bytes(size)
            if (yield from self._read_line()):
                raise BadData(SENSELESS)
        yield from self._read_headers()  # more may follow the last chunk

    def _read_bytes(self, left: int) -> "Iterator[int]":
        while left:
            count = self._stream.readinto(self.room, min(len(self.room), left))
            if count == 0:
                raise OSError
            left -= count or 0
            yield count or 0

    def _read_headers(self) -> "Iterator[int]":
        while line := (yield from self._read_line()):
            if max(line) < 127:  # no header that matters here has more than ASCII
                name, _, value = line.decode().partition(":")
                if name.lower() in _KEPT_HEADERS:
                    self.headers[name.lower()] = value.strip()

    def _read_line(self) -> "Generator[int, None, bytes]":
        line = b""
        while True:
            yield 0
            piece: bytes | None = self._stream.readline(_MAX_LINE)
            if piece == b"":
                raise OSError
            if piece:
                self.is_answered, line = True, (line + piece)[:_MAX_LINE]
                if piece.endswith(b"\n"):
                    return line.strip()


def _number(digits: bytes, base: int) -> int:
    if not digits or digits.lower().strip(b"0123456789abcdef"[:base]):
        raise BadData(SENSELESS)
    return int(digits.decode(), base)
