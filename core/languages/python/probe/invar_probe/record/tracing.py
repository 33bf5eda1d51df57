"""Hears from Python 3.9 to 3.11, through `sys.settrace`."""

from __future__ import annotations

import opcode
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any

from .hooks import Hooks, report_yield
from .recorder import Activation, Recorder
from .scope import MOST_LINE_EVENTS

RETURN = opcode.opmap["RETURN_VALUE"]
YIELD = opcode.opmap["YIELD_VALUE"]
YIELD_FROM = opcode.opmap.get("YIELD_FROM")


class FrameWatcher:
    """The local trace function of one frame. A return, a yield and an exception that leaves the
    frame all come as one event, and are told apart by the instruction."""

    __slots__ = ("activation", "error", "error_line", "recorder", "thrown_at")

    def __init__(self, recorder: Recorder, activation: Activation) -> None:
        self.recorder = recorder
        self.activation = activation
        self.error: BaseException | None = None
        self.error_line = 0
        # The instruction at which an exception came, until its line runs anew.
        self.thrown_at = -1

    def on_event(self, frame: FrameType, event: str, argument: Any) -> None:
        if event == "line":
            self.on_line(frame)
        elif event == "return":
            self.on_leaving(frame, argument)
        elif event == "exception":
            self.on_exception(frame, argument)

    def on_line(self, frame: FrameType) -> None:
        line = frame.f_lineno
        usage = self.activation.usage
        usage.lines.add(line)
        usage.line_events += 1
        if line == self.error_line:
            self.thrown_at = -1
        if line in self.activation.method.guarded_lines:
            self.activation.guarded_line = line
        elif usage.line_events > MOST_LINE_EVENTS and self.thrown_at < 0:
            frame.f_trace_lines = False

    def on_exception(self, frame: FrameType, details: tuple[type, BaseException, Any]) -> None:
        _, error, traceback = details
        self.error = BaseException.with_traceback(error, traceback)
        self.error_line = frame.f_lineno
        self.thrown_at = frame.f_lasti

    def on_leaving(self, frame: FrameType, value: object) -> None:
        activation = self.activation
        instructions = activation.code.co_code
        offset = frame.f_lasti
        if instructions[offset] == RETURN:
            self.error = None
            self.recorder.returned(activation, frame, value)
        elif self.is_suspending(instructions, offset, value):
            self.error = None
            report_yield(self.recorder, activation, value)
            if activation.method.yields and id(activation.code) in self.recorder.hot:
                frame.f_trace = None
        else:
            error, self.error = self.error, None
            self.recorder.raised(activation, frame, error)

    def is_suspending(self, instructions: bytes, offset: int, value: object) -> bool:
        if value is not None:
            return True
        # Before 3.11, a frame that waits in `yield from` or `await` stands one instruction back.
        is_delegating = offset + 2 < len(instructions) and instructions[offset + 2] == YIELD_FROM
        return (instructions[offset] == YIELD or is_delegating) and offset != self.thrown_at


def trace_function(recorder: Recorder) -> Callable[[FrameType, str, Any], Any]:
    """A closure, since it runs for every call of any function in the process."""
    files = recorder.table.seen_files
    hot = recorder.hot
    # The project's code that is part of a method, such as a comprehension.
    nameless: set[int] = set()

    def on_call(frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if files.get(code.co_filename, files) is None or id(code) in hot or id(code) in nameless:
            return None
        # A generator that goes on already has its watcher.
        return frame.f_trace or watch(frame)

    def watch(frame: FrameType) -> Any:
        method = recorder.table.method_of(frame.f_code)
        if method is None:
            if id(frame.f_code) in recorder.table.seen_code:
                nameless.add(id(frame.f_code))
            return None
        activation = recorder.enter(method, frame)
        if not method.has_values or activation.usage.line_events > MOST_LINE_EVENTS:
            frame.f_trace_lines = False
        return FrameWatcher(recorder, activation).on_event

    return on_call


class Tracing(Hooks):
    def __init__(self, recorder: Recorder) -> None:
        super().__init__(recorder)
        self.on_call = trace_function(recorder)

    def install(self) -> None:
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)

    def restore(self) -> bool:
        was_displaced = sys.gettrace() is not self.on_call
        self.install()
        return was_displaced

    def pause(self) -> None:
        sys.settrace(None)
