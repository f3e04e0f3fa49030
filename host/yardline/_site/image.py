"""The files that MicroPython finds when it starts in the browser."""

import json
import zlib
from pathlib import Path

import grimp

import yardline
import yardline_board
import yardline_rules
from yardline._files.decks import BUILT_IN, builtin
from yardline._install.bundle import compiled
from yardline._web.requests import AFTERWARDS, MY_BOARD

ENTRY = "yardline._site.in_browser"
_LIBRARY = "lib"
_FLASH = "flash"
_HOST = Path(yardline.__path__[0])
_CARRIED = (".py", ".txt")


def image() -> bytes:
    """Gives all the files, as `pack` puts them."""
    files = {}
    for path, data in (_firmware() | _host_code()).items():
        if path.endswith(".py"):
            files[f"{_LIBRARY}/{path.removesuffix('.py')}.mpy"] = compiled(data.decode(), path)
        else:
            files[f"{_LIBRARY}/{path}"] = data
    for name in BUILT_IN:
        files |= {f"{_FLASH}/{path}": data for path, data in builtin(name).files()}
    return pack(files)


def pack(files: dict[str, bytes]) -> bytes:
    """Compresses a line of JSON that lists each file's path and size, and then the files."""
    paths = sorted(files)
    listing = json.dumps([[path, len(files[path])] for path in paths]).encode()
    return zlib.compress(b"\n".join([listing, b"".join(files[path] for path in paths)]), 9)


def _firmware() -> dict[str, bytes]:
    """Gives all of the rules and the firmware, which imports some of itself only by name."""
    files = {}
    for package in (yardline_rules, yardline_board):
        folder = Path(package.__path__[0])
        for path in folder.rglob("*"):
            if path.suffix in _CARRIED and "_drivers" not in path.parts:
                files[path.relative_to(folder.parent).as_posix()] = path.read_bytes()
    return files


def _host_code() -> dict[str, bytes]:
    """Gives the host's modules that the page's code imports. Their packages go empty."""
    graph = grimp.build_graph("yardline", exclude_type_checking_imports=True, cache_dir=None)
    entries = {ENTRY, MY_BOARD, AFTERWARDS}
    files: dict[str, bytes] = {}
    for module in entries.union(*map(graph.find_upstream_modules, entries)):
        path = Path(*module.split(".")).with_suffix(".py")
        files |= {f"{folder.as_posix()}/__init__.py": b"" for folder in path.parents[:-1]}
        files[path.as_posix()] = (_HOST.parent / path).read_bytes()
    return files
