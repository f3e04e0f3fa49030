"""What the check after each stage of a build asks the maker, and what the answers mean.

A board cannot see its own display or strip. Each check is a generator with no I/O: it yields
questions, is sent their answers, and returns a verdict. `yardline doctor` asks them in a terminal,
and the site's "My board" on MicroPython.
"""

from yardline_board._ui.keys import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    Body = dict[str, Any]
    Check = Generator["Question", str, "Verdict"]

FIRST_KEY_S, KEY_S = 30, 8  # how long each key is waited for
_SILENT_KEYS = 5  # at the start, after which the keypad is taken to be dead: more than one row
_PRINTED = "123A456B789C*0#D"  # on a keypad with no overlay
_SIDE = 4
_COLOURS = ("red", "green", "blue")
_SIGHTS = ("red", "green", "blue", "dark", "mixed")
_ADDRESSES = (0x3C, 0x3D)  # of displays
_NO_ANSWER = (
    "Check its four wires. Some modules never acknowledge, and cannot be used. With no display, "
    "set the display to none. Otherwise it may have the other address"
)
_DARK = (
    "Check that the data goes to the end marked DIN, that the strip has 5 V and ground, and that "
    "the shifter is the right way round with its pin 1 grounded"
)
_MIXED = (
    "Reseat the ground and shorten the data wire. The shifter must be a 74AHCT125, and the strip "
    "RGB and not RGBW"
)


class Question:
    """It is asked with the board's self-test at `stage`.

    With no `answers` to choose from, the answer is the name of the next key that the board hears
    within `patience_s`, or "".
    """

    def __init__(
        self, stage: str, text: str, answers: tuple[str, ...] = (), patience_s: int = 0
    ) -> None:
        self.stage = stage
        self.text = text
        self.answers = answers
        self.patience_s = patience_s


class Verdict:
    """All is well unless there is `advice`, or there are `changes` to the settings to try."""

    def __init__(self, found: str, advice: str = "", changes: "Body | None" = None) -> None:
        self.found = found
        self.advice = advice
        self.changes = changes or {}


def missing_display(settings: "Body") -> Verdict:
    other = _ADDRESSES[settings["display_address"] == _ADDRESSES[0]]
    return Verdict("missing", _NO_ANSWER, {"display_address": other})


def check_display(settings: "Body", facts: "Body") -> "Check":
    if settings["display"] == "none":
        return Verdict("switched off", changes={"display": "ssd1306"})
    if facts["display"] == "missing":
        return missing_display(settings)
    text = (
        "The display should show a row from 0 to F, the word TEST, and two rows of # signs. "
        "Is that whole from edge to edge, with no noise or stripe?"
    )
    seen = yield Question("display", text, ("yes", "no", "blank"))
    if seen == "yes":
        return Verdict("it answers, and its picture is whole")
    other = "sh1106" if settings["display"] == "ssd1306" else "ssd1306"
    advice = "Reseat its wires. Otherwise it needs the other driver"
    return Verdict("it answers, but its picture is wrong", advice, {"display": other})


def check_strip(settings: "Body", facts: "Body") -> "Check":
    seen = {}
    for colour in _COLOURS:
        answer = yield Question(colour, "What colour is the strip?", _SIGHTS)
        if answer not in _COLOURS:
            return Verdict(answer, _DARK if answer == "dark" else _MIXED)
        seen[colour[0].upper()] = answer[0].upper()
    order = "".join(seen[letter] for letter in settings["colour_order"])
    if len(set(order)) < len(order):
        return Verdict("two colours look alike", _MIXED)
    if order != settings["colour_order"]:
        return Verdict("wrong colours", changes={"colour_order": order})
    text = (
        "There should be two lights, for the goal lines: one white and one yellow. "
        "As the strip will lie, which is on the left?"
    )
    left = yield Question("goals", text, ("white", "yellow", "other"))
    if left == "yellow":
        return Verdict("end for end", changes={"reversed": not settings["reversed"]})
    if left == "other":
        count = settings["field_leds"]
        advice = f"The field is set to {count} LEDs (field_leds): set it to your field's count"
        return Verdict("the goal lines are wrong", advice)
    return Verdict("its colours and its goal lines are right")


def check_keypad(settings: "Body", facts: "Body") -> "Check":
    heard: dict[int, int] = {}
    remark = ""
    for key, name in enumerate(NAMES):
        text = f"{remark}Press {name}, the key marked {_PRINTED[key]}."
        got = yield Question("keys", text, patience_s=KEY_S if key else FIRST_KEY_S)
        if got:
            heard[key] = NAMES.index(got)
        remark = "" if got == name else f"The board heard {got or 'nothing'}. "
        if not heard and key + 1 == _SILENT_KEYS:
            break
    return _diagnose_keypad(heard, settings["row_pins"], settings["column_pins"])


def _diagnose_keypad(heard: dict[int, int], rows: list[int], columns: list[int]) -> Verdict:
    """`heard` gives, for each key that did anything, the key that the board took it for."""
    keys = list(range(len(NAMES)))
    if all(heard.get(key) == key for key in keys):
        return Verdict("all 16 keys work")
    if not heard:
        return Verdict("no key works", "Check its eight wires against the pin table")
    # The ribbon's wires serve the four rows and then the four columns.
    wires = [keys[_SIDE * row :][:_SIDE] for row in range(_SIDE)]
    wires += [list(range(column, len(keys), _SIDE)) for column in range(_SIDE)]
    pins = []
    for wire in wires:
        pairs = [{rows[heard[k] // _SIDE], columns[heard[k] % _SIDE]} for k in wire if k in heard]
        shared = [pin for pin in rows + columns if pairs and all(pin in pair for pair in pairs)]
        pins += shared if len(shared) == 1 else []
    if len(set(pins)) == len(wires) and pins != rows + columns:
        changes = {"row_pins": pins[:_SIDE], "column_pins": pins[_SIDE:]}
        return Verdict("its wires are in another order", changes=changes)
    if any(got != key for key, got in heard.items()):
        advice = "Check its eight wires against the pin table, and press only the key that is named"
        return Verdict("some keys give other keys' names", advice)
    dead = ", ".join(NAMES[key] for key in keys if key not in heard)
    working = [len(set(heard) & set(wire)) for wire in wires]
    return Verdict(f"dead: {dead}", _cure_for_dead_keys(working, rows + columns))


def _cure_for_dead_keys(working: list[int], gpios: list[int]) -> str:
    """`working` counts the keys that work on each of the ribbon's wires."""

    def wires_with(count: int) -> list[str]:
        return [
            f"the ribbon's pin {n + 1} (to GPIO {gpio})"
            for n, gpio in enumerate(gpios)
            if working[n] == count
        ]

    if loose := wires_with(0):
        return "Reseat the wire from " + " and ".join(loose)
    # With a row's wire and a column's exchanged, only the key where they cross still works.
    if len(crossed := wires_with(1)) > 1:
        return "These wires seem to be exchanged: " + " and ".join(crossed)
    return "Its wires work. Press harder, or replace the keypad"


CHECKS = {"display": check_display, "keypad": check_keypad, "strip": check_strip}


def next_step(
    name: str, settings: "Body", facts: "Body", answers: list[str]
) -> "Question | Verdict":
    """Gives the question that follows these answers to the check `name`, or its verdict."""
    check = CHECKS[name](settings, facts)
    try:
        question = next(check)
        for answer in answers:
            question = check.send(answer)
    except StopIteration as end:
        verdict: Verdict = end.value
        return verdict
    return question
