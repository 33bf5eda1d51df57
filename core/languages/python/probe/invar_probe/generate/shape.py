"""What is known of a value that a function needs. It becomes a Slot of core/languages/surface.h."""

from __future__ import annotations

from typing import Any

from .library import NUMERALS, examples_with
from .project import full_name
from .terms import KINDS, Term, kind_of, term_of

DEEPEST = 6
MOST_EXAMPLES = 30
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
CONVERSIONS = {"arg:int:0", "arg:float:0"}
BEYOND_STAND_INS = ("op:", "order", "arg:range", "arg:abs", "arg:int", "arg:float")


class Shape:
    def __init__(self, name: str, owner: Shape | None = None) -> None:
        self.name = name
        self.owner = owner
        self.depth: int = 0 if owner is None else owner.depth + 1
        self.members: dict[str, Shape] = {}
        self.uses: set[str] = set()
        self.declared: set[str] = set()
        self.tested: set[str] = set()
        self.classes: list[type] = []
        self.examples: list[Term] = []

    def member(self, key: str) -> Shape:
        """A loop that walks a structure would else lead deeper and deeper."""
        fresh = Shape(key, self)
        return fresh if self.depth >= DEEPEST else self.members.setdefault(key, fresh)

    def add_example(self, value: object) -> None:
        self.add_term(term_of(value))

    def add_term(self, term: Term | None) -> None:
        if term is not None and term["kind"] == "null":
            self.tested.add("none")
        elif term is not None and term not in self.examples and len(self.examples) < MOST_EXAMPLES:
            self.examples.append(term)

    def add_used(self, term: Term | None) -> None:
        """An example may show what is refused, or be of another function of the same name."""
        kind = "" if term is None else kind_of(term)
        is_allowed = kind in self.possible() or kind in self.tested or kind == "example"
        if is_allowed or kind in self.declared:
            self.add_term(term)

    def attributes(self) -> set[str]:
        return {use[len("attr:") :] for use in self.uses if use.startswith("attr:")}

    def asked(self) -> set[str]:
        """The attributes that it may lack, since the code asks for them first."""
        return {use[len("ask:") :] for use in self.uses if use.startswith("ask:")}

    def add_class(self, cls: type) -> None:
        if cls not in self.classes:
            self.classes.append(cls)

    def absorb(self, other: Shape) -> None:
        """The other's value is assigned to this one's place."""
        if other is self or other.depth > DEEPEST:
            return
        self.uses |= other.uses
        self.declared |= other.declared
        for term in other.examples:
            self.add_term(term)
        for cls in other.classes:
            self.add_class(cls)
        for key, member in list(other.members.items()) if self.depth < DEEPEST else ():
            self.member(key).absorb(member)

    def possible(self) -> list[str]:
        attributes = self.attributes() - self.asked()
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

    def guesses(self) -> list[Term]:
        """Texts if it is read as a number, or else objects of the standard library that have all
        that is asked of it."""
        if self.uses & CONVERSIONS and "str" in self.possible():
            return NUMERALS
        is_known = self.classes or self.declared - {"any", "object", "none"}
        is_plain = not set(self.possible()).isdisjoint(TYPES)
        if is_known:
            return []
        return examples_with(self.asked() if is_plain else self.attributes())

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
            "guesses": self.guesses(),
        }
