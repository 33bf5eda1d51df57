"""Describes one function, for the comparison and for the recorder."""

from __future__ import annotations

import ast
import dis
from dataclasses import dataclass
from types import CodeType
from typing import Any

from .design import temporaries_of
from .exits import Exits
from .fingerprint import Fingerprint, digest_of
from .modules import Module, Names
from .parameters import compared_with_none, declared_parameters
from .state import written_globals
from .syntax import Function, body_of, decorator_names, first_line, last_line, mangled, own_nodes

ROLES = {"__eq__": "equality", "__hash__": "hash"}
IMPLICIT_CLASS_METHODS = ("__new__", "__init_subclass__", "__class_getitem__")


@dataclass(frozen=True)
class Place:
    """Where something is defined."""

    module: Module
    owner: str
    # Of the nearest class around it: the name, and the full name.
    class_name: str = ""
    class_id: str = ""
    is_nested: bool = False

    @property
    def is_in_class(self) -> bool:
        return self.owner == self.class_id


class FunctionOutline:
    def __init__(self, node: Function, name: str, place: Place, code: CodeType | None) -> None:
        self.node = node
        self.name = name
        self.place = place
        self.code = code
        self.id = f"{place.owner}.{name}"
        self.nodes = list(own_nodes(body_of(node)))
        self.exits = Exits(self.nodes)
        self.decorators = decorator_names(node)
        self.parameters = declared_parameters(node)
        self.first_parameter = self.take_first_parameter()
        is_of_class = "classmethod" in self.decorators or name in IMPLICIT_CLASS_METHODS
        self.receiver = "" if is_of_class else self.first_parameter
        self.is_constructor = name == "__init__" and bool(self.receiver)
        self.captured = sorted(set(code.co_freevars if code else ()) - {"__class__"})
        self.variables = {*self.captured, *((*code.co_varnames, *code.co_cellvars) if code else ())}

    def take_first_parameter(self) -> str:
        is_positional = bool(self.node.args.posonlyargs or self.node.args.args)
        is_method = self.place.is_in_class and not isinstance(self.node, ast.Lambda)
        if not is_method or not is_positional or "staticmethod" in self.decorators:
            return ""
        return str(self.parameters.pop(0)["name"])

    def describe(self, names: Names) -> dict[str, Any]:
        is_special = self.name.startswith("__") and self.name.endswith("__")
        is_private = self.place.is_nested or (self.name.startswith(("_", "<")) and not is_special)
        checked = compared_with_none(self.nodes)
        return {
            "kind": self.kind(),
            "line": first_line(self.node),
            "last_line": last_line(self.node),
            "receiver": self.receiver,
            "parameters": self.parameters + [{"name": name} for name in self.captured],
            "result": "object" if self.has_result() else "",
            "exits": self.exits.describe(),
            "lines": self.lines(),
            "role": ROLES.get(self.name, "other") if self.receiver else "other",
            "null_checked": [
                i for i, each in enumerate(self.parameters) if each["name"] in checked
            ],
            "public": not is_private,
            "private": is_private,
            "runs": self.runs(),
            "temporaries": temporaries_of(self.node, self.receiver) if self.receiver else [],
            "documentation": self.documentation(),
            **self.digests(names),
        }

    def for_recorder(self) -> dict[str, Any]:
        entry = {"line": first_line(self.node), "name": getattr(self.node, "name", "<lambda>")}
        if self.place.module.is_test:
            return entry
        declared = [mangled(each["name"], self.place.class_name) for each in self.parameters]
        return {
            **entry,
            **self.exits.for_recorder(),
            "constructor": self.is_constructor,
            "receiver": self.receiver,
            "parameters": declared + self.captured,
            "captured": self.captured,
            "keywords": self.node.args.kwarg.arg if self.node.args.kwarg else "",
            "globals": self.written_globals(),
        }

    def written_globals(self) -> list[list[str]]:
        meanings = dict.fromkeys(self.variables, "")
        if self.first_parameter and not self.receiver:
            meanings[self.first_parameter] = self.place.class_name
        return written_globals(self.nodes, self.place.module, meanings)

    def documentation(self) -> str:
        return "" if isinstance(self.node, ast.Lambda) else ast.get_docstring(self.node) or ""

    def kind(self) -> str:
        if isinstance(self.node, ast.Lambda):
            return "lambda"
        return "constructor" if self.is_constructor else "method"

    def has_result(self) -> bool:
        return isinstance(self.node, ast.Lambda) or any(
            isinstance(node, (ast.Yield, ast.YieldFrom))
            or (isinstance(node, ast.Return) and node.value)
            for node in self.nodes
        )

    def runs(self) -> bool:
        """False for what only declares a method, as in a protocol or an abstract class."""
        last = body_of(self.node)[-1]
        is_stub = isinstance(last, ast.Expr) and getattr(last.value, "value", None) is ...
        return self.code is not None and not is_stub and "abstractmethod" not in self.decorators

    def lines(self) -> list[int]:
        if self.code is None:
            return []
        begin = min(getattr(part, "lineno", 0) for part in body_of(self.node))
        return sorted({line for _, line in dis.findlinestarts(self.code) if line and line >= begin})

    def digests(self, names: Names) -> dict[str, Any]:
        head = Fingerprint([*getattr(self.node, "decorator_list", ()), self.node.args])
        body = Fingerprint(body_of(self.node))
        words = body.anonymous_words({self.name, *self.variables})
        outer = {parts for parts in body.references if parts[0] not in self.variables}
        return {
            "code": digest_of([type(self.node).__name__, *head.words, *body.words]),
            "body": digest_of(words),
            "steps": [digest_of(words[start:end]) for start, end in body.steps],
            "constants": names.constants_digest(self.place.module, head.references | outer),
        }
