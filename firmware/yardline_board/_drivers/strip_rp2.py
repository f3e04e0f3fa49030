"""The strip on a Pico: DMA feeds a PIO state machine, so a frame never holds the processor."""

# The assembler's words exist only while it runs.
# ruff: noqa: F821
# mypy: disable-error-code="name-defined, misc, untyped-decorator"

import time

import rp2
from machine import Pin

from yardline_board._storage.settings import LATCH_US, Settings
from yardline_board._strip.slices import WHOLE

_MAX_CYCLES = 16  # of one instruction, beside one bit of side-set
_TX_REQUEST = 0  # of PIO 0's state machine 0. A Pico W's radio uses PIO 1


class Strip:
    def __init__(self, settings: Settings) -> None:
        zero_high, zero_low, one_high, one_low = settings.timing_ns
        # Every bit ends a low, and begins high; then a 1 stays high where a 0 falls early.
        spans_ns = (one_low, zero_high, one_high - zero_high, zero_low - one_low)
        cycle_ns = max(50, (max(spans_ns) + _MAX_CYCLES - 1) // _MAX_CYCLES)
        low, high, longer, rest = (max(1, (ns + cycle_ns // 2) // cycle_ns) for ns in spans_ns)

        @rp2.asm_pio(
            sideset_init=rp2.PIO.OUT_LOW,
            out_shiftdir=rp2.PIO.SHIFT_LEFT,
            autopull=True,
            pull_thresh=8,
        )
        def program() -> None:
            label("next")
            out(y, 1).side(0).delay(low - 1)
            jmp(not_y, "fall").side(1).delay(high - 1)
            jmp("next").side(1).delay(longer - 1)
            label("fall")
            nop().side(0).delay(rest - 1)

        pin = Pin(settings.strip_pin)
        self._machine = rp2.StateMachine(0, program, 1_000_000_000 // cycle_ns, sideset_base=pin)
        self._machine.active(1)
        self._frame = bytearray(3 * settings.strip_leds)  # the console draws while this goes out
        self._dma = rp2.DMA()
        # A byte written to the FIFO fills all four lanes, so the top one holds it.
        # A channel that chains to itself chains to none. MicroPython 1.25 puts that default in the
        # wrong bits on a Pico 2, where they overlap the ring's, so all three fields are given.
        control = self._dma.pack_ctrl(
            size=0,
            inc_write=False,
            treq_sel=_TX_REQUEST,
            chain_to=self._dma.channel,  # type: ignore[attr-defined]
            ring_size=0,
            ring_sel=False,
        )
        self._dma.config(write=self._machine, count=len(self._frame), ctrl=control)
        bit_ns = (low + high + max(longer, rest)) * cycle_ns
        self._wire_us = 8 * len(self._frame) * bit_ns // 1000 + LATCH_US
        self._started_us = time.ticks_us()

    def send(self, frame: bytearray) -> bool:
        """Returns False, having done nothing, while the last frame is still going out."""
        if 0 <= time.ticks_diff(time.ticks_us(), self._started_us) < self._wire_us:
            return False
        self._frame[WHOLE] = frame
        self._dma.config(read=self._frame, count=len(frame), trigger=True)
        self._started_us = time.ticks_us()
        return True
