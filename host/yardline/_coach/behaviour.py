"""How a deck plays, for `deck check`: its figures, the worth of its calls, and what is lopsided.

Several calls are often worth almost the same, and which of them a coach makes then hangs on
trifles. So calls are not counted as the coach makes them. Each is weighed against the best, on
the downs that come up between `basic` callers, and a near tie counts as a tie.
"""

from collections import defaultdict
from typing import Any

import numpy as np

from yardline._coach import Track
from yardline._coach.odds import Floats
from yardline._coach.simulate import SCRIMMAGE_CALLS, play_game, simulate
from yardline._coach.solve import MAX_LEAD, SAMPLES, moments
from yardline._errors import UserError
from yardline_board._games.kinds import deal
from yardline_rules._football.play import CALLS
from yardline_rules._football.position import SCRIMMAGE
from yardline_rules._football.setup import BASIC, Setup
from yardline_rules._football.state import PLAYING
from yardline_rules._table.coach import situation_of
from yardline_rules._table.deck import Deck

_WEIGHED_GAMES = 1000
CLEARLY = 0.005  # in chance of winning
_DECIDED = 0.05  # with less chance than this for one side, no call matters

# A call is nearly never right if it is as good as any on a smaller share of the downs than this.
_SELDOM = {"line": 0.05, "end": 0.05, "pass": 0.05, "punt": 0.007, "goal": 0.007}
_MOSTLY = 0.5  # and it is nearly always right if it is clearly best on a larger share than this
_TOO_MANY_TIES = 0.15

# What plays like football: the figure, its least and most, its name, and how it is written.
_NORMS = (
    ("points_per_game", 17, 45, "points a game", ".1f"),
    ("pass_completion", 0.35, 0.5, "of passes complete", ".0%"),
    ("punt_yards", 33, 40, "yards a punt", ".1f"),
)


def behaviour(deck: Deck, games: int, track: Track, samples: int = SAMPLES) -> dict[str, Any]:
    figures = simulate(deck, games, 1, (BASIC, BASIC), b"", track)
    figures.update(worth_of_calls(deck, track, samples))
    warnings = [
        f"{figures[key]:{form}} {name}; football has {low:{form}} to {high:{form}}"
        for key, low, high, name, form in _NORMS
        if not low <= figures[key] <= high
    ]
    if figures["ties"] >= _TOO_MANY_TIES * games:
        warnings.append(f"{figures['ties'] / games:.0%} of games are tied")
    for call, best in figures["clearly_best"].items():
        if figures["as_good_as_any"][call] < _SELDOM[call]:
            warnings.append(f"{call.upper()} is nearly never right")
        elif best > _MOSTLY:
            warnings.append(f"{call.upper()} is nearly always right")
    return figures | {"warnings": warnings}


def worth_of_calls(
    deck: Deck, track: Track, samples: int, games: int = _WEIGHED_GAMES
) -> dict[str, dict[str, float]]:
    """Each call's share of the downs on which it is clearly best, and is as good as any.

    `coach_calls` shares each down evenly among the calls that are as good as any.
    """
    merits = _merits(deck, samples, games, track)
    best = merits.max(axis=0)
    is_open = (best > _DECIDED) & (best < 1 - _DECIDED)
    is_good = merits > best - CLEARLY
    if is_open.any():
        is_good = is_good[:, is_open]
    rivals = is_good.sum(axis=0)
    by_down = {
        "clearly_best": is_good & (rivals == 1),
        "as_good_as_any": is_good,
        "coach_calls": np.where(is_good, 1 / rivals, 0),
    }
    return {
        key: {
            CALLS[call]: round(float(share), 3)
            for call, share in zip(SCRIMMAGE_CALLS, downs.mean(axis=1), strict=True)
        }
        for key, downs in by_down.items()
    }


def _merits(deck: Deck, samples: int, games: int, track: Track) -> Floats:
    """The chance of winning after each scrimmage call (a row), on each down played (a column)."""
    rules = deal(Setup(deck.game, 0), deck)
    downs: dict[tuple[bool, int], list[tuple[int, int]]] = defaultdict(list)
    for seed in range(games):
        for state, play, _ in play_game(deck, seed, (BASIC, BASIC)):
            position = state.position
            if play and state.stage == PLAYING and position.phase == SCRIMMAGE:
                lead = position.score[position.ball] - position.score[1 - position.ball]
                when = (state.period > rules.periods // 2, rules.plays_in_half(state))
                lead_at = max(-MAX_LEAD, min(lead, MAX_LEAD)) + MAX_LEAD
                downs[when].append((situation_of(position), lead_at))
    if not downs:
        raise UserError("no game with this deck gets past the kick-off; check its kick-off marks")
    columns = []
    for moment in moments(rules, samples, track):
        if played := downs.get((moment.second_half, moment.plays_left)):
            situations, leads = zip(*played, strict=True)
            columns.append(moment.merits[:, situations, leads])
    merits: Floats = np.hstack(columns)[list(SCRIMMAGE_CALLS)]
    return merits
