"""What a real game's record holds beyond its `Play`, and how a log tells it.

A record made from a file or a feed is a CORRECT move, and the move's numbers are the particulars.
The board keeps them without reading them.
"""

from yardline_board._ui.words import describe, gain_text, runback_yards
from yardline_rules._football.play import (
    BLOCKED,
    CHANGED_HANDS,
    COMPLETE,
    FIRST_DOWN,
    FUMBLE_LOST,
    INCOMPLETE,
    INTERCEPTED,
    KICK,
    KICKED,
    MISSED,
    OUT_OF_BOUNDS,
    RUN,
    SACKED,
    SAFETY,
    TOUCHBACK,
    TRY_FAILED,
    TRY_GOOD,
    TRY_RETURNED,
    Play,
)
from yardline_rules._football.state import CORRECT

# The numbers below are stored in journals: add to the end of a list, never reorder one.

(
    NO_NOTICE,
    NO_TRY,
    PLAY_LEFT_OUT,
    LISTED_TWICE,
    SCORE_WITHOUT_PLAY,
    SCORE_SET,
    NO_PLAY_BY_PLAY,
    STOPS_EARLY,
    PLAYS_MISSING,
    NOT_COUNTED,
    GAIN_IN_DOUBT,
    TIME_OUT_LEFT_OUT,
    BOX_SCORE_DIFFERS,
) = range(13)
NOTICES = (
    "",
    "a touchdown has no try after it in the source, so the score may be short of the official one",
    "the play is left out, as the source does not give its side or its spot",
    "the source lists a scoring play twice, and it is counted once",
    "the source lists a score whose play is missing",
    "the plays do not add up to the source's score, which is taken instead",
    "the source has a score but no play-by-play",
    "the source stops before the end of the game",
    "the next play does not follow from the last, so the source may lack some plays",
    "a scoring play is left out, as the official score does not count it",
    "the source does not make a play's gain clear, and it is counted as 0",
    "a time-out is left out, as the source gives its team a name that fits neither side",
    "the source's box score gives {team} {theirs} for {figure}, where its plays add up to {ours}",
)
# The figures that are compared with a source's own box score, and what a warning calls them.
COMPARED = (
    ("yards", "total yards"),
    ("runs", "runs"),
    ("rushing_yards", "rushing yards"),
    ("completions", "completions"),
    ("passes", "passes"),
    ("passing_yards", "passing yards"),
    ("interceptions", "interceptions thrown"),
    ("fumbles_lost", "fumbles lost"),
    ("penalties", "penalties"),
    ("penalty_yards", "penalty yards"),
)
_TEAMS = ("the home team", "the visitors")

PLAIN, KNEEL, SPIKE, BAD_EXCHANGE, ONSIDE, FAIR_CATCH, MUFF, UNMEASURED, UNDESCRIBED = range(9)

# fmt: off
_MANNERS = (
    "", "kneel", "spike", "bad_exchange", "onside", "fair_catch", "muff", "unmeasured",
    "undescribed",
)
FOUL_TITLES = (
    "Foul", "False start", "Holding", "Offside", "Pass interference", "Unnecessary roughness",
    "Delay of game", "Neutral zone infraction", "Roughing the passer", "Block in the back",
    "Illegal use of hands", "Face mask", "Illegal contact", "Unsportsmanlike conduct",
    "Encroachment", "Illegal formation", "Too many men", "Intentional grounding", "Illegal shift",
    "Illegal motion", "Ineligible downfield", "Taunting", "Personal foul", "Horse collar",
    "Running into the kicker", "Roughing the kicker", "Chop block", "Tripping", "Clipping",
    "Illegal forward pass", "Illegal touching", "Illegal substitution", "Blindside block",
    "Low block", "Catch interference", "Targeting", "Use of the helmet", "Illegal procedure",
    "Kick out of bounds", "Player out of bounds", "Illegal block", "Leverage", "Leaping",
    "Illegal batting", "Sideline interference", "Kick short of the landing zone",
)
# fmt: on

_TRIES = (TRY_GOOD, TRY_FAILED, TRY_RETURNED)
_GUESSES = {RUN: "a run", COMPLETE: "a catch", SACKED: "a sack", INCOMPLETE: "a missed pass"}


class Particulars:
    """`uncounted` is how much of the carry the box score does not credit, as after a foul
    downfield. `fumbled_back` means that each side lost a fumble on the play.

    `difference` goes with BOX_SCORE_DIFFERS, and is stored in place of all that tells of a play:
    the side, the figure's place in COMPARED, the source's value and ours.
    """

    def __init__(
        self,
        notice: int = NO_NOTICE,
        manner: int = PLAIN,
        foul: int = 0,
        uncounted: int = 0,
        fumbled_back: bool = False,
        difference: "tuple[int, int, int, int] | None" = None,
    ) -> None:
        self.difference = difference
        self.notice = notice
        self.manner = manner
        self.foul = foul
        self.uncounted = uncounted
        self.fumbled_back = fumbled_back

    @property
    def move(self) -> tuple[int, ...]:
        if self.difference:  # a move's numbers are signed bytes, so a value takes two
            side, figure, theirs, ours = self.difference
            head = (CORRECT, _FROM_A_SOURCE, self.notice, 2 * figure + side)
            return head + divmod(theirs, 100) + divmod(ours, 100)
        uncounted = max(-128, min(self.uncounted, 127))
        numbers = (self.notice, self.manner, self.foul, uncounted, 1 if self.fumbled_back else 0)
        return (CORRECT, _FROM_A_SOURCE) + numbers

    @property
    def notice_words(self) -> str:
        words = _named(NOTICES, self.notice)
        if not self.difference:
            return words
        side, figure, theirs, ours = self.difference
        name = COMPARED[figure][1] if 0 <= figure < len(COMPARED) else "a figure"
        return words.format(team=_TEAMS[side], figure=name, theirs=theirs, ours=ours)

    @property
    def warning(self) -> str:
        """The notice as a sentence, or "" if there is none."""
        words = self.notice_words
        return words[0].upper() + words[1:] + "." if words else ""

    def plain(self, play: Play) -> dict[str, object]:
        """The keys that these particulars add to, or change in, a log's `play`."""
        plain: dict[str, object] = {}
        if play.flag:
            plain["foul"] = _named(FOUL_TITLES, self.foul)
        if _named(_MANNERS, self.manner):
            plain["manner"] = _MANNERS[self.manner]
        if self.uncounted:
            plain["yards"] = play.gain - self.uncounted
        if self.fumbled_back:
            plain["fumbled_back"] = True
        return plain

    def text(self, play: Play, names: tuple[str, str]) -> str:
        """The play in words that say no more than its source did."""
        parts = [self._action(play, names), self._fumble(play, names)]
        if self.manner == BAD_EXCHANGE and play.action == RUN:
            parts.reverse()
        elif self.manner == BAD_EXCHANGE:  # the offense picked it up, and then passed or kicked
            lost_later = parts[1] if play.fumble == FUMBLE_LOST else ""
            parts = [f"Fumble! {names[play.side]} keeps it", parts[0], lost_later]
        if self.uncounted:
            parts.append(f"It counts as {play.gain - self.uncounted}")
        told = "".join(part + ". " for part in parts if part).replace("!.", "!")
        outcome = _outcome(play, self.fumbled_back)
        return (told + describe(outcome, names, _named(FOUL_TITLES, self.foul))).strip()

    def _action(self, play: Play, names: tuple[str, str]) -> str:
        action = play.action
        if self.manner == UNDESCRIBED:
            return f"Not described: {gain_text(play.gain).lower()}, taken as {_GUESSES.get(action)}"
        if action in (KICKED, OUT_OF_BOUNDS):
            return self._kick(play, names)
        if action == INTERCEPTED:
            return "Intercepted" + _runback(play)
        if action == BLOCKED:
            return "Blocked!"
        if action == MISSED:
            return "Kick is no good" + ("" if play.end == play.landing else ", and is run back")
        if action == INCOMPLETE:
            return "Spiked, incomplete" if self.manner == SPIKE else "Incomplete"
        if play.ending in _TRIES or self.manner == UNMEASURED:
            return {RUN: "Run", COMPLETE: "Caught", SACKED: "Sack"}.get(action, "")
        if action == COMPLETE:
            return f"Caught for {play.gain}"
        if action == SACKED:
            return "Sack: " + gain_text(play.gain).lower()
        if action == RUN and (self.manner != BAD_EXCHANGE or play.gain):
            text = gain_text(play.gain)
            return "Kneels: " + text.lower() if self.manner == KNEEL else text
        return ""

    def _kick(self, play: Play, names: tuple[str, str]) -> str:
        text = "Kick" if play.call == KICK else "Punt"
        if self.manner == ONSIDE:
            text = "Onside kick"
        if self.manner != UNMEASURED:
            text += f" {play.landing - play.start}"
        if play.action == OUT_OF_BOUNDS:
            return text + ", out of bounds"
        if self.manner == FAIR_CATCH:
            return text + ", fair catch"
        if play.holder == play.side and not play.fumble:
            return f"{text}, {names[play.side]} recovers"
        if play.ending == TOUCHBACK and not play.fumble:
            return text
        return text if self.manner == UNMEASURED else text + _runback(play)

    def _fumble(self, play: Play, names: tuple[str, str]) -> str:
        holder = names[play.holder]
        if self.fumbled_back:
            return f"Fumble! {names[1 - play.holder]} recovers and fumbles it back to {holder}"
        if not play.fumble:
            if play.action != BLOCKED or play.ending in _TRIES or play.ending == SAFETY:
                return ""
            return holder + (" recovers" if play.holder == play.side else " ball")
        dropped = "Muffed!" if self.manner == MUFF else "Fumble!"
        if play.fumble != FUMBLE_LOST:
            return f"{dropped} {holder} keeps it"
        return f"{dropped} {holder} " + ("ball" if play.ending == TOUCHBACK else "recovers")


_FROM_A_SOURCE = 1  # a correction by hand has 0 here


def particulars_of(move: tuple[int, ...]) -> "Particulars | None":
    """The particulars in a decoded move; None unless its record was made from a real game."""
    verb, origin, notice, manner, foul, uncounted, fumbled_back = move[:7]
    if (verb, origin) != (CORRECT, _FROM_A_SOURCE):
        return None
    if notice == BOX_SCORE_DIFFERS:
        theirs, ours = 100 * move[4] + move[5], 100 * move[6] + move[7]
        return Particulars(notice, difference=(move[3] % 2, move[3] // 2, theirs, ours))
    return Particulars(notice, manner, foul, uncounted, bool(fumbled_back))


def particulars_from_plain(plain: dict[str, object], play: Play) -> Particulars:
    """Reads back what `Particulars.plain` put in a log's `play`."""
    yards = plain.get("yards")
    return Particulars(
        NO_NOTICE,
        _number(_MANNERS, plain.get("manner")),
        _number(FOUL_TITLES, plain.get("foul")),
        play.gain - yards if isinstance(yards, int) else 0,
        plain.get("fumbled_back") is True,
    )


def _number(names: tuple[str, ...], name: object) -> int:
    return names.index(name) if isinstance(name, str) and name in names else 0


def _named(names: tuple[str, ...], number: int) -> str:
    """A number that a later release has added reads as the first of the list."""
    return names[number] if 0 <= number < len(names) else names[0]


def _runback(play: Play) -> str:
    yards = runback_yards(play)
    if yards == 0:
        return ""
    return f", back {yards}" if yards > 0 else f", return loses {-yards}"


def _outcome(play: Play, fumbled_back: bool) -> Play:
    """The play's foul and ending alone, which the board's own words tell well."""
    outcome = Play(play.side, play.start, play.call)
    outcome.holder, outcome.ending = play.holder, play.ending
    recovered = play.ending == FIRST_DOWN and (play.action in (KICKED, INTERCEPTED) or fumbled_back)
    if recovered or (play.ending == CHANGED_HANDS and (play.action or play.fumble)):
        outcome = Play(play.side, play.start)  # the action has said whose ball it is
    outcome.penalize(play.flag, play.foul, play.offender, play.foul_yards)
    return outcome
