"""The control-flow graph of a function: a node for each simple statement and each condition."""

from __future__ import annotations

import ast
from typing import Any

from ..outline.functions import FunctionOutline
from ..outline.syntax import body_of, first_line, is_inert, last_line
from . import summary

Node = dict[str, Any]
# Edges that still lack their target, each as its node and its label.
Ends = list[tuple[Node, str]]


class FlowGraph:
    """It has edges that no run takes, as from a `finally` that a `return` led to. They only make
    the comparison look at more."""

    def __init__(self, function: FunctionOutline, symbols: summary.Symbols) -> None:
        self.symbols = symbols
        self.variables = function.variables
        self.watched_lines = set(function.lines())
        self.nodes: list[Node] = []
        # Of the innermost `try` or `with`, the edges that exceptions take.
        self.escapes: Ends | None = None
        self.breaks: Ends = []
        self.continues: Ends = []
        entry = self.add([], "entry", [])
        self.add(self.block(body_of(function.node), [(entry, "next")]), "end", [])

    def add(self, ends: Ends, word: str, parts: list[ast.AST], place: Any = None) -> Node:
        """The place is the statement, if the parts are only its head."""
        # An assignment anywhere in the function makes a name its own.
        own_names = sorted(summary.variables_in(parts) & self.variables)
        node: Node = {"code": summary.digest(parts, [word, *own_names]), "next": {}}
        node["reads"] = self.symbols.read_by(parts, self.variables)
        node.update(self.lines_of([place] if place else [], parts))
        self.link(ends, len(self.nodes))
        self.nodes.append(node)
        if self.escapes is not None:
            self.escapes.append((node, "raise"))
        return node

    def lines_of(self, statements: list[Any], parts: list[Any]) -> dict[str, int]:
        """None unless the interpreter reports one of them whenever the node runs."""
        placed = [part for part in parts if isinstance(part, (ast.stmt, ast.expr))]
        if not placed:
            return {}
        first = min(map(first_line, statements + placed))
        last = max(map(last_line, placed))
        is_watched = not self.watched_lines.isdisjoint(range(first, last + 1))
        is_optimised = all(isinstance(part, ast.Constant) for part in placed)
        return {"line": first, "last_line": last} if is_watched and not is_optimised else {}

    @staticmethod
    def link(ends: Ends, target: int) -> None:
        for node, label in ends:
            node["next"][label] = target

    def block(self, statements: list[Any], ends: Ends) -> Ends:
        for statement in statements:
            ends = ends if is_inert(statement) else self.statement(statement, ends)
        return ends

    def statement(self, node: Any, ends: Ends) -> Ends:
        kind = type(node).__name__
        if kind == "If":
            test = self.add(ends, kind, [node.test], node)
            return self.block(node.body, [(test, "yes")]) + self.block(node.orelse, [(test, "no")])
        if kind in ("While", "For", "AsyncFor"):
            return self.loop(node, ends)
        if kind in ("Try", "TryStar"):
            return self.attempt(node, ends)
        if kind in ("With", "AsyncWith"):
            return self.within(node, ends)
        if kind == "Match":
            return self.match(node, ends)
        return self.simple(node, ends)

    def simple(self, node: ast.AST, ends: Ends) -> Ends:
        is_jump = isinstance(node, (ast.Break, ast.Continue))
        # Before Python 3.10, a jump may leave no trace of its line.
        added = self.add(ends, type(node).__name__, [] if is_jump else [node])
        if is_jump:
            (self.breaks if isinstance(node, ast.Break) else self.continues).append((added, "next"))
        return [] if is_jump or isinstance(node, (ast.Return, ast.Raise)) else [(added, "next")]

    def loop(self, node: Any, ends: Ends) -> Ends:
        parts = [node.test] if isinstance(node, ast.While) else [node.target, node.iter]
        index = len(self.nodes)
        head = self.add(ends, type(node).__name__, parts, node)
        outer = (self.breaks, self.continues)
        self.breaks, self.continues = [], []
        self.link(self.block(node.body, [(head, "yes")]) + self.continues, index)
        breaks = self.breaks
        self.breaks, self.continues = outer
        return self.block(node.orelse, [(head, "no")]) + breaks

    def guarded(self, statements: list[Any], ends: Ends) -> tuple[Ends, Ends]:
        """Returns its ends, and the edges of its exceptions."""
        outer = self.escapes
        escapes: Ends = []
        self.escapes = escapes
        ends = self.block(statements, ends)
        self.escapes = outer
        return ends, escapes

    def attempt(self, node: Any, ends: Ends) -> Ends:
        if not node.finalbody:
            return self.handle(node, ends)
        inner = type(node)(node.body, node.handlers, node.orelse, [])
        ends, escapes = self.guarded([inner], ends)
        cleanup = self.add(ends + escapes, "finally", [])
        return self.block(node.finalbody, [(cleanup, "next")])

    def handle(self, node: Any, ends: Ends) -> Ends:
        if not node.handlers:
            return self.block(node.body, ends)
        ends, escapes = self.guarded(node.body, ends)
        ends = self.block(node.orelse, ends)
        for handler in node.handlers:
            word = f"{type(node).__name__} as {handler.name}"
            test = self.add(escapes, word, [handler.type] if handler.type else [], handler)
            ends = ends + self.block(handler.body, [(test, "yes")])
            escapes = [(test, "no")]
        self.add(escapes, "unhandled", [])
        return ends

    def within(self, node: Any, ends: Ends) -> Ends:
        parts = [part for item in node.items for part in ast.iter_child_nodes(item)]
        head = self.add(ends, type(node).__name__, parts, node)
        ends, escapes = self.guarded(node.body, [(head, "next")])
        return [(self.add(ends + escapes, "leave", []), "next")]

    def match(self, node: Any, ends: Ends) -> Ends:
        unmatched = [(self.add(ends, "match", [node.subject], node), "next")]
        ends = []
        for case in node.cases:
            # With its guard as a part, it would count as run only if the pattern fitted.
            test = self.add(unmatched, "case", [ast.Expression(case.guard), case.pattern])
            ends += self.block(case.body, [(test, "yes")])
            unmatched = [(test, "no")]
        return ends + unmatched
