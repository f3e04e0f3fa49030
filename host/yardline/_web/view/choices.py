"""A view's choices under their plain labels, and the taking of one."""

from yardline._web.view.fouls import named_fouls
from yardline._web.view.sentences import situation_sentence, spelt_out
from yardline_board._games.desk import GameView
from yardline_board._games.radio.rows import RadioView
from yardline_board._games.table.picker import MarkView
from yardline_board._games.table.rows import TableView
from yardline_board._ui.editors import LAST_PLACE, LETTERS, Initials, Number
from yardline_board._ui.keys import HURRY, MENU, NAMES, OK, STEP_OF, TURNOVER, UNDO
from yardline_board._ui.panels import bound
from yardline_board._ui.view import View, named
from yardline_rules._football.errors import IllegalMove
from yardline_rules._football.letters import plain_letters
from yardline_rules._football.position import KICKOFF
from yardline_rules._football.state import DECLINE, FOUL_OPTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from yardline_board._console.virtual import VirtualConsole
    from yardline_board._ui.view import Choice, Names

# The board's words are cut to fit its display. Any that is not here needs only a capital.
_LABELS = {
    "kickoff": "Kick off",
    "goal": "Kick at goal",
    "end": "End run",
    "line": "Line play",
    "calls": "Go on",
    "defend left": "Defend the left goal",
    "defend right": "Defend the right goal",
    "stop clock": "Stop the clock",
    "play on": "Start the clock",
    "further": "Try from further back",
    "nearer": "Try from nearer",
    "pen/fumble": "Penalty, fumble",
    "Real cards?": "Play with real cards",
    "Real dice?": "Play with real dice",
    "the board's": "Let the board deal",
    "Late?": "Tune in late",
    "Good?": "It was good",
    "Missed?": "It missed",
    "Reversed?": "The call was reversed",
    "incompl.": "Incomplete",
    "scores": "Touchdown",
    "1st down": "Automatic first down",
    "no 1st down": "No automatic first down",
    "Picked?": "It was intercepted",
    "Fumble?": "It was caught, then fumbled",
    "retype spot": "Change the spot",
    "as it is": "Leave it there",
    "built-in": "Let the board deal",
    "(blank)": "Blank",
}
_OTHER_MARKS = ("Other yards", "Not listed")
_SELF_EVIDENT = ("LINE", "END", "PASS", "PUNT", "GOAL", "KICK", "UNDO", "MENU")
_REPEATABLE = ("step", "further", "nearer", "one more", "one less")
_LONGEST_PLAIN_MARK = len("I-R-100")


class Choices:
    """`labels` answer the question, and `more` do something else."""

    def __init__(self, console: "VirtualConsole", view: View, names: "Names") -> None:
        self._console, self._names = console, names
        self.labels: list[str] = []
        self.more: list[str] = []
        self.advised = ""  # the label of the coach's choice, once a hint has been asked for
        self.chosen = ""  # and of the one that the display's arrow is on
        self.repeatable: list[str] = []  # those that a double tap is meant to take twice
        self.by_key: dict[str, str] = {}  # of those with a key to themselves, by that key's name
        self._actions: dict[str, Callable[[], object]] = {}
        if view.asks == "flag":
            for label, foul in named_fouls(names):
                self._add(self.labels, label, bound(foul.call, console))
        elif view.at is not None:
            self._add_list(view)
        else:
            for place, choice in enumerate(view.choices):
                self._add_key(self.labels, choice, _foul_option(view, place, names))
        for choice in _side_choices(view):
            self._add_key(self.more, choice)
        for choice in self._ways_out(view):
            if NAMES[choice[1]] not in self.by_key:
                self._add_key(self.more, choice)
        if isinstance(view, TableView) and view.advice is not None:
            game, is_call = view.game, view.asks == "call"
            offered = list(game.calls(view.state))[::-1] if is_call else game.options(view.state)
            self.advised = self.labels[offered.index(view.advice)]

    def take(self, label: str) -> None:
        self._actions[label]()

    def captions(self) -> dict[str, str]:
        """Gives `by_key`, less the keys that are named for what they do."""
        return {key: label for key, label in self.by_key.items() if key not in _SELF_EVIDENT}

    def _add_list(self, view: View) -> None:
        """A long list of marks is sorted, since an eye seeks one as it would in an index."""
        places = list(enumerate(view.whole_list() if view.whole_list else view.choices))
        is_index = isinstance(view, MarkView) and not (view.typed or view.question)
        if is_index:
            places.sort(key=lambda each: (_order_of_mark(each[1][0]), each[0]))
        for place, choice in places:
            labels = self.more if is_index and choice[0] in _OTHER_MARKS else self.labels
            label = self._add(labels, self._worded(choice), bound(self._pick, place))
            self.chosen = label if place == view.at else self.chosen

    def _pick(self, place: int) -> None:
        panel = self._console.panels.top
        assert panel
        panel.at = place
        self._console.press(OK)

    def _add_key(self, labels: list[str], choice: "Choice", label: str = "") -> None:
        words, key = choice
        label = self._add(labels, label or self._worded(choice), bound(self._console.press, key))
        if key < HURRY:
            self.by_key[NAMES[key]] = label
        if words in _REPEATABLE or words.endswith((" later", " sooner")):
            self.repeatable.append(label)

    def _worded(self, choice: "Choice") -> str:
        label, key = choice
        if label == "step":
            yards = STEP_OF[key]
            return f"{'On' if yards > 0 else 'Back'} {abs(yards)}"
        if label.startswith("if "):
            label = "no, " + label[3:]
        if label[:1] == "-":  # a die's face, which is not the key of that name
            label = "−" + label[1:]
        label = named(spelt_out(_LABELS.get(label, label)), self._names)
        return label[:1].upper() + label[1:]

    def _add(self, labels: list[str], label: str, action: "Callable[[], object]") -> str:
        """Two teams may have one name, so a label that is taken gets a number."""
        unique, count = label, 1
        while unique in self._actions:
            count += 1
            unique = f"{label} ({count})"
        labels.append(unique)
        self._actions[unique] = action
        return unique

    def _ways_out(self, view: View) -> "list[Choice]":
        desk, panels = self._console.games.desk, self._console.panels
        if view.asks == "follow":
            return []
        if not isinstance(view, GameView):
            is_last = not desk and panels.top and panels.top.is_idle
            return [] if is_last or view.asks in ("message", "rule") else [("Back", UNDO)]
        assert desk
        session, is_open = desk.session, isinstance(view, RadioView) and view.heard is not None
        may_undo = session.setup.take_backs or isinstance(view, RadioView)
        has_undo = may_undo and (is_open or view.takes_digits or session.undoable())
        return [("Take back", UNDO), ("Menu", MENU)] if has_undo else [("Menu", MENU)]


def _side_choices(view: View) -> "list[Choice]":
    """Gives the hint first, and leaves out what only the display needs."""
    if isinstance(view, RadioView):
        is_opening = view.asks == "play" and not view.play and view.state.position.phase == KICKOFF
        more = [("the other side kicks", TURNOVER)] if is_opening else []
        more += [choice for choice in view.more if not (is_opening and choice[1] == TURNOVER)]
        return list(view.choices if view.asks == "flag" else view.amendments) + more
    hints = [choice for choice in view.more if choice[0] == "hint"]
    unwanted = ["hint", "take back"] + (["more", "not listed"] if view.asks == "mark" else [])
    return hints + [choice for choice in view.more if choice[0] not in unwanted]


def _order_of_mark(text: str) -> tuple[bool, str]:
    """Puts the plain marks first, and G-5 before G-10."""
    pieces = [f"{int(piece):03d}" if piece.isdigit() else piece for piece in text.split("-")]
    has_more = " " in text or "FR" in text or "FOP" in text or len(text) > _LONGEST_PLAIN_MARK
    return has_more, "-".join(pieces)


def _foul_option(view: "Any", place: int, names: "Names") -> str:
    """Words an option on a foul with what would come of it."""
    if view.asks != "option" or view.state.stage != FOUL_OPTION:
        return ""
    option = view.game.options(view.state)[place]
    position, play = view.game.outcome(view.state, option)
    points = position.score[play.holder] - view.state.position.score[play.holder]
    result = situation_sentence(position, names).rstrip(".")
    if points:
        result = f"{names[play.holder]} scores {points}"
    label = "Decline" if option == DECLINE else "Accept " + view.game.foul_name(play).lower()
    return f"{label}: {result}" if result else label


def enter_number(console: "VirtualConsole", number: int) -> None:
    panel = console.panels.top
    if isinstance(panel, Number):
        panel.step(number - panel.value)
        console.press(OK)


def enter_name(console: "VirtualConsole", name: str) -> None:
    """Takes a whole name, whose initials or first letters become the short one."""
    panel, words = console.panels.top, "".join(c if c >= " " else " " for c in name).split()
    if not (isinstance(panel, Initials) and words):
        return
    try:
        panel.done(" ".join(words), short_name(name))
    except IllegalMove as error:
        console.outputs.refuse(str(error))
    else:
        console.panels.back()


def short_name(name: str) -> str:
    words = plain_letters(name).upper().split() or ["?"]
    return ("".join(word[0] for word in words) if len(words) > 1 else words[0])[:3]


def type_letter(console: "VirtualConsole", letter: str) -> None:
    """Spells a short name. The first letter clears the old one, and "\\b" takes one back."""
    panel = console.panels.top
    if not isinstance(panel, Initials):
        return
    name = panel.name[: panel.typed]
    if letter == "\b":
        name = (name or panel.name.rstrip())[:-1]
    elif len(letter) == 1 and letter.upper() in LETTERS and panel.typed <= LAST_PLACE:
        name += letter.upper()
    else:
        return
    panel.name, panel.typed, panel.at = (name + "   ")[:3], len(name), min(len(name), LAST_PLACE)
    console.outputs.redraw()
