"""A real game's log and report, as they come of its records, with no board between."""

import json
from pathlib import Path

from yardline._files.real_games import read_game_file
from yardline._logs.figures import figures
from yardline._logs.transcript import Transcript
from yardline._real.records import replay_of, setup_of
from yardline._real.sources.espn import read_summary
from yardline._real.sources.nfl_csv import read_csv
from yardline_board._storage import record
from yardline_board._storage.record import is_sound
from yardline_rules._football.state import START
from yardline_rules._radio.game import Radio

FAULTS = Path(__file__).parents[1] / "faults"


def transcript_of(records):
    transcript = Transcript(lambda deck_id: None)
    for data in records:
        transcript.add(data)
    return transcript


class Replayed:
    """`source` is a file's path, a summary, or the text of a CSV file."""

    def __init__(self, source):
        if isinstance(source, Path):
            self.game = read_game_file(source)[0]
        elif isinstance(source, str):
            self.game = read_csv(source.splitlines(keepends=True), "game.csv", None)[0]
        else:
            self.game = read_summary(json.loads(json.dumps(source)), "the summary")
        self.steps = replay_of(self.game).steps
        setup = setup_of(self.game)
        steps = [record.Step(record.BY_HAND, 0, (START,), None, Radio(setup).start())]
        for parent, recorded in enumerate(self.steps, record.FIRST_STEP):
            steps.append(recorded.step)
            steps[-1].parent = parent
            assert is_sound(steps[-1]), recorded.description
        self.records = [record.encode_setup(setup), record.encode_teams(self.game.teams)]
        self.records += map(record.encode_step, steps)
        transcript = transcript_of(self.records)
        self.log = transcript.lines
        self.lines = self.log[record.FIRST_STEP + 1 :]  # one for each step
        self.report = figures(transcript.story)

    @property
    def told(self):
        """The words of each play."""
        return [line["text"] for line in self.lines if line["event"] == "play"]

    @property
    def warnings(self):
        return " ".join(self.report["warnings"])

    def counted(self, side, *names):
        return [self.report[side]["statistics"][name] for name in names]


def situation_of(position):
    """A log's position in brief: "home 2&6 34", counted from the goal of the side with the ball."""
    down = f"{position['down']}&{position['togo']}" if "down" in position else position["phase"]
    return f"{position['ball']} {down} {position['spot']}"
