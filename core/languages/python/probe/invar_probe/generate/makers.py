"""The ways to come by objects of the project's classes, and to set them up."""

from __future__ import annotations

import ast
import dataclasses
import inspect
from collections.abc import Iterator
from typing import Any

from ..outline.syntax import Definition, dotted_name
from .fields import fields_changed_by
from .flow import Findings, Flow, is_abstract
from .parameters import Parameter, Reader, by_name
from .project import full_name
from .shape import Shape
from .support import QUERY
from .terms import constant

Operation = dict[str, Any]

MOST_CLASSES = 12
MOST_SUBCLASSES = 3
MOST_FACTORIES = 3
MOST_CONSTANTS = 6
MOST_SET_UPS = 6
# It marks a method that is called before the subject.
SET_UP = "."


def shapes_in(shapes: list[Shape]) -> Iterator[Shape]:
    """The shallow ones first."""
    while shapes:
        yield from shapes
        shapes = [member for shape in shapes for member in shape.members.values()]


def is_factory(member: object, node: Definition, cls: type) -> bool:
    made = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
    makes_one = any(dotted_name(each) in (["cls"], [cls.__name__]) for each in made)
    returned = ast.unparse(node.returns).strip("'") if node.returns else cls.__name__
    is_public = isinstance(member, classmethod) and not node.name.startswith("_")
    return is_public and makes_one and returned in (cls.__name__, "Self")


class Makers:
    def __init__(self, reader: Reader, findings: Findings) -> None:
        self.reader = reader
        self.project = reader.project
        self.findings = findings
        self.operations: list[tuple[Operation, list[Parameter]]] = []
        self.classes: set[type] = set()

    def to_json(self) -> list[Operation]:
        return [
            {**operation, "inputs": [each.to_json() for each in inputs]}
            for operation, inputs in self.operations
        ]

    def add_for(self, inputs: list[Shape]) -> None:
        """For the classes of these, then for those that their constructors need, and so on."""
        while inputs:
            known = len(self.operations)
            for shape in list(shapes_in(inputs)):
                self.add_classes_of(shape)
            inputs = [each for _, parameters in self.operations[known:] for each in parameters]

    def add_classes_of(self, shape: Shape) -> None:
        self.guess_class(shape)
        for cls in list(shape.classes):
            for subclass in self.subclasses_of(cls):
                shape.add_class(subclass)
            self.add_constants(shape, cls)
        for cls in shape.classes:
            if cls not in self.classes and len(self.classes) < MOST_CLASSES:
                self.classes.add(cls)
                self.add_constructor(cls)
                self.add_factories(cls)

    def guess_class(self, shape: Shape) -> None:
        """A `request` may be a `Request`, if that has all that is asked of it."""
        if shape.classes or shape.declared - {"any", "object"} or not shape.attributes():
            return
        cls = self.project.class_named(shape.name)
        if cls is None:
            return
        fields = {key[1:] for key in self.reader.instance_of(cls).members}
        if shape.attributes() <= fields | set(dir(cls)):
            shape.add_class(cls)

    def subclasses_of(self, cls: type) -> list[type]:
        """Only of a class that is not meant to have objects of its own."""
        methods = filter(None, map(self.project.definition_of, vars(cls).values()))
        is_part = cls.__name__.endswith(("Mixin", "Base")) or inspect.isabstract(cls)
        if not is_part and not any(is_abstract(node) for node, _ in methods):
            return []
        return list(filter(self.project.has_class, type.__subclasses__(cls)))[:MOST_SUBCLASSES]

    def add_constants(self, shape: Shape, cls: type) -> None:
        variables = vars(inspect.getmodule(cls) or cls)
        names = [name for name, value in variables.items() if type(value) is cls and name.isupper()]
        for name in names[:MOST_CONSTANTS]:
            shape.add_term(constant("", f"{cls.__module__}.{name}"))

    def add(self, name: str, cls: type, parameters: list[Parameter]) -> None:
        operation = {"id": name, "kind": "constructor", "result": full_name(cls)}
        self.operations.append((operation, parameters))

    def add_constructor(self, cls: type) -> None:
        parameters = None if inspect.isabstract(cls) else self.parameters_to_construct(cls)
        if parameters is None:
            return
        self.lend_uses(cls, parameters)
        variables = vars(inspect.getmodule(cls) or cls)
        self.reader.add_usages(parameters, cls.__name__, variables, is_method=False)
        self.add(full_name(cls), cls, parameters)

    def parameters_to_construct(self, cls: Any) -> list[Parameter] | None:
        for name in ("__init__", "__new__"):
            if found := self.project.definition_of(inspect.getattr_static(cls, name)):
                return self.followed(cls, *found)
        if dataclasses.is_dataclass(cls) or hasattr(cls, "_fields"):
            return [
                Parameter(each.name, "keyword", each.default is not each.empty)
                for each in inspect.signature(cls).parameters.values()
            ]
        takes_none = cls.__init__ is object.__init__ or issubclass(cls, (dict, list, set))
        return [] if takes_none else None

    def followed(self, cls: type, node: Definition, variables: dict[str, Any]) -> list[Parameter]:
        """The parameters of a method, with what it does to them."""
        parameters = self.reader.parameters_of(node, variables)[1:]
        instance = Shape("self")
        instance.add_class(cls)
        self.findings.allow_more()
        Flow(self.findings, variables, 0).through(node, [[instance]], by_name(parameters))
        return parameters

    def lend_uses(self, cls: type, parameters: list[Parameter]) -> None:
        """A parameter mostly becomes the field of its name, and is used there."""
        fields = self.reader.instance_of(cls).members
        for parameter in parameters:
            for key in (f".{parameter.name}", f"._{parameter.name}"):
                if key in fields and not parameter.declared:
                    parameter.absorb(fields[key])

    def add_factories(self, cls: type) -> None:
        found = [(each, self.project.definition_of(each)) for each in vars(cls).values()]
        factories = [own for member, own in found if own and is_factory(member, own[0], cls)]
        for node, variables in factories[:MOST_FACTORIES]:
            parameters = self.followed(cls, node, variables)
            self.reader.add_usages(
                parameters, f"{cls.__name__}.{node.name}", variables, is_method=False
            )
            self.add(f"{full_name(cls)}.{node.name}", cls, parameters)

    def add_set_ups(self, receiver: Shape, subject: Definition) -> None:
        """The public methods that change most of the fields that the subject needs."""
        cls = receiver.classes[0]
        methods = [found for found in self.public_methods_of(cls) if found[0] is not subject]
        shared = {node: len(fields_changed_by(node) & set(receiver.members)) for node, _ in methods}
        methods.sort(key=lambda found: -shared[found[0]])
        for node, variables in methods[:MOST_SET_UPS]:
            if shared[node] and not QUERY.match(node.name):
                parameters = self.followed(cls, node, variables)
                self.reader.add_usages(parameters, node.name, variables, is_method=True)
                self.operations.append(({"id": SET_UP + node.name, "kind": "method"}, parameters))

    def public_methods_of(self, cls: type) -> Iterator[tuple[Definition, dict[str, Any]]]:
        for name in dir(cls):
            member = inspect.getattr_static(cls, name, None)
            is_public = not name.startswith("_") or name == "__setitem__"
            found = self.project.definition_of(member) if inspect.isfunction(member) else None
            # An object that is closed promises nothing.
            if found and is_public and found[0].name == name and name != "close":
                yield found
