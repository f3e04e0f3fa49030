"""Picks values out of ESPN's replies, any part of which may be missing or misshapen."""

from typing import TypeVar

from yardline._errors import UserError
from yardline_board._follow import fixture

T = TypeVar("T")


class NotAGame(UserError):
    pass


def at(value: object, path: str, default: T) -> T:
    """What lies along a dotted `path`, if it is of the same kind as `default`."""
    return fixture.pick(value, default, *(0 if key == "0" else key for key in path.split(".")))


def items(value: object, path: str) -> list[object]:
    return at(value, path, list[object]())
