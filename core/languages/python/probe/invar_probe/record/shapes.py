"""Chooses for each class how its instances are read. None of the program's code runs for that."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from . import classes
from . import stream as wire
from .containers import Container, NumPyArray, Ordered, Unordered
from .simple_values import BOXES, MUTABLE_BOXES, SYMBOLS, message_of
from .snapshot import Composite, Shape, Snapshot
from .stream import Memo, Stream
from .table import Table

# With the name that each is compared by: a list equals no tuple, but a set equals a frozen one.
CONTAINERS: dict[str, tuple[type[Container], str]] = {
    "array.array": (Ordered, "list"),
    "collections.deque": (Ordered, "list"),
    "dict": (Unordered, "dict"),
    "frozenset": (Unordered, "set"),
    "list": (Ordered, "list"),
    "numpy.ndarray": (NumPyArray, "list"),
    "set": (Unordered, "set"),
    "tuple": (Ordered, "tuple"),
}
# The tools of testing, whose objects lead to the whole run.
TOOLS = ("_pytest.", "unittest.", "mock.", "pluggy.", "hypothesis.", "invar_probe.")
READABLE_STANDARD_CLASSES = (
    "BaseException",
    "argparse.Namespace",
    "collections.ChainMap",
    "collections.UserDict",
    "collections.UserList",
    "types.SimpleNamespace",
)
NEVER_READ = ("function", "module", "logging.Logger")
NOT_STATE = ("__orig_class__", "__notes__")


class Described(Shape):
    """A symbol or a box, whose content a function gives."""

    def __init__(self, stream: Stream, name: str, kind: int, open_up: Callable[[Any], object]):
        super().__init__(stream, name)
        self.head = wire.node_head(kind, self.type_id)
        self.open_up = open_up
        self.has_identity = name in MUTABLE_BOXES

    def read(self, snapshot: Snapshot, value: object, levels: int) -> bytes:
        snapshot.may_change |= self.has_identity
        try:
            content = self.open_up(value)
        except (AttributeError, ValueError):
            # It is closed, or not built yet.
            return self.empty_node(wire.OPAQUE)
        if type(content) is type(value):
            return self.empty_node(wire.OPAQUE)
        return self.stream.node(self.head, [snapshot.read(content, levels)])


class Instance(Composite):
    """An object with fields, in its dictionary or in slots."""

    least_levels = 1

    def __init__(self, stream: Stream, table: Table, cls: type, contents: Container | None):
        self.name = table.name_of(cls)
        super().__init__(stream, self.name)
        self.dictionary_of = classes.dictionary_reader(cls)
        self.slots = classes.slots_of(cls)
        self.owners = table.owners_of_fields(cls)
        self.is_exception = any(base is BaseException for base in classes.bases_of(cls))
        self.contents = contents
        self.heads: Memo[tuple[str, ...], bytes] = Memo(self.head_for)

    def head_for(self, names: tuple[str, ...]) -> bytes:
        fields = [(self.owners.get(name, self.name), name, 0) for name in names]
        return wire.node_head(wire.OBJECT, self.stream.layout(self.name, fields))

    def fields_of(self, value: Any) -> dict[str, object]:
        fields = {"message": message_of(value)} if self.is_exception else {}
        for name, slot in self.slots.items():
            try:
                fields[name] = slot.__get__(value)
            except AttributeError:
                continue
        if self.dictionary_of is not None:
            for name, content in list(dict.items(self.dictionary_of(value))):
                if type(name) is str and name not in NOT_STATE:
                    fields[name] = content
        return fields

    def read_content(self, snapshot: Snapshot, value: object, levels: int) -> bytes:
        fields = self.fields_of(value)
        if self.contents is not None and not fields:
            return self.contents.read_content(snapshot, value, levels)
        names = tuple(fields)
        children = [snapshot.read(content, levels - 1) for content in fields.values()]
        if self.contents is not None:
            names += ("contents",)
            children.append(self.contents.read_content(snapshot, value, levels - 1))
        if len(snapshot.ancestors) == 1:
            snapshot.fields = fields.values()
        return self.stream.node(self.heads[names], children)


class Shapes:
    """Classes go by their addresses, since a metaclass may have its own `__hash__`."""

    def __init__(self, stream: Stream, table: Table) -> None:
        self.stream = stream
        self.table = table
        self.known: dict[int, Shape] = {}
        self.lasting: list[type] = []
        self.local: list[type] = []

    def of(self, cls: type) -> Shape:
        shape = self.known.get(id(cls))
        if shape is None:
            (self.local if classes.is_local(cls) else self.lasting).append(cls)
            shape = self.known[id(cls)] = self.choose(cls)
        return shape

    def release_local_classes(self) -> None:
        """A class that a test made must not stay among its base's subclasses."""
        while self.local:
            self.known.pop(id(self.local.pop()), None)

    def choose(self, cls: type) -> Shape:
        name = self.table.name_of(cls)
        bases = {classes.full_name_of(base): base for base in classes.bases_of(cls)}
        if "type" in bases:
            return Described(self.stream, "type", wire.SYMBOL, self.table.name_of)
        is_tool = not self.table.has_source_of(cls) and any(key.startswith(TOOLS) for key in bases)
        if is_tool or any(key in bases for key in NEVER_READ):
            return Shape(self.stream, name)
        return self.choose_simple(cls, bases) or self.choose_composite(cls, bases)

    def choose_simple(self, cls: type, bases: dict[str, type]) -> Shape | None:
        is_constant = "enum.Enum" in bases
        for key, base in bases.items():
            if key in SYMBOLS and (base is cls or not key.startswith("pathlib.")):
                name = self.table.name_of(cls) if is_constant else key
                return self.described(name, wire.SYMBOL, SYMBOLS[key], base)
            if key in BOXES and not is_constant:
                return self.described(self.table.name_of(cls), wire.BOX, BOXES[key], base)
        return None

    def described(
        self, name: str, kind: int, how: Callable[[Any, Any], object], base: type
    ) -> Shape:
        return Described(self.stream, name, kind, lambda value: how(base, value))

    def choose_composite(self, cls: type, bases: dict[str, type]) -> Shape:
        contents = self.container_among(bases)
        is_standard = classes.is_standard(cls)
        has_fields = classes.dictionary_reader(cls) is not None or bool(classes.slots_of(cls))
        if contents is not None and (is_standard or not has_fields):
            return contents
        is_readable = any(key in bases for key in READABLE_STANDARD_CLASSES)
        if is_readable or (not is_standard and (has_fields or self.table.has_source_of(cls))):
            return Instance(self.stream, self.table, cls, contents)
        return Shape(self.stream, self.table.name_of(cls))

    def container_among(self, bases: dict[str, type]) -> Container | None:
        for key, base in bases.items():
            if key in CONTAINERS:
                shape, name = CONTAINERS[key]
                return shape(self.stream, name, base)
        return None
