"""The board that we are on, and its drivers."""

import io
import os
import sys
import time
from binascii import hexlify

import machine

from yardline_board._storage.parts import WITH_WIFI, Part
from yardline_board._storage.pins import CANNOT_FOLLOW
from yardline_board._storage.settings import Settings

from .display import Display
from .keypad import Keypad
from .piezo import Piezo
from .serial import Serial

if sys.platform == "rp2":
    from .strip_rp2 import Strip
else:
    from .strip_esp32 import Strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yardline_board._storage.store import Store

    from .wifi import WifiWeb

_WIFI: "Part[type[WifiWeb]]" = Part("yardline_board._drivers.wifi", "WifiWeb")


def _board_named(name: str) -> str:
    """Tells which board of `pins.BOARDS` this is, from MicroPython's name for the machine."""
    if sys.platform != "rp2":
        return "esp32s3" if "ESP32S3" in name.replace("-", "") else "esp32"
    if "RP2350" in name:
        return "pico2w" if "Pico 2 W" in name else "pico2"
    return "picow" if "Pico W" in name else "pico"


class Hardware:
    def __init__(self) -> None:
        self.board = _board_named(getattr(sys.implementation, "_machine", ""))
        self.facts: dict[str, Any] = {
            "board": self.board,
            "id": hexlify(machine.unique_id()).decode(),
            "micropython": ".".join(str(part) for part in sys.implementation.version[:3]),
        }
        self._then_ms = time.ticks_ms()

    def connect(self, settings: Settings) -> None:
        self.strip = Strip(settings)
        self._leds = settings.strip_leds
        self._darken()
        self.keypad = Keypad(settings)
        self.piezo = Piezo(settings.piezo_pin)
        self.serial = Serial()
        # A Pico's pins decide which of its two buses they are on; an ESP32's go anywhere.
        bus = settings.sda_pin // 2 % 2 if sys.platform == "rp2" else 0
        self.display = Display(settings, bus, self.facts)

    if WITH_WIFI:

        def web(self, store: "Store") -> "WifiWeb | None":
            return None if self.board in CANNOT_FOLLOW else _WIFI.load()(store)

    def elapsed_ms(self) -> int:
        """Gives the time that has passed since it was last asked."""
        then_ms, self._then_ms = self._then_ms, time.ticks_ms()
        return time.ticks_diff(self._then_ms, then_ms)

    def rest(self, length_ms: int) -> None:
        time.sleep_ms(length_ms)

    def seed(self) -> int:
        return int.from_bytes(os.urandom(4), "big")

    def trace(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())

    def restart(self, is_soft: bool) -> None:
        """A soft restart is the interpreter's alone, and keeps USB up."""
        self._darken()
        time.sleep_ms(20)  # or the rest of that frame would be sent from memory that is let go
        if is_soft:
            machine.soft_reset()
        machine.reset()

    def _darken(self) -> None:
        dark = bytearray(3 * self._leds)
        while not self.strip.send(dark):
            pass
