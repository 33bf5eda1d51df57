"""Writes the format that core/trace/trace_format.h explains.

A value is handled as the bytes that stand for it in a node, so equal values are equal bytes.
"""

from __future__ import annotations

import _thread
import io
import struct
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

HEADER = b"INVAR-TRACE\n\x02"

STRING, METHOD, LAYOUT, NODE, CALL, STACK, SCOPE, NOTE = range(1, 9)
OBJECT, BOX, SYMBOL, LONG_TEXT, LIST, SET, MAP, TUPLE, OPAQUE, CUT = range(10)
NOTE_UNTRACED, NOTE_FOREIGN, NOTE_LIBRARY = range(3)

NULL = b"\x00\x00"
FALSE = b"\x01\x00"
TRUE = b"\x01\x02"
INTEGER_TAG = b"\x02"
REAL_TAG = b"\x04"
TEXT_TAG = b"\x05"
NODE_TAG = b"\x06"
CYCLE_TAG = b"\x07"

# Past this size a table starts afresh, which bounds the probe's memory.
MOST_ENTRIES = 1 << 16
MOST_BUFFERED_RECORDS = 1 << 14
NAN_BITS = 0x7FF8 << 48
BYTES = [bytes([value]) for value in range(128)]

Key = TypeVar("Key")
Entry = TypeVar("Entry")


def number(value: int) -> bytes:
    if value < 0x80:
        return BYTES[value]
    parts = bytearray()
    while value >= 0x80:
        parts.append(value & 0x7F | 0x80)
        value >>= 7
    parts.append(value)
    return bytes(parts)


def signed(value: int) -> bytes:
    return number(value << 1 if value >= 0 else ~value << 1 | 1)


def numbers(values: Sequence[int]) -> bytes:
    return b"".join(map(number, values))


def text(content: str) -> bytes:
    if content.isascii():
        return number(len(content)) + content.encode()
    units = memoryview(content.encode("utf-16", "surrogatepass")[2:]).cast("H")
    return number(len(units)) + numbers(units)


def real(value: float) -> bytes:
    bits = struct.unpack("q", struct.pack("d", value))[0] if value == value else NAN_BITS
    return REAL_TAG + signed(bits)


def node_head(kind: int, type_id: int, size: int = 0, rest: int = 0) -> bytes:
    return BYTES[kind] + number(type_id) + number(size) + signed(rest)


TUPLE_HEAD = node_head(TUPLE, 0)


class Memo(dict[Key, Entry], Generic[Key, Entry]):
    """Computes an entry when it is first asked for. A hit runs no Python code."""

    def __init__(self, compute: Callable[[Key], Entry]) -> None:
        super().__init__()
        self.compute = compute

    def __missing__(self, key: Key) -> Entry:
        if len(self) >= MOST_ENTRIES:
            self.clear()
        entry = self[key] = self.compute(key)
        return entry


NUMBERS: Memo[int, bytes] = Memo(number)


class Stream:
    """One process's trace. Equal strings, nodes, calls and stacks are written once."""

    def __init__(self, path: str, method_keys: Sequence[str]) -> None:
        self.file = io.FileIO(path, "w")
        self.length = 0
        self.lock = _thread.allocate_lock()
        self.counts = [0] * (NOTE + 1)
        self.records = [HEADER]
        self.strings: Memo[str, int] = Memo(lambda content: self.add(STRING, text(content)))
        self.layouts: Memo[bytes, int] = Memo(lambda body: self.add(LAYOUT, body))
        self.node_ids: Memo[bytes, int] = Memo(lambda body: self.add(NODE, body))
        self.nodes: Memo[bytes, bytes] = Memo(lambda body: NODE_TAG + signed(self.add(NODE, body)))
        self.calls: Memo[tuple[int, ...], int] = Memo(lambda ids: self.add(CALL, numbers(ids)))
        self.stacks: Memo[tuple[int, ...], int] = Memo(lambda ids: self.add(STACK, numbers(ids)))
        for key in method_keys:
            self.add(METHOD, text(key))
        self.flush()

    def add(self, tag: int, body: bytes) -> int:
        """Returns the record's id."""
        record = BYTES[tag] + body
        with self.lock:
            record_id = self.counts[tag]
            self.counts[tag] = record_id + 1
            self.records.append(record)
        if len(self.records) > MOST_BUFFERED_RECORDS:
            self.flush()
        return record_id

    def node(self, head: bytes, children: Sequence[bytes]) -> bytes:
        return self.nodes[head + NUMBERS[len(children)] + b"".join(children)]

    def node_id(self, head: bytes, children: Sequence[bytes]) -> int:
        return self.node_ids[head + NUMBERS[len(children)] + b"".join(children)]

    def layout(self, type_name: str, fields: Sequence[tuple[str, str, int]]) -> int:
        """Each field is its owner, its name and its role."""
        parts = [self.strings[type_name], len(fields)]
        for owner, name, role in fields:
            parts += [self.strings[owner], self.strings[name], self.strings[""], 2 * role]
        return self.layouts[numbers(parts)]

    def note(self, kind: int, subject: str, detail: str = "") -> None:
        self.add(NOTE, number(kind) + text(subject) + text(detail))

    def flush(self) -> None:
        with self.lock:
            pending = memoryview(b"".join(self.records))
            self.records.clear()
            self.length += len(pending)
            while pending:
                pending = pending[self.file.write(pending) :]
