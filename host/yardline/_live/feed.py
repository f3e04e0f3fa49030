"""Requests to ESPN's unofficial feed, and what its scoreboards list."""

import contextlib
import json
import time
from collections.abc import Callable, Iterable
from typing import Any, TypeVar
from urllib.parse import parse_qsl

import httpx

from yardline._errors import UserError
from yardline._files.real_games import MAX_JSON_CHARACTERS
from yardline._real.sources.espn_reply import NotAGame
from yardline._terminal import note
from yardline_board._follow.fixture import Fixture
from yardline_board._follow.season import LEAGUE_PATHS, SENSELESS, Pace, next_week, refusal

T = TypeVar("T")

Clock = Callable[[], int]  # as `now_ms`
Scoreboard = tuple[str, str]  # a league and a query

LEAST_INTERVAL_S = 5
_MOST_REDIRECTS = 5


class FeedFault(UserError):
    """The feed has failed in a way that may pass."""

    retry_after = ""  # the header of that name


class Feed:
    """Sends httpx's own User-Agent: ESPN is reported to refuse names that it does not know.

    Unless it `is_patient`, a refusal is not tried again.
    """

    def __init__(self, address: str, interval_s: float, is_patient: bool = False) -> None:
        self.interval_ms = round(1000 * interval_s)
        self._is_patient = is_patient
        self._timeout_s = max(interval_s, 1)
        try:
            self._client = httpx.Client(
                base_url=address,
                timeout=self._timeout_s,
                follow_redirects=True,
                max_redirects=_MOST_REDIRECTS,
                event_hooks={"request": [self._keep_to_https]},
            )
        except httpx.InvalidURL as error:
            raise UserError(f"--feed: {error}") from error
        url = self._client.base_url
        if url.scheme not in ("http", "https"):
            raise UserError("--feed must begin with http:// or https://")
        if interval_s < LEAST_INTERVAL_S and url.host not in ("127.0.0.1", "localhost", "::1"):
            raise UserError(f"--interval must be {LEAST_INTERVAL_S} or more, to spare the feed")

    def get(self, league: str, page: str, query: dict[str, str]) -> bytes:
        """Raises FeedFault, or for a refusal that is not to be tried again, UserError."""
        deadline, body = time.monotonic() + 3 * self._timeout_s, bytearray()
        path = f"{LEAGUE_PATHS[league]}/{page}"
        try:
            with self._client.stream("GET", path, params=query) as reply:
                self._check(reply)
                for part in reply.iter_bytes():
                    body += part
                    if len(body) > MAX_JSON_CHARACTERS or time.monotonic() > deadline:
                        raise FeedFault("The feed's reply does not end")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise FeedFault(f"The feed does not answer ({type(error).__name__})") from error
        return bytes(body)

    def _keep_to_https(self, request: httpx.Request) -> None:
        if self._client.base_url.scheme == "https" and request.url.scheme != "https":
            raise FeedFault("The feed has moved to an address without HTTPS")

    def _check(self, reply: httpx.Response) -> None:
        if reply.status_code == httpx.codes.FORBIDDEN and not self._is_patient:
            raise UserError(
                f"the feed at {reply.url.host} refused the request (403), so it is not asked "
                "again. It is unofficial, and may have closed; --feed URL names another server"
            )
        if not reply.is_success:
            fault = FeedFault(refusal(reply.status_code))
            fault.retry_after = reply.headers.get("Retry-After", "")
            raise fault


def understood(body: bytes, read: Callable[[object], T]) -> T:
    """What `read` makes of a reply's JSON. Raises FeedFault."""
    try:
        return read(json.loads(body))
    except (ValueError, RecursionError, NotAGame) as error:
        raise FeedFault(SENSELESS) from error


def read_scoreboards(
    feed: Feed, scoreboards: Iterable[Scoreboard], tries: int = 1
) -> tuple[list[Fixture], list[Scoreboard], list[FeedFault]]:
    """Gives the scoreboards' games, the next week's scoreboards, and why any could not be read."""
    games: dict[str, Fixture] = {}
    later, faults = [], []
    for league, query in scoreboards:
        try:
            reply = _scoreboard(feed, league, query, tries)
        except FeedFault as fault:
            faults.append(fault)
            continue
        for event in reply["events"]:
            with contextlib.suppress(ValueError):
                game = Fixture(event, league)
                games.setdefault(game.id, game)
        if later_query := next_week(reply, query):
            later.append((league, later_query))
    return list(games.values()), later, faults


def _scoreboard(feed: Feed, league: str, query: str, tries: int) -> dict[str, Any]:
    """Tries again quickly, for someone who is waiting at the terminal."""
    pace = Pace(now_ms, feed.interval_ms // 10)
    while True:
        try:
            return understood(feed.get(league, "scoreboard", dict(parse_qsl(query))), _with_events)
        except FeedFault as fault:
            if pace.faults + 1 == tries:
                raise
            pace.fail(str(fault), fault.retry_after)
        report_fault(pace)
        time.sleep(pace.wait_ms / 1000)


def _with_events(reply: object) -> dict[str, Any]:
    if not isinstance(reply, dict) or not isinstance(reply.get("events"), list):
        raise ValueError("the reply is not a scoreboard")
    return reply


def now_ms() -> int:
    """The time of day, which goes on while a computer sleeps."""
    return time.time_ns() // 1_000_000


def report_fault(pace: Pace) -> None:
    note(f"Feed: {pace.fault}. Asking again in {pace.wait_ms / 1000:g} s.")
