"""What YA-LO adds to a table game: cards left, the option on a foul, and the try's spot."""

from yardline_board._games.table.desk import SHARED_RULES, TableDesk
from yardline_board._games.table.rows import TableView
from yardline_board._games.table.words import OPTION_NAMES
from yardline_board._ui.keys import MINUS_1, PLUS_1, PLUS_10, STEP_OF
from yardline_board._ui.view import SIDE
from yardline_rules._football.play import Play
from yardline_rules._football.position import TRY
from yardline_rules._football.state import FOUL_OPTION, PLACE_TRY, PLAYING, State
from yardline_rules._yalo.game import PERIOD_CARDS, YaLo

from .handling import handling
from .options import foul_pages, option_rows, option_spots
from .why import reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class CardDesk(TableDesk):
    game: YaLo
    rule_files = ("_games/yalo/why.txt", SHARED_RULES)
    pieces = ("Blue?", "Orange?")

    _had_ball: "int | None" = None  # the side that had it before the last move

    def refresh(self) -> None:
        super().refresh()
        self._had_ball = None

    def status(self) -> str:
        return f"Q{self.state.period} {self.game.plays_left(self.state):2d}"

    def prepare(self) -> "Iterator[None]":
        state = self.state
        if state.stage == FOUL_OPTION:
            for option in self.game.options(state):
                yield
                self.game.outcome(state, option)
            yield
            self.outputs.lights.offer(option_spots(self.game, state))
            yield
        yield from super().prepare()

    def view(self) -> TableView:
        view, state = super().view(), self.state
        if state.stage == FOUL_OPTION:
            view.layout = foul_pages
        if self.session.setup.uses_real_cards and state.stage == PLAYING:
            view.cue, view.chores = handling(self.game, state, self._had_ball, SIDE)
        if self._may_place_try() and state.position.spot < self.game.field.try_spot:
            view.more = [("further", MINUS_1), ("nearer", PLUS_1)] + view.more[:0:-1]
        elif self._may_place_try():
            view.more.insert(0, ("try from further back", MINUS_1))
        return view

    def _reason(self, play: Play) -> str:
        return reason(self.game, play, self.state)

    def _name_choice(self, choice: int) -> str:
        game, state = self.game, self.state
        if state.stage != FOUL_OPTION:
            return super()._name_choice(choice)
        row = option_rows(game, state, self.session.names)[game.options(state).index(choice)]
        return f"{row} ({OPTION_NAMES[choice]})"

    def _take_own_key(self, key: int) -> bool:
        """On a try the step keys move the ball back, or up again (Y11)."""
        position, nearest = self.state.position, self.game.field.try_spot
        if not (key in STEP_OF and self._may_place_try()):
            return False
        if key == PLUS_10 and position.spot >= nearest:
            return False
        spot = position.spot + STEP_OF[key]
        self.make((PLACE_TRY, min(spot, nearest) if position.spot < nearest else spot))
        return True

    def _may_place_try(self) -> bool:
        state = self.state
        return state.position.phase == TRY and state.stage == PLAYING and not self._computer

    def _after_move(self, before: State) -> None:
        self._had_ball, state = before.position.ball, self.state
        if self.session.setup.uses_real_cards and state.stage == PLAYING:
            # Counting off a quarter's cards takes a while.
            self._waits_for_ok = self.game.plays_left(state) == PERIOD_CARDS
