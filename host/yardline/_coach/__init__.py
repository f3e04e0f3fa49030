"""The host's side of the coach: solving a deck, and playing games to see how it behaves."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

# Slow work goes through its items by way of this, which may show how far it has come.
Track = Callable[[Sequence[Any], str], Iterable[Any]]
