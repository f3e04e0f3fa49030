"""One tick of a real board. Keys are scanned between ticks, so each does one slow thing at most."""

from .debounce import NO_KEY, Debouncer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline_board._console.console import Console
    from yardline_board._link.link import Link

    from .heap import Heap
    from .ports import Hardware

REDRAW_MS = 1000  # mends an LED that a glitch has lit
# Left alone, the collector would stop the chip whenever the heap filled, perhaps under a key.
# Asking how full it is takes milliseconds, so the loop reckons the garbage of each piece of work.
_KEY_KB, _ANSWER_KB, _CHORE_KB = 3, 8, 1
_DUE_KB = 40  # is collected at the next quiet moment
_OVERDUE_KB = 60  # is collected just after a key, which is when another is least likely
_SCANS_A_SAVE = 8  # a scan itself interrupts while a key is held, so there must be an end to them


class Loop:
    def __init__(
        self, hardware: "Hardware", console: "Console", link: "Link", heap: "Heap"
    ) -> None:
        self.console = console
        self._link, self._heap = link, heap
        self._keypad, self._strip, self._piezo = hardware.keypad, hardware.strip, hardware.piezo
        self._display, self._serial = hardware.display, hardware.serial
        self._keys = Debouncer(hardware.keypad.read())
        self._pressed: list[int] = []
        self._answering = self._foreseen = False
        self._hurrying = False  # from a key to its play's first frame, when scans would delay it
        self._redraw_in_ms = 0
        self._owed_ms = 0  # time that the console has not been told of
        self._garbage_kb = 0
        self._is_overdue = False
        self._caught = NO_KEY  # a key that was pressed during a save
        self._scans_left = 0

    def tick(self, elapsed_ms: int) -> bool:
        """Does one turn of the loop, and says whether more is waiting to be done."""
        console, lights = self.console, self.console.outputs.lights
        key, self._caught = self._caught, NO_KEY
        if key == NO_KEY and not self._hurrying:
            key = self._keys.feed(self._keypad.read(), elapsed_ms)
        self._owed_ms += elapsed_ms
        self._redraw_in_ms -= elapsed_ms
        if key != NO_KEY:
            # The strip answers first; the rules work while that frame is on the wire.
            self._pressed.append(key)
            lights.answer()
            self._redraw_in_ms = 0
            self._answering = self._hurrying = True
        elif self._pressed and not self._answering:
            self._foreseen = not self._foreseen
            if self._foreseen:
                console.foresee(self._pressed[0])
            else:
                console.press(self._pressed.pop(0))
                self._reckon(_KEY_KB)
            return True
        if not self._answering and lights.advance(elapsed_ms):
            self._redraw_in_ms = 0
        if self._redraw_in_ms <= 0:
            if not self._strip.send(lights.frame):
                return True  # the last frame is still going out; nothing slow goes before this one
            self._hurrying = self._answering
            self._redraw_in_ms, self._answering = REDRAW_MS, False
            return True
        self._hurrying = False
        if self._is_overdue:
            self._collect()
            return True
        request = self._serial.exchange(elapsed_ms)
        if request:
            self._serial.send(self._link.answer(request))
            self._reckon(_ANSWER_KB)
            return True
        settled, owed_ms, self._owed_ms = console.settled, self._owed_ms, 0
        console.tick(owed_ms)
        self._piezo.sound(console.outputs.sounds.tone_hz)
        if not (settled and console.settled):
            self._garbage_kb += _CHORE_KB
            return True
        if console.outputs.screen.dirty and self._display.draw(console.outputs.screen, owed_ms):
            return True
        return self._tidy() or self._serial.busy

    def _tidy(self) -> bool:
        """Does one stage of a save, or of the collection that follows. True if it did either."""
        saver = self.console.saver
        if saver.is_due and not saver.would_stutter:
            self._save_more()
            self._garbage_kb = max(self._garbage_kb, _DUE_KB)
            return True
        if self._garbage_kb >= _DUE_KB and saver.is_quiet and not saver.would_stutter:
            self._collect()
            return True
        return self._heap.plug()

    def _reckon(self, garbage_kb: int) -> None:
        self._garbage_kb += garbage_kb
        self._is_overdue = self._garbage_kb >= _OVERDUE_KB

    def _collect(self) -> None:
        self._heap.collect()
        self._garbage_kb, self._is_overdue = 0, False

    def _save_more(self) -> None:
        """With its copying a stage can outlast a quick tap, so a key may interrupt it."""
        self._scans_left = _SCANS_A_SAVE
        try:
            is_closed = self._keypad.watch(self._catch_key)
            if self._keys.is_any_down or not is_closed:  # or else the next tick has a key to take
                self.console.saver.save_more()
        finally:
            self._keypad.watch(None)

    def _catch_key(self, _: object) -> None:
        """Runs in an interrupt, so it allocates nothing. It answers the key and keeps it."""
        if self._caught == NO_KEY and self._scans_left:
            self._scans_left -= 1
            self._caught = self._keys.feed(self._keypad.read(), 0)
            if self._caught != NO_KEY:
                lights = self.console.outputs.lights
                lights.answer()
                self._strip.send(lights.frame)
