"""Asks pytest which files the project's configuration makes tests, without importing those."""

from __future__ import annotations

import pytest
from _pytest.reports import CollectReport

from .plan import Plan
from .pytest_options import run_pytest


class Listing:
    def __init__(self) -> None:
        # Whether each is test code. A source file with doctests is not.
        self.units: dict[str, bool] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> CollectReport | None:
        if not isinstance(collector, pytest.File) or isinstance(collector, pytest.Package):
            return None
        is_test_code = type(collector) is pytest.Module
        self.units[collector.nodeid] = self.units.get(collector.nodeid, False) or is_test_code
        return CollectReport(collector.nodeid, "passed", None, [])


def list_units(plan: Plan) -> dict[str, bool]:
    listing = Listing()
    run_pytest(plan, [listing])
    return listing.units
