"""Gives the linked firmware few and short names: every distinct one stays on a board's heap.

Members and variables never meet, so both are numbered from the same series: `_0`, `_1` and so on.
"""

import ast
import builtins
import re
from collections.abc import Iterable, Iterator

_PRIVATE = re.compile(r"_(?!do_)[A-Za-z]\w*")  # the link finds its `_do_` methods by name
_NAMED: dict[type[ast.AST], str] = {
    ast.Name: "id",
    ast.Attribute: "attr",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
    ast.ExceptHandler: "name",
    ast.arg: "arg",
}


def shorten(module: ast.Module, top_level: set[str], exports: set[str]) -> dict[str, str]:
    """Renames, in place, private names, parameters, and the `top_level` names but for classes.

    Returns the long names of the private members and classes, which an error's words may mention.
    """
    names = {
        node: getattr(node, _NAMED[type(node)]) for node in ast.walk(module) if type(node) in _NAMED
    }
    classes = [node for node in names if isinstance(node, ast.ClassDef)]
    methods = [node for owner in classes for node in owner.body if type(node) is ast.FunctionDef]
    members = {node for node in names if isinstance(node, ast.Attribute)} | set(methods)
    pinned = exports | set(_pinned(module))
    free = top_level - pinned
    private = [(node, name) for node, name in names.items() if _PRIVATE.fullmatch(name or "")]
    # A private variable that is not free may be a member too, so it has one name as either.
    either = _numbered(name for node, name in private if node not in members and name not in free)
    as_member = _numbered([*either, *(name for node, name in private if node in members)])
    as_variable = either | _numbered(sorted(free), len(either))
    short = {
        node: (as_member if node in members else as_variable).get(name)
        for node, name in names.items()
    }
    for function in [*(node for node in module.body if type(node) is ast.FunctionDef), *methods]:
        inside = [node for node in ast.walk(function) if node in names and node not in members]
        parameters = (names[node] for node in inside if type(node) is ast.arg and not short[node])
        own = _numbered((name for name in parameters if name not in pinned), len(as_variable))
        short |= {node: own[names[node]] for node in inside if names[node] in own}
    for node, name in names.items():
        setattr(node, _NAMED[type(node)], short[node] or name)
    return {new: old for old, new in as_member.items()}


def _numbered(names: Iterable[str], first: int = 0) -> dict[str, str]:
    return {name: f"_{number:x}" for number, name in enumerate(dict.fromkeys(names), first)}


def _pinned(module: ast.Module) -> Iterator[str]:
    """Names that mean something beyond their own variable, or that a class's body can see."""
    yield from dir(builtins)
    for node in ast.walk(module):
        match node:
            case ast.keyword(arg=str(name)) | ast.alias(asname=str(name)) | ast.alias(name=name):
                yield name
            case ast.FunctionDef(decorator_list=[ast.Call()]):  # rp2.asm_pio brings its own words
                yield from _mentioned([node])
            case ast.ClassDef(name=name, body=body):
                yield name
                for part in body:
                    heading = type(part) is ast.FunctionDef and [part.args, *part.decorator_list]
                    yield from _mentioned(heading or [part])


def _mentioned(nodes: Iterable[ast.AST]) -> Iterator[str]:
    return (part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name))
