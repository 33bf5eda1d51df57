"""Joins the members and the graphs of each module and class."""

from __future__ import annotations

import ast
import inspect
import re
from collections import defaultdict
from typing import Any

from ..outline.functions import FunctionOutline, Place
from ..outline.outliner import Outliner, read_modules, write_json
from ..outline.syntax import body_of, decorator_names, dotted_name
from . import summary
from .flow import FlowGraph
from .members import Body, without_body

Json = dict[str, Any]

KINDS_OF_CODE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
# The interpreter or a test runner looks for these.
FOUND_IN_MODULES = re.compile(r"__(getattr|dir|path)__|annotations")
FOUND_IN_TESTS = re.compile(r"pytest.*|collect_ignore.*|load_tests|(set_?up|tear_?down).*", re.I)
PLAIN_BASES = {"object", "ABC", "Generic", "Protocol"}


class Writer:
    def __init__(self, outliner: Outliner) -> None:
        self.names = outliner.names
        self.classes = {place.owner: node for node, place in outliner.bodies}
        self.places = {place.owner: place for _, place in outliner.bodies}
        self.functions: defaultdict[str, list[FunctionOutline]] = defaultdict(list)
        for function, _ in outliner.functions:
            self.functions[function.place.class_id or function.place.module.name].append(function)
        self.symbols = {
            place.module.path: summary.Symbols(place.module, self.names)
            for place in self.places.values()
        }
        self.types = [self.describe(node, place) for node, place in outliner.bodies]

    def describe(self, node: ast.Module | ast.ClassDef, place: Place) -> Json:
        body = Body(node, place.module, self.names)
        symbols = self.symbols[place.module.path]
        is_class = isinstance(node, ast.ClassDef)
        declared = [without_body(node)] if isinstance(node, ast.ClassDef) else []
        initializer = {
            "key": f"{place.owner}.{'<class>' if is_class else '<module>'}",
            "initializer": True,
            "nodes": [{"code": ""}],
        }
        return {
            "name": place.owner,
            "symbols": symbols_of(place.class_name, place) if is_class else [],
            "file": place.module.path,
            "test": place.module.is_test,
            "supertypes": self.bases_of(place.owner),
            "declaration": summary.digest(declared + body.effects, self.order_of(body, place)),
            "reads": symbols.read_by(declared + body.effects),
            "effects": has_effects(body, place),
            "members": [self.member(*binding, place) for binding in body.bindings.items()],
            "routines": [
                initializer,
                *(routine_of(each, symbols) for each in self.functions[place.owner]),
            ],
        }

    def order_of(self, body: Body, place: Place) -> list[str]:
        """That of the fields matters to a dataclass or an enum."""
        if not self.is_inspected(place.owner) or place.module.is_test:
            return []
        functions = {function.name for function in self.functions[place.owner]}
        return [name for name in body.bindings if name not in functions]

    def bases_of(self, owner: str) -> list[str]:
        """One that is not the project's may be an empty string."""
        bases = getattr(self.classes[owner], "bases", [])
        named = [
            dotted_name(getattr(base, "value", base) if isinstance(base, ast.Subscript) else base)
            for base in bases
        ]
        module = self.places[owner].module
        return [
            self.names.resolve(module, name or [""]) or self.local_class(name, owner)
            for name in named
            if not PLAIN_BASES.intersection(name[-1:])
        ]

    def local_class(self, name: list[str], user: str) -> str:
        sibling = ".".join([user.rpartition(".")[0], *name])
        return sibling if name and sibling in self.classes and sibling != user else ""

    def is_inspected(self, owner: str, seen: tuple[str, ...] = ()) -> bool:
        """Whether code that is not the project's may look at the members of the class."""
        node = self.classes.get(owner)
        if not isinstance(node, ast.ClassDef) or owner in seen:
            return node is None
        if node.decorator_list or node.keywords:
            return True
        return any(self.is_inspected(base, (*seen, owner)) for base in self.bases_of(owner))

    def member(self, name: str, parts: list[ast.AST], place: Place) -> Json:
        functions = [
            function
            for function in self.functions[place.owner]
            if function.name == name and function.place.owner == place.owner
        ]
        reads = self.symbols[place.module.path].read_by(parts)
        if place.is_in_class:
            reads += [f".{variable}" for variable in sorted(summary.variables_in(parts))]
        is_fixture = any("fixture" in decorator_names(function.node) for function in functions)
        return {
            "name": name,
            "symbols": [f".{name}"] if place.is_in_class or is_fixture else symbols_of(name, place),
            "digest": summary.digest(parts),
            "reads": reads,
            "routine": functions[0].id if functions else "",
            "inherited": place.is_in_class,
            "implicit": self.is_implicit(name, place),
        }

    def is_implicit(self, name: str, place: Place) -> bool:
        if place.module.is_test and (name.startswith("test") or FOUND_IN_TESTS.fullmatch(name)):
            return not name.startswith("test")
        if not place.is_in_class:
            return bool(FOUND_IN_MODULES.fullmatch(name))
        return name.startswith("__") or self.is_inspected(place.owner)


def has_effects(body: Body, place: Place) -> bool:
    """Those of a test module stay with its tests, unless it holds hooks for others."""
    if place.module.path.endswith("conftest.py"):
        return not place.is_in_class
    return bool(body.effects) and not place.module.is_test and not place.is_nested


def symbols_of(name: str, place: Place) -> list[str]:
    return [f"{place.module.name}:{name}", f".{name}"]


def written_by(function: FunctionOutline) -> list[str]:
    names = [path[-1] for path in function.written_globals()]
    # Later calls of such a function do not run it.
    is_memoised = any(re.search("cache|memo", name) for name in decorator_names(function.node))
    names += [function.name] if is_memoised else []
    return [symbol for name in names for symbol in symbols_of(name, function.place)]


def routine_of(function: FunctionOutline, symbols: summary.Symbols) -> Json:
    body = body_of(function.node)
    declarations = [each for each in function.nodes if isinstance(each, (ast.Global, ast.Nonlocal))]
    kind = function.code.co_flags & KINDS_OF_CODE if function.code else 0
    head: list[ast.AST] = [function.node.args, *declarations]
    routine: Json = {
        "key": function.id,
        "head": summary.digest(head, [str(kind), *function.captured]),
        "writes": written_by(function),
    }
    if not function.place.module.is_test:
        return {**routine, "nodes": FlowGraph(function, symbols).nodes}
    fixtures = [f".{parameter['name']}" for parameter in function.parameters]
    reads = symbols.read_by(body, function.variables) + fixtures
    return {**routine, "nodes": [{"code": summary.digest(body), "reads": reads}]}


def write_structure(request: dict[str, Any], output: str) -> None:
    modules, _ = read_modules(request)
    write_json(output, {"types": Writer(Outliner(modules)).types})
