"""What a desk or a panel has to say: what has happened, who is asked for what, and the choices.

The display, a page and speech are each made from a view. Its words name no key, and have a mark
for each side, which whoever renders them replaces with a short name or a full one.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from yardline_rules._football.setup import Team

    Names = tuple[str, str]
    Choice = tuple[str, int]  # a label, and the key that takes it
    # Gives the display's pages. A slow one gives None after each tick's worth of work.
    Layout = Callable[..., Iterable["list[str] | None"]]

SIDE = ("\x01", "\x02")  # stand for the home and the away side
KEYPAD_ONLY = "\x03"  # what follows it in a text names keys, so a page leaves it out


class View:
    """`asks` is the kind of answer that is wanted, such as "call", "option" or "number"."""

    side: "int | None" = None  # who is asked
    teams: "tuple[Team, Team] | None" = None  # if they are not those on the board
    at: "int | None" = None  # where the choices are a list: the one that OK takes
    whole_list: "Callable[[], list[Choice]] | None" = None  # if `choices` is only a part of it
    value, limits = 0, (0, 0)  # of a number
    typed = ""  # a name, or the digits so far
    takes_digits = False  # ten of the keys stand for digits
    takes_ball = False  # a touch on the field would put the ball there
    has_double_row = False  # a page that fills the display has its second row at double size

    def __init__(self, asks: str, layout: "Layout", story: str = "", prompt: str = "") -> None:
        self.asks = asks
        self.layout = layout
        self.story = story
        self.prompt = prompt
        self.choices: list[Choice] = []  # each of these answers the question
        self.more: list[Choice] = []  # and these do something else


def named(text: str, names: "Names") -> str:
    """Puts the teams' names in place of the sides' marks."""
    return text.replace(SIDE[0], names[0]).replace(SIDE[1], names[1]).replace(KEYPAD_ONLY, "")
