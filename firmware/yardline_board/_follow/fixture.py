"""A game as the feed lists it, on a scoreboard or by itself. Any part may be missing or misshapen.

Times of day are minutes since 1970 in UTC, which a board holds without using its heap.
"""

from yardline_rules._football.letters import plain_letters
from yardline_rules._football.position import SIDES
from yardline_rules._football.setup import LATEST_SEASON, Team
from yardline_rules._radio.game import MAX_PERIOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    T = TypeVar("T")
    Kit = tuple[str, str, int, int]  # name, abbreviation, colour, change of colour

SCHEDULED, PLAYING, END_OF_PERIOD, HALF_TIME = "scheduled", "playing", "end of period", "half-time"
DELAYED, POSTPONED, CANCELLED, OVER = "delayed", "postponed", "cancelled", "final"

# By a word in `status.type.name`. The first to fit is taken.
_STAGES = (
    ("SCHEDULED", SCHEDULED),
    ("POSTPONED", POSTPONED),
    ("CANCEL", CANCELLED),
    ("ABANDONED", CANCELLED),
    ("DELAY", DELAYED),
    ("SUSPENDED", DELAYED),
    ("HALFTIME", HALF_TIME),
    ("END_PERIOD", END_OF_PERIOD),
    ("END_OF_", END_OF_PERIOD),
    ("FINAL", OVER),
    ("FORFEIT", OVER),
)
_UNPLAYED = (SCHEDULED, POSTPONED, CANCELLED)
_MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"
_BLUE, _ORANGE, _WHITE = 0x0050FF, 0xFF5000, 0xFFFFFF
_NAME_LETTERS = 40
_ID_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz-_"  # it goes into an address


class Fixture:
    """Raises ValueError unless the event has an id and two sides. Pairs are home, then away.

    `kickoff` is 0 if the feed gives none. Unless `time_is_set`, only its day means anything.
    """

    def __init__(self, event: object, league: str) -> None:
        contest, sides = contest_of(event), sides_of(event)
        self.league, self.id = league, pick(event, "", "id")
        is_id = 0 < len(self.id) < _NAME_LETTERS and not self.id.lower().strip(_ID_LETTERS)
        if len(sides) != len(SIDES) or not is_id:
            raise ValueError("the event is not a game")
        # An event and its competition both give the date and status, but either may lack them.
        status: dict[str, Any] = pick(event, {}, "status") or pick(contest, {}, "status")
        self.stage, self.period, self.clock_s = read_status(status)
        self.kickoff = iso_minutes(pick(event, "", "date") or pick(contest, "", "date"))
        self.time_is_set = pick(contest, True, "timeValid")
        self.season = max(1920, min(pick(event, LATEST_SEASON, "season", "year"), 2200))
        home, away = map(_points, sides)
        self.has_score = bool(status) and (min(home, away) >= 0 or self.stage in _UNPLAYED)
        self.score = (max(home, 0), max(away, 0))
        self.teams: list[dict[str, Any]] = [pick(side, {}, "team") for side in sides]

    @property
    def is_over(self) -> bool:
        """Nothing more will come of this game today."""
        return self.stage in (OVER, POSTPONED, CANCELLED)

    @property
    def is_under_way(self) -> bool:
        return self.stage != SCHEDULED and not self.is_over

    def code(self, side: int) -> str:
        return plain(pick(self.teams[side], "", "abbreviation"), _NAME_LETTERS) or SIDES[side]

    def name(self, side: int) -> str:
        return plain(pick(self.teams[side], "", "displayName"), _NAME_LETTERS) or self.code(side)

    def kit(self, side: int) -> "Kit":
        return (self.name(side), self.code(side)) + colours_of(self.teams[side])


def pick(value: "Any", default: "T", *keys: "str | int") -> "T":
    """Gives what lies along `keys`, if it is of the same kind as `default`."""
    try:
        for key in keys:
            value = value[key]
    except (LookupError, TypeError):
        return default
    found: T = value if type(value) is type(default) else default
    return found


def contest_of(event: object) -> "dict[str, Any]":
    return pick(event, {}, "competitions", 0)


def sides_of(event: object) -> "list[Any]":
    listed: list[object] = pick(contest_of(event), [], "competitors")
    by_place = {pick(side, "", "homeAway"): side for side in listed}
    return [by_place[place] for place in SIDES if place in by_place]


def read_status(status: object) -> "tuple[str, int, int | None]":
    """Gives the stage, the period or 0, and the seconds that are left of it."""
    period = max(0, min(pick(status, 0, "period"), MAX_PERIOD))
    name, state = pick(status, "", "type", "name"), pick(status, "", "type", "state")
    named = [stage for word, stage in _STAGES if word in name]
    stage = named[0] if named else {"pre": SCHEDULED, "post": POSTPONED}.get(state, PLAYING)
    if pick(status, False, "type", "completed"):
        stage = named[0] if named and stage in (POSTPONED, CANCELLED) else OVER
    elif stage == OVER and state != "post":
        stage = PLAYING
    elif stage == DELAYED and state == "post":  # suspended, to be finished another day
        stage = POSTPONED
    elif stage == END_OF_PERIOD and period == 2:
        stage = HALF_TIME
    return stage, period, clock_seconds(pick(status, "", "displayClock"))


def clock_seconds(clock: str) -> "int | None":
    """Reads "12:05", ":05" or "0:05.3"."""
    minutes, _, seconds = clock.split(".")[0].partition(":")
    left_m, left_s = number(minutes or "0", 29), number(seconds, 59)
    return 60 * left_m + left_s if min(left_m, left_s) >= 0 and len(seconds) == 2 else None


def number(digits: str, most: int) -> int:
    """Gives -1 for anything but a whole number up to `most`."""
    is_whole = 0 < len(digits) < 10 and not digits.strip("0123456789")
    return int(digits) if is_whole and int(digits) <= most else -1


def iso_minutes(date: str) -> int:
    """Reads "2026-11-08T18:00Z", or gives 0."""
    return _minutes(date[:4], number(date[5:7], 12), date[8:10], date[11:16])


def http_minutes(date: str) -> int:
    """Reads "Sun, 08 Nov 2026 18:00:05 GMT", or gives 0."""
    return _minutes(date[12:16], _MONTHS.find(date[8:11]) // 3 + 1, date[5:7], date[17:22])


def _minutes(year_text: str, month: int, day_text: str, time: str) -> int:
    year, day = number(year_text, 2099), number(day_text, 31)
    hour, minute = number(time[:2], 23), number(time[3:], 59)
    if year <= 1970 or min(month, day) < 1 or min(hour, minute) < 0:
        return 0
    year, month = divmod(12 * (year - 1968) + month - 3, 12)  # from March, so a leap day comes last
    days = 1461 * year // 4 + (153 * month + 2) // 5 + day - 672
    return (24 * days + hour) * 60 + minute


def plain(text: str, most: int) -> str:
    """Gives the feed's text on one line, in letters that are safe on any display or page."""
    text = text[:most].replace("\n", " ").strip()
    data = text.encode("utf-8", "replace")
    is_plain = data and min(data) >= 0x20 and max(data) < 0x7F and b"?" not in data
    return text if is_plain else plain_letters(text)  # which takes a Pico 0.25 ms a letter


def _points(side: object) -> int:
    return number(pick(side, "", "score") or str(pick(side, -1, "score")), 999)


def colours_of(team: object) -> tuple[int, int]:
    texts = [pick(team, "", key).lower() for key in ("color", "alternateColor")]
    given = [int(t, 16) for t in texts if len(t) == 6 and not t.strip("0123456789abcdef")]
    first, second = ([colour for colour in given if colour] + [_WHITE, _WHITE])[:2]  # black is dark
    return first, second


def teams_in_colours(home: "Kit", away: "Kit") -> tuple[Team, Team]:
    """The two teams, in colours and abbreviations that can be told apart on the board."""
    colour = next(c for c in away[2:] + (_ORANGE, _BLUE) if _contrast(home[2], c) > 0.6)
    short = away[1] if away[1][:3] != home[1][:3] else away[1][:2] + (away[1][3:] or "2")[-1]
    return Team(home[0], home[1], home[2]), Team(away[0], short, colour)


def _contrast(first: int, second: int) -> float:
    """The strip raises every colour to full strength, so only the hues differ."""
    one, other = ((colour or _WHITE).to_bytes(3, "big") for colour in (first, second))
    return sum(abs(a / max(one) - b / max(other)) for a, b in zip(one, other))
