"""Reads the firmware's modules into statements, with each name traced to where it is defined."""

import ast
import builtins
import functools
import importlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .effects import has_effects, may_act
from .scopes import Mention, mentions
from .strip import LinkError, imported_module, strip

PACKAGES = ("yardline_rules", "yardline_board")
PARTS_MODULE = "yardline_board._storage.parts"

# These see the module that they are called from, or its name, which linking changes.
_SEE_THE_MODULE = frozenset(("globals", "locals", "vars", "dir", "eval", "exec", "execfile"))


class Symbol(NamedTuple):
    """`name` in `module`. For a whole module from outside, such as `os`, `name` is empty."""

    module: str
    name: str

    @property
    def is_ours(self) -> bool:
        return _is_ours(self.module)


BUILD = Symbol(PARTS_MODULE, "BUILD")  # is given the hash of the build


@dataclass(eq=False)
class Statement:
    """One statement of a module's top level, and what each of its global names stands for."""

    module: str
    file: str
    node: ast.stmt
    meanings: list[tuple[Mention, Symbol]] = field(default_factory=list)

    @property
    def defines(self) -> set[Symbol]:
        return {symbol for at, symbol in self.meanings if at.binds and not at.is_nested}

    @functools.cached_property
    def nodes(self) -> list[ast.AST]:
        """All of them, as they are once the constants have been written in."""
        return list(ast.walk(self.node))

    @functools.cached_property
    def may_act(self) -> bool:
        return may_act(self.node)

    @property
    def symbols(self) -> set[Symbol]:
        return {symbol for _, symbol in self.meanings}

    def refusal(self, node: ast.AST, why: str) -> LinkError:
        return LinkError(self.file, node, why)


class Program:
    """`statements` are in the order in which importing the modules would run them."""

    def __init__(self, platform: str) -> None:
        self.statements: list[Statement] = []
        self.names: dict[str, dict[str, Symbol]] = {}  # by module
        self.imports: dict[str, set[str]] = {}  # by module: all that importing it would import
        self.definers: dict[Symbol, list[Statement]] = defaultdict(list)
        self.rebound: set[Symbol] = set()  # those that a function sets, by `global`
        self._platform = platform
        self._constants: dict[Symbol, object] = {}

    def read(self, module: str, file: str = "", asker: ast.AST | None = None) -> None:
        """Adds `module` and those that it imports. `file` and `asker` say who wants it."""
        if module in self.imports:
            return
        if module in self.names:
            raise LinkError(file, asker, f"importing {module} goes round in a circle")
        path, its_file = _locate(module)
        if not path.is_file():
            raise LinkError(file, asker, f"there is no module {module}")
        self.names[module], imports, own = {}, {module}, []
        for node in strip(its_file, path.read_bytes(), self._platform):
            if isinstance(node, ast.Import | ast.ImportFrom):
                imports |= self._import(module, its_file, node)
            else:
                own.append(Statement(module, its_file, node))
        self._add(module, own)
        self.imports[module] = imports

    def _import(self, module: str, file: str, node: ast.Import | ast.ImportFrom) -> set[str]:
        names, imported = self.names[module], set()
        for alias in node.names:
            if isinstance(node, ast.Import):
                if _is_ours(alias.name) or "." in alias.name:
                    raise LinkError(file, node, "import the names themselves, with `from`")
                symbol = Symbol(alias.name, "")
            elif alias.name == "*":
                raise LinkError(file, node, "name what is imported, in place of *")
            else:
                source = imported_module(file, node)
                symbol = Symbol(source, alias.name)
                if symbol.is_ours:
                    self.read(source, file, node)
                    imported = self.imports[source]
                    symbol = self._exported(symbol, file, node)
            if names.setdefault(alias.asname or alias.name, symbol) != symbol:
                raise LinkError(file, node, f"{alias.name} is imported twice")
        return imported

    def _exported(self, wanted: Symbol, file: str, node: ast.AST) -> Symbol:
        symbol = self.names[wanted.module].get(wanted.name)
        if not symbol:
            raise LinkError(file, node, f"{wanted.module} does not define {wanted.name}")
        if symbol in self.rebound:
            raise LinkError(file, node, f"{wanted.name} changes, and an import would copy it")
        return symbol

    def _add(self, module: str, statements: list[Statement]) -> None:
        names, bindings = self.names[module], Counter[str]()
        found = {statement: _mentions(statement) for statement in statements}
        for statement, its_mentions in found.items():
            for at in (at for at in its_mentions if at.binds):
                if names.setdefault(at.name, Symbol(module, at.name)).module != module:
                    raise statement.refusal(at.node, f"{at.name} is imported, and then set")
                bindings[at.name] += 1
                if at.is_nested:
                    self.rebound.add(names[at.name])
        for statement, its_mentions in found.items():
            for at in its_mentions:
                if symbol := _meaning(statement, at, names):
                    statement.meanings.append((at, symbol))
            if all(bindings[symbol.name] == 1 for symbol in statement.defines):
                self._note_constants(statement)
            self._write_in_constants(statement)
            self.statements.append(statement)
            for symbol in statement.defines:
                self.definers[symbol].append(statement)

    def _note_constants(self, statement: Statement) -> None:
        """Works out what `statement` sets, if it makes numbers, strings or tuples from the like."""
        node = statement.node
        needed = [(at.name, symbol) for at, symbol in statement.meanings if not at.binds]
        if not isinstance(node, ast.Assign) or has_effects(node):
            return
        if BUILD in statement.defines or any(s not in self._constants for _, s in needed):
            return
        scope = {name: self._constants[symbol] for name, symbol in needed}
        exec(ast.unparse(node), scope)
        values = {symbol: scope[symbol.name] for symbol in statement.defines}
        if _is_immutable(tuple(values.values())):
            self._constants |= values

    def _write_in_constants(self, statement: Statement) -> None:
        """A value takes less of the heap than a name for it, and is quicker to reach."""
        kept_by_name = set(_where_a_copy_would_not_do(statement.node))
        values = {
            at.node: self._constants[symbol]
            for at, symbol in statement.meanings
            if symbol in self._constants and isinstance(at.node, ast.Name) and not at.binds
            if at.node not in kept_by_name or isinstance(self._constants[symbol], int)
        }
        statement.meanings = [pair for pair in statement.meanings if pair[0].node not in values]
        _WriteIn(values).visit(statement.node)


class _WriteIn(ast.NodeTransformer):
    def __init__(self, values: Mapping[ast.Name, object]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node not in self._values:
            return node
        return ast.parse(repr(self._values[node]), mode="eval").body


def _where_a_copy_would_not_do(statement: ast.stmt) -> Iterator[ast.AST]:
    """`is` can tell a copy from the original, and an f-string cannot hold a string."""
    for node in ast.walk(statement):
        match node:
            case ast.FormattedValue():
                yield from ast.walk(node)
            case ast.Compare(ops=tests) if any(isinstance(t, ast.Is | ast.IsNot) for t in tests):
                yield from ast.walk(node)


def _mentions(statement: Statement) -> list[Mention]:
    """The assembler of a PIO program lends it names of its own in place of the module's."""
    lent: set[ast.AST] = set()
    for node in ast.walk(statement.node):
        if _imports_ours(statement.file, node):
            raise statement.refusal(node, "import this at the top of the module, or make it a Part")
        if isinstance(node, ast.FunctionDef) and any(
            ast.unparse(decorator).startswith("rp2.asm_pio") for decorator in node.decorator_list
        ):
            lent.update(inner for line in node.body for inner in ast.walk(line))
    return [at for at in mentions(statement.node) if at.node not in lent]


def _meaning(statement: Statement, at: Mention, names: dict[str, Symbol]) -> Symbol | None:
    """Gives the symbol that a name means, or None for a built-in or one of a class's own."""
    if at.is_ambiguous:
        if at.name in names:
            raise statement.refusal(at.node, f"{at.name} is both the class's and the module's")
        return None
    if at.name in names:
        return names[at.name]
    may_import = statement.module == PARTS_MODULE and at.name == "__import__"
    if at.name in _SEE_THE_MODULE or (at.name.startswith("__") and not may_import):
        raise statement.refusal(at.node, f"{at.name} would see the linked file, not this module")
    if not hasattr(builtins, at.name):
        raise statement.refusal(at.node, f"{at.name} is not defined")
    return None


def _imports_ours(file: str, node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        return any(_is_ours(alias.name) for alias in node.names)
    return isinstance(node, ast.ImportFrom) and _is_ours(imported_module(file, node))


def _is_immutable(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_immutable, value))
    return isinstance(value, int | str | bytes | None)


def _is_ours(module: str) -> bool:
    return module.partition(".")[0] in PACKAGES


def _locate(module: str) -> tuple[Path, str]:
    """The module's source, and its path from the top of its package."""
    top, *rest = module.split(".")
    folder = Path(importlib.import_module(top).__path__[0])
    path = folder.joinpath(*rest)
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return path, path.relative_to(folder.parent).as_posix()
