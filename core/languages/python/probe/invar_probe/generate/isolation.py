"""What the subject asks of its module and of its object's other methods. Stand-ins can take the
place of those, to reach a change that the real ones never lead to."""

from __future__ import annotations

import ast
import inspect
from typing import Any

from .annotations import Annotations
from .flow import Findings, Flow, member_of
from .parameters import Reader, by_name
from .shape import Shape
from .subject import Subject
from .support import LOGGER, StandIn
from .terms import KINDS
from .uses import Shapes

TESTS_OF_CLASS = {"arg:isinstance:1", "arg:issubclass:1"}


class Isolation(Flow):
    def __init__(self, subject: Subject, reader: Reader) -> None:
        variables = vars(subject.module)
        super().__init__(
            Findings(reader.project, variables, reader.reads_annotations), variables, 0
        )
        self.subject = subject
        self.parameters = reader.parameters_of(subject.node, variables)
        self.replacements: dict[str, Shape] = {}

    def find(self) -> list[Shape]:
        if self.subject.takes_owner() and self.parameters:
            self.parameters[0].add_class(self.subject.owner)
        self.through(self.subject.node, [], by_name(self.parameters))
        return [
            shape
            for shape in self.replacements.values()
            if shape.uses and not shape.uses & TESTS_OF_CLASS
        ]

    def follow(self, value: object, arguments: list[Shapes], keywords: dict[str, Shapes]) -> None:
        return None

    def visit_Name(self, node: ast.Name) -> Shapes:
        if node.id in self.names:
            return list(self.names[node.id])
        value = self.variables.get(node.id)
        # Those that are missing get values anyway.
        is_real = node.id in self.variables and not isinstance(value, StandIn)
        is_error = isinstance(value, type) and issubclass(value, BaseException)
        if not is_real or is_error or LOGGER.search(node.id + "."):
            return []
        return [self.replacement(node.id, value)]

    def attribute(self, owner: Shape, name: str) -> Shapes:
        member = member_of(owner, name)
        is_code = inspect.isroutine(member) or isinstance(member, property)
        if (
            owner in self.parameters[: self.subject.takes_owner()]
            and is_code
            and name != self.subject.attribute
        ):
            return [self.replacement(f"{self.subject.owner.__qualname__}.{name}", member)]
        return super().attribute(owner, name)

    def visit_Raise(self, node: ast.Raise) -> None:
        """What goes into a message leads nowhere."""

    def replacement(self, name: str, real: Any) -> Shape:
        if name not in self.replacements:
            self.replacements[name] = Shape(name)
            self.declare_like(self.replacements[name], real)
        return self.replacements[name]

    def declare_like(self, shape: Shape, real: Any) -> None:
        found = self.project.definition_of(real)
        is_property = isinstance(real, property)
        if type(real) in KINDS:
            shape.declared.add(KINDS[type(real)])
        elif not is_property:
            shape.declared.add("object")
        if found and found[0].returns:
            result = shape if is_property else shape.member("()")
            Annotations(self.project, found[1]).declare(result, found[0].returns)
