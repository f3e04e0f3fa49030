"""Stands in for main.py: the linked build's real loop, in a small heap and on a faked clock.

It runs on the emulated Pico and on the unix port. tests/support/sitting.py writes its script, in
which a line is a host's request, or else the key numbers of a play and perhaps `frames` or `wait`.
It prints its figures as JSON, with times in microseconds.
"""

import gc
import json
import sys
import time

import micropython

UNDO = 11
LOADED, TIDIED = 0, 1
BLOCK_BYTES = 64  # of the wall, which the collector scans; what is left over stays under this


class Keypad:
    """Scans the real matrix, for its cost, but reports the key that the script holds."""

    closed = 0

    def __init__(self, real):
        self.real = real

    def read(self):
        self.real.read()
        return self.closed

    def watch(self, handler):
        return self.real.watch(handler)


class Host:
    """Polls the real port, for its cost, but brings the script's requests."""

    request, reply, busy = None, b"", False

    def __init__(self, real):
        self.real = real

    def exchange(self, elapsed_ms):
        self.real.exchange(elapsed_ms)
        request, self.request = self.request, None
        return request

    def send(self, reply):
        assert b" ok " in reply, reply
        self.reply = reply


class WideCollector:
    """The firmware suits itself to the free heap, which is worth a third less in 64 bits."""

    collect, threshold = gc.collect, gc.threshold

    @staticmethod
    def mem_free():
        return gc.mem_free() * 2 // 3


keypad = host = loop = console = None
seen = bytearray(2)
most = {"tick": 0, "undo": 0, "load": 0, "answer": 0, "tidy": 0, "line": 0, "stack": 0}
most["least_free"] = 1 << 29
frame_figures = {"frame": 0, "allocated": 0}


def tick(elapsed_ms, key=None):
    """Keeps the longest of each kind of tick, and the line of the script that it was in."""
    presses, asked = console.presses, host.request
    seen[:] = b"\0\0"
    start = time.ticks_us()
    busy = loop.tick(elapsed_ms)
    took = time.ticks_diff(time.ticks_us(), start) + (0 if busy else 1000)
    kind = "tick"
    if console.presses != presses and key == UNDO:
        kind = "undo"
    elif asked and not host.request:
        kind = "answer"
    elif seen[LOADED]:
        kind = "load"
    elif seen[TIDIED]:
        kind = "tidy"
    if took > most[kind]:
        most[kind], most[kind + "_at"] = took, most["line"]
    return busy


def watch(owner, name, sign):
    """Notes in `seen` each call of a method that does not answer False."""
    method = getattr(owner, name)

    def watched(number=None, keeping=None):  # a tuple of arguments would be allocated
        most["stack"] = max(most["stack"], micropython.stack_use())
        answer = method() if number is None else method(number, keeping)
        seen[sign] |= answer is not False
        return answer

    setattr(owner, name, watched)


def settle(elapsed_ms):
    tick(elapsed_ms)
    while tick(0):
        pass


def frames(count):
    """The mean time of a tick that draws a frame, and the heap that all of them take."""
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
    settle(0)
    assert lights.busy
    frame_figures["frame"], moving = frames(30)
    assert lights.busy
    lights.cut()
    frame_figures["allocated"] = moving + frames(4)[1]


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


def boot(root, seeds):
    global keypad, host, loop, console
    from yardline_board._runtime import boot as core

    watch(core.loaded, "_read", LOADED)
    hardware = core.Hardware()
    hardware.seed = lambda: seeds.pop(0)
    if sys.maxsize > 1 << 31:
        core.gc = WideCollector
    supervisor = core.Supervisor(root, hardware)
    most["is_tight"] = core.loaded.is_tight
    keypad = hardware.keypad = Keypad(hardware.keypad)
    host = hardware.serial = Host(hardware.serial)
    loop = supervisor.start()[0]
    console = loop.console
    watch(loop, "_tidy", TIDIED)
    watch(loop, "_collect", TIDIED)
    settle(0)


def play(line):
    if line.startswith(b"#"):
        host.request = line.rstrip()
        settle(0)
        return
    for word in line.split():
        if word == b"frames":
            measure_frames()
        elif word == b"wait":
            console.outputs.lights.cut()
            settle(2600)
        else:
            keypad.closed = 1 << int(word)
            while tick(0, int(word)):  # not by `settle`, for a board's stack has little to spare
                pass
            keypad.closed = 0
            for _ in range(5):
                tick(6)
    console.outputs.lights.cut()
    settle(320)


def main(root, free_without_us, pieces, only_asked):
    """`free_without_us` is the free heap before this module was imported; `pieces` may be None.

    With `only_asked` the collector never starts by itself, so a full heap is a MemoryError.
    """
    script = open(root + "/script.txt", "rb")  # noqa: SIM115
    seeds = json.loads(script.readline())
    wall = wall_off(*pieces) if pieces else None
    gc.collect()
    free_at_first = gc.mem_free()
    boot(root, seeds)
    if only_asked:
        gc.disable()
    for most["line"], line in enumerate(script):
        play(line)
        if wall and not loop._garbage_kb:  # it has just collected
            most["least_free"] = min(most["least_free"], gc.mem_free())
    gc.collect()
    most["free"] = free_without_us - (free_at_first - gc.mem_free())
    start = time.ticks_us()
    gc.collect()
    most["gc"] = time.ticks_diff(time.ticks_us(), start)
    journal = console.store.journal
    most["ended"] = [journal.game, journal.length, console.store.faults]
    most.update(frame_figures)
    if sys.platform == "rp2" and not wall:
        most["naive"] = naive_frame()
    print(json.dumps(most), "done")
