"""Texts that a regular expression is likely to match."""

from __future__ import annotations

import functools
import importlib
import random
import re
import sys
from typing import Any

MATCHES_OF_A_PATTERN = 16
CATEGORIES = {"CATEGORY_DIGIT": "00112379", "CATEGORY_SPACE": "  \t", "CATEGORY_WORD": "aZ_1"}
MATCHING = {"match", "fullmatch", "search", "findall", "finditer", "split", "sub", "subn"}
pattern_parser: Any = importlib.import_module(
    "re._parser" if sys.version_info >= (3, 11) else "sre_parse"
)


def matches_of(pattern: object) -> list[str | bytes]:
    """It is compiled, or a text. Anything else has none."""
    if isinstance(pattern, re.Pattern):
        return matches_of_text(pattern.pattern, pattern.flags)
    return matches_of_text(pattern, 0) if isinstance(pattern, (str, bytes)) else []


@functools.cache
def matches_of_text(pattern: str | bytes, flags: int) -> list[str | bytes]:
    try:
        parsed = pattern_parser.parse(pattern, flags)
    except (re.error, ValueError):
        return []
    chance = random.Random(0)
    texts = dict.fromkeys(match_of(parsed, chance) for _ in range(MATCHES_OF_A_PATTERN))
    return [text.encode("latin-1") if isinstance(pattern, bytes) else text for text in texts]


def match_of(items: Any, chance: random.Random) -> str:
    return "".join(match_of_item(str(operator), operand, chance) for operator, operand in items)


def match_of_item(operator: str, operand: Any, chance: random.Random) -> str:
    if operator == "LITERAL":
        return chr(operand)
    if operator == "RANGE":
        return chr(chance.choice(operand))
    if operator == "IN":
        is_negated = str(operand[0][0]) == "NEGATE"
        return "x" if is_negated else match_of([chance.choice(operand)], chance)
    if operator == "BRANCH":
        return match_of(chance.choice(operand[1]), chance)
    if operator == "SUBPATTERN":
        return match_of(operand[-1], chance)
    if operator.endswith("REPEAT"):
        least, most, repeated = operand
        count = min(least + chance.choice((0, 1, 1, 2)), most)
        return "".join(match_of(repeated, chance) for _ in range(count))
    if operator == "CATEGORY":
        return chance.choice(CATEGORIES.get(str(operand), "a-"))
    return "a" if operator in ("ANY", "NOT_LITERAL") else ""
