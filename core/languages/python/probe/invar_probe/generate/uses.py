"""Follows each value through the statements of a function, and notes what is done with it."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import Any

from ..outline.syntax import dotted_name
from .shape import Shape
from .support import StandIn
from .terms import KINDS

Shapes = list[Shape]

NO_VALUE = object()
MOST_ALIASES = 4
KINDS_OF_NODES: dict[type, str] = {
    ast.List: "list",
    ast.ListComp: "list",
    ast.Tuple: "tuple",
    ast.Dict: "dict",
    ast.DictComp: "dict",
    ast.Set: "set",
    ast.SetComp: "set",
    ast.JoinedStr: "str",
    ast.Compare: "bool",
    ast.Lambda: "callable",
}
KINDS_OF_CALLS = {
    **{name: name for name in KINDS.values()},
    "len": "int",
    "sorted": "list",
    "frozenset": "set",
    "iter": "iterator",
    "OrderedDict": "dict",
}


def note(shapes: Iterable[Shape], *uses: str) -> None:
    for shape in shapes:
        shape.uses.update(uses)


def members(shapes: Shapes, key: str) -> Shapes:
    return [shape.member(key) for shape in shapes]


class Uses(ast.NodeVisitor):
    """Each visit gives the shapes that an expression may stand for. Order is not minded."""

    def __init__(self, variables: dict[str, Any], names: dict[str, Shapes]) -> None:
        self.variables = variables
        self.names = names
        self.results: Shapes = []

    def of(self, node: ast.AST | None, *uses: str) -> Shapes:
        shapes: Shapes = (self.visit(node) if node is not None else None) or []
        note(shapes, *uses)
        return shapes

    def resolve(self, node: ast.AST) -> Any:
        """What a global name, or an attribute of one, stands for."""
        first, *rest = dotted_name(node) or [""]
        value = NO_VALUE if first in self.names else self.variables.get(first, NO_VALUE)
        for name in rest:
            is_known = value is not NO_VALUE and not isinstance(value, StandIn)
            value = getattr(value, name, NO_VALUE) if is_known else NO_VALUE
        return value

    def value_of(self, node: ast.AST | None) -> Any:
        if node is None:
            return NO_VALUE
        try:
            return ast.literal_eval(node)
        except (TypeError, ValueError):
            return self.resolve(node)

    def kind_of(self, node: ast.AST | None) -> str:
        if isinstance(node, ast.Call):
            return KINDS_OF_CALLS.get("".join(dotted_name(node.func)[-1:]), "")
        return KINDS_OF_NODES.get(type(node)) or KINDS.get(type(self.value_of(node)), "")

    def liken(self, shapes: Shapes, other: ast.AST | None, use: str = "like") -> None:
        """The other is compared with them, or may take their place."""
        if kind := self.kind_of(other):
            note(shapes, f"{use}:{kind}")
        if (value := self.value_of(other)) is not NO_VALUE:
            for shape in shapes:
                shape.add_example(value)

    def bind(self, target: ast.AST, shapes: Shapes) -> None:
        if isinstance(target, ast.Name):
            known = self.names.setdefault(target.id, [])
            known += [shape for shape in shapes if shape not in known][: MOST_ALIASES - len(known)]
        elif isinstance(target, (ast.Tuple, ast.List)):
            is_open = any(isinstance(part, ast.Starred) for part in target.elts)
            note(shapes, "iter", "unpack")
            for index, part in enumerate(target.elts):
                self.bind(part, members(shapes, "[]" if is_open else f"[{index}]"))
        elif isinstance(target, ast.Starred):
            self.bind(target.value, [])
        else:
            self.of(target)

    def loop(self, target: ast.AST, source: ast.expr) -> None:
        name = "".join(dotted_name(source.func)[-1:]) if isinstance(source, ast.Call) else ""
        parts = target.elts if isinstance(target, ast.Tuple) else []
        if isinstance(source, ast.Call) and name in ("zip", "enumerate") and parts:
            for part, argument in zip(parts if name == "zip" else parts[1:], source.args):
                self.loop(part, argument)
        elif (
            isinstance(source, ast.Call)
            and isinstance(source.func, ast.Attribute)
            and name == "items"
        ):
            mappings = self.of(source.func.value, "attr:items")
            for part, key in zip(parts, ("{}", "[]")):
                self.bind(part, members(mappings, key))
        else:
            self.bind(target, members(self.of(source, "iter"), "[]"))

    def assign(self, target: ast.expr, value: ast.expr, shapes: Shapes) -> None:
        if isinstance(target, ast.Name) and self.value_of(value) is not None:
            self.liken(self.names.get(target.id, []), value)
        self.bind(target, shapes)

    def visit_Name(self, node: ast.Name) -> Shapes:
        return list(self.names.get(node.id, []))

    def visit_Assign(self, node: ast.Assign) -> None:
        shapes = self.of(node.value)
        for target in node.targets:
            self.assign(target, node.value, shapes)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        if node.value is not None:
            self.assign(node.target, node.value, self.of(node.value))

    def visit_NamedExpr(self, node: ast.NamedExpr) -> Shapes:
        shapes = self.of(node.value)
        self.bind(node.target, shapes)
        return shapes

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.visit_BinOp(ast.BinOp(node.target, node.op, node.value))

    def visit_BinOp(self, node: ast.BinOp) -> None:
        use = f"op:{type(node.op).__name__}"
        if isinstance(node.op, ast.Mod) and self.kind_of(node.left) == "str":
            self.of(node.right, "format")
            return
        for own, other in ((node.left, node.right), (node.right, node.left)):
            self.of(own, use, f"{use}:{self.kind_of(other)}")

    def visit_UnaryOp(self, node: ast.UnaryOp) -> None:
        is_test = isinstance(node.op, ast.Not)
        self.of(node.operand, "test" if is_test else f"op:{type(node.op).__name__}")

    def visit_BoolOp(self, node: ast.BoolOp) -> Shapes:
        tested = [shape for value in node.values[:-1] for shape in self.of(value, "test")]
        if isinstance(node.op, ast.And):
            return self.of(node.values[-1])
        self.liken(tested, node.values[-1])
        return tested + self.of(node.values[-1])

    def visit_IfExp(self, node: ast.IfExp) -> Shapes:
        self.of(node.test, "test")
        return self.of(node.body) + self.of(node.orelse)

    def visit_If(self, node: ast.If | ast.While) -> None:
        self.of(node.test, "test")
        for statement in node.body + node.orelse:
            self.visit(statement)

    def visit_While(self, node: ast.While) -> None:
        """The second time, it uses what the first has assigned."""
        self.visit_If(node)
        self.visit_If(node)

    def visit_Compare(self, node: ast.Compare) -> None:
        for left, operator, right in zip(
            [node.left, *node.comparators], node.ops, node.comparators
        ):
            if isinstance(operator, (ast.In, ast.NotIn)):
                self.membership(left, right)
                continue
            is_order = isinstance(operator, (ast.Lt, ast.LtE, ast.Gt, ast.GtE))
            for own, other in ((left, right), (right, left)):
                shapes = self.of(own, *(["order"] if is_order else []))
                self.liken(shapes, other, "order" if is_order else "equal")

    def membership(self, left: ast.expr, right: ast.expr) -> None:
        elements = self.of(left, "in")
        containers = self.of(right, "contains", f"contains:{self.kind_of(left)}")
        if isinstance(key := self.value_of(left), str):
            members(containers, f"[{key!r}]")
        options = self.value_of(right)
        if type(options) in (list, tuple, set, frozenset, dict):
            for option in sorted(options, key=repr)[:8]:
                self.liken(elements, ast.Constant(option), "equal")

    def visit_Subscript(self, node: ast.Subscript) -> Shapes:
        owners = self.of(node.value, *(["store"] if isinstance(node.ctx, ast.Store) else []))
        if isinstance(node.slice, ast.Slice):
            for bound in (node.slice.lower, node.slice.upper, node.slice.step):
                self.of(bound, "arg:range:0")
            note(owners, "slice")
            return owners
        self.of(node.slice, "key")
        key = self.value_of(node.slice)
        note(owners, "index", f"index:{KINDS.get(type(key), '')}")
        return members(owners, f"[{key!r}]" if isinstance(key, str) else "[]")

    def visit_For(self, node: ast.For | ast.AsyncFor) -> None:
        self.loop(node.target, node.iter)
        for statement in node.body + node.orelse:
            self.visit(statement)

    def visit_comprehension(self, node: ast.comprehension) -> None:
        self.loop(node.target, node.iter)
        for condition in node.ifs:
            self.of(condition, "test")

    def generic_visit(self, node: ast.AST) -> None:
        """The loops of a comprehension come before the element that uses their variables."""
        children = list(ast.iter_child_nodes(node))
        for child in sorted(children, key=lambda each: not isinstance(each, ast.comprehension)):
            self.visit(child)

    def visit_withitem(self, node: ast.withitem) -> None:
        shapes = self.of(node.context_expr, "with")
        if node.optional_vars is not None:
            self.bind(node.optional_vars, shapes)

    def visit_Await(self, node: ast.Await) -> Shapes:
        return self.of(node.value, "attr:__await__")

    def visit_Starred(self, node: ast.Starred) -> None:
        self.of(node.value, "star")

    def visit_YieldFrom(self, node: ast.YieldFrom) -> None:
        self.of(node.value, "iter")

    def visit_FormattedValue(self, node: ast.FormattedValue) -> None:
        self.of(node.value, "format")

    def visit_Return(self, node: ast.Return) -> None:
        self.results += self.of(node.value, "return")
