"""The view of a table game. It asks for a "call" or an "option", or says "wait" or "final"."""

from yardline_board._games.desk import GameView
from yardline_board._ui.keys import MINUS_1, MINUS_5, OK
from yardline_rules._table.game import TableGame

OPTION_KEYS = (OK, MINUS_1, MINUS_5)


class TableView(GameView):
    game: TableGame
    news = ""  # what followed the play, or came in its place
    why = ""  # the topic of `rule_files` that explains the play, if it might surprise
    rule_files: tuple[str, ...] = ()
    cue = chores = ""  # what is to be done with real cards, in a few words and in full
    advice: "int | None" = None  # the call or option that the coach has hinted at
    is_paused = is_demonstration = False
