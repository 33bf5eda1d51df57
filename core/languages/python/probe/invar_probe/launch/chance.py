"""The choices that the interpreter is free to make. Invar sets the seed of string hashes."""

from __future__ import annotations

import builtins
import random
from typing import Any

from ..record.classes import bases_of, members_of
from ..record.table import Table
from .plan import Plan


def fix_chance(plan: Plan, table: Table) -> None:
    """With one seed on both sides, a test that draws numbers makes the same calls."""
    random.seed(plan.seed)
    if plan.levels_hashes:
        level_identity_hashes(table)


def has_identity_hash(cls: type) -> bool:
    return not any("__hash__" in members_of(base) for base in bases_of(cls)[:-1])


def level_identity_hashes(table: Table) -> None:
    """A set of the project's objects then has the order in which they were added, and not that of
    their addresses."""
    build_class = builtins.__build_class__

    def build_levelled(body: Any, *arguments: Any, **keywords: Any) -> Any:
        cls = build_class(body, *arguments, **keywords)
        is_ours = table.file_named(body.__code__.co_filename) is not None
        if is_ours and isinstance(cls, type) and has_identity_hash(cls):
            type.__setattr__(cls, "__hash__", lambda _: 1)
        return cls

    vars(builtins)["__build_class__"] = build_levelled
