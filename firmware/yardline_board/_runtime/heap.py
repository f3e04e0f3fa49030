"""Keeps a small heap from being cut into pieces too small to use, and a large one quick."""

import gc

from yardline_board._storage.parts import Part, loaded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NAMES = Part("yardline_board._runtime.names", "mention_names")

# Bytes that are free at boot. A Pico has some 165,000, a Pico W less, and a classic ESP32 70,000.
_AMPLE = 150_000
_SMALL = 100_000
_GARBAGE_BYTES = 2560
# The holes between the pieces of code come to some 550 blocks of 16 bytes. Each plug beyond those
# is room that a burst of keys no longer has before the collector stops the chip by itself.
_PLUGS = 800
_PLUGS_A_TICK = 100  # which take a Pico 4 ms


class Heap:
    def __init__(self) -> None:
        collector: Any = gc  # CPython's has neither `mem_free` nor `threshold`
        gc.collect()
        free = collector.mem_free()
        if free < _AMPLE:
            # MicroPython keeps every name that it has ever loaded, in a table that grows by a block
            # of 9 KB. There is such a block now, and there may be none once a game has been played.
            _NAMES.load()
        loaded.is_tight = free < _SMALL
        if loaded.is_tight:
            # What lasts would otherwise land among a whole play's garbage, all over the free heap.
            collector.threshold(_GARBAGE_BYTES)
        self._plugs_left = 0

    def collect(self) -> None:
        gc.collect()
        loaded.has_collected = True

    def plug(self) -> bool:
        """Fills some of the holes that a collection has opened. False says that none is left.

        The search for room begins at the first hole, however small. With the holes between the
        pieces of code full of garbage it begins above the code, and a play takes a Pico 8 ms less.
        """
        if loaded.has_collected and not loaded.is_tight:
            loaded.has_collected = False
            self._plugs_left = _PLUGS
        if self._plugs_left <= 0:
            return False
        self._plugs_left -= _PLUGS_A_TICK
        for _ in range(_PLUGS_A_TICK):
            object()
        return True
