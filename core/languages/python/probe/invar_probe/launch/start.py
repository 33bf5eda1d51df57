"""Prepares a process: the one that runs the tests, or one that a test starts."""

from __future__ import annotations

import os
import sys

from ..record.probe import Probe
from .chance import fix_chance
from .imports import put_project_first
from .plan import PLAN_VARIABLE, Plan

PROBE_FOLDER = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


def start_child() -> None:
    if PLAN_VARIABLE not in os.environ:
        return
    plan = Plan(os.environ[PLAN_VARIABLE])
    put_project_first(plan, is_child=True)
    if plan.is_observed:
        Probe(plan.table(), plan.folder, is_child=True).listen(
            plan.root, plan.purpose == "branches"
        )


def pass_on_to_children(plan: Plan) -> None:
    """They find sitecustomize.py in the probe's folder."""
    inherited = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    folders = [PROBE_FOLDER, *plan.import_roots, *inherited]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    os.environ[PLAN_VARIABLE] = plan.path


def list_units(plan: Plan) -> dict[str, bool]:
    put_project_first(plan, is_child=False)
    sys.dont_write_bytecode = True
    from . import pytest_listing

    return pytest_listing.list_units(plan)


def run_tests(plan: Plan) -> None:
    from .run import Run
    from .tolerance import Tolerance

    table = plan.table()
    # The project may be one that pytest itself imports.
    put_project_first(plan, is_child=False)
    pass_on_to_children(plan)
    fix_chance(plan, table)
    tolerance = Tolerance(plan, table) if plan.is_adapted else None
    if tolerance is not None:
        tolerance.install()
    probe = Probe(table, plan.folder, is_child=False)
    if plan.is_observed:
        probe.listen(plan.root, plan.purpose == "branches")
    run = Run(plan, probe, tolerance)
    if plan.runner == "unittest":
        from .unittest_runner import run_with_unittest

        run_with_unittest(run)
    else:
        probe.hooks.pause()
        from .pytest_plugin import run_with_pytest

        run_with_pytest(run)
