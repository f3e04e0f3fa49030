"""The board's explanations, which stay on flash in the `why.txt` files until one is wanted.

A topic is its name in square brackets on a line of its own, a line that says why a result came
about, and then the rule, up to the next empty line. A topic that no result leads to has "-" for
its why. In a why, "@" stands for the side that has the ball. In a rule, what follows "|" is
only for the keypad.
"""

from yardline_board._storage.parts import beside_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_PIECE_BYTES = 256  # a file is searched in pieces, since the heap has no room for it whole
_PIECES_A_TICK = 6
_TOPIC_BYTES = 320
_MOST_BYTES = 1 << 16


def read_topic(paths: tuple[str, ...], topic: str) -> "Iterator[str]":
    """Yields "" after each tick's worth of searching, and last the lines under `topic`, if any.

    `paths` are files of the firmware's, and the first that has the topic counts.
    """
    heading = f"[{topic}]\n".encode()
    for path in paths:
        try:
            with open(beside_code(path), "rb") as file:
                for count, start in enumerate(range(0, _MOST_BYTES, _PIECE_BYTES - len(heading))):
                    if count % _PIECES_A_TICK == 0:
                        yield ""
                    file.seek(start)
                    piece = file.read(_PIECE_BYTES)
                    if heading in piece:
                        file.seek(start + piece.find(heading) + len(heading))
                        yield file.read(_TOPIC_BYTES).decode().split("\n\n")[0].strip()
                        return
                    if len(piece) < _PIECE_BYTES:
                        break
        except OSError:
            continue


def topic_text(paths: tuple[str, ...], topic: str) -> str:
    """Reads a topic all at once."""
    return "".join(read_topic(paths, topic))
