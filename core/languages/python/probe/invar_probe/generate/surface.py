"""Describes the ways to call the subject, as core/languages/surface.h has them."""

from __future__ import annotations

import ast
import inspect
from typing import Any

from ..outline.syntax import Definition, dotted_name
from .annotations import Annotations
from .examples import documented_calls, literals_in
from .flow import DEEPEST_CALL, Findings, Flow
from .project import Project, full_name
from .shape import Shape
from .subject import Subject
from .uses import NO_VALUE, Uses

MOST_CONSTRUCTORS = 6
# It marks a variable that a closure captures.
CAPTURED = "^"


class Parameter(Shape):
    def __init__(self, name: str, passing: str, is_optional: bool) -> None:
        super().__init__(name)
        self.passing = passing
        self.is_optional = is_optional

    def to_json(self) -> dict[str, Any]:
        return {**super().to_json(), "passing": self.passing, "optional": self.is_optional}


class Describer:
    def __init__(self, subject: Subject, project: Project, reads_annotations: bool) -> None:
        self.subject = subject
        self.project = project
        self.reads_annotations = reads_annotations
        self.findings = Findings(project, vars(subject.module), reads_annotations)

    def describe(self) -> dict[str, Any]:
        inputs = self.inputs_of_subject()
        functions = list(self.findings.functions)
        classes = [cls for shape in inputs for cls in classes_in(shape)]
        for shape in inputs:
            self.learn_fields(shape)
        constructors = map(self.constructor, list(dict.fromkeys(classes))[:MOST_CONSTRUCTORS])
        has_receiver = self.subject.style in ("method", "getter", "setter")
        own = {
            "id": "subject",
            "name": self.subject.node.name,
            "kind": "method" if has_receiver else "function",
            "inputs": [shape.to_json() for shape in inputs],
        }
        return {
            "operations": [own, *filter(None, constructors)],
            "globals": [shape.to_json() for shape in self.findings.globals.values()],
            "near_literals": literals_in(functions[:1]),
            "far_literals": literals_in(functions[1:]),
            "guards": guards_in(self.subject.node),
            "lacks_imports": self.project.lacks_imports,
        }

    def inputs_of_subject(self) -> list[Parameter]:
        subject = self.subject
        variables = vars(subject.module)
        parameters = self.parameters_of(subject.node, variables)
        captured = {
            name: Parameter(CAPTURED + name, "keyword", False)
            for name in subject.captured(self.project)
        }
        for parameter in parameters if subject.style in ("inner", "setter") else ():
            parameter.is_optional = parameter.passing in ("rest", "keywords")
        if subject.takes_owner() and parameters:
            parameters[0].add_class(subject.owner)
            parameters[0].declared = {"instance"}
        named = by_name([*parameters, *captured.values()])
        self.follow(subject.node, variables, named, parameters[: subject.takes_owner()])
        passed = parameters[1:] if subject.takes_owner() else parameters
        self.add_documented(passed, subject.node.name, ast.get_docstring(subject.node) or "")
        if subject.style == "constructor":
            self.add_documented(passed, subject.owner.__name__, inspect.getdoc(subject.owner) or "")
        has_receiver = subject.style in ("method", "getter", "setter")
        return [*(parameters if has_receiver else passed), *captured.values()]

    def follow(
        self,
        node: Definition,
        variables: dict[str, Any],
        named: dict[str, Any],
        receivers: list[Parameter],
        depth: int = 0,
    ) -> None:
        Flow(self.findings, variables, depth).through(
            node, [list(receivers)] if receivers else [], named
        )

    def parameters_of(self, node: Definition, variables: dict[str, Any]) -> list[Parameter]:
        arguments = node.args
        positional = [*arguments.posonlyargs, *arguments.args]
        defaults = [None] * (len(positional) - len(arguments.defaults)) + list(arguments.defaults)
        declared = [
            (each, "position" if each in arguments.posonlyargs else "either", default)
            for each, default in zip(positional, defaults)
        ]
        declared += [(arguments.vararg, "rest", None)] if arguments.vararg else []
        declared += [
            (each, "keyword", default)
            for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults)
        ]
        declared += [(arguments.kwarg, "keywords", None)] if arguments.kwarg else []
        return [self.parameter(*each, variables) for each in declared]

    def parameter(
        self, node: ast.arg, passing: str, default: ast.expr | None, variables: dict[str, Any]
    ) -> Parameter:
        is_many = passing in ("rest", "keywords")
        shape = Parameter(node.arg, passing, is_many or default is not None)
        if is_many:
            shape.declared.add("tuple" if passing == "rest" else "dict")
        if self.reads_annotations:
            Annotations(self.project, variables).declare(
                shape.member("[]") if is_many else shape, node.annotation
            )
        Uses(variables, {}).liken([shape], default, "default")
        return shape

    @staticmethod
    def add_documented(parameters: list[Parameter], name: str, docstring: str) -> None:
        for arguments, keywords in documented_calls(name, docstring):
            for index, shape in enumerate(parameters):
                is_given = index < len(arguments) and shape.passing in ("position", "either")
                value = arguments[index] if is_given else keywords.get(shape.name, NO_VALUE)
                shape.add_example(tuple(arguments[index:]) if shape.passing == "rest" else value)

    def learn_fields(self, shape: Shape) -> None:
        """The other methods of its class tell what the fields hold that the subject needs."""
        for cls in shape.classes[:1]:
            whole = Shape(shape.name)
            whole.add_class(cls)
            self.read_class(cls, whole)
            for key, field in shape.members.items():
                field.absorb(whole.member(key))
                field.tested |= whole.member(key).tested & {"none"}

    def read_class(self, cls: type, instance: Shape) -> None:
        for base in filter(self.project.has_class, cls.__mro__):
            annotations = Annotations(self.project, vars(inspect.getmodule(base) or base))
            for name, hint in (
                vars(base).get("__annotations__", {}).items() if self.reads_annotations else ()
            ):
                annotations.apply(
                    instance.member(f".{name}"), hint, instance.member(f".{name}").declared
                )
            methods = [
                each
                for each in vars(base).values()
                if not isinstance(each, (staticmethod, classmethod))
            ]
            for node, variables in filter(None, map(self.project.definition_of, methods)):
                named = by_name(self.parameters_of(node, variables)[1:])
                findings = Findings(self.project, {}, self.reads_annotations)
                Flow(findings, variables, DEEPEST_CALL).through(node, [[instance]], named)

    def constructor(self, cls: type) -> dict[str, Any] | None:
        found = self.project.definition_of(inspect.getattr_static(cls, "__init__"))
        if inspect.isabstract(cls) or (found is None and cls.__init__ is not object.__init__):  # type: ignore[misc]
            return None
        parameters = [] if found is None else self.parameters_of(*found)[1:]
        if found is not None:
            instance = Parameter("self", "position", False)
            instance.add_class(cls)
            self.follow(*found, by_name(parameters), [instance])
            self.lend_uses(cls, parameters)
        self.add_documented(parameters, cls.__name__, inspect.getdoc(cls) or "")
        inputs = [each.to_json() for each in parameters]
        return {
            "id": full_name(cls),
            "kind": "constructor",
            "result": full_name(cls),
            "inputs": inputs,
        }

    def lend_uses(self, cls: type, parameters: list[Parameter]) -> None:
        """A parameter mostly becomes the field of its name, and is used there."""
        instance = Shape("self")
        instance.add_class(cls)
        self.read_class(cls, instance)
        for parameter in parameters:
            for key in (f".{parameter.name}", f"._{parameter.name}"):
                if key in instance.members and not parameter.declared:
                    parameter.absorb(instance.members[key])


def by_name(parameters: list[Parameter]) -> dict[str, list[Shape]]:
    return {each.name.lstrip(CAPTURED): [each] for each in parameters}


def classes_in(shape: Shape) -> list[type]:
    return shape.classes + [cls for member in shape.members.values() for cls in classes_in(member)]


def guards_in(function: Definition) -> list[str]:
    guards = []
    for node in ast.walk(function):
        if isinstance(node, ast.Compare) and any(
            getattr(each, "value", 0) is None for each in node.comparators
        ):
            guards.append("none")
        elif isinstance(node, ast.Call) and dotted_name(node.func) in (
            ["isinstance"],
            ["hasattr"],
            ["getattr"],
            ["callable"],
            ["type"],
        ):
            guards += (
                [
                    ast.dump(each)
                    for each in getattr(node.args[-1], "elts", node.args[1:] or [node.func])
                ]
                if node.args
                else []
            )
        elif isinstance(node, ast.ExceptHandler):
            guards += [
                name
                for name in ("TypeError", "AttributeError")
                if name in ast.dump(node.type or node)
            ]
        elif isinstance(node, (ast.If, ast.IfExp, ast.BoolOp)):
            tests = node.values[:-1] if isinstance(node, ast.BoolOp) else [node.test]
            guards += ["truth" for test in tests if dotted_name(getattr(test, "operand", test))]
    return guards
