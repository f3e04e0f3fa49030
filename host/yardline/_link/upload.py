"""`deck push` and `deck remove` for a simulator, whose socket carries the link and no REPL.

`_web/simulator_link.py` is the other end.
"""

import base64

from yardline._files.stock import Stock
from yardline._link.client import Board

_PIECE_BYTES = 600  # in base64, this fits one request


def upload(simulator: Board, stock: Stock) -> None:
    data = stock.deck.data + stock.coach
    for at in range(0, len(data), _PIECE_BYTES):
        piece = base64.b64encode(data[at : at + _PIECE_BYTES]).decode()
        simulator.ask("upload", {"at": at, "data": piece})
    deck = {"id": f"{stock.deck.id:08x}", "bytes": len(stock.deck.data)}
    simulator.ask("shelve", {"name": stock.name} | deck)
