"""The top half of the screen. Each name stands at the end of the field that its side defends."""

from yardline_rules._football.state import FINAL, FOUL_OPTION, PLAYING, State

from .screen import Screen, spread
from .words import situation


def draw_title(screen: Screen, banner: str) -> None:
    screen.put(0, "")
    screen.put_score("YARDLINE", "", banner)
    screen.put(3, "")


def draw_names(screen: Screen, state: State, names: tuple[str, str], status: str) -> None:
    screen.put(0, f"{names[state.left]:<3}{status:^10}{names[1 - state.left]:>3}")


def draw_score(screen: Screen, state: State, names: tuple[str, str], banner: str) -> None:
    position = state.position
    screen.put_score(str(position.score[state.left]), str(position.score[1 - state.left]), banner)
    if state.stage == FINAL:
        screen.put(3, "     FINAL      ")
    elif state.stage not in (PLAYING, FOUL_OPTION):
        screen.put(3, " Kick-off next  ")
    else:
        arrow = ">" if position.ball == state.left else "<"
        screen.put(3, spread(situation(position, names), arrow))
