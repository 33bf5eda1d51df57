"""Takes the steps of one trial, and notes what each shows."""

from __future__ import annotations

import functools
import io
import linecache
import random
import re
import warnings
import zlib
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from traceback import walk_tb
from typing import Any

from ..launch.journal import describe
from ..record.simple_values import RAISE
from . import support
from .facts import Fact, Facts
from .spelling import Spelling, Statement
from .watch import Exhausted, Watch

MISUSES = (TypeError, AttributeError, AssertionError)
GIVEN_KIND = re.compile(r"""['"]\w+['"]|\b(not|got|of type) (?!iterable|callable)\w+|\w+ found""")
WANTED_KINDS = {
    "bytes": "bytes",
    "str": "str|string",
    "int": "int|integers?",
    "float": "float|real number",
    "dict": "dict|mapping",
    "list": "list|iterable|sequence",
    "callable": "callable",
}
ABORTS = (Exhausted, MemoryError, KeyboardInterrupt)


@dataclass
class Step:
    facts: Facts
    ending: str = "returned"
    value: str = ""
    line: int = 0
    error: BaseException | None = None
    is_lazy: bool = False
    blamed: list[str] = field(default_factory=list)

    def sorted_facts(self) -> list[Fact]:
        return sorted(self.facts.all, key=lambda fact: fact.aspect == "state")

    def digest(self, of_state: bool) -> int:
        texts = [fact.text for fact in self.facts.all if (fact.aspect == "state") == of_state]
        return zlib.crc32("\0".join(texts).encode("utf-8", "replace"))


def message_of(error: BaseException, ending: str) -> str:
    if ending != "threw":
        return describe(error)
    return support.text_of(error.args[0] if len(error.args) == 1 else error.args)


def kinds_wanted_by(error: BaseException | None) -> list[str]:
    """As in "a bytes-like object is required, not 'list'"."""
    message = GIVEN_KIND.sub("", describe(error)) if isinstance(error, TypeError) else ""
    return [kind for kind, words in WANTED_KINDS.items() if re.search(rf"\b({words})\b", message)]


class Trial:
    def __init__(self, plan: dict[str, Any], watch: Watch) -> None:
        self.watch = watch
        self.subject = watch.subject
        self.spelling = Spelling(self.subject, plan)
        self.steps: list[Step] = []
        self.names: dict[str, Any] = {}

    def run(self) -> None:
        self.watch.begin_trial()
        random.seed(0)
        for cache in self.watch.project.caches:
            cache.cache_clear()
        self.names = self.spelling.namespace()
        with ExitStack() as undoing:
            for path, code in self.spelling.globals.items():
                self.inject(path, eval(code, self.names), undoing)
            for statement in self.spelling.statements:
                self.steps.append(self.take(statement))
                if self.steps[-1].ending != "returned":
                    break

    def inject(self, path: str, value: object, undoing: ExitStack) -> None:
        """Into the subject's module, or a class of that."""
        *owners, name = path.split(".")
        owner = functools.reduce(getattr, owners, self.subject.module)
        if name in vars(owner):
            undoing.callback(setattr, owner, name, vars(owner)[name])
        else:
            undoing.callback(delattr, owner, name)
        setattr(owner, name, value)

    def blamed(self) -> list[str]:
        relevance = self.subject.relevance
        if self.steps[-1].error is not None:
            return relevance.with_sources(self.steps[-1].blamed)
        missed = (self.subject.changed_lines & self.subject.lines) - self.watch.lines
        return relevance.names_in_the_way(self.watch.lines, min(missed)) if missed else []

    def to_json(self, is_explained: bool) -> dict[str, Any]:
        steps: list[dict[str, Any]] = []
        for step, statement in zip(self.steps, self.spelling.statements):
            result: dict[str, Any] = {"ending": step.ending, "value": step.value, "line": step.line}
            result.update(visible=step.digest(False), state=step.digest(True))
            result["exception"] = "" if step.error is None else type(step.error).__name__
            if is_explained:
                given = [f"{name} = {code}\n" for name, code in self.spelling.globals.items()]
                result["statement"] = "".join(given if not steps else []) + statement.brief
                result["facts"] = [fact.to_json() for fact in step.sorted_facts()]
            steps.append(result)
        return {
            "steps": steps,
            "lines": sorted(self.watch.lines),
            "novel": self.watch.is_novel,
            "blamed": self.blamed(),
            "wanted": kinds_wanted_by(self.steps[-1].error),
            "stand_ins": bool(support.calls),
            **self.watch.to_json(),
        }

    def take(self, statement: Statement) -> Step:
        step = Step(Facts(self.subject.ignored_fields, self.watch.project.root))
        printed = {"out": io.StringIO(), "err": io.StringIO()}
        try:
            with (
                redirect_stdout(printed["out"]),
                redirect_stderr(printed["err"]),
                self.watch.step(),
            ):
                self.evaluate(statement, step, printed)
        except (*ABORTS, Exception):
            # Or an argument could not be made, or a value could not be read.
            step.ending = "aborted"
        step.ending = "aborted" if self.watch.is_exhausted else step.ending
        return step

    def evaluate(self, statement: Statement, step: Step, printed: dict[str, io.StringIO]) -> None:
        for name, code in statement.variables.items():
            self.names[name] = eval(code, self.names)
        support.calls.clear()
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            self.call(statement, step)
        step.line = self.watch.line
        if statement.target != "result":
            return
        self.watch.note_outcome(self.names["result"] if step.error is None else step.error)
        if self.watch.reads_facts:
            self.read_facts(statement, step, printed, caught)

    def read_facts(
        self,
        statement: Statement,
        step: Step,
        printed: dict[str, io.StringIO],
        caught: list[warnings.WarningMessage],
    ) -> None:
        facts = step.facts
        thrown = "" if step.error is None else type(step.error).__name__
        facts.all.append(Fact("thrown", "exception", thrown, "", thrown))
        if step.error is None:
            facts.read("result", "result", self.names["result"])
        for name, stream in printed.items():
            facts.add("output", f"std{name}", f"capsys.readouterr().{name}", stream.getvalue())
        messages = [str(each.message) for each in caught if each.category is not ResourceWarning]
        facts.add("output", "warnings", "[str(each.message) for each in recwarn]", messages)
        facts.add("calls", "calls", "calls", list(support.calls))
        for root in statement.roots:
            facts.read("argument", root, self.names[root])

    def call(self, statement: Statement, step: Step) -> None:
        try:
            made = eval(statement.code, self.names)
            result = support.settled(made) if statement.target == "result" else made
            step.is_lazy = result is not made
            self.names[statement.target] = result
            step.value = str(result) if type(result) is bool else ""
        except ABORTS:
            raise
        except BaseException as error:
            step.error = error
            step.ending = self.ending_of(error)
            step.value = message_of(error, step.ending)
            step.blamed = self.names_near(error)

    def names_near(self, error: BaseException) -> list[str]:
        """Those in the lines of the project that the error came through."""
        places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        lines = [
            linecache.getline(*place) for place in places if self.watch.project.has_file(place[0])
        ]
        return sorted(set(re.findall(r"[^\W\d]\w*", " ".join(lines))) - {"self"})

    def ending_of(self, error: BaseException) -> str:
        place: Any = error.__traceback__
        while place.tb_next is not None:
            place = place.tb_next
        code = place.tb_frame.f_code
        is_projects = self.watch.project.has_file(code.co_filename)
        is_raised = is_projects and code.co_code[place.tb_lasti] == RAISE
        is_subjects = (
            code.co_filename == self.subject.path and place.tb_lineno in self.subject.lines
        )
        # That a callee refuses a kind of value shows no more than that it fails on one.
        is_refusal = isinstance(error, TypeError) and not is_subjects
        if is_raised and not is_refusal and type(error) is not AssertionError:
            return "threw"
        return "misused" if isinstance(error, MISUSES) else "slipped"
