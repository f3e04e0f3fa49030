"""Code that stays on flash until it is wanted: a kind of game, or a panel.

A small heap has room for one kind of game and one passing part. The linker puts the modules of all
parts into one file, the pack. Unlinked, as on a computer, a part is an ordinary import.
"""

import sys

if sys.implementation.name == "micropython":
    import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any, Generic, TypeVar

    Given = TypeVar("Given", covariant=True)
else:  # MicroPython has no `typing`, and so `Generic[Given]` is made to mean `object`
    Given, Generic = 0, (object,)

# The linker puts the hash of the linked code here. It names the pack, and it is how a traceback is
# matched to its source.
BUILD = "unlinked"
# The linker keeps what is under `if WITH_WIFI:` only for a board that can follow a team by itself.
WITH_WIFI = True

# The pack begins with the offset of each module's bytecode, from module 1 on.
OFFSET_BYTES = 4
MODULE_NAME = "_y%d"
_MOUNTED_AT = "/_"
_PACKED = "_y"  # what any module is called while it is being imported


class Part(Generic[Given]):
    """Names a class without importing it, as `_DIAL: "Part[type[Dial]]" = Part("module", "Dial")`.

    The linker sees that the annotation names the same class, so mypy checks every call through it.
    """

    def __init__(self, module: "str | bytes", name: str) -> None:
        self._module = module  # once linked, the numbers of the modules that it needs, its own last
        self._name = name

    def load(self) -> "Given":
        """Loads the part for passing use. What is made from it works after that too."""
        if isinstance(self._module, str):
            __import__(self._module)
            module = sys.modules[self._module]
        else:
            module = loaded.fetch(self._module)
        given: Given = getattr(module, self._name)
        return given

    def keep(self) -> "Given":
        """Loads the part, and keeps it for as long as this kind of game is played."""
        if isinstance(self._module, bytes):
            loaded.kept.update(self._module)
        return self.load()


class Loaded:
    """The pack's modules that are in memory, by their numbers."""

    def __init__(self) -> None:
        self.is_ample = False  # the heap holds every part, so none is ever dropped
        self.is_small = False  # it has room for only one kind of game
        self.kept: set[int] = set()
        self.present: set[int] = set()
        self._last_used = b""

    def fetch(self, numbers: bytes) -> "Any":
        """Loads those of these modules that are missing, and gives the last."""
        self._last_used = numbers
        if numbers[-1] not in self.present:
            self.drop_passing(numbers)
        for number in numbers:
            if number in self.present:
                continue
            vfs.mount(_PackedModule(number), _MOUNTED_AT)
            sys.path.insert(0, _MOUNTED_AT)
            try:
                sys.modules[MODULE_NAME % number] = __import__(_PACKED)
            finally:
                sys.modules.pop(_PACKED, None)
                sys.path.pop(0)
                vfs.umount(_MOUNTED_AT)
            self.present.add(number)
        return sys.modules[MODULE_NAME % numbers[-1]]

    def drop_passing(self, needed: bytes = b"") -> None:
        if not self.is_ample:
            for number in self.present.difference(self.kept, needed):
                self.present.remove(number)
                del sys.modules[MODULE_NAME % number]

    def drop_unused(self) -> None:
        """Drops a passing part that has not been asked for since this was last called."""
        self.drop_passing(self._last_used)
        self._last_used = b""

    def drop_all(self) -> None:
        """Makes way for another kind of game."""
        self.kept.clear()
        self.drop_passing()


class _PackedModule:
    """A file system with one `.mpy` in it, since MicroPython loads bytecode only by importing it.

    As separate files the modules would each take a whole block of flash.
    """

    def __init__(self, number: int) -> None:
        self._pack = pack = open(beside_code(BUILD + ".parts"), "rb")  # noqa: SIM115
        pack.seek((number - 1) * OFFSET_BYTES)
        pack.seek(int.from_bytes(pack.read(OFFSET_BYTES), "big"))

    def mount(self, *_: bool) -> None:
        """There is nothing to prepare, and nothing for `umount` to put away."""

    umount = mount

    def stat(self, path: str) -> tuple[int, ...]:
        if path != f"/{_PACKED}.mpy":
            raise OSError
        return (0x8000,) + (0,) * 9  # a file

    def open(self, path: str, mode: str) -> "IO[bytes]":
        """The importer reads only as far as the module's end, and closes the file."""
        return self._pack


def beside_code(path: str) -> str:
    """Where a file that comes with the firmware is, given its `path` within the package."""
    folder: Any = sys.modules["yardline_board"].__path__
    return (folder if isinstance(folder, str) else folder[0]) + "/" + path


loaded = Loaded()
