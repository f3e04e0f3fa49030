"""What a player sees and hears, as games and panels are handed it."""

from yardline_board._storage.settings import Settings
from yardline_board._strip.lights import Lights

from .screen import Screen
from .sounds import REFUSED, Sounds
from .view import named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from yardline_board._storage.record import Step
    from yardline_rules._football.state import State

    class Shown(Protocol):
        @property
        def state(self) -> State: ...


class Outputs:
    def __init__(self, settings: Settings) -> None:
        self.screen = Screen()
        self.lights = Lights(settings)
        self.sounds = Sounds(settings.sound)
        self.caption = ""  # told in place of the last play, until the next move
        self.undone: Step | None = None  # what UNDO took back, also until the next move
        self.notice = ""  # a refusal or a word of help, while the screen flashes it
        self.names = ("", "")  # the teams' short names
        self.is_speaking = False  # a page is still telling the last play, so the computer waits
        self.resting = False  # a host has dimmed the strip until there is something to show
        self.stale = True  # the screen must be composed again
        self.has_moved = False  # the console has yet to hear of the last move
        self.game: Shown | None = None  # whose state the strip shows
        self._host_rows: list[str | None] | None = None
        self._banner = self._foot = ""
        self._banner_in_ms = 0

    @property
    def banner(self) -> str:
        """The warning that is due under the score, if there is one."""
        return self._banner if self._banner_in_ms <= 0 else ""

    def advance(self, elapsed_ms: int) -> None:
        self.sounds.advance(elapsed_ms)
        self.screen.advance(elapsed_ms)
        if self._banner_in_ms > 0:
            self._banner_in_ms -= elapsed_ms
            if self._banner_in_ms <= 0:
                self._fix_rows()

    def moved(self) -> None:
        """The game has moved on, so the caption and the screen are out of date."""
        self.caption, self.undone = "", None
        self.stale = self.has_moved = True

    def redraw(self) -> None:
        self.stale = True

    def refuse(self, why: str) -> None:
        self.sounds.play(REFUSED)
        self.notify(why)

    def notify(self, text: str) -> None:
        self.notice = text
        self.screen.flash(named(text, self.names))

    def warn(self, text: str, delay_ms: int = 0, foot: str = "") -> None:
        """Puts `text` under the score once `delay_ms` have passed, unless it is called again.

        Any `foot` then takes the place of the host's bottom row, which may have become untrue.
        """
        self._banner, self._banner_in_ms, self._foot = text, delay_ms, foot
        self._fix_rows()

    def follow(self, rows: "list[str | None] | None", resting: bool = False) -> None:
        """A host's rows stand in for the screen's, and the game waits, until a key is pressed."""
        self._host_rows = rows
        self._fix_rows()
        if resting != self.resting:
            self.resting = resting
            self.lights.set_dimmed(resting)
            self.show_field()

    def show_field(self) -> None:
        """Gives the strip back to the game after a panel has used it."""
        if self.game:
            self.lights.show(self.game.state)
        else:
            self.lights.rest()

    def _fix_rows(self) -> None:
        rows = self._host_rows
        if rows and rows[-1] and self._foot and self.banner:
            rows = rows[:-1] + [self._foot]
        self.screen.fix(rows)
        self.stale = True
