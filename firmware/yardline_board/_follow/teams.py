"""The teams that can be followed, which stay on flash in `teams.txt`, and finding one by name.

Each line is `division|code|id|place|nickname`, and then any other names. The code and the id are
the feed's. The NFL comes first, and each league is in the order of its places.
"""

from yardline_board._storage.parts import beside_code
from yardline_rules._football.errors import BadData
from yardline_rules._football.letters import plain_letters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from yardline_board._storage.settings import Settings

_MAX_TEXT = 60
_MOST_HINTS = 5
_LETTERS_A_SLIP = 4  # a misspelling may have one slip for every so many letters


class Club:
    """`division` is "nfl", "fbs" or "fcs", and `league` is as the setting has it."""

    def __init__(self, line: str) -> None:
        fields = line.split("|")
        self.division, self.code, self.id, self.place, self.nickname = fields[:5]
        self.league = "nfl" if self.division == "nfl" else "college"
        self.name = self.place + " " + self.nickname
        self.other_names = fields[5:]

    def spellings(self) -> list[str]:
        names = [self.code, self.name, self.place, self.nickname] + self.other_names
        return [spelling(name) for name in names]


def spelling(text: str) -> str:
    """What names are compared by: their small letters and digits, with "St" as "State"."""
    text = text.lower().rstrip(". ")
    if text.endswith(" st"):
        text += "ate"
    for mark in " &'().-":
        text = text.replace(mark, "")
    return text


def clubs(league: str = "") -> "Iterator[Club]":
    """Gives the teams of one league, or of both."""
    for line in _lines():
        if not league or line.startswith("nfl") == (league == "nfl"):
            yield Club(line)


def club_with_code(code: str, league: str) -> "Club | None":
    """Gives the team that the settings name. It is much quicker than `find_team`."""
    between_bars = "|" + code + "|"
    found = [Club(line) for line in _lines() if between_bars in line]
    fitting = [club for club in found if club.code == code and club.league == league]
    return fitting[0] if fitting else None


def matching(text: str, league: str = "") -> list[Club]:
    """Gives the teams that `text` is a whole name of.

    An NFL team's code or nickname means that team alone, and after those a college's code does.
    """
    wanted = spelling(plain_letters(text[:_MAX_TEXT]))
    found = [club for club in clubs(league) if wanted in club.spellings()]
    in_nfl = [club for club in found if club.league == "nfl" and wanted != spelling(club.place)]
    return in_nfl or [club for club in found if wanted == spelling(club.code)] or found


def find_team(text: str, league: str = "") -> Club:
    """Gives the one team that `text` names. Raises BadData, saying which may have been meant."""
    found = matching(text, league)
    if len(found) == 1:
        return found[0]
    text = plain_letters(text[:_MAX_TEXT])
    if found:
        raise BadData(f'"{text}" fits several teams. Did you mean {_either(found)}?')
    near = matching(text) or _near(spelling(text), league)
    advice = f"Did you mean {_either(near)}?" if near else "Give its code, place or nickname"
    kind = {"nfl": "NFL", "college": "college"}.get(league, "NFL, FBS or FCS")
    raise BadData(f'No {kind} team is called "{text}". {advice}')


def with_team_by_code(
    changes: "dict[str, Any]", resets: "Sequence[str]", settings: "Settings"
) -> "dict[str, Any]":
    """Gives these changes of the settings with the team's code and league in place of any name.

    Without a league, the team is looked for in the present one first. Raises BadData.
    """
    league = changes.get("league", "nfl" if "league" in resets else "")
    text = changes.get("team", settings.team if league and "team" not in resets else "")
    if not (text and isinstance(text, str) and league in ("", "nfl", "college")):
        return changes  # and the settings' own checks say if they are wrong
    if not league and len(matching(text, settings.league)) == 1:
        league = settings.league
    club = find_team(text, league)
    return dict(changes, team=club.code, league=club.league)


def _either(found: list[Club]) -> str:
    return " or ".join(f"{club.name} ({club.code})" for club in found[:_MOST_HINTS])


def _near(wanted: str, league: str) -> list[Club]:
    """Gives the teams with a name that is fewest slips away. To begin a name counts as one."""
    fewest = max(len(wanted) // _LETTERS_A_SLIP, 1)
    near: list[Club] = []
    for club in clubs(league) if wanted else ():
        slips = min(_slips(wanted, name, fewest) for name in club.spellings())
        if slips < fewest:
            fewest, near = slips, []
        if slips == fewest:
            near.append(club)
    return near


def _slips(typed: str, name: str, most: int) -> int:
    """Counts the letters added, dropped, changed or swapped. Past `most` it stops counting."""
    if name.startswith(typed):
        return 1
    if abs(len(typed) - len(name)) > most:
        return most + 1
    before: list[int] = []
    above = list(range(len(name) + 1))
    for row, letter in enumerate(typed):
        counts = [row + 1]
        for column, other in enumerate(name):
            count = min(above[column] + (letter != other), above[column + 1] + 1, counts[-1] + 1)
            if row and column and letter == name[column - 1] and other == typed[row - 1]:
                count = min(count, before[column - 1] + 1)
            counts.append(count)
        if min(counts) > most:
            return most + 1
        before, above = above, counts
    return above[-1]


def _lines() -> "Iterator[str]":
    with open(beside_code("_follow/teams.txt"), "rb") as file:
        for line in file:
            yield line.decode().rstrip()
