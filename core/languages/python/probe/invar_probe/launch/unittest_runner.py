"""Runs a plan's tests with unittest, under the ids that pytest would give them."""

from __future__ import annotations

import importlib
import os
import sys
import unittest
from collections.abc import Iterator
from typing import Any

from .run import FAILED, PASSED, SKIPPED, Run


def import_file(path: str) -> Any:
    """By its name below the first folder that is no package."""
    folder, file = os.path.split(path)
    parts = [os.path.splitext(file)[0]]
    while os.path.exists(os.path.join(folder, "__init__.py")):
        folder, package = os.path.split(folder)
        parts.insert(0, package)
    if folder not in sys.path:
        sys.path.insert(0, folder)
    name = ".".join(parts)
    # Two folders may each have a test file of one name.
    if getattr(sys.modules.get(name), "__file__", path) != path:
        del sys.modules[name]
        sys.path.insert(0, folder)
    return importlib.import_module(name)


def cases_in(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from cases_in(test)
        else:
            yield test


def id_of(case: unittest.TestCase, unit: str) -> str:
    """A doctest or a generated test has an id of its own."""
    name = case.id().removeprefix(type(case).__module__ + ".")
    cls = type(case).__qualname__
    return (
        f"{unit}::{cls}::{name[len(cls) + 1 :]}"
        if name.startswith(cls + ".")
        else f"{unit}::{name}"
    )


class Result(unittest.TestResult):
    def __init__(self, run: Run, waiting: list[unittest.TestCase]) -> None:
        super().__init__()
        self.test_run = run
        self.waiting = waiting
        self.running: object = None
        self.status = PASSED
        self.error: BaseException | None = None

    def startTest(self, test: unittest.TestCase) -> None:
        self.report_passed_over(test)
        self.running = test
        self.test_run.begin_test(id_of(test, self.test_run.unit))
        path = os.path.join(self.test_run.plan.project, self.test_run.unit)
        self.test_run.depend_on_bodies([path], type(test))

    def stopTest(self, test: unittest.TestCase) -> None:
        # Python 3.12.1 does not start a test that it skips.
        if self.running is not test:
            self.waiting[:] = [each for each in self.waiting if each is not test]
        self.test_run.keep_hooks()
        self.test_run.end_test(id_of(test, self.test_run.unit), self.status, self.error)
        self.running = None
        self.status = PASSED
        self.error = None

    def report_passed_over(self, until: unittest.TestCase | None) -> None:
        """These tests share the fate of their class's or module's set-up."""
        while self.waiting and (test := self.waiting.pop(0)) is not until:
            self.test_run.report(id_of(test, self.test_run.unit), self.status, self.error)
        self.status = PASSED
        self.error = None

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        if self.status != FAILED:
            self.status = FAILED
            self.error = err[1]

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.addError(test, err)

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err is not None:
            self.addError(test, err)

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self.status = FAILED

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        if self.status == PASSED and self.running in (None, test):
            self.status = SKIPPED

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.status = SKIPPED


def load(run: Run, unit: str) -> list[unittest.TestCase]:
    try:
        with run.loading(unit):
            module = import_file(os.path.join(run.plan.project, unit))
            suite = unittest.defaultTestLoader.loadTestsFromModule(module)
    except unittest.SkipTest:
        return []
    except (Exception, SystemExit) as error:
        run.report_broken(unit, error)
        return []
    return [case for case in cases_in(suite) if run.plan.wants(id_of(case, unit))]


def run_with_unittest(run: Run) -> None:
    for unit in filter(run.plan.wants_unit, run.plan.units or ()):
        cases = load(run, unit)
        run.prove_origins()
        if run.plan.purpose == "names":
            for case in cases:
                run.pass_over(unit, id_of(case, unit))
        elif cases:
            run.begin_unit(unit)
            result = Result(run, list(cases))
            unittest.TestSuite(cases).run(result)
            result.report_passed_over(None)
    run.finish()
