"""What takes the place of things that cannot be had. A reproducer gets a copy of the parts that it
uses, so this module imports nothing of the probe."""

from __future__ import annotations

import ast
import asyncio
import collections.abc
import dis
import importlib.machinery
import inspect
import io
import itertools
import linecache
import re
import sys
import types
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from typing import Any

calls: list[str] = []
QUERY = re.compile(r"_*(get|is|has|can|as|to|find|[A-Z])")
LOGGER = re.compile(r"(?i)(\b|_)(log|logger|logging)\.|getLogger")
ERROR = re.compile(r"[A-Z]\w*(Error|Exception|Warning)$")


def text_of(value: object) -> str:
    if inspect.isroutine(value):
        return "<function>"
    if isinstance(value, Iterator):
        return "<iterator>"
    try:
        if isinstance(value, (io.BytesIO, io.StringIO)):
            return f"<{value.getvalue()!r} from {value.tell()}>"
        return re.sub(r" at 0x\w+", "", repr(value))
    except Exception:
        return f"<{type(value).__name__}>"


def note_call(path: str, name: str, arguments: str) -> None:
    """What only asks may be asked more or less often, so it counts once or not at all."""
    caller = sys._getframe(2)
    following = (dis.opname[code] for code in caller.f_code.co_code[caller.f_lasti + 2 :: 2])
    is_unused = next((op for op in following if op != "CACHE"), "") == "POP_TOP"
    # Or else the result that goes unused is that of a library, which called back.
    line = linecache.getline(caller.f_code.co_filename, caller.f_lineno)
    is_command = is_unused and f"{name}(" in line
    is_new = path + arguments not in calls and not QUERY.match(name)
    if (is_command or is_new) and not LOGGER.search(path):
        calls.append(path + arguments)


class Raising:
    """In the place of what a stand-in gives, it makes that raise."""

    def __init__(self, error: type[Exception]) -> None:
        self.error = error


class StandIn:
    """Answers with the members that it was given, or else with more of its kind."""

    _path: str
    _given: dict[str, Any]
    _members: dict[str, Any]

    def __init__(self, path: str, members: dict[str, Any] | None = None) -> None:
        vars(self).update(_path=path, _given=members or {}, _members=dict(members or {}))

    def _member(self, key: str, *fallbacks: str) -> Any:
        for each in (key, *fallbacks):
            if each in self._members:
                return self._members[each]
        return self._members.setdefault(key, missing(self._path + key))

    def __getattr__(self, name: str) -> Any:
        if name == "__name__":
            return self._path
        if name == "_members" or (name.startswith("__") and "." + name not in self._members):
            raise AttributeError(name)
        return self._member("." + name)

    def __setattr__(self, name: str, value: object) -> None:
        calls.append(f"{self._path}.{name} = {text_of(value)}")
        self._members["." + name] = value

    def __call__(self, /, *arguments: object, **keywords: object) -> Any:
        is_decorating = len(arguments) == 1 and sys._getframe(1).f_locals.get("__module__")
        if is_decorating or (len(arguments) == 1 and sys._getframe(1).f_code.co_name == "<module>"):
            return arguments[0] if callable(arguments[0]) else self
        words = [*map(text_of, arguments)]
        words += [f"{name}={text_of(value)}" for name, value in sorted(keywords.items())]
        note_call(self._path, self._path.rpartition(".")[2], f"({', '.join(words)})")
        result = self._member(f"({', '.join(words)})", f"({''.join(words[:1])})", "()")
        if isinstance(result, Raising):
            raise result.error.__new__(result.error)
        return result

    def __getitem__(self, key: object) -> Any:
        if isinstance(key, (int, slice)):
            return [*self][key]
        return self._member(f"[{text_of(key)}]", "[]")

    def __setitem__(self, key: object, value: object) -> None:
        calls.append(f"{self._path}[{text_of(key)}] = {text_of(value)}")
        self._members[f"[{text_of(key)}]"] = value

    def __delitem__(self, key: object) -> None:
        calls.append(f"del {self._path}[{text_of(key)}]")

    def __contains__(self, key: object) -> bool:
        return f"[{text_of(key)}]" in self._members or key in [*self]

    def __iter__(self) -> Iterator[Any]:
        return iter([self._member("[0]", "[]"), self._member("[1]")][: len(self)])

    def __len__(self) -> int:
        return max(0, int(self._members.get("len", 2)))

    def __enter__(self) -> StandIn:
        calls.append(f"{self._path}.__enter__()")
        return self

    def __exit__(self, *error: object) -> None:
        calls.append(f"{self._path}.__exit__()")

    async def __aenter__(self) -> StandIn:
        return self.__enter__()

    async def __aexit__(self, *error: object) -> None:
        self.__exit__()

    def __await__(self) -> Generator[None, None, StandIn]:
        yield from ()
        return self

    def __or__(self, other: object) -> StandIn:
        return self

    __ror__ = __or__

    def __instancecheck__(self, value: object) -> bool:
        return isinstance(value, StandIn)

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (type(self._path, (MissingBase,), {}),)

    def __deepcopy__(self, memo: object) -> StandIn:
        return self

    def __repr__(self) -> str:
        return f"<{self._path}>"


class MissingBase:
    """A base class that could not be imported. It has whatever is asked of it."""

    def __init__(self, *arguments: object, **keywords: object) -> None:
        pass

    def __init_subclass__(cls, **keywords: object) -> None:
        for base in (base for base in cls.__bases__ if MissingBase in base.__bases__):
            for name, member in vars(cls).items():
                if inspect.isfunction(member) and not name.startswith("__"):
                    setattr(base, name, StandIn(f"super().{name}"))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return missing(f"self.{name}")


ERRORS: dict[str, type] = {}


def missing(path: str) -> Any:
    """What is named like an exception must be one, to be raised and caught."""
    name = path.rpartition(".")[2]
    if not ERROR.match(name):
        return StandIn(path)
    base = Warning if name.endswith("Warning") else Exception
    return ERRORS.setdefault(name, type(name, (base,), {}))


def bare(cls: Any, /, **fields: object) -> Any:
    """An instance with these fields, which no constructor has seen."""
    if inspect.isabstract(cls):
        cls = type(cls)(cls.__name__, (cls,), {"__module__": cls.__module__})
        cls.__abstractmethods__ = frozenset()
    if issubclass(cls, tuple) and hasattr(cls, "_fields"):
        return tuple.__new__(cls, [fields.get(name) for name in cls._fields])
    builtin = next(base for base in cls.__mro__ if inspect.isbuiltin(vars(base).get("__new__")))
    instance = builtin.__new__(cls)
    for name, value in fields.items():
        with suppress(AttributeError):
            object.__setattr__(instance, name, value)
    return instance


def inner_function(module_name: str, path: str, /, **captured: object) -> Any:
    """A function that no name leads to, built anew from its code."""
    module: Any = sys.modules[module_name]
    if "__invar_code__" not in vars(module):
        module.__invar_code__ = module.__loader__.get_code(module_name)
    code = module.__invar_code__
    for step in path.split("."):
        name, _, count = step.rstrip("]").partition("[")
        matches = [each for each in code.co_consts if getattr(each, "co_name", "") == name]
        code = matches[int(count or 1) - 1]
    cells = [types.CellType(captured.get(name, StandIn(name))) for name in code.co_freevars]
    return types.FunctionType(code, vars(module), closure=tuple(cells))


def settled(result: Any) -> Any:
    """The outcome of a coroutine, the value of a context manager, or the first of an iterator."""

    async def first_values() -> list[object]:
        values = []
        async for value in result:
            values.append(value)
            if len(values) == 20:
                break
        return values

    if inspect.iscoroutine(result) or inspect.isasyncgen(result):
        return asyncio.run(result if inspect.iscoroutine(result) else first_values())
    if type(result).__name__ == "_GeneratorContextManager":
        with result as value:
            return value
    return list(itertools.islice(result, 20)) if isinstance(result, Iterator) else result


class TolerantLoader(importlib.machinery.SourceFileLoader):
    """Binds stand-ins to the names of an import or a definition that fails."""

    def get_code(self, fullname: str) -> types.CodeType:
        tree = ast.parse(self.get_data(self.path), self.path)
        for node in list(ast.walk(tree)):
            if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)):
                is_function = not isinstance(node, (ast.Module, ast.ClassDef))
                node.body = [new for old in node.body for new in self.guarded(old, is_function)]
        return compile(tree, self.path, "exec", dont_inherit=True)

    def exec_module(self, module: types.ModuleType) -> None:
        vars(module)["__missing__"] = missing
        super().exec_module(module)

    def guarded(self, statement: ast.stmt, is_in_function: bool) -> list[ast.stmt]:
        is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
        is_docstring = isinstance(getattr(statement, "value", None), ast.Constant)
        is_future = getattr(statement, "module", "") == "__future__"
        if is_future or is_docstring or (is_in_function and not is_import):
            return [statement]
        handler = "".join(f"{name} = __missing__({name!r}); " for name in self.names(statement))
        guard: Any = ast.parse(f"try: pass\nexcept Exception: {handler}pass").body[0]
        for node in ast.walk(guard):
            ast.copy_location(node, statement)
        guard.body = [statement]
        return [guard]

    def names(self, node: ast.AST) -> list[str]:
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            return [node.name]
        if isinstance(node, ast.alias):
            return [] if node.name == "*" else [node.asname or node.name.partition(".")[0]]
        if isinstance(node, ast.Name):
            return [node.id] if isinstance(node.ctx, ast.Store) else []
        return [name for child in ast.iter_child_nodes(node) for name in self.names(child)]


@contextmanager
def missing_imports(*packages: str) -> Iterator[None]:
    """Meanwhile, the modules of these packages load afresh, even if what they import does not."""

    def find_spec(name: str, path: Any, target: Any = None) -> Any:
        is_ours = name.partition(".")[0] in packages
        spec = importlib.machinery.PathFinder.find_spec(name, path) if is_ours else None
        if spec is not None and spec.origin is not None and spec.origin.endswith(".py"):
            spec.loader = TolerantLoader(name, spec.origin)
        return spec

    def unload() -> dict[str, types.ModuleType]:
        names = [name for name in sys.modules if name.partition(".")[0] in packages]
        return {name: sys.modules.pop(name) for name in names}

    finder: Any = types.SimpleNamespace(find_spec=find_spec)
    before = unload()
    # Code from before Python 3.10 looks for them here.
    for name in collections.abc.__all__:
        vars(collections).setdefault(name, getattr(collections.abc, name))
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        unload()
        sys.modules.update(before)
