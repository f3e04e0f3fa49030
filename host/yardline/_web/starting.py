"""Starts games and names teams from the page's forms. The static site runs this on MicroPython."""

from yardline._logs.lines import team_to_plain
from yardline._web.view.choices import short_name
from yardline._web.view.play_by_play import game_title
from yardline_board._follow.teams import clubs, find_team
from yardline_board._games.kinds import GAMES, KINDS
from yardline_board._storage.record import TEAMS, decode_setup, decode_teams, encode_setup
from yardline_board._storage.settings import RANGES, Settings, parse_colour
from yardline_rules._football.errors import BadData
from yardline_rules._football.plain import between, member, one_of
from yardline_rules._football.position import SIDES
from yardline_rules._football.setup import (
    BASIC,
    BOARD_TOSSES,
    HUMAN,
    MAX_TEAM_NAME_BYTES,
    MAX_TEAM_SIZE,
    PLAYERS,
    RADIO,
    RULE_SETS,
    YA_LO,
    Setup,
    Team,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from yardline_board._console.console import Console
    from yardline_board._storage.store import Store

    Body = dict[str, Any]

_TOSSES = ("board", "home", "away")  # in the order of Setup.toss
_TIMINGS = ("announcer", "plays", "minutes")  # of what ends a quarter
_GAMES_LOOKED_AT = 30
_MOST_EARLIER_TEAMS = 12


def usual(console: "Console", body: "Body") -> "Body":
    """Gives what the forms offer, and what they begin with."""
    store, settings = console.store, console.store.settings
    return {
        "decks": [
            {"name": name, "title": game_title(game, name)} for game, name, _ in _decks(store)
        ],
        "deck": _usual_deck(store),
        "against": PLAYERS[_usual_opponent(store)],
        "real_cards": settings.real_cards,
        "take_backs": settings.take_backs,
        "rules": settings.rules,
        "season": settings.season,
        "teams": [team_to_plain(team) for team in settings.teams()],
        "teams_on_the_board": [team_to_plain(team) for team in console.games.teams],
        "earlier_teams": [team_to_plain(team) for team in _earlier_teams(store)],
    }


def start(console: "Console", body: "Body") -> None:
    """Starts a table game. Whatever `body` leaves out is as usual."""
    store = console.store
    name = member(body, "deck", str, _usual_deck(store))
    found = [deck for deck in _decks(store) if deck[1] == name]
    if not found:
        raise BadData("There is no deck to play with")
    game, _, deck_id = found[0]
    setup = store.settings.setup(game)
    setup.deck_name, setup.deck_id = name, deck_id
    is_unnamed = body.get("against") == "computer"
    opponent = _usual_opponent(store) if is_unnamed else one_of(body, "against", PLAYERS)
    setup.players = (HUMAN, opponent)
    setup.uses_real_cards = member(body, "real_cards", bool, store.settings.real_cards)
    setup.take_backs = member(body, "take_backs", bool, setup.take_backs)
    setup.team_size = between(body, "team_size", 1, MAX_TEAM_SIZE, 1)
    if "toss" in body:
        setup.toss = one_of(body, "toss", _TOSSES)
    if "teams" in body:
        _remember(store, _teams(store, body))
        store.remember({"real_cards": setup.uses_real_cards})
    console.games.start(setup)


def start_radio(console: "Console", body: "Body") -> None:
    """Starts a game that is keyed: a real one, or another whose quarters the board is to time."""
    store, timing = console.store, _TIMINGS[one_of(body, "timing", _TIMINGS)]
    setup = store.settings.setup(RADIO if timing == "announcer" else GAMES.index("field"))
    if timing == "plays":
        setup.period_plays = between(body, "length", 1, 99)
    elif timing == "minutes":
        setup.period_minutes = between(body, "length", 1, 30)
    setup.rule_set = one_of(body, "rules", RULE_SETS)
    setup.season = between(body, "season", *RANGES["season"])
    is_late, teams = member(body, "is_late", bool), _teams(store, body)
    store.remember({"radio_keys": "spots"})  # A number pad suits the yard lines.
    desk = console.games.start(setup, teams)
    if is_late:
        desk.ask_situation()


def rematch(console: "Console", body: "Body") -> None:
    """Starts a game like the one on the board, with a fresh deal and toss."""
    desk = console.games.desk
    if not desk:
        raise BadData("There is no game to play again")
    setup = decode_setup(encode_setup(desk.session.setup))
    setup.toss, setup.came_from = BOARD_TOSSES, 0
    console.games.start(setup, desk.session.teams)


def rename(console: "Console", body: "Body") -> None:
    teams, games = _teams(console.store, body), console.games
    games.rename(teams)
    if games.kind and games.kind.is_table:
        _remember(console.store, teams)


def list_clubs(console: "Console", body: "Body") -> "list[Body]":
    return [{"league": club.league, "code": club.code, "name": club.name} for club in clubs()]


def follow(console: "Console", body: "Body") -> None:
    """Follows the team that `body` names, or with no name stops."""
    name = member(body, "team", str)
    if not name:
        console.store.configure({"team": ""})
        return
    club = find_team(name, member(body, "league", str, ""))
    console.store.configure({"team": club.code, "league": club.league})
    console.resume_following()


def _decks(store: "Store") -> list[tuple[int, str, int]]:
    """Lists each deck's kind of game, name and id."""
    games = [game for game, kind in enumerate(KINDS) if kind.is_table]
    return [(game, name, key) for game in games for name, key in store.shelf.offered(game, GAMES)]


def _earlier_setups(store: "Store") -> "Iterator[Setup]":
    """Gives the set-ups of the latest table games, newest first."""
    for game in store.journal.games[::-1][:_GAMES_LOOKED_AT]:
        record = store.journal.read(game, 0)
        setup = decode_setup(record) if record else None
        if setup and setup.deck_name:
            yield setup


def _usual_deck(store: "Store") -> str:
    names = [store.shelf.preferred] + [setup.deck_name for setup in _earlier_setups(store)]
    shelved = store.shelf.names()
    return ([name for name in names if name in shelved] + [GAMES[YA_LO]])[0]


def _usual_opponent(store: "Store") -> int:
    players = [max(setup.players) for setup in _earlier_setups(store)]
    return ([player for player in players if player != HUMAN] + [BASIC])[0]


def _earlier_teams(store: "Store") -> list[Team]:
    """Gives the teams that users have named, newest first, each under its last name in a game."""
    journal, teams = store.journal, []
    known = [Settings.home_name, Settings.away_name]
    for game in journal.games[::-1][:_GAMES_LOOKED_AT]:
        for number in range(journal.length_of(game) - 1, 0, -1):
            record = journal.read(game, number)
            if record and record[0] == TEAMS:
                teams += [team for team in decode_teams(record) if team.name not in known]
                known += [team.name for team in teams]
                break
    return teams[:_MOST_EARLIER_TEAMS]


def _teams(store: "Store", body: "Body") -> tuple[Team, Team]:
    """Reads the two teams. One that has played before keeps its short name."""
    given = member(body, "teams", list)
    if len(given) != len(SIDES):
        raise BadData("A game needs two teams")
    shorts = {
        team.name: team.short for team in _earlier_teams(store) + list(store.settings.teams())
    }
    teams: list[Team] = []
    for each in given:
        name = " ".join("".join(max(letter, " ") for letter in member(each, "name", str)).split())
        team = Team(name[:MAX_TEAM_NAME_BYTES], "", parse_colour(member(each, "colour", str)))
        if not name:
            raise BadData("Each team needs a name")
        if team.name != name:
            raise BadData(f"That name is too long: the board has room for {team.name}")
        if teams and name.lower() == teams[0].name.lower():
            raise BadData("The two teams need different names")
        team.short = shorts.get(name) or short_name(name)
        if teams and team.short == teams[0].short:
            team.short = team.short[:2] + ("3" if team.short.endswith("2") else "2")
        teams.append(team)
    return teams[0], teams[1]


def _remember(store: "Store", teams: "Sequence[Team]") -> None:
    changes = {}
    for side, team in enumerate(teams):
        changes.update(
            {f"{SIDES[side]}_{key}": value for key, value in team_to_plain(team).items()}
        )
    store.remember(changes)


# By the name that a page asks for.
REQUESTS: "dict[str, Callable[[Console, Body], object]]" = {
    "usual": usual,
    "start": start,
    "start radio": start_radio,
    "rematch": rematch,
    "rename": rename,
    "clubs": list_clubs,
    "follow": follow,
}
