"""Starts the console, and starts it again after a fault. Only Ctrl-C gets out."""

import gc

from yardline_board._console.console import Console
from yardline_board._link.link import Link
from yardline_board._storage.files import CRASH_FILE, make_folder, write_file
from yardline_board._storage.parts import BUILD, WITH_WIFI
from yardline_board._storage.settings import load_settings
from yardline_rules import __version__

from .heap import Heap
from .loop import Loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline_board._drivers.hardware import Hardware

CRASH_LOOP = 3  # faults, each within CALM_MS of the last
CALM_MS = 60_000
_TRACE_CHARACTERS = 700
_PARTING_MS = 300  # for the reply to "restart" to get out


def supervise(root: str, hardware: "Hardware") -> None:
    supervisor = Supervisor(root, hardware)
    while True:
        supervisor.run_once()


class Supervisor:
    def __init__(self, root: str, hardware: "Hardware") -> None:
        self._root = root
        self._hardware = hardware
        self._settings, fault = load_settings(root, hardware.board)
        hardware.connect(self._settings)
        self._heap = Heap(hardware.board)
        self._faults = [fault] if fault else []
        self._news = fault
        self._crashes = 0
        self._trace = ""

    def start(self) -> tuple[Loop, Link]:
        hardware = self._hardware
        console = Console(self._root, self._settings, hardware.seed, self._crashes < CRASH_LOOP)
        console.store.faults += self._faults
        if WITH_WIFI:
            console.web = hardware.web(console.store)
        if self._news:
            console.panels.alert(self._news)
        hardware.facts["build"] = BUILD
        hardware.facts["boot"] = hardware.seed()
        link = Link(console, hardware.facts)
        loop = Loop(hardware, console, link, self._heap)
        link.press = loop.take_key
        return loop, link

    def run_once(self) -> None:
        """Returns after a fault. It calls `tick` itself, since a Pico's stack is short."""
        hardware, loop, calm_ms, parting_ms = self._hardware, None, 0, 0
        try:
            loop, link = self.start()
            hardware.elapsed_ms()
            while True:
                elapsed_ms = hardware.elapsed_ms()
                if not loop.tick(elapsed_ms):
                    hardware.rest(1)
                if self._crashes:
                    calm_ms += elapsed_ms
                    if calm_ms >= CALM_MS:
                        self._crashes = 0
                if link.restart_due:
                    parting_ms += elapsed_ms
                    if parting_ms >= _PARTING_MS:
                        self._put_away(loop.console)
                        hardware.restart(link.restart_is_soft)
        except Exception as error:
            self._note(error)
        finally:
            hardware.piezo.sound(0)
            if loop:
                self._settings = loop.console.store.settings
                self._put_away(loop.console)
        hardware.rest(100 * min(self._crashes, 20))

    def _put_away(self, console: Console) -> None:
        """Saves what can be saved, whatever state a fault has left the console in."""
        try:
            console.power_down()
            if console.web:
                console.web.close()
        except Exception:
            return

    def _note(self, error: Exception) -> None:
        gc.collect()
        self._crashes += 1
        advice = "The game goes on" if self._crashes < CRASH_LOOP else "See Earlier games"
        self._news = f"Fault: {type(error).__name__}. {advice}. Run yardline doctor"
        try:
            trace = self._hardware.trace(error)[-_TRACE_CHARACTERS:]
            if trace != self._trace:  # a loop must not wear the flash
                self._trace = trace
                make_folder(self._root)
                heading = f"Yardline {__version__} build {BUILD}\n"
                write_file(self._root + CRASH_FILE, (heading + trace).encode())
        except (OSError, MemoryError):
            return
