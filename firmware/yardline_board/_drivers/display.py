"""An SSD1306 or SH1106 over I2C. Both take page addressing, and a page is a row of text."""

import sys

import framebuf
from machine import I2C, Pin

from yardline_board._storage.settings import Settings
from yardline_board._ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WIDTH = 128
_RETRY_MS = 5000
# A page takes 3,100 µs. An ESP32 rounds its timeout down to ticks of 10 ms, and with none it fails
# every write, so it keeps MicroPython's default.
_TIMEOUT_US = 6000 if sys.platform == "rp2" else 50_000
# Off; clock; 64 rows; no offset; line 0; columns and rows mirrored; pins; contrast; show the RAM.
_SET_UP = b"\x00\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xa1\xc8\xda\x12\x81\xcf\xa4\xa6"
# The charge pump, page addressing where there is a choice, and the first column on the glass.
_CONTROLLERS = {"ssd1306": (b"\x8d\x14\x20\x02", 0), "sh1106": (b"\xad\x8b", 2)}
_FAINT, _BRIGHT = b"\x00\x81\x01", b"\x00\x81\xcf"  # the contrast
_SWITCH_ON = b"\x00\xaf"
_HEAD = 7  # three commands, each after a control byte, and the control byte for data
_DOUBLED = bytes(sum(3 << 2 * bit for bit in range(4) if n >> bit & 1) for n in range(16))


class Display:
    """Keeps `facts["display"]` at "ok", "missing" or "none", and finds one plugged in late."""

    def __init__(self, settings: Settings, bus: int, facts: "dict[str, Any]") -> None:
        self._facts = facts
        self._present = self._lit = self._faint = False
        self._retry_in_ms = _RETRY_MS
        self._i2c = None
        facts["display"] = "none"
        if settings.display in _CONTROLLERS:
            extra, column = _CONTROLLERS[settings.display]
            scl, sda = Pin(settings.scl_pin), Pin(settings.sda_pin)
            # Both ports take `timeout`, which the stubs leave out.
            self._i2c = I2C(bus, scl=scl, sda=sda, freq=400_000, timeout=_TIMEOUT_US)  # type: ignore[call-overload]
            self._address, self._set_up = settings.display_address, _SET_UP + extra
            self._page = bytearray((0x80, 0xB0, 0x80, column, 0x80, 0x10, 0x40)) + bytes(_WIDTH)
            self._small = bytearray(_WIDTH // 2)
            pixels = memoryview(self._page)[_HEAD:]
            self._canvas = framebuf.FrameBuffer(pixels, _WIDTH, 8, framebuf.MONO_VLSB)
            self._small_canvas = framebuf.FrameBuffer(
                self._small, _WIDTH // 2, 8, framebuf.MONO_VLSB
            )
            self._write(self._set_up)

    def draw(self, screen: Screen, elapsed_ms: int) -> bool:
        """Sends one changed row. Returns False if there is no display to send it to."""
        if not self._present:
            self._retry_in_ms -= elapsed_ms
            if self._retry_in_ms <= 0:
                self._retry_in_ms = _RETRY_MS
                if self._i2c is not None:
                    screen.dirty = 0xFF
                    self._write(self._set_up)
            return False
        if screen.is_covered != self._faint:  # a board that waits for days must not burn in
            self._faint = screen.is_covered
            self._write(_FAINT if self._faint else _BRIGHT)
        row = 0
        while not screen.dirty >> row & 1:
            row += 1
        if screen.double >> row & 1:
            self._draw_double(screen.rows[row], 0)
        elif screen.double << 1 >> row & 1:
            self._draw_double(screen.rows[row - 1], 4)
        else:
            self._canvas.fill(0)
            self._canvas.text(screen.rows[row], 0, 0, 1)
        self._page[1] = 0xB0 | row
        if self._write(self._page):
            screen.dirty &= ~(1 << row)
            if not (screen.dirty or self._lit):  # until this its memory held noise
                self._lit = self._write(_SWITCH_ON)
        return True

    def _draw_double(self, text: str, shift: int) -> None:
        """Draws the top four pixels of each column, or the bottom four, at twice the size."""
        self._small_canvas.fill(0)
        self._small_canvas.text(text, 0, 0, 1)
        self._canvas.fill(0)
        page, at, doubled = self._page, _HEAD, _DOUBLED
        for column in self._small:
            if column:
                page[at] = page[at + 1] = doubled[column >> shift & 15]
            at += 2

    def _write(self, data: "bytes | bytearray") -> bool:
        assert self._i2c is not None
        try:
            self._i2c.writeto(self._address, data)
            self._present = True
        except OSError:
            self._present = self._lit = self._faint = False
        self._facts["display"] = "ok" if self._present else "missing"
        return self._present
