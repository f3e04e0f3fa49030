"""What people who hold real packs must do with them before the next play (Y1, Y22)."""

from yardline_rules._football.position import TRY
from yardline_rules._football.state import State
from yardline_rules._table.deck import FULL_PACK
from yardline_rules._yalo.game import PERIOD_CARDS, YaLo
from yardline_rules._yalo.packs import cards_before_reshuffle

_SECOND_HALF = 3  # the period that opens it
_COLOURS = ("blue", "orange")


def handling(
    game: YaLo, state: State, had_ball: "int | None", names: tuple[str, str]
) -> tuple[str, str]:
    """Gives a cue of one row and the steps in full, both empty if there is nothing to do.

    `had_ball` is the side that had it a move ago, or None after an undo or a restart.
    """
    ball, sizes = state.position.ball, game.deck.sizes
    on_try = state.position.phase == TRY
    new_quarter = not on_try and game.plays_left(state) == PERIOD_CARDS
    full = [colour for pack, colour in enumerate(_COLOURS) if sizes[pack] >= FULL_PACK]
    packs = "each pack" if len(full) == len(_COLOURS) else "".join(full)
    holders = f"{names[ball]} has blue, {names[1 - ball]} orange."
    chores = []  # each is a cue and its sentence
    if new_quarter and state.period == 1:
        piles = f" Count 4 piles of 15 off {packs}. The rest are spares." if full else ""
        chores.append(("Shuffle and deal", f"Shuffle.{piles} {holders}"))
    elif new_quarter and full:
        chores.append(("Take the next 15", f"Take the next 15 of {packs}: {holders}"))
    elif had_ball is None or (new_quarter and state.period == _SECOND_HALF):
        chores.append(("", holders))
    elif had_ball != ball:
        chores.append(("Exchange packs", "Exchange: " + holders))
    for pack, colour in enumerate(_COLOURS):
        if not cards_before_reshuffle(sizes[pack], state):
            cards = "spares" if colour in full else "pack"
            chores.append(("Reshuffle " + colour, f"Reshuffle the {colour} {cards}."))
    if on_try and full:
        chores.append(("Draw from spares", f"For the try, draw from the spares of {packs}."))
    cues = [cue for cue, _ in chores if cue]
    return cues[0] if cues else "", " ".join(sentence for _, sentence in chores)
