"""The few file operations that must behave alike on littlefs and on a computer."""

import os

CRASH_FILE = "/crash.txt"
_SIZE = 6  # in what `stat` gives
_ENOENT_IN_A_BROWSER = 44  # MicroPython's WebAssembly build numbers its errors differently
ENOENT, ENOSPC = 2, 28  # the same on littlefs and on computers

# MicroPython has no `replace`; on littlefs its `rename` does the same, atomically.
_replace = getattr(os, "replace", os.rename)


def listing(folder: str, suffix: str) -> list[str]:
    """Sorts the names, less `suffix`, of the files that end in it. A missing folder is empty."""
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    return sorted(name[: -len(suffix)] for name in names if name.endswith(suffix))


def make_folder(path: str) -> None:
    try:
        os.stat(path)
    except OSError:
        os.mkdir(path)


def read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def file_size(path: str) -> int:
    """Gives 0 for a missing file. Any other failure raises OSError."""
    try:
        return int(os.stat(path)[_SIZE])
    except OSError as error:
        if error.errno not in (ENOENT, _ENOENT_IN_A_BROWSER):
            raise
        return 0


def write_file(path: str, data: bytes) -> None:
    """After a power cut the file is the old one or the new one."""
    with open(path + ".tmp", "wb") as file:
        file.write(data)
    _replace(path + ".tmp", path)


def free_bytes(folder: str) -> int:
    if not hasattr(os, "statvfs"):  # a virtual board on Windows
        return 1 << 29
    _, block_bytes, blocks, _, free = os.statvfs(folder)[:5]
    # littlefs counts some blocks in use twice, so when it is full the rest wraps round.
    return block_bytes * free if 0 <= free <= blocks else 0
