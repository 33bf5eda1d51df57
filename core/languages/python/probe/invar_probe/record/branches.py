"""Hears which line follows which, and nothing else."""

from __future__ import annotations

import sys
import threading
from types import FrameType
from typing import Any

from .hooks import Hooks

# Branches are numbered as lines are, from here on.
FIRST_NUMBER = 1 << 29
LINE_BITS = 14


def number_of(origin: int, target: int) -> int:
    """Zero stands for the function's entry and its end."""
    mask = (1 << LINE_BITS) - 1
    return FIRST_NUMBER | (origin & mask) << LINE_BITS | target & mask


class Steps:
    """The local trace function of one frame."""

    def __init__(self, taken: set[int]) -> None:
        self.taken = taken
        self.line = 0

    def on_event(self, frame: FrameType, event: str, argument: Any) -> None:
        if event in ("line", "return"):
            line = frame.f_lineno if event == "line" else 0
            self.taken.add(number_of(self.line, line))
            self.line = line


class Branches(Hooks):
    def install(self) -> None:
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)

    def pause(self) -> None:
        sys.settrace(None)

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        method = self.recorder.table.method_of(frame.f_code)
        if method is None or not method.has_values:
            return None
        return Steps(self.recorder.scope.usage_of(method).lines).on_event
