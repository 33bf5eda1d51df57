"""Starts pytest with the project's own configuration, but one test at a time and all of them."""

from __future__ import annotations

import sys
from collections.abc import Generator
from typing import Any

import pytest

from .plan import Plan

# By an option that a plug-in adds, what overrules it. These plug-ins only measure, or spread or
# shuffle the tests.
OVERRULED = {
    "benchmark_disable": ["--benchmark-disable"],
    "no_cov": ["--no-cov"],
    "numprocesses": ["--numprocesses=0", "--dist=no"],
    "randomly_reorganize": ["--randomly-dont-reorganize", "--randomly-seed={seed}"],
    "hypothesis_seed": ["--hypothesis-seed={seed}"],
}


class Overruling:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(
        self, early_config: pytest.Config, args: list[str]
    ) -> Generator[None, Any, None]:
        known = early_config.known_args_namespace
        for option, words in OVERRULED.items():
            if hasattr(known, option):
                args += [word.format(seed=self.seed) for word in words]
        # pytest-cov starts before the arguments are read again.
        if hasattr(known, "no_cov"):
            known.no_cov = True
        yield


def run_pytest(plan: Plan, plugins: list[object]) -> int:
    arguments = [
        *plan.arguments,
        f"--rootdir={plan.project}",
        f"--override-ini=cache_dir={plan.folder}/pytest-cache",
        "--continue-on-collection-errors",
        "--maxfail=0",
        "--tb=no",
        "--color=no",
        "--verbosity=-1",
        "-rN",
    ]
    sys.argv = [pytest.__file__, *arguments]
    return pytest.main(arguments, plugins=[Overruling(plan.seed), *plugins])
