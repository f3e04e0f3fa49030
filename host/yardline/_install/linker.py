"""Links the firmware's modules into one, with their whole-number constants written in.

As sixty files they would take a Pico too long to import and too much of its heap: each has its own
copy of every name that it imports, and a block of flash. The linker takes only what the firmware
does: `from … import` between its modules, at the top level, with no cycles.
"""

import ast
import importlib
from dataclasses import dataclass
from importlib.util import resolve_name
from pathlib import Path

from yardline._install.names import shorten

_PACKAGES = ("yardline_rules", "yardline_board")


class LinkError(Exception):
    pass


@dataclass(frozen=True)
class Linked:
    source: str
    origins: dict[int, tuple[str, int, str]]  # by line: its own file, line and function
    long_names: dict[str, str]  # by the short names that replace them


def link(module: str, exports: set[str], platform: str) -> Linked:
    """`module` and all that it needs, where `sys.platform` is `platform`."""
    linker = _Linker(platform)
    if any(linker.add(module)[name] != name for name in exports):
        raise LinkError(f"{module} exports a name that another module uses")
    parts = _reachable(linker.parts, exports)
    whole = ast.Module([statement for _, statement in parts], [])
    functions = _functions(whole)
    long_names = shorten(whole, {name for part in whole.body for name in _defined(part)}, exports)
    source = ast.unparse(whole) + "\n"
    lines, origins = source.encode().splitlines(), {}
    for (file, old), new in zip(parts, ast.parse(source).body, strict=True):
        for before, after in zip(_statements(old), _statements(new), strict=True):
            origins[after.lineno] = (file, before.lineno, functions.get(before, "<module>"))
            match after:
                # `unparse` writes `a, b = (c, d)`, for which MicroPython allocates a tuple.
                case ast.Assign(targets=[ast.Tuple()], value=ast.Tuple(col_offset=at)):
                    line = lines[after.lineno - 1]
                    lines[after.lineno - 1] = line[:at] + line[at + 1 : -1]
    return Linked(b"\n".join(lines).decode() + "\n", origins, long_names)


def _functions(module: ast.Module) -> dict[ast.stmt, str]:
    """The name of the innermost function round each statement that has one."""
    functions = (node for node in ast.walk(module) if isinstance(node, ast.FunctionDef))
    return {s: node.name for node in functions for part in node.body for s in _statements(part)}


def _statements(node: ast.AST) -> list[ast.stmt]:
    return [part for part in ast.walk(node) if isinstance(part, ast.stmt)]


def _defined(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Assign(targets=targets):
            return [n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name)]
        case ast.Import(names=names) | ast.ImportFrom(names=names):
            return [alias.asname or alias.name for alias in names]
    raise LinkError(f"cannot link line {statement.lineno}: {ast.unparse(statement)[:60]}")


def _reachable(parts: list[tuple[str, ast.stmt]], wanted: set[str]) -> list[tuple[str, ast.stmt]]:
    """Leaves out what only the host uses."""
    kept: set[int] = set()
    wanted = set(wanted)
    while new := {at for at, (_, s) in enumerate(parts) if wanted & set(_defined(s))} - kept:
        kept |= new
        wanted |= {n.id for at in new for n in ast.walk(parts[at][1]) if isinstance(n, ast.Name)}
    return [parts[at] for at in sorted(kept)]


class _Linker:
    def __init__(self, platform: str) -> None:
        self.parts: list[tuple[str, ast.stmt]] = []
        self._platform = platform
        self._modules: dict[str, dict[str, str]] = {}  # what each one's names have become
        self._owners: dict[str, str] = {}
        self._values: dict[str, object] = {}

    def add(self, module: str) -> dict[str, str]:
        if module in self._modules:
            return self._modules[module]
        top, *rest = module.split(".")
        folder = Path(importlib.import_module(top).__path__[0])
        path = folder.joinpath(*rest).with_suffix(".py") if rest else folder / "__init__.py"
        file = path.relative_to(folder.parent).as_posix()
        tree = _Strip(self._platform).visit(ast.parse(path.read_bytes()))
        names = self._modules[module] = {}
        own = []
        for statement in tree.body:
            match statement:
                case ast.ImportFrom(module=source, level=level) if level or _is_ours(source):
                    package = module.rpartition(".")[0]
                    theirs = self.add(resolve_name("." * level + (source or ""), package))
                    names |= {a.asname or a.name: theirs[a.name] for a in statement.names}
                case ast.Import() | ast.ImportFrom():
                    self._add_outside(file, statement)
                case _:
                    own.append(statement)
        for name in (name for statement in own for name in _defined(statement)):
            taken = self._owners.setdefault(name, module) != module
            names[name] = f"{name}_{len(self._modules)}{rest[-1]}" if taken else name
        for statement in own:
            statement = _Rename(file, names, self._values).visit(statement)
            if not self._is_number(statement):
                self.parts.append((file, statement))
        return names

    def _add_outside(self, file: str, statement: ast.Import | ast.ImportFrom) -> None:
        origin = getattr(statement, "module", "")
        for alias in statement.names:
            if self._owners.setdefault(alias.name, f"<{origin}>") != f"<{origin}>":
                raise LinkError(f"{file}: {alias.name} already has another meaning")
        if all(ast.dump(statement) != ast.dump(other) for _, other in self.parts):
            self.parts.append((file, statement))

    def _is_number(self, statement: ast.stmt) -> bool:
        """Notes the constants that `statement` sets; true if nothing else is left of it."""
        names = _defined(statement)
        if not isinstance(statement, ast.Assign) or not all(
            n.lstrip("_")[0].isupper() for n in names
        ):
            return False
        scope = {"__builtins__": {"range": range, "len": len}, **self._values}
        try:
            exec(ast.unparse(statement), scope)
        except NameError:
            return False
        self._values |= {name: scope[name] for name in names}
        return all(type(scope[name]) is int for name in names)


def _is_ours(module: str | None) -> bool:
    return (module or "").split(".")[0] in _PACKAGES


class _Strip(ast.NodeTransformer):
    """Removes docstrings, annotations, and branches for the type checker or another port."""

    def __init__(self, platform: str) -> None:
        self._known = {"TYPE_CHECKING": False, "sys.platform == 'rp2'": platform == "rp2"}

    def visit_If(self, node: ast.If) -> object:
        self.generic_visit(node)
        truth = self._known.get(ast.unparse(node.test))
        return node if truth is None else node.body if truth else node.orelse

    def visit_Module(self, node: ast.Module) -> object:
        node.body = node.body[ast.get_docstring(node) is not None :]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.ClassDef) -> object:
        node.body = node.body[ast.get_docstring(node) is not None :]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        self.generic_visit(node)
        node.body = node.body or [ast.copy_location(ast.Pass(), node)]
        return node

    visit_ClassDef = visit_FunctionDef

    def visit_arg(self, node: ast.arg) -> object:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> object:
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)


class _Rename(ast.NodeTransformer):
    """Rewrites one top-level statement. Only names that no function binds can be changed."""

    def __init__(self, file: str, names: dict[str, str], values: dict[str, object]) -> None:
        self._file, self._names, self._values = file, names, values
        self._inside = False

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.ClassDef) -> object:
        if not self._inside:
            node.name, self._inside = self._names[node.name], True
        return self.generic_visit(node)

    visit_ClassDef = visit_FunctionDef

    def visit_FormattedValue(self, node: ast.FormattedValue) -> object:
        # Python 3.12 and 3.13 at first wrote these back in quotes that MicroPython cannot read.
        if "'" in ast.unparse(node.value):
            raise LinkError(f"{self._file} line {node.lineno}: a string inside an f-string")
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> object:
        self._check_local(node.arg)
        return node

    def visit_Name(self, node: ast.Name) -> object:
        name = self._names.get(node.id)
        if isinstance(node.ctx, ast.Store) and self._inside:
            self._check_local(node.id)
        elif isinstance(node.ctx, ast.Load) and type(value := self._values.get(name or "")) is int:
            return ast.parse(str(value), mode="eval").body
        node.id = name or node.id
        return node

    def _check_local(self, name: str) -> None:
        if name in self._names and (self._names[name] != name or name in self._values):
            raise LinkError(f"{self._file}: a local {name} hides the module's")
