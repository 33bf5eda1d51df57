"""Values as the recipes that core/languages/trial.h explains."""

from __future__ import annotations

import enum
import os
from typing import Any

from .project import full_name

Term = dict[str, Any]

LONGEST_TEXT = 80
MOST_ELEMENTS = 12
KINDS: dict[type, str] = {
    type(None): "none",
    **{kind: kind.__name__ for kind in (bool, int, float, str, bytes, list, tuple, dict, set)},
    frozenset: "set",
}
KINDS_OF_TERMS = {
    "null": "none",
    "boolean": "bool",
    "integer": "int",
    "real": "float",
    "text": "str",
    "bytes": "bytes",
    "constant": "example",
}


def constant(module: str, expression: str) -> Term:
    return {"kind": "constant", "type": module, "text": expression}


def raising(error: type) -> Term:
    """In the place of a stand-in's result."""
    is_builtin = error.__module__ == "builtins"
    named = constant("builtins", error.__name__) if is_builtin else constant("", full_name(error))
    return {**constant("builtins", "Raising({})"), "parts": [named]}


def kind_of(term: Term) -> str:
    return KINDS_OF_TERMS.get(term["kind"]) or term["type"]


def term_of(value: Any, depth: int = 0) -> Term | None:
    """None for all but small, plain values."""
    kind = KINDS.get(type(value), "")
    if isinstance(value, enum.Enum) and value.name in type(value).__members__:
        return constant("", f"{full_name(type(value))}.{value.name}")
    if kind in ("list", "tuple", "set", "dict"):
        return container_term(value, kind, depth)
    # Each side has other files of its own, and no call should be aimed at the machine's.
    if kind == "str" and value.strip("/") and os.path.isabs(value) and os.path.exists(value):
        return None
    if kind in ("str", "bytes") and len(value) <= LONGEST_TEXT:
        is_text = kind == "str"
        return {
            "kind": "text" if is_text else "bytes",
            "text": value if is_text else value.decode("latin-1"),
        }
    if kind == "float":
        return {
            "kind": "real",
            "text": repr(value).replace("inf", "Infinity").replace("nan", "NaN"),
        }
    if kind == "int" and value.bit_length() < 1 << 10:
        return {"kind": "integer", "text": str(value)}
    if kind == "bool":
        return {"kind": "boolean", "text": str(value).lower()}
    return {"kind": "null", "text": ""} if value is None else None


def container_term(value: Any, kind: str, depth: int) -> Term | None:
    if len(value) > MOST_ELEMENTS or depth > 3:
        return None
    parts = [term_of(element, depth + 1) for element in elements_of(value)]
    term = {"kind": "map" if kind == "dict" else "sequence", "text": "", "type": kind}
    return None if None in parts else {**term, "parts": parts}


def elements_of(value: Any) -> list[Any]:
    """Those of a dictionary are its keys and values in turn."""
    if isinstance(value, dict):
        return [part for entry in value.items() for part in entry]
    return sorted(value, key=repr) if isinstance(value, (set, frozenset)) else list(value)
