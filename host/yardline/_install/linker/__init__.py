"""Links the firmware's modules into a core and the files of its parts.

As a hundred files they would take a board too long to import and too much of its heap, since each
has its own copy of every name that it imports. The linker writes whole-number constants in, leaves
out what only the host uses, and keeps each statement in one file. What it cannot link so that it
means the same, it refuses with a LinkError that gives the file and line.
"""

from .emit import Build, emit
from .files import arrange
from .program import Program
from .strip import LinkError

__all__ = ["Build", "LinkError", "link"]


def link(module: str, platform: str) -> Build:
    """Links all that the `__all__` of `module` needs.

    `platform` is the board's `sys.platform`, with "+wifi" after it if the board can follow a team.
    """
    return emit(module, arrange(Program(platform), module))
