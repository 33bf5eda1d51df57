"""Which methods of a class give its fields their values."""

from __future__ import annotations

import ast

from ..outline.syntax import Definition, dotted_name, targets_of
from .project import Project


def fields_named_by(nodes: list[ast.AST]) -> set[str]:
    names = map(dotted_name, nodes)
    return {f".{name[1]}" for name in names if len(name) > 1 and name[0] == "self"}


def fields_changed_by(method: Definition) -> set[str]:
    """Assigned, or used in a statement that is there for its effect."""
    changed: list[ast.AST] = []
    for node in ast.walk(method):
        if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            changed.append(node.value if isinstance(node, ast.Subscript) else node)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            changed.append(node.value.func)
    return fields_named_by(changed)


def fields_computed_by(constructor: Definition) -> set[str]:
    """By a call that gets other fields."""
    computed: list[ast.AST] = []
    for node in ast.walk(constructor):
        value = getattr(node, "value", None)
        if isinstance(value, ast.Call) and fields_named_by(list(ast.walk(value))):
            computed += targets_of(node)
    return fields_named_by(computed)


def derived_fields(cls: type, project: Project) -> set[str]:
    """The constructor computes them from other fields, and no method changes them."""
    members = [each for base in cls.__mro__ for each in vars(base).values()]
    methods = [found[0] for found in map(project.definition_of, members) if found]
    derived: set[str] = set()
    changed: set[str] = set()
    for method in methods:
        if method.name == "__init__":
            derived |= fields_computed_by(method)
        elif method.name != "__setstate__":
            changed |= fields_changed_by(method)
    return derived - changed
