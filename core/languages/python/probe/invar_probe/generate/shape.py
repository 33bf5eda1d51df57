"""What is known of a value that a function needs. It becomes a Slot of core/languages/surface.h."""

from __future__ import annotations

from typing import Any

from .project import full_name
from .terms import KINDS, Term, term_of

DEEPEST = 6
TYPES: dict[str, type] = {name: kind for kind, name in KINDS.items() if kind is not frozenset}
TYPES["iterator"] = type(iter([]))
# By a use, the method that allows it.
NEEDS = {
    "iter": "__iter__",
    "star": "__iter__",
    "mapping": "keys",
    "contains": "__iter__",
    "index": "__getitem__",
    "index:int": "index",
    "index:str": "keys",
    "slice": "index",
    "store": "__setitem__",
    "call": "__call__",
    "with": "__enter__",
    "arg:len:0": "__len__",
    "arg:next:0": "__next__",
    "arg:range:0": "__index__",
    "arg:range:1": "__index__",
    "arg:abs:0": "__abs__",
    "op:Add": "__add__",
    "op:Sub": "__sub__",
    "op:Mult": "__mul__",
    "op:Div": "__truediv__",
    "op:FloorDiv": "__floordiv__",
    "op:Pow": "__pow__",
    "op:USub": "__neg__",
    "op:LShift": "__lshift__",
    "op:RShift": "__rshift__",
    "op:BitAnd": "__and__",
    "op:Add:int": "__abs__",
    "op:Add:str": "encode",
    "op:Add:list": "append",
    "order:int": "__abs__",
    "order:float": "__abs__",
}
BEYOND_STAND_INS = ("op:", "order", "arg:range", "arg:abs", "arg:int", "arg:float")


class Shape:
    def __init__(self, name: str, depth: int = 0) -> None:
        self.name = name
        self.depth = depth
        self.members: dict[str, Shape] = {}
        self.uses: set[str] = set()
        self.declared: set[str] = set()
        self.tested: set[str] = set()
        self.classes: list[type] = []
        self.examples: list[Term] = []

    def member(self, key: str) -> Shape:
        """A loop that walks a structure would else lead deeper and deeper."""
        fresh = Shape(key, self.depth + 1)
        return fresh if self.depth >= DEEPEST else self.members.setdefault(key, fresh)

    def add_example(self, value: object) -> None:
        term = term_of(value)
        if value is None:
            self.tested.add("none")
        elif term is not None and term not in self.examples:
            self.examples.append(term)

    def add_class(self, cls: type) -> None:
        if cls not in self.classes:
            self.classes.append(cls)

    def absorb(self, other: Shape) -> None:
        """The other's value is assigned to this one's place."""
        if other is self or other.depth > DEEPEST:
            return
        self.uses |= other.uses
        self.declared |= other.declared
        self.examples += [term for term in other.examples if term not in self.examples]
        for cls in other.classes:
            self.add_class(cls)
        for key, member in list(other.members.items()) if self.depth < DEEPEST else ():
            self.member(key).absorb(member)

    def possible(self) -> list[str]:
        attributes = {use[len("attr:") :] for use in self.uses if use.startswith("attr:")}
        needs = attributes | {NEEDS[use] for use in self.uses if use in NEEDS}
        fitting = [kind for kind in TYPES if needs <= set(dir(TYPES[kind])) and kind != "none"]
        if "call" in self.uses and not attributes:
            return ["callable"]
        # A stand-in for a list would take `append` and `extend` for different things.
        is_plain = bool(fitting and attributes) and "odd-call" not in self.uses
        if fitting and (is_plain or any(use.startswith(BEYOND_STAND_INS) for use in self.uses)):
            return fitting
        # Code that asks for the kind, or that mixes kinds up, has uses that none allows together.
        partly = [kind for kind in TYPES if attributes & set(dir(TYPES[kind]))]
        is_mixed = self.tested - {"none"} or any(
            attributes <= set(dir(TYPES[kind])) for kind in partly
        )
        if not fitting and partly and is_mixed:
            return [*partly, *(["object"] if self.tested - {"none"} else [])]
        return [*fitting, "object", "resource", *(() if needs else ("callable",))]

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "members": [member.to_json() for member in self.members.values()],
            "uses": sorted(self.uses),
            "declared": sorted(self.declared),
            "possible": self.possible(),
            "tested": sorted(self.tested),
            "classes": [full_name(cls) for cls in self.classes],
            "examples": self.examples,
        }
