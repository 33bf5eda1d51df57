"""The function that the calls are for, as this side has it."""

from __future__ import annotations

import ast
import inspect
import os
from typing import Any

from ..outline.modules import all_code
from ..outline.syntax import (
    DEFINITIONS,
    Definition,
    body_of,
    decorator_names,
    first_line,
    mangled,
    own_nodes,
)
from .project import Project
from .relevance import Relevance
from .support import StandIn

GETTERS = {"property", "cached_property"}


def scopes_around(parent: Any, line: int) -> list[Any]:
    """From the outermost to the function that begins at the line."""
    for node in own_nodes(body_of(parent)):
        if isinstance(node, DEFINITIONS) and first_line(node) == line:
            return [node]
        is_scope = isinstance(node, (*DEFINITIONS, ast.ClassDef))
        if is_scope and (inner := scopes_around(node, line)):
            return [node, *inner]
    return []


def imported_by(function: Definition) -> list[str]:
    names = [
        each.name for node in function.body if isinstance(node, ast.Import) for each in node.names
    ]
    froms = [node for node in function.body if isinstance(node, ast.ImportFrom) and not node.level]
    return names + [node.module or "" for node in froms]


class Subject:
    def __init__(self, request: dict[str, Any], project: Project) -> None:
        self.path = os.path.join(project.root, request["file"])
        self.lines = set(request["lines"])
        self.changed_lines = set(request["changed_lines"])
        self.ignored_fields = {name.rpartition(".")[2] for name in request["ignored_fields"]}
        scopes = scopes_around(project.tree_of(self.path), request["line"])
        self.node: Definition = scopes[-1]
        self.relevance = Relevance(self.node, self.changed_lines)
        self.module_name: str = request["unit"]
        self.path_in_module: str = request["id"][len(self.module_name) + 1 :]
        self.module = project.load(self.module_name, imported_by(self.node))
        self.owner = self.find_owner(scopes[:-1])
        self.attribute = mangled(self.node.name, scopes[-2].name if scopes[1:] else "")
        self.style = self.find_style(project)

    def find_owner(self, scopes: list[Any]) -> Any:
        """The module or the class. None within a function."""
        owner: Any = self.module
        for scope in scopes:
            owner = vars(owner).get(scope.name)
            if not isinstance(scope, ast.ClassDef) or not isinstance(owner, type):
                return None
        return owner

    def find_style(self, project: Project) -> str:
        member = None if self.owner is None else vars(self.owner).get(self.attribute)
        decorators = decorator_names(self.node)
        if "setter" in decorators and isinstance(member, property):
            return "setter"
        if not self.is_behind(member, project):
            return "inner"
        if self.owner is self.module or isinstance(member, (staticmethod, classmethod)):
            return "constructor" if self.node.name == "__new__" else "function"
        if decorators & GETTERS or not callable(member):
            return "getter"
        return "constructor" if self.node.name == "__init__" else "method"

    def is_behind(self, member: object, project: Project) -> bool:
        """A decorator may have made something else of the function."""
        if member is None or isinstance(member, StandIn):
            return False
        found = project.definition_of(member)
        is_wrapped = bool(self.node.decorator_list) and inspect.isfunction(member)
        return is_wrapped or (found is not None and found[0] is self.node)

    def takes_owner(self) -> bool:
        """Its first parameter is an instance or a class, which the interpreter passes."""
        is_static = "staticmethod" in decorator_names(self.node)
        return isinstance(self.owner, type) and self.style != "inner" and not is_static

    def captured(self, project: Project) -> list[str]:
        if self.style != "inner":
            return []
        module = compile(project.tree_of(self.path), self.path, "exec", dont_inherit=True)
        place = (first_line(self.node), self.node.name)
        code = next(
            each for each in all_code(module) if (each.co_firstlineno, each.co_name) == place
        )
        return list(code.co_freevars)
