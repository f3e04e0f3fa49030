"""Who has beaten whom: the standings, and the records of one team against another."""

from yardline._logs.lines import Line, team_to_plain
from yardline._logs.story import Story
from yardline_rules._football.position import AWAY, HOME, SIDES
from yardline_rules._football.setup import HUMAN, PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# The capitals of Latin-1, Greek and Cyrillic, each of which is 32 below its small letter.
_CAPITALS = (("À", "Þ"), ("\u0391", "\u03a9"), ("\u0410", "\u042f"))


def result_of(story: Story) -> Line:
    """As much of a game as the standings need."""
    players = story.header.get("players")
    if not isinstance(players, list) or len(players) != len(SIDES):
        players = [PLAYERS[HUMAN]] * len(SIDES)
    result: Line = {"title": story.title, "finished": story.finished, "score": list(story.score)}
    for side, name in enumerate(SIDES):
        result[name] = dict(team_to_plain(story.teams[side]), player=players[side])
    return result


class _Record:
    """Results, from one team's point of view."""

    def __init__(self) -> None:
        self.wins = self.losses = self.ties = self.points_for = self.points_against = 0

    def add(self, scored: int, conceded: int) -> None:
        if scored > conceded:
            self.wins += 1
        elif scored < conceded:
            self.losses += 1
        else:
            self.ties += 1
        self.points_for += scored
        self.points_against += conceded

    @property
    def played(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def share(self) -> float:
        """The share of games won. A tie is half a win."""
        return (self.wins + self.ties / 2) / self.played

    def plain(self, **names: str) -> Line:
        return dict(names, played=self.played, percentage=round(self.share, 3), **self.__dict__)


class _Club:
    """A team over the season. Its short name and colour are those of its last game."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.short = self.colour = ""
        self.record = _Record()
        self.against: dict[str, _Record] = {}  # by the other club's name
        self.against_player: dict[str, _Record] = {}  # by who made the other side's calls

    def rank(self) -> tuple[float, int, int, int, str]:
        record = self.record
        margin = record.points_for - record.points_against
        return -record.share, -record.wins, -margin, -record.points_for, self.name


class Standings:
    """Learns the teams' names from all of `results`, and counts those that are then added."""

    def __init__(self, results: list[Line]) -> None:
        self._full_names = _full_names(result[side] for result in results for side in SIDES)
        self._clubs: dict[str, _Club] = {}

    def why_not_counted(self, result: Line) -> str:
        if not result["finished"]:
            return "not finished"
        if _key(self._name(result, HOME)) == _key(self._name(result, AWAY)):
            return "both teams have one name"
        return ""

    def add(self, result: Line) -> list[str]:
        """Counts a game, and gives the names that its teams have in the standings."""
        names = [self._name(result, side) for side in (HOME, AWAY)]
        clubs = [self._clubs.setdefault(_key(name), _Club(name)) for name in names]
        for side, club in enumerate(clubs):
            team, opponent = result[SIDES[side]], result[SIDES[1 - side]]
            club.short, club.colour = team["short"], team["colour"]
            records = [club.record, club.against.setdefault(clubs[1 - side].name, _Record())]
            if team["player"] == PLAYERS[HUMAN] and opponent["player"] in PLAYERS[HUMAN + 1 :]:
                records.append(club.against_player.setdefault(opponent["player"], _Record()))
            for record in records:
                record.add(result["score"][side], result["score"][1 - side])
        return [club.name for club in clubs]

    def table(self) -> list[Line]:
        return [
            club.record.plain(team=club.name, short=club.short, colour=club.colour)
            for club in self._ranked()
        ]

    def head_to_head(self) -> list[Line]:
        ranked = self._ranked()
        return [
            club.against[other.name].plain(team=club.name, opponent=other.name)
            for place, club in enumerate(ranked)
            for other in ranked[place + 1 :]
            if other.name in club.against
        ]

    def against_computer(self) -> list[Line]:
        """The record of each team that a person played against each of the computer's players."""
        ranked = self._ranked()
        return [
            club.against_player[player].plain(team=club.name, player=player)
            for player in PLAYERS
            for club in ranked
            if player in club.against_player
        ]

    def yet_to_meet(self) -> list[Line]:
        """For each team, those that it has finished no game against, if there are any."""
        clubs = {_key(name): _Club(name) for name in sorted(self._full_names.values())}
        clubs.update(self._clubs)
        ordered = [clubs[key] for key in sorted(clubs)]
        unmet = []
        for club in ordered:
            others = [o.name for o in ordered if o is not club and o.name not in club.against]
            if others:
                unmet.append({"team": club.name, "opponents": others})
        return unmet

    def _ranked(self) -> list[_Club]:
        return sorted(self._clubs.values(), key=_Club.rank)

    def _name(self, result: Line, side: int) -> str:
        team = result[SIDES[side]]
        return self._full_names[team["name"], team["short"]]


def _key(name: str) -> str:
    """A team is known by its name, whatever its letter case and spacing."""
    name = " ".join("".join(max(letter, " ") for letter in name).split())
    if hasattr(str, "casefold"):
        return name.casefold()
    return "".join(map(_small, name.lower()))  # MicroPython's `lower` knows only ASCII


def _small(letter: str) -> str:
    is_capital = any(first <= letter <= last for first, last in _CAPITALS)
    return chr(ord(letter) + 32) if is_capital else letter


def _full_names(played: "Iterable[Line]") -> dict[tuple[str, str], str]:
    """The name that each name and short name stands for.

    "SEA" and "Seahawks" stand for "Seattle Seahawks" if that alone has their short name.
    """
    teams = {(team["name"], team["short"]) for team in played}
    by_short: dict[str, dict[str, str]] = {}
    for name, short in sorted(teams):
        by_short.setdefault(_key(short), {})[_key(name)] = name
    full_names = {}
    for name, short in teams:
        namesakes = by_short[_key(short)]
        longest = [key for key in namesakes if not any(_cuts(key, short, k) for k in namesakes)]
        fuller = [key for key in longest if _cuts(_key(name), short, key)]
        full_names[name, short] = namesakes[fuller[0]] if len(fuller) == 1 else name
    return full_names


def _cuts(key: str, short: str, longer: str) -> bool:
    """Whether `key` is the last words of `longer`, or no more than their shared short name."""
    return len(key) < len(longer) and (key == _key(short) or longer.endswith(" " + key))
