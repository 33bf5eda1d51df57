"""The ways in which a function asks what kind of value it has."""

from __future__ import annotations

import ast

from ..outline.syntax import Definition, dotted_name

ASKING = ("isinstance", "hasattr", "getattr", "callable", "type")
ERRORS_OF_KIND = ("TypeError", "AttributeError")


def guards_in(function: Definition) -> list[str]:
    """A word for each."""
    return [guard for node in ast.walk(function) for guard in guards_of(node)]


def guards_of(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Compare):
        has_none = any(getattr(each, "value", 0) is None for each in node.comparators)
        return ["none"] if has_none else []
    if isinstance(node, ast.Call) and node.args and ".".join(dotted_name(node.func)) in ASKING:
        asked = getattr(node.args[-1], "elts", node.args[1:] or [node.func])
        return [ast.dump(each) for each in asked]
    if isinstance(node, ast.ExceptHandler):
        return [name for name in ERRORS_OF_KIND if name in ast.dump(node.type or node)]
    if isinstance(node, (ast.If, ast.IfExp, ast.BoolOp)):
        tests = node.values[:-1] if isinstance(node, ast.BoolOp) else [node.test]
        return ["truth" for test in tests if dotted_name(getattr(test, "operand", test))]
    return []
