"""One game's records as they come off a board, expanded."""

from yardline._logs.expand import Expander
from yardline._logs.lines import Line
from yardline._logs.story import Moment, Story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline._logs.expand import DeckLoader


class Transcript(Expander):
    """`story` is None until a sound first record has come, and `deck` unless that names one."""

    def __init__(self, load_deck: "DeckLoader") -> None:
        super().__init__(load_deck)
        self.lines: list[Line] = []
        self.story: Story | None = None

    def add(self, record: "bytes | None") -> "Moment | None":
        line = self.line(record)
        self.lines.append(line)
        if "format" in line:
            self.story = Story(line)
            return None
        return self.story.add(line) if self.story else None
