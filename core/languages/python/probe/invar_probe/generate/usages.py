"""The arguments that a function gets in the project's code and documentation."""

from __future__ import annotations

import ast
import functools
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .terms import Term, constant, term_of
from .uses import NO_VALUE, Uses

SUFFIXES = (".py", ".rst", ".md")
MOST_FILES = 3000
MOST_CALLS = 60
LONGEST_CALL = 400
# How far before a call an example may have set its variables.
REACH_OF_VARIABLES = 600
PROMPT = re.compile(r"^\s*(>>>|\.\.\.) ", re.MULTILINE)
ASSIGNMENT = re.compile(r"^\s*>>> (\w+) = (.*)$", re.MULTILINE)


@dataclass
class Usage:
    """An argument that is no plain value is None."""

    arguments: list[Term | None]
    keywords: dict[str, Term | None]


@functools.cache
def texts_below(root: str) -> list[str]:
    paths = sorted(path for path in Path(root).rglob("*") if path.suffix in SUFFIXES)
    return [text_of_file(path) for path in paths[:MOST_FILES]]


def text_of_file(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def usages_of(name: str, texts: list[str], variables: dict[str, Any]) -> Iterator[Usage]:
    """The variables are those of the module that has the function."""
    start = re.compile(rf"(?<!def )(?<!class )\b{re.escape(name)}\(")
    found = [match for text in texts if name in text for match in start.finditer(text)]
    for match in found[:MOST_CALLS]:
        if (call := call_at(match.string, match.start())) is not None:
            reader = reader_before(match.string, match.start())
            arguments = [argument_of(each, reader, variables) for each in call.args]
            keywords = {
                each.arg or "": argument_of(each.value, reader, variables) for each in call.keywords
            }
            yield Usage(arguments, keywords)


def parsed(text: str) -> ast.expr | None:
    with warnings.catch_warnings(), suppress(SyntaxError, ValueError):
        warnings.simplefilter("ignore")
        return ast.parse(text, mode="eval").body
    return None


def call_at(text: str, start: int) -> ast.Call | None:
    rest = PROMPT.sub("", text[start : start + LONGEST_CALL])
    nodes = (parsed(rest[: end.end()]) for end in re.finditer(r"\)", rest))
    return next((node for node in nodes if isinstance(node, ast.Call)), None)


def reader_before(text: str, end: int) -> Uses:
    reader = Uses({}, {})
    for name, code in ASSIGNMENT.findall(text[max(end - REACH_OF_VARIABLES, 0) : end]):
        reader.variables[name] = plain_value(parsed(code), reader)
    return reader


def argument_of(node: ast.expr, reader: Uses, variables: dict[str, Any]) -> Term | None:
    value = plain_value(node, reader)
    name = getattr(node, "id", "")
    if value is NO_VALUE and name.isupper() and name in variables:
        return constant("", f"{variables['__name__']}.{name}")
    return term_of(value)


def plain_value(node: ast.expr | None, reader: Uses) -> object:
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range":
        with suppress(TypeError, ValueError):
            return list(range(*map(reader.value_of, node.args))[:10])
    return reader.value_of(node)
