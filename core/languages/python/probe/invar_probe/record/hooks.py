"""What the two ways of hearing from the interpreter have in common."""

from __future__ import annotations

import gc

from .classes import name_within_module
from .recorder import Activation, Recorder


class Hooks:
    """These hear nothing."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def install(self) -> None:
        """Begins to listen, or goes on after a pause."""

    def restore(self) -> bool:
        """Installs the hooks again if another tool took their place, and tells whether one did."""
        return False

    def begin_scope(self) -> None:
        """No method is hot any more."""
        self.recorder.hot.clear()

    def pause(self) -> None:
        """Until `install`, only the test framework runs. It need not be slowed down."""


def report_yield(recorder: Recorder, activation: Activation, value: object) -> None:
    """To the interpreter, an `await` is a yield too. It wraps what an async generator yields."""
    if not activation.method.yields:
        return
    if not activation.method.is_async:
        recorder.yielded(activation, value)
    elif name_within_module(type(value)) == "async_generator_wrapped_value":
        recorder.yielded(activation, gc.get_referents(value)[0])
