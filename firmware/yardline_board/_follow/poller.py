"""Asks the feed, through the web port, for whatever the season says is due."""

from .fixture import SCHEDULED, Fixture, http_minutes, number, pick, sides_of
from .scanner import BUFFER_BYTES, Scanner, shape_of
from .season import (
    CALENDAR_KEYS,
    LEAGUE_PATHS,
    SCOREBOARDS,
    SENSELESS,
    Pace,
    Season,
    next_week,
    refusal,
)
from .situation import Situation
from .teams import club_with_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any

    from yardline_board._storage.settings import Settings

    from .scanner import Shape
    from .web import WebDriver

MINUTE_MS = 60_000
_MANY_FAULTS = 30  # in a row: about an hour of a game
_LARGEST_MS = 1 << 29  # a board keeps a much larger number on its heap

_STATUS = "status(period displayClock type(name state completed))"
_SIDES = "competitors(homeAway score team(id abbreviation displayName color alternateColor))"
_SITUATION = (
    "situation(down distance yardLine possession homeTimeouts awayTimeouts "
    "lastPlay(id type(text) text scoreValue start(yardLine team(id)) end(yardLine team(id))))"
)


class Poller:
    """`deliver` is given each sound reading of a game. `game` is the one that is being asked for.

    `now_ms` only measures waits. `now` is the time of day in minutes, as the feed's server has it.
    """

    def __init__(
        self, web: "WebDriver", settings: "Settings", deliver: "Callable[[Situation], None]"
    ) -> None:
        self.now_ms = self.now = self._minute_ms = 0
        self.season = Season(lambda: self.now_ms, settings.poll_ms)
        self.game: Fixture | None = None
        self.has_reached: bool | None = None
        self.has_news = True  # what is on the screen may be out of date
        self._pace = Pace(lambda: self.now_ms, settings.poll_ms)
        self._web, self._deliver = web, deliver
        self._league, self._code = settings.league, settings.team
        self._address = settings.feed.rstrip("/") + f"/{LEAGUE_PATHS[self._league]}/scoreboard"
        club = club_with_code(self._code, self._league)
        self._name = club.name if club else self._code
        queries = [query for league, query in SCOREBOARDS if league == self._league]
        self._query = queries[-1 if club and club.division == "fcs" else 0]
        event = "id date season(year) {0} competitions(date timeValid {0} {1} {2})"
        self._event = shape_of(event.format(_STATUS, _SIDES, _SITUATION))
        listed = event.format(_STATUS, _SIDES, "")
        self._scoreboard = shape_of(f"{CALENDAR_KEYS} events({listed})")
        self._buffer = bytearray(BUFFER_BYTES)
        self._news: object = None  # of `game`, and when that last changed
        self._changed_ms = 0

    @property
    def fault(self) -> str:
        return self._pace.fault if self.game else self.season.pace.fault

    @property
    def is_long_down(self) -> bool:
        return max(self._pace.faults, self.season.pace.faults) >= _MANY_FAULTS

    def advance(self, elapsed_ms: int) -> None:
        self.now_ms += elapsed_ms
        self._minute_ms += elapsed_ms
        if self._minute_ms >= MINUTE_MS:
            minutes, self._minute_ms = divmod(self._minute_ms, MINUTE_MS)
            self.now, self.has_news = self.now and self.now + minutes, True
            if self.now_ms > _LARGEST_MS and not self.game:
                self.now_ms = 0

    def run(self) -> "Iterator[bool]":
        """Yields after each tick's worth of work, and False if there was none to do."""
        season, pace = self.season, self._pace
        while True:
            game = season.due_game(self.now, lambda game: 0)
            if not (game and self.game and game.id == self.game.id):
                pace.wait(0)
                self._changed_ms = self.now_ms
            self.game, self.has_news = game, True
            yield True
            is_silent = season.is_silent(self._changed_ms)
            if season.pace.is_due and (is_silent or not (game and game.is_under_way)):
                yield from self._read_scoreboards()  # which takes too long to do between plays
            elif game and pace.is_due:
                yield from self._read_game(game)
                if season.is_silent(self._changed_ms) and season.let_go(game) and pace.fault:
                    self._deliver(Situation(None, game))  # the scoreboard may have its final
            else:
                if not game:
                    self._web.close()
                    pace.wait_in(SCHEDULED)
                while not (pace.is_due or (season.pace.is_due and not game)):
                    yield False

    def _read_scoreboards(self) -> "Iterator[bool]":
        weeks: list[list[Fixture]] = [[], []]
        query = self._query
        try:
            for games in weeks:
                reply = yield from self._fetch("?" + query if query else "", self._scoreboard)
                if not isinstance(reply.get("events"), list):
                    raise ValueError(SENSELESS)
                for event in reply["events"]:
                    games.append(Fixture(event, self._league))
                    yield True
                query = next_week(reply, self._query)
                if not (query and all(game.is_over for game in games)):
                    break
        except (OSError, ValueError) as error:
            self.season.take_failure(weeks[0], self._failed(error), self._web.retry_after)
        else:
            yield True
            self.season.take_scoreboards(weeks[0], weeks[1], self.now)
            self.has_reached = True

    def _read_game(self, listed: Fixture) -> "Iterator[bool]":
        try:
            event = yield from self._fetch("/" + listed.id, self._event)
            game = Fixture(event, self._league)
            if game.id != listed.id or not game.has_score:
                raise ValueError(SENSELESS)
        except (OSError, ValueError) as error:
            self._pace.fail(self._failed(error), self._web.retry_after)
            return
        yield True
        feed = Situation(event, game)
        yield True
        if feed.news != self._news:
            self._news, self._changed_ms = feed.news, self.now_ms
        self.has_reached = True
        self._pace.wait_in(game.stage)
        self.season.take_game(game)
        self._deliver(feed)

    def _fetch(self, page: str, shape: "Shape") -> "Generator[bool, None, dict[str, Any]]":
        """Raises OSError with the port's words or the server's, or ValueError for nonsense."""
        web, scanner = self._web, Scanner(self._buffer, shape, self._is_ours)
        web.ask(self._address + page)
        room = scanner.room()
        while not web.is_done:
            count = web.read_into(room)
            if web.status not in (0, 200):
                raise OSError(refusal(web.status))
            yield count > 0 or web.is_done
            if count and scanner.reply is None:
                scanner.add(count)
                while scanner.work():
                    yield True
                room = scanner.room()
        if web.fault:
            raise OSError(web.fault)
        if scanner.reply is None:
            raise ValueError(SENSELESS)
        if now := http_minutes(web.date):
            self.now, self._minute_ms = now, 1000 * max(number(web.date[23:25], 59), 0)
        yield True
        return scanner.reply

    def _failed(self, error: Exception) -> str:
        self._web.close()
        self.has_reached = False
        return str(error) if isinstance(error, OSError) else SENSELESS

    def _is_ours(self, event: object) -> bool:
        teams: list[dict[str, object]] = [pick(side, {}, "team") for side in sides_of(event)]
        return any(
            team.get("abbreviation") == self._code or team.get("displayName") == self._name
            for team in teams
        )
