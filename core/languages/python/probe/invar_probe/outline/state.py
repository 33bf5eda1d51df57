"""The fields of classes, and the variables of modules that functions change."""

from __future__ import annotations

import ast
from typing import Any

from .fingerprint import Fingerprint, digest_of
from .modules import Module
from .syntax import (
    DEFINITIONS,
    Definition,
    decorator_names,
    dotted_name,
    mangled,
    own_nodes,
    targets_of,
)

MUTATORS = {
    *("add", "append", "appendleft", "clear", "discard", "extend", "insert", "pop", "popitem"),
    *("popleft", "remove", "reverse", "setdefault", "sort", "update"),
}
EMPTY_CONTAINERS = {
    **dict.fromkeys(("[]", "list()", "deque()", "collections.deque()"), "list"),
    **dict.fromkeys(("{}", "dict()", "OrderedDict()", "collections.OrderedDict()"), "dict"),
    "set()": "set",
    "()": "tuple",
}


def changed_by(node: ast.AST) -> list[str]:
    """The name of what a node changes in place, or assigns an attribute of."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return dotted_name(node.func.value) if node.func.attr in MUTATORS else []
    if isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
        return dotted_name(node.value)
    is_stored = isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
    return dotted_name(node) if is_stored else []


def written_globals(
    nodes: list[ast.AST], module: Module, meanings: dict[str, str]
) -> list[list[str]]:
    """`meanings` has the function's own variables: `cls` stands for its class, the rest for ""."""
    paths: set[tuple[str, ...]] = {
        (name,) for node in nodes if isinstance(node, ast.Global) for name in node.names
    }
    for parts in filter(None, map(changed_by, nodes)):
        name = meanings.get(parts[0], parts[0])
        if name in module.assigned:
            paths.add((name,))
        elif name in module.defined and len(parts) > 1:
            paths.add((name, mangled(parts[1], name)))
    return [list(path) for path in sorted(paths)]


def field(name: str, value: ast.AST | None, is_static: bool, own_names: set[str]) -> dict[str, Any]:
    """A field has no type, but one that starts as another kind of container is another field."""
    words = Fingerprint([] if value is None else [value]).anonymous_words(own_names)
    is_small = value is not None and len(words) < 16
    kind = EMPTY_CONTAINERS.get(ast.unparse(value), "") if value and is_small else ""
    return {"name": name, "type": kind, "static": is_static, "initialization": digest_of(words)}


def fields_of_class(node: ast.ClassDef) -> list[dict[str, Any]]:
    fields: dict[str, dict[str, Any]] = {}
    members = list(own_nodes(node.body))
    methods = [member for member in members if isinstance(member, DEFINITIONS)]
    for method in sorted(methods, key=lambda each: each.name != "__init__"):
        for found in fields_assigned_in(method):
            fields.setdefault(found["name"], found)
    for member in members:
        if isinstance(member, ast.AnnAssign) and isinstance(member.target, ast.Name):
            fields.setdefault(member.target.id, field(member.target.id, member.value, False, set()))
    return [{**found, "name": mangled(name, node.name)} for name, found in fields.items()]


def fields_assigned_in(method: Definition) -> list[dict[str, Any]]:
    parameters = [each.arg for each in [*method.args.posonlyargs, *method.args.args]]
    decorators = decorator_names(method)
    if "cached_property" in decorators:
        return [field(method.name, None, False, set())]
    if not parameters or decorators & {"staticmethod", "classmethod"}:
        return []
    return [
        field(target.attr, getattr(statement, "value", None), False, set(parameters))
        for statement in own_nodes(method.body)
        for target in targets_of(statement)
        if isinstance(target, ast.Attribute) and dotted_name(target.value) == parameters[:1]
    ]


def fields_of_module(module: Module, written: set[str]) -> list[dict[str, Any]]:
    """Without the constants, unless a function changes one."""
    return [
        field(name, getattr(statements[0], "value", None), True, set())
        for name, statements in module.assigned.items()
        if name in written or not (name.isupper() or name.startswith("__"))
    ]
