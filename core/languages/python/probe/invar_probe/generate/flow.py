"""Follows values through attributes and calls, also into the other functions of the project."""

from __future__ import annotations

import ast
import builtins
import inspect
import re
from types import MemberDescriptorType
from typing import Any

from ..outline.syntax import Definition, decorator_names, dotted_name, names_bound_by
from .annotations import Annotations, evaluated
from .patterns import MATCHING, matches_of
from .project import Project
from .shape import Shape
from .support import MissingBase, StandIn
from .terms import raising
from .uses import NO_VALUE, Shapes, Uses, members, note

DEEPEST_CALL = 3
MOST_FUNCTIONS = 60
# They give the elements of their first argument.
PASSING = {"list", "tuple", "set", "frozenset", "sorted", "reversed", "iter", "islice"}
CONSUMING = {*PASSING, "enumerate", "zip", "any", "all", "sum", "join", "chain", "tee", "extend"}
LOOKING_UP = {"get", "pop", "setdefault"}


class Findings:
    """What the flows from one function have in common."""

    def __init__(
        self, project: Project, variables: dict[str, Any], reads_annotations: bool
    ) -> None:
        self.project = project
        self.reads_annotations = reads_annotations
        # Only the missing globals of the subject's own module are given values.
        self.variables = variables
        self.globals: dict[str, Shape] = {}
        self.functions: list[tuple[Definition, dict[str, Any]]] = []
        self.most_functions = MOST_FUNCTIONS

    def allow_more(self) -> None:
        """For the flow from another function."""
        self.most_functions = len(self.functions) + MOST_FUNCTIONS // 4


def is_abstract(node: Definition) -> bool:
    last = node.body[-1]
    raises = isinstance(last, ast.Raise) and "NotImplementedError" in ast.dump(last)
    return "abstractmethod" in decorator_names(node) or (raises and len(node.body) <= 2)


def local_names(function: Definition) -> list[str]:
    inner = [node for statement in function.body for node in ast.walk(statement)]
    names = [name for node in inner for name in names_bound_by(node)]
    names += [node.name or "" for node in inner if isinstance(node, ast.ExceptHandler)]
    return names + [node.arg for node in ast.walk(function) if isinstance(node, ast.arg)]


class Flow(Uses):
    def __init__(self, findings: Findings, variables: dict[str, Any], depth: int) -> None:
        super().__init__(variables, {})
        self.findings = findings
        self.project = findings.project
        self.annotations = Annotations(self.project, variables)
        self.depth = depth
        self.receivers: Shapes = []
        # What the `try` statements around the current node catch.
        self.caught: list[type] = []

    def through(
        self, node: Definition, arguments: list[Shapes], keywords: dict[str, Shapes]
    ) -> Shapes:
        """Returns what the function may return."""
        self.findings.functions.append((node, self.variables))
        self.receivers = arguments[0] if arguments else []
        positional = [*node.args.posonlyargs, *node.args.args]
        for index, parameter in enumerate([*positional, *node.args.kwonlyargs]):
            is_given = index < min(len(arguments), len(positional))
            shapes = arguments[index] if is_given else keywords.get(parameter.arg, [])
            self.names[parameter.arg] = list(shapes)
            note(shapes if self.depth else [], f"as:{parameter.arg}")
            for shape in shapes if self.depth else []:
                if self.findings.reads_annotations and not shape.declared:
                    self.annotations.declare(shape, parameter.annotation)
        self.names.update(keywords)
        for name in local_names(node):
            self.names.setdefault(name, [])
        for statement in node.body:
            self.visit(statement)
        return self.results

    def follow(
        self, value: object, arguments: list[Shapes], keywords: dict[str, Shapes]
    ) -> Shapes | None:
        """None unless the value is a function of the project."""
        found = self.project.definition_of(value)
        if found is None or is_abstract(found[0]):
            return None
        if (
            self.depth >= DEEPEST_CALL
            or len(self.findings.functions) >= self.findings.most_functions
        ):
            return []
        return Flow(self.findings, found[1], self.depth + 1).through(found[0], arguments, keywords)

    def visit_Name(self, node: ast.Name) -> Shapes:
        if node.id in self.names or self.variables is not self.findings.variables:
            return super().visit_Name(node)
        value = self.variables.get(node.id, vars(builtins).get(node.id, NO_VALUE))
        lacks_star = value is NO_VALUE and self.project.lacks_imports
        if isinstance(node.ctx, ast.Load) and (isinstance(value, StandIn) or lacks_star):
            return [self.findings.globals.setdefault(node.id, Shape(node.id))]
        return []

    def visit_Attribute(self, node: ast.Attribute) -> Shapes:
        return [each for owner in self.of(node.value) for each in self.attribute(owner, node.attr)]

    def attribute(self, owner: Shape, name: str) -> Shapes:
        member = member_of(owner, name)
        if isinstance(member, property) or type(member).__name__ == "cached_property":
            return self.follow(member, [[owner]], {}) or []
        owner.uses.add(f"attr:{name}")
        is_method = inspect.isroutine(member) and not self.is_to_be_played(member)
        is_constant = member is not NO_VALUE and name.isupper()
        is_special = name.startswith("__") and hasattr(StandIn(""), name)
        if is_method or is_constant or is_special:
            return []
        field = owner.member(f".{name}")
        if member is not NO_VALUE and not isinstance(member, (MemberDescriptorType, StandIn)):
            field.add_example(member)
            field.uses.add("inherited")
        return [field]

    def is_to_be_played(self, member: object) -> bool:
        found = self.project.definition_of(member)
        return found is not None and is_abstract(found[0])

    def assign(self, target: ast.expr, value: ast.expr, shapes: Shapes) -> None:
        super().assign(target, value, shapes)
        made = self.resolve(value.func) if isinstance(value, ast.Call) else None
        for field in self.of(target) if isinstance(target, ast.Attribute) else []:
            self.liken([field], value)
            field.declared.update({self.kind_of(value)} - {"", "none"})
            if isinstance(made, type):
                self.annotations.apply_class(field, made, field.declared)
            for source in shapes:
                field.absorb(source)

    def visit_Call(self, node: ast.Call) -> Shapes:
        arguments = [self.of(argument) for argument in node.args]
        keywords = {
            each.arg or "": self.of(each.value, f"keyword:{each.arg}" if each.arg else "mapping")
            for each in node.keywords
        }
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        called = self.resolve(node.func)
        if self.project.has_class(called):
            self.follow(called.__init__, [[], *arguments], keywords)
            return self.results_of(self.of(node.func), node)
        if (results := self.follow(called, arguments, keywords)) is not None:
            return results
        for index, shapes in enumerate(arguments):
            note(shapes, f"arg:{name}:{index}")
        if arguments and name in CONSUMING and dotted_name(node.func)[-2:-1] != ["path"]:
            note(arguments[0], "iter")
        if isinstance(node.func, ast.Attribute):
            self.add_matches(node.func, node.args, arguments)
            if name == "update" and arguments:
                self.bind(node.func.value, arguments[0])
            return self.call_method(node, node.func, arguments, keywords)
        return self.call_builtin(node, name, arguments) or self.results_of(self.of(node.func), node)

    def add_matches(
        self, method: ast.Attribute, nodes: list[ast.expr], arguments: list[Shapes]
    ) -> None:
        if method.attr not in MATCHING or not nodes:
            return
        owner = self.resolve(method.value)
        if owner is NO_VALUE and isinstance(method.value, ast.Attribute) and self.receivers:
            owner = member_of(self.receivers[0], method.value.attr)
        if owner is not re and not isinstance(owner, re.Pattern):
            return
        place = (owner is re) + method.attr.startswith("sub")
        matches = matches_of(self.value_of(nodes[0]) if owner is re else owner)
        for shape in arguments[place] if place < len(arguments) else []:
            for match in matches:
                shape.add_example(match)

    def visit_Try(self, node: ast.Try) -> None:
        outer = self.caught
        self.caught = outer + [cls for each in node.handlers for cls in self.caught_by(each)]
        for statement in node.body:
            self.visit(statement)
        self.caught = outer
        for part in (*node.handlers, *node.orelse, *node.finalbody):
            self.visit(part)

    def caught_by(self, handler: ast.ExceptHandler) -> list[type]:
        nodes = getattr(handler.type, "elts", [handler.type] if handler.type else [])
        classes = [evaluated(each, self.annotations.scope) for each in nodes]
        return [cls for cls in classes if isinstance(cls, type) and issubclass(cls, Exception)]

    def call_builtin(self, node: ast.Call, name: str, arguments: list[Shapes]) -> Shapes:
        first = arguments[0] if arguments else []
        if name in ("isinstance", "issubclass") and len(node.args) == 2:
            for shape in first:
                self.annotations.test(shape, node.args[1])
        key = self.value_of(node.args[1] if node.args[1:] else None)
        if name in ("getattr", "hasattr") and isinstance(key, str):
            note(first if name == "hasattr" or node.args[2:] else [], f"ask:{key}")
            return members(first, f".{key}")
        if name == "next":
            return members(first, "[]")
        return first if name in PASSING or name == "dict" else []

    def call_method(
        self,
        node: ast.Call,
        method: ast.Attribute,
        arguments: list[Shapes],
        keywords: dict[str, Shapes],
    ) -> Shapes:
        if isinstance(method.value, ast.Call) and dotted_name(method.value.func) == ["super"]:
            return self.call_inherited(method.attr, arguments, keywords)
        results: Shapes = []
        for owner in self.of(method.value):
            member = member_of(owner, method.attr)
            receiver = [] if isinstance(member, staticmethod) else [[owner]]
            method_itself = None if isinstance(member, property) else member
            followed = self.follow(method_itself, [*receiver, *arguments], keywords)
            results += self.ask(owner, method.attr, node) if followed is None else followed
        return results

    def call_inherited(
        self, name: str, arguments: list[Shapes], keywords: dict[str, Shapes]
    ) -> Shapes:
        for receiver in self.receivers:
            versions = [
                vars(base)[name]
                for cls in receiver.classes
                for base in cls.__mro__
                if name in vars(base)
            ]
            for version in versions[1:2]:
                return self.follow(version, [[receiver], *arguments], keywords) or []
        return []

    def ask(self, owner: Shape, name: str, node: ast.Call) -> Shapes:
        """Calls a method that is not the project's."""
        results = self.results_of(self.attribute(owner, name), node)
        if len(node.args) > 2 or (node.keywords and name in (*LOOKING_UP, "add", "copy", "remove")):
            owner.uses.add("odd-call")
        return [owner.member("[]")] if name == "pop" and not node.args else results

    def results_of(self, callees: Shapes, node: ast.Call) -> Shapes:
        note(callees, "call")
        first = self.value_of(node.args[0]) if node.args else None
        results = members(callees, f"({first!r})" if isinstance(first, str) else "()")
        for result in results if self.depth == 0 else []:
            for error in self.caught:
                result.add_term(raising(error))
        mappings = [each.owner for each in callees if each.owner and each.name[1:] in LOOKING_UP]
        if mappings and node.args:
            results += members(mappings, f"[{first!r}]" if isinstance(first, str) else "[]")
            self.liken(results, node.args[1] if node.args[1:] else None)
        return results


def member_of(owner: Shape, name: str) -> object:
    """What the owner's class has under that name, without running any of it."""
    bases = [base for cls in owner.classes for base in cls.__mro__ if base is not MissingBase]
    return next((vars(base)[name] for base in bases if name in vars(base)), NO_VALUE)
