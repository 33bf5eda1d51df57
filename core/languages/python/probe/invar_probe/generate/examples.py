"""Values that the code itself suggests: its literals, its patterns and its documentation."""

from __future__ import annotations

import ast
import doctest
import importlib
import random
import re
import sys
from collections.abc import Iterator
from typing import Any

from ..outline.syntax import Definition, dotted_name, is_inert
from .support import LOGGER
from .terms import KINDS, Term, elements_of, term_of
from .uses import NO_VALUE, Uses

MOST_LITERALS = 150
MATCHES_OF_A_PATTERN = 6
SPECIAL_NUMBERS = re.compile(r"\b(isnan|isinf|isfinite|nan|inf)\b")
CATEGORIES = {"CATEGORY_DIGIT": "0179", "CATEGORY_SPACE": " \t", "CATEGORY_WORD": "aZ_1"}
pattern_parser: Any = importlib.import_module(
    "re._parser" if sys.version_info >= (3, 11) else "sre_parse"
)


def literals_in(functions: list[tuple[Definition, dict[str, Any]]]) -> list[Term]:
    values: list[object] = []
    for function, variables in functions:
        for statement in function.body:
            values += literals_below(statement, Uses(variables, {}))
    terms = {repr(value): term_of(value) for value in values}
    return [term for term in terms.values() if term is not None][:MOST_LITERALS]


def literals_below(node: ast.AST, reader: Uses) -> Iterator[object]:
    # The words of a message make no input.
    if isinstance(node, ast.Raise) or is_inert(node) or is_logging(node):
        return
    if isinstance(node, (ast.Constant, ast.Name, ast.Attribute, ast.UnaryOp)):
        yield from scalars_in(reader.value_of(node), 0)
    if SPECIAL_NUMBERS.search(getattr(node, "attr", getattr(node, "id", ""))):
        yield from (float("nan"), float("inf"), float("-inf"))
    if (
        isinstance(node, ast.Call)
        and node.args
        and reader.resolve(getattr(node.func, "value", node)) is re
    ):
        yield from matches_of(reader.value_of(node.args[0]))
    for child in ast.iter_child_nodes(node):
        yield from literals_below(child, reader)


def is_logging(node: ast.AST) -> bool:
    name = ".".join(dotted_name(node.func)) if isinstance(node, ast.Call) else ""
    return name.endswith("warn") or bool(LOGGER.search(name))


def scalars_in(value: Any, depth: int) -> Iterator[object]:
    kind = KINDS.get(type(value))
    if kind in ("int", "float", "str", "bytes"):
        yield value
    elif kind in ("list", "tuple", "set", "dict") and depth < 2:
        for element in elements_of(value)[:24]:
            yield from scalars_in(element, depth + 1)
    elif isinstance(pattern := getattr(value, "__self__", value), re.Pattern):
        yield from matches_of(pattern.pattern, pattern.flags)


def matches_of(pattern: object, flags: int = 0) -> list[str]:
    """Texts that a regular expression is likely to match."""
    try:
        parsed = pattern_parser.parse(pattern, flags)
    except (re.error, TypeError, ValueError):
        return []
    chance = random.Random(0)
    return [match_of(parsed, chance) for _ in range(MATCHES_OF_A_PATTERN)]


def match_of(items: Any, chance: random.Random) -> str:
    return "".join(match_of_item(str(operator), operand, chance) for operator, operand in items)


def match_of_item(operator: str, operand: Any, chance: random.Random) -> str:
    if operator == "LITERAL":
        return chr(operand)
    if operator == "RANGE":
        return chr(chance.choice(operand))
    if operator == "IN":
        is_negated = str(operand[0][0]) == "NEGATE"
        return "x" if is_negated else match_of([chance.choice(operand)], chance)
    if operator == "BRANCH":
        return match_of(chance.choice(operand[1]), chance)
    if operator == "SUBPATTERN":
        return match_of(operand[-1], chance)
    if operator.endswith("REPEAT"):
        least, most, repeated = operand
        count = min(least + chance.choice((0, 1, 1, 2)), most)
        return "".join(match_of(repeated, chance) for _ in range(count))
    if operator == "CATEGORY":
        return chance.choice(CATEGORIES.get(str(operand), "a-"))
    return "a" if operator in ("ANY", "NOT_LITERAL") else ""


def documented_calls(name: str, docstring: str) -> Iterator[tuple[list[object], dict[str, object]]]:
    """The arguments of the calls in its examples. One that is no plain value is NO_VALUE."""
    reader = Uses({}, {})
    try:
        sources = [example.source for example in doctest.DocTestParser().get_examples(docstring)]
        nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    except (SyntaxError, ValueError):
        return
    for node in nodes:
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            reader.variables[node.targets[0].id] = plain_value(node.value, reader)
        if (
            isinstance(node, ast.Call)
            and getattr(node.func, "attr", getattr(node.func, "id", "")) == name
        ):
            keywords = {each.arg or "": plain_value(each.value, reader) for each in node.keywords}
            yield [plain_value(argument, reader) for argument in node.args], keywords


def plain_value(node: ast.expr, reader: Uses) -> object:
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range":
        bounds = [reader.value_of(argument) for argument in node.args]
        return (
            list(range(*bounds)[:10])
            if bounds
            and all(type(each) is int and each for each in bounds[-1:])
            and all(type(each) is int for each in bounds)
            else NO_VALUE
        )
    return reader.value_of(node)
