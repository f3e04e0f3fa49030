"""Lets the linked code make do with fewer names.

MicroPython keeps every name for ever, and searches through them all for each one that it loads.
So arguments and private attributes are numbered, and a global takes a name that is there already.
Classes, public attributes, and whatever is named in a string or by keyword keep their own.
"""

import ast
import builtins
import keyword
from collections import Counter
from collections.abc import Iterable, Iterator

from .program import Statement, Symbol

_LONGEST_INTERNED = 10  # mpy-cross keeps a string as it does a name if it is no longer than this
_ONE_BYTE_NAMES = 128  # the first that a file mentions; each use of a later one takes two


def words(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """What MicroPython would keep of `nodes` for ever, near enough."""
    for node in nodes:
        match node:
            case ast.Attribute(attr=word) | ast.arg(arg=word):
                yield word
            case ast.FunctionDef(name=word) | ast.ClassDef(name=word):
                yield word
            case ast.Constant(str(word)) if len(word) <= _LONGEST_INTERNED:
                yield word


def opening_list(statements: list[Statement]) -> str:
    """A line to begin the core with, which only mentions words. It saves a Pico 7 KB of heap.

    The commonest come first, and so take one byte to use. Then come those in tuples, which unless
    they are met outside one are not kept as names, but take 32 bytes in each file that has them.
    """
    nodes = [node for statement in statements for node in statement.nodes]
    uses = Counter(word for word in words(nodes) if len(word) <= _LONGEST_INTERNED)
    commonest = [word for word, _ in uses.most_common(_ONE_BYTE_NAMES)]
    items = (item for node in nodes if isinstance(node, ast.Tuple) for item in node.elts)
    in_tuples = words(item for item in items if isinstance(item, ast.Constant))
    return repr(list(dict.fromkeys([*commonest, *in_tuples])))


def borrowed_names(statements: list[Statement], kept: set[Symbol]) -> dict[Symbol, str]:
    """Gives functions and values the names of attributes and strings, the core's first."""
    nodes = [node for statement in statements for node in statement.nodes]
    taken = {node.id for node in nodes if isinstance(node, ast.Name)}
    taken.update(words(n for n in nodes if not isinstance(n, ast.Attribute | ast.Constant)))
    taken.update(symbol.name or symbol.module for s in statements for symbol in s.symbols)
    taken.update(keyword.kwlist, dir(builtins))
    spare = dict.fromkeys(word for s in statements for word in sorted(set(words(s.nodes)) - taken))
    names = (word for word in spare if word.isascii() and word.isidentifier() and word[0] != "_")
    is_plain = ast.FunctionDef | ast.Assign
    kept = kept.union(*(s.defines for s in statements if not isinstance(s.node, is_plain)))
    symbols = (symbol for statement in statements for symbol in sorted(statement.defines - kept))
    return dict(zip(dict.fromkeys(symbols), names, strict=False))


def number_arguments(statements: list[Statement]) -> None:
    nodes = (node for statement in statements for node in statement.nodes)
    kept = {node.arg for node in nodes if isinstance(node, ast.keyword)} | {"self", *dir(builtins)}
    for statement in statements:
        top, globals_ = statement.node, {at.node for at, _ in statement.meanings}
        for function in top.body if isinstance(top, ast.ClassDef) else [top]:
            if not isinstance(function, ast.FunctionDef):
                continue
            defaults = {inner for node in function.args.defaults for inner in ast.walk(node)}
            inside = [n for part in (function.args, *function.body) for n in ast.walk(part)]
            inside = [node for node in inside if node not in defaults and node not in globals_]
            rebound = {getattr(node, "name", None) for node in inside}  # by `def` or `except`
            given = (n.arg for n in inside if isinstance(n, ast.arg))
            old = dict.fromkeys(name for name in given if name not in kept and name not in rebound)
            new = {name: f"_{number}" for number, name in enumerate(old)}
            for node in inside:
                if isinstance(node, ast.arg):
                    node.arg = new.get(node.arg, node.arg)
                elif isinstance(node, ast.Name):
                    node.id = new.get(node.id, node.id)
                elif isinstance(node, ast.Nonlocal):
                    node.names = [new.get(name, name) for name in node.names]


def number_private_attributes(statements: list[Statement]) -> None:
    """A class goes on from its base's numbers. `statements` have each base before its heirs."""
    own = {statement: dict(_private_uses(statement)) for statement in statements}
    others = [node for s in statements for node in s.nodes if node not in own[s]]
    kept = {node.attr for node in others if isinstance(node, ast.Attribute)}
    texts = (node.value for node in others if isinstance(node, ast.Constant))
    starts = tuple(text for text in texts if isinstance(text, str) and _is_private(text))
    numbers: dict[Symbol, dict[str, str]] = {}
    for statement in statements:
        if not isinstance(statement.node, ast.ClassDef):
            continue
        bases = [s for at, s in statement.meanings if at.node in statement.node.bases and s.is_ours]
        if len(bases) > 1 or not all(base in numbers for base in bases):
            raise statement.refusal(statement.node, "give a class one base, by that class's name")
        new = dict(numbers[bases[0]]) if bases else {}
        numbers |= dict.fromkeys(statement.defines, new)
        for node, field in own[statement].items():
            name = getattr(node, field)
            if name not in kept and not name.startswith(starts):
                setattr(node, field, new.setdefault(name, f"_{len(new)}"))


def _private_uses(statement: Statement) -> Iterator[tuple[ast.AST, str]]:
    """Where a class names a private attribute of its own, and the field that has the name."""
    if not isinstance(statement.node, ast.ClassDef):
        return
    globals_ = {at.node for at, _ in statement.meanings}
    for member in statement.node.body:
        if not isinstance(member, ast.FunctionDef):
            names = (n for n in ast.walk(member) if isinstance(n, ast.Name) and n not in globals_)
            yield from ((name, "id") for name in names if _is_private(name.id))
        elif _is_private(member.name):
            yield member, "name"
    for node in statement.nodes:
        match node:
            case ast.Attribute(ast.Name("self") | ast.Call(ast.Name("super")), name):
                if _is_private(name):
                    yield node, "attr"


def _is_private(name: str) -> bool:
    return name[:1] == "_" and name[1:2].isalpha()
