"""The UNDO key."""

from yardline_board._games.desk import Desk
from yardline_board._games.kinds import KINDS
from yardline_board._ui.view import KEYPAD_ONLY
from yardline_rules._football.errors import IllegalMove

from .games import Games


def undo(games: Games) -> None:
    """Takes back something half typed, or a change of game, or else the last decision."""
    desk = games.desk
    if not desk or desk.rub_out():
        return
    desk.close()
    session, journal = desk.session, desk.session.store.journal
    # Only a game in which nobody has done anything yet: one UNDO too many never leaves a game.
    previous = games.previous() if session.is_untouched else 0
    if session.opened_over in journal.games:
        caption = f"Left game {journal.game}. To undo in it, open it again."
        games.later(games.go_back_to, session.opened_over, caption, 0, journal.game)
    elif previous:
        games.later(games.go_back_to, previous, "New game taken back.")
    else:
        _take_back(desk)


def _take_back(desk: Desk) -> None:
    """Says what it took, and what a second press would take."""
    session = desk.session
    is_contest = KINDS[session.setup.game].is_table
    if is_contest and not session.setup.take_backs:
        raise IllegalMove("No take-backs in this game")
    taken = session.undo(is_contest)
    if not taken:
        has_others = len(session.store.journal.games) > 1
        advice = f".{KEYPAD_ONLY} MENU has Earlier games" if has_others else ""
        raise IllegalMove("Nothing to take back" + advice)
    desk.refresh()
    desk.outputs.moved()
    count = f"#{session.take_backs}" if session.take_backs else ""
    caption = f"Undo{count}: {desk.name_step(taken)}."
    following = session.undoable()
    if following:
        caption += f" Next would be {desk.name_step(following)}."
    desk.outputs.caption, desk.outputs.undone = KEYPAD_ONLY + caption, taken
