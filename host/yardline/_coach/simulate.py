"""Whole games between the computer's callers, and their figures."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from yardline._coach import Track, pace
from yardline._errors import UserError
from yardline._logs.counting import count_play, new_counts, stood
from yardline._seeds import seeds_from
from yardline_board._games.kinds import GAMES, deal
from yardline_rules._football import play as p
from yardline_rules._football.position import GOAL_LINE, SCRIMMAGE
from yardline_rules._football.setup import PLAYERS, Setup
from yardline_rules._football.state import FINAL, TIME_UP, State
from yardline_rules._table.coach import make_caller
from yardline_rules._table.deck import Deck

SCRIMMAGE_CALLS = (p.LINE, p.END, p.PASS, p.PUNT, p.GOAL)
_MAX_MOVES = 5000


def play_game(
    deck: Deck, seed: int, players: tuple[int, int], table: bytes = b""
) -> Iterator[tuple[State, p.Play | None, State]]:
    """Each move of a game, as the state before, the play and the state after."""
    game = deal(Setup(deck.game, seed), deck)
    callers = [make_caller(who, game, lambda at, size: table[at : at + size]) for who in players]
    state = game.start()
    for _ in range(_MAX_MOVES):
        move = (TIME_UP,) if pace.time_is_up(state) else callers[state.to_move].decide(state)
        after, play = pace.make(game, state, move)
        yield state, play, after
        if after.stage == FINAL:
            return
        state = after
    raise UserError("a try is played over for ever with this deck: it has too many penalties")


def simulate(
    deck: Deck, games: int, seed: int, players: tuple[int, int], table: bytes, track: Track
) -> dict[str, Any]:
    seeds = seeds_from(seed)
    tally: Counter[Any] = Counter()
    counts = new_counts()
    for _ in track(range(games), "Playing"):
        for before, play, state in play_game(deck, seeds(), players, table):
            if play and play.flag != p.PENDING and before.position.phase == SCRIMMAGE:
                count_play(counts, before.position, play)
                _count_yield(tally, play)
            home, away = state.position.score
        tally[_result(home, away)] += 1
        tally["points"] += home + away
    for side in counts:
        tally.update({key: side[key] for key in ("passes", "completions", "punts", "punt_yards")})

    def rate(part: object, whole: object) -> float:
        return round(tally[part] / (tally[whole] or 1), 3)

    tally["games"] = games
    return {
        "game": GAMES[deck.game],
        "home": PLAYERS[players[0]],
        "away": PLAYERS[players[1]],
        **{key: tally[key] for key in ("games", "home_wins", "away_wins", "ties")},
        "points_per_game": rate("points", "games"),
        "pass_completion": rate("completions", "passes"),
        "punt_yards": rate("punt_yards", "punts"),
        "calls": {
            p.CALLS[call]: {
                "per_game": rate(("called", call), "games"),
                "yards": rate(("yards", call), ("stood", call)),
                "lost": rate(("lost", call), ("stood", call)),
                "scored": rate(("scored", call), ("stood", call)),
            }
            for call in SCRIMMAGE_CALLS
        },
    }


def _result(home: int, away: int) -> str:
    if home == away:
        return "ties"
    return "home_wins" if home > away else "away_wins"


def _count_yield(tally: Counter[Any], play: p.Play) -> None:
    """Counts by the call that was made, whatever became of it: a fake punt is a punt here."""
    call = play.call
    tally["called", call] += 1
    if not stood(play):
        return
    tally["stood", call] += 1
    if play.holder != play.side:
        tally["lost", call] += 1
    elif play.ending in (p.TOUCHDOWN, p.FIELD_GOAL):
        tally["scored", call] += 1
    if call == p.PUNT or (play.holder == play.side and play.action != p.GOOD):
        tally["yards", call] += min(play.end, GOAL_LINE) - play.start
