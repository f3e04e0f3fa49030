"""Decides which file each statement goes in.

A statement that the core needs is in the core. Any other shares a file with those that are needed
by just the same parts, so that loading a part loads nothing that it does not use. A scrap that
parts share goes in the core.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .effects import changed_in_place, only_makes_values
from .program import PARTS_MODULE, Program, Statement, Symbol

_PART = Symbol(PARTS_MODULE, "Part")
_CORE = Symbol("", "")  # stands among the parts for all that is always loaded
_SCRAP_CHARACTERS = 800


@dataclass(frozen=True)
class Layout:
    files: list[list[Statement]]  # the core first, and each file after those that it imports
    exports: dict[str, Symbol]  # the core's, by the names that they must have there
    parts: dict[ast.Call, Symbol]  # what each `Part(…)` names


def arrange(program: Program, module: str) -> Layout:
    program.read(module)
    exports = _exports(program, module)
    needs = {_CORE: _needed(program, module, exports.values())}
    holders: dict[Symbol, set[Symbol]] = defaultdict(set)  # of a part: those that can load it
    parts: dict[ast.Call, Symbol] = {}
    waiting = [_CORE]
    while waiting:
        holder = waiting.pop()
        own = needs[holder] if holder == _CORE else needs[holder] - needs[_CORE]
        for statement in [statement for statement in program.statements if statement in own]:
            for call, its_module, symbol in _parts_named(program, statement):
                if needs[_CORE].issuperset(program.definers[symbol]):
                    raise statement.refusal(call, f"{symbol.name} is always loaded, so is no part")
                parts[call] = symbol
                holders[symbol].add(holder)
                if symbol not in needs:
                    needs[symbol] = _needed(program, its_module, [symbol])
                    waiting.append(symbol)
    groups: dict[frozenset[Symbol], list[Statement]] = defaultdict(list)
    for statement in program.statements:
        users = {part for part, needed in needs.items() if statement in needed}
        if users and _CORE not in users:
            groups[_with_dependants(users, holders)].append(statement)
    in_core, files = needs[_CORE], []
    for sharers in sorted(groups, key=len, reverse=True):
        if _is_a_scrap(_reached(program, groups[sharers]) - in_core, parts.values()):
            in_core.update(groups[sharers])
        else:
            files.append(groups[sharers])
    core = [statement for statement in program.statements if statement in in_core]
    _check_parts(program, [statement for file in files for statement in file])
    return Layout([core, *files], exports, parts)


def _is_a_scrap(statements: set[Statement], parts: Iterable[Symbol]) -> bool:
    """They would cost more time and heap as a file than they do in the core."""
    is_a_part = any(statement.defines.intersection(parts) for statement in statements)
    return not is_a_part and sum(len(ast.unparse(s.node)) for s in statements) < _SCRAP_CHARACTERS


def _exports(program: Program, module: str) -> dict[str, Symbol]:
    listing = (statement.node for statement in program.definers[Symbol(module, "__all__")])
    names = [name for node in listing for name in ast.literal_eval(getattr(node, "value", ""))]
    return {name: program.names[module][name] for name in names}


def _needed(program: Program, module: str, symbols: Iterable[Symbol]) -> set[Statement]:
    """What gives `symbols` their values, and whatever importing `module` would do besides."""
    imported = program.imports[module]
    roots = [s for s in program.statements if s.module in imported and s.may_act]
    roots += [statement for symbol in symbols for statement in program.definers[symbol]]
    return _reached(program, roots)


def _reached(program: Program, roots: list[Statement]) -> set[Statement]:
    waiting, found = list(roots), set()
    while waiting:
        statement = waiting.pop()
        if statement not in found:
            found.add(statement)
            waiting += [other for symbol in statement.symbols for other in program.definers[symbol]]
    return found


def _parts_named(program: Program, statement: Statement) -> Iterator[tuple[ast.Call, str, Symbol]]:
    for at, symbol in statement.meanings:
        if symbol != _PART or at.binds:
            continue
        calls = (node for node in statement.nodes if isinstance(node, ast.Call))
        match next((call for call in calls if call.func is at.node), None):
            case ast.Call(args=[ast.Constant(str(module)), ast.Constant(str(name))]) as call:
                program.read(module, statement.file, call)
                named = program.names[module].get(name)
                if not named or not named.is_ours:
                    raise statement.refusal(call, f"{module} has no class or function {name}")
                yield call, module, named
            case _:
                raise statement.refusal(at.node, "write a Part with two plain strings")


def _with_dependants(users: set[Symbol], holders: dict[Symbol, set[Symbol]]) -> frozenset[Symbol]:
    """Adds the parts that only `users` can load. They find it there, so it needs no file apart."""
    while more := {part for part, by in holders.items() if by - {part} <= users} - users:
        users = users | more
    return frozenset(users)


def _check_parts(program: Program, others: list[Statement]) -> None:
    """A part may be let go and loaded again, which must make no difference."""
    passing = {symbol for statement in others for symbol in statement.defines}
    for statement in others:
        node = statement.node
        if statement.may_act and not only_makes_values(node):
            raise statement.refusal(node, "this would run again each time its part is loaded")
        meanings = {at.node: symbol for at, symbol in statement.meanings}
        for at, symbol in statement.meanings:
            if symbol in program.rebound:
                raise statement.refusal(at.node, f"{at.name} changes, and a part has a copy of it")
        for inner in statement.nodes:
            changed = changed_in_place(inner)
            if changed and meanings.get(changed) in passing:
                raise statement.refusal(inner, "this change is lost when its part is let go")
            if any(meanings.get(name) in passing for name in _classes_tested(inner)):
                raise statement.refusal(inner, "a part's class is another once it is loaded again")


def _classes_tested(node: ast.AST) -> Iterable[ast.AST]:
    match node:
        case ast.Call(func=ast.Name(id="isinstance" | "issubclass"), args=[_, classes]):
            return ast.walk(classes)
        case ast.ExceptHandler(type=ast.expr() as classes):
            return ast.walk(classes)
    return ()
