"""Compiled trees, and trees written as Python."""

import sys
from dataclasses import dataclass, field

from . import raw, records
from .errors import FormatError
from .values import Context, Id, Resource


@dataclass(frozen=True)
class Node(records.Node):
    """One node of a compiled tree. Nodes are listed parent first."""

    name: str


def nodes_of(context: Context, owner: Id) -> list[Node]:
    return [
        Node(**vars(node), name=context.text(raw.emerge_get_node_name, owner, number))
        for number, node in enumerate(context.records(records.Node, raw.emerge_get_nodes, owner))
    ]


@dataclass(frozen=True)
class Tree(Resource):
    """A compiled tree of either kind. It goes by name, as its id differs in a copy of the world."""

    flaw: str | None = field(default=None, repr=False)
    """Why it cannot be a brain, as when it reads what only a parent gives it."""

    def __index__(self) -> int:
        if self.flaw:
            raise FormatError(self.flaw)
        return self._context.number(raw.emerge_tree_find, self.name)

    def nodes(self) -> list[Node]:
        return nodes_of(self._context, self)


def tree_of(context: Context, number: int) -> Tree:
    if number == raw.EMERGE_NONE:
        return Tree(context.world, "", "the file holds no tree")
    try:
        return Tree(context.world, context.text(raw.emerge_get_node_name, number, 0))
    except FormatError as error:
        return Tree(context.world, "", str(error))


def as_text(value: object) -> str:
    """A value as a tree would write it."""
    if isinstance(value, tuple):
        return ";".join(map(as_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


class Element:
    """An element of the XML format. A trailing `_` lets a keyword be an attribute, as in `if_`."""

    def __init__(self, tag: str, /, *children: "Element", **attributes: object) -> None:
        self.tag, self.children = tag, children
        self.attributes = {k.removesuffix("_"): as_text(v) for k, v in attributes.items()}
        caller = sys._getframe(1)  # The library's messages name the caller's line.
        self._place = caller.f_code.co_filename, caller.f_lineno

    def __repr__(self) -> str:
        return f"<Element {self.tag} {self.attributes}, {len(self.children)} children>"

    def _add_to(self, context: Context, builder: int) -> None:
        context.call(raw.emerge_builder_locate, builder, *self._place)
        context.call(raw.emerge_builder_begin, builder, self.tag)
        for name, value in self.attributes.items():
            context.call(raw.emerge_builder_set, builder, name, value)
        for child in self.children:
            child._add_to(context, builder)
        context.call(raw.emerge_builder_end, builder)


def build(context: Context, elements: tuple[Element, ...]) -> int:
    builder = context.number(raw.emerge_builder_create)
    try:
        for element in elements:
            element._add_to(context, builder)
        return context.number(raw.emerge_builder_finish, builder)
    except BaseException:
        context.call(raw.emerge_builder_destroy, builder)
        raise
