"""The calls that a function's text makes, as far as names tell."""

from __future__ import annotations

import ast
from collections import defaultdict
from typing import Any

from .functions import FunctionOutline
from .modules import Names
from .syntax import dotted_name

# A method that more classes have could be any of them.
MOST_GUESSES = 3
BUILT_IN_METHODS = {name for kind in (str, bytes, list, dict, set, int) for name in dir(kind)}


class CallResolver:
    def __init__(self, names: Names, methods: list[dict[str, Any]]) -> None:
        self.names = names
        self.indices = {method["id"]: index for index, method in enumerate(methods)}
        self.by_name: defaultdict[str, list[int]] = defaultdict(list)
        for index, method in enumerate(methods):
            if method.get("receiver") and not method["test"]:
                self.by_name[method["name"]].append(index)

    def describe(self, function: FunctionOutline) -> dict[str, Any]:
        calls = []
        foreign = []
        for node in function.nodes:
            if not isinstance(node, ast.Call):
                continue
            full_name = self.full_name(function, dotted_name(node.func))
            if self.names.is_foreign(full_name):
                foreign.append({"line": node.lineno, "id": full_name})
            elif name := getattr(node.func, "attr", getattr(node.func, "id", "")):
                calls.append([node.lineno, name, self.targets(full_name, node.func)])
        return {"calls": calls, "foreign_calls": [] if function.place.module.is_test else foreign}

    def full_name(self, function: FunctionOutline, parts: list[str]) -> str:
        if not parts:
            return ""
        if parts[0] == function.first_parameter:
            return ".".join([function.place.class_id, *parts[1:]])
        if parts[0] in function.variables:
            owner = function.place.owner if parts[0] in function.captured else function.id
            return ".".join([owner, *parts])
        return self.names.resolve(function.place.module, parts)

    def targets(self, full_name: str, callee: ast.expr) -> list[int]:
        for candidate in (full_name, full_name + ".__init__"):
            if candidate in self.indices:
                return [self.indices[candidate]]
        if not isinstance(callee, ast.Attribute) or callee.attr in BUILT_IN_METHODS:
            return []
        guesses = self.by_name.get(callee.attr, [])
        return guesses if len(guesses) <= MOST_GUESSES else []
