"""Puts right the plays that a source lists twice, or in the wrong place.

Each play leads to a situation, and the next should begin from it. That chain shows what is astray.
"""

from dataclasses import dataclass, field

from yardline._real.facts.entry import Entry, Item
from yardline._real.facts.game import Situation, Snap
from yardline_rules._football.position import KICKOFF, SCRIMMAGE

_LOOK_BACK = 12  # how far apart two listings of one play commonly are
_FURTHEST = 50  # how far from its place a play may be listed; a quarter has about 45
_MOST_MISPLACED = 3  # how many plays together may be out of place


@dataclass
class ListedSnap:
    """A snap or a kick-off, with the tries, time-outs and the like that are listed after it."""

    entry: Entry
    snap: Snap
    tail: list[Item] = field(default_factory=list)

    @property
    def scores(self) -> bool:
        return bool(max(self.snap.points))


def follows(after: Situation, before: Situation) -> bool:
    """Whether a play from `before` can come next. Sources differ by a yard on the distance."""
    if SCRIMMAGE not in (after.phase, before.phase):
        return after.ball == before.ball
    return (after.ball, after.spot, after.down) == (before.ball, before.spot, before.down)


def leads_to(first: ListedSnap, second: ListedSnap) -> bool:
    return follows(first.snap.after, second.snap.before)


def in_order(plays: list[ListedSnap]) -> tuple[list[ListedSnap], list[ListedSnap]]:
    """The plays in the order of the game, and the repeated listings that were taken out."""
    kept: list[ListedSnap] = []
    repeats: list[ListedSnap] = []
    for at, play in enumerate(plays):
        following = plays[at + 1 : at + 2]
        earlier = _earlier_listing(kept, play)
        if earlier is None:
            earlier = _far_listing(
                kept, play, following, bool(repeats) and repeats[-1] is plays[at - 1]
            )
        if earlier is None:
            kept.append(play)
            continue
        first = kept[earlier]
        repeats.append(play)
        if earlier == len(kept) - 1 and _is_better(play, first, following):
            kept[earlier] = ListedSnap(play.entry, play.snap, _merged(play.tail, first.tail))
        else:
            kept[-1].tail += [item for item in play.tail if not isinstance(item, Entry)]
            if not any(isinstance(item, Entry) for item in first.tail):
                first.tail[:0] = [item for item in play.tail if isinstance(item, Entry)]
    at = 0
    while at < len(kept):
        _move_misplaced(kept, at)
        at += 1
    return kept, repeats


def _merged(tail: list[Item], earlier: list[Item]) -> list[Item]:
    """The tail of a play's second listing, with what only the first had."""
    has_try = any(isinstance(item, Entry) for item in tail)
    return [item for item in earlier if not (has_try and isinstance(item, Entry))] + tail


def _earlier_listing(kept: list[ListedSnap], play: ListedSnap) -> int | None:
    """Where `play` is listed already. A play that follows from the last one is no repeat."""
    if not kept:
        return None
    snap = play.snap
    if leads_to(kept[-1], play) and kept[-1].entry.text != play.entry.text:
        return None
    for at in reversed(range(max(0, len(kept) - _LOOK_BACK), len(kept))):
        other = kept[at].snap
        is_declined_flag = snap.no_play and bool(snap.declined) and not snap.fouls
        if not _begin_alike(other, snap) or (
            other.no_play != snap.no_play and not is_declined_flag
        ):
            continue
        verbatim = (other.text, other.clock_s) == (snap.text, snap.clock_s)
        if at == len(kept) - 1:
            return at if verbatim or not leads_to(kept[at], play) else None
        if not leads_to(kept[-1], play) and (verbatim or _end_alike(other, snap)):
            return at
    return None


def _far_listing(
    kept: list[ListedSnap], play: ListedSnap, following: list[ListedSnap], follows_repeat: bool
) -> int | None:
    """Where `play` is listed much earlier in its period, as when whole drives are listed again.

    Plays from one spot may be alike by chance, so it is no repeat if a new play follows from it.
    """
    snap = play.snap
    if not kept or snap.before.phase == KICKOFF or leads_to(kept[-1], play):
        return None
    for later in following:
        if leads_to(play, later) and not any(_begin_alike(k.snap, later.snap) for k in kept):
            return None
    for at, other in reversed(list(enumerate(kept))):
        if _begin_alike(other.snap, snap) and (follows_repeat or _end_alike(other.snap, snap)):
            return at
    return None


def _begin_alike(one: Snap, other: Snap) -> bool:
    return (one.before, one.period) == (other.before, other.period)


def _end_alike(one: Snap, other: Snap) -> bool:
    """Kick-offs are too often alike for that to show anything."""
    is_same = (one.call, one.action, one.after) == (other.call, other.action, other.after)
    return is_same and one.before.phase != KICKOFF


def _is_better(second: ListedSnap, first: ListedSnap, following: list[ListedSnap]) -> bool:
    """Of two listings the later is the revised one, unless only the first fits the game."""
    if (first.entry.score is None) != (second.entry.score is None):
        return first.entry.score is None
    return not any(leads_to(first, play) and not leads_to(second, play) for play in following)


def _move_misplaced(plays: list[ListedSnap], at: int) -> None:
    """Moves the plays from `at` to a gap that they fit, if their neighbours join without them."""
    if at and leads_to(plays[at - 1], plays[at]):
        return
    for stop in range(at + 1, min(at + _MOST_MISPLACED, len(plays)) + 1):
        misplaced, rest = plays[at:stop], plays[:at] + plays[stop:]
        if misplaced[-1].scores:
            return
        joins = 0 < at < len(rest) and leads_to(rest[at - 1], rest[at])
        near = range(max(0, at - _FURTHEST), min(at + _FURTHEST, len(rest)) + 1)
        for gap in sorted(near, key=lambda gap: abs(gap - at)):
            if gap != at and _fills(rest, gap, misplaced, sure=joins):
                plays[:] = rest[:gap] + misplaced + rest[gap:]
                return


def _fills(plays: list[ListedSnap], gap: int, misplaced: list[ListedSnap], sure: bool) -> bool:
    """Unless the misplaced are `sure` to be out of place, they must fit the gap at both ends."""
    earlier, later = plays[gap - 1 : gap] if gap else [], plays[gap : gap + 1]
    period = misplaced[0].snap.period
    if any(play.snap.period > period for play in earlier):
        return False
    if any(play.snap.period < period for play in later):
        return False
    if earlier and later and leads_to(earlier[0], later[0]):
        return False
    opens_half = not earlier or (earlier[0].snap.period, period) == (2, 3)
    if opens_half:
        entered = misplaced[0].snap.before.phase == KICKOFF
    else:
        entered = leads_to(earlier[0], misplaced[0])
    left = bool(later) and leads_to(misplaced[-1], later[0])
    if sure and misplaced[0].snap.before.phase != KICKOFF:
        return entered or left
    return entered and left
