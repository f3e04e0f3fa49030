"""Which heap the firmware takes each board to have."""

from types import SimpleNamespace

import pytest

from yardline_board._runtime import heap
from yardline_board._storage.parts import Loaded
from yardline_board._storage.pins import BOARDS

LITTLE, MUCH = 81_000, 109_000  # free at boot: the most in a small heap, and the least on a Pico
SIZES = {  # with little free, and with much
    "pico": ("small", "whole"),
    "picow": ("small", "small"),
    "esp32": ("small", "small"),
    "pico2": ("ample", "ample"),
    "pico2w": ("ample", "ample"),
    "esp32s3": ("ample", "ample"),
}


def size_taken(monkeypatch, board, free):
    loaded, thresholds = Loaded(), []
    collector = SimpleNamespace(mem_free=lambda: free, threshold=thresholds.append)
    monkeypatch.setattr(heap, "gc", collector)
    monkeypatch.setattr(heap, "loaded", loaded)
    heap.Heap(board)
    assert bool(thresholds) == loaded.is_small, "only a small heap is collected early"
    return "small" if loaded.is_small else "ample" if loaded.is_ample else "whole"


@pytest.mark.parametrize("board", sorted(set(BOARDS) - {"virtual"}))
def test_every_board_but_a_pico_is_known_by_its_name_whatever_is_free(monkeypatch, board):
    assert tuple(size_taken(monkeypatch, board, free) for free in (LITTLE, MUCH)) == SIZES[board]
