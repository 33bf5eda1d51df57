"""Sees what the program prints, and which files it opens."""

from __future__ import annotations

import builtins
import functools
import io
import os
import sys
from collections.abc import Callable
from os.path import abspath
from typing import Any

from .classes import bases_of
from .recorder import Recorder


class Output:
    """Gives whatever text file is `sys.stdout` or `sys.stderr` its own `write`. The streams stay
    the objects that they were, also while a test captures them."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.stdout: object = None
        self.stderr: object = None
        self.watched: list[Any] = []

    def follow_streams(self) -> None:
        if sys.stdout is self.stdout and sys.stderr is self.stderr:
            return
        while self.watched:
            vars(self.watched.pop()).pop("write", None)
        self.stdout = sys.stdout
        self.stderr = sys.stderr
        self.watch("stdout", sys.stdout)
        self.watch("stderr", sys.stderr)

    def watch(self, name: str, stream: Any) -> None:
        is_plain = any(
            base is io.TextIOWrapper or base is io.StringIO for base in bases_of(type(stream))
        )
        if is_plain and "write" not in vars(stream):
            stream.write = functools.partial(self.write, name, stream.write)
            self.watched.append(stream)

    def write(self, name: str, write: Callable[[str], int], content: str) -> int:
        written = write(content)
        if type(content) is str:
            for effects in self.recorder.effects_around(sys._getframe(1)):
                effects.print(name, content)
        return written


class WatchedOpen:
    """Stands in for `open`. It is no function, so that a class may hold it without binding it.
    An audit hook would need no stand-in, but would slow down every `id` and `f_code`."""

    def __init__(self, recorder: Recorder, root: str) -> None:
        self.recorder = recorder
        self.root = root + os.sep
        self.open: Callable[..., Any] = io.open
        functools.update_wrapper(self, io.open)

    def install(self) -> None:
        vars(builtins)["open"] = vars(io)["open"] = self

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        __tracebackhide__ = True
        file = self.open(*arguments, **keywords)
        name = getattr(file, "name", None)
        if isinstance(name, (str, os.PathLike)):
            self.count(abspath(os.fsdecode(name)))
        return file

    def __reduce__(self) -> str:
        return "open"

    def count(self, path: str) -> None:
        if path.startswith(self.root):
            running = self.recorder.innermost(sys._getframe())
            scope = self.recorder.scope if running is None else running.scope
            scope.opened.add((0 if running is None else running.method.id + 1, path))
