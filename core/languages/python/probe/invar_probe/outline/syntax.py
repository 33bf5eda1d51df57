"""Small questions about syntax trees."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from typing import Union

Definition = Union[ast.FunctionDef, ast.AsyncFunctionDef]
Function = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
FUNCTIONS = (*DEFINITIONS, ast.Lambda)
SCOPES = (*FUNCTIONS, ast.ClassDef)


def own_nodes(roots: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """All that runs in one frame, in the order of the source. A nested scope comes without its
    body."""
    pending = list(roots)[::-1]
    while pending:
        node = pending.pop()
        yield node
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, SCOPES):
            inside = {id(part) for part in body_of(node)}
            children = [child for child in children if id(child) not in inside]
        pending += reversed(children)


def body_of(scope: Function | ast.ClassDef | ast.Module) -> list[ast.AST]:
    return [scope.body] if isinstance(scope, ast.Lambda) else list(scope.body)


def dotted_name(node: ast.AST) -> list[str]:
    """The parts of `a.b.c`. Empty for any other expression."""
    if isinstance(node, ast.Name):
        return [node.id]
    if isinstance(node, ast.Attribute) and (base := dotted_name(node.value)):
        return [*base, node.attr]
    return []


def decorator_names(node: Function | ast.ClassDef) -> set[str]:
    """The last part of each."""
    names = set()
    for decorator in getattr(node, "decorator_list", ()):
        named = decorator.func if isinstance(decorator, ast.Call) else decorator
        names.update(dotted_name(named)[-1:])
    return names


def first_line(node: ast.stmt | ast.expr) -> int:
    """As the interpreter has it: with the decorators."""
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])


def last_line(node: ast.stmt | ast.expr) -> int:
    return node.end_lineno or node.lineno


def lines_of(node: ast.stmt | ast.expr) -> range:
    return range(node.lineno, last_line(node) + 1)


def is_inert(node: ast.AST) -> bool:
    """A docstring, `...` or `pass`."""
    is_constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_constant or isinstance(node, ast.Pass)


def targets_of(node: ast.AST) -> list[ast.expr]:
    """What an assignment assigns to, with tuples taken apart."""
    if isinstance(node, ast.Assign):
        return [part for target in node.targets for part in unpacked(target)]
    return [node.target] if isinstance(node, (ast.AnnAssign, ast.AugAssign)) else []


def unpacked(target: ast.expr) -> list[ast.expr]:
    if isinstance(target, (ast.Tuple, ast.List)):
        return [part for element in target.elts for part in unpacked(element)]
    return unpacked(target.value) if isinstance(target, ast.Starred) else [target]


def names_bound_by(node: ast.AST) -> list[str]:
    if isinstance(node, (*DEFINITIONS, ast.ClassDef)):
        return [node.name]
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return [alias.asname or alias.name.partition(".")[0] for alias in node.names]
    return [node.id] if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) else []


def mangled(name: str, class_name: str) -> str:
    is_private = name.startswith("__") and not name.endswith("__") and class_name.strip("_")
    return f"_{class_name.lstrip('_')}{name}" if is_private else name
