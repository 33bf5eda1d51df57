"""Makes the tree under review win over every other copy of the project, and proves that it did."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

from ..record import classes
from ..record import stream as wire
from ..record.recorder import Recorder
from .plan import Plan


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder + os.sep)


class ProjectFirst:
    """An editable install may have a finder of its own, which comes before `sys.path`."""

    def __init__(self, roots: list[str]) -> None:
        self.roots = roots

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path is None and name not in sys.builtin_module_names:
            spec = PathFinder.find_spec(name, self.roots)
            is_regular = spec is not None and spec.origin is not None
            return PathFinder.find_spec(name) if is_regular else None
        is_ours = any(is_within(folder, root) for folder in path or () for root in self.roots)
        return PathFinder.find_spec(name, path) if is_ours else None


def redirected(entry: str, plan: Plan) -> str:
    """An entry of `sys.path` in the user's checkout becomes its twin, unless it is installed
    there."""
    path = os.path.realpath(entry)
    prefixes = [os.path.realpath(prefix) for prefix in (sys.prefix, sys.base_prefix)]
    is_installed = any(
        is_within(path, prefix) and is_within(prefix, plan.origin) for prefix in prefixes
    )
    if not entry or not is_within(path, plan.origin) or is_installed:
        return entry
    twin = plan.root + path[len(plan.origin) :]
    return twin if os.path.exists(twin) else entry


def put_project_first(plan: Plan, is_child: bool) -> None:
    roots = [os.path.normpath(root) for root in plan.import_roots]
    others = [redirected(entry, plan) for entry in sys.path]
    sys.path[:] = dict.fromkeys([*([] if is_child else roots), *others, plan.metadata])
    sys.meta_path.insert(0, ProjectFirst(roots))


def note_origins(recorder: Recorder) -> None:
    """Notes each module of the project that came from elsewhere, and each library in use."""
    for path, file in recorder.table.files.items():
        loaded = "" if file.is_test else classes.file_of_module(file.module)
        if is_compiled(loaded, path):
            recorder.stream.note(wire.NOTE_UNTRACED, file.module, os.path.basename(loaded))
        elif loaded and recorder.table.file_named(loaded) is None:
            recorder.stream.note(wire.NOTE_FOREIGN, file.module, loaded)
    for place in {library_of(classes.file_of_module(name)) for name in list(sys.modules)} - {""}:
        recorder.stream.note(wire.NOTE_LIBRARY, place.replace("%", "%25"))


def is_compiled(loaded: str, source: str) -> bool:
    return loaded.endswith(".so") and os.path.dirname(loaded) == os.path.dirname(source)


def library_of(file: str) -> str:
    """The package's folder or the module's file in site-packages."""
    folder, separator, rest = file.partition("/site-packages/")
    return folder + separator + rest.partition("/")[0] if separator else ""
