"""The coach's advice, and the chances of winning in its table that lie behind it."""

from yardline_rules._football.position import GOAL_LINE, KICKOFF, SCRIMMAGE, Position, first_down
from yardline_rules._football.setup import COACH
from yardline_rules._football.state import FOUL_OPTION, KICK_OFF, PLAYING, RECEIVE
from yardline_rules._table.coach import CERTAIN, Coach, make_caller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yardline_board._games.table.rows import TableView
    from yardline_board._storage.shelf import Shelf


def reason_for_hint(view: "TableView", name: str, shelf: "Shelf") -> str:
    """`name` is that of the side that asked."""
    game, state, position = view.game, view.state, view.state.position
    coach = make_caller(COACH, game, lambda at, size: shelf.read_coach(game.deck.id, at, size))
    if not isinstance(coach, Coach):
        return "That is a rule of thumb, since this deck has no table of chances."
    side, score = state.to_move, position.score

    def chance(after: Position) -> str:
        return f"{round(100 * coach.chance(state, after, side) / CERTAIN)}%"

    opening = f"Its table gives {name} a chance of winning of"
    if state.stage == PLAYING:
        text = f"{opening} {chance(position)}"
        if position.phase != SCRIMMAGE:
            return text + "."
        if position.down == 4:
            lost = first_down(1 - side, GOAL_LINE - position.spot, score)
            return f"{text}, or {chance(lost)} if the ball is lost here."
        if position.line_to_gain == GOAL_LINE:
            return text + "."
        gained = first_down(side, position.line_to_gain, score)
        return f"{text}, or {chance(gained)} with a first down."
    options = game.options(state)
    if state.stage == FOUL_OPTION:
        outcomes = {option: game.outcome(state, option)[0] for option in options}
    elif RECEIVE in options:
        spot = game.field.kickoff_spot
        outcomes = {
            RECEIVE: Position(KICKOFF, 1 - side, spot, score),
            KICK_OFF: Position(KICKOFF, side, spot, score),
        }
    else:
        return "The two goals are alike, so it makes no difference to the chance of winning."
    assert view.advice is not None
    advised = chance(outcomes.pop(view.advice))
    others = " or ".join(chance(outcome) for outcome in outcomes.values())
    return f"{opening} {advised} that way, and {others} otherwise."
