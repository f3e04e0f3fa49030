"""The 4×4 matrix. Columns are pulled up; rows only ever pull down, so two keys short nothing."""

import sys
from time import sleep_us

from machine import Pin

from yardline_board._storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A column rises only through its pull-up, 80 kΩ at the weakest, which takes some 10 µs to charge
# a ribbon and its jumpers (100 pF). Read sooner, a key would show in the next row as well.
_SETTLE_US = 25


class Keypad:
    def __init__(self, settings: Settings) -> None:
        self._columns = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in settings.column_pins]
        self._rows = [Pin(pin, Pin.OPEN_DRAIN, value=0) for pin in settings.row_pins]

    def read(self) -> int:
        """Bit n is set while key n is closed."""
        if not self._closed_columns():  # between scans all rows are low, so this takes one look
            return 0
        rows, closed, shift = self._rows, 0, 0
        for row in rows:
            row(1)
        for row in rows:
            row(0)
            sleep_us(_SETTLE_US)
            closed |= self._closed_columns() << shift
            row(1)
            shift += 4
        for row in rows:
            row(0)
        return closed

    def watch(self, handler: "Callable[[object], None] | None") -> bool:
        """Has a closing key interrupt with `handler`, and says whether one is closed already.

        Only a Pico's MicroPython can interrupt the file system's work.
        """
        if sys.platform == "rp2":
            for column in self._columns:
                column.irq(handler, Pin.IRQ_FALLING, hard=True)
        return self._closed_columns() != 0

    def _closed_columns(self) -> int:
        first, second, third, fourth = self._columns
        return int(first() | second() << 1 | third() << 2 | fourth() << 3) ^ 15
