"""The values of one recorded call, from its entry to its exit."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from . import stream as wire
from .containers import MOST_ELEMENTS, SCALAR_TYPES
from .effects import Effects
from .simple_values import UNKNOWN
from .snapshot import Snapshot
from .stream import Stream
from .table import Method

IDENTITY_BITS = 20
# In place of a field: somewhere within.
WITHIN = (1 << IDENTITY_BITS) - 2
# In place of a digest: the sequence goes on, but nobody asked for more.
GOES_ON = 1


class Call:
    __slots__ = (
        "changeable",
        "effects",
        "entry_state",
        "identities",
        "method",
        "places",
        "slots",
        "snapshot",
        "stream",
        "yield_count",
        "yielded",
    )

    def __init__(self, method: Method, stream: Stream, snapshot: Snapshot) -> None:
        self.method = method
        self.stream = stream
        self.snapshot = snapshot
        self.slots: list[bytes] = []
        # By slot. Only these are held, and read again on exit.
        self.changeable: dict[int, object] = {}
        # By address. Each object is held, so that no other takes its address meanwhile.
        self.identities: dict[int, tuple[int, object]] = {}
        self.places: list[bytes] = []
        self.entry_state = 0
        self.effects: Effects | None = None
        self.yielded: list[bytes] = []
        self.yield_count = 0

    def enter(self, variables: Mapping[str, Any]) -> None:
        method = self.method
        receiver = variables.get(method.receiver)
        self.slots.append(wire.NULL if method.is_constructor else self.read_input(0, receiver))
        if method.is_constructor:
            self.changeable[0] = receiver
        for slot, name in enumerate(method.parameters, 1):
            value = variables.get(name, UNKNOWN)
            # The dictionary of `**keywords` is the function's own, and so no state.
            self.slots.append(
                self.read_input(slot, dict(value) if name == method.keywords else value)
            )
        self.entry_state = self.state()

    def read_input(self, slot: int, value: object) -> bytes:
        node = self.read_slot(slot, value)
        if self.snapshot.may_change:
            self.changeable[slot] = value
        return node

    def add_yielded(self, value: object) -> None:
        self.yield_count += 1
        if self.yield_count <= MOST_ELEMENTS:
            self.yielded.append(self.snapshot.read_root(value))

    def reread_captured(self, variables: Mapping[str, Any]) -> None:
        """A closure may have bound them to other objects."""
        for slot, name in enumerate(self.method.parameters, 1):
            if name in self.method.captured:
                self.changeable[slot] = variables.get(name, UNKNOWN)

    def leave(self, exit_code: int, outcome: object) -> int:
        """Returns the call's id. The outcome is the result or the exception."""
        self.snapshot.sought = {id(value): value for value in (*self.changeable.values(), outcome)}
        for slot, value in self.changeable.items():
            self.slots[slot] = self.read_slot(slot, value)
        if self.method.yields and not exit_code & 1:
            self.slots.append(self.sequence(self.yield_count, 0))
        else:
            self.slots.append(self.read_slot(len(self.slots), outcome))
        return self.write(exit_code)

    def abandon(self) -> int:
        """A generator was not run to its end. When that became clear is an accident, and so is the
        state of its arguments by then."""
        for slot, value in self.changeable.items():
            self.slots[slot] = self.snapshot.shape_of(type(value)).empty_node(wire.CUT)
        self.slots.append(self.sequence(len(self.yielded), GOES_ON))
        self.effects = None
        return self.write(0)

    def sequence(self, size: int, rest: int) -> bytes:
        head = wire.node_head(wire.LIST, self.stream.strings["list"], size, rest)
        return self.stream.node(head, self.yielded)

    def write(self, exit_code: int) -> int:
        exit_state = self.state()
        effects = -1 if self.effects is None else self.effects.node_id(self.stream, self.snapshot)
        return self.stream.calls[
            self.method.id, exit_code, self.entry_state, exit_state, effects + 1
        ]

    def state(self) -> int:
        places = self.stream.node(wire.TUPLE_HEAD, self.places)
        self.places = []
        return self.stream.node_id(wire.TUPLE_HEAD, [*self.slots, places])

    def read_slot(self, slot: int, value: object) -> bytes:
        snapshot = self.snapshot
        node = snapshot.read_root(value)
        if snapshot.may_change:
            self.identify(slot, -1, value)
            for field, content in enumerate(snapshot.fields):
                self.identify(slot, field, content)
            while snapshot.found:
                self.identify(slot, WITHIN, snapshot.sought[snapshot.found.pop()])
        return node

    def identify(self, slot: int, field: int, value: object) -> None:
        if id(type(value)) in SCALAR_TYPES or not self.snapshot.shape_of(type(value)).has_identity:
            return
        identity, _ = self.identities.setdefault(id(value), (len(self.identities) + 1, value))
        place = (slot << IDENTITY_BITS | field + 1) << IDENTITY_BITS | identity
        self.places.append(self.snapshot.scalars.integers[place])
