"""What a recorded call and its callees print, and the globals that they change."""

from __future__ import annotations

import re
from typing import Any

from . import classes
from . import stream as wire
from .simple_values import UNKNOWN
from .snapshot import Snapshot
from .stream import Stream

STATIC, GROWTH, OUTPUT = range(1, 4)
# A call that prints this many characters has no known output.
LONGEST_OUTPUT = 1 << 14
# Its lines move with every edit.
STACK_ENTRY = re.compile(r'^ *File ".*", line \d+.*\n(?: {4}.*\n)*', re.MULTILINE)


class Global:
    """A variable of a module or of a class in it, with its value when it was first looked at."""

    def __init__(self, variables: dict[str, Any], path: list[str], snapshot: Snapshot) -> None:
        self.variables = variables
        self.path = path
        value = self.value()
        self.first_number = value if type(value) is int else None
        self.first_node = snapshot.read_root(value)

    def value(self) -> object:
        value: Any = self.variables.get(self.path[0])
        if len(self.path) == 1:
            return value
        is_class = issubclass(type(value), type)
        return classes.members_of(value).get(self.path[1]) if is_class else None


class Effects:
    def __init__(self) -> None:
        # By the owner and the name.
        self.globals: dict[tuple[str, str], Global] = {}
        self.output: dict[str, str] = {}

    def print(self, stream_name: str, content: str) -> None:
        printed = self.output.get(stream_name, "")
        self.output[stream_name] = printed + content[: LONGEST_OUTPUT - len(printed)]

    def node_id(self, stream: Stream, snapshot: Snapshot) -> int:
        """Of an object with a field for each effect, or -1 without any."""
        fields = self.changed_globals(snapshot)
        for name, printed in self.output.items():
            content = STACK_ENTRY.sub("", printed) if len(printed) < LONGEST_OUTPUT else UNKNOWN
            fields["", name, OUTPUT] = snapshot.read_root(content)
        if not fields:
            return -1
        head = wire.node_head(wire.OBJECT, stream.layout("", list(fields)))
        return stream.node_id(head, list(fields.values()))

    def changed_globals(self, snapshot: Snapshot) -> dict[tuple[str, str, int], bytes]:
        fields = {}
        for (owner, name), watched in self.globals.items():
            value = watched.value()
            node = snapshot.read_root(value)
            if node == watched.first_node:
                continue
            fields[owner, name, STATIC] = node
            # A counter's value depends on the tests that ran before. How much it grew does not.
            if type(value) is int and watched.first_number is not None:
                fields[owner, name, GROWTH] = snapshot.read_root(value - watched.first_number)
        return fields
