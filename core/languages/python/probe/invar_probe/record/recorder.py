"""Counts every call of the project's functions, and records the values of those within budget.

A call's state goes by its frame and not by a stack, since generators and tasks take turns.
"""

from __future__ import annotations

from _thread import get_ident
from collections.abc import Callable, Iterator
from types import FrameType

from .call import Call
from .effects import Effects, Global
from .scope import CALLED, FIXTURE, FOLLOWED, INITIALIZATION, LEFT, SAMPLED, THREAD, Scope
from .shapes import Shapes
from .simple_values import stored
from .snapshot import Scalars, Snapshot
from .stream import Stream
from .table import Method, Table

# How deep runaway recursion gets varies from run to run, so its values are left out.
DEEPEST_RECORDED_CALL = 200
# A generator that yields so many values counts as one that goes on.
MOST_COUNTED_YIELDS = 1 << 12


class Activation:
    """One call in progress."""

    __slots__ = (
        "call",
        "caller",
        "code",
        "depth",
        "guarded_line",
        "last_callee",
        "method",
        "scope",
        "stack_id",
        "usage",
    )

    def __init__(self, method: Method, frame: FrameType, caller: Activation | None, scope: Scope):
        self.method = method
        self.code = frame.f_code
        self.caller = caller
        self.scope = scope
        self.usage = scope.usage_of(method)
        self.depth: int = 0 if caller is None else caller.depth + 1
        self.call: Call | None = None
        self.last_callee = -1
        self.stack_id = -1
        self.guarded_line = 0

    def line_of_return(self, frame: FrameType) -> int:
        """Zero if the function ran off its end."""
        line = frame.f_lineno
        if line in self.method.return_lines:
            return line
        return self.guarded_line if line in self.method.cleanup_lines else 0

    def line_of_raise(self, frame: FrameType, error: BaseException | None) -> int:
        """Zero if the exception only passed through."""
        if frame.f_lineno in self.method.raise_lines:
            return frame.f_lineno
        place = None if error is None else stored(BaseException, error, "__traceback__")
        line = place.tb_lineno if place is not None and place.tb_frame is frame else 0
        return line if line in self.method.raise_lines else 0


class Recorder:
    def __init__(self, table: Table, path: str) -> None:
        self.table = table
        self.before_recording: Callable[[], None] = lambda: None
        self.after_outermost_call: Callable[[], None] = lambda: None
        # By the address of its code, a call of each hot method. It stands for the unheard ones.
        self.hot: dict[int, Activation] = {}
        self.begin_stream(path)

    def begin_stream(self, path: str) -> None:
        self.stream = Stream(path, [method.key for method in self.table.methods])
        self.scalars = Scalars(self.stream)
        self.shapes = Shapes(self.stream, self.table)
        # By the address of the frame, which must not be kept alive.
        self.activations: dict[int, Activation] = {}
        self.hot.clear()
        self.scope = Scope(FIXTURE, "")
        self.initialization = Scope(INITIALIZATION, "")

    def end(self, scope: Scope) -> None:
        for address, activation in list(self.activations.items()):
            if activation.scope is scope and (
                activation.method.yields or activation.method.is_async
            ):
                self.activations.pop(address, None)
                self.abandon(activation)
        self.shapes.release_local_classes()
        self.write(scope)

    def write(self, scope: Scope) -> None:
        scope.write(self.stream)
        if self.initialization.tally:
            self.initialization.write(self.stream)
        self.stream.flush()

    def innermost(self, frame: FrameType | None) -> Activation | None:
        activations = self.activations
        while frame is not None:
            found = activations.get(id(frame))
            if found is not None and found.code is frame.f_code:
                return found
            if self.hot and id(frame.f_code) in self.hot:
                return self.hot[id(frame.f_code)]
            frame = frame.f_back
        return None

    def effects_around(self, frame: FrameType | None) -> Iterator[Effects]:
        """Those of each recorded call that is waiting for this frame."""
        while frame is not None:
            found = self.activations.get(id(frame))
            if found is not None and found.code is frame.f_code:
                if found.method.is_initializer:
                    return
                if found.call is not None:
                    found.call.effects = found.call.effects or Effects()
                    yield found.call.effects
            frame = frame.f_back

    def enter(self, method: Method, frame: FrameType) -> Activation:
        caller = self.innermost(frame.f_back)
        scope = self.scope
        if method.is_initializer:
            caller = None
            # What a program does as `__main__` is what a test asked for.
            scope = scope if frame.f_globals.get("__name__") == "__main__" else self.initialization
        elif caller is not None and caller.scope is self.initialization:
            scope = caller.scope
        activation = Activation(method, frame, caller, scope)
        # The interpreter does not always tell when it discards a generator.
        stale = self.activations.get(id(frame))
        if stale is not None:
            self.abandon(stale)
        self.activations[id(frame)] = activation
        self.count(activation)
        usage = activation.usage
        usage.running += 1
        self.spend_event(activation)
        if usage.calls_left > 0 and usage.values_read < usage.most_values:
            self.record_entry(activation, frame)
        if method.written_globals and scope is self.scope:
            self.watch_globals(method, frame)
        return activation

    def spend_event(self, activation: Activation) -> None:
        activation.usage.events_left -= 1
        if activation.usage.events_left > 0 or id(activation.code) in self.hot:
            return
        self.hot[id(activation.code)] = activation
        activation.usage.calls_left = 0
        for other in list(self.activations.values()) if activation.method.yields else ():
            if other.code is activation.code:
                self.abandon(other)

    def count(self, activation: Activation) -> None:
        caller = activation.caller
        scope = activation.scope
        method_id = activation.method.id
        if caller is None or not caller.method.has_values:
            self.count_thread(activation)
        if caller is None:
            scope.tally[CALLED, 0, method_id] += 1
            return
        scope.tally[CALLED, caller.method.id + 1, method_id] += 1
        if caller.last_callee >= 0:
            scope.tally[FOLLOWED, caller.last_callee, method_id] += 1
        caller.last_callee = method_id

    def count_thread(self, activation: Activation) -> None:
        scope = activation.scope
        if activation.method.has_values and get_ident() not in scope.threads:
            scope.threads.add(get_ident())
            scope.tally[THREAD, activation.method.id, 0] += 1

    def record_entry(self, activation: Activation, frame: FrameType) -> None:
        if activation.depth >= DEEPEST_RECORDED_CALL:
            return
        activation.usage.calls_left -= 1
        call = Call(activation.method, self.stream, Snapshot(self.scalars, self.shapes.of))
        try:
            self.before_recording()
            call.enter(frame.f_locals)
        except Exception:
            # The program must not notice. The call is counted, and so reported as not recorded.
            return
        activation.call = call
        self.charge(activation, call)

    def watch_globals(self, method: Method, frame: FrameType) -> None:
        try:
            for path in method.written_globals:
                key = (".".join([method.module, *path[:-1]]), path[-1])
                lacking = [each for each in self.effects_around(frame) if key not in each.globals]
                if lacking:
                    watched = Global(frame.f_globals, path, Snapshot(self.scalars, self.shapes.of))
                for effects in lacking:
                    effects.globals[key] = watched
        except Exception:
            return

    def yielded(self, activation: Activation, value: object) -> None:
        call = activation.call
        if call is None:
            self.spend_event(activation)
            return
        try:
            call.add_yielded(value)
            self.charge(activation, call)
            if call.yield_count == MOST_COUNTED_YIELDS:
                self.abandon(activation)
        except Exception:
            activation.call = None

    def returned(self, activation: Activation, frame: FrameType, result: object) -> None:
        self.leave(activation, frame, activation.line_of_return(frame) << 1, result)

    def returned_unheard(self, hot: Activation, frame: FrameType) -> None:
        hot.scope.tally[LEFT, hot.method.id, hot.line_of_return(frame) << 1] += 1

    def raised(self, activation: Activation, frame: FrameType, error: BaseException | None) -> None:
        if type(error) is GeneratorExit:
            self.activations.pop(id(frame), None)
            self.abandon(activation)
            return
        if type(error) is RecursionError or type(error) is MemoryError:
            # How far the program came depends on the probe's own frames.
            activation.call = None
        self.leave(activation, frame, activation.line_of_raise(frame, error) << 1 | 1, error)

    def leave(
        self, activation: Activation, frame: FrameType, exit_code: int, outcome: object
    ) -> None:
        self.activations.pop(id(frame), None)
        activation.usage.running -= 1
        activation.scope.tally[LEFT, activation.method.id, exit_code] += 1
        call = activation.call
        if call is not None:
            activation.call = None
            try:
                if activation.method.captured:
                    call.reread_captured(frame.f_locals)
                self.add_sample(activation, call.leave(exit_code, outcome))
            except Exception:
                return
            self.charge(activation, call)
        if activation.caller is None:
            self.after_outermost_call()

    def abandon(self, activation: Activation) -> None:
        call = activation.call
        activation.call = None
        if call is not None and activation.method.yields:
            activation.scope.tally[LEFT, activation.method.id, 0] += 1
            self.add_sample(activation, call.abandon())

    def add_sample(self, activation: Activation, call_id: int) -> None:
        activation.scope.tally[SAMPLED, call_id, self.stack_of(activation)] += 1

    def stack_of(self, activation: Activation) -> int:
        if activation.stack_id < 0:
            below = -1 if activation.caller is None else self.stack_of(activation.caller)
            activation.stack_id = self.stream.stacks[below + 1, activation.method.id]
        return activation.stack_id

    @staticmethod
    def charge(activation: Activation, call: Call) -> None:
        activation.usage.values_read += call.snapshot.values_read
        call.snapshot.values_read = 0
