"""The tables of a game's report and of a season's, which the terminal and the page both show."""

from yardline._logs.figures import Report
from yardline_rules._football.position import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yardline._logs.lines import Line
    from yardline._logs.season import Season

_STATISTICS = (
    ("First downs", "{first_downs}"),
    ("Total yards", "{yards}"),
    ("Runs and yards", "{runs} for {rushing_yards}"),
    ("Passes complete", "{completions} of {passes}"),
    ("Passing yards", "{passing_yards}"),
    ("Intercepted", "{interceptions}"),
    ("Fumbles lost", "{fumbles_lost}"),
    ("Third downs made", "{third_downs_made} of {third_downs}"),
    ("Punts and yards", "{punts} for {punt_yards}"),
    ("Field goals", "{field_goals} of {field_goals_tried}"),
    ("Penalties and yards", "{penalties} for {penalty_yards}"),
)
# A title, and where its statistics begin and end among all of them.
_TOTALS = (
    ("Team totals", 0, 3),
    ("Passes and turnovers", 3, 7),
    ("Third downs, kicks and fouls", 7, None),
)
_RECORD_HEADINGS = ("Won", "Lost", "Tied", "For", "Against")
_RECORD_KEYS = ("wins", "losses", "ties", "points_for", "points_against")
_COMPUTER_PLAYERS = {"random": "the rookie", "basic": "the fan", "coach": "the coach"}


class Table:
    def __init__(self, title: str, headings: tuple[str, ...], rows: "list[list[Any]]") -> None:
        self.title = title
        self.headings = headings
        self.rows = rows


def scoreline(report: Report) -> str:
    return ", ".join(
        f"{report[side]['name']} {report['score'][at]}" for at, side in enumerate(SIDES)
    )


def headline(report: Report) -> str:
    return scoreline(report) + (": final" if report["finished"] else ": not finished")


def line_score(report: Report) -> Table:
    rows = [
        [report[side]["name"]] + report[side]["by_period"] + [total]
        for side, total in zip(SIDES, report["score"])
    ]
    return Table("Line score", ("",) + tuple(report["periods"]) + ("Total",), rows)


def statistics(report: Report) -> Table:
    home, away = (report[side] for side in SIDES)
    rows = _statistics_rows(home["statistics"], away["statistics"])
    return Table("Statistics", ("", home["short"], away["short"]), rows)


def drives(report: Report) -> Table:
    rows = [
        [report[drive["side"]]["short"], report["periods"][drive["period"] - 1]]
        + [drive[key] for key in ("from", "to", "plays", "yards", "result")]
        for drive in report["drives"]
    ]
    return Table("Drives", ("Team", "When", "From", "To", "Plays", "Yards", "Result"), rows)


def standings(season: "Season") -> Table:
    rows = [
        [club[key] for key in ("team", "wins", "losses", "ties")]
        + ["%.3f" % club["percentage"], club["points_for"], club["points_against"]]
        for club in season["standings"]
    ]
    return Table("Standings", ("Team", "Won", "Lost", "Tied", "Share", "For", "Against"), rows)


def head_to_head(season: "Season") -> Table:
    rows = [_record_row(pair, pair["opponent"]) for pair in season["head_to_head"]]
    return Table("Head to head", ("Teams",) + _RECORD_HEADINGS, rows)


def against_computer(records: "list[Line]") -> Table:
    rows = [_record_row(record, _COMPUTER_PLAYERS[record["player"]]) for record in records]
    return Table("Against the computer", ("Team",) + _RECORD_HEADINGS, rows)


def yet_to_meet(clubs: "list[Line]") -> Table:
    rows = [[club["team"], ", ".join(club["opponents"])] for club in clubs]
    return Table("Yet to meet", ("Team", "Has not played"), rows)


def totals(season: "Season") -> list[Table]:
    """A row for each team. There are three tables, so that each fits a terminal or a phone."""
    clubs = season["totals"]
    columns = _statistics_rows(*(club["statistics"] for club in clubs))
    names = ["Team"] + [club["team"] for club in clubs]
    tables = []
    for title, first, end in _TOTALS:
        headings, *rows = zip(names, *columns[first:end])
        tables.append(Table(title, headings, [list(row) for row in rows]))
    return tables


def bests(season: "Season") -> Table:
    rows = [[best[key] for key in ("what", "figure", "team", "game")] for best in season["bests"]]
    return Table("Bests", ("In one game", "", "Team", "Game"), rows)


def games(season: "Season") -> Table:
    rows = [
        [game["number"], game["title"], scoreline(game), _remarks(game), game["file"]]
        for game in season["games"]
    ]
    return Table("Games", ("", "Game", "Score", "", "Log"), rows)


def _statistics_rows(*statistics: dict[str, int]) -> list[list[str]]:
    """A label and a cell for each team, for every statistic."""
    return [[label] + [form.format(**team) for team in statistics] for label, form in _STATISTICS]


def _record_row(record: "Line", opponent: str) -> "list[Any]":
    return [record["team"] + " v " + opponent] + [record[key] for key in _RECORD_KEYS]


def _remarks(game: Report) -> str:
    remarks = [f"Not counted: {game['remark']}."] if game["remark"] else []
    if game["warnings"]:
        remarks.append("Its report has warnings.")
    return " ".join(remarks)
