"""Where the ball is, whose it is, and the score."""

HOME, AWAY = 0, 1
SIDES = ("home", "away")

KICKOFF, SCRIMMAGE, TRY = range(3)
PHASES = ("kickoff", "scrimmage", "try")

GOAL_LINE = 100
END_ZONE = 10
MAX_SCORE = 999  # the scoreboard has three digits


class Position:
    """A situation, never changed once made. Yards count from the goal line of `ball`.

    `down` and `line_to_gain` are 0 outside a scrimmage. `kicks_out` counts kick-offs out of
    bounds (Y4). `carried` is what a foul has added to the kick-off after this try (Y15).
    """

    def __init__(
        self,
        phase: int,
        ball: int,
        spot: int,
        score: tuple[int, int],
        down: int = 0,
        line_to_gain: int = 0,
        kicks_out: int = 0,
        carried: int = 0,
    ) -> None:
        self.phase = phase
        self.ball = ball
        self.spot = spot
        self.score = score
        self.down = down
        self.line_to_gain = line_to_gain
        self.kicks_out = kicks_out
        self.carried = carried

    @property
    def togo(self) -> int:
        return self.line_to_gain - self.spot

    def is_legal(self) -> bool:
        if self.phase == SCRIMMAGE:
            downs = 1 <= self.down <= 4 and self.spot < self.line_to_gain <= GOAL_LINE
        else:
            downs = self.phase in (KICKOFF, TRY) and self.down == self.line_to_gain == 0
        return (
            downs
            and self.ball in (HOME, AWAY)
            and 0 < self.spot < GOAL_LINE
            and min(self.score) >= 0
            and max(self.score) <= MAX_SCORE
        )

    def moved(self, spot: int) -> "Position":
        """The same down from another spot; a first down if that reaches the line to gain."""
        if self.phase == SCRIMMAGE and spot >= self.line_to_gain:
            return first_down(self.ball, spot, self.score)
        return Position(
            self.phase,
            self.ball,
            spot,
            self.score,
            self.down,
            self.line_to_gain,
            self.kicks_out,
            self.carried,
        )

    def with_score(self, score: tuple[int, int]) -> "Position":
        position = self.moved(self.spot)
        position.score = score
        return position

    def lead(self, side: int) -> int:
        return self.score[side] - self.score[1 - side]

    def plus(self, side: int, points: int) -> tuple[int, int]:
        """Gives the score once `side` has added `points`."""
        home, away = self.score
        if side == HOME:
            return min(home + points, MAX_SCORE), away
        return home, min(away + points, MAX_SCORE)


def first_down(ball: int, spot: int, score: tuple[int, int]) -> Position:
    return Position(SCRIMMAGE, ball, spot, score, 1, min(spot + 10, GOAL_LINE))
