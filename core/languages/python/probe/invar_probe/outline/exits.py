"""A function's `return` and `raise` statements."""

from __future__ import annotations

import ast
from typing import Any

from .syntax import last_line, lines_of, own_nodes

TRIES = (ast.Try, getattr(ast, "TryStar", ast.Try))
WITHS = (ast.With, ast.AsyncWith)
COMPUTING = (ast.Await, ast.BinOp, ast.BoolOp, ast.Call, ast.Compare, ast.IfExp, ast.UnaryOp)


class Exits:
    def __init__(self, nodes: list[ast.AST]) -> None:
        self.statements = [node for node in nodes if isinstance(node, (ast.Return, ast.Raise))]
        self.caught: set[int] = set()
        self.handling: set[int] = set()
        self.guarded: set[int] = set()
        self.cleanup: set[int] = set()
        for node in nodes:
            if isinstance(node, TRIES):
                self.add_try(node)
            elif isinstance(node, WITHS):
                self.guarded.update(lines_of(node))
                self.cleanup.update(range(node.lineno, node.body[0].lineno))

    def add_try(self, node: Any) -> None:
        for statement in node.body if node.handlers else ():
            self.caught.update(lines_of(statement))
        for handler in node.handlers:
            self.handling.update(lines_of(handler))
        for statement in node.finalbody:
            self.guarded.update(lines_of(node))
            self.cleanup.update(lines_of(statement))

    def describe(self) -> list[dict[str, Any]]:
        return [self.describe_one(statement) for statement in self.statements]

    def describe_one(self, statement: ast.Return | ast.Raise) -> dict[str, Any]:
        throws = isinstance(statement, ast.Raise)
        value = statement.value if isinstance(statement, ast.Return) else None
        is_literal = not throws and (value is None or is_constant(value))
        return {
            "line": statement.lineno,
            "last_line": last_line(statement),
            "throws": throws,
            "literal": is_literal,
            "computes": isinstance(value, COMPUTING) and not is_literal,
            "may_be_caught": throws and statement.lineno in self.caught,
            "rethrows": throws and statement.lineno in self.handling,
        }

    def for_recorder(self) -> dict[str, Any]:
        returns = self.lines_of_all(ast.Return)
        return {
            "returns": returns,
            "raises": self.lines_of_all(ast.Raise),
            "guarded": [line for line in returns if line in self.guarded],
            "cleanup": sorted(self.cleanup),
        }

    def lines_of_all(self, kind: type) -> list[int]:
        return [line for each in self.statements if type(each) is kind for line in lines_of(each)]


def is_constant(value: ast.expr) -> bool:
    return not any(isinstance(node, (ast.Name, ast.Lambda)) for node in own_nodes([value]))
