"""One run of tests, whatever the framework: tells the recorder and the journal what goes on."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from traceback import walk_tb

from ..record.classes import bases_of
from ..record.probe import Probe
from ..record.scope import FIXTURE, Scope
from ..record.table import Method
from .imports import is_within, note_origins
from .journal import Journal, describe
from .plan import Plan
from .sampling import Sampling
from .tolerance import Tolerance

PASSED, FAILED, SKIPPED = "passed", "failed", "skipped"


def microseconds() -> int:
    """By a clock that tests do not freeze."""
    return time.clock_gettime_ns(time.CLOCK_MONOTONIC) // 1000


class Shared:
    """The test code and the files that a fixture of several tests used."""

    def __init__(self) -> None:
        self.methods: list[Method] = []
        self.files: list[str] = []


class Run:
    def __init__(self, plan: Plan, probe: Probe, tolerance: Tolerance | None) -> None:
        self.plan = plan
        self.probe = probe
        self.recorder = probe.recorder
        self.tolerance = tolerance
        self.journal = Journal(plan.folder)
        self.sampling = Sampling(plan)
        self.unit = ""
        self.between_tests = self.recorder.scope
        self.started_at: int | None = None

    def begin_unit(self, unit: str) -> None:
        if unit != self.unit:
            self.unit = unit
            self.sampling.begin_file()
            self.recorder.end(self.between_tests)
            self.between_tests = Scope(FIXTURE, unit)
            self.probe.switch_to(self.between_tests)
            self.journal.write("unit", unit)

    @contextmanager
    def loading(self, unit: str) -> Iterator[None]:
        self.journal.write("loading", unit)
        try:
            yield
        finally:
            self.journal.write("loading", "")

    def report_broken(self, unit: str, error: BaseException | None) -> None:
        """The error may wrap the one that tells more."""
        while error is not None and error.__cause__ is not None:
            error = error.__cause__
        missing = (error.name or "") if isinstance(error, ModuleNotFoundError) else ""
        cause = f"SyntaxError: {error.msg}" if isinstance(error, SyntaxError) else describe(error)
        self.journal.write("broken", unit, self.place_of(error), cause, missing)

    def place_of(self, error: BaseException | None) -> str:
        traceback = None if error is None else error.__traceback__
        places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(traceback)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 1))
        root = self.plan.root
        ours = [
            f"{os.path.relpath(file, root)}:{line}"
            for file, line in places
            if is_within(file, root)
        ]
        return ours[-1] if ours else ""

    def begin_test(self, test_id: str, invocations: int = 1) -> None:
        self.journal.write("start", test_id)
        self.probe.switch_to(self.sampling.scope_for(test_id, invocations))
        self.started_at = microseconds()

    def pass_over(self, unit: str, test_id: str) -> None:
        """For a run that only lists the tests."""
        self.begin_unit(unit)
        self.report(test_id, SKIPPED, None)

    def depend_on_bodies(self, files: Iterable[str], cls: type | None) -> None:
        """What the test's modules and classes did when they were imported is part of the test."""
        table = self.recorder.table
        modules = [file.module for file in map(table.file_named, files) if file and file.is_test]
        keys = [f"{module}.<module>" for module in modules]
        keys += [f"{table.name_of(base)}.<class>" for base in (bases_of(cls) if cls else ())]
        for method in map(table.by_key.get, keys):
            if method is not None and method.is_test:
                self.recorder.scope.depend_on(method)

    def depend_on(self, shared: Shared) -> None:
        for method in shared.methods:
            self.recorder.scope.depend_on(method)
        self.recorder.scope.opened.update((0, path) for path in shared.files)

    @contextmanager
    def outside_tests(self) -> Iterator[Shared]:
        """For a fixture that several tests share. It belongs to none of them."""
        interrupted = self.recorder.scope
        scope = Scope(FIXTURE, "")
        shared = Shared()
        self.probe.switch_to(scope)
        try:
            yield shared
        finally:
            self.probe.switch_to(interrupted)
            shared.methods = [method for method in list(scope.usages) if method.is_test]
            shared.files = [path for _, path in list(scope.opened)]
            self.recorder.end(scope)

    def keep_hooks(self) -> None:
        if self.probe.hooks.restore():
            self.journal.write("displaced")

    def end_test(self, test_id: str, status: str, error: BaseException | None) -> None:
        scope = self.recorder.scope
        self.probe.switch_to(self.between_tests)
        self.recorder.end(scope)
        self.sampling.charge(scope)
        self.report(test_id, status, error)

    def report(self, test_id: str, status: str, error: BaseException | None) -> None:
        if status == FAILED and self.tolerance is not None and self.tolerance.explains(error):
            status = "incompatible"
        # With the trace's length, a run that was stopped can be cut back to this point.
        length = str(self.recorder.stream.length)
        duration = 0 if self.started_at is None else microseconds() - self.started_at
        self.started_at = None
        self.journal.write("end", test_id, status, describe(error), length, str(duration))

    def prove_origins(self) -> None:
        note_origins(self.recorder)
        self.recorder.write(self.between_tests)

    def finish(self) -> None:
        self.prove_origins()
        self.recorder.end(self.between_tests)
        self.journal.write("done")
