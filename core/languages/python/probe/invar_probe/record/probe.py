"""Puts the recorder into a process, and into every Python process that this one starts."""

from __future__ import annotations

import atexit
import os
import sys

from .branches import Branches
from .hooks import Hooks
from .recorder import Recorder
from .scope import FIXTURE, Scope
from .surroundings import Output, WatchedOpen
from .table import Table

# Tells a child process whom it works for: the scope's kind, whether it is in focus, and its name.
SCOPE_VARIABLE = "INVAR_SCOPE"


def hooks_for(recorder: Recorder) -> Hooks:
    if sys.version_info >= (3, 12):
        from .monitoring import Monitoring

        return Monitoring(recorder)
    from .tracing import Tracing

    return Tracing(recorder)


def inherited_scope() -> Scope:
    kind, is_in_focus, name = os.environ.get(SCOPE_VARIABLE, f"{FIXTURE} 0 ").split(" ", 2)
    return Scope(int(kind), name, is_in_focus == "1")


class Probe:
    def __init__(self, table: Table, folder: str, is_child: bool) -> None:
        self.folder = folder
        self.recorder = Recorder(table, self.child_trace() if is_child else f"{folder}/trace")
        self.hooks = Hooks(self.recorder)
        if is_child:
            self.serve(inherited_scope())

    def listen(self, root: str, only_to_branches: bool = False) -> None:
        self.recorder.before_recording = Output(self.recorder).follow_streams
        WatchedOpen(self.recorder, root).install()
        os.register_at_fork(after_in_child=self.after_fork)
        self.hooks = (Branches if only_to_branches else hooks_for)(self.recorder)
        self.hooks.install()

    def child_trace(self) -> str:
        return f"{self.folder}/child-{os.getpid()}-{os.urandom(4).hex()}"

    def switch_to(self, scope: Scope) -> None:
        self.recorder.scope = scope
        self.hooks.begin_scope()
        os.environ[SCOPE_VARIABLE] = f"{scope.kind} {scope.is_in_focus:d} {scope.name}"

    def after_fork(self) -> None:
        scope = self.recorder.scope
        self.recorder.begin_stream(self.child_trace())
        self.serve(Scope(scope.kind, scope.name, scope.is_in_focus))

    def serve(self, scope: Scope) -> None:
        """A worker is often killed, so it writes whenever it has done a piece of work."""
        self.recorder.scope = scope
        self.recorder.after_outermost_call = lambda: self.recorder.write(scope)
        atexit.register(self.recorder.end, scope)
