"""What a followed board says of a game's status, and between games."""

from yardline_board._ui.screen import COLUMNS, ROWS, wrap
from yardline_board._ui.words import clock_text, period_name
from yardline_rules._football.position import AWAY, HOME

from .fixture import CANCELLED, DELAYED, END_OF_PERIOD, HALF_TIME, OVER, POSTPONED, SCHEDULED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .fixture import Fixture
    from .season import Season

    When = Callable[[Fixture], list[str]]  # says in a row or two when a game kicks off

LIVE, FEED_IS_DOWN = "Live", "Feed is down"
DRIFT_MS = 600_000  # text that never moved would burn into the display
_SITUATION_ROW = 3
_ALIGNMENTS = "^<^>"
_CALLED_OFF = {POSTPONED: "Postponed", CANCELLED: "Cancelled"}


class Notice:
    """`words` are for the terminal, the page and speech, and the rest for the board's screen.

    `prompt` takes the bottom row, `lines` all the rows under the score, and `heading` the place
    of the clock. A `card` takes the whole screen. What is left empty, the board fills as usual.
    """

    rests = False  # the strip is dimmed

    def __init__(
        self,
        words: str = "",
        prompt: str = "",
        lines: "Sequence[str]" = (),
        heading: str = "",
        card: "Sequence[str]" = (),
    ) -> None:
        self.words = words
        self.prompt = prompt
        self.lines = list(lines)
        self.heading = heading
        self.card = list(card)

    def rows(self, names: tuple[str, str], drift: int) -> "list[str | None]":
        """`names` are those at the left and right. A new `drift` moves a card to other pixels."""
        rows: list[str | None] = [None] * ROWS
        if self.card:
            spare = max(0, ROWS - len(self.card))
            above = [""] * ((spare // 2 + drift) % (spare + 1))
            rows[:] = _fitted(above + self.card, ROWS, _ALIGNMENTS[drift % len(_ALIGNMENTS)])
        if self.heading:
            rows[0] = f"{names[0]:<3}{self.heading:^10}{names[1]:>3}"
        if self.lines:
            rows[_SITUATION_ROW:] = _fitted(self.lines, ROWS - _SITUATION_ROW, "^")
        if self.prompt:
            rows[-1] = self.prompt
        return rows


def first_play() -> Notice:
    return Notice("Waiting for the first play", lines=("", "Waiting for the", "first play"))


def waiting_out(delay_s: float) -> Notice:
    words = f"Waiting out the delay of {delay_s} s"
    return Notice(words, lines=[""] + wrap(words))


def as_card(game: "Fixture", notice: Notice) -> Notice:
    """Hides whatever other game the board has on it."""
    return Notice(f"{pairing(game.name)}. {notice.words}", card=[pairing(game.code)] + notice.lines)


def feed_is_down(fault: str) -> Notice:
    return Notice(f"{fault}. Trying again", FEED_IS_DOWN)


def game_notice(game: "Fixture", when: "When", has_begun: bool, lacks_plays: bool) -> Notice:
    """A game `has_begun` once there is a play or a score to show."""
    stage = game.stage
    if stage in _CALLED_OFF:
        how = _CALLED_OFF[stage]
        words = f"{pairing(game.name)} is {how.lower()}"
        if has_begun:
            return Notice(words, lines=(how,))
        return Notice(words, card=(pairing(game.code), "", how))
    if stage == OVER:
        return Notice("Final")
    if not has_begun:
        return _before_kickoff(stage, when(game))
    lacking = ["No play-by-play", "in the feed"] if lacks_plays else []
    if stage == HALF_TIME:
        return Notice("Half-time", heading="Half", lines=["Half-time", ""] + lacking)
    words, prompt = "Following live", LIVE
    if stage == DELAYED:
        words, prompt = "The game is delayed", "Game delayed"
    elif stage == END_OF_PERIOD:
        words = prompt = "End of " + (period_name(game.period) if game.period else "quarter")
    if lacking:
        words += ". The feed has the score, but no play-by-play"
        return Notice(words, prompt, lacking, game_clock(game))
    return Notice(words, prompt)


def between_games(season: "Season", when: "When", fault: str) -> Notice:
    """Gives the last result, any `fault` or lack of a game, and the next game."""
    last, coming = season.last_and_next()
    parts: list[tuple[list[str], list[str]]] = []  # each with whole names, and with codes
    if last:
        parts.append((_result(last, last.name), _result(last, last.code)))
    remark = fault
    if not fault and season.has_game_this_week is None:
        remark = "Looking for the next game"
    elif not fault and not (season.has_game_this_week and coming):
        remark = "No game left this week" if season.has_game_this_week else "No game this week"
    if remark:
        parts.append(([remark], [remark]))
    if coming:
        time = when(coming)
        in_full, in_short = ("Next: " + pairing(name) for name in (coming.name, coming.code))
        parts.append(([in_full] + time, [in_short] + time))
    blocks = [[row for line in lines for row in wrap(line)] for _, lines in parts]
    gap = [""] if sum(map(len, blocks)) + len(blocks) - 1 <= ROWS else []
    rows = [row for block in blocks for row in gap + block][len(gap) :]
    notice = Notice(". ".join(" ".join(lines) for lines, _ in parts), card=rows)
    notice.rests = True
    return notice


def game_clock(game: "Fixture") -> str:
    period = period_name(max(game.period, 1))[-3:]
    return period if game.clock_s is None else f"{period} {clock_text(10 * game.clock_s)}"


def _before_kickoff(stage: str, time: list[str]) -> Notice:
    if stage == DELAYED:
        return Notice("The kick-off is delayed", lines=["Kick-off delayed"])
    if stage != SCHEDULED:
        return first_play()
    words = ", ".join(["Waiting for the kick-off"] + time)
    return Notice(words, lines=["", "Waiting for the", "kick-off"] + time)


def _result(game: "Fixture", name: "Callable[[int], str]") -> list[str]:
    if game.stage in _CALLED_OFF:
        return [pairing(name), _CALLED_OFF[game.stage].lower()]
    return ["Final", f"{name(HOME)} {game.score[HOME]} {name(AWAY)} {game.score[AWAY]}"]


def pairing(name: "Callable[[int], str]") -> str:
    return f"{name(AWAY)} at {name(HOME)}"


def _fitted(lines: list[str], count: int, alignment: str) -> list[str]:
    form = "{:" + alignment + str(COLUMNS) + "}"
    return [form.format(line[:COLUMNS]).rstrip() for line in (lines + [""] * count)[:count]]
