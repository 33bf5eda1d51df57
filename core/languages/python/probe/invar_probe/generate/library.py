"""Values of the standard library's classes."""

from __future__ import annotations

import datetime
import io
import pathlib
import re
import types

from .terms import Term, constant, term_of

# Each begins with the module that it needs. The values go into its braces, and can be varied.
Recipe = tuple[object, ...]

PATHS: list[Recipe] = [("pathlib.Path({})", "a"), ("pathlib.Path({})", "/a/b.txt")]
TEXT_STREAMS: list[Recipe] = [("io.StringIO({})", ""), ("io.StringIO({})", "a b\nc\n")]
BYTE_STREAMS: list[Recipe] = [("io.BytesIO({})", b""), ("io.BytesIO({})", b"a b\nc\n")]
ERRORS: list[Recipe] = [("builtins.ValueError({})", "a"), ("builtins.KeyError({})", "a")]
RECIPES: dict[str, list[Recipe]] = {
    "timedelta": [
        ("datetime.timedelta(microseconds={})", 1500),
        ("datetime.timedelta(seconds={})", 1),
        ("datetime.timedelta(seconds={})", 90),
        ("datetime.timedelta(hours={})", -5),
        ("datetime.timedelta(days={})", 45),
        ("datetime.timedelta(days={})", 400),
        ("datetime.timedelta({}, {}, {})", 1, 4000, 500_000),
    ],
    "datetime": [
        ("datetime.datetime(2020, 2, 29, 13, 5)",),
        ("datetime.datetime(987, 1, 1)",),
        ("datetime.datetime(1999, 12, 31, 23, 59, 59, 999999, datetime.timezone.utc)",),
        ("datetime.datetime.fromisoformat('2021-06-01T01:30+05:30')",),
    ],
    "date": [("datetime.date(2020, 2, 29)",), ("datetime.date(2021, 1, 1)",)],
    "time": [("datetime.time(0)",), ("datetime.time(13, 5, 1)",)],
    "Decimal": [("decimal.Decimal({})", 0), ("decimal.Decimal('-1.50')",)],
    "Fraction": [("fractions.Fraction({}, 3)", 1), ("fractions.Fraction({})", -4)],
    "Path": PATHS,
    "PurePath": PATHS,
    "Pattern": [("re.compile('a+')",), ("re.compile('')",)],
    "Match": [("re.match('(?s)(?P<a>.*)', {})", "ab"), ("re.match('(?s)(.?)(.*)', {})", "a b")],
    "TextIO": TEXT_STREAMS,
    "StringIO": TEXT_STREAMS,
    "BinaryIO": BYTE_STREAMS,
    "BytesIO": BYTE_STREAMS,
    "IO": TEXT_STREAMS + BYTE_STREAMS,
    "deque": [("collections.deque({})", []), ("collections.deque({})", [1, 2, 3])],
    "bytearray": [("builtins.bytearray({})", b"ab")],
    "memoryview": [("builtins.memoryview({})", b"ab")],
    "range": [("builtins.range({})", 0), ("builtins.range({}, {}, {})", 1, 9, 3)],
    "slice": [
        ("builtins.slice(None, {})", 2),
        ("builtins.slice({}, None)", 1),
        ("builtins.slice({}, {})", -2, 0),
        ("builtins.slice(None, None, {})", -1),
        ("builtins.slice({}, {}, {})", 1, 3, 2),
    ],
    "type": [("builtins.int",), ("builtins.str",), ("builtins.bool",), ("builtins.ValueError",)],
    "function": [("builtins.lambda a, b=1, *c, d=2, **e: a",), ("builtins.lambda: None",)],
    "Exception": ERRORS,
    "BaseException": ERRORS,
}
# For a value of which only the attributes are known.
RECOGNISABLE = {
    "timedelta": datetime.timedelta,
    "datetime": datetime.datetime,
    "Path": pathlib.Path,
    "IO": io.BytesIO,
    "Match": re.Match,
    "slice": slice,
    "function": types.FunctionType,
    "Exception": Exception,
}
NUMERALS: list[Term] = [
    {"kind": "text", "text": text} for text in ("1", "-12", "1.5", " 2 ", "1e3", "inf", "nan")
]


def examples_of(class_name: str) -> list[Term]:
    return [term_of_recipe(*recipe) for recipe in RECIPES.get(class_name, [])]


def examples_with(attributes: set[str]) -> list[Term]:
    if not attributes:
        return []
    fitting = [name for name, cls in RECOGNISABLE.items() if attributes <= set(dir(cls))]
    return [example for name in fitting for example in examples_of(name)]


def term_of_recipe(text: object, *values: object) -> Term:
    term = constant(str(text).partition(".")[0], str(text))
    return {**term, "parts": [term_of(value) for value in values]}
