"""Several games' reports, added up: standings, head-to-head records, totals and bests."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from yardline._logs.copies import Outline, spare_copies
from yardline._logs.counting import COUNTED
from yardline._logs.figures import Report, figures
from yardline._logs.standings import Standings, result_of
from yardline._logs.story import Story
from yardline_rules._football.position import SIDES

Season = dict[str, Any]

_SUMMARY = ("game", "title", "finished", "score", "periods", "warnings", *SIDES)
_BESTS = (
    "Most points",
    "Widest win",
    "Most yards",
    "Most rushing yards",
    "Most passing yards",
    "Longest drive",
    "Longest run",
    "Longest catch",
    "Longest punt",
)


class SeasonGame:
    """What a season keeps of a log, which is far less than its story."""

    def __init__(self, story: Story) -> None:
        self.report = figures(story)
        self.result = result_of(story)
        self.outline = Outline(story)


def season_of(logs: dict[str, SeasonGame]) -> Season:
    """`logs` are by their names, in the order played. Games are numbered from 1."""
    standings = Standings([game.result for game in logs.values()])
    spares = spare_copies([game.outline for game in logs.values()])
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    files, games, feats, warnings = list(logs), [], [], []
    for place, (file, game) in enumerate(logs.items()):
        why_not = standings.why_not_counted(game.result)
        warnings += [f"{file}: {loss}" for loss in game.outline.losses]
        if place in spares:
            why_not = f"a copy of game {spares[place] + 1}"
            warnings.append(f"{file} is left out as a copy of the game in {files[spares[place]]}.")
        entry = {"number": place + 1, "file": file, "counted": not why_not, "remark": why_not}
        games.append(entry | {key: game.report[key] for key in _SUMMARY})
        if why_not:
            continue
        for side, team in enumerate(standings.add(game.result)):
            totals[team].update(game.report[SIDES[side]]["statistics"])
            feats += [
                {"what": what, "figure": figure, "team": team, "game": place + 1}
                for what, figure in _feats(game.report, side)
            ]
    table = standings.table()
    return {
        "games": games,
        "standings": table,
        "head_to_head": standings.head_to_head(),
        "totals": [
            {
                "team": club["team"],
                "statistics": {key: totals[club["team"]][key] for key in COUNTED},
            }
            for club in table
        ],
        "bests": [best for what in _BESTS for best in _best(feats, what)],
        "warnings": warnings,
    }


def _feats(report: Report, side: int) -> Iterator[tuple[str, int]]:
    """One side's figure in one game for each of `_BESTS`, where it has one above 0."""
    team, score = report[SIDES[side]], report["score"]
    drives = [drive["yards"] for drive in report["drives"] if drive["side"] == SIDES[side]]
    numbers = (
        score[side],
        score[side] - score[1 - side],
        *(team["statistics"][key] for key in ("yards", "rushing_yards", "passing_yards")),
        max(drives, default=None),
        *(team["longest"][key] for key in ("run", "catch", "punt")),
    )
    for what, figure in zip(_BESTS, numbers, strict=True):
        if figure is not None and figure > 0:
            yield what, figure


def _best(feats: list[dict[str, Any]], what: str) -> list[dict[str, Any]]:
    """Each team that holds or shares a best, with the first game in which it did so."""
    rivals = [feat for feat in feats if feat["what"] == what]
    most = max((feat["figure"] for feat in rivals), default=0)
    holders: dict[str, dict[str, Any]] = {}
    for feat in rivals:
        if feat["figure"] == most:
            holders.setdefault(feat["team"], feat)
    return list(holders.values())
