"""Game after game: reads the scoreboards, and says what the board is to show just now."""

from collections.abc import Sequence

from yardline._live.choosing import NamedTeam, scoreboards_for
from yardline._live.feed import Clock, Feed, read_scoreboards, report_fault
from yardline._live.game_poller import FeedSnapshot, GamePoller, local_kickoff
from yardline._terminal import note
from yardline_board._follow.fixture import Fixture
from yardline_board._follow.notices import between_games, pairing
from yardline_board._follow.season import Season


class SeasonPoller:
    """Stands in for a `GamePoller` that never ends."""

    def __init__(self, feed: Feed, teams: Sequence[NamedTeam], clock: Clock) -> None:
        self.feed = feed
        self._teams = teams
        self._clock = clock
        self._season = Season(clock, feed.interval_ms)
        self._poller: GamePoller | None = None
        self._card = ""  # the words of the last snapshot, if that was of no game

    @property
    def fresh_until_ms(self) -> int:
        return self._poller.fresh_until_ms if self._poller else 0

    @property
    def fault(self) -> str:
        return self._poller.fault if self._poller else ""

    def poll(self) -> FeedSnapshot | None:
        season, now = self._season, self._clock() // 60_000
        if season.pace.is_due:
            self._read_scoreboards(now)
        game = season.due_game(now, self._preference)
        if not game:
            self._poller = None
            return self._new_card()
        if not self._poller or self._poller.fixture.id != game.id:
            self._poller = GamePoller(self.feed, game, self._clock)
            note(f"Following {pairing(game.name)}.")
        poller = self._poller
        if snapshot := poller.poll():
            self._card = ""
            season.take_game(poller.fixture)
            return snapshot
        if season.is_silent(poller.changed_ms):
            season.let_go(game)
        return None if poller.game and not poller.fixture.is_over else self._new_card()

    def _read_scoreboards(self, now: int) -> None:
        season = self._season
        listed, next_week, faults = read_scoreboards(self.feed, scoreboards_for(self._teams))
        this_week, later = self._ours(listed), list[Fixture]()
        if season.has_game_this_week is None and not faults:
            for team in self._teams:
                if not team.games(listed):
                    note(f"This week, {team.not_found(listed)}.")
        if all(game.is_over for game in this_week):
            later, _, later_faults = read_scoreboards(self.feed, next_week)
            faults += later_faults
        if faults:
            season.take_failure(this_week, str(faults[0]), faults[0].retry_after)
            report_fault(season.pace)
        else:
            season.take_scoreboards(this_week, self._ours(later), now)

    def _ours(self, listed: list[Fixture]) -> list[Fixture]:
        return [game for team in self._teams for game in team.games(listed)]

    def _preference(self, game: Fixture) -> int:
        """The place of the game's team among those that the user named."""
        places = (place for place, team in enumerate(self._teams) if team.games([game]))
        return next(places, len(self._teams))

    def _new_card(self) -> FeedSnapshot | None:
        card = between_games(self._season, local_kickoff, self.fault or self._season.pace.fault)
        if card.words == self._card:
            return None
        self._card = card.words
        return FeedSnapshot(card)
