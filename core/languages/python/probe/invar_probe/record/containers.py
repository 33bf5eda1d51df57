"""The shapes of lists, tuples, sets, dictionaries and arrays."""

from __future__ import annotations

import marshal
from collections.abc import Sequence
from itertools import islice
from typing import Any

from . import stream as wire
from .snapshot import NOT_A_VARIABLE, Composite, Snapshot, digest
from .stream import Stream

MOST_ELEMENTS = 128
MOST_DIGESTED = 1 << 14
SCALARS_PER_OBJECT = 16
SCALAR_TYPES = {id(kind) for kind in (int, float, str, bytes, bool, type(None))}
# Later versions write a value differently if something else refers to it too.
MARSHAL_VERSION = 2


class Container(Composite):
    """It is read through the methods of the base class, which is the interpreter's."""

    def __init__(self, stream: Stream, name: str, base: Any) -> None:
        super().__init__(stream, name)
        self.base = base
        self.has_identity = base is not tuple and base is not frozenset

    def node(self, kind: int, size: int, children: Sequence[bytes], rest: int = 0) -> bytes:
        return self.stream.node(wire.node_head(kind, self.type_id, size, rest), children)


class Ordered(Container):
    def read_content(self, snapshot: Snapshot, value: object, levels: int) -> bytes:
        size = self.base.__len__(value)
        elements = list(islice(self.base.__iter__(value), MOST_ELEMENTS))
        children = [snapshot.read(element, NOT_A_VARIABLE) for element in elements]
        snapshot.budget -= len(elements) // SCALARS_PER_OBJECT
        rest = self.digest_of(value) if MOST_ELEMENTS < size <= MOST_DIGESTED else 0
        return self.node(wire.LIST, size, children, rest)

    def digest_of(self, value: object) -> int:
        elements = list(self.base.__iter__(value))
        if not SCALAR_TYPES.issuperset(map(id, map(type, elements))):
            return 0
        return digest(marshal.dumps(elements, MARSHAL_VERSION))


class Unordered(Container):
    """A set or a dictionary. Every entry gets the same share of the budget, so that hash order
    cannot show in the cuts."""

    def read_content(self, snapshot: Snapshot, value: object, levels: int) -> bytes:
        size = self.base.__len__(value)
        kind = wire.MAP if self.base is dict else wire.SET
        if size == 0 or size > MOST_ELEMENTS:
            return self.node(kind, size, ())
        left = snapshot.budget
        share = max(2, left // size) if left > 0 else 0
        children = []
        for entry in list(
            self.base.items(value) if kind == wire.MAP else self.base.__iter__(value)
        ):
            snapshot.budget = share
            children.append(self.read_entry(snapshot, entry))
            left -= share - snapshot.budget
        snapshot.budget = left - size // SCALARS_PER_OBJECT
        return self.node(kind, size, sorted(children))

    def read_entry(self, snapshot: Snapshot, entry: Any) -> bytes:
        if self.base is not dict:
            return snapshot.read(entry, NOT_A_VARIABLE)
        pair = [snapshot.read(entry[0], NOT_A_VARIABLE), snapshot.read(entry[1], NOT_A_VARIABLE)]
        return self.stream.node(wire.TUPLE_HEAD, pair)


class NumPyArray(Container):
    """An object with the array's shape, its dtype and its elements in a row."""

    def read_content(self, snapshot: Snapshot, value: object, levels: int) -> bytes:
        array = self.base.view(value, self.base)
        fields = [("numpy.ndarray", name, 0) for name in ("shape", "dtype", "flat")]
        head = wire.node_head(wire.OBJECT, self.stream.layout("numpy.ndarray", fields))
        shape = snapshot.read(array.shape, levels - 1)
        dtype = snapshot.read(str(array.dtype), levels - 1)
        return self.stream.node(head, [shape, dtype, self.read_elements(snapshot, array)])

    def read_elements(self, snapshot: Snapshot, array: Any) -> bytes:
        elements = array.flat[:MOST_ELEMENTS].tolist()
        children = [snapshot.read(element, NOT_A_VARIABLE) for element in elements]
        is_digested = MOST_ELEMENTS < array.size <= MOST_DIGESTED and not array.dtype.hasobject
        rest = digest(array.tobytes()) if is_digested else 0
        return self.node(wire.LIST, min(array.size, 2**31 - 1), children, rest)
