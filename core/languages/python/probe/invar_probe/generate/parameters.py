"""Reads what functions and classes of the project take."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..outline.syntax import Definition
from .annotations import Annotations
from .flow import DEEPEST_CALL, Findings, Flow
from .project import Project
from .shape import Shape
from .usages import Usage, text_of_file, texts_below, usages_of
from .uses import Uses

# It marks a variable that a closure captures.
CAPTURED = "^"


class Parameter(Shape):
    def __init__(self, name: str, passing: str, is_optional: bool) -> None:
        super().__init__(name)
        self.passing = passing
        self.is_optional = is_optional

    def to_json(self) -> dict[str, Any]:
        return {**super().to_json(), "passing": self.passing, "optional": self.is_optional}


def by_name(parameters: list[Parameter]) -> dict[str, list[Shape]]:
    return {each.name.lstrip(CAPTURED): [each] for each in parameters}


def declarations_in(arguments: ast.arguments) -> Iterator[tuple[ast.arg, str, ast.expr | None]]:
    """Each with how it is passed, and its default."""
    positional = [*arguments.posonlyargs, *arguments.args]
    defaults = [None] * (len(positional) - len(arguments.defaults)) + list(arguments.defaults)
    for each, default in zip(positional, defaults):
        yield each, "position" if each in arguments.posonlyargs else "either", default
    if arguments.vararg:
        yield arguments.vararg, "rest", None
    for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults):
        yield each, "keyword", default
    if arguments.kwarg:
        yield arguments.kwarg, "keywords", None


def add_usage(parameters: list[Parameter], usage: Usage) -> None:
    for index, shape in enumerate(parameters):
        given = usage.arguments[index:]
        if shape.passing == "rest":
            for term in given:
                shape.member("[]").add_used(term)
        elif given and shape.passing in ("position", "either"):
            shape.add_used(given[0])
        else:
            shape.add_used(usage.keywords.get(shape.name))


class Reader:
    def __init__(self, project: Project, reads_annotations: bool) -> None:
        self.project = project
        self.reads_annotations = reads_annotations
        self.instances: dict[type, Shape] = {}

    def parameters_of(self, node: Definition, variables: dict[str, Any]) -> list[Parameter]:
        return [self.parameter(*each, variables) for each in declarations_in(node.args)]

    def parameter(
        self, node: ast.arg, passing: str, default: ast.expr | None, variables: dict[str, Any]
    ) -> Parameter:
        is_many = passing in ("rest", "keywords")
        shape = Parameter(node.arg, passing, is_many or default is not None)
        if is_many:
            shape.declared.add("tuple" if passing == "rest" else "dict")
        if self.reads_annotations:
            annotated = shape.member("[]") if is_many else shape
            Annotations(self.project, variables).declare(annotated, node.annotation)
        Uses(variables, {}).liken([shape], default, "default")
        return shape

    def add_usages(
        self, parameters: list[Parameter], name: str, variables: dict[str, Any], is_method: bool
    ) -> None:
        """Other classes have methods of the same name, so a method's come from its own file."""
        texts = [text_of_file(Path(variables.get("__file__", "")))]
        if not is_method:
            texts += [text for text in texts_below(self.project.root) if text != texts[0]]
        for usage in usages_of(name, texts, variables):
            add_usage(parameters, usage)

    def instance_of(self, cls: type) -> Shape:
        """With all that the methods of the class tell of its fields."""
        if cls not in self.instances:
            instance = self.instances[cls] = Shape("self")
            instance.add_class(cls)
            for base in filter(self.project.has_class, cls.__mro__):
                self.read_annotations(base, instance)
                self.read_methods(base, instance)
        return self.instances[cls]

    def read_annotations(self, cls: type, instance: Shape) -> None:
        annotations = Annotations(self.project, vars(inspect.getmodule(cls) or cls))
        hints = vars(cls).get("__annotations__", {}) if self.reads_annotations else {}
        for name, hint in hints.items():
            field = instance.member(f".{name}")
            annotations.apply(field, hint, field.declared)

    def read_methods(self, cls: type, instance: Shape) -> None:
        methods = [
            each for each in vars(cls).values() if not isinstance(each, (staticmethod, classmethod))
        ]
        for node, variables in filter(None, map(self.project.definition_of, methods)):
            named = by_name(self.parameters_of(node, variables)[1:])
            findings = Findings(self.project, {}, self.reads_annotations)
            Flow(findings, variables, DEEPEST_CALL).through(node, [[instance]], named)
