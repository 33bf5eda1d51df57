"""What the rules for refactorings need to know of functions."""

from __future__ import annotations

import ast
from collections import Counter
from typing import Any

from .modules import Module
from .syntax import DEFINITIONS, Function, body_of, decorator_names, dotted_name, own_nodes

PLAIN_DECORATORS = {"staticmethod", "classmethod"}
OPERATIONS = (ast.BinOp, ast.BoolOp, ast.Compare)
LOOPS = (ast.For, ast.AsyncFor, ast.While)


class Signatures:
    """Tells the functions whose signature other code decides. It goes by names alone."""

    def __init__(self, modules: list[Module]) -> None:
        self.definitions: Counter[str] = Counter()
        self.passed: set[str] = set()
        self.inheriting: set[ast.AST] = set()
        for module in modules:
            if not module.is_test:
                self.add(module.tree)

    def add(self, tree: ast.Module) -> None:
        called = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Call):
                called.add(node.func)
            elif isinstance(node, ast.ClassDef):
                methods = [each for each in node.body if isinstance(each, DEFINITIONS)]
                self.definitions.update(method.name for method in methods)
                self.inheriting.update(methods if node.bases else ())
            elif isinstance(getattr(node, "ctx", None), ast.Load) and node not in called:
                self.passed.update(dotted_name(node)[-1:])

    def is_bound(self, node: Function) -> bool:
        name = getattr(node, "name", "<lambda>")
        may_override = node in self.inheriting and not name.startswith("_")
        is_special = name.startswith("__") and name.endswith("__")
        is_shared = self.definitions[name] > 1 or name in self.passed
        is_decorated = bool(decorator_names(node) - PLAIN_DECORATORS)
        return may_override or is_special or is_shared or is_decorated


def temporaries_of(node: Function, receiver: str) -> list[dict[str, Any]]:
    """As core/languages/outline.h describes them."""
    nodes = list(own_nodes(body_of(node)))
    stores = Counter(
        ".".join(dotted_name(each))
        for each in nodes
        if isinstance(getattr(each, "ctx", None), (ast.Store, ast.Del))
    )
    repeated = {part for each in nodes if isinstance(each, LOOPS) for part in ast.walk(each)}
    found = []
    for each in nodes:
        if not isinstance(each, ast.Assign) or each in repeated:
            continue
        target = each.targets[0]
        is_single = isinstance(target, ast.Name) and stores[target.id] == 1
        names = names_read_by(each.value) if isinstance(each.value, OPERATIONS) else None
        if not is_single or not names or any(stores[name] for name in names):
            continue
        fields = [name.partition(".")[2] for name in names if name.startswith(receiver + ".")]
        if fields:
            description = {"name": ast.unparse(target), "line": each.lineno, "fields": fields}
            found.append({**description, "initializer": ast.unparse(each.value)})
    return found


def names_read_by(node: ast.AST) -> list[str] | None:
    """None if it is more than operators on names and constants."""
    if name := dotted_name(node):
        return [".".join(name)]
    if not isinstance(node, (*OPERATIONS, ast.UnaryOp, ast.Constant)):
        return None
    names: list[str] = []
    for child in ast.iter_child_nodes(node):
        inner = names_read_by(child) if isinstance(child, ast.expr) else []
        if inner is None:
            return None
        names += inner
    return names
