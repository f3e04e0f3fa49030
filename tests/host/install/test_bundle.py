"""The files that make a board: the linked firmware behaves as its sources do."""

import json
import shutil

import pytest

from tests.support import micropython
from tests.support.cli import in_this_process, output, refusal, yardline
from tests.support.games import CATCH_UP, whole_game
from yardline._install import bundle
from yardline._plan import CODE
from yardline_board._storage.pins import BOARDS
from yardline_board._ui.keys import NAMES

pytestmark = pytest.mark.slow

FROM_THE_CORE = "import stand_in_machine\nfrom .._runtime.boot import "


def written(folder):
    files = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize("game", ["yalo", "bigten", "radio"])
def test_whole_game_gives_the_same_frames_screens_and_journal(tmp_path, game):
    script = whole_game(tmp_path / "rehearsal", game) + f" {CATCH_UP}" * (game == "radio")
    assert in_this_process("install", "--board", "esp32", "--to", tmp_path).exit_code == 0
    virtual = (micropython.ROOT / "firmware/yardline_board/_console/virtual.py").read_text()
    for module, source in {
        "_console/console.py": FROM_THE_CORE + "Console",
        "_console/virtual.py": virtual.replace("from yardline_rules", "# from"),
        "_storage/settings.py": FROM_THE_CORE + "Settings",
        "_storage/pins.py": f"BOARDS = {BOARDS}",
        "_ui/keys.py": f"NAMES = {NAMES}",
        "_ui/view.py": "View = None",
    }.items():
        (path := tmp_path / CODE / module).parent.mkdir(exist_ok=True)
        path.write_text(source)
    seen = []
    for search in (micropython.SEARCH_PATH, f"{tmp_path}/lib:{micropython.SCRIPTS}:.frozen"):
        shutil.copytree(tmp_path / "rehearsal/decks", (root := tmp_path / str(len(seen))) / "decks")
        printed = micropython.run("press_keys.py", root, 1, stdin=script, search=search)
        seen.append((printed, (root / "games/00001.game").read_bytes()))
    assert seen[0] == seen[1] and len(seen[0][1]) > 64 * 60


@pytest.mark.parametrize(("board", "platform"), [("pico", "rp2"), ("ESP32", "esp32")])
def test_folder_gets_just_what_a_first_install_puts_on_that_board(tmp_path, board, platform):
    (stale := tmp_path / CODE / "01234567.parts").parent.mkdir(parents=True)
    stale.write_bytes(b"M")
    told = json.loads(
        in_this_process("install", "--board", board, "--to", tmp_path, "--json").stdout
    )
    assert written(tmp_path) == bundle.files(platform)
    assert told["copied"] == list(bundle.files(platform))


def test_folder_with_another_program_is_left_alone(tmp_path):
    (tmp_path / "main.py").write_text("print('blink')")
    assert "another program's" in refusal("install", "--board", "pico", "--to", tmp_path)
    assert written(tmp_path) == {"main.py": b"print('blink')"}
    assert "go together" in yardline("install", "--to", tmp_path).stderr


def test_traceback_is_traced_to_the_source_only_for_its_own_build(monkeypatch):
    monkeypatch.setattr(bundle, "PLATFORMS", {"esp32": "esp32"})  # each takes seconds to link
    build = bundle.linked("esp32")
    number, line = next(
        (number, line)
        for number, file in enumerate(build.files)
        for line, text in enumerate(file.source.splitlines(), 1)
        if "No earlier game" in text
    )
    trace = f'\n  File "y{number}", line {line}, in step\nKeyError: 1'
    traced = bundle.trace_in_source(f"Yardline 9 build {build.hash}{trace}")
    path, at = traced.split('"')[1], int(traced.split("line ")[2].partition(",")[0])
    source = (micropython.ROOT / "firmware" / path).read_text().splitlines()
    assert "No earlier game" in source[at - 1]
    assert bundle.trace_in_source(f"Yardline 9 build 01234567{trace}").endswith(trace)


def test_folder_whose_name_is_not_valid_text_is_written_and_named(tmp_path):
    told = output("install", "--board", "pico", "--to", tmp_path / "Zo\udceb")
    assert "Zo\\udceb" in told and (tmp_path / "Zo\udceb/main.py").exists()
