"""Values that the code itself suggests: its literals, its constants and its patterns."""

from __future__ import annotations

import ast
import enum
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..outline.syntax import Definition, dotted_name, is_inert
from .patterns import matches_of
from .support import LOGGER
from .terms import KINDS, Term, elements_of, term_of
from .uses import Uses

MOST_LITERALS = 150
MOST_ELEMENTS = 24
SPECIAL_NUMBERS = re.compile(r"\b(isnan|isinf|isfinite|nan|inf)\b")


def literals_in(functions: list[tuple[Definition, dict[str, Any]]]) -> list[Term]:
    values: list[object] = []
    for function, variables in functions:
        for statement in parts_of(function):
            values += literals_below(statement, Uses(variables, {}))
    return terms_of(values)


def literals_on(lines: set[int], function: Definition, variables: dict[str, Any]) -> list[Term]:
    reader = Uses(variables, {})
    nodes = [node for statement in parts_of(function) for node in nodes_with_inputs(statement)]
    chosen = [node for node in nodes if getattr(node, "lineno", 0) in lines]
    return terms_of(value for node in chosen for value in literals_of(node, reader))


def parts_of(function: Definition) -> list[ast.AST]:
    return [*function.args.defaults, *filter(None, function.args.kw_defaults), *function.body]


def terms_of(values: Iterable[object]) -> list[Term]:
    terms = {repr(value): term_of(value) for value in values}
    return [term for term in terms.values() if term is not None][:MOST_LITERALS]


def literals_below(statement: ast.AST, reader: Uses) -> Iterator[object]:
    for node in nodes_with_inputs(statement):
        yield from literals_of(node, reader)


def nodes_with_inputs(node: ast.AST) -> Iterator[ast.AST]:
    """The words of a message make no input."""
    if isinstance(node, ast.Raise) or is_inert(node) or is_logging(node):
        return
    yield node
    for child in ast.iter_child_nodes(node):
        yield from nodes_with_inputs(child)


def literals_of(node: ast.AST, reader: Uses) -> Iterator[object]:
    if isinstance(node, (ast.Constant, ast.Name, ast.Attribute, ast.UnaryOp)):
        yield from scalars_in(reader.value_of(node), 0)
    if SPECIAL_NUMBERS.search(getattr(node, "attr", getattr(node, "id", ""))):
        yield from (float("nan"), float("inf"), float("-inf"))
    if isinstance(node, ast.Call) and node.args and dotted_name(node.func)[:1] == ["re"]:
        yield from matches_of(reader.value_of(node.args[0]))


def is_logging(node: ast.AST) -> bool:
    name = ".".join(dotted_name(node.func)) if isinstance(node, ast.Call) else ""
    return name.endswith("warn") or bool(LOGGER.search(name))


def scalars_in(value: Any, depth: int) -> Iterator[object]:
    kind = KINDS.get(type(value))
    if kind in ("int", "float", "str", "bytes"):
        yield value
    elif kind in ("list", "tuple", "set", "dict") and depth < 2:
        for element in elements_of(value)[:MOST_ELEMENTS]:
            yield from scalars_in(element, depth + 1)
    elif isinstance(value, enum.EnumMeta):
        yield from list(value.__members__)[:MOST_ELEMENTS]
    elif isinstance(pattern := getattr(value, "__self__", value), re.Pattern):
        yield from matches_of(pattern)
