"""What the body of a module or a class binds, and what else it does when it is imported."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator

from ..outline.modules import Module, Names
from ..outline.syntax import (
    DEFINITIONS,
    decorator_names,
    dotted_name,
    is_inert,
    names_bound_by,
    own_nodes,
    targets_of,
)

# They touch nothing but what they decorate.
HARMLESS_DECORATORS = {
    *("property", "setter", "getter", "deleter", "staticmethod", "classmethod", "abstractmethod"),
    *("cache", "lru_cache", "cached_property", "wraps", "overload", "override", "final"),
    *("contextmanager", "asynccontextmanager", "dataclass", "total_ordering", "unique"),
    *("runtime_checkable", "define", "frozen"),
}


class Body:
    def __init__(self, node: ast.Module | ast.ClassDef, module: Module, names: Names) -> None:
        self.module = module
        self.names = names
        # By a name, all that decides what it is bound to.
        self.bindings: defaultdict[str, list[ast.AST]] = defaultdict(list)
        self.effects: list[ast.AST] = []
        for statement, conditions in plain_statements(node.body, []):
            for name, part in bindings_of(statement):
                self.bindings[name] += [*conditions, part]
            if self.has_effect(statement):
                self.effects += [*conditions, without_body(statement)]

    def has_effect(self, statement: ast.stmt) -> bool:
        if isinstance(statement, (*DEFINITIONS, ast.ClassDef)):
            return self.may_be_registered(statement)
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            return statement.names[0].name == "*"
        targets = statement.targets if isinstance(statement, ast.Delete) else targets_of(statement)
        binds_names = bool(targets) and all(isinstance(each, ast.Name) for each in targets)
        return not binds_names or (not self.module.is_test and self.calls_project(statement))

    def may_be_registered(
        self, definition: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    ) -> bool:
        if self.module.is_test:
            return any("autouse" in ast.dump(each) for each in definition.decorator_list)
        return not decorator_names(definition) <= HARMLESS_DECORATORS

    def calls_project(self, statement: ast.stmt) -> bool:
        calls = (node for node in own_nodes([statement]) if isinstance(node, ast.Call))
        called = (self.names.resolve(self.module, dotted_name(call.func) or [""]) for call in calls)
        return any(name and not self.names.is_foreign(name) for name in called)


def plain_statements(
    statements: list[ast.stmt], conditions: list[ast.AST]
) -> Iterator[tuple[ast.stmt, list[ast.AST]]]:
    """Those within `if` and `try` come with what decides whether they run."""
    for statement in statements:
        if isinstance(statement, ast.If) and not is_for_scripts(statement.test):
            yield from plain_statements(statement.body, [*conditions, statement.test])
            opposite = ast.UnaryOp(ast.Not(), statement.test)
            yield from plain_statements(statement.orelse, [*conditions, opposite])
        elif isinstance(statement, ast.Try) and only_imports(statement.body):
            yield from plain_statements(statement.body, conditions)
            others = [each for handler in statement.handlers for each in handler.body]
            others += statement.orelse + statement.finalbody
            yield from plain_statements(others, [*conditions, *statement.body])
        elif not is_inert(statement):
            yield statement, conditions


def is_for_scripts(test: ast.expr) -> bool:
    return isinstance(test, ast.Compare) and dotted_name(test.left) == ["__name__"]


def only_imports(statements: list[ast.stmt]) -> bool:
    return all(isinstance(each, (ast.Import, ast.ImportFrom)) for each in statements)


def bindings_of(statement: ast.stmt) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(statement, ast.Import):
        for name, alias in zip(names_bound_by(statement), statement.names):
            yield name, ast.Import([alias])
    elif isinstance(statement, ast.ImportFrom):
        for name, alias in zip(names_bound_by(statement), statement.names):
            yield name, ast.ImportFrom(statement.module, [alias], statement.level)
    elif isinstance(statement, (*DEFINITIONS, ast.ClassDef)):
        yield statement.name, without_body(statement)
    else:
        names = (node for node in own_nodes([statement]) if isinstance(node, ast.Name))
        for name in sorted({each.id for each in names if not isinstance(each.ctx, ast.Load)}):
            yield name, statement
        for node in own_nodes([statement]):
            if not isinstance(node, ast.Name):
                yield from ((name, statement) for name in names_bound_by(node))


def without_body(statement: ast.stmt) -> ast.AST:
    """A class has members of its own."""
    if not isinstance(statement, ast.ClassDef):
        return statement
    head = [
        *statement.decorator_list,
        *statement.bases,
        *(each.value for each in statement.keywords),
    ]
    return ast.Tuple(head, ast.Load())
