"""Finds which names in a statement are the module's own, by Python's rules of scope."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(frozen=True)
class Mention:
    """A use or a binding of a module's name. `hidden` holds the locals that surround it."""

    node: ast.AST
    name: str
    binds: bool
    hidden: frozenset[str]
    is_nested: bool  # it stands in a function or a class
    is_ambiguous: bool = False  # a class's body both reads and sets it


def mentions(statement: ast.stmt) -> list[Mention]:
    return list(_in_scope(_own_nodes([statement]), frozenset(), frozenset(), False))


def _bound_name(node: ast.AST) -> str | None:
    """The name that `node` gives a value to, or takes it from, if it does."""
    match node:
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.arg(arg=name):
            return name
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            return node.name
        case ast.alias():
            return node.asname or node.name.partition(".")[0]
    return None


def _in_scope(
    nodes: list[ast.AST], outer: frozenset[str], in_class: frozenset[str], is_nested: bool
) -> Iterator[Mention]:
    """`outer` holds the locals of the functions round `nodes`, and `in_class` their class's."""
    hidden = outer | in_class
    for node in nodes:
        if isinstance(node, ast.Global):
            yield from (Mention(node, name, False, hidden, is_nested) for name in node.names)
        elif (name := _bound_name(node)) and name not in hidden:
            yield Mention(node, name, True, hidden, is_nested)
        elif isinstance(node, ast.Name) and not name and node.id not in outer - in_class:
            yield Mention(node, node.id, False, hidden, is_nested, node.id in in_class)
        if isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef)):
            inner = _own_nodes(_split(node)[1])
            declared = {name for n in inner if isinstance(n, ast.Global) for name in n.names}
            own = frozenset(filter(None, map(_bound_name, inner))) - declared
            if isinstance(node, ast.ClassDef):
                yield from _in_scope(inner, outer - declared, own, True)
            else:
                yield from _in_scope(inner, outer - declared | own, frozenset(), True)


def _own_nodes(body: list[ast.AST]) -> list[ast.AST]:
    """Every node of `body` that is not inside a scope of its own."""
    return [own for node in body for own in (node, *_own_nodes(_split(node)[0]))]


def _split(node: ast.AST) -> tuple[list[ast.AST], list[ast.AST]]:
    """The children of `node` that run in the scope round it, and those that run in its own."""
    if isinstance(node, _FUNCTIONS):
        given = node.args
        defaults = [*given.defaults, *filter(None, given.kw_defaults)]
        rest = filter(None, (given.vararg, given.kwarg))
        body = node.body if isinstance(node.body, list) else [node.body]
        inside = [*given.posonlyargs, *given.args, *given.kwonlyargs, *rest, *body]
        return [*defaults, *getattr(node, "decorator_list", [])], inside
    if isinstance(node, ast.ClassDef):
        return [*node.bases, *node.keywords, *node.decorator_list], list(node.body)
    if isinstance(node, _COMPREHENSIONS):
        first, *others = node.generators
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        return [first.iter], [first.target, *first.ifs, *others, *results]
    return list(ast.iter_child_nodes(node)), []
