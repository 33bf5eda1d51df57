"""Hears from Python 3.12 and later, through `sys.monitoring`. Other code runs at full speed."""

from __future__ import annotations

import sys
from types import CodeType

from .hooks import Hooks, report_yield
from .recorder import Activation, Recorder
from .scope import Scope
from .table import Method

assert sys.version_info >= (3, 12)

EVENTS = sys.monitoring.events
DISABLE = sys.monitoring.DISABLE
# First those that no kind of tool has a claim to.
TOOL_IDS = (4, 3, 5, 2, 0, 1)
# From then on each line of a method is heard once more in a scope. Switching lines off costs more
# than hearing a few.
LINE_EVENTS_UNTIL_QUIET = 200


class Monitoring(Hooks):
    def __init__(self, recorder: Recorder) -> None:
        super().__init__(recorder)
        self.tool = next(tool for tool in TOOL_IDS if sys.monitoring.get_tool(tool) is None)
        sys.monitoring.use_tool_id(self.tool, "invar")
        self.methods: dict[int, Method] = {}
        # By the address of the code, the scope in which some of its lines were switched off.
        self.quiet: dict[int, Scope] = {}
        sys.monitoring.register_callback(self.tool, EVENTS.PY_START, self.on_start)
        sys.monitoring.register_callback(self.tool, EVENTS.PY_RETURN, self.on_return)
        sys.monitoring.register_callback(self.tool, EVENTS.PY_YIELD, self.on_yield)
        sys.monitoring.register_callback(self.tool, EVENTS.PY_UNWIND, self.on_unwind)
        sys.monitoring.register_callback(self.tool, EVENTS.LINE, self.on_line)

    def install(self) -> None:
        if sys.monitoring.get_events(self.tool) == 0:
            sys.monitoring.set_events(self.tool, EVENTS.PY_START | EVENTS.PY_UNWIND)

    def begin_scope(self) -> None:
        if self.recorder.hot:
            sys.monitoring.restart_events()
        super().begin_scope()

    def listen_to(self, code: CodeType, method: Method) -> None:
        events = EVENTS.PY_RETURN
        sys.monitoring.set_local_events(self.tool, code, events)
        if method.has_values:
            events |= EVENTS.LINE | (EVENTS.PY_YIELD if method.yields else 0)
            sys.monitoring.set_local_events(self.tool, code, events)

    def on_start(self, code: CodeType, offset: int) -> object:
        if id(code) in self.recorder.hot:
            return DISABLE
        method = self.methods.get(id(code))
        if method is None:
            method = self.recorder.table.method_of(code)
            if method is None:
                return DISABLE
            self.methods[id(code)] = method
            self.listen_to(code, method)
        elif self.quiet.get(id(code), self.recorder.scope) is not self.recorder.scope:
            self.quiet.pop(id(code), None)
            self.listen_to(code, method)
        self.recorder.enter(method, sys._getframe(1))
        return None

    def on_return(self, code: CodeType, offset: int, result: object) -> object:
        frame = sys._getframe(1)
        activation = self.recorder.activations.get(id(frame))
        if activation is not None and activation.code is code:
            self.recorder.returned(activation, frame, result)
            return None
        hot = self.recorder.hot.get(id(code))
        if hot is None or (hot.usage.running > 0 and not hot.method.yields):
            return None
        self.recorder.returned_unheard(hot, frame)
        return DISABLE

    def on_yield(self, code: CodeType, offset: int, value: object) -> object:
        if id(code) in self.recorder.hot:
            return DISABLE
        activation = self.recorder.activations.get(id(sys._getframe(1)))
        if activation is not None and activation.code is code:
            report_yield(self.recorder, activation, value)
        return None

    def on_unwind(self, code: CodeType, offset: int, error: BaseException) -> None:
        if id(code) not in self.methods:
            return
        frame = sys._getframe(1)
        activation = self.recorder.activations.get(id(frame))
        if activation is not None and activation.code is code:
            self.recorder.raised(activation, frame, error)

    def on_line(self, code: CodeType, line: int) -> object:
        method = self.methods[id(code)]
        scope = self.recorder.scope
        usage = scope.usages.get(method) or scope.usage_of(method)
        usage.lines.add(line)
        if line in method.guarded_lines:
            note_guarded_line(self.recorder.activations.get(id(sys._getframe(1))), line)
            return None
        usage.line_events += 1
        if usage.line_events < LINE_EVENTS_UNTIL_QUIET:
            return None
        self.quiet[id(code)] = scope
        return DISABLE


def note_guarded_line(activation: Activation | None, line: int) -> None:
    if activation is not None:
        activation.guarded_line = line
