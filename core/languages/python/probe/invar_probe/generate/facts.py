"""Takes the values of a step apart. Each fact has the code that finds it again."""

from __future__ import annotations

import enum
import inspect
import io
import itertools
import os
from array import array
from collections import deque
from collections.abc import ItemsView, Iterator, KeysView, ValuesView
from contextlib import suppress
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from ..record import classes
from .support import StandIn, settled, text_of

MOST_FACTS = 300
DEEPEST = 5
MOST_ELEMENTS = 50
SCALARS = (type(None), bool, int, float, complex, str, bytes, bytearray, range, slice)
CONTAINERS = (list, tuple, deque, set, frozenset, dict)
PRINTABLE_MODULES = ("datetime", "decimal", "fractions", "ipaddress", "pathlib", "re", "uuid")
PRINTABLE_CLASSES = (KeysView, ValuesView, ItemsView, SimpleNamespace, array)
ALIKE: dict[type, type] = {
    **dict.fromkeys((bytes, bytearray), bytes),
    **dict.fromkeys((list, tuple, deque), list),
}


@dataclass
class Fact:
    label: str
    aspect: str
    # What is compared, and shown.
    text: str
    # An expression, and its value when the fact was read.
    code: str
    value: object
    sort: str = "value"

    def to_json(self) -> dict[str, str]:
        return {"label": self.label, "value": self.text, "aspect": self.aspect, "sort": self.sort}


def plain_text(value: Any, depth: int = 0) -> str | None:
    """As it would be written, but with the order of sets and dictionaries fixed. None for a value
    that holds anything but plain ones."""
    is_printable = type(value).__module__.partition(".")[0] in PRINTABLE_MODULES
    if isinstance(value, PRINTABLE_CLASSES) and classes.is_standard(type(value)):
        return text_of(value)
    if type(value) in SCALARS or is_printable or isinstance(value, (enum.Enum, type, StandIn)):
        return text_of(value)
    is_own_class = not classes.is_standard(type(value)) and not hasattr(type(value), "_fields")
    if not isinstance(value, CONTAINERS) or is_own_class or depth > DEEPEST:
        return None
    texts = []
    for element in itertools.chain(*value.items()) if isinstance(value, dict) else value:
        if (text := plain_text(element, depth + 1)) is None:
            return None
        texts.append(text)
    return joined(value, texts)


def joined(container: Any, texts: list[str]) -> str:
    if isinstance(container, dict):
        entries = sorted(f"{key}: {value}" for key, value in zip(texts[::2], texts[1::2]))
        return "{" + ", ".join(entries) + "}"
    if isinstance(container, (set, frozenset)):
        return "{" + ", ".join(sorted(texts)) + "}" if texts else "set()"
    if isinstance(container, tuple):
        return "(" + ", ".join(texts) + ("," if len(texts) == 1 else "") + ")"
    return "[" + ", ".join(texts) + "]"


def fields_of(value: object) -> dict[str, object]:
    reader = classes.dictionary_reader(type(value))
    fields = {} if reader is None else dict(reader(value))
    for name, slot in classes.slots_of(type(value)).items():
        with suppress(AttributeError):
            fields[name] = slot.__get__(value)
    return fields


class Facts:
    def __init__(self, ignored_fields: set[str], root: str) -> None:
        self.folder = os.path.dirname(root)
        self.ignored_fields = ignored_fields
        self.all: list[Fact] = []
        self.ancestors: list[int] = []

    def add(self, aspect: str, label: str, code: str, value: object) -> None:
        self.all.append(Fact(label, aspect, self.placeless(text_of(value)), code, value))

    def placeless(self, text: str) -> str:
        """Each side is checked out in a folder of its own."""
        return text.replace(self.folder, "…")

    def read(self, aspect: str, code: str, value: Any) -> None:
        if len(self.all) >= MOST_FACTS or id(value) in self.ancestors:
            return
        self.ancestors.append(id(value))
        text = plain_text(value)
        if text is not None:
            self.all.append(Fact(code, aspect, self.placeless(text), code, value))
        if len(self.ancestors) <= DEEPEST and (text is None or aspect != "result"):
            self.read_parts(aspect, code, value, text is not None)
        self.ancestors.pop()

    def read_parts(self, aspect: str, code: str, value: Any, is_plain: bool) -> None:
        if isinstance(value, StandIn):
            for key, member in value._given.items():
                self.read(aspect, f"{code}._given[{key!r}]", member)
        elif is_plain:
            return
        elif isinstance(value, (io.StringIO, io.BytesIO)) and not value.closed:
            self.add(aspect, code, f"{code}.getvalue()", value.getvalue())
        elif isinstance(value, Iterator) and aspect == "result":
            self.read(aspect, f"settled({code})", settled(value))
        else:
            self.read_object(aspect, code, value)

    def read_object(self, aspect: str, code: str, value: Any) -> None:
        name = type(value).__name__
        is_container = isinstance(value, (*CONTAINERS, str, BaseException))
        is_opaque = inspect.isroutine(value) or (
            classes.is_standard(type(value)) and not is_container
        )
        if is_opaque or isinstance(value, Iterator):
            self.all.append(Fact(code, aspect, "<…>", f"{code} is not None", True, "opaque"))
            return
        self.all.append(Fact(code, aspect, f"{name}(…)", f"type({code}).__name__", name, "object"))
        if is_container:
            self.read_contents(aspect, code, value)
        if not classes.is_standard(type(value)):
            self.read_fields(code, value)

    def read_contents(self, aspect: str, code: str, value: Any) -> None:
        if isinstance(value, BaseException):
            self.read(aspect, f"{code}.args", value.args)
        elif isinstance(value, str):
            self.add(aspect, code, f"str.__str__({code})", str.__str__(value))
        elif isinstance(value, dict):
            keys = {plain_text(key): key for key in dict.keys(value) if type(key) in SCALARS}
            self.add(
                aspect,
                f"keys({code})",
                f"sorted(map(text_of, dict.keys({code})))",
                sorted(map(text_of, dict.keys(value))),
            )
            for text in sorted(keys, key=str)[:MOST_ELEMENTS]:
                lookup = f"{code}[{text}]" if type(value) is dict else f"dict.get({code}, {text})"
                self.read(aspect, lookup, dict.get(value, keys[text]))
        else:
            self.add(aspect, f"len({code})", f"len({code})", len(value))
            in_order = [] if isinstance(value, (set, frozenset)) else list(value)
            for index, element in enumerate(in_order[:MOST_ELEMENTS]):
                self.read(aspect, f"{code}[{index}]", element)

    def read_fields(self, code: str, value: object) -> None:
        fields = fields_of(value)
        names = sorted(
            name for name in fields if name.isidentifier() and name not in self.ignored_fields
        )
        if classes.dictionary_reader(type(value)) is not None:
            others = f" - {self.ignored_fields!r}" if self.ignored_fields else ""
            own = sorted(vars(value).keys() - self.ignored_fields)
            self.add("state", f"vars({code})", f"sorted(vars({code}).keys(){others})", own)
        for name in sorted(classes.slots_of(type(value)).keys() - self.ignored_fields):
            has = f"hasattr({code}, {name!r})"
            self.add("state", has, has, name in fields)
        for name in names:
            self.read_field(f"{code}.{name}", fields[name], name.startswith("_"))

    def read_field(self, code: str, value: Any, is_private: bool) -> None:
        """Which container holds what an object keeps to itself is its own affair."""
        plain = ALIKE.get(type(value)) if is_private else None
        if plain is None:
            self.read("state", code, value)
        else:
            self.read("state", f"{plain.__name__}({code})", plain(value))
