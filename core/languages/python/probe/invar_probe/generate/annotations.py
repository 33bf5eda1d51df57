"""Reads what an annotation, or a class in `isinstance`, says of a value."""

from __future__ import annotations

import ast
import builtins
import collections.abc
import enum
import types
import typing
from typing import Any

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
}
PATHS = ["pathlib.Path('a')", "pathlib.Path('a/b.txt')", "pathlib.Path('/')"]
# By the name of a class of the standard library. Each begins with the module that it needs.
EXAMPLES = {
    "timedelta": [
        f"datetime.timedelta({amount})"
        for amount in (
            "0",
            "seconds=1",
            "seconds=90",
            "hours=-5",
            "days=1",
            "days=45",
            "days=400",
            "microseconds=1500",
        )
    ],
    "datetime": [
        "datetime.datetime(2020, 2, 29, 13, 5)",
        "datetime.datetime(1999, 12, 31, 23, 59, 59, 999999, datetime.timezone.utc)",
    ],
    "date": ["datetime.date(2020, 2, 29)", "datetime.date(2021, 1, 1)"],
    "time": ["datetime.time(0)", "datetime.time(13, 5, 1)"],
    "Decimal": ["decimal.Decimal('0')", "decimal.Decimal('-1.50')", "decimal.Decimal('1000.25')"],
    "Fraction": ["fractions.Fraction(1, 3)", "fractions.Fraction(-4)"],
    "Path": PATHS,
    "PurePath": PATHS,
    "Pattern": ["re.compile('a+')", "re.compile('')"],
    "TextIO": ["io.StringIO()", "io.StringIO('a b\\nc\\n')"],
    "IO": ["io.StringIO('a b\\nc\\n')", "io.BytesIO(b'a b\\nc\\n')"],
    "BinaryIO": ["io.BytesIO()", "io.BytesIO(b'a b\\nc\\n')"],
    "deque": ["collections.deque()", "collections.deque([1, 2, 3])"],
    "bytearray": ["builtins.bytearray(b'ab')"],
    "range": ["builtins.range(0)", "builtins.range(1, 9, 3)"],
    "slice": [
        "builtins.slice(None)",
        "builtins.slice(1, 3)",
        "builtins.slice(None, None, -1)",
        "builtins.slice(-2, 0)",
    ],
    "type": ["builtins.int", "builtins.str", "builtins.ValueError"],
    "Exception": ["builtins.ValueError('a')", "builtins.KeyError('a')"],
    "BaseException": ["builtins.ValueError('a')"],
}


class Scope(dict[str, Any]):
    """Names that are imported only for the type checker are mostly those of `typing`."""

    def __missing__(self, name: str) -> Any:
        if name == "t":
            return typing
        return next((vars(home)[name] for home in (builtins, typing) if name in vars(home)), object)


def evaluated(node: ast.expr, variables: dict[str, Any]) -> Any:
    try:
        return eval(compile(ast.Expression(node), "<annotation>", "eval"), {}, Scope(variables))
    except Exception:
        return object


class Annotations:
    def __init__(self, project: Project, variables: dict[str, Any]) -> None:
        self.project = project
        self.variables = variables

    def declare(self, shape: Shape, node: ast.expr | None) -> None:
        if isinstance(node, ast.BinOp):
            self.declare(shape, node.left)
            self.declare(shape, node.right)
        elif node is not None:
            self.apply(shape, evaluated(node, self.variables), shape.declared)

    def test(self, shape: Shape, node: ast.expr) -> None:
        for part in node.elts if isinstance(node, ast.Tuple) else [node]:
            self.apply(shape, evaluated(part, self.variables), shape.tested)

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
            self.apply(shape, evaluated(node.right, self.variables), kinds, depth + 1)
            node = node.left
        self.apply(shape, evaluated(node, self.variables), kinds, depth + 1)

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
        elif name in EXAMPLES:
            kinds.add("example")
            shape.examples += [constant(text.partition(".")[0], text) for text in EXAMPLES[name]]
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
