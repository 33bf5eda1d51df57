"""A watch that also notes what tells one run from another, and what would take it further."""

from __future__ import annotations

import ast
import random
import re
import zlib
from collections import Counter, deque
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any

from ..outline.syntax import own_nodes
from .comparisons import SCALARS, Pair, Sites, is_pure
from .project import Project
from .subject import Subject
from .terms import term_of
from .watch import Watch

MOST_LOOKS_AT_A_LINE = 3
MOST_COMPARISONS = 30
# Of those outside the subject, only the last are near to what went wrong.
MOST_OTHER_COMPARISONS = 8
SIZED = (list, tuple, set, frozenset, dict)
TELLING_CHARACTERS = [re.compile(each) for each in (r"[^\0-\x7f]", r"\s", "%", "[A-Z]")]


def sort_of(value: Any) -> object:
    """Values of one sort mostly fare alike."""
    name = type(value).__name__
    if type(value) in (str, bytes):
        text = value[:200] if type(value) is str else value[:200].decode("latin-1")
        return name, min(len(value), 3), *(bool(each.search(text)) for each in TELLING_CHARACTERS)
    if type(value) in SIZED:
        return name, min(len(value), 3)
    if type(value) is int:
        return name, value < 0, min(value.bit_length(), 3) + min(value.bit_length(), 128) // 10
    if type(value) is float:
        return name, value < 0, abs(value) < 1, value.is_integer()
    return value if type(value) is bool else name


def order_of(had: Any, wanted: Any) -> str:
    with suppress(TypeError):
        if not isinstance(had, (str, bytes)) and had < wanted:
            return "less"
    return "equal" if had == wanted else "other"


def values_in_changed_lines(subject: Subject) -> dict[int, list[CodeType]]:
    """By the line, code that gives each variable, field and element that it reads."""
    values: dict[int, list[CodeType]] = {}
    for node in own_nodes(subject.node.body):
        if not isinstance(node, (ast.Name, ast.Attribute, ast.Subscript)):
            continue
        is_read = isinstance(node.ctx, ast.Load) and is_pure(node)
        if is_read and node.lineno in subject.changed_lines:
            code = compile(ast.Expression(node), "<value>", "eval")
            values.setdefault(node.lineno, []).append(code)
    return values


class Scout(Watch):
    reads_facts = False

    def __init__(self, subject: Subject, project: Project) -> None:
        super().__init__(subject, project, is_tracing=True)
        self.chance = random.Random(0)
        self.sites: dict[str, Sites] = {}
        self.seen_lines: set[tuple[str, int]] = set()
        self.looks: Counter[tuple[str, int]] = Counter()
        self.traits: set[object] = set()
        self.comparisons: list[Pair] = []
        self.other_comparisons: deque[Pair] = deque(maxlen=MOST_OTHER_COMPARISONS)
        self.changed_values = values_in_changed_lines(subject)

    def begin_trial(self) -> None:
        super().begin_trial()
        self.looks.clear()
        self.traits.clear()
        self.comparisons.clear()
        self.other_comparisons.clear()

    def note_outcome(self, outcome: object) -> None:
        self.traits.add((self.line, sort_of(outcome)))

    def to_json(self) -> dict[str, Any]:
        pairs = [*self.comparisons[-MOST_COMPARISONS:], *self.other_comparisons]
        terms = [[term_of(had), term_of(wanted)] for had, wanted in pairs]
        traits = [*self.traits, *self.lines, tuple(sorted(self.lines))]
        return {
            "traits": sorted(zlib.crc32(repr(each).encode()) >> 1 for each in traits),
            "comparisons": [pair for pair in terms if None not in pair],
        }

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        place = (frame.f_code.co_filename, frame.f_lineno)
        if event == "line" and self.looks[place] < MOST_LOOKS_AT_A_LINE:
            self.looks[place] += 1
            self.is_novel = self.is_novel or place not in self.seen_lines
            self.seen_lines.add(place)
            self.look(frame, *place)
        return super().on_line(frame, event, argument)

    def look(self, frame: FrameType, path: str, line: int) -> None:
        is_subjects = path == self.subject.path and line in self.subject.lines
        if is_subjects:
            self.note_values(line, frame)
        if not is_subjects and self.looks[path, line] > 1:
            return
        for index, site in enumerate(self.sites_in(path).on(line)):
            # A part of the line may fail that the line itself would never come to.
            with suppress(Exception):
                for pair in site.pairs(frame, self.chance):
                    self.note_pair(pair, (line, index) if is_subjects else None)

    def sites_in(self, path: str) -> Sites:
        if path not in self.sites:
            self.sites[path] = Sites(self.project.tree_of(path))
        return self.sites[path]

    def note_values(self, line: int, frame: FrameType) -> None:
        for index, code in enumerate(self.changed_values.get(line, ())):
            with suppress(Exception):
                self.traits.add((line, index, sort_of(eval(code, frame.f_globals, frame.f_locals))))

    def note_pair(self, pair: Pair, site_in_subject: object) -> None:
        if type(pair[0]) not in SCALARS or type(pair[1]) not in SCALARS:
            return
        if site_in_subject is None:
            self.other_comparisons.append(pair)
        else:
            self.comparisons.append(pair)
            self.traits.add((site_in_subject, order_of(*pair)))
