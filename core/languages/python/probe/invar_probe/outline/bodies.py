"""Describes the code that runs when a module is imported: its own body, and its classes'."""

from __future__ import annotations

import ast
from typing import Any

from .fingerprint import Fingerprint
from .modules import Module, Names
from .syntax import DEFINITIONS, dotted_name, first_line, is_inert, last_line, targets_of

# pytest looks for these, so no test names them.
SETTINGS_OF_TESTS = ("pytest", "collect_ignore")


def only_declares(statement: ast.stmt, module: Module, is_in_class: bool) -> bool:
    """Whether a change to the statement shows elsewhere, or changes nothing that runs."""
    if is_inert(statement) or isinstance(statement, (*DEFINITIONS, ast.ClassDef)):
        return True
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return True
    if isinstance(statement, ast.If) and dotted_name(statement.test)[-1:] == ["TYPE_CHECKING"]:
        return True
    names = [".".join(dotted_name(target)) for target in targets_of(statement)]
    if names == ["__all__"]:
        return True
    # The tests that read a variable change with it, and the others do not.
    is_variable = bool(names) and all(name.isidentifier() for name in names)
    return (
        module.is_test
        and not is_in_class
        and is_variable
        and not names[0].startswith(SETTINGS_OF_TESTS)
    )


def describe_body(node: ast.Module | ast.ClassDef, module: Module, names: Names) -> dict[str, Any]:
    """Empty if nothing happens there."""
    is_class = isinstance(node, ast.ClassDef)
    parts: list[Any] = [each for each in node.body if not only_declares(each, module, is_class)]
    if isinstance(node, ast.ClassDef):
        parts = [*node.decorator_list, *node.bases, *node.keywords, *parts]
    if not parts:
        return {}
    fingerprint = Fingerprint(parts)
    return {
        "kind": "initializer",
        "line": first_line(node if isinstance(node, ast.ClassDef) else parts[0]),
        "last_line": last_line(parts[-1]),
        "code": fingerprint.digest(),
        "body": fingerprint.digest(),
        "constants": names.constants_digest(module, fingerprint.references),
    }
