"""Suits the firmware to the board's heap: small, whole or ample."""

import gc

from yardline_board._storage.parts import loaded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_AMPLE_BOARDS = ("pico2", "pico2w", "esp32s3")
_SMALL_BOARDS = ("picow", "esp32")
# Free at boot: a Pico with every setting given has 109,000, and a small heap at most 81,000.
_SMALL_BYTES = 95_000
# In a small heap, what lasts would otherwise land among garbage, all over the free room.
# Without this a sitting on unix MicroPython ran out with 28 KB free; with it, 14 was enough.
_GARBAGE_BYTES = 16_384
_PLUGS = 1400  # of 16 bytes: enough for the holes between the pieces of code
_PLUGS_A_TICK = 100  # which take a Pico 4 ms


class Heap:
    def __init__(self, board: str) -> None:
        collector: Any = gc  # CPython's has neither `mem_free` nor `threshold`
        loaded.is_ample = board in _AMPLE_BOARDS
        # An ESP32's `mem_free` counts memory that its heap may never get, so it is not asked.
        if not loaded.is_ample and (board in _SMALL_BOARDS or collector.mem_free() < _SMALL_BYTES):
            loaded.is_small = True
            collector.threshold(_GARBAGE_BYTES)
        self._plugs_left = 0

    def collect(self) -> None:
        loaded.drop_unused()
        gc.collect()
        self._plugs_left = 0 if loaded.is_small else _PLUGS

    def plug(self) -> bool:
        """Fills some of the holes that a collection has opened. False says that none is left.

        The search for room begins at the first hole, however small. With the holes between the
        pieces of code full of garbage it begins above the code. The bench's longest tick in a radio
        game is 10.9 ms with this, and 12.1 without.
        """
        if self._plugs_left <= 0:
            return False
        self._plugs_left -= _PLUGS_A_TICK
        for _ in range(_PLUGS_A_TICK):
            object()
        return True
