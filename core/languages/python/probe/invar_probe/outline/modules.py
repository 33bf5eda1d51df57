"""The project's modules, and what the names in them stand for."""

from __future__ import annotations

import ast
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from types import CodeType

from .fingerprint import Fingerprint, digest_of
from .syntax import DEFINITIONS, own_nodes, targets_of

# Re-exports can lead in a circle.
LONGEST_CHAIN = 12


def all_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from all_code(constant)


class Module:
    def __init__(self, path: str, name: str, is_test: bool, source: bytes) -> None:
        """Raises what the compiler does."""
        self.path = path
        self.name = name
        self.is_test = is_test
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self.tree = ast.parse(source, path)
            compiled = compile(self.tree, path, "exec", dont_inherit=True)
        self.code: defaultdict[tuple[int, str], list[CodeType]] = defaultdict(list)
        for code in all_code(compiled):
            self.code[code.co_firstlineno, code.co_name].append(code)
        self.defined: set[str] = set()
        self.assigned: defaultdict[str, list[ast.AST]] = defaultdict(list)
        # From a name here to the full name that it is imported from.
        self.imported: dict[str, str] = {}
        self.star_imports: list[str] = []
        for node in own_nodes(self.tree.body):
            self.bind(node)

    def bind(self, node: ast.AST) -> None:
        if isinstance(node, (*DEFINITIONS, ast.ClassDef)):
            self.defined.add(node.name)
        self.imported.update(self.imports_of(node))
        if "*" in self.imported:
            self.star_imports.append(self.imported.pop("*")[:-2])
        for target in targets_of(node):
            if isinstance(target, ast.Name):
                self.assigned[target.id].append(node)

    def imports_of(self, node: ast.AST) -> Iterator[tuple[str, str]]:
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                yield (alias.asname, alias.name) if alias.asname else (top, top)
        elif isinstance(node, ast.ImportFrom):
            origin = self.origin_of(node)
            for alias in node.names:
                yield alias.asname or alias.name, ".".join([*origin, alias.name])

    def origin_of(self, node: ast.ImportFrom) -> list[str]:
        package = self.name.split(".") + (["__init__"] if self.path.endswith("__init__.py") else [])
        return (package[: -node.level] if node.level else []) + (
            [node.module] if node.module else []
        )

    def has(self, name: str) -> bool:
        return name in self.defined or name in self.assigned or name in self.imported


class Names:
    def __init__(self, modules: list[Module]) -> None:
        self.modules = {module.name: module for module in modules}
        self.packages = {module.name.partition(".")[0] for module in modules}
        self.fingerprints: dict[str, Fingerprint] = {}

    def resolve(self, module: Module, parts: Iterable[str], depth: int = 0) -> str:
        """The full name at which something is defined. Empty for a built-in or unknown name."""
        first, *rest = parts
        if first in module.defined or first in module.assigned:
            return ".".join([module.name, first, *rest])
        if first in module.imported:
            return self.follow(module, [*module.imported[first].split("."), *rest], depth)
        for origin in module.star_imports:
            other = self.find(origin, module)
            if other is not None and other.has(first) and depth < LONGEST_CHAIN:
                return self.resolve(other, [first, *rest], depth + 1)
        return ""

    def follow(self, importer: Module, parts: list[str], depth: int) -> str:
        for length in range(len(parts) - 1, 0, -1):
            module = self.find(".".join(parts[:length]), importer)
            if module is not None and depth < LONGEST_CHAIN:
                return self.resolve(module, parts[length:], depth + 1) or ".".join(parts)
        return ".".join(parts)

    def find(self, name: str, importer: Module) -> Module | None:
        """pytest lets a test import the modules beside it by their bare names."""
        sibling = f"{importer.name.rpartition('.')[0]}.{name}"
        return self.modules.get(name) or (self.modules.get(sibling) if importer.is_test else None)

    def is_foreign(self, full_name: str) -> bool:
        return bool(full_name) and full_name.partition(".")[0] not in self.packages

    def constants_digest(self, module: Module, references: Iterable[tuple[str, ...]]) -> str:
        """Stands for the variables of modules that some code reads, and for what it imports.
        A test does not change with a constant of the source."""
        words: set[str] = set()
        pending = [(module, reference) for reference in references]
        while pending:
            user, reference = pending.pop()
            if reference[0] in user.imported:
                words.add(user.imported[reference[0]])
            full_name = self.resolve(user, reference)
            owner_name, _, name = full_name.rpartition(".")
            owner = self.modules.get(owner_name)
            if owner is None or owner.is_test != module.is_test or name not in owner.assigned:
                continue
            if full_name not in self.fingerprints:
                self.fingerprints[full_name] = Fingerprint(owner.assigned[name])
            fingerprint = self.fingerprints[full_name]
            if fingerprint.digest() not in words:
                words.add(fingerprint.digest())
                pending += [(owner, further) for further in fingerprint.references]
        return digest_of(sorted(words))
