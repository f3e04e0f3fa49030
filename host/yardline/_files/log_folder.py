"""Finds the logs that a user means by some files and folders."""

import re
from collections.abc import Iterable
from pathlib import Path

from yardline._errors import UserError
from yardline._files.logs import START_BYTES, starts_log

MAX_LOGS = 2000


def find_logs(paths: Iterable[Path]) -> dict[Path, bool]:
    """Each log once, in order, and whether the user named it rather than its folder."""
    logs: dict[Path, bool] = {}
    known: set[Path] = set()
    for path in paths:
        for log in _logs_in(path) if path.is_dir() else [path]:
            if log.resolve() not in known:
                known.add(log.resolve())
                logs[log] = log == path
    if len(logs) > MAX_LOGS:
        raise UserError(f"these are {len(logs):,} logs, and a season is at most {MAX_LOGS:,}")
    return logs


def _logs_in(folder: Path) -> list[Path]:
    logs = sorted(filter(_seems_log, folder.iterdir()), key=_naturally)
    if not logs:
        raise UserError(f"{folder} holds no logs; `yardline log --dir {folder}` brings games in")
    return logs


def _seems_log(path: Path) -> bool:
    """Copies that the logger has set aside, and hidden files, are no part of a season."""
    if path.name.startswith(".") or path.suffix == ".superseded" or not path.is_file():
        return False
    if path.suffix.lower() == ".jsonl":
        return True
    try:
        with path.open("rb") as file:
            return starts_log(file.read(START_BYTES))
    except OSError:
        return False


def _naturally(path: Path) -> list[str]:
    """Orders names so that game 9 comes before game 10."""
    parts = re.split(r"([0-9]+)", path.name.casefold())
    return [part.zfill(20) if part.isdigit() else part for part in parts]
