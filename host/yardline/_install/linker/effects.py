"""Tells whether running a piece of code does more than give values."""

import ast

# Calls that change nothing, so that a statement which makes only these may be moved or left out.
_PURE_FUNCTIONS = (
    "Part", "abs", "all", "any", "bool", "bytes", "chr", "dict", "divmod", "enumerate", "frozenset",
    "getattr", "hasattr", "int", "isinstance", "len", "list", "max", "min", "ord", "range",
    "reversed", "set", "sorted", "str", "sum", "tuple", "type", "zip",
)  # fmt: skip
_CHANGING_METHODS = (
    "add", "append", "clear", "discard", "extend", "insert", "pop", "popitem", "remove", "reverse",
    "setdefault", "sort", "update",
)  # fmt: skip


def has_effects(node: ast.AST) -> bool:
    """Working `node` out might do something besides giving a value."""
    match node:
        case ast.NamedExpr():
            return True
        case ast.Lambda(args=arguments):
            return has_effects(arguments)
        case ast.Call(func=ast.Name(id=name)) if name in _PURE_FUNCTIONS:
            pass
        case ast.Call(func=ast.Attribute(value=ast.Constant())):  # as in "a b".split()
            pass
        case ast.Call():
            return True
    return any(has_effects(child) for child in ast.iter_child_nodes(node))


def may_act(node: ast.stmt) -> bool:
    """Running `node` may do more than give a name its value, so it is kept even if none uses it."""
    match node:
        case ast.FunctionDef():
            return bool(node.decorator_list) or has_effects(node.args)
        case ast.ClassDef():
            return bool(node.decorator_list) or any(map(_member_may_act, node.body))
        case ast.Assign():
            return has_effects(node) or any(map(changed_in_place, ast.walk(node)))
    return not isinstance(node, ast.Pass)


def _member_may_act(node: ast.stmt) -> bool:
    if not isinstance(node, ast.FunctionDef):
        return may_act(node)
    built_in = ("property", "staticmethod", "classmethod", "setter")
    names = [ast.unparse(decorator).rpartition(".")[2] for decorator in node.decorator_list]
    return has_effects(node.args) or any(name not in built_in for name in names)


def changed_in_place(node: ast.AST) -> ast.expr | None:
    """What `node` changes, as in `x.a = 1`, `x[0] = 1` or `x.append(1)`."""
    match node:
        case ast.Attribute(ctx=ast.Store() | ast.Del()):
            return node.value
        case ast.Subscript(ctx=ast.Store() | ast.Del()):
            return node.value
        case ast.Call(func=ast.Attribute(value=value, attr=method)) if method in _CHANGING_METHODS:
            return value
    return None


def only_makes_values(node: ast.stmt) -> bool:
    """It names what its calls give, as `field = Field()` does, and so may be run again."""
    match node:
        case ast.Assign(targets=targets):
            return all(isinstance(target, ast.Name | ast.Tuple) for target in targets)
        case ast.ClassDef(decorator_list=[], body=body):
            return all(only_makes_values(line) or not _member_may_act(line) for line in body)
    return False
