"""The panel that shows a rule."""

from yardline_board._ui.keys import CALL_OF, OK, PLUS_10
from yardline_board._ui.panels import Panel
from yardline_board._ui.screen import ROWS, wrap
from yardline_board._ui.view import KEYPAD_ONLY, View, named

from .desk import TableDesk
from .rulebook import topic_text

_TEXT_ROWS = ROWS - 1


class RulePanel(Panel):
    """Shows a rule on the whole screen. +10 turns the page, and any other key closes it."""

    def __init__(self, desk: TableDesk, topic: str) -> None:
        super().__init__(desk.panels)
        self._desk = desk
        _, *rule = topic_text(desk.rule_files, topic).split("\n")
        self._rule = " ".join(rule) or "The rules are missing. Run yardline install"

    def press(self, key: int) -> None:
        if key == PLUS_10 and len(wrap(self._rule.replace("|", ""))) > _TEXT_ROWS * (self.at + 1):
            self.at += 1
            return
        self.panels.back()
        if key in CALL_OF:  # whoever has read enough to call a play need not call it twice
            self._desk.press(key)

    def view(self) -> View:
        view = View("rule", _pages, self._rule.replace("|", KEYPAD_ONLY))
        view.value, view.choices = self.at, [("back", OK)]
        return view


def _pages(view: View, names: tuple[str, str]) -> list[list[str]]:
    rows = wrap(named(view.story, names))[_TEXT_ROWS * view.value :]
    prompt = "+10 more OK back" if len(rows) > _TEXT_ROWS else "OK: back"
    return [(rows + [""] * _TEXT_ROWS)[:_TEXT_ROWS] + [prompt]]
