"""What Big Ten adds to a table game: a clock that runs in real time (B1)."""

from yardline_board._games.table.desk import SHARED_RULES, TableDesk
from yardline_board._games.table.rows import TableView, story_rows
from yardline_board._ui.keys import OK
from yardline_board._ui.screen import paged
from yardline_board._ui.words import clock_text
from yardline_rules._football.play import Play
from yardline_rules._football.state import CALL, CALL_REAL_CARDS, PAUSE, PLAYING, TIME_UP, State

from .why import reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class DiceDesk(TableDesk):
    """The clock waits for each half's first throw. OK stops it; OK or a throw starts it again."""

    rule_files = ("_games/bigten/why.txt", SHARED_RULES)
    pieces = ("Die 1", "Die 2")

    def _take_own_key(self, key: int) -> bool:
        if key != OK or self.state.stage != PLAYING or not self._left_ms:
            return False
        if self._computer and self._waits_for_ok:
            self._is_running = self._is_running or self._is_paused()
            return False
        if self._is_running:
            self.make((PAUSE,))
            return True
        self._is_running = self._is_paused()
        return self._is_running

    def tick(self, elapsed_ms: int) -> None:
        if self._is_running and self._left_ms and self.session.step.state.stage == PLAYING:
            self.run_clock(elapsed_ms)
            if not self._left_ms:
                self.make((TIME_UP,))
        if not self._is_paused():
            super().tick(elapsed_ms)

    def _after_move(self, before: State) -> None:
        verb = self.session.step.verb
        if self.state.period != before.period:
            self._stop_clock()
        elif verb in (CALL, CALL_REAL_CARDS, PAUSE):
            self._is_running = verb != PAUSE

    def status(self) -> str:
        return f"H{self.state.period} {clock_text(self.clock_ds())}"

    def view(self) -> TableView:
        view = super().view()
        if self._is_paused():
            view.is_paused, view.layout = True, _paused_pages
            if view.asks == "wait":
                view.choices = [("play on", OK)]
            else:
                view.more.insert(0, ("play on", OK))
        elif self._is_running and self._left_ms and view.asks in ("call", "wait"):
            is_taken = any(key == OK for _, key in view.choices)
            view.more = view.more if is_taken else [("stop clock", OK)] + view.more
        return view

    def _reason(self, play: Play) -> str:
        return reason(self.game, play, self.state)

    def _is_paused(self) -> bool:
        return (
            not self._is_running
            and self.session.step.state.stage == PLAYING
            and 0 < self._left_ms < self.game.period_ds * 100
        )


def _paused_pages(view: TableView, names: tuple[str, str]) -> "Iterator[list[str] | None]":
    story: list[str] = []
    yield from story_rows(view, names, story)
    foot = [f"{names[view.state.to_move]} to call", "Paused: OK plays"]
    if len(story) > 2:
        yield from paged(story, foot[1])
        story = []
    yield (story + ["", ""])[:2] + foot
