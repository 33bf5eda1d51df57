"""A function's parameters."""

from __future__ import annotations

import ast
from typing import Any

from .syntax import Function

LARGEST_EXACT_INTEGER = 2**53


def declared_parameters(function: Function) -> list[dict[str, Any]]:
    """Those that go only by keyword are sorted, since their order means nothing."""
    arguments = function.args
    positional = [*arguments.posonlyargs, *arguments.args]
    defaults = [None] * (len(positional) - len(arguments.defaults)) + list(arguments.defaults)
    by_keyword = sorted(
        zip(arguments.kwonlyargs, arguments.kw_defaults), key=lambda pair: pair[0].arg
    )
    declared = [
        *zip(positional, defaults),
        (arguments.vararg, None),
        *by_keyword,
        (arguments.kwarg, None),
    ]
    return [{"name": each.arg, **default_of(default)} for each, default in declared if each]


def default_of(expression: ast.expr | None) -> dict[str, Any]:
    """Only a plain constant, and with its kind, because JSON has one kind of number."""
    try:
        value = ast.literal_eval(expression) if expression is not None else ...
    except (TypeError, ValueError):
        return {}
    kinds = {type(None): "null", bool: "boolean", int: "integer", float: "real", str: "text"}
    is_exact = not isinstance(value, (int, float)) or abs(value) < LARGEST_EXACT_INTEGER
    return {"default": [kinds[type(value)], value]} if type(value) in kinds and is_exact else {}


def compared_with_none(nodes: list[ast.AST]) -> set[str]:
    """The names that are compared with None before anything is assigned to them."""
    compared = set()
    assigned = set()
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            assigned.add(node.id)
        elif isinstance(node, ast.Compare) and isinstance(node.left, ast.Name):
            other = node.comparators[0]
            if isinstance(other, ast.Constant) and other.value is None:
                compared |= {node.left.id} - assigned
    return compared
