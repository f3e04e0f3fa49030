"""Stands in for main.py: the linked build under its real supervisor, on a faked clock.

It runs on the emulated Pico and on the unix port. tests/support/sitting.py writes its script, in
which a line is a job's kind and then a key's number, a host's request or a time to wait. It prints
its figures as JSON, with times in microseconds. Any fault ends it, with the traceback.
"""

import gc
import json
import sys
import time

import micropython

BLOCK_BYTES = 64  # of the wall, which the collector scans; what is left over stays under this
ANSWERING = 2  # the first of the loop's phases that deal with a key
KINDS = ("key", "undo", "menu", "start", "answer", "wait")

loop = console = loaded = None
# For each kind of job, the longest until its first frame is sent and until the display is drawn.
most = {kind + what: 0 for kind in KINDS for what in ("", "_at", "_drawn", "_drawn_at")}
most.update(tick=0, tick_at=0, line=0, loads=0, least_free=1 << 29, frame=0, allocated=0)
most["asked_again"] = 0


class Ended(BaseException):
    """Gets past the supervisor."""


ENDED = Ended()


class Board:
    """The real hardware is used, for its cost, but the script has the keys, the host and the clock.

    The supervisor asks `elapsed_ms` before each tick, and that takes the script a step further.
    """

    closed, request, unanswered, busy = 0, None, None, False

    def __init__(self, real, seeds, steps):
        self._real, self._seeds, self._steps = real, seeds, steps(self)
        self.board, self.facts = real.board, real.facts
        self.keypad = self.serial = self
        self.has_rested = False

    def connect(self, settings):
        real = self._real
        real.connect(settings)
        self.strip, self.display, self.piezo = real.strip, real.display, real.piezo

    def elapsed_ms(self):
        return next(self._steps)

    def rest(self, length_ms):
        self.has_rested = True

    def seed(self):
        return self._seeds.pop(0)

    def trace(self, error):
        """It must take no heap, or the supervisor would pass over the fault and start again."""
        gc.collect()
        print("Line", most["line"], "with", gc.mem_free(), "free:")
        sys.print_exception(error)
        raise ENDED

    def read(self):
        self._real.keypad.read()
        return self.closed

    def watch(self, handler):
        return self._real.keypad.watch(handler)

    def exchange(self, elapsed_ms):
        self._real.serial.exchange(elapsed_ms)
        self.unanswered, self.request = self.request, None
        return self.unanswered

    def send(self, reply):
        """Once in a sitting a change of game may be asked again, as any host would ask it.

        On the unix port about one sitting in 2,000 needs that. The likely cause is a number that
        happens to look like an address, and so keeps the old game from the collector.
        """
        is_change = b" new " in self.unanswered or b" open " in self.unanswered
        if not reply and is_change and not most["asked_again"]:
            self.request, most["asked_again"] = self.unanswered, 1
            return
        self.unanswered = None
        assert b" ok " in reply, reply or "no reply, which is what the link makes of a MemoryError"
        self.reply = reply  # a real port holds it too


class WideCollector:
    """The firmware suits itself to the free heap, which is worth a third less in 64 bits."""

    collect = gc.collect

    @staticmethod
    def threshold(size):
        gc.threshold(size * 3 // 2)

    @staticmethod
    def mem_free():
        return gc.mem_free() * 2 // 3


def note(figure, since_us):
    took = time.ticks_diff(time.ticks_us(), since_us)
    if took > most[figure]:
        most[figure], most[figure + "_at"] = took, most["line"]


def job(board, kind, argument):
    """Presses a key, asks a request or lets time pass, and ticks until the board is at rest."""
    elapsed_ms, began_us, is_shown, is_drawn = 0, time.ticks_us(), False, False
    if kind == "wait":
        console.outputs.lights.cut()
        elapsed_ms = int(argument)
    elif argument.startswith(b"#"):
        board.request = argument
    else:
        board.closed = 1 << int(argument)
    board.has_rested, journal = False, console.store.journal
    while not board.has_rested:
        asked, loads, unsaved = board.request, most["loads"], console.saver.is_due
        length, garbage, tick_us = journal.length, loop.garbage_bytes, time.ticks_us()
        yield elapsed_ms
        elapsed_ms, has_collected = 0, loop.garbage_bytes < garbage
        is_saving = unsaved or console.saver.is_due  # a save may fall due within the tick
        is_chore = asked or is_saving or has_collected or loads != most["loads"]
        if kind in ("key", "wait") and not is_chore:
            note("tick", tick_us)
        if not is_shown and not board.request and loop.phase < ANSWERING:
            is_shown = True
            note(kind, began_us)
        if journal.length != length and kind == "key":  # the computer's play comes a tick later
            is_shown = False
        if is_shown and not is_drawn and console.settled and not console.outputs.screen.dirty:
            is_drawn = True
            note(kind + "_drawn", began_us)
        if has_collected and loaded.is_small:
            asking_us = time.ticks_us()
            most["least_free"] = min(most["least_free"], gc.mem_free())
            began_us = time.ticks_add(began_us, time.ticks_diff(time.ticks_us(), asking_us))
    if board.closed:
        board.closed = 0
        for _ in range(5):
            yield 6


def frames(count):
    """Gives the mean time of a tick that draws a frame, and the heap that all of them take."""
    gc.collect()
    before, total = gc.mem_alloc(), 0
    for _ in range(count):
        time.sleep_ms(5)
        start = time.ticks_us()
        loop.tick(16 if console.outputs.lights.busy else 160)
        total += time.ticks_diff(time.ticks_us(), start)
    return total // count, gc.mem_alloc() - before


def measure_frames():
    lights = console.outputs.lights
    console.saver.save()
    while loop.tick(0):
        pass
    assert lights.busy
    most["frame"], moving = frames(30)
    assert lights.busy
    lights.cut()
    most["allocated"] = moving + frames(4)[1]


def naive_frame():
    import machine
    import neopixel

    pixels = neopixel.NeoPixel(machine.Pin(17), 144)
    start = time.ticks_us()
    for led in range(144):
        pixels[led] = (1, 2, 3)
    pixels.write()
    return time.ticks_diff(time.ticks_us(), start)


def wall_off(first_bytes, second_bytes):
    """Leaves the heap free in two pieces of these sizes, and gives what holds the rest."""
    gc.collect()
    first = bytearray(first_bytes)
    wall = [bytearray(gc.mem_free() - second_bytes - 8192)]
    while gc.mem_free() > second_bytes + BLOCK_BYTES:
        wall = [wall, bytearray(gc.mem_free() - second_bytes >> 1)]
    del first
    gc.collect()
    assert gc.mem_free() <= first_bytes + second_bytes + 2 * BLOCK_BYTES
    return wall


def prepare(free_without_us, pieces, only_asked=False, board_name=None):
    """Gives `supervise` and its hardware. `pieces` are the heap's, or None for all of it.

    `free_without_us` is the free heap before this module was imported. With `only_asked` the
    collector never starts by itself, so a full heap is a MemoryError.
    """
    script = open("/yardline/script.txt", "rb")  # noqa: SIM115
    seeds = json.loads(script.readline())

    def steps(board):
        if only_asked:
            gc.disable()
        yield 0
        while not board.has_rested:
            yield 0
        for most["line"], line in enumerate(script):
            kind, _, argument = line.rstrip().partition(b" ")
            if kind == b"frames":
                measure_frames()
            else:
                yield from job(board, kind.decode(), argument)
        gc.collect()
        most["free"] = free_without_us - (free_at_first - gc.mem_free())
        report(wall)

    wall = wall_off(*pieces) if pieces else None
    gc.collect()
    free_at_first = gc.mem_free()
    from yardline_board._runtime import boot as core

    watch(core)
    hardware = core.Hardware()
    hardware.board = board_name or hardware.board
    return core.supervise, Board(hardware, seeds, steps)


def watch(core):
    """Counts the loads, and keeps hold of the loop, without deepening any chain of calls."""
    global loaded
    loaded, real_loop = next(v for v in core.__dict__.values() if type(v) is core.Loaded), core.Loop

    class Present(set):
        def add(self, number):
            most["loads"] += 1
            self.update((number,))

    def make_loop(*arguments):
        global loop, console
        loop = real_loop(*arguments)
        console = loop.console
        return loop

    core.Loop, loaded.present = make_loop, Present()
    if sys.maxsize > 1 << 31:
        core.gc = WideCollector


def report(wall):
    start = time.ticks_us()
    gc.collect()
    most["gc"] = time.ticks_diff(time.ticks_us(), start)
    journal = console.store.journal
    most["ended"] = [journal.game, journal.length, console.store.faults]
    most["is_small"], most["modules"] = loaded.is_small, len(loaded.present)
    if sys.platform == "rp2" and not wall:
        most["naive"] = naive_frame()
    print(json.dumps(most), "done")
    micropython.qstr_info()
    raise ENDED
