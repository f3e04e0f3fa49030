"""Linked code means what its source means, on MicroPython; or the linker says where it cannot."""

import shutil
import subprocess
import textwrap
from pathlib import Path

import pytest

import yardline_board
from tests.support import micropython
from yardline._install import bundle
from yardline._install.linker import LinkError, link

PARTS = Path(yardline_board.__path__[0], "_storage/parts.py")
RULES = micropython.ROOT / "shared"
USES_PARTS = "from yardline_board._storage.parts import Part, loaded\n"


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Writes a firmware of the modules given; `top` has the function `main`."""
    folder = tmp_path / "source/yardline_board"
    (folder / "_storage").mkdir(parents=True)
    shutil.copy(PARTS, folder / "_storage")
    monkeypatch.setattr(yardline_board, "__path__", [str(folder)])

    def write(**modules):
        modules["top"] += "\n__all__ = ['main']\n"
        for name, source in modules.items():
            (folder / f"{name}.py").write_text(textwrap.dedent(source))
        return folder.parent

    return write


def printed(folder):
    line = [micropython.executable(), "-c", "from yardline_board.top import main; main()"]
    done = subprocess.run(
        line, env=micropython.environment(f"{folder}:{RULES}"), capture_output=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.decode().split()


def linked_beside(source):
    for path, data in bundle.code(link("yardline_board.top", "linux")).items():
        (source.parent / path).parent.mkdir(parents=True, exist_ok=True)
        (source.parent / path).write_bytes(data)
    return source.parent / "lib"


SAME = {
    "global": (
        "1 2 7",
        "from .a import read\n_count = 0\ndef bump():\n global _count\n _count += 1\n return _count"
        "\ndef main(): print(bump(), bump(), read())",
        "_count = 7\ndef read(): return _count",
    ),
    "private attributes by name": (
        "3 True",
        "import sys\nclass A:\n _name = 3\n"
        "def main(): print(getattr(A, '_name'), sys.implementation._mpy > 0)",
        "",
    ),
    "private attributes of a base and its heirs": (
        "1 2 3 4 5",
        "from .a import A\nclass B(A):\n _size = 2\n _twice = 2 * _size\n"
        " def _hook(self): return self._twice - 1\n def _do_it(self): return 5\n"
        "def main():\n b = B()\n print(*b.all(), b._twice, getattr(b, '_do_' + 'it')())",
        "class A:\n _size = 0\n def __init__(self): self._own = 1\n"
        " def all(self): return self._own, (lambda: self._size)(), self._hook()",
    ),
    "arguments by keyword, in closures and beside globals": (
        "3 7 9 2",
        "seen = [9]\ndef f(low, high=seen): return high[0] - low\n"
        "def g(step):\n def add(more):\n  nonlocal step\n  step += more\n add(2)\n return step\n"
        "def h(max): return seen[0], (lambda seen: seen)(max)\n"
        "def main(): print(f(1, high=[4]), g(5), *h(2))",
        "",
    ),
    "a decorated class that nothing names": (
        "Quiet",
        "from .a import SEEN\ndef main(): print(*SEEN)",
        "SEEN = []\ndef note(c):\n SEEN.append(c.__name__)\n return c\n@note\nclass Quiet: pass",
    ),
    "calls and loops at the top level": (
        "loading 0 1 2",
        "from .a import SEEN\ndef main(): print(*SEEN)",
        "SEEN = []\nunused = print('loading')\nfor n in range(3):\n SEEN.append(n)",
    ),
    "two classes of one name": (
        "Fault Fault False",
        "from .a import Fault as Theirs\nclass Fault: pass\n"
        "def main(): print(Fault.__name__, Theirs.__name__, Fault is Theirs)",
        "class Fault: pass",
    ),
    "a module's own max": (
        "2 mine",
        "from .a import theirs\ndef main(): print(max(1, 2), theirs())",
        "def max(): return 'mine'\ndef theirs(): return max()",
    ),
    "locals that hide a constant": (
        "1 [2] 3 4 5",
        "N = 5\ndef f(N): return N\nclass C:\n N = 4\n"
        "def main(): print(f(1), [N for N in [2]], (lambda N: N)(3), C.N, N)",
        "",
    ),
    "a constant set twice, and one below zero": (
        "1 2 9",
        "N = 1\nFIRST = [N]\nN = 2\nLOW = -3\ndef main(): print(FIRST[0], N, LOW ** 2)",
        "",
    ),
    "a tuple that is compared by identity, and a string in an f-string": (
        "True <a>",
        "from .a import T, S, same\ndef main(): print(same(T), f'<{S}>')",
        "T = (1, 2)\nS = 'a'\ndef same(t): return t is T",
    ),
    "a word of a table, which the core and a part keep once": (
        "True",
        USES_PARTS + "from .b import MARKS\nP = Part('yardline_board.a', 'Late')\n"
        "def main(): print(id(P.load().mark) == id(MARKS[0]))",
        "from .b import MARKS\nclass Late:\n mark = MARKS[0]",
    ),
    "a part that shares a class with the core": (
        "True 4",
        USES_PARTS + "from .b import Base\nP = Part('yardline_board.a', 'Late')\n"
        "def main(): print(isinstance(P.load()(), Base), P.load().size)",
        "from .b import Base\nclass Late(Base):\n size = 4",
    ),
}


@pytest.mark.parametrize("case", SAME)
def test_linked_code_prints_what_its_source_prints(package, case):
    expected, top, a = SAME[case]
    source = package(top=top, a=a, b="class Base: pass\nMARKS = ('G-#', 'L-#')")
    assert printed(source) == printed(linked_beside(source)) == expected.split()


def test_passing_part_makes_way_for_the_next_and_a_kept_one_stays(package):
    top = USES_PARTS + textwrap.dedent("""
        import sys
        A = Part("yardline_board.a", "f")
        B = Part("yardline_board.a", "g")
        C = Part("yardline_board.a", "h")
        def count(): print(len([name for name in sys.modules if name[:2] == "_y"]))
        def main():
            count()
            A.keep(); count()
            g = B.load(); count()
            C.load(); count()
            loaded.drop_passing(); count()
            loaded.drop_all(); count()
            print(g())
        """)
    source = package(top=top, a="def f(): pass\ndef g(): return 'works'\ndef h(): pass")
    assert printed(linked_beside(source)) == ["0", "1", "2", "2", "1", "0", "works"]
    package(top=top.replace("def main():", "def main():\n    loaded.is_ample = True"))
    assert printed(linked_beside(source)) == ["0", "1", "2", "3", "3", "3", "works"]


IN_A_PART = USES_PARTS + "def main(): Part('yardline_board.a', 'f').load()"
TYPED = USES_PARTS + (
    "if TYPE_CHECKING: from .a import C\nmain: 'Part[type[C]]' = Part('yardline_board.a', 'C')"
)
TWO_CLASSES = "class A: pass\nclass B: pass"
REFUSED = [
    ("top.py:2: .*see the linked file", "def main():\n return globals()", ""),
    ("top.py:2: .*see the linked file", "def main():\n return eval('main')", ""),
    ("top.py:2: .*see the linked file", "def main():\n return __name__", ""),
    ("top.py:2: .*see the linked file", "def main():\n return __import__('os')", ""),
    ("top.py:3: .*f is not defined", "from .a import g\ndef main():\n g(f)", "f = g = []"),
    ("top.py:2: .*top of the module", "def main():\n from .a import f", "f = []"),
    ("top.py:1: .*in place of \\*", "from .a import *", "f = []"),
    ("top.py:1: .*the names themselves", "import yardline_board.a", ""),
    ("top.py:1: .*does not define a", "from .b import a", ""),
    ("top.py:1: .*no module", "from .c import f", ""),
    ("a.py:1: .*in a circle", "from .a import f\nmain = f", "from .top import main"),
    ("top.py:2: .*imported twice", "from .a import f\nfrom os import stat as f", "f = []"),
    ("top.py:2: .*imported, and then set", "from .a import f\nf = 1", "f = []"),
    ("top.py:1: .*would copy it", "from .a import n", "n = 0\ndef f():\n global n\n n = 1"),
    ("top.py:3: .*the class's and the module's", "n = []\nclass main:\n n = n", ""),
    ("top.py:3: .*would hide g", "from .a import f as g\ndef main(f):\n return g", "f = []"),
    (
        "top.py:3: .*rename one",
        "from .a import g\nif g:\n def f(): pass\nmain = f",
        "f = []\ng = [f]",
    ),
    ("top.py:2: .*may do work", "def main():\n assert print()", ""),
    ("top.py:3: .*property unread", "class main:\n def f(self):\n  return super().size", ""),
    ("top.py:2: .*inside an f-string", "def main():\n return f\"{'a'.upper()}\"", ""),
    ("top.py:2: .*two plain strings", USES_PARTS + "def main(n): Part(n, 'f')", ""),
    ("top.py:2: .*no class or function f", IN_A_PART, "g = []"),
    ("top.py:3: .*always loaded", "from .a import f\n" + IN_A_PART + "; f", "def f(): pass"),
    ("top.py:3: .*annotate this", TYPED.replace("type[C]", "type[D]"), "class C: pass"),
    ("top.py:3: .*annotate this", TYPED.replace("from .a", "from .b"), "class C: pass"),
    ("top.py:2: .*by itself", "def main():\n return 1 and WITH_WIFI", ""),
    ("top.py:3: .*one base", "from .a import A, B\n\nclass main(A, B): pass", TWO_CLASSES),
    ("a.py:2: .*run again", IN_A_PART, "def f(): pass\nprint('loading')"),
    ("a.py:3: .*is lost", IN_A_PART, "seen = []\ndef f():\n seen.append(1)"),
    ("a.py:1: .*has a copy", IN_A_PART, "n = 0\ndef f():\n global n\n n += 1"),
    ("a.py:3: .*loaded again", IN_A_PART, "class C: pass\ndef f(x):\n isinstance(x, C)"),
]


@pytest.mark.parametrize(("why", "top", "a"), REFUSED)
def test_what_cannot_be_linked_is_refused_with_its_file_and_line(package, why, top, a):
    package(top=top, a=a, b="")
    with pytest.raises(LinkError, match="^yardline_board/" + why):
        link("yardline_board.top", "linux")


def test_only_a_board_with_wifi_gets_the_code_for_it(package):
    top = "from .a import join\ndef main():\n if WITH_WIFI:\n  join()"
    package(top=top, a="def join(): return 'the network'")
    for platform, has_it in [("rp2", False), ("rp2+wifi", True)]:
        assert ("the network" in link("yardline_board.top", platform).files[0].source) == has_it


def test_hash_follows_the_code_and_not_its_comments(package):
    hashes = []
    for source in ("def main(): return 1", "# One.\ndef main(): return 1", "def main(): return 2"):
        package(top=source)
        hashes.append(link("yardline_board.top", "linux").hash)
    assert hashes[0] == hashes[1] != hashes[2]
