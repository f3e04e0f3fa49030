"""How far a run, a catch or a sack went, and how much of that a box score credits.

A source gives a gain up to three times: in its words, in a column of yards, and by the spots before
and after the play. Any of the three may be missing or wrong.
"""

from yardline._logs.particulars import BAD_EXCHANGE, UNMEASURED
from yardline._real.facts.entry import Entry
from yardline._real.facts.fouls import Flag
from yardline._real.facts.game import Snap
from yardline._real.facts.wording import Description
from yardline_rules._football import play as p
from yardline_rules._football.position import GOAL_LINE, SCRIMMAGE

CARRIES = (p.RUN, p.COMPLETE, p.SACKED)
_ROUNDING_YARDS = 1  # a scorer and a feed may round one spot apart


def settled_yards(words: Description, entry: Entry, accepted: list[Flag]) -> int | None:
    """The length of the carry, or None if the words' own stands or nothing gives one."""
    column = entry.yards if entry.gain is None else entry.gain
    moved = None if entry.end_spot is None else entry.end_spot - words.start
    if words.measured:
        is_plain = not (accepted or words.touchdown) and words.first_fumbler is None
        is_outvoted = (
            is_plain and column == moved and _is_apart(moved, words.carried_to - words.start)
        )
        return moved if is_outvoted and moved else None
    if words.touchdown and words.first_fumbler is None:
        return GOAL_LINE - words.start
    if entry.undescribed or entry.gain or moved is None or (column and not (moved and entry.end)):
        return column
    if words.first_fumbler is not None:
        return column or (moved if words.found_at is None else words.found_at - words.start)
    walks = [flag.walk(words.holder) for flag in accepted]
    return column if None in walks else moved - sum(filter(None, walks))


def credited_yards(snap: Snap, words: Description, entry: Entry, college: bool) -> int:
    """The yards that the league's scorers give the carry."""
    start, reached = words.start, min(snap.carried_to, GOAL_LINE)
    if entry.gain is not None and not _is_wrong_column(snap, words, entry):
        return entry.gain
    is_rounded = abs(words.carried_to - GOAL_LINE) == _ROUNDING_YARDS
    if reached == GOAL_LINE and (is_rounded or (college and words.carried_to > start)):
        reached = words.carried_to  # a touchdown's words outrank the spot where it is said to begin
    if college and snap.fumble == p.FUMBLE_KEPT and reached < start:
        reached = min(snap.end, start)  # the loss runs to where the ball was recovered
    elif not college and words.found_at is not None:
        reached = _reached_with_fumble(snap, words, words.found_at)
    for foul in snap.fouls[:1]:
        if foul.side == snap.before.ball and foul.enforced_at is not None and not words.losers:
            reached = min(reached, max(foul.enforced_at, start))
    return reached - start


def is_doubtful_zero(snap: Snap, entry: Entry) -> bool:
    """Whether a carry counts for nothing, though the source gives it yards or does not say."""
    if snap.action not in CARRIES or snap.before.phase != SCRIMMAGE or snap.gain:
        return False
    if snap.manner == UNMEASURED:
        return True
    if snap.fouls or snap.fumble or max(snap.points):
        return False
    moved = None if entry.end_spot is None else entry.end_spot - snap.before.spot
    if not entry.end and not (entry.then and entry.then.ball == snap.before.ball):
        moved = None  # the next row may be that of another half
    return any(_is_apart(yards, 0) for yards in (snap.uncounted, entry.yards, moved))


def _is_apart(yards: int | None, other: int) -> bool:
    return yards is not None and abs(yards - other) > _ROUNDING_YARDS


def _is_wrong_column(snap: Snap, words: Description, entry: Entry) -> bool:
    """Whether the words and the spots agree against it, as when it has one leg of a lateral."""
    if snap.fumble or not _is_apart(entry.gain, snap.carried_to - words.start):
        return False
    if words.carries > 1 and entry.gain == words.last_carry:
        return True
    return not snap.fouls and (words.touchdown or entry.end_spot == snap.carried_to)


def _reached_with_fumble(snap: Snap, words: Description, found_at: int) -> int:
    """How far the NFL credits a carry that was fumbled, and next touched at `found_at`."""
    start, reached, found_at = words.start, min(snap.carried_to, GOAL_LINE), max(found_at, 0)
    if not words.losers:  # a team-mate's run can win back a loss, and no more
        found_at = max(found_at, min(snap.end, start))
    if words.own_recovery and not words.losers:  # the carry goes on
        reached = min(snap.end, GOAL_LINE)
    elif reached < start:
        reached = min(found_at, start)
    else:  # a ball that rolls back takes yards away, and one that rolls on adds none
        reached = min(reached, found_at)
    if snap.action == p.SACKED:
        return min(reached, start)
    return max(reached, start) if snap.manner == BAD_EXCHANGE else reached
