"""Digests of pieces of code, and the symbols that they read.

`module:name` is a variable of that module, and `.name` an attribute of anything.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator

from ..outline.fingerprint import Fingerprint, digest_of
from ..outline.modules import Module, Names
from ..outline.syntax import DEFINITIONS, Definition, dotted_name

DOTTED_NAME = re.compile(r"[^\W\d]\w*([.:]\w+)*")
REFLECTION = {"vars", "dir", "globals", "eval", "exec", "getmembers", "__dict__", "import_module"}
BY_NAME = {"getattr", "hasattr"}
LOOKING_FOR_FILES = {
    *("listdir", "scandir", "walk", "glob", "iglob", "rglob", "iterdir"),
    *("exists", "isfile", "is_file", "isdir", "is_dir"),
}


def head_of(node: Definition) -> list[ast.AST]:
    return [*node.decorator_list, node.args, *([node.returns] if node.returns else [])]


def nodes_in(parts: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """A nested `def` comes without its body, which has a graph of its own."""
    pending = list(parts)
    while pending:
        node = pending.pop()
        yield node
        pending += head_of(node) if isinstance(node, DEFINITIONS) else ast.iter_child_nodes(node)


def digest(parts: list[ast.AST], more: Iterable[str] = ()) -> str:
    """Annotations count where code can read them, as a dataclass does."""
    words = [*Fingerprint(parts).words, *more]
    for node in nodes_in(parts):
        if isinstance(node, DEFINITIONS):
            words += [type(node).__name__, *map(ast.dump, head_of(node))]
            # A decorator may make a help text of it.
            words.append(ast.get_docstring(node) or "" if node.decorator_list else "")
        elif isinstance(node, ast.AnnAssign):
            words.append(ast.dump(node.annotation))
    return digest_of(words)


def variables_in(parts: Iterable[ast.AST]) -> set[str]:
    nodes = (node for node in nodes_in(parts) if isinstance(node, ast.Name))
    return {node.id for node in nodes if isinstance(node.ctx, ast.Load)}


class Symbols:
    """Those that the code of one module reads."""

    def __init__(self, module: Module, names: Names) -> None:
        self.module = module
        self.names = names
        self.homes = [module.name, *map(self.module_named, module.star_imports)]

    def module_named(self, name: str) -> str:
        found = self.names.find(name, self.module)
        return name if found is None else found.name

    def read_by(self, parts: list[ast.AST], own_variables: Iterable[str] = ()) -> list[str]:
        variables = variables_in(parts)
        symbols = {symbol for node in nodes_in(parts) for symbol in self.named_by(node)}
        words = variables | {symbol.lstrip(".") for symbol in symbols}
        symbols.update(
            f"{home}:{name}" for name in variables.difference(own_variables) for home in self.homes
        )
        if words & REFLECTION:
            symbols.add("<members>")
        if words & LOOKING_FOR_FILES:
            symbols.add("<files>")
        return sorted(symbols)

    def named_by(self, node: ast.AST) -> list[str]:
        if isinstance(node, ast.Attribute):
            return [f".{node.attr}"]
        if isinstance(node, ast.ImportFrom):
            origin = self.module_named(".".join(self.module.origin_of(node)))
            return [f"{origin}:{alias.name}" for alias in node.names]
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            is_name = DOTTED_NAME.fullmatch(node.value)
            return [f".{name}" for name in re.split("[.:]", node.value)] if is_name else []
        if isinstance(node, ast.Call) and "".join(dotted_name(node.func)) in BY_NAME:
            is_computed = not all(isinstance(name, ast.Constant) for name in node.args[1:2])
            return ["<members>"] if is_computed else []
        return []
