"""The console of a board with no hardware, which has no loop to spread its work over."""

from yardline_board._ui.view import View
from yardline_rules._football.errors import IllegalMove

from .console import Console

_FEED_PIECES = 400  # a reply is read in small pieces, and so many are done at once


class VirtualConsole(Console):
    clock_stands = False  # nobody is looking at the game, so its clock and the computer wait
    keeps_final = False  # a page is showing the game, so no demonstration covers how it ended
    shown: View  # the view that the display was last made from
    changes = 0  # counts those views

    def place_ball(self, yard: int) -> None:
        """Takes a touch on a picture of the field, `yard` yards from its left goal line."""
        desk = self.games.desk
        if desk and self.view().takes_ball and not desk.session.is_full and self._wake():
            try:
                desk.place_ball(yard)
            except IllegalMove as error:
                self.outputs.refuse(str(error))

    def take_from_host(self) -> None:
        """Counts as a key, at which a host gives way, but does nothing more."""
        self._wake()

    def view(self) -> View:
        self.shown = super().view()
        self.changes += 1
        return self.shown

    def _run_clocks(self, elapsed_ms: int) -> None:
        super()._run_clocks(0 if self.clock_stands else elapsed_ms)

    def run_clock(self, elapsed_ms: int) -> None:
        """Lets time pass for the game's clock alone."""
        is_speaking, self.outputs.is_speaking = self.outputs.is_speaking, True
        super()._run_clocks(elapsed_ms)
        self.outputs.is_speaking = is_speaking
        self._settle()

    def _go_idle(self) -> None:
        if self.games.in_demo or not (self.keeps_final and self.games.desk):
            super()._go_idle()

    def pass_time(self, elapsed_ms: int) -> bool:
        """A tick's work all at once, for a board with no keys to scan. True for a new frame."""
        self.read_feed(elapsed_ms)
        for _ in range(_FEED_PIECES):
            if not self.read_feed(0):
                break
        changed = self.outputs.lights.advance(elapsed_ms)
        self._settle()
        self.tick(elapsed_ms)
        self._settle()
        if self.saver.is_due:
            self.saver.save()
            self._settle()
        return self.outputs.lights.advance(0) or changed

    def _settle(self) -> None:
        while not self.settled:
            self.tick(0)
