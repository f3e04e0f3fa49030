"""Sittings that meet every kind of game and play in few keys, to show that the stack holds them."""

from tests.support.games import CATCH_UP, STARTS, next_play
from tests.support.sitting import Rehearsal, with_real_cards
from yardline_board._ui.keys import CALL_KEYS, NAMES
from yardline_rules._football.state import CALL, FINAL, PLAYING

_FAR = " +10" * 10
_BY_STEPS = f"""KICK +10, LINE +5, PASS, PASS -5, PASS +10 +10, FLAG -5, LINE +5 FLAG FLAG -5,
    END +1 FLAG FLAG FLAG -5, PASS TURNOVER +5, LINE TURNOVER, LINE, LINE, LINE, LINE, PUNT +5,
    GOAL TURNOVER, GOAL, KICK, PUNT TURNOVER, PASS {_FAR}, GOAL, KICK, END {_FAR},
    PASS TURNOVER {_FAR}, KICK, END {" -5" * 8}, KICK, LINE +5 FLAG FLAG, LINE"""
_BY_SPOTS = """KICK 25, LINE 34, PASS OK, PASS 45, FLAG 1 25, END 28 FLAG 1 20, PASS TURNOVER 30,
    PUNT 20, LINE TURNOVER 15, GOAL OK, KICK 30, END 0 OK, GOAL OK"""


class EveryPlay(Rehearsal):
    """`met` holds the action, ending, flag and fumble of each play that has been made."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.met = set()

    def press(self, script):
        for word in script.split():
            super().press(word)
            desk = self.console.games.desk
            if desk and desk.session.step.play:
                self.met.update(_traits(desk.session.step.play))
        return self

    def play_through(self, count, choose):
        """Plays without the pauses in which a board would save."""
        for keys in self.turns(count, choose):
            self.type(keys)
        return self.rest()

    def call_the_referee(self):
        while self.state.stage != PLAYING:
            self.press("OK")
        for ruling in ("Off-Side", "Foul", "Loose ball"):
            self.press("FLAG OK").pick(ruling).press("OK")
        return self.press("+10 MENU TURNOVER UNDO").rest()


def _traits(play):
    names = ("action", "ending", "flag", "fumble")
    return {(name, getattr(play, name)) for name in names} | {(play.call, play.ending)}


def _rarest(player, draw):
    """Looks at the next cards or dice, and makes the call that shows most that is new."""
    state, game = player.state, player.console.games.desk.session.game
    if state.stage == FINAL:
        return None
    if state.stage != PLAYING:
        return NAMES[draw.choice(player.console.view().choices)[1]]

    def worth(call):
        play = game.apply(state, (CALL, call))[1]
        return len(_traits(play) - player.met), play.holder == play.side, play.gain

    return NAMES[CALL_KEYS[max(game.calls(state), key=worth)]]


def cards(board):
    board.press(STARTS["yalo"]).call_the_referee().play_through(99, _rarest)
    board.press("OK").start_table_game("YA-LO", 1).play_through(25, next_play)
    board.new_game().start_table_game("YA-LO", 1, is_real=True)
    board.play_through(40, with_real_cards)
    board.new_game().start_table_game("YA-LO", 2, is_real=True)
    board.press("OK OK KICK GOAL PASS OK LINE PASS OK")
    board.new_game().start_table_game("YA-LO", 2, is_real=True)
    return board.press("OK OK KICK FLAG FLAG GOAL PASS OK -1 OK OK OK OK OK").rest()  # spelt out


def dice(board):
    board.press(STARTS["bigten"]).play_through(60, _rarest).call_the_referee()
    board.press("FLAG OK").pick("Forfeit").press("-1 OK")
    board.press("OK").start_table_game("Big Ten", 1, is_real=True).play_through(25, with_real_cards)
    return board.press("MENU").pick("Demonstration").rest(2600).rest().press("OK").rest()


def radio(board):
    board.press(STARTS["radio"]).press(_BY_STEPS.replace(",", " ") + " OK").rest()
    board.press(CATCH_UP).press("UNDO MENU").pick("Time-out").press("MENU").pick("End of")
    board.press("MENU").pick("Keep by").type(_BY_SPOTS.replace(",", " ")).rest()
    board.new_game().start_table_game("YA-LO", 1)
    return board.press("MENU").pick("Earlier games").press("-1 OK").rest().connect()


def field(board):
    board.pick("Keep the field", "Start").press(_BY_STEPS.replace(",", " ") + " OK").rest()
    return board.press("MENU").pick("Time-out").press("MENU").pick("End of").press("UNDO").rest()


SITTINGS = {"cards": cards, "dice": dice, "radio": radio, "field": field}
