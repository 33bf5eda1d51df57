"""Notes the lines that a trial runs, and ends one that goes on too long."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from .project import Project
from .subject import Subject

# Counting lines ends a loop at the same point in every run, as no clock would.
MOST_LINES = 20_000
# For a call that waits, or that works outside the project.
PATIENCE_SECONDS = 0.5


class Exhausted(BaseException):
    pass


class Watch:
    reads_facts = True

    def __init__(self, subject: Subject, project: Project, is_tracing: bool) -> None:
        self.subject = subject
        self.project = project
        self.is_tracing = is_tracing
        self.seen_jumps: set[tuple[int, int]] = set()
        self.lines: set[int] = set()
        self.is_novel = False
        self.line = self.previous_line = self.lines_left = 0
        signal.signal(signal.SIGALRM, self.give_up)

    def begin_trial(self) -> None:
        self.lines.clear()
        self.is_novel = False

    def note_outcome(self, outcome: object) -> None:
        """The result of the subject, or its exception."""

    def to_json(self) -> dict[str, Any]:
        return {}

    @property
    def is_exhausted(self) -> bool:
        return self.lines_left < 0

    @contextmanager
    def step(self) -> Iterator[None]:
        self.line = self.previous_line = 0
        self.lines_left = MOST_LINES
        signal.setitimer(signal.ITIMER_REAL, PATIENCE_SECONDS)
        if self.is_tracing:
            sys.settrace(self.on_call)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            if self.is_tracing:
                sys.settrace(None)

    def give_up(self, *_: object) -> None:
        self.lines_left = -1
        raise Exhausted

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        path = frame.f_code.co_filename
        if path == self.subject.path:
            return self.on_line_of_subject
        return self.on_line if self.project.has_file(path) else None

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.lines_left -= 1
        if self.lines_left < 0:
            raise Exhausted
        return frame.f_trace

    def on_line_of_subject(self, frame: FrameType, event: str, argument: Any) -> Any:
        line = frame.f_lineno
        if event == "line" and line in self.subject.lines:
            self.lines.add(line)
            changed = self.subject.changed_lines
            self.line = line if line in changed or self.line not in changed else self.line
        if (self.previous_line, line) not in self.seen_jumps:
            self.seen_jumps.add((self.previous_line, line))
            self.is_novel = True
        self.previous_line = line
        return self.on_line(frame, event, argument)
