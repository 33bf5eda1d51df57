"""The time that one test runs, or the time between two tests. Every thread counts into it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container

from . import stream as wire
from .stream import Memo, Stream
from .table import Method

TEST, FIXTURE, INITIALIZATION = range(3)
CALLED, FOLLOWED, LEFT, SAMPLED, COVERED, OPENED, THREAD = range(1, 8)

# The calls of one method in one test whose values are recorded. Later ones are counted.
CALL_BUDGET = 1000
# Nor are they recorded once this many values were read for the method.
VALUE_BUDGET = 2500
# A method in focus gets so many times both budgets, and a test in focus that of values.
BUDGETS_IN_FOCUS = 20
# After so many calls and unrecorded yields in one scope, a method is hot: no more are heard, so
# that a test with a billion of them still ends in time.
EVENT_BUDGET = 1 << 15
# After so many in one scope, a method's lines may no longer be watched.
MOST_LINE_EVENTS = 200_000
# Says that lines may have run unheard.
ANY_LINE = 0

TALLY_KEYS: Memo[tuple[int, int, int], bytes] = Memo(wire.numbers)


class Usage:
    """What one method has done in one scope."""

    __slots__ = (
        "calls_left",
        "events_left",
        "line_events",
        "lines",
        "most_values",
        "running",
        "values_read",
    )

    def __init__(self, calls: int, values: int, events: int) -> None:
        self.calls_left = calls
        self.most_values = values
        self.values_read = 0
        self.events_left = events
        # The calls that were heard, and have not ended.
        self.running = 0
        self.lines: set[int] = set()
        self.line_events = 0


class Scope:
    def __init__(self, kind: int, name: str, is_in_focus: bool = False) -> None:
        self.kind = kind
        self.name = name
        self.is_in_focus = is_in_focus
        # Only the calls of methods in focus are recorded.
        self.is_brief = False
        self.only_counted: Container[Method] = ()
        self.tally: defaultdict[tuple[int, int, int], int] = defaultdict(int)
        self.usages: dict[Method, Usage] = {}
        self.threads: set[int] = set()
        # Each with the id of the running method + 1, or 0.
        self.opened: set[tuple[int, str]] = set()

    def usage_of(self, method: Method) -> Usage:
        usage = self.usages.get(method)
        if usage is None:
            of_method = BUDGETS_IN_FOCUS if method.is_in_focus else 1
            of_test = BUDGETS_IN_FOCUS if self.is_in_focus else 1
            calls = of_method * CALL_BUDGET if self.records(method) else 0
            values = of_method * of_test * VALUE_BUDGET
            usage = self.usages[method] = Usage(calls, values, of_method * EVENT_BUDGET)
        return usage

    def records(self, method: Method) -> bool:
        if self.kind != TEST or not method.has_values:
            return False
        return method.is_in_focus or not (self.is_brief or method in self.only_counted)

    def depend_on(self, method: Method) -> None:
        """The test changes with this test code, which ran before it began."""
        self.tally[CALLED, 0, method.id] += 0

    def write(self, stream: Stream) -> None:
        """Writes what was counted since the last time."""
        counts = self.tally.copy()
        self.tally.clear()
        for method, usage in list(self.usages.items()):
            for line in list(usage.lines):
                counts[COVERED, method.id, line] = 1
            usage.lines.clear()
            if usage.events_left <= 0 or usage.line_events > MOST_LINE_EVENTS:
                counts[COVERED, method.id, ANY_LINE] = 1
        while self.opened:
            running, path = self.opened.pop()
            counts[OPENED, running, stream.strings[path]] = 1
        if counts:
            tallies = [TALLY_KEYS[key] + wire.NUMBERS[count] for key, count in counts.items()]
            head = wire.number(self.kind) + wire.text(self.name)
            stream.add(wire.SCOPE, head + b"".join(tallies) + b"\0")
