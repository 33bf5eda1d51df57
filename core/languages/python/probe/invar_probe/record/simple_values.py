"""Values of well-known classes, as one text or one plainer value.

Each function gets the well-known class and an instance, which may be of a subclass. It calls only
that class's own methods, so no override runs.
"""

from __future__ import annotations

import opcode
from collections.abc import Callable
from typing import Any

from .classes import bases_of, dictionary_reader, full_name_of

RAISE = opcode.opmap["RAISE_VARARGS"]

# Stands for a value that is there, but is not to be compared. It shows as its class's name.
UNKNOWN: object = type("…", (), {"__module__": "builtins", "__slots__": ()})()


def stored(base: type, value: object, name: str) -> Any:
    return getattr(base, name).__get__(value)


def in_dictionary(value: object, name: str) -> object:
    reader = dictionary_reader(type(value))
    return None if reader is None else dict.get(reader(value), name)


def zone_of(zone: Any) -> str:
    if zone is None:
        return ""
    name = full_name_of(type(zone))
    return " " + (str(zone) if name in ("datetime.timezone", "zoneinfo.ZoneInfo") else name)


def describe_time(base: Any, value: object) -> str:
    parts = [stored(base, value, name) for name in ("hour", "minute", "second", "microsecond")]
    return str(base(*parts).isoformat()) + zone_of(stored(base, value, "tzinfo"))


def describe_moment(base: Any, value: object) -> str:
    date: Any = bases_of(base)[1]
    time = base.time(value).isoformat()
    return f"{date.isoformat(value)}T{time}{zone_of(stored(base, value, 'tzinfo'))}"


def describe_constant(_: type, value: object) -> str:
    name = in_dictionary(value, "_name_")
    if type(name) is str:
        return name
    bits = in_dictionary(value, "_value_")
    return str(bits) if type(bits) is int else ""


def describe_fraction(base: type, value: object) -> str:
    return f"{stored(base, value, '_numerator')}/{stored(base, value, '_denominator')}"


def describe_path(_: type, value: object) -> str:
    """A path caches its text in private slots, but only the library's own classes come here."""
    return str(value)


def describe_slice(_: type, value: slice) -> str:
    bounds = (value.start, value.stop, value.step)
    return ":".join(str(bound) if type(bound) is int else "" for bound in bounds)


def by_method(name: str) -> Callable[[Any, Any], Any]:
    return lambda base, value: getattr(base, name)(value)


SYMBOLS: dict[str, Callable[[Any, Any], str]] = {
    "NotImplementedType": by_method("__repr__"),
    "complex": by_method("__repr__"),
    "datetime.date": by_method("isoformat"),
    "datetime.datetime": describe_moment,
    "datetime.time": describe_time,
    "datetime.timedelta": by_method("__str__"),
    "datetime.timezone": by_method("__str__"),
    "decimal.Decimal": by_method("__str__"),
    "ellipsis": by_method("__repr__"),
    "enum.Enum": describe_constant,
    "fractions.Fraction": describe_fraction,
    "pathlib.PosixPath": describe_path,
    "pathlib.PurePosixPath": describe_path,
    "pathlib._local.PosixPath": describe_path,
    "pathlib._local.PurePosixPath": describe_path,
    "range": by_method("__repr__"),
    "re.Pattern": lambda _, value: str(value.pattern),
    "slice": describe_slice,
    "uuid.UUID": lambda base, value: f"{stored(base, value, 'int'):032x}",
}

BOXES: dict[str, Callable[[Any, Any], object]] = {
    "_io.BytesIO": lambda base, value: base.getvalue(value).decode("latin-1"),
    "_io.StringIO": by_method("getvalue"),
    "bytearray": lambda base, value: base.decode(value, "latin-1"),
    "bytes": lambda base, value: base.decode(value, "latin-1"),
    "float": by_method("__float__"),
    "int": by_method("__int__"),
    "numpy.generic": by_method("item"),
    "str": by_method("__str__"),
}

MUTABLE_BOXES = ("_io.BytesIO", "_io.StringIO", "bytearray")


def message_of(error: BaseException) -> object:
    """The interpreter's messages name variables and operators, which a refactoring changes."""
    place = stored(BaseException, error, "__traceback__")
    while place is not None and place.tb_next is not None:
        place = place.tb_next
    if place is not None and place.tb_frame.f_code.co_code[place.tb_lasti] != RAISE:
        return UNKNOWN
    arguments = stored(BaseException, error, "args")
    return arguments[0] if len(arguments) == 1 else arguments or None
