"""Which names decide whether the changed lines run, and what they give."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from ..outline.syntax import Definition, lines_of, own_nodes, targets_of

# How many assignments a name is followed back through.
FARTHEST_SOURCE = 2
EXITS = (ast.Return, ast.Raise, ast.Continue, ast.Break)
Branch = (ast.If, ast.While, ast.For, ast.AsyncFor)


def word_of(node: ast.AST) -> str:
    """A name, an attribute or a key."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, str) else ""
    return getattr(node, "id", getattr(node, "attr", ""))


def words_in(node: ast.AST) -> set[str]:
    return {word_of(part) for part in ast.walk(node)} - {"", "self"}


def condition_of(branch: ast.stmt) -> ast.expr:
    return branch.test if isinstance(branch, (ast.If, ast.While)) else vars(branch)["iter"]


class Relevance:
    def __init__(self, function: Definition, changed_lines: set[int]) -> None:
        self.changed_lines = changed_lines
        self.nodes = list(own_nodes(function.body))
        self.branches = [node for node in self.nodes if isinstance(node, Branch)]
        self.sources: dict[str, set[str]] = {}
        for node in self.nodes:
            for target in targets_of(node):
                self.add_source(target, vars(node)["value"])
            if isinstance(node, (ast.For, ast.AsyncFor, ast.comprehension)):
                self.add_source(node.target, node.iter)

    def add_source(self, target: ast.expr, value: ast.expr | None) -> None:
        for name in words_in(target):
            self.sources.setdefault(name, set()).update(words_in(value) if value else ())

    def with_sources(self, words: Iterable[str]) -> list[str]:
        known = set(words)
        for _ in range(FARTHEST_SOURCE):
            known |= {source for word in known for source in self.sources.get(word, ())}
        return sorted(known)

    def names_in_change(self) -> list[str]:
        """With those of the conditions around it."""
        changed = [node for node in self.nodes if getattr(node, "lineno", 0) in self.changed_lines]
        words = {word_of(node) for node in changed} - {"", "self"}
        for branch in self.branches:
            if not self.changed_lines.isdisjoint(lines_of(branch)):
                words |= words_in(condition_of(branch))
        return self.with_sources(words)

    def names_in_the_way(self, lines_run: set[int], goal: int) -> list[str]:
        """Those of the last condition that turned a run away from the line."""
        for branch in reversed(self.branches):
            if branch.lineno <= goal and self.turned_away(branch, lines_run, goal):
                return self.with_sources(words_in(condition_of(branch)))
        return []

    @staticmethod
    def turned_away(branch: ast.stmt, lines_run: set[int], goal: int) -> bool:
        if lines_run.isdisjoint(lines_of(condition_of(branch))):
            return False
        exits = (node for node in own_nodes([branch]) if isinstance(node, EXITS))
        return goal in lines_of(branch) or any(node.lineno in lines_run for node in exits)
