"""Writes the linked files' source, and notes where each line came from."""

import ast
import builtins
import hashlib
from collections import Counter
from dataclasses import dataclass

from yardline_board._storage.parts import MODULE_NAME

from .files import Layout
from .names import borrowed_names, number_arguments, number_private_attributes, opening_list
from .program import BUILD, Statement, Symbol
from .scopes import Mention

_UNKNOWN = "the hash of the build"  # stands for it until it is known


@dataclass
class File:
    module: str
    source: str
    origins: dict[int, tuple[str, int, str]]  # by line: its own file, line and function


@dataclass(frozen=True)
class Build:
    hash: str
    files: list[File]  # the core first


def emit(module: str, layout: Layout) -> Build:
    files = _Writer(module, layout).files()
    whole = "".join(file.source for file in files)
    digest = hashlib.sha256(whole.encode()).hexdigest()[:8]
    files[0].source = files[0].source.replace(_UNKNOWN, digest)
    return Build(digest, files)


class _Writer:
    def __init__(self, core: str, layout: Layout) -> None:
        self._layout = layout
        self._modules = [core, *(MODULE_NAME % n for n in range(1, len(layout.files)))]
        self._home = {
            symbol: number
            for number, file in enumerate(layout.files)
            for statement in file
            for symbol in statement.defines
        }
        statements = [statement for file in layout.files for statement in file]
        self._names = _unique_names(sorted(_symbols(statements)))
        self._names |= borrowed_names(statements, set(layout.exports.values()))
        number_private_attributes(statements)
        number_arguments(statements)
        self._bodies = [
            [(statement, node) for statement in file for node in self._renamed(statement)]
            for file in layout.files
        ]
        for call, symbol in layout.parts.items():
            needed = bytes(sorted(self._needed_files(self._home[symbol]) - {0}))
            call.args = [ast.Constant(needed), ast.Constant(self._names[symbol])]

    def files(self) -> list[File]:
        for statement, node in self._bodies[0]:
            if BUILD in statement.defines and isinstance(node, ast.Assign):
                node.value = ast.Constant(_UNKNOWN)
        return [self._file(number) for number in range(len(self._modules))]

    def _needed_files(self, number: int) -> set[int]:
        homes = {self._home.get(symbol, number) for symbol in _symbols(self._layout.files[number])}
        return {number}.union(*(self._needed_files(home) for home in homes - {number}))

    def _file(self, number: int) -> File:
        lines = [opening_list(self._layout.files[0])] if number == 0 else []
        imported = dict[int, list[str]]()
        for symbol in sorted(_symbols(self._layout.files[number])):
            name = self._names[symbol]
            if not symbol.is_ours:
                what = f"from {symbol.module} import {symbol.name}"
                lines.append(f"{what if symbol.name else 'import ' + symbol.module} as {name}")
            elif self._home.get(symbol, number) != number:
                imported.setdefault(self._home[symbol], []).append(name)
        for home, names in sorted(imported.items()):
            lines.append(f"from {self._modules[home]} import {', '.join(names)}")
        origins: dict[int, tuple[str, int, str]] = {}
        for statement, node in self._bodies[number]:
            text, places = _written(node)
            origins |= {len(lines) + line: (statement.file, *at) for line, at in places.items()}
            lines += text
        if number == 0:
            exports = self._layout.exports.items()
            lines += [f"{name} = {self._names[symbol]}" for name, symbol in exports]
        return File(self._modules[number], "\n".join(lines) + "\n", origins)

    def _renamed(self, statement: Statement) -> list[ast.stmt]:
        """The statement with its linked names. A class keeps its own `__name__`."""
        node, after = statement.node, []
        for at, symbol in statement.meanings:
            if (name := self._names[symbol]) != at.name:
                if name in at.hidden:
                    raise statement.refusal(at.node, f"a local {name} would hide {at.name}")
                if at.node is node and isinstance(node, ast.FunctionDef):
                    node.name = name
                elif at.node is node:
                    moving = ast.parse(f"{name} = {at.name}; del {at.name}").body
                    after = [ast.copy_location(line, node) for line in moving]
                else:
                    _rename(statement, at, name)
        return [node, *after]


def _symbols(file: list[Statement]) -> set[Symbol]:
    return {symbol for statement in file for symbol in statement.symbols}


def _unique_names(symbols: list[Symbol]) -> dict[Symbol, str]:
    """Where modules share a name, or take a built-in one, each gets a number after it."""
    plain = {symbol: symbol.name or symbol.module for symbol in symbols}
    owners, given, names = Counter(plain.values()), Counter[str](), {}
    for symbol, name in plain.items():
        names[symbol] = name
        if owners[name] > 1 or hasattr(builtins, name):
            while names[symbol] in owners:
                given[name] += 1
                names[symbol] = f"{name}_{given[name]}"
    return names


def _rename(statement: Statement, at: Mention, name: str) -> None:
    match at.node:
        case ast.Name():
            at.node.id = name
        case ast.Global(names=names):
            names[names.index(at.name)] = name
        case _:
            raise statement.refusal(at.node, f"another module has a {at.name} too; rename one")


def _written(node: ast.stmt) -> tuple[list[str], dict[int, tuple[int, str]]]:
    """The lines of `node`; and for each, by its number, the source's line and function."""
    source = ast.unparse(node).strip()
    lines, places = source.encode().splitlines(), {}
    functions = {
        statement: function.name
        for function in _statements(node)
        if isinstance(function, ast.FunctionDef)
        for part in function.body
        for statement in _statements(part)
    }
    for before, after in zip(_statements(node), _statements(ast.parse(source)), strict=True):
        places[after.lineno] = (before.lineno, functions.get(before, "<module>"))
        match after:
            # `unparse` writes `a, b = (c, d)`, for which MicroPython allocates a tuple.
            case ast.Assign(targets=[ast.Tuple()], value=ast.Tuple(col_offset=at, elts=[_, _, *_])):
                line = lines[after.lineno - 1]
                lines[after.lineno - 1] = line[:at] + line[at + 1 : -1]
    return [line.decode() for line in lines], places


def _statements(node: ast.AST) -> list[ast.stmt]:
    """Lists every statement within `node`, in the order of the source."""
    own = [node] if isinstance(node, ast.stmt) else []
    children = (child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.expr))
    return own + [inner for child in children for inner in _statements(child)]
