"""Chooses the tests in which a function's values are read, which is what costs the most."""

from __future__ import annotations

import zlib
from collections import Counter

from ..record.scope import TEST, Scope
from ..record.table import Method
from .plan import Plan

MOST_FULL_INVOCATIONS = 256
VALUES_PER_FILE = 20_000


def is_recorded_in_full(test_id: str, invocations: int) -> bool:
    """Of a test with very many invocations only some are. They are chosen by their ids, and so are
    the same in every run."""
    one_in = 1 << (invocations // MOST_FULL_INVOCATIONS).bit_length()
    return zlib.crc32(test_id.encode("utf-8", "replace")) % one_in == 0


class Sampling:
    """In a whole suite, each function has a budget of values for each test file. Tests that run
    again have none, since what they record must not depend on which others run with them."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.values_read: Counter[Method] = Counter()
        self.exhausted: set[Method] = set()

    def begin_file(self) -> None:
        self.values_read.clear()
        self.exhausted.clear()

    def scope_for(self, test_id: str, invocations: int) -> Scope:
        scope = Scope(TEST, test_id, test_id in self.plan.tests_in_focus)
        scope.is_brief = not scope.is_in_focus and not is_recorded_in_full(test_id, invocations)
        scope.only_counted = self.exhausted
        return scope

    def charge(self, scope: Scope) -> None:
        if self.plan.only is not None or scope.is_brief:
            return
        for method, usage in list(scope.usages.items()):
            self.values_read[method] += usage.values_read
            if self.values_read[method] >= VALUES_PER_FILE:
                self.exhausted.add(method)
