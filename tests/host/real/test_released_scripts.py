"""The key scripts that each release prints for the recorded games still give what they gave."""

import json

import pytest

from tests.support.player import Player
from tests.support.recorded import GAMES, WHOLE, needs_games, recorded_games
from tests.support.release import under_the_release
from yardline_rules._football.plain import position_to_plain
from yardline_rules._football.state import FINAL

# Their scripts rest on a flag with no yards, go into a second overtime, or reopen a game.
_ODD_GAMES = ("2012010701", "2013011200", "2015020100", "2017020500", "cfb_401404157_4ot")
_ODD_GAMES += ("401426375",)  # it retypes a spot to change its half
_ODD_GAMES += ("401403876",)  # it changes sides after a flag and a quarter's end
# 0.2.0's script gives the offense a first down for its own foul, which 0.3.0 corrected.
_CORRECTED = {"0.2.0": "401404164"}
# Under the release: each line of each game's script, and the situation that it leaves.
_PRINT_SCRIPTS = """
import json, pathlib, sys, tempfile
from yardline._script import parse_script, perform
from yardline._virtual import VirtualBoard, seeds_from

for path in sys.argv[1:]:
    board, lines = VirtualBoard(pathlib.Path(tempfile.mkdtemp(dir=".")), seeds_from(1)), []
    for line in script_of(pathlib.Path(path)).splitlines()[1:]:
        perform(board, parse_script(line))
        state = desk_of(board.console).state
        lines.append((line, position_to_plain(state.position), state.period))
    print(json.dumps([path, lines, state.stage]))
"""
_OF_0_2_0 = """
from yardline._real.files import read_real_game
from yardline._real.listener import Listener
from yardline._real.script import script
from yardline_rules._plain import position_to_plain
def script_of(path): game, _ = read_real_game(path); return script(game, Listener(game))
def desk_of(console): return console.desk
"""
_OF_0_3_0 = """
from yardline._real.files import read_game_file
from yardline._real.script import key_script
from yardline_rules._football.plain import position_to_plain
def script_of(path): return key_script(read_game_file(path, None)[0], {spots})
def desk_of(console): return console.games.desk
"""
_RELEASES = {
    "0.2.0": ("0.2.0", _OF_0_2_0),
    "0.3.0 by steps": ("0.3.0", _OF_0_3_0.format(spots=False)),
    "0.3.0 by spots": ("0.3.0", _OF_0_3_0.format(spots=True)),
}


@pytest.mark.slow
@needs_games
@pytest.mark.parametrize("release", _RELEASES)
def test_every_line_of_a_released_script_leaves_the_same_situation(tmp_path, release):
    version, opening = _RELEASES[release]
    games = recorded_games() + sorted((GAMES / "college").iterdir())
    games = [path for path in games if path.stem != _CORRECTED.get(release)]
    if not WHOLE:
        games = [path for at, path in enumerate(games) if at % 34 == 0 or path.stem in _ODD_GAMES]
    paths = (path.resolve() for path in games)
    printed = under_the_release(tmp_path, opening + _PRINT_SCRIPTS, *paths, version=version)
    scripts, differences = list(map(json.loads, printed.splitlines())), []
    for number, (path, lines, stage) in enumerate(scripts):
        player = Player(tmp_path / str(number))
        for line, position, period in lines:
            state = player.press(line).state
            if (position_to_plain(state.position), state.period) != (position, period):
                differences.append((path, line, position, position_to_plain(state.position)))
                break
        else:
            assert (player.state.stage == FINAL) == (stage == FINAL), path
    assert len(scripts) == len(games) and not differences, differences
