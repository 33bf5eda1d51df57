"""Reads what an annotation, or a class in `isinstance`, says of a value."""

from __future__ import annotations

import ast
import builtins
import collections.abc
import enum
import types
import typing
from typing import Any

from .library import examples_of
from .project import Project, full_name
from .shape import Shape
from .terms import KINDS, constant

KINDS_BY_NAME = {
    "Iterable": ["list", "iterator"],
    "Iterator": ["iterator"],
    "Generator": ["iterator"],
    "Collection": ["list"],
    "Container": ["list"],
    "Sequence": ["list", "tuple"],
    "MutableSequence": ["list"],
    "Mapping": ["dict"],
    "MutableMapping": ["dict"],
    "OrderedDict": ["dict"],
    "Set": ["set"],
    "MutableSet": ["set"],
    "Callable": ["callable"],
    "Number": ["int", "float"],
    "Real": ["int", "float"],
    "Integral": ["int"],
    "PathLike": ["str"],
    "Hashable": ["int", "str", "tuple"],
    "Sized": ["list", "str"],
}


class Scope(dict[str, Any]):
    """A module's names, with those that it imports only for the type checker."""

    def __init__(self, project: Project, variables: dict[str, Any]) -> None:
        self.project = project
        self.variables = variables

    def __missing__(self, name: str) -> Any:
        for names in (self.variables, vars(builtins)):
            if name in names:
                return names[name]
        for names in (self.project.names_for_checker(self.variables), vars(typing)):
            if name in names:
                return names[name]
        return typing if name == "t" else object


def evaluated(node: ast.expr, scope: Scope) -> Any:
    try:
        return eval(compile(ast.Expression(node), "<annotation>", "eval"), {}, scope)
    except Exception:
        return object


class Annotations:
    def __init__(self, project: Project, variables: dict[str, Any]) -> None:
        self.project = project
        self.scope = Scope(project, variables)

    def declare(self, shape: Shape, node: ast.expr | None) -> None:
        if isinstance(node, ast.BinOp):
            self.declare(shape, node.left)
            self.declare(shape, node.right)
        elif node is not None:
            self.apply(shape, evaluated(node, self.scope), shape.declared)

    def test(self, shape: Shape, node: ast.expr) -> None:
        for part in node.elts if isinstance(node, ast.Tuple) else [node]:
            self.apply(shape, evaluated(part, self.scope), shape.tested)

    def apply(self, shape: Shape, hint: Any, kinds: set[str], depth: int = 0) -> None:
        origin = typing.get_origin(hint)
        if depth > 4:
            return
        if isinstance(hint, (str, typing.ForwardRef)):
            self.apply_text(
                shape, hint if isinstance(hint, str) else hint.__forward_arg__, kinds, depth
            )
        elif origin is typing.Literal:
            kinds.add("example")
            for value in typing.get_args(hint):
                shape.add_example(value)
        elif (
            origin in (typing.Union, getattr(types, "UnionType", typing.Union))
            or type(hint) is tuple
        ):
            for option in typing.get_args(hint) or hint:
                self.apply(shape, option, kinds, depth + 1)
        else:
            self.apply_class(shape, type(None) if hint is None else origin or hint, kinds)
            self.apply_arguments(shape, origin, typing.get_args(hint), depth + 1)

    def apply_text(self, shape: Shape, text: str, kinds: set[str], depth: int) -> None:
        try:
            node = ast.parse(text, mode="eval").body
        except SyntaxError:
            return
        while isinstance(node, ast.BinOp):
            self.apply(shape, evaluated(node.right, self.scope), kinds, depth + 1)
            node = node.left
        self.apply(shape, evaluated(node, self.scope), kinds, depth + 1)

    def apply_class(self, shape: Shape, cls: Any, kinds: set[str]) -> None:
        name = getattr(cls, "__name__", "")
        if not isinstance(cls, type) or cls in (object, Any):
            kinds.add("any")
        elif cls in KINDS:
            kinds.update(
                [KINDS[cls], *(["int"] if cls is float and kinds is shape.declared else [])]
            )
        elif issubclass(cls, enum.Enum):
            kinds.add("example")
            shape.examples += [constant("", f"{full_name(cls)}.{each}") for each in cls.__members__]
        elif self.project.has_class(cls) and not getattr(cls, "_is_protocol", False):
            kinds.add("dict" if hasattr(cls, "__total__") else "instance")
            shape.add_class(cls)
        elif examples := examples_of(name):
            kinds.add("example")
            for example in examples:
                shape.add_term(example)
        else:
            kinds.update(KINDS_BY_NAME.get(name, ["object"]))

    def apply_arguments(
        self, shape: Shape, origin: Any, arguments: tuple[Any, ...], depth: int
    ) -> None:
        if not arguments or not isinstance(origin, type) or origin is type:
            return
        if issubclass(origin, collections.abc.Mapping):
            keys = ["{}", "[]"]
        elif origin is tuple and arguments[-1] is not ...:
            keys = [f"[{index}]" for index in range(len(arguments))]
        elif origin is collections.abc.Callable:
            keys, arguments = ["()"], arguments[-1:]
        else:
            keys = ["[]"]
        for key, argument in zip(keys, arguments):
            self.apply(shape.member(key), argument, shape.member(key).declared, depth)
