"""The files that make a board, by their paths from the top of its file system."""

import functools
import itertools
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mpy_cross

import yardline_board
from yardline._errors import UserError
from yardline._files.decks import BUILT_IN, builtin
from yardline._files.stock import Stock
from yardline._install.linker import Build, link
from yardline._plan import CODE, MAIN
from yardline_board._storage.parts import OFFSET_BYTES

# The build for each kind of board: its `sys.platform`, and "+wifi" if it can follow a team.
PLATFORMS = {"pico": "rp2", "esp32": "esp32", "pico2w": "rp2+wifi", "esp32s3": "esp32+wifi"}

_BOOT = "yardline_board._runtime.boot"
# Bytecode version 6, no native code, 31-bit small integers: any 32-bit board loads it.
_MPY_HEADER = b"M\x06\x00\x1f"


def files(platform: str) -> dict[str, bytes]:
    """All that a first installation puts on a board, whose build is `platform`."""
    decks = {path: data for name in BUILT_IN for path, data in deck_files(builtin(name)).items()}
    return decks | firmware(platform)


def deck_files(stock: Stock) -> dict[str, bytes]:
    return {f"yardline/{path}": data for path, data in stock.files()}


def firmware(platform: str) -> dict[str, bytes]:
    """In the order for copying: the core, which takes the new parts into use, comes after them."""
    package = Path(yardline_board.__path__[0])
    main = package.with_name(MAIN)  # in a checkout; a wheel keeps it elsewhere
    if package.parent.name != "firmware":
        main = package.parent / "yardline_firmware" / MAIN
    texts = {
        CODE + path.relative_to(package).as_posix(): _as_text(path)
        for path in sorted(package.rglob("*.txt"))
        if path.parent.name != "_follow" or platform.endswith("+wifi")
    }
    return texts | dict(reversed(code(linked(platform)).items())) | {MAIN: _as_text(main)}


def code(build: Build) -> dict[str, bytes]:
    """The core, and the pack of parts that `yardline_board._storage.parts` describes.

    In a traceback each module goes by its number.
    """
    names = (f"y{number}" for number in range(len(build.files)))
    with ThreadPoolExecutor() as pool:
        core, *modules = pool.map(compiled, (file.source for file in build.files), names)
    starts = itertools.accumulate(map(len, modules[:-1]), initial=len(modules) * OFFSET_BYTES)
    offsets = [start.to_bytes(OFFSET_BYTES, "big") for start in starts]
    return {
        f"lib/{build.files[0].module.replace('.', '/')}.mpy": core,
        f"{CODE}{build.hash}.parts": b"".join(offsets + modules),
    }


@functools.cache
def linked(platform: str) -> Build:
    return link(_BOOT, platform)


def trace_in_source(crash: str) -> str:
    """A board's crash file, with the source's files and lines if it names one of our builds."""
    heading = crash.partition("\n")[0]
    builds = (linked(platform) for platform in PLATFORMS.values())
    build = next((build for build in builds if heading.endswith(" build " + build.hash)), None)
    if not build:
        return crash
    origins = {
        f'File "y{number}", line {line}': 'File "{}", line {}, in {}'.format(*origin)
        for number, file in enumerate(build.files)
        for line, origin in file.origins.items()
    }
    return re.sub(r'(File "y\d+", line \d+), in \S+', lambda at: origins.get(at[1], at[0]), crash)


def _as_text(path: Path) -> bytes:
    """Reads a file with the board's line ends, whatever the checkout's are."""
    return path.read_text("utf-8").encode()


@functools.cache
def compiled(source: str, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        given, output = Path(folder, "in.py"), Path(folder, "out.mpy")
        given.write_text(source, "utf-8")
        # With -s the bytes are the same from any computer.
        arguments = ("-s", name, "-o", str(output), str(given))
        with mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            complaint = process.communicate()[0].decode(errors="replace").strip()
        if process.returncode:
            raise UserError(f"mpy-cross cannot compile the firmware: {complaint}")
        data = output.read_bytes()
    if not data.startswith(_MPY_HEADER):
        raise UserError(
            "this mpy-cross writes bytecode that MicroPython 1.25 cannot load; "
            "run: pip install 'mpy-cross==1.25.*'"
        )
    return data
