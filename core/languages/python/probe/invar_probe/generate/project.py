"""The project as the executor has loaded it: its modules, and the syntax of their functions."""

from __future__ import annotations

import ast
import importlib
import importlib.util
import inspect
import sys
import warnings
from contextlib import ExitStack
from types import FunctionType, ModuleType
from typing import Any

from ..launch.imports import is_within
from ..outline.syntax import DEFINITIONS, Definition, first_line
from ..record.table import Table
from .support import missing_imports


class Project:
    def __init__(self, root: str, table: Table) -> None:
        self.root = root
        modules = [file.module for file in table.files.values() if not file.is_test]
        self.packages = sorted({module.partition(".")[0] for module in modules})
        self.lacks_imports = False
        self.tolerance = ExitStack()
        self.trees: dict[str, ast.Module] = {}
        self.definitions: dict[tuple[str, int], Definition] = {}

    def load(self, name: str, needed: list[str]) -> ModuleType:
        """With stand-ins only if it fails without, or one of the needed modules is missing."""
        try:
            if all(importlib.util.find_spec(each.partition(".")[0]) for each in needed):
                return importlib.import_module(name)
        except (Exception, SystemExit):
            pass
        self.lacks_imports = True
        self.tolerance.enter_context(missing_imports(*self.packages))
        return importlib.import_module(name)

    def has_file(self, path: str) -> bool:
        return is_within(path, self.root)

    def has_class(self, cls: object) -> bool:
        return isinstance(cls, type) and str(cls.__module__).partition(".")[0] in self.packages

    def tree_of(self, path: str) -> ast.Module:
        if path not in self.trees:
            with open(path, "rb") as file, warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self.trees[path] = ast.parse(file.read(), path)
            for node in ast.walk(self.trees[path]):
                if isinstance(node, DEFINITIONS):
                    self.definitions[path, first_line(node)] = node
        return self.trees[path]

    def definition_of(self, value: Any) -> tuple[Definition, dict[str, Any]] | None:
        """With its globals. None unless it is a function of the project, or wraps one."""
        for wrapped in ("__func__", "fget", "func"):
            is_wrapper = type(value).__module__ in ("builtins", "functools")
            value = getattr(value, wrapped, value) if is_wrapper else value
        function = inspect.unwrap(value) if callable(value) else None
        if not isinstance(function, FunctionType):
            return None
        path = function.__code__.co_filename
        if not self.has_file(path):
            return None
        self.tree_of(path)
        node = self.definitions.get((path, function.__code__.co_firstlineno))
        return None if node is None else (node, function.__globals__)


def full_name(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


def split_name(dotted: str) -> tuple[str, str]:
    """Into a module, and a path in that."""
    parts = dotted.split(".")
    for length in range(len(parts) - 1, 0, -1):
        if ".".join(parts[:length]) in sys.modules:
            return ".".join(parts[:length]), ".".join(parts[length:])
    return ".".join(parts[:-1]), parts[-1]
