"""Writes the outline that core/languages/outline.cpp reads, and the recorder's table."""

from __future__ import annotations

import ast
import json
import os
import py_compile
from collections import Counter
from typing import Any

from .ancestry import Ancestry
from .bodies import describe_body
from .calls import CallResolver
from .design import Signatures
from .functions import FunctionOutline, Place
from .modules import Module, Names
from .state import fields_of_class, fields_of_module
from .syntax import (
    FUNCTIONS,
    Function,
    body_of,
    decorator_names,
    first_line,
    names_bound_by,
    own_nodes,
)

ACCESSORS = {"setter", "deleter"}


class Outliner:
    def __init__(self, modules: list[Module]) -> None:
        self.names = Names(modules)
        self.signatures = Signatures(modules)
        self.ancestry = Ancestry(self.names)
        self.methods: list[dict[str, Any]] = []
        self.types: list[dict[str, Any]] = []
        self.functions: list[tuple[FunctionOutline, dict[str, Any]]] = []
        self.bodies: list[tuple[ast.Module | ast.ClassDef, Place]] = []
        self.table: dict[str, Any] = {}
        self.uses: Counter[str] = Counter()
        for module in modules:
            self.add_module(module)

    def add_calls(self) -> None:
        resolver = CallResolver(self.names, self.methods)
        for function, description in self.functions:
            description.update(resolver.describe(function))

    def add_inheritance(self) -> None:
        for description in self.types:
            description["supertypes"] = self.ancestry.supertypes_of(description["name"])
        for function, description in self.functions:
            if not function.is_constructor:
                owner = function.place.owner
                description["inherited"] = self.ancestry.inherited_documentation(
                    owner, function.name
                )

    def add_type(
        self, node: ast.Module | ast.ClassDef, place: Place, fields: list[dict[str, Any]]
    ) -> None:
        description = {"name": place.owner, "fields": fields, "file": place.module.path}
        documentation = ast.get_docstring(node) or ""
        self.types.append(
            {**description, "test": place.module.is_test, "documentation": documentation}
        )

    def add_module(self, module: Module) -> None:
        members = [*module.defined, *module.assigned, *module.imported]
        entry: dict[str, Any] = {
            "module": module.name,
            "test": module.is_test,
            "methods": [],
            "fields": {},
            "members": [f"{module.name}.{name}" for name in members],
        }
        self.table[module.path] = entry
        place = Place(module, module.name)
        self.bodies.append((module.tree, place))
        self.add_body(module.tree, place, {"line": 0, "name": "<module>"})
        self.add_scopes(module.tree, place)
        written = {path[0] for method in entry["methods"] for path in method.get("globals", ())}
        self.add_type(module.tree, place, fields_of_module(module, written))

    def add_scopes(self, parent: ast.Module | ast.ClassDef | Function, place: Place) -> None:
        for node in own_nodes(body_of(parent)):
            if isinstance(node, ast.ClassDef):
                self.add_class(node, place)
            elif isinstance(node, FUNCTIONS):
                self.add_function(node, place)

    def add_class(self, node: ast.ClassDef, around: Place) -> None:
        name = f"{around.owner}.{self.unique(around.owner, node.name)}"
        place = Place(around.module, name, node.name, name, around.is_nested)
        self.bodies.append((node, place))
        if not around.is_nested:
            self.add_body(node, place, {"line": first_line(node), "name": node.name})
        fields = fields_of_class(node)
        self.add_type(node, place, fields)
        self.ancestry.add(name, node, place.module)
        entry = self.table[place.module.path]
        entry["fields"][name] = [field["name"] for field in fields]
        assigned = [member for each in own_nodes(node.body) for member in names_bound_by(each)]
        entry["members"] += [f"{name}.{member}" for member in entry["fields"][name] + assigned]
        self.add_scopes(node, place)

    def add_body(
        self, node: ast.Module | ast.ClassDef, place: Place, entry: dict[str, Any]
    ) -> None:
        name = "<class>" if isinstance(node, ast.ClassDef) else "<module>"
        if description := describe_body(node, place.module, self.names):
            self.add_method(place, name, description)
        entry.update(key=f"{place.owner}.{name}", initializer=True)
        self.table[place.module.path]["methods"].append(entry)

    def add_function(self, node: Function, place: Place) -> None:
        name = getattr(node, "name", "<lambda>")
        code = place.module.code.get((first_line(node), name), [])
        # Two lambdas on one line cannot be told apart when they run.
        if len(code) > 1 or "overload" in decorator_names(node):
            return
        name += "".join(f"[{role}]" for role in decorator_names(node) & ACCESSORS)
        function = FunctionOutline(
            node, self.unique(place.owner, name), place, code[0] if code else None
        )
        description = self.add_method(place, function.name, function.describe(self.names))
        description["bound"] = self.signatures.is_bound(node)
        self.functions.append((function, description))
        entry = self.table[place.module.path]
        entry["methods"].append({"key": function.id, **function.for_recorder()})
        parameters = ",".join(each["name"] for each in function.parameters)
        entry["members"] += [function.id, f"{function.id}({parameters})"]
        self.add_scopes(
            node, Place(place.module, function.id, place.class_name, place.class_id, True)
        )

    def add_method(self, place: Place, name: str, description: dict[str, Any]) -> dict[str, Any]:
        full_name = f"{place.owner}.{name}"
        description.update(id=full_name, key=full_name, owner=place.owner, name=name)
        description.update(
            file=place.module.path, test=place.module.is_test, unit=place.module.name
        )
        self.methods.append(description)
        return description

    def unique(self, owner: str, name: str) -> str:
        """The second of one name in a scope is `name[2]`."""
        self.uses[f"{owner}.{name}"] += 1
        count = self.uses[f"{owner}.{name}"]
        return name if count == 1 else f"{name}[{count}]"


def read_modules(request: dict[str, Any]) -> tuple[list[Module], list[dict[str, Any]]]:
    """Also returns the files that cannot be parsed."""
    modules = []
    unparsed = []
    for entry in request["modules"]:
        try:
            with open(os.path.join(request["root"], entry["path"]), "rb") as file:
                modules.append(Module(entry["path"], entry["name"], entry["test"], file.read()))
        except (SyntaxError, ValueError, RecursionError) as error:
            cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            line = getattr(error, "lineno", None) or 1
            unparsed.append(
                {"file": entry["path"], "line": line, "cause": cause, "test": entry["test"]}
            )
    return modules, unparsed


def write_outline(request: dict[str, Any]) -> None:
    modules, unparsed = read_modules(request)
    for module in modules:
        # Each run works in a fresh copy, whose files may have other dates.
        if not module.is_test:
            path = os.path.join(request["root"], module.path)
            py_compile.compile(path, invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)
    outliner = Outliner(modules)
    outliner.add_calls()
    outliner.add_inheritance()
    write_json(request["table"], outliner.table)
    write_json(
        request["outline"],
        {
            "methods": outliner.methods,
            "types": outliner.types,
            "unparsed": unparsed,
            "exceptions": outliner.ancestry.exceptions,
        },
    )


def write_json(path: str, content: object) -> None:
    with open(path, "w", encoding="ascii") as file:
        file.write(json.dumps(content))
