"""One tick of a real board. Keys are scanned between ticks, so each does one slow thing at most."""

from yardline_board._storage.parts import WITH_WIFI

from .debounce import NO_KEY, Debouncer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline_board._console.console import Console
    from yardline_board._drivers.hardware import Hardware
    from yardline_board._link.link import Link

    from .heap import Heap

REDRAW_MS = 1000  # mends an LED that a glitch has lit
# Left alone, the collector would stop the chip whenever the heap filled, perhaps under a key.
# Asking how full it is takes milliseconds, so the loop reckons the bytes that each job leaves.
_KEY_BYTES, _ANSWER_BYTES, _CHORE_BYTES, _FEED_BYTES = 3000, 8000, 1000, 250
_DUE_BYTES = 40_000  # are collected at the next quiet moment
_OVERDUE_BYTES = 60_000  # are collected just after a key, which is when another is least likely
_SCANS_A_SAVE = 8  # a scan itself interrupts while a key is held, so there must be an end to them

# The loop's phases. A key goes through the last four in order, and meanwhile no other is scanned.
(
    _WAITING,  # for a key, and doing chores
    _OVERDUE,  # the same, but the first chore is a collection
    _ANSWERING,  # the frame that answers the key has yet to be sent
    _FORESEEING,  # the rules work the play out while that frame is on the wire
    _PRESSING,  # the console takes the key
    _SHOWING,  # the play's first frame has yet to be sent
) = range(6)


class Loop:
    def __init__(
        self, hardware: "Hardware", console: "Console", link: "Link", heap: "Heap"
    ) -> None:
        self.console = console
        self._link, self._heap = link, heap
        self._keypad, self._strip, self._piezo = hardware.keypad, hardware.strip, hardware.piezo
        self._display, self._serial = hardware.display, hardware.serial
        self._keys = Debouncer(hardware.keypad.read())
        self.phase = _WAITING
        self._key = NO_KEY  # the one that is being dealt with
        self._caught = NO_KEY  # one that was pressed during a save, or by a host
        self._scans_left = 0
        self._redraw_in_ms = 0
        self._owed_ms = 0  # time that the console has not been told of
        self._owed_to_feed_ms = 0
        self.garbage_bytes = _OVERDUE_BYTES  # the boot leaves its own, to be playable sooner

    def tick(self, elapsed_ms: int) -> bool:
        """Does one turn of the loop, and says whether more is waiting to be done."""
        console, lights = self.console, self.console.outputs.lights
        self._owed_ms += elapsed_ms
        self._redraw_in_ms -= elapsed_ms
        if console.games.pending:
            self._heap.collect()
            console.games.run_pending_change()
            return True
        if self.phase < _ANSWERING:
            self._key, self._caught = self._caught, NO_KEY
            if self._key == NO_KEY:
                self._key = self._keys.feed(self._keypad.read(), elapsed_ms)
            if self._key != NO_KEY:
                lights.answer()
                self.phase = _ANSWERING
        if self.phase == _ANSWERING:
            if self._strip.send(lights.frame):
                self.phase, self._redraw_in_ms = _FORESEEING, REDRAW_MS
            return True
        if self.phase == _FORESEEING:
            console.foresee(self._key)
            self.phase = _PRESSING
            return True
        if self.phase == _PRESSING:
            console.press(self._key)
            self.phase = _SHOWING
            return True
        if lights.advance(elapsed_ms) or self._redraw_in_ms <= 0:
            # While the last frame is still going out, nothing slow goes before this one.
            self._redraw_in_ms = REDRAW_MS if self._strip.send(lights.frame) else 0
            if self.phase == _SHOWING and self._redraw_in_ms:
                self._reckon(_KEY_BYTES)
            return True
        if self.phase == _SHOWING:  # the key has changed nothing on the strip
            self._reckon(_KEY_BYTES)
        if self.phase == _OVERDUE:
            self._collect()
            return True
        if self._heap.plug():
            return True
        request = self._serial.exchange(elapsed_ms)
        if request:
            reply = self._link.answer(request)
            self._serial.send(reply)
            # A request that found the heap full has no reply, and the host will ask again.
            self._reckon(_ANSWER_BYTES if reply else _OVERDUE_BYTES)
            return True
        settled, owed_ms, self._owed_ms = console.settled, self._owed_ms, 0
        console.tick(owed_ms)
        if WITH_WIFI:
            self._owed_to_feed_ms += owed_ms
        self._piezo.sound(console.outputs.sounds.tone_hz)
        if not (settled and console.settled):
            self.garbage_bytes += _CHORE_BYTES
            return True
        if console.outputs.screen.dirty and self._display.draw(console.outputs.screen, owed_ms):
            return True
        if self._tidy():
            return True
        if WITH_WIFI:
            owed_ms, self._owed_to_feed_ms = self._owed_to_feed_ms, 0
            if console.read_feed(owed_ms):
                self._reckon(_FEED_BYTES)
                return True
        return self._serial.busy

    def take_key(self, key: int) -> None:
        """Takes a host's key, to be dealt with as the keypad's are before the reply goes out.

        Pressed from within the link, it would need two more calls of the stack.
        """
        self._caught = key

    def _tidy(self) -> bool:
        """Does one stage of a save, or the collection that follows. True if it did either."""
        saver = self.console.saver
        if WITH_WIFI:
            web = self.console.web
            if web and web.status == 200 and not web.is_done:  # a reply is quickly read
                return False
        if saver.is_due and not saver.would_stutter:
            self._save_more()
            self.garbage_bytes = max(self.garbage_bytes, _DUE_BYTES)
            return True
        if self.garbage_bytes >= _DUE_BYTES and saver.is_quiet and not saver.would_stutter:
            self._collect()
            return True
        return False

    def _reckon(self, garbage_bytes: int) -> None:
        """Ends a job that has left so much garbage."""
        self.garbage_bytes += garbage_bytes
        self.phase = _OVERDUE if self.garbage_bytes >= _OVERDUE_BYTES else _WAITING

    def _collect(self) -> None:
        self._heap.collect()
        self.garbage_bytes, self.phase = 0, _WAITING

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
