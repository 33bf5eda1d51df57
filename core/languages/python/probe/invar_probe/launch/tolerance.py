"""Lets one commit's tests load on the other's source, so that only those that use a missing name
are incompatible."""

from __future__ import annotations

import ast
import builtins
import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from traceback import walk_tb
from types import CodeType, ModuleType
from typing import Any, cast

from ..outline.syntax import is_inert, names_bound_by, own_nodes
from ..record.table import Table
from .plan import Plan, read_json

HANDLER = "__invar_leave_unbound__"
QUOTED_NAME = re.compile(r"'(\w+)'")
WRONG_ARGUMENTS = re.compile(r"(\w+)\(\) (?:got|takes|missing) ")


def guarded(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Each statement may fail by itself, and so may each name of an import."""
    result: list[ast.stmt] = []
    for statement in statements:
        if isinstance(statement, ast.ClassDef):
            statement.body = guarded(statement.body)
        is_future = isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
        result += [statement] if is_future or is_inert(statement) else map(guard, split(statement))
    return result


def split(statement: ast.stmt) -> list[ast.stmt]:
    if not isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [statement]
    fields = dict(ast.iter_fields(statement))
    singles = [type(statement)(**{**fields, "names": [alias]}) for alias in statement.names]
    return [ast.copy_location(single, statement) for single in singles]


def guard(statement: ast.stmt) -> ast.stmt:
    names = [name for node in own_nodes([statement]) for name in names_bound_by(node)]
    wrapper = ast.parse(f"try: pass\nexcept Exception: {HANDLER}({names!r})").body[0]
    for node in ast.walk(wrapper):
        ast.copy_location(node, statement)
    cast(ast.Try, wrapper).body = [statement]
    return wrapper


class TolerantLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        tree = ast.parse(self.get_data(self.path), self.path)
        tree.body = guarded(tree.body)
        return compile(tree, self.path, "exec", dont_inherit=True)


def members_in(table_file: str) -> set[str]:
    files = read_json(table_file).values()
    return {member for entry in files if not entry["test"] for member in entry["members"]}


class Tolerance:
    def __init__(self, plan: Plan, table: Table) -> None:
        self.table = table
        self.unbound: set[str] = set()
        missing = members_in(plan.tests_table) - members_in(plan.source_table)
        # What the tests' own commit has and this one lacks, or has with other parameters.
        self.missing_names = {member.rpartition(".")[2] for member in missing if "(" not in member}
        self.changed_functions = {each.partition("(")[0].rpartition(".")[2] for each in missing}

    def install(self) -> None:
        vars(builtins)[HANDLER] = self.leave_unbound
        sys.meta_path.insert(0, self)

    def install_in_pytest(self) -> None:
        """pytest compiles test modules itself, and has no hook for that."""
        rewriting: Any = sys.modules.get("_pytest.assertion.rewrite")
        rewrite_asserts: Any = getattr(rewriting, "rewrite_asserts", None)

        def rewrite(tree: ast.Module, source: bytes, path: str, *rest: Any) -> None:
            rewrite_asserts(tree, source, path, *rest)
            if self.is_test_file(path):
                tree.body = guarded(tree.body)

        if rewrite_asserts is not None:
            rewriting.rewrite_asserts = rewrite

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None or not self.is_test_file(spec.origin):
            return None
        spec.loader = TolerantLoader(name, spec.origin)
        return spec

    def is_test_file(self, path: str) -> bool:
        file = self.table.file_named(path)
        return file is not None and file.is_test

    def leave_unbound(self, names: list[str]) -> None:
        error = sys.exc_info()[1]
        if error is not None and type(error).__name__ == "SkipTest":
            raise error
        self.unbound.update(names)

    def explains(self, error: BaseException | None) -> bool:
        """Whether a test failed for a name that this source does not have."""
        if type(error).__name__ == "FixtureLookupError":
            return bool(self.unbound)
        if error is None or not self.arose_in_test_code(error):
            return False
        if isinstance(error, (NameError, AttributeError)):
            names = set(QUOTED_NAME.findall(str(error))[-1:])
            return "*" in self.unbound or bool(names & (self.unbound | self.missing_names))
        if isinstance(error, TypeError) and (call := WRONG_ARGUMENTS.search(str(error))):
            return call[1] in self.changed_functions
        return isinstance(error, ImportError)

    def arose_in_test_code(self, error: BaseException) -> bool:
        frames = (frame for frame, _ in walk_tb(error.__traceback__))
        files = [self.table.file_named(frame.f_code.co_filename) for frame in frames]
        ours = [file for file in files if file is not None]
        return not ours or ours[-1].is_test
