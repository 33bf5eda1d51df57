"""What the outline found out about the project's code, for the recorder."""

from __future__ import annotations

import os
from collections.abc import Collection
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from types import CodeType
from typing import Any

from . import classes


class Method:
    """A function, or the body of a module or a class."""

    def __init__(self, index: int, entry: dict[str, Any], module: str, is_test: bool) -> None:
        self.id = index
        self.key: str = entry["key"]
        self.module = module
        self.is_test = is_test
        self.is_initializer: bool = entry.get("initializer", False)
        self.has_values = not is_test and not self.is_initializer
        self.is_constructor: bool = entry.get("constructor", False)
        self.receiver: str = entry.get("receiver", "")
        self.parameters: list[str] = entry.get("parameters", [])
        self.captured = frozenset(entry.get("captured", ()))
        self.keywords: str = entry.get("keywords", "")
        # Each is a name in the module, and that of its attribute if it is a class.
        self.written_globals: list[list[str]] = entry.get("globals", [])
        self.return_lines = frozenset(entry.get("returns", ()))
        self.raise_lines = frozenset(entry.get("raises", ()))
        # A return within `with` or `try` leaves by a line of the clean-up.
        self.guarded_lines = frozenset(entry.get("guarded", ()))
        self.cleanup_lines = frozenset(entry.get("cleanup", ()))
        self.is_in_focus = False
        self.yields = False
        self.is_async = False

    def learn_from(self, code: CodeType) -> None:
        self.yields = bool(code.co_flags & (CO_GENERATOR | CO_ASYNC_GENERATOR))
        self.is_async = bool(code.co_flags & (CO_COROUTINE | CO_ASYNC_GENERATOR))


class File:
    def __init__(self, module: str, is_test: bool) -> None:
        self.module = module
        self.is_test = is_test
        # By the first line and the name of their code.
        self.methods: dict[tuple[int, str], Method] = {}


class Table:
    def __init__(self, root: str, files: dict[str, Any], in_focus: Collection[str]) -> None:
        self.methods: list[Method] = []
        self.fields: dict[str, list[str]] = {}
        self.files: dict[str, File] = {}
        # By a file's name as the interpreter has it. None if it is not the project's.
        self.seen_files: dict[str, File | None] = {}
        # The code is kept, so that its address stays its own.
        self.seen_code: dict[int, tuple[Method | None, CodeType]] = {}
        for path, entry in files.items():
            self.add_file(os.path.join(os.path.realpath(root), path), entry)
        for method in self.methods:
            method.is_in_focus = method.key in in_focus
        self.by_key = {method.key: method for method in self.methods}

    def add_file(self, path: str, entry: dict[str, Any]) -> None:
        file = self.files[path] = File(entry["module"], entry["test"])
        self.fields.update(entry["fields"])
        for item in entry["methods"]:
            method = Method(len(self.methods), item, file.module, file.is_test)
            file.methods[item["line"], item["name"]] = method
            self.methods.append(method)

    def file_named(self, name: str) -> File | None:
        if name not in self.seen_files:
            self.seen_files[name] = self.files.get(os.path.realpath(name))
        return self.seen_files[name]

    def method_of(self, code: CodeType) -> Method | None:
        known = self.seen_code.get(id(code))
        if known is not None:
            return known[0]
        file = self.file_named(code.co_filename)
        if file is None:
            return None
        line = 0 if code.co_name == "<module>" else code.co_firstlineno
        method = file.methods.get((line, code.co_name))
        if method is not None:
            method.learn_from(code)
        self.seen_code[id(code)] = (method, code)
        return method

    def file_of(self, cls: type) -> File | None:
        path = classes.file_of_module(classes.module_name_of(cls))
        return self.file_named(path) if path else None

    def has_source_of(self, cls: type) -> bool:
        file = self.file_of(cls)
        return file is not None and not file.is_test

    def name_of(self, cls: type) -> str:
        """As the outline has it, however the module was imported."""
        file = self.file_of(cls)
        if file is None:
            return classes.full_name_of(cls)
        return f"{file.module}.{classes.name_within_module(cls)}"

    def owners_of_fields(self, cls: type) -> dict[str, str]:
        """A field belongs to the most basic class that assigns it."""
        names = [self.name_of(base) for base in classes.bases_of(cls)]
        return {field: name for name in names for field in self.fields.get(name, ())}
