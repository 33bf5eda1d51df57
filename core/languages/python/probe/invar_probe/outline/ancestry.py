"""Which class inherits from which, and so what documentation a method inherits."""

from __future__ import annotations

import ast
import builtins

from .modules import Module, Names
from .syntax import DEFINITIONS, dotted_name

OTHER_NAMES = {"OSError": ["IOError", "EnvironmentError"]}


def built_in_exceptions() -> dict[str, list[str]]:
    """Each with all the names that it goes by."""
    found = {}
    for name, value in vars(builtins).items():
        if isinstance(value, type) and issubclass(value, BaseException):
            names = [each.__name__ for each in value.__mro__]
            found[name] = names + [other for each in names for other in OTHER_NAMES.get(each, ())]
    return found


class Ancestry:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.exceptions = built_in_exceptions()
        self.classes: dict[str, ast.ClassDef] = {}
        self.bases: dict[str, list[str]] = {}

    def add(self, name: str, node: ast.ClassDef, module: Module) -> None:
        self.classes[name] = node
        written = [
            dotted_name(base.value if isinstance(base, ast.Subscript) else base)
            for base in node.bases
        ]
        self.bases[name] = [
            self.names.resolve(module, each) or each[-1] for each in written if each
        ]

    def supertypes_of(self, name: str) -> list[str]:
        """The nearest first."""
        found = [name]
        for each in found:
            above = self.bases.get(each, self.exceptions.get(each, []))
            found += [base for base in above if base not in found]
        return found[1:]

    def inherited_documentation(self, owner: str, method: str) -> list[str]:
        above = [self.classes[name] for name in self.supertypes_of(owner) if name in self.classes]
        texts = [
            ast.get_docstring(member)
            for node in above
            for member in node.body
            if isinstance(member, DEFINITIONS) and member.name == method
        ]
        return [text for text in texts if text]
