"""The USB console, a byte at a time.

`poll` promises only one byte in either direction. A longer write would wait half a second for a
host that has stopped reading, and a longer read for ever.
"""

import select
import sys

from yardline_board._link.lines import Lines

_READ_A_TICK = 32
_WRITTEN_A_TICK = 24
_WRITTEN_A_MS = 11  # at 115200 baud; an ESP32 always says that it has room


class Serial:
    def __init__(self) -> None:
        self.busy = False
        self._in, self._out = sys.stdin.buffer, sys.stdout.buffer
        self._readable, self._writable = select.poll(), select.poll()
        self._readable.register(sys.stdin, select.POLLIN)
        self._writable.register(sys.stdout, select.POLLOUT)
        self._byte = bytearray(1)
        self._lines = Lines()
        self._reply = b""
        self._sent = 0

    def send(self, reply: bytes) -> None:
        """Replaces a reply that has not got out: its host has given up on it."""
        if reply:
            self._reply, self._sent = reply, 0

    def exchange(self, elapsed_ms: int) -> "bytes | None":
        """Moves a few bytes each way, never waiting. Gives a line that has come in."""
        byte, self.busy = self._byte, False
        if self._reply:
            self._write(min(_WRITTEN_A_MS * elapsed_ms, _WRITTEN_A_TICK))
        for _ in range(_READ_A_TICK):
            if not _is_ready(self._readable) or not self._in.readinto(byte):
                return None
            line = self._lines.feed(byte[0])
            if line:
                return line
        self.busy = True  # a full buffer would hide Ctrl-C
        return None

    def _write(self, most: int) -> None:
        byte, reply = self._byte, self._reply
        for _ in range(most):
            if not _is_ready(self._writable):
                return
            byte[0] = reply[self._sent]
            self._out.write(byte)
            self._sent += 1
            if self._sent == len(reply):
                self._reply = b""
                return


def _is_ready(poller: "select.poll") -> bool:
    for _ in poller.ipoll(0):  # unlike `poll`, it allocates nothing
        return True
    return False
