"""What to run, as core/languages/python/test_process.cpp writes it."""

from __future__ import annotations

import json
import os
from fnmatch import fnmatchcase
from typing import Any

from ..record.table import Table

PLAN_VARIABLE = "INVAR_PLAN"


def read_json(path: str) -> Any:
    with open(path, encoding="utf-8") as file:
        return json.load(file)


def without_parameters(test_id: str) -> str:
    file, separator, name = test_id.partition("::")
    return file + separator + name.partition("[")[0]


class Plan:
    def __init__(self, path: str) -> None:
        plan = read_json(path)
        self.path = path
        self.folder = os.path.dirname(path)
        # The tree under review, the project's folder in it, and the user's own checkout.
        self.root: str = os.path.realpath(plan["root"])
        self.project: str = os.path.realpath(plan["project"])
        self.origin: str = os.path.realpath(plan["origin"])
        self.import_roots: list[str] = [os.path.join(self.root, each) for each in plan["roots"]]
        self.metadata: str = plan["metadata"]
        self.runner: str = plan["runner"]
        self.arguments: list[str] = plan["arguments"]
        # None for the whole suite, in its own order.
        self.units: list[str] | None = plan.get("units")
        self.only: set[str] | None = set(plan["only"]) if "only" in plan else None
        self.skipped = set(plan.get("skipped", ()))
        self.skipped_units = set(plan.get("skipped_units", ()))
        self.includes: list[str] = plan.get("includes", [])
        self.excludes: list[str] = plan.get("excludes", [])
        self.tests_in_focus = set(plan.get("tests_in_focus", ()))
        self.methods_in_focus = set(plan.get("methods_in_focus", ()))
        self.seed: int = plan.get("seed", 0)
        self.levels_hashes: bool = plan.get("levelled", False)
        self.is_observed: bool = plan.get("observed", True)
        # "calls", "branches" or "names".
        self.purpose: str = plan.get("purpose", "calls")
        self.source_table: str = plan.get("source_table", "")
        self.tests_table: str = plan.get("tests_table", "")

    @property
    def is_adapted(self) -> bool:
        """The tests come from the other commit."""
        return self.source_table != self.tests_table

    def table(self) -> Table:
        files = read_json(self.source_table) if self.source_table else {}
        if self.is_adapted:
            files = {path: entry for path, entry in files.items() if not entry["test"]}
            others = read_json(self.tests_table)
            files.update((path, entry) for path, entry in others.items() if entry["test"])
        return Table(self.root, files, self.methods_in_focus)

    def wants_unit(self, unit: str) -> bool:
        return unit not in self.skipped_units and (self.units is None or unit in self.units)

    def wants(self, test_id: str) -> bool:
        if test_id in self.skipped or (self.only is not None and test_id not in self.only):
            return False
        is_included = not self.includes or matches(test_id, self.includes)
        return is_included and not matches(test_id, self.excludes)


def matches(test_id: str, patterns: list[str]) -> bool:
    """A pattern names whole parts of an id: folders, a file, a class or a function."""
    for pattern in patterns:
        literal = pattern.strip().rstrip("/").replace("[", "[[]")
        for start in ("", "*/", "*::"):
            for end in ("", "/*", "::*", "[[]*"):
                if fnmatchcase(test_id, start + literal + end):
                    return True
    return False
