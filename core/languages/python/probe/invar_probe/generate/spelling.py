"""Writes a trial as source code. The executor runs the very text that a reproducer shows."""

from __future__ import annotations

import importlib
import keyword
import re
import sys
from dataclasses import dataclass, field
from typing import Any

from . import support
from .makers import SET_UP
from .parameters import CAPTURED
from .project import split_name
from .subject import Subject
from .terms import Term

BRACKETS = {"list": "[{}]", "tuple": "({})", "set": "{{{}}}", "iterator": "iter([{}])"}
RESERVED = {"result", "thrown", "calls", "monkeypatch", "capsys", "recwarn", "bare", "settled"}
MUTABLE = ("sequence", "map", "object", "stand-in", "call", "constant")


@dataclass
class Statement:
    """One step. Its arguments that can change are in variables, so as to be looked at later."""

    # Empty if its result is of no use.
    target: str
    code: str = ""
    # With the arguments in their places.
    brief: str = ""
    variables: dict[str, str] = field(default_factory=dict)
    roots: list[str] = field(default_factory=list)


class Spelling:
    def __init__(self, subject: Subject, trial: dict[str, Any]) -> None:
        self.subject = subject
        # By the name that it binds, the module and whether the name is taken from that.
        self.imports: dict[str, tuple[str, bool]] = {}
        self.taken = set(RESERVED)
        self.statements: list[Statement] = []
        self.globals = {term["key"]: self.spell(term) for term in trial["globals"]}
        for term in trial["steps"]:
            self.statements.append(self.statement(term))

    def namespace(self) -> dict[str, Any]:
        names = dict(vars(support), __name__="generated")
        for name, (module, is_member) in self.imports.items():
            loaded = sys.modules.get(module) or importlib.import_module(module)
            names[name] = getattr(loaded, name) if is_member else loaded
        return names

    def statement(self, term: Term) -> Statement:
        if term["kind"] == "call" and term["text"] == "subject":
            return self.statement_of_subject(term.get("parts", []))
        code = self.spell(term)
        if term["text"].startswith(SET_UP):
            return Statement("", code, code)
        class_name = term.get("type", "").rpartition(".")[2]
        name = self.fresh(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", class_name).lower())
        return Statement(name, code, f"{name} = {code}")

    def statement_of_subject(self, parts: list[Term]) -> Statement:
        values = [self.spell(part) for part in parts]
        statement = Statement("result", brief=self.call_of_subject(parts, values))
        for index, part in enumerate(parts):
            if part["kind"] in MUTABLE:
                name = self.fresh(
                    part.get("key", "").lstrip(CAPTURED) or self.parameter_name(index)
                )
                statement.variables[name] = values[index]
                values[index] = name
            if part["kind"] in (*MUTABLE, "variable"):
                statement.roots.append(values[index])
        statement.code = self.call_of_subject(parts, values)
        return statement

    def parameter_name(self, index: int) -> str:
        arguments = self.subject.node.args
        names = [each.arg for each in (*arguments.posonlyargs, *arguments.args)]
        skips_owner = self.subject.takes_owner() and self.subject.style in (
            "function",
            "constructor",
        )
        return names[index + skips_owner] if index + skips_owner < len(names) else "argument"

    def fresh(self, wanted: str) -> str:
        name = wanted if wanted.isidentifier() else "value"
        unusable = {*self.taken, *self.imports, self.subject.node.name, *vars(support), *BUILTINS}
        while name in unusable or keyword.iskeyword(name):
            name += "_"
        self.taken.add(name)
        return name

    def named(self, dotted: str) -> str:
        module, path = split_name(dotted)
        self.imports[path.partition(".")[0]] = (module, True)
        return path

    def call_of_subject(self, parts: list[Term], values: list[str]) -> str:
        subject = self.subject
        keys = [part.get("key", "") for part in parts]
        if subject.style == "getter":
            return f"{values[0]}.{subject.attribute}"
        if subject.style == "setter":
            return f"setattr({values[0]}, {subject.attribute!r}, {values[1]})"
        if subject.style == "method":
            return f"{values[0]}.{subject.attribute}({listed(keys[1:], values[1:])})"
        if subject.style == "inner":
            return self.call_of_inner(keys, values)
        owner = subject.path_in_module.rpartition(".")[0]
        path = (
            owner if subject.style == "constructor" else f"{owner}.{subject.attribute}".lstrip(".")
        )
        self.imports[path.partition(".")[0]] = (subject.module_name, True)
        return f"{path}({listed(keys, values)})"

    def call_of_inner(self, keys: list[str], values: list[str]) -> str:
        self.imports["__name__"] = (self.subject.module_name, True)
        captured = [
            f"{key[1:]}={value}" for key, value in zip(keys, values) if key.startswith(CAPTURED)
        ]
        passed = [(key, value) for key, value in zip(keys, values) if not key.startswith(CAPTURED)]
        place = [repr(self.subject.module_name), repr(self.subject.path_in_module)]
        arguments = listed([key for key, _ in passed], [value for _, value in passed])
        return f"inner_function({', '.join(place + captured)})({arguments})"

    def spell(self, term: Term) -> str:
        parts = term.get("parts", [])
        keys = [part.get("key", "") for part in parts]
        values = [self.spell(part) for part in parts]
        if term["kind"] == "variable":
            return self.statements[int(term["text"])].target
        if term["kind"] == "constant":
            text = self.constant(term.get("type", ""), term["text"])
            return text.format(*values) if values else text
        if term["kind"] == "call" and term["text"].startswith(SET_UP):
            return f"{values[0]}{term['text']}({listed(keys[1:], values[1:])})"
        if term["kind"] == "call":
            return f"{self.named(term['text'])}({listed(keys, values)})"
        if term["kind"] == "object":
            return f"bare({listed(['', *keys], [self.named(term['type']), *values])})"
        if term["kind"] == "stand-in":
            given = ", ".join(f"{key!r}: {value}" for key, value in zip(keys, values))
            return f"StandIn({term['text']!r}{f', {{{given}}}' if given else ''})"
        return container(term, values) if term["kind"] in MUTABLE else literal(term)

    def constant(self, module: str, text: str) -> str:
        if module == "builtins":
            return text.replace("builtins.", "")
        if not module:
            return self.named(text)
        self.imports[module] = (module, False)
        return text


BUILTINS = frozenset(vars(sys.modules["builtins"]))


def listed(keys: list[str], values: list[str]) -> str:
    return ", ".join(map(argument, keys, values))


def argument(key: str, value: str) -> str:
    if not key:
        return value
    is_name = key.isidentifier() and not keyword.iskeyword(key)
    return f"{key}={value}" if is_name else f"**{{{key!r}: {value}}}"


def container(term: Term, values: list[str]) -> str:
    if term["kind"] == "map":
        entries = (f"{key}: {value}" for key, value in zip(values[::2], values[1::2]))
        return "{" + ", ".join(entries) + "}"
    if term["type"] == "set" and not values:
        return "set()"
    comma = "," if term["type"] == "tuple" and len(values) == 1 else ""
    return BRACKETS[term["type"]].format(", ".join(values) + comma)


def literal(term: Term) -> str:
    text: str = term["text"]
    if term["kind"] == "real":
        number = repr(float(text))
        return number if number[-1].isdigit() else f"float({number!r})"
    if term["kind"] == "bytes":
        return repr(text.encode("latin-1", "replace"))
    if term["kind"] in ("text", "character"):
        return repr(text)
    return "None" if term["kind"] == "null" else text.capitalize()
