"""Runs a plan's tests with pytest."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Generator
from contextlib import ExitStack
from functools import cache
from typing import Any

import pytest
from _pytest.reports import CollectReport

from .plan import without_parameters
from .pytest_options import run_pytest
from .run import FAILED, PASSED, SKIPPED, Run, Shared

Wrapper = Generator[None, Any, None]


def unit_of(node_id: str) -> str:
    return node_id.partition("::")[0]


class Selection:
    """Collects no more than the plan needs."""

    def __init__(self, run: Run) -> None:
        self.plan = run.plan
        self.functions = {without_parameters(test) for test in self.plan.only or ()}

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> CollectReport | None:
        if is_file(collector) and not self.plan.wants_unit(collector.nodeid):
            return CollectReport(collector.nodeid, "passed", None, [])
        return None

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: Any, name: str, obj: object) -> list[Any] | None:
        if (
            self.plan.only is None
            or not collector.istestfunction(obj, name)
            or isinstance(obj, type)
        ):
            return None
        return None if f"{collector.nodeid}::{name}" in self.functions else []

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [item for item in items if self.plan.wants(item.nodeid)]
        if self.plan.units is not None and self.plan.only is None:
            places = {unit: place for place, unit in enumerate(self.plan.units)}
            items.sort(key=lambda item: places.get(unit_of(item.nodeid), 0))


def is_file(collector: pytest.Collector) -> bool:
    return isinstance(collector, pytest.File) and not isinstance(collector, pytest.Package)


@cache
def conftests_above(folder: str, top: str) -> list[str]:
    is_top = folder in (top, os.sep)
    above = [] if is_top else conftests_above(os.path.dirname(folder), top)
    return [*above, os.path.join(folder, "conftest.py")]


class Reporting:
    """Tells the run where tests and shared fixtures begin and end."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.hooks = run.probe.hooks
        self.invocations: Counter[str] = Counter()
        self.shared: dict[str, Shared] = {}
        self.status = PASSED
        self.error: BaseException | None = None
        self.has_collected = False
        # A report that comes meanwhile is that of a subtest.
        self.is_in_phase = False

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_load_initial_conftests(self) -> Wrapper:
        self.hooks.install()
        outcome = yield
        self.hooks.pause()
        if outcome.excinfo is not None:
            self.run.report_broken("", outcome.excinfo[1])

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Wrapper:
        self.hooks.install()
        with self.run.loading(unit_of(collector.nodeid)):
            yield
        self.hooks.pause()

    def pytest_exception_interact(self, node: Any, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo is not None:
            self.run.report_broken(unit_of(node.nodeid), call.excinfo.value)

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self.invocations[without_parameters(item.nodeid)] += 1

    def pytest_collection_finish(self) -> None:
        self.has_collected = True
        self.run.prove_origins()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        if self.run.plan.purpose != "names":
            return None
        for item in session.items:
            self.run.pass_over(unit_of(item.nodeid), item.nodeid)
        return True

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Wrapper:
        self.run.begin_unit(unit_of(item.nodeid))
        self.run.begin_test(item.nodeid, self.invocations[without_parameters(item.nodeid)])
        self.status = PASSED
        self.error = None
        outcome = yield
        # A test that ends the session counts as crashed, and a new process goes on after it.
        if outcome.excinfo is not None:
            os._exit(1)
        self.add_dependencies(item)
        self.run.end_test(item.nodeid, self.status, self.error)
        self.error = None

    def add_dependencies(self, item: pytest.Item) -> None:
        project = self.run.plan.project
        path = os.path.join(project, unit_of(item.nodeid))
        files = [*conftests_above(os.path.dirname(path), project), path]
        self.run.depend_on_bodies(files, getattr(item, "cls", None))
        for name in getattr(item, "fixturenames", ()):
            if name in self.shared:
                self.run.depend_on(self.shared[name])

    def watch_phase(self) -> Wrapper:
        self.hooks.install()
        self.is_in_phase = True
        yield
        self.is_in_phase = False
        self.run.keep_hooks()
        self.hooks.pause()

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_setup(self) -> Wrapper:
        yield from self.watch_phase()

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_call(self) -> Wrapper:
        yield from self.watch_phase()

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_teardown(self) -> Wrapper:
        yield from self.watch_phase()

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Wrapper:
        if fixturedef.scope == "function":
            self.shared.pop(fixturedef.argname, None)
            yield
            return
        # Finalizers run in reverse, so these two enclose the fixture's own.
        teardown = ExitStack()
        fixturedef.addfinalizer(teardown.close)
        with self.run.outside_tests() as self.shared[fixturedef.argname]:
            yield
        fixturedef.addfinalizer(lambda: teardown.enter_context(self.run.outside_tests()))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[Any]) -> Wrapper:
        outcome = yield
        report = outcome.get_result()
        if report.failed and self.status != FAILED:
            self.status = FAILED
            self.error = None if call.excinfo is None else call.excinfo.value
        elif report.skipped and self.status == PASSED and not self.is_in_phase:
            self.status = SKIPPED


def run_with_pytest(run: Run) -> None:
    if run.tolerance is not None:
        run.tolerance.install_in_pytest()
    reporting = Reporting(run)
    status = run_pytest(run.plan, [Selection(run), reporting])
    if reporting.has_collected and status != pytest.ExitCode.INTERNAL_ERROR:
        run.finish()
