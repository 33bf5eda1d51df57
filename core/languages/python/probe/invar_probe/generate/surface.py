"""Describes the ways to call the subject, as core/languages/surface.h has them."""

from __future__ import annotations

from typing import Any

from .fields import derived_fields
from .flow import Findings, Flow
from .guards import guards_in
from .isolation import Isolation
from .literals import literals_in, literals_on
from .makers import Makers
from .parameters import CAPTURED, Parameter, Reader, by_name
from .project import Project
from .shape import Shape
from .subject import Subject


class Describer:
    def __init__(self, subject: Subject, project: Project, reads_annotations: bool) -> None:
        self.subject = subject
        self.project = project
        self.variables = vars(subject.module)
        self.reader = Reader(project, reads_annotations)
        self.findings = Findings(project, self.variables, reads_annotations)
        self.has_receiver = subject.style in ("method", "getter", "setter")

    def describe(self) -> dict[str, Any]:
        node = self.subject.node
        inputs = self.inputs_of_subject()
        functions = list(self.findings.functions)
        for shape in inputs:
            self.learn_fields(shape)
        replacements = Isolation(self.subject, self.reader).find()
        makers = Makers(self.reader, self.findings)
        if self.has_receiver and inputs:
            makers.add_set_ups(inputs[0], node)
        set_up_inputs = [each for _, parameters in makers.operations for each in parameters]
        makers.add_for([*inputs, *set_up_inputs])
        return {
            "operations": [self.operation(inputs), *makers.to_json()],
            "globals": [shape.to_json() for shape in self.findings.globals.values()],
            "replacements": [shape.to_json() for shape in replacements],
            "changed_literals": literals_on(self.subject.changed_lines, node, self.variables),
            "near_literals": literals_in(functions[:1]),
            "far_literals": literals_in(functions[1:]),
            "deciding_names": self.subject.relevance.names_in_change(),
            "guards": guards_in(node),
            "lacks_imports": self.project.lacks_imports,
        }

    def operation(self, inputs: list[Parameter]) -> dict[str, Any]:
        return {
            "id": "subject",
            "name": self.subject.node.name,
            "kind": "method" if self.has_receiver else "function",
            "inputs": [shape.to_json() for shape in inputs],
        }

    def inputs_of_subject(self) -> list[Parameter]:
        subject = self.subject
        parameters = self.reader.parameters_of(subject.node, self.variables)
        captured = [
            Parameter(CAPTURED + name, "keyword", False) for name in subject.captured(self.project)
        ]
        for parameter in parameters if subject.style in ("inner", "setter") else ():
            parameter.is_optional = parameter.passing in ("rest", "keywords")
        owners: list[Shape] = list(parameters[: subject.takes_owner()])
        for owner in owners:
            owner.add_class(subject.owner)
            owner.declared = {"instance"}
        Flow(self.findings, self.variables, 0).through(
            subject.node, [owners] if owners else [], by_name(parameters + captured)
        )
        passed = parameters[len(owners) :]
        self.add_usages(passed)
        return [*(parameters if self.has_receiver else passed), *captured]

    def add_usages(self, passed: list[Parameter]) -> None:
        subject = self.subject
        if subject.style == "constructor":
            self.reader.add_usages(passed, subject.owner.__name__, self.variables, is_method=False)
        else:
            is_method = subject.owner is not subject.module
            self.reader.add_usages(passed, subject.node.name, self.variables, is_method)

    def learn_fields(self, shape: Shape) -> None:
        """The other methods of its class tell what the fields hold that the subject needs."""
        for cls in shape.classes[:1]:
            whole = self.reader.instance_of(cls)
            derived = derived_fields(cls, self.project)
            for key, field in shape.members.items():
                field.uses.update(["derived"] if key in derived else [])
                field.absorb(whole.member(key))
                field.tested |= whole.member(key).tested & {"none"}
