"""Digests of code that ignore comments, layout, docstrings and annotations."""

from __future__ import annotations

import ast
import hashlib
from collections.abc import Iterable

from .syntax import DEFINITIONS, is_inert

IGNORED_FIELDS = {"annotation", "ctx", "kind", "returns", "simple", "type_comment", "type_params"}
# Marks a variable's name among the words.
VARIABLE = "$"


def digest_of(words: Iterable[str]) -> str:
    content = "\0".join(words).encode("utf-8", "surrogatepass")
    return hashlib.blake2b(content, digest_size=8).hexdigest()


class Fingerprint:
    """Code as a list of words. A nested `def` is only its name, since it has its own."""

    def __init__(self, nodes: Iterable[ast.AST]) -> None:
        self.words: list[str] = []
        # Where each simple statement and each condition begins and ends.
        self.steps: list[tuple[int, int]] = []
        # What the code refers to, such as ("os", "path", "join").
        self.references: set[tuple[str, ...]] = set()
        self.add(list(nodes))

    def digest(self) -> str:
        return digest_of(self.words)

    def anonymous_words(self, own_names: set[str]) -> list[str]:
        hidden = {VARIABLE + name for name in own_names}
        return [VARIABLE if word in hidden else word for word in self.words]

    def add(self, part: object) -> None:
        if isinstance(part, list):
            for item in part:
                self.add(item)
            self.words.append("]")
        elif isinstance(part, ast.Name):
            self.words.append(VARIABLE + part.id)
            self.references.add((part.id,))
        elif isinstance(part, ast.Constant):
            self.words.append(hex(part.value) if type(part.value) is int else repr(part.value))
        elif isinstance(part, DEFINITIONS):
            self.words.append("def " + part.name)
        elif not isinstance(part, ast.AST):
            self.words.append(repr(part))
        elif not is_inert(part):
            self.add_node(part)

    def add_node(self, node: ast.AST) -> None:
        if isinstance(node, ast.AnnAssign) and node.value is not None:
            node = ast.Assign([node.target], node.value)
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            self.references.add((node.value.id, node.attr))
        start = len(self.words)
        self.words.append(type(node).__name__)
        for field in node._fields:
            if field not in IGNORED_FIELDS:
                begin = len(self.words)
                self.add(getattr(node, field, None))
                if field in ("test", "iter"):
                    self.steps.append((begin, len(self.words)))
        if isinstance(node, ast.stmt) and "body" not in node._fields:
            self.steps.append((start, len(self.words)))
