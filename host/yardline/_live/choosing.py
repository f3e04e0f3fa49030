"""Finds the teams that a user names. A name that fits only in part is never more than a hint."""

import difflib
import itertools
from collections.abc import Iterable, Sequence

from yardline._errors import UserError
from yardline._live.feed import Feed, Scoreboard, read_scoreboards
from yardline._real.facts.nfl_teams import nfl_code
from yardline._text import plain_ascii, printable, slug
from yardline_board._follow.fixture import Fixture, pick
from yardline_board._follow.notices import pairing
from yardline_board._follow.season import SCOREBOARDS
from yardline_board._follow.teams import find_team, matching
from yardline_rules._football.errors import BadData
from yardline_rules._football.position import AWAY, HOME

# Given apart, as in `follow Iowa State`, these would leave the name of another team.
_PARTS_OF_NAMES = {
    *("state", "st", "tech", "am", "city", "bay", "new", "san", "central", "middle", "coastal"),
    *("north", "south", "east", "west", "northern", "eastern", "western", "atlantic"),
}
_SHARED_CITIES = {"newyork": "NYG or NYJ", "losangeles": "LAR or LAC"}
_NAME_KEYS = ("abbreviation", "displayName", "shortDisplayName", "location", "name")
_TRIES = 5
_MOST_HINTS = 6


class NamedTeam:
    """One team that the user has named, or one game's id.

    Once the name has fitted a team it means that team for good, so that "Tigers" does not become
    other Tigers in a week when the first are resting.
    """

    def __init__(self, text: str, league: str | None) -> None:
        self.text = printable(text)
        self._name = slug(text)
        if not self._name:
            raise UserError(f"{self.text!r} is not a team; give its code, place or name")
        if self._name in _SHARED_CITIES and league != "college":
            raise UserError(f"{self.text!r} has two teams; follow {_SHARED_CITIES[self._name]}")
        self._code = None if league == "college" else nfl_code(text)
        self.league = "nfl" if self._code else league
        self._title = ""  # of the team that it has fitted

    def games(self, fixtures: Iterable[Fixture]) -> list[Fixture]:
        """Picks out the team's games. Raises UserError if the name fits several teams."""
        fixtures = [game for game in fixtures if self.league in (None, game.league)]
        fitting = {
            game.name(side): game for game, side in _sides(fixtures) if self._fits(game, side)
        }
        if len(fitting) > 1:
            choices = "; ".join(f"{title} (game {game.id})" for title, game in fitting.items())
            raise UserError(
                f"{self.text!r} fits several teams: {choices}. "
                "Give a whole name in quotes, a game's id, or --league"
            )
        for title, game in fitting.items():
            self.league, self._title = game.league, title
        ours = [game for game, side in _sides(fixtures) if self._fits(game, side)]
        return ours or [game for game in fixtures if game.id == self.text]

    def check_spelling(self) -> None:
        """Raises UserError unless the list of teams has the name, which a resting team is on."""
        if not (self.text.isdigit() or matching(self.text, self.league or "")):
            try:
                find_team(self.text, self.league or "")
            except BadData as error:
                raise UserError(str(error)) from error

    def not_found(self, fixtures: Iterable[Fixture]) -> str:
        """Says that the team has no game, and what else may have been meant."""
        told = f"no game of {self.text!r} is on the scoreboard"
        if self._code:
            return f"{told}. It means the NFL's {self._code}; for a college add --league college"
        titles = {name: g.name(side) for g, side in _sides(fixtures) for name in _names(g, side)}
        near = [name for name in sorted(titles) if self._name in name]
        near += difflib.get_close_matches(self._name, titles, cutoff=0.75)
        hints = list(dict.fromkeys(f'"{titles[name]}"' for name in near))[:_MOST_HINTS]
        if hints and not self._title:
            return f"{told}. If you meant {' or '.join(hints)}, give that name"
        try:
            self.check_spelling()
        except UserError as error:
            return f"{told}. {error}"
        return told

    def _fits(self, game: Fixture, side: int) -> bool:
        if self._code:
            return nfl_code(game.code(side)) == self._code
        if self._title:
            return game.name(side) == self._title
        return plain_ascii(self._name) in map(plain_ascii, _names(game, side))


def _sides(fixtures: Iterable[Fixture]) -> Iterable[tuple[Fixture, int]]:
    return itertools.product(fixtures, (HOME, AWAY))


def _names(game: Fixture, side: int) -> set[str]:
    """All that the scoreboard calls a team by, as slugs."""
    return {slug(pick(game.teams[side], "", key)) for key in _NAME_KEYS} - {""}


def named_teams(names: Sequence[str], league: str | None) -> list[NamedTeam]:
    """Refuses words that are together the name of one team, or that look as if they were."""
    if len(names) > 1 and _PARTS_OF_NAMES.intersection(map(slug, names)):
        raise _needs_quotes(" ".join(names))
    for pair in map(" ".join, itertools.pairwise(names)):
        if matching(pair, league or ""):
            raise _needs_quotes(pair)
    return [NamedTeam(name, league) for name in names]


def _needs_quotes(name: str) -> UserError:
    return UserError(f'each word is taken for a team; put a name in quotes, as "{printable(name)}"')


def scoreboards_for(teams: Sequence[NamedTeam]) -> list[Scoreboard]:
    """The scoreboards on which the teams may be."""
    return [
        (league, query)
        for league, query in SCOREBOARDS
        if any(team.league in (None, league) for team in teams)
    ]


def find_game(feed: Feed, teams: Sequence[NamedTeam]) -> Fixture:
    """Prefers a game under way to one to come, and that to one that is over."""
    fixtures, _, faults = read_scoreboards(feed, scoreboards_for(teams), _TRIES)
    games = [game for team in teams for game in team.games(fixtures)]
    if games:
        return min(games, key=_rank)
    if faults:
        raise UserError(f"the scoreboard cannot be read: {faults[0].message}. Try again later")
    live = "; ".join(pairing(game.name) for game in fixtures if game.is_under_way) or "none"
    raise UserError("; ".join(team.not_found(fixtures) for team in teams) + f". Under way: {live}")


def _rank(game: Fixture) -> tuple[int, int]:
    if game.is_under_way:
        return 0, 0
    if game.is_over:
        return 2, -game.kickoff
    return 1, game.kickoff
