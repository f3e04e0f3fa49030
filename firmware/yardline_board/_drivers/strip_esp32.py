"""The strip on an ESP32, where `bitstream` uses the RMT and returns when the frame is out."""

import time

from machine import Pin, bitstream

from yardline_board._storage.settings import LATCH_US, Settings


class Strip:
    def __init__(self, settings: Settings) -> None:
        self._pin = Pin(settings.strip_pin, Pin.OUT, value=0)
        self._timing = tuple(settings.timing_ns)
        self._ended_us = time.ticks_us()

    def send(self, frame: bytearray) -> bool:
        """Returns False, having done nothing, while the last frame is still going out."""
        if 0 <= time.ticks_diff(time.ticks_us(), self._ended_us) < LATCH_US:
            return False
        bitstream(self._pin, 0, self._timing, frame)
        self._ended_us = time.ticks_us()
        return True
