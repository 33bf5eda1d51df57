"""Looks at what a line is about to compare, so that the next input can come out the other way.

It evaluates parts of the line once more. Only a scout does that, whose results are not compared.
"""

from __future__ import annotations

import ast
import enum
import functools
import itertools
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from .patterns import MATCHING, matches_of

SCALARS = (int, float, str, bytes)
MOST_OPTIONS = 40
PURE_CALLS = {
    *("len", "ord", "abs", "int", "float", "str", "min", "max", "round", "get", "count"),
    *("lower", "upper", "casefold", "strip", "lstrip", "rstrip", "replace", "split", "find"),
}
IMPURE_NODES = (ast.Await, ast.Yield, ast.YieldFrom, ast.Starred, ast.NamedExpr)
PLACES_OF_TEXT = {
    "startswith": "start",
    "endswith": "end",
    **dict.fromkeys(("split", "rsplit", "partition", "rpartition", "find", "index"), "within"),
    **dict.fromkeys(("replace", "strip", "lstrip", "rstrip", "count", "get", "pop"), "within"),
}

Pair = tuple[object, object]


@dataclass
class Site:
    """The relation is "equal", "start", "end", "within" or "match". It holds of the second value
    and the first: the second is within the first, say."""

    relation: str
    # It gives the two values.
    code: CodeType

    def pairs(self, frame: FrameType, chance: random.Random) -> Iterator[Pair]:
        """Each is a value that the code had, and another that it would tell from that."""
        whole, part = eval(self.code, frame.f_globals, frame.f_locals)
        if self.relation == "match":
            for match in some_of(matches_of(whole), chance):
                # A scanner wants it after what it has read.
                yield part, chance.choice((match, part + match))
        elif self.relation == "equal":
            yield from equalities(whole, part)
        elif isinstance(whole, (str, bytes)):
            for piece in part if isinstance(part, tuple) else [part]:
                yield whole, with_piece(whole, piece, self.relation, chance)
        else:
            yield from ((part, option) for option in some_of(options_in(whole), chance))


def equalities(left: object, right: object) -> Iterator[Pair]:
    if isinstance(left, (tuple, list)) and isinstance(right, (tuple, list)):
        yield from zip(left, right)
    else:
        yield left, right


def with_piece(text: Any, piece: Any, place: str, chance: random.Random) -> object:
    if place == "within":
        index = chance.choice((0, len(text), chance.randint(0, len(text))))
    else:
        index = 0 if place == "start" else len(text)
    return text[:index] + piece + text[index:]


def options_in(container: Any) -> list[Any]:
    if isinstance(container, enum.EnumMeta):
        return list(container.__members__)
    if not isinstance(container, (list, tuple, set, frozenset, dict)):
        return []
    options = itertools.islice(container, MOST_OPTIONS)
    return sorted((each for each in options if type(each) in SCALARS), key=repr)


def some_of(options: list[Any], chance: random.Random) -> list[Any]:
    return chance.sample(options, min(len(options), 2))


def is_pure(node: ast.AST) -> bool:
    for part in ast.walk(node):
        if isinstance(part, IMPURE_NODES):
            return False
        if isinstance(part, ast.Call) and name_called_by(part) not in PURE_CALLS:
            return False
    return True


def name_called_by(call: ast.Call) -> str:
    return getattr(call.func, "attr", getattr(call.func, "id", ""))


def relations_of(node: ast.AST) -> Iterator[tuple[str, ast.expr, ast.expr]]:
    if isinstance(node, ast.Compare):
        for left, operator, right in zip(
            [node.left, *node.comparators], node.ops, node.comparators
        ):
            if isinstance(operator, (ast.In, ast.NotIn)):
                yield "within", right, left
            elif not isinstance(operator, (ast.Is, ast.IsNot)):
                yield "equal", left, right
    elif isinstance(node, ast.Subscript) and not isinstance(node.slice, (ast.Slice, ast.Tuple)):
        if isinstance(node.ctx, ast.Load) and not isinstance(node.slice, ast.Constant):
            yield "within", node.value, node.slice
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.args:
        yield from relations_of_call(node.func, node.args)


def relations_of_call(
    method: ast.Attribute, arguments: list[ast.expr]
) -> Iterator[tuple[str, ast.expr, ast.expr]]:
    if method.attr in MATCHING and getattr(method.value, "id", "") == re.__name__:
        yield "match", arguments[0], arguments[-1]
    elif method.attr in PLACES_OF_TEXT:
        yield PLACES_OF_TEXT[method.attr], method.value, arguments[0]
    elif method.attr in MATCHING:
        yield "match", method.value, arguments[-1 if method.attr.startswith("sub") else 0]


class Sites:
    """Those of one file. Most lines never run, so each is compiled only when it does."""

    def __init__(self, tree: ast.Module) -> None:
        self.nodes: dict[int, list[ast.AST]] = {}
        for node in ast.walk(tree):
            if isinstance(node, (ast.Compare, ast.Subscript, ast.Call)):
                self.nodes.setdefault(node.lineno, []).append(node)
        self.on = functools.cache(self.compile_line)

    def compile_line(self, line: int) -> list[Site]:
        sites = []
        for node in self.nodes.get(line, []):
            for relation, whole, part in relations_of(node):
                both = ast.copy_location(ast.Tuple([whole, part], ast.Load()), node)
                if is_pure(both):
                    sites.append(Site(relation, compile(ast.Expression(both), "<site>", "eval")))
        return sites
