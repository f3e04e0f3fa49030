"""What the board shows while it follows a team, and the keys that set the delay."""

from yardline_board._games.desk import GameView
from yardline_board._ui.keys import MENU, MINUS_1, MINUS_5, OK, PLUS_1, PLUS_5, STEP_OF, UNDO
from yardline_board._ui.panels import Panel
from yardline_board._ui.screen import paged, wrap
from yardline_board._ui.view import View

from .delay import FEED_IS_LATE
from .notices import FEED_IS_DOWN, LIVE, Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from yardline_board._console.console import Console
    from yardline_board._ui.view import Names
    from yardline_rules._football.play import Play

    from .delay import DelayLine
    from .fixture import Fixture
    from .poller import Poller
    from .situation import Situation

_DAY_MINUTES = 24 * 60
_TRIMS = (
    ("5 seconds later", PLUS_5),
    ("1 second later", PLUS_1),
    ("1 second sooner", MINUS_1),
    ("5 seconds sooner", MINUS_5),
)


class FollowingPanel(Panel):
    """`story` is the last play's description. `took_press` counts as the console's `presses` do."""

    def __init__(
        self,
        console: "Console",
        give_way: "Callable[[bool], None]",
        line: "DelayLine",
        poller: "Poller",
    ) -> None:
        super().__init__(console.panels)
        self.notice, self.story, self.took_press = Notice(), "", -1
        self._console, self._give_way, self._line, self._poller = console, give_way, line, poller
        self._play: Play | None = None
        self._shown: object = None

    def press(self, key: int) -> None:
        """OK marks a snap, and the step keys trim the delay. Any other key takes the board."""
        console, line = self._console, self._line
        is_over = console.games.desk is None or console.games.desk.is_over
        if is_over or (key != OK and key not in STEP_OF):
            self._give_way(key == MENU)
            self.panels.close_all()
            if key == MENU:
                console.open_menu()
            else:
                self.outputs.notify("The board is yours. It follows again after 5 still minutes")
            return
        self.took_press = console.presses
        if key == OK and not line.hear_snap(self._poller.now_ms):
            self.story = f"No play has come yet, so try at a later snap. {FEED_IS_LATE}."
            return
        line.trim(STEP_OF.get(key, 0))
        self.story = f"The delay is {line.delay_s} s."
        if key == OK or not line.delay_s:
            self.story += f" {FEED_IS_LATE}."
        console.store.remember({"delay_s": line.delay_s})

    def show_live(self, feed: "Situation | None", play: "Play | None" = None) -> None:
        """Shows the feed's clock and time-outs, which change between one record and the next."""
        desk: Any = self._console.games.desk
        self._play = play or self._play
        if feed:
            desk.preview = feed.with_clock(desk.session.state.copy())
        elif getattr(desk, "preview", None):
            desk.preview = None

    def post(self, notice: Notice, drift: int) -> None:
        """Posting the same again changes nothing."""
        outputs, desk = self.outputs, self._console.games.desk
        rows = None
        if notice.card or notice.lines:
            rows = notice.rows(desk.session.names if desk else ("", ""), drift)
        live = (desk.state.clock_ds, desk.state.time_outs) if desk else None
        shown = (notice.words, self.story, self._line.delay_s, live)
        if shown != self._shown or rows != outputs.screen.fixed or not self.notice.words:
            self.notice, self._shown = notice, shown
            outputs.follow(rows, notice.rests)

    def view(self) -> View:
        desk, notice = self._console.games.desk, self.notice
        if notice.card or not (desk and notice.words):
            view = View("follow", self._pages, notice.words)
            view.choices, view.more = [("menu", MENU)], [("use the board", UNDO)]
            return view
        view = GameView(desk, "follow", self._pages)
        view.story, view.prompt, view.side = self.story, notice.words, None
        view.choices, view.play = [], self._play
        if notice.prompt == FEED_IS_DOWN:
            view.story, view.prompt = notice.words, notice.prompt
        elif view.asks == "follow":
            if self._line.delay_s:
                view.prompt += f". The delay is {self._line.delay_s} seconds"
            view.choices = [("I hear a snap", OK)]
        view.more = list(_TRIMS if view.choices else ()) + [("use the board", UNDO)]
        return view

    def _pages(self, view: View, names: "Names") -> list[list[str]]:
        """The description goes by, over a foot that has the time-outs and the delay in turn."""
        desk, feet = self._console.games.desk, [self.notice.prompt]
        if feet == [LIVE] and desk:
            left, time_outs, delay_s = desk.state.left, desk.state.time_outs, self._line.delay_s
            feet = [f"T{time_outs[left]} Following  T{time_outs[1 - left]}"]
            feet.append(f"Live, {delay_s}s late" if delay_s else "Live. OK at snap")
        return paged(wrap(view.story), *feet)


def countdown(game: "Fixture", now: int) -> list[str]:
    """Says how long it is until the kick-off. A board knows no time zone, so it gives no hour."""
    if not (now and game.kickoff):
        return []
    days, rest = divmod(max(game.kickoff - now, 0), _DAY_MINUTES)
    hours, minutes = divmod(rest, 60)
    in_days = "in 1 day" if days == 1 else f"in {days} days"
    if not game.time_is_set:
        return [in_days, "time not set"] if days else ["time not set"]
    if days:
        return [f"{in_days} {hours} h"]
    if hours:
        return [f"in {hours} h {minutes} min"]
    return [f"in {minutes} min" if minutes else "due now"]
