"""Unfolds a value into a tree of nodes, within a budget."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Collection

from . import stream as wire
from .stream import Memo, Stream

OBJECTS_PER_ROOT = 100
# Fields to this depth are variables, so they are read even when the budget is used up.
VARIABLE_DEPTH = 2
NOT_A_VARIABLE = -1
DEEPEST = 64
LONGEST_TEXT = 1000
LARGEST_PRINTED_BITS = 4096


def digest(content: bytes) -> int:
    """Never zero, and within a signed 32-bit number."""
    return zlib.crc32(content) >> 1 | 1


class Shape:
    """How the instances of one class are read. Of this one, only the class is known."""

    has_identity = False

    def __init__(self, stream: Stream, name: str) -> None:
        self.stream = stream
        self.type_id = stream.strings[name]

    def empty_node(self, kind: int) -> bytes:
        return self.stream.node(wire.node_head(kind, self.type_id), ())

    def read(self, snapshot: Snapshot, value: object, levels: int) -> bytes:
        return self.empty_node(wire.OPAQUE)


class Composite(Shape):
    """A value that holds others."""

    has_identity = True
    # With the budget used up, it is still read if this many levels of variables are left.
    least_levels = 0

    def read(self, snapshot: Snapshot, value: object, levels: int) -> bytes:
        ancestors = snapshot.ancestors
        address = id(value)
        if address in ancestors:
            return wire.CYCLE_TAG + wire.signed(len(ancestors) - ancestors.index(address))
        if self.has_identity:
            snapshot.may_change = True
        if len(ancestors) == DEEPEST or (snapshot.budget <= 0 and levels < self.least_levels):
            return self.empty_node(wire.CUT)
        if ancestors and self.has_identity and address in snapshot.sought:
            snapshot.found.add(address)
        snapshot.budget -= 1
        ancestors.append(address)
        node = self.read_content(snapshot, value, levels)
        ancestors.pop()
        return node

    def read_content(self, snapshot: Snapshot, value: object, levels: int) -> bytes:
        raise NotImplementedError


class Scalars:
    """The bytes that stand for texts and integers."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.texts: Memo[str, bytes] = Memo(self.short_text)
        self.integers: Memo[int, bytes] = Memo(self.integer)

    def short_text(self, content: str) -> bytes:
        return wire.TEXT_TAG + wire.signed(self.stream.strings[content])

    def long_text(self, content: str) -> bytes:
        rest = digest(content.encode("utf-8", "surrogatepass"))
        head = wire.node_head(wire.LONG_TEXT, 0, len(content), rest)
        return self.stream.node(head, [self.texts[content[:LONGEST_TEXT]]])

    def integer(self, value: int) -> bytes:
        bits = (value if value >= 0 else ~value).bit_length()
        if bits < 64:
            return wire.INTEGER_TAG + wire.signed(value)
        is_printed = bits <= LARGEST_PRINTED_BITS
        digits = str(value) if is_printed else f"{bits} bits, hash {hash(value)}"
        head = wire.node_head(wire.SYMBOL, self.stream.strings["int"])
        return self.stream.node(head, [self.texts[digits]])


class Snapshot:
    """The reading of one call's values. Each root has its own budget of objects, so an equal
    object gives an equal tree in whatever call it appears."""

    __slots__ = (
        "ancestors",
        "budget",
        "fields",
        "found",
        "may_change",
        "scalars",
        "shape_of",
        "sought",
        "values_read",
    )

    def __init__(self, scalars: Scalars, shape_of: Callable[[type], Shape]) -> None:
        self.scalars = scalars
        self.shape_of = shape_of
        self.ancestors: list[int] = []
        self.budget = 0
        self.values_read = 0
        # By address, the objects whose presence within a root is noted.
        self.sought: dict[int, object] = {}
        # What the last root turned out to hold.
        self.found: set[int] = set()
        self.fields: Collection[object] = ()
        self.may_change = False

    def read_root(self, value: object) -> bytes:
        self.budget = OBJECTS_PER_ROOT
        self.fields = ()
        self.may_change = False
        return self.read(value, VARIABLE_DEPTH)

    def read(self, value: object, levels: int) -> bytes:
        """The levels say how much deeper the variables go from here."""
        self.values_read += 1
        if type(value) is str:
            is_short = len(value) <= LONGEST_TEXT
            return self.scalars.texts[value] if is_short else self.scalars.long_text(value)
        if type(value) is int:
            return self.scalars.integers[value]
        if value is None:
            return wire.NULL
        if type(value) is bool:
            return wire.TRUE if value else wire.FALSE
        if type(value) is float:
            return wire.real(value)
        return self.shape_of(type(value)).read(self, value, levels)
