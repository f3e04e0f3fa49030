"""Where the real game's rule books differ, by season."""

from yardline_rules._football.field import Field
from yardline_rules._football.setup import COLLEGE, HIGH_SCHOOL, NFL

NO_OVERTIME, FROM_KICKOFF = -1, 0  # or the spot from which each side has a series
_HOLDER_YARDS = 8  # a field goal is kicked from this far behind the snap


class RealField(Field):
    """The class's own figures are those of 1926."""

    carried_try_spot = 97  # `try_spot` is the kick's
    overtime = NO_OVERTIME
    tries_from_period = 0  # overtime is only tries from this period on; 0 for never
    missed_kick_yards: "int | None" = None  # lost by a miss; None where it is always a touchback

    def could_walk_back(self, spot: int, to: int) -> bool:
        """Whether one foul by the offense, or two together, can take the ball so far back."""
        steps = (-5, -10, -15)
        twice = [self.walk_off(self.walk_off(spot, a), b) for a in steps for b in steps]
        return to >= spot - 15 or to in twice

    def walk_off(self, spot: int, yards: int) -> int:
        """A penalty stops at half the distance to the goal, and so never scores."""
        if yards > 0:
            return min(spot + yards, (spot + 101) // 2, 99)
        return max(spot + yards, spot // 2, 1)


def field_for(rule_set: int, season: int) -> RealField:
    field = RealField()
    if rule_set in (NFL, COLLEGE, HIGH_SCHOOL):
        field.free_kick, field.safety_spot, field.carried_try_points = True, 20, 2
    if rule_set == NFL:
        field.kickoff_spot = since(season, 40, (1974, 35), (1994, 30), (2011, 35))
        field.kickoff_touchback_spot = since(season, 20, (2016, 25), (2024, 30), (2025, 35))
        field.short_kickoff_spot = since(season, 100, (2026, 50))
        field.try_spot, field.carried_try_spot = since(season, 98, (2015, 85)), 98
        field.carried_try_points = since(season, 1, (1994, 2))
        field.returned_try_points = since(season, 0, (2015, 2))
        field.overtime = FROM_KICKOFF
        if season >= 1974:
            field.missed_kick_yards = since(season, 0, (1994, _HOLDER_YARDS))
    elif rule_set == COLLEGE:
        field.kickoff_spot = since(season, 40, (1986, 35), (2007, 30), (2012, 35))
        field.kickoff_touchback_spot = since(season, 20, (2012, 25))
        field.carried_try_points = since(season, 1, (1958, 2))
        field.returned_try_points = since(season, 0, (1988, 2))
        field.overtime = since(season, NO_OVERTIME, (1996, 75))
        field.tries_from_period = since(season, 0, (2019, 9), (2021, 7))
        if season >= 1978:
            field.missed_kick_yards = 0
    elif rule_set == HIGH_SCHOOL:
        field.overtime = 90
    return field


def since(season: int, value: int, *changes: tuple[int, int]) -> int:
    """The figure in force in `season`: `value`, or that of the last change made by then."""
    for first_season, changed in changes:
        if season >= first_season:
            value = changed
    return value
