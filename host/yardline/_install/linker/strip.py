"""Takes out of a module what a board never runs, and refuses what would run otherwise there."""

import ast
from importlib.util import resolve_name

from .effects import has_effects


class LinkError(Exception):
    def __init__(self, file: str, node: ast.AST | None, why: str) -> None:
        super().__init__(f"{file}:{getattr(node, 'lineno', 1)}: cannot link: {why}")


def imported_module(file: str, node: ast.ImportFrom) -> str:
    package = file.rpartition("/")[0].replace("/", ".")
    return resolve_name("." * node.level + (node.module or ""), package)


def strip(file: str, source: bytes, platform: str) -> list[ast.stmt]:
    """The module's statements, less docstrings, annotations, assertions and others' branches."""
    tree = ast.parse(source, file)
    _check_part_types(file, tree)
    _Strip(file, platform).visit(tree)
    return tree.body


def _check_part_types(file: str, tree: ast.Module) -> None:
    """mypy believes a Part's annotation, so that must name the class that the strings do."""
    nodes = list(ast.walk(tree))
    imported = {
        (imported_module(file, node), alias.name)
        for node in nodes
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if not alias.asname
    }
    for node in nodes:
        match node:
            case ast.AnnAssign(
                value=ast.Call(ast.Name("Part"), [ast.Constant(module), ast.Constant(str(name))])
            ):
                wanted = f"Part[type[{name}]]"
                if ast.unparse(node.annotation) != repr(wanted) or (module, name) not in imported:
                    why = f'annotate this "{wanted}", and import {name} under TYPE_CHECKING'
                    raise LinkError(file, node, why)


class _Strip(ast.NodeTransformer):
    def __init__(self, file: str, platform: str) -> None:
        self._file = file
        port, _, extra = platform.partition("+")
        self._known = {
            "TYPE_CHECKING": False,
            "sys.platform == 'rp2'": port == "rp2",
            "WITH_WIFI": extra == "wifi",
        }

    def generic_visit(self, node: ast.AST) -> ast.AST:
        """A block that loses all its statements is given a `pass`."""
        blocks = [name for name in ("body", "finalbody") if getattr(node, name, None)]
        super().generic_visit(node)
        for name in blocks:
            if not getattr(node, name) and not isinstance(node, ast.Module):
                setattr(node, name, [ast.copy_location(ast.Pass(), node)])
        return node

    def visit_If(self, node: ast.If) -> object:
        truth = self._known.get(ast.unparse(node.test))
        if truth is None:
            return self.generic_visit(node)
        taken = ast.Module(node.body if truth else node.orelse, [])
        self.generic_visit(taken)
        return taken.body

    def visit_Name(self, node: ast.Name) -> object:
        if node.id == "WITH_WIFI" and isinstance(node.ctx, ast.Load):
            raise LinkError(self._file, node, "test this by itself, as `if WITH_WIFI:`")
        return node

    def visit_Expr(self, node: ast.Expr) -> object:
        is_docstring = isinstance(node.value, ast.Constant)
        return None if is_docstring else self.generic_visit(node)

    def visit_Assert(self, node: ast.Assert) -> None:
        if has_effects(node.test):
            raise LinkError(self._file, node, "assertions are left out, and this one may do work")

    def visit_FunctionDef(self, node: ast.FunctionDef) -> object:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> object:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> object:
        if not node.value:
            return None
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_Call(self, node: ast.Call) -> object:
        if _reads_super(node.func):  # a method, which MicroPython does find
            node.args = [self.visit(argument) for argument in node.args]
            node.keywords = [self.visit(keyword) for keyword in node.keywords]
            return node
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> object:
        if _reads_super(node):
            raise LinkError(self._file, node, "MicroPython's super() gives a property unread")
        return self.generic_visit(node)

    def visit_FormattedValue(self, node: ast.FormattedValue) -> object:
        # Some versions of Python write these back in quotes that MicroPython cannot read.
        if "'" in ast.unparse(node.value):
            raise LinkError(self._file, node, "a string inside an f-string; give it a name")
        return self.generic_visit(node)


def _reads_super(node: ast.expr) -> bool:
    match node:
        case ast.Attribute(value=ast.Call(func=ast.Name(id="super"))):
            return True
    return False
