"""What keeping the field for another game adds to the listener's desk: a count, or a clock."""

from yardline_board._ui.words import clock_text, period_name
from yardline_rules._football.state import TIME_UP
from yardline_rules._radio.heard import Heard

from .desk import RadioDesk


class KeptDesk(RadioDesk):
    """The clock starts with a play, and stands from a time-out or a quarter's end to the next."""

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        self.run_clock(elapsed_ms)
        if self.has_rested and not (self.flag or self.takes_digits):
            self._end_quarter_if_due()

    def hear(self, call: int) -> "Heard | None":
        self.close()
        self._end_quarter_if_due()
        heard = super().hear(call)
        self._is_running = True
        return heard

    def status(self) -> str:
        state, plays = self.state, self.session.setup.period_plays
        if self.game.in_series(state):
            return super().status()
        left = str(max(0, plays - state.spares)) if plays else clock_text(self.clock_ds())
        return f"{period_name(state.period)} {left}"

    def _end_quarter_if_due(self) -> None:
        if self.game.is_time_up(self.session.step.state, self.clock_ds()):
            self.make((TIME_UP,))
