"""Finds the moves of a logged table game, and so makes its records again.

A log gives what each move led to, and not the move. There are few that it could have been, so
each is tried until one leads to the log's next line.
"""

from yardline._logs.expand import logged_play, state_to_plain
from yardline._logs.journals import Rewriter
from yardline._logs.lines import Line
from yardline._logs.marks import cards_showing
from yardline._logs.story import Moment, Story, team_from_plain
from yardline_board._games.kinds import GAMES, KINDS
from yardline_board._games.table.words import OPTION_NAMES
from yardline_board._storage.record import BY_COMPUTER, BY_HAND, FIRST_STEP
from yardline_rules._football import state as _state
from yardline_rules._football.chance import MAX_SEED
from yardline_rules._football.errors import BadData, IllegalMove
from yardline_rules._football.plain import between, member
from yardline_rules._football.play import NO_CALL, Play
from yardline_rules._football.position import AWAY, GOAL_LINE, HOME
from yardline_rules._football.setup import MAX_DECK_NAME, MAX_TEAM_SIZE, PLAYERS, Setup, Team
from yardline_rules._table.deck import Deck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_TOSSES = range(3)  # the board's own, or the players', won by either side
_WHISTLES = {"pause": _state.PAUSE, "time_up": _state.TIME_UP}


def deck_id_of(story: Story) -> "int | None":
    """Gives the id of a table game's deck, or None for any other game."""
    try:
        return int(member(story.header, "deck_id", str), 16)
    except ValueError:
        return None


def records_of(story: Story, deck: Deck) -> list[bytes]:
    """Gives a record for every line. Raises BadData if the rules do not make the log's game."""
    lines = story.lines
    if story.losses or FIRST_STEP not in story.steps or lines[0]["event"] != "teams":
        raise BadData("some of its lines are missing")
    finder = MoveFinder(story.header, deck, _teams(lines[0]), story.steps[FIRST_STEP])
    for line in lines[FIRST_STEP:]:
        if line["event"] == "teams":
            finder.rewriter.rename(_teams(line))
        elif line["event"] == "undo":
            finder.rewriter.undo(line["after"], line.get("take_backs", 0))
        elif "position" in line:
            finder.follow(story.steps[line["n"]])
    return finder.rewriter.records


def _teams(line: Line) -> tuple[Team, Team]:
    return team_from_plain(line["home"]), team_from_plain(line["away"])


def _setup(header: Line, deck: Deck) -> Setup:
    setup = Setup(GAMES.index(header["game"]), between(header, "seed", 0, MAX_SEED))
    players = member(header, "players", list)
    if deck.game != setup.game or len(players) != 2 or any(p not in PLAYERS for p in players):
        raise BadData("its first line is not that of a table game")
    setup.deck_id, setup.deck_name = deck.id, member(header, "deck", str)[:MAX_DECK_NAME]
    home, away = (PLAYERS.index(player) for player in players)
    setup.players = (home, away)
    setup.team_size = between(header, "team_size", 1, MAX_TEAM_SIZE, 1)
    setup.take_backs = member(header, "undo_allowed", bool, True)
    setup.uses_real_cards = member(header, "told", bool, False)
    for option in KINDS[setup.game].options:
        setattr(setup, option, between(header, option, 0, GOAL_LINE, getattr(setup, option)))
    return setup


class MoveFinder:
    """Begins as the log's `start` does, or raises BadData."""

    def __init__(self, header: Line, deck: Deck, teams: tuple[Team, Team], start: Moment) -> None:
        setup = _setup(header, deck)
        for toss in _TOSSES:
            setup.toss = toss
            self.rewriter = Rewriter(setup, deck, teams)
            self._game = self.rewriter.game
            if self._is_as_logged(start, self.rewriter.state, None):
                return
        raise BadData("its toss is not that of its seed")

    def follow(self, moment: Moment) -> bytes:
        """Makes the move that leads to `moment`, and gives its record."""
        kind = BY_COMPUTER if moment.line.get("computer") else BY_HAND
        for move in self._moves(moment):
            for clock_ds in self._clocks(moment):
                try:
                    state, play = self._game.apply(self.rewriter.state, move, clock_ds)
                except IllegalMove:
                    continue
                if self._is_as_logged(moment, state, play):
                    self.rewriter.make(kind, move, clock_ds)
                    return self.rewriter.records[-1]
        raise BadData(f"its line {moment.line['n'] + 1} does not follow from the rules")

    def _clocks(self, moment: Moment) -> list[int]:
        """A move that ends a half is made at nought, and its line has the next half's clock."""
        if self._game.period_ds == _state.NO_CLOCK:
            return [_state.NO_CLOCK]
        return [min(round(10 * moment.line.get("clock", 0)), self._game.period_ds), 0]

    def _moves(self, moment: Moment) -> "Iterator[tuple[int, ...]]":
        play = moment.play
        if moment.event == "forfeit":
            yield from ((_state.FORFEIT, side) for side in (HOME, AWAY))
        elif options := self._game.options(self.rewriter.state):
            # Two options at the toss can lead to the same situation, and differ only in words.
            named = [o for o in options if OPTION_NAMES[o] in moment.line["text"]]
            yield from ((_state.CHOOSE, option) for option in named + options)
        elif moment.event in _WHISTLES:
            yield (_WHISTLES[moment.event],)
        elif not play:
            yield _state.PLACE_TRY, moment.after.spot
        elif play.call == NO_CALL:
            yield from self._referees_moves(play)
        elif self._game.setup.uses_real_cards:
            yield from self._real_card_moves(play.call, moment.line["play"])
        else:
            yield _state.CALL, play.call

    def _referees_moves(self, play: Play) -> "Iterator[tuple[int, ...]]":
        for yards in [play.foul_yards] + list(range(1, GOAL_LINE)):  # fewer are walked near a goal
            for foul in self._game.field.fouls:
                yield _state.IMPOSE_FOUL, play.offender, foul, yards
        for offender in (HOME, AWAY):
            for spot in range(GOAL_LINE + 1):
                yield from ((_state.AWARD_BALL, offender, spot, in_air) for in_air in (0, 1))

    def _real_card_moves(self, call: int, plain: Line) -> "Iterator[tuple[int, ...]]":
        """Real cards have no numbers, so any two with the same marks may do."""
        marks, notes = plain.get("marks", []), plain.get("notes", ["", ""])
        if len(marks) == len(notes) == 2:
            firsts, seconds = (
                cards_showing(self._game, pack, call, marks[pack], notes[pack]) for pack in (0, 1)
            )
            for first in firsts:
                yield from ((_state.CALL_REAL_CARDS, call, first, second) for second in seconds)

    def _is_as_logged(self, moment: Moment, state: _state.State, play: "Play | None") -> bool:
        line, made = moment.line, state_to_plain(state)
        if (play is None) != (moment.play is None) or any(line[k] != made[k] for k in made):
            return False
        if not play:
            return True
        plain = logged_play(play, self._game)
        return all(plain[key] == value for key, value in line["play"].items() if key in plain)
