"""The one encoder of journal records (format 1).

Every record is 64 bytes and ends in a CRC-32, so the nth is found by one seek however long the
game. Record 0 is the set-up, record 1 the teams, record 2 the first step. The bytes that a record
does not use are zero, so a field may be added at its end if zero means what was meant without it.
"""

import struct
from binascii import crc32

from yardline_rules._football.errors import BadData
from yardline_rules._football.play import (
    FUMBLE_LOST,
    LOST_YARDS,
    NO_CALL,
    OFFSETTING,
    PEEKING,
    TRY_RETURNED,
    Play,
)
from yardline_rules._football.position import END_ZONE, GOAL_LINE, Position
from yardline_rules._football.setup import Setup, Team
from yardline_rules._football.state import (
    CALL_REAL_CARDS,
    CORRECT,
    FINAL,
    HEARD,
    NO_CLOCK,
    PLAYING,
    TIME_OUT,
    State,
)

VERSION = 1
RECORD_BYTES = 64
FIRST_STEP = 2

# A record's first byte. BY_HAND and BY_COMPUTER are moves. LOST stands in for a record that
# failing flash never received.
SETUP, TEAMS, BY_HAND, BY_COMPUTER, UNDONE, LOST = range(1, 7)
STEPS = (BY_HAND, BY_COMPUTER, UNDONE)

_BODY_BYTES = RECORD_BYTES - 4
_SETUP = "<BBBIIBBBBBBH16sBBIBBB"
_TEAM = "<23s3s3s"  # name, short name, colour
_LINKS = "<BHHH"  # kind, parent, teams, take-backs
_MOVE = "<8b"
_TIME = "<h"
_PLAY = "<BBBbbbbBBBBBB"
_STATE = "<BBBBBHHBbBBHHBhBBBBB"
_HOME_AT, _AWAY_AT = 1, 30
_MOVE_AT, _TIME_AT = 7, 15
_PLAY_AT = 17
_STATE_AT = 30
_NO_PLAY = 255

# A card has one byte in the move, the play and the state. If either card that is face up is spelt
# out, the four higher bytes of the first take the place of the move's last four numbers, which no
# table game uses. Those of the second follow the state, and then a 1.
_CARD_BIAS = 128  # a move's numbers are signed
_FIRST_CARD_AT, _SECOND_CARD_AT, _IS_SPELT_AT = 11, 55, 59


class Step:
    """A move, its play and the state that follows; or an undo and the state that it restores.

    `parent` is the number of the record that this one follows in the game as it stands: the one
    that undoing it returns to, or for an undo the one that it returned to. The first step has 0.
    `teams` is the number of the TEAMS record in force.
    """

    teams = 1
    take_backs = 0

    def __init__(
        self,
        kind: int,
        parent: int,
        move: tuple[int, ...],
        play: "Play | None",
        state: State,
        clock_ds: int = NO_CLOCK,
    ) -> None:
        self.kind = kind
        self.parent = parent
        self.move = move
        self.play = play
        self.state = state
        self.clock_ds = clock_ds

    @property
    def verb(self) -> int:
        return self.move[0]


def is_sound(step: Step) -> bool:
    """A step from outside holds nothing that the board could not have made itself."""
    state, play = step.state, step.play
    verb, side = step.move[:2]
    if play:
        spots = (play.start, play.landing, play.carried_to, play.end)
        known = play.call <= NO_CALL and play.action <= LOST_YARDS and play.ending <= TRY_RETURNED
        marked = play.fumble <= FUMBLE_LOST and play.flag <= OFFSETTING and play.foul <= PEEKING
        in_bounds = min(spots) >= -END_ZONE and max(spots) <= GOAL_LINE + END_ZONE
        if not (known and marked and in_bounds):
            return False
    return (
        HEARD <= verb <= CORRECT
        and (verb != TIME_OUT or side in (0, 1))
        and state.position.is_legal()
        and state.stage in (PLAYING, FINAL)
        and state.left <= 1
        and state.period >= 1
        and state.drive_start < GOAL_LINE
        and state.clock_ds >= NO_CLOCK
        and max(state.time_outs) <= 3
    )


def is_intact(data: bytes) -> bool:
    return len(data) == RECORD_BYTES and data[_BODY_BYTES:] == _checksum(data[:_BODY_BYTES])


def encode_lost() -> bytes:
    return _sealed(bytes((LOST,)))


def encode_setup(setup: Setup) -> bytes:
    return _sealed(
        struct.pack(
            _SETUP,
            SETUP,
            VERSION,
            setup.game,
            setup.seed,
            setup.deck_id,
            setup.players[0],
            setup.players[1],
            setup.team_size,
            setup.goal_range,
            setup.take_backs,
            setup.rule_set,
            setup.season,
            setup.deck_name.encode(),
            setup.uses_real_cards,
            setup.toss,
            setup.came_from,
            setup.thin,
            setup.period_plays,
            setup.period_minutes,
        )
    )


def decode_setup(data: bytes) -> Setup:
    setup = Setup(0, 0)
    (
        kind,
        version,
        setup.game,
        setup.seed,
        setup.deck_id,
        home_player,
        away_player,
        setup.team_size,
        setup.goal_range,
        take_backs,
        setup.rule_set,
        setup.season,
        deck_name,
        real_cards,
        setup.toss,
        setup.came_from,
        thin,
        setup.period_plays,
        setup.period_minutes,
    ) = struct.unpack_from(_SETUP, data)
    if kind != SETUP:
        raise BadData("the game has no set-up record")
    if version != VERSION:
        raise BadData(f"journal format {version} needs a newer Yardline")
    setup.players = (home_player, away_player)
    setup.take_backs, setup.thin = bool(take_backs), bool(thin)
    setup.uses_real_cards = bool(real_cards)
    setup.deck_name = _text(deck_name)
    return setup


def encode_teams(teams: tuple[Team, Team]) -> bytes:
    body = bytes((TEAMS,))
    for team in teams:
        colour = team.colour.to_bytes(3, "big")
        body += struct.pack(_TEAM, team.name.encode(), team.short.encode(), colour)
    return _sealed(body)


def decode_teams(data: bytes) -> tuple[Team, Team]:
    return _decode_team(data, _HOME_AT), _decode_team(data, _AWAY_AT)


def _decode_team(data: bytes, at: int) -> Team:
    name, short, colour = struct.unpack_from(_TEAM, data, at)
    return Team(_text(name), _text(short), int.from_bytes(colour, "big"))


def encode_step(step: Step) -> bytes:
    move = list(step.move + (0,) * (8 - len(step.move)))
    if step.verb == CALL_REAL_CARDS:
        move[2], move[3] = (move[2] & 0xFF) - _CARD_BIAS, (move[3] & 0xFF) - _CARD_BIAS
    body = (
        struct.pack(_LINKS, step.kind, step.parent, step.teams, step.take_backs)
        + struct.pack(_MOVE, *move)
        + struct.pack(_TIME, step.clock_ds)
        + _encode_play(step.play)
        + _encode_state(step.state)
    )
    first, second = step.state.face_up
    if max(first, second) > 0xFF:
        body = body[:_FIRST_CARD_AT] + struct.pack("<I", first >> 8) + body[_TIME_AT:]
        body += struct.pack("<IB", second >> 8, 1)
    return _sealed(body)


def decode_step(data: bytes) -> Step:
    """The move comes back padded with zeros to eight numbers.

    An undo keeps the cards of the state that it restores, and not those that it took back.
    """
    kind, parent, teams, take_backs = struct.unpack_from(_LINKS, data)
    move = struct.unpack_from(_MOVE, data, _MOVE_AT)
    (clock_ds,) = struct.unpack_from(_TIME, data, _TIME_AT)
    play, state = _decode_play(data), _decode_state(data)
    if data[_IS_SPELT_AT]:
        (first,) = struct.unpack_from("<I", data, _FIRST_CARD_AT)
        (second,) = struct.unpack_from("<I", data, _SECOND_CARD_AT)
        state.face_up = (first << 8 | state.face_up[0], second << 8 | state.face_up[1])
        move = move[:4] + (0, 0, 0, 0)
        if play and play.call != NO_CALL:
            play.drawn = state.face_up
    if move[0] == CALL_REAL_CARDS:
        move = move[:2] + state.face_up + move[4:]
    step = Step(kind, parent, move, play, state, clock_ds)
    step.teams, step.take_backs = teams, take_backs
    return step


def _encode_play(play: "Play | None") -> bytes:
    if play is None:
        return bytes((_NO_PLAY,)) * (_STATE_AT - _PLAY_AT)
    return struct.pack(
        _PLAY,
        play.call,
        play.side | play.holder << 1 | play.offender << 2 | play.fumble << 3,
        play.action,
        play.start,
        play.landing,
        play.carried_to,
        play.end,
        play.ending,
        play.flag,
        play.foul,
        play.foul_yards,
        play.drawn[0] & 0xFF,
        play.drawn[1] & 0xFF,
    )


def _decode_play(data: bytes) -> "Play | None":
    if data[_PLAY_AT] == _NO_PLAY:
        return None
    play = Play(0, 0)
    (
        play.call,
        bits,
        play.action,
        play.start,
        play.landing,
        play.carried_to,
        play.end,
        play.ending,
        play.flag,
        play.foul,
        play.foul_yards,
        first_drawn,
        second_drawn,
    ) = struct.unpack_from(_PLAY, data, _PLAY_AT)
    play.side, play.holder = bits & 1, bits >> 1 & 1
    play.offender, play.fumble = bits >> 2 & 1, bits >> 3
    play.drawn = (first_drawn, second_drawn)
    return play


def _encode_state(state: State) -> bytes:
    position = state.position
    return struct.pack(
        _STATE,
        position.phase,
        position.ball | state.chooser << 1 | state.opener << 2 | state.left << 3,
        position.spot,
        position.down,
        position.line_to_gain,
        position.score[0],
        position.score[1],
        position.kicks_out,
        position.carried,
        state.stage,
        state.period,
        state.turned,
        state.spares,
        state.call,
        state.clock_ds,
        state.drive_start,
        state.next_callers[0] << 4 | state.next_callers[1],
        state.time_outs[0] << 4 | state.time_outs[1],
        state.face_up[0] & 0xFF,
        state.face_up[1] & 0xFF,
    )


def _decode_state(data: bytes) -> State:
    position = Position(0, 0, 0, (0, 0))
    state = State(position)
    (
        position.phase,
        bits,
        position.spot,
        position.down,
        position.line_to_gain,
        home,
        away,
        position.kicks_out,
        position.carried,
        state.stage,
        state.period,
        state.turned,
        state.spares,
        state.call,
        state.clock_ds,
        state.drive_start,
        next_callers,
        time_outs,
        first_face_up,
        second_face_up,
    ) = struct.unpack_from(_STATE, data, _STATE_AT)
    position.ball, position.score = bits & 1, (home, away)
    state.chooser, state.opener, state.left = bits >> 1 & 1, bits >> 2 & 1, bits >> 3
    state.next_callers, state.time_outs = divmod(next_callers, 16), divmod(time_outs, 16)
    state.face_up = (first_face_up, second_face_up)
    return state


def _text(padded: bytes) -> str:
    return padded.rstrip(b"\0").decode()


def _checksum(body: bytes) -> bytes:
    return struct.pack("<I", crc32(body))


def _sealed(body: bytes) -> bytes:
    body += bytes(_BODY_BYTES - len(body))
    return body + _checksum(body)
