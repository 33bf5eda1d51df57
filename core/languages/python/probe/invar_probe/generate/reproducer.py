"""Writes examples as a module for pytest that needs nothing of Invar."""

from __future__ import annotations

import ast
import inspect
import os
import re
import textwrap
from typing import Any

from ..outline.syntax import first_line, names_bound_by, own_nodes
from . import support
from .facts import Fact
from .project import Project
from .trial import Step, Trial

FIXTURES = ("capsys", "monkeypatch", "recwarn", "tmp_path")


def is_equal_to(text: str, value: object) -> bool:
    try:
        return bool(ast.literal_eval(text) == value)
    except (SyntaxError, TypeError, ValueError):
        return False


def assertion(fact: Fact, other: str) -> str:
    """The other is the text that the new side has. To `==`, 1 is 1.0 and True."""
    if fact.value is None or type(fact.value) is bool:
        return (
            f"assert ({fact.code}) is {fact.value}"
            if " " in fact.code
            else f"assert {fact.code} is {fact.value}"
        )
    text = fact.text if fact.sort == "value" else repr(fact.value)
    if is_equal_to(text, fact.value) and not is_equal_to(other, fact.value):
        return f"assert {fact.code} == {text}"
    return f"assert text_of({fact.code}) == {support.text_of(fact.value)!r}"


def call_and_check(code: str, step: Step, example: dict[str, Any]) -> list[str]:
    fact = None if example["fact"] < 0 else step.sorted_facts()[example["fact"]]
    code = f"settled({code})" if step.is_lazy else code
    if step.error is None:
        is_about_error = fact is None or fact.aspect == "exception"
        shown = step.sorted_facts()[1] if is_about_error or fact is None else fact
        return [f"result = {code}", assertion(shown, example["other"])]
    lines = ["with pytest.raises(BaseException) as thrown:", f"    settled({code})"]
    if fact is None:
        return [
            *lines,
            f"assert text_of(thrown.value.args) == {support.text_of(step.error.args)!r}",
        ]
    if fact.aspect == "exception":
        return [*lines, f"assert thrown.type.__name__ == {fact.text!r}"]
    return [*lines, assertion(fact, example["other"])]


def import_lines(trial: Trial) -> list[str]:
    lines = []
    for name, (module, is_member) in sorted(trial.spelling.imports.items()):
        takes_member = is_member and name != "__name__"
        lines.append(f"from {module} import {name}" if takes_member else f"import {module}")
    return lines


def within_tolerance(code: str, project: Project) -> str:
    packages = ", ".join(map(repr, project.packages))
    head = f"with missing_imports({packages}):\n"
    return head + textwrap.indent(code, "    ") if project.lacks_imports else code


def test_of(trial: Trial, example: dict[str, Any], number: int) -> str:
    """The trial must have just run, in an empty folder."""
    subject = trial.subject
    if trial.spelling.imports.get("__name__") is None and trial.spelling.globals:
        trial.spelling.imports["__name__"] = (subject.module_name, True)
    lines = [*import_lines(trial), ""]
    if os.listdir():
        lines.append("monkeypatch.chdir(tmp_path)")
    for path, code in trial.spelling.globals.items():
        *owners, name = path.split(".")
        owner = ".".join([f"sys.modules[{subject.module_name!r}]", *owners])
        lines.append(f"monkeypatch.setattr({owner}, {name!r}, {code}, raising=False)")
    *earlier, last = trial.spelling.statements
    for statement in [*earlier, last]:
        lines += [f"{name} = {code}" for name, code in statement.variables.items()]
        if statement is not last:
            lines.append(f"{statement.target} = {statement.code}".removeprefix(" = "))
    checks = call_and_check(last.code, trial.steps[-1], example)
    lines += ["calls.clear()"] if re.search(r"\bcalls\b", checks[-1]) else []
    body = within_tolerance("\n".join([*lines, *checks]), trial.watch.project)
    fixtures = ", ".join(name for name in FIXTURES if re.search(rf"\b{name}\b", body))
    comment = "".join(f"# {line}\n" for line in textwrap.wrap(example["comment"], 96))
    return f"def test_example_{number}({fixtures}):\n{textwrap.indent(comment + body, '    ')}\n"


def module_of(tests: list[str]) -> str:
    source = inspect.getsource(support)
    needed = support_for("\n".join(tests), ast.parse(source))
    texts = [
        textwrap.dedent("".join(source.splitlines(True)[first - 1 : node.end_lineno]))
        for first, node in needed
    ]
    imports = [text for text in texts if text.startswith(("import ", "from "))]
    helpers = [text for text in texts if text not in imports]
    head = ["from __future__ import annotations\n\n"] if helpers else []
    head += imports + (["\nimport pytest\n"] if any("pytest." in test for test in tests) else [])
    return "\n\n".join(filter(None, ["".join(head).lstrip("\n"), *tests, *helpers]))


def support_for(tests: str, tree: ast.Module) -> list[tuple[int, ast.stmt]]:
    """The statements that the tests need, each with its first line."""
    wanted = {node.id for node in ast.walk(ast.parse(tests)) if isinstance(node, ast.Name)}
    needed: list[ast.stmt] = []
    while fresh := [node for node in tree.body if node not in needed and wanted & bound_by(node)]:
        needed += fresh
        wanted |= {
            each.id for node in fresh for each in ast.walk(node) if isinstance(each, ast.Name)
        }
    return [(first_line(node), node) for node in tree.body if node in needed]


def bound_by(statement: ast.stmt) -> set[str]:
    return {name for node in own_nodes([statement]) for name in names_bound_by(node)}
