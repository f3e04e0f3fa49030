"""The link's requests that put a host's game on the board, for `follow` and `replay`."""

from binascii import a2b_base64

from yardline_board._games.kinds import KINDS
from yardline_board._storage.record import (
    BY_COMPUTER,
    BY_HAND,
    FIRST_STEP,
    Step,
    decode_setup,
    decode_step,
    encode_step,
    is_intact,
    is_sound,
)
from yardline_board._storage.settings import parse_colour
from yardline_board._ui.screen import COLUMNS, ROWS
from yardline_rules._football.chance import MAX_SEED
from yardline_rules._football.errors import BadData, IllegalMove
from yardline_rules._football.plain import between, member, one_of, position_from_plain
from yardline_rules._football.position import SIDES
from yardline_rules._football.setup import (
    AWAY_WON_TOSS,
    COACH,
    HOME_WON_TOSS,
    MAX_TEAM_SIZE,
    RADIO,
    RULE_SETS,
    Setup,
    Team,
)
from yardline_rules._football.state import FINAL, NO_CLOCK, PLAYING
from yardline_rules._radio.game import MAX_PERIOD

from .values import LARGE, MAX_CAPTION, for_display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline_board._console.console import Console
    from yardline_board._games.desk import Desk
    from yardline_board._storage.session import Session

    from .values import Body

_UNSOUND = '"record" is not a sound step'


class Following:
    def __init__(self, console: "Console") -> None:
        self._store, self._outputs, self._games = console.store, console.outputs, console.games
        if console.follower:
            console.follower.give_way()

    def _do_new(self, body: "Body") -> "Body":
        settings = self._store.settings
        if "setup" in body:
            setup = self._table_setup(body)
        else:
            setup = settings.setup(RADIO)
            if "rules" in body:
                setup.rule_set = one_of(body, "rules", RULE_SETS)
            setup.season = between(body, "season", 1920, 2200, setup.season)
            setup.seed = between(body, "seed", 0, MAX_SEED, 0)
            if "kicker" in body:
                setup.toss = (HOME_WON_TOSS, AWAY_WON_TOSS)[one_of(body, "kicker", SIDES)]
        self._games.start(setup, _teams(body, settings.teams()), "setup" in body or "seed" in body)
        self._games.followed = True
        return {"game": self._store.journal.game, "n": FIRST_STEP}

    def _do_open(self, body: "Body") -> None:
        self._games.reopen(between(body, "game", 1, LARGE))
        self._games.followed = True

    def _do_teams(self, body: "Body") -> None:
        self._games.rename(_teams(body, self._desk().session.teams))

    def _do_set(self, body: "Body") -> "Body":
        desk = self._followed_desk(body, False)
        state = desk.session.state.copy()
        if "position" in body:
            desk.session.game.place(state, position_from_plain(body["position"]))
        state.period = between(body, "period", 1, MAX_PERIOD, state.period)
        state.clock_ds = 10 * between(body, "clock", 0, 1800) if "clock" in body else NO_CLOCK
        state.stage = FINAL if member(body, "final", bool, False) else PLAYING
        desk.correct(state)
        return {"n": desk.session.head}

    def _do_step(self, body: "Body") -> "Body":
        is_table = member(body, "table", bool, False)
        desk, record = self._followed_desk(body, is_table), _record(body, "record")
        session, step = desk.session, decode_step(record)
        parent = between(body, "after", FIRST_STEP, self._store.journal.length - 1, session.head)
        if is_table:
            is_fit = (
                step.kind in (BY_HAND, BY_COMPUTER) and _remade(session, parent, step) == record
            )
        else:
            is_fit = step.kind == BY_HAND and is_sound(step)
        if not is_fit:
            raise BadData(_UNSOUND)
        step.parent = parent
        text = for_display(member(body, "text", str, ""), MAX_CAPTION)
        desk.take(step, member(body, "animate", bool, True))
        self._outputs.caption = text
        return {"n": session.head}

    def _do_say(self, body: "Body") -> None:
        self._outputs.caption = for_display(member(body, "text", str), MAX_CAPTION)
        self._outputs.redraw()

    def _do_follow(self, body: "Body") -> None:
        given = member(body, "rows", list, [None] * ROWS)
        if len(given) != ROWS or not all(row is None or isinstance(row, str) for row in given):
            raise BadData(f'"rows" must be {ROWS} strings or nulls')
        resting = member(body, "rest", bool, False)
        rows: list[str | None] | None = None
        if any(row is not None for row in given):
            rows = [row and for_display(row, COLUMNS) for row in given]
            self._games.stop_demo()
        self._games.followed = True
        self._outputs.follow(rows, resting)

    def _table_setup(self, body: "Body") -> Setup:
        setup = decode_setup(_record(body, "setup"))
        is_table = setup.game < len(KINDS) and KINDS[setup.game].is_table
        is_seated = max(setup.players) <= COACH and 1 <= setup.team_size <= MAX_TEAM_SIZE
        if not (is_table and is_seated and setup.toss <= 2):
            raise BadData('"setup" is not that of a table game')
        if self._store.shelf.load(setup.deck_id).game != setup.game:
            raise BadData("the deck is for another game")
        return setup

    def _desk(self) -> "Desk":
        self._games.stop_demo()
        if not self._games.desk:
            raise IllegalMove("no game is under way")
        self._games.desk.close()
        return self._games.desk

    def _followed_desk(self, body: "Body", is_table: bool) -> "Desk":
        desk, game = self._desk(), self._store.journal.game
        if KINDS[desk.session.setup.game].is_table != is_table or body.get("game", game) != game:
            raise IllegalMove("the board is in another game; only a radio game can be set")
        self._games.followed = True
        return desk


def _record(body: "Body", key: str) -> bytes:
    record = a2b_base64(member(body, key, str))
    if not is_intact(record):
        raise BadData(f'"{key}" is not a sound record')
    return record


def _remade(session: "Session", parent: int, step: Step) -> bytes:
    """The record that the board's own rules make of a step's move. Raises IllegalMove."""
    before = session.step if parent == session.head else session.read(parent)
    if not before or not NO_CLOCK <= step.clock_ds <= session.game.period_ds:
        raise BadData(_UNSOUND)
    try:
        state, play = session.game.apply(before.state, step.move, step.clock_ds)
    except IndexError:
        raise BadData(_UNSOUND)
    return encode_step(Step(step.kind, 0, step.move, play, state, step.clock_ds))


def _teams(body: "Body", teams: tuple[Team, Team]) -> tuple[Team, Team]:
    home, away = teams
    return _team(body.get("home", {}), home), _team(body.get("away", {}), away)


def _team(plain: object, old: Team) -> Team:
    name = member(plain, "name", str, old.name)
    name = "".join(c for c in name if c >= " " and not 0xD800 <= ord(c) <= 0xDFFF)
    colour = parse_colour(member(plain, "colour", str, f"#{old.colour:06x}"))
    return Team(name, member(plain, "short", str, old.short), colour)
