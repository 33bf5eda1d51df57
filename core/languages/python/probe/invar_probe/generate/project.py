"""The project as the executor has loaded it: its modules, and the syntax of their functions."""

from __future__ import annotations

import ast
import functools
import gc
import importlib
import importlib.util
import inspect
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from types import FunctionType, ModuleType
from typing import Any, cast

from ..launch.imports import is_within
from ..outline.syntax import DEFINITIONS, Definition, dotted_name, first_line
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
        self.checked_names: dict[str, dict[str, Any]] = {}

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

    @functools.cached_property
    def caches(self) -> list[Any]:
        """The functions that remember their results. A call that one answers runs no line."""
        cached = type(functools.cache(print))
        found = [each for each in gc.get_objects() if type(each) is cached]
        return [each for each in found if self.has_module(getattr(each, "__module__", ""))]

    def has_module(self, name: object) -> bool:
        return str(name).partition(".")[0] in self.packages

    def has_file(self, path: str) -> bool:
        return is_within(path, self.root)

    def has_class(self, cls: object) -> bool:
        return isinstance(cls, type) and self.has_module(cls.__module__)

    def class_named(self, variable: str) -> type | None:
        """The one that is loaded and that a variable of this name would be of."""
        wanted = variable.strip("._^").replace("_", "").lower()
        for module in filter(self.has_module, sorted(sys.modules)):
            for name, value in vars(sys.modules[module]).items():
                if name.lower() == wanted and self.has_class(value):
                    return cast(type, value)
        return None

    def names_for_checker(self, variables: dict[str, Any]) -> dict[str, Any]:
        """What a module has under `if TYPE_CHECKING:`, as far as that can be run."""
        path = variables.get("__file__", "")
        if path not in self.checked_names:
            names = self.checked_names[path] = dict(variables)
            for statement in checked_statements(self.tree_of(path)) if path else ():
                with suppress(Exception, SystemExit):
                    exec(compile(ast.Module([statement], []), path, "exec"), names)
        return self.checked_names[path]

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


def checked_statements(module: ast.Module) -> Iterator[ast.stmt]:
    for node in module.body:
        if isinstance(node, ast.If) and dotted_name(node.test)[-1:] == ["TYPE_CHECKING"]:
            yield from node.body


def full_name(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


@functools.cache
def split_name(dotted: str) -> tuple[str, str]:
    """Into a module, and a path in that. Perhaps only annotations have led to the module so far."""
    module, _, path = dotted.partition(".")
    while "." in path and is_module(inner := f"{module}.{path.partition('.')[0]}"):
        module, path = inner, path.partition(".")[2]
    return module, path


def is_module(name: str) -> bool:
    with suppress(Exception, SystemExit):
        importlib.import_module(name)
    return name in sys.modules
