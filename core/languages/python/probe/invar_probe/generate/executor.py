"""Makes generated calls, as core/generate/executor.h asks for them."""

from __future__ import annotations

import fcntl
import functools
import io
import json
import logging
import os
import re
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

from ..launch.imports import put_project_first
from ..launch.journal import describe
from ..launch.plan import Plan
from ..record.probe import Probe
from ..record.scope import TEST, Scope
from . import reproducer
from .project import Project
from .scout import Scout
from .subject import Subject
from .surface import Describer
from .trial import Trial
from .watch import Watch

MOST_BYTES = 3 << 29
# A generated call may take a small number for a file, and close it.
FIRST_OWN_FILE = 300

Json = dict[str, Any]


class Executor:
    def __init__(self, plan: Plan, is_recorded: bool) -> None:
        table = plan.table()
        self.project = Project(plan.root, table)
        self.probe = Probe(table, plan.folder, is_child=False) if is_recorded else None
        self.watch: Watch
        if self.probe is not None:
            self.probe.listen(plan.root)

    def answers(self, request: Json) -> list[Callable[[], Json]]:
        if "open" in request:
            return [lambda: self.open(request)]
        if "write" in request:
            return [lambda: self.write(request["write"], request["name"])]
        return [functools.partial(self.run, plan, request["apart"]) for plan in request["run"]]

    def open(self, request: Json) -> Json:
        try:
            subject = Subject(request["open"], self.project)
            if request.get("scout"):
                self.watch = Scout(subject, self.project)
            else:
                self.watch = Watch(subject, self.project, is_tracing=self.probe is None)
            describer = Describer(subject, self.project, request.get("annotations", True))
            return describer.describe() if request["describe"] else {}
        except (Exception, SystemExit) as error:
            return {"obstacle": describe(error)}

    def run(self, plan: Json, is_apart: bool) -> Json:
        if is_apart:
            return apart(lambda: self.take(plan).to_json(is_explained=True))
        if self.probe is None:
            return self.take(plan).to_json(is_explained=False)
        scope = Scope(TEST, plan["name"])
        self.probe.switch_to(scope)
        answer = self.take(plan).to_json(is_explained=True)
        self.probe.recorder.end(scope)
        return answer

    def take(self, plan: Json) -> Trial:
        trial = Trial(plan, self.watch)
        trial.run()
        return trial

    def write(self, examples: list[Json], name: str) -> Json:
        def test_of(number: int, example: Json) -> Json:
            return {"text": reproducer.test_of(self.take(example), example, number)}

        tests = [
            apart(functools.partial(test_of, *each))["text"] for each in enumerate(examples, 1)
        ]
        stem = re.sub(r"[\W_]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)).strip("_").lower()
        return {"path": f"test_{stem}.py", "text": reproducer.module_of(tests)}


def apart(work: Callable[[], Json]) -> Json:
    """In a process and a folder of its own, so that it finds and leaves no state."""
    with tempfile.TemporaryFile("w+") as answer:
        if os.fork() == 0:
            try:
                os.chdir(tempfile.mkdtemp(dir="."))
                answer.write(json.dumps(work()))
                answer.flush()
            finally:
                os._exit(0)
        os.wait()
        answer.seek(0)
        return dict(json.loads(answer.read() or "{}"))


def tame() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdin = io.StringIO()
    sys.argv = sys.argv[:1]
    sys.dont_write_bytecode = True
    logging.disable()
    vars(time)["sleep"] = lambda seconds: None


def serve(plan: Plan, is_recorded: bool) -> None:
    requests = os.fdopen(fcntl.fcntl(0, fcntl.F_DUPFD, FIRST_OWN_FILE), encoding="utf-8")
    answers = os.fdopen(fcntl.fcntl(1, fcntl.F_DUPFD, FIRST_OWN_FILE), "w", encoding="ascii")
    put_project_first(plan, is_child=False)
    tame()
    executor = Executor(plan, is_recorded)
    for line in requests:
        for work in executor.answers(json.loads(line)):
            try:
                answer = work()
            except Exception:
                # As when a class that the trial names cannot be imported.
                answer = {}
            answers.write(f"\x1e{json.dumps(answer)}\n")
            answers.flush()
