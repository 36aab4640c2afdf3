"""The part of a world that no snapshot holds. A pickle replays the log of its steps."""

import ctypes as c
import os
from collections.abc import Callable
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, TypeAlias

from . import _tree_files, backends, raw, trees
from ._files import FileReader, ReadFile
from ._library import Function
from ._marshal import make_desc
from .batched import AfterFunction, BatchedLeaf, BatchFunction
from .blackboard import as_type
from .enums import NodeKind, Type
from .errors import NotFoundError
from .nodes import HaltFunction, PortTypes, TickFunction, halt_callback, port_array, tick_callback
from .trees import Element, Tree
from .values import Action, Context, WorldBase

Step: TypeAlias = tuple[str, tuple[Any, ...]]
"""The name of a method, and its arguments."""


class Setup(WorldBase):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._steps: list[Step] = []
        self._reader: FileReader | None = None

    def _log_step(self, method: Callable[..., object], *arguments: object) -> None:
        # Pickles store the method's name, so that name cannot change.
        self._steps.append((method.__name__, arguments))

    def _declare(self, kind: str, name: str, value: int) -> None:
        declare = raw.emerge_entry_declare if kind == "entry" else raw.emerge_enum_declare
        self._context.call(declare, name, value)
        if kind == "entry":
            self._context.spelling.declare(name)
        self._log_step(self._declare, kind, name, int(value))

    def declare_entries(self, /, **types: Type | type) -> None:
        """Names the entries that the host will write, so that trees may read them."""
        for name, kind in types.items():
            self._declare("entry", name, as_type(kind))

    def declare_enums(self, /, **values: int) -> None:
        """Names integers for trees. Tags are named this way, each by its mask."""
        for name, value in values.items():
            self._declare("enum", name, value - 2**64 if 2**63 <= value < 2**64 else value)

    def enum(self, name: str) -> int:
        """The value of an enum that the host or a file has declared."""
        return self._context.number(raw.emerge_enum_find, name)

    def tags(self, *names: str) -> int:
        """The mask of the tags that have these names."""
        return reduce(or_, map(self.enum, names), 0) % 2**64

    def declare_action(self, name: str, ports: PortTypes | None = None) -> Action:
        """Declares a leaf that starts a ticket, and runs until the host finishes that."""
        ports = dict(ports or {})
        array, size = port_array(ports), c.sizeof(raw.emerge_port)
        number = self._context.number(raw.emerge_action_declare, name, array, size, len(array))
        self._context.action_ids[name], self._context.action_names[number] = number, name
        self._context.action_ports[name] = tuple(ports)
        self._log_step(self.declare_action, name, ports)
        return self.action(name)

    def action(self, name: str) -> Action:
        if name not in self._context.action_ids:
            raise NotFoundError(f"there is no action '{name}'")
        return Action(self._context.world, name)

    def declare_node(
        self,
        name: str,
        tick: TickFunction,
        ports: PortTypes | None = None,
        halt: HaltFunction | None = None,
        kind: NodeKind = NodeKind.LEAF,
        pure: bool = False,
    ) -> None:
        """Declares a function as a leaf, a decorator or a control.

        A `pure` one depends on its ports alone, and is not called while they stay the same.
        """
        ports = dict(ports or {})
        desc = make_desc(raw.emerge_node_desc, {"kind": kind, "pure": bool(pure)})
        desc.tick = tick_callback(self._context, tick, ports)
        self._declare_callback(name, desc, ports, halt)
        self._log_step(self.declare_node, name, tick, ports, halt, kind, pure)

    def declare_batch(
        self,
        name: str,
        tick: BatchFunction,
        ports: PortTypes | None = None,
        after: AfterFunction | None = None,
        halt: HaltFunction | None = None,
        pure: bool = False,
    ) -> None:
        """Declares a leaf or a condition whose function takes `Calls`: all its agents at once.

        `tick` is asked ahead, also for agents that will not reach the leaf, so it must only answer:
        with a bool or a `Result` for each row, and through ports and memory. `after` is then given
        the rows that did reach it, and is the place to change the game. `halt` takes one `Call`.
        """
        ports = dict(ports or {})
        leaf = BatchedLeaf(self._context, ports)
        desc = make_desc(raw.emerge_node_desc, {"pure": bool(pure)})
        desc.tick_batch = leaf.tick_callback(tick)
        if after:
            desc.after_batch = leaf.after_callback(after)
        self._declare_callback(name, desc, ports, halt)
        self._log_step(self.declare_batch, name, tick, ports, after, halt, pure)

    def _declare_callback(
        self, name: str, desc: raw.emerge_node_desc, ports: PortTypes, halt: HaltFunction | None
    ) -> None:
        desc.port_count, desc.port_size = len(ports), c.sizeof(raw.emerge_port)
        desc.ports = port_array(ports)
        if halt:
            desc.halt = halt_callback(self._context, halt, ports)
        self._context.call(raw.emerge_node_declare, name, desc)
        self._context.callbacks["node", name] = desc

    def node_model(self) -> str:
        """XML for Groot2's palette."""
        return self._context.buffer(raw.emerge_get_node_model)[:-1].decode()

    def set_file_reader(self, read: ReadFile | None) -> None:
        """Has trees and maps read by a function, which gives a path's bytes or None.

        None gives the disk back. A pickle or a copy keeps the trees, and leaves the function."""
        reader = None if read is None else FileReader(read)
        table = None if reader is None else reader.table(self._context)
        self._context.install(raw.emerge_set_file_reader, table)
        self._reader = reader

    def _load_file(self, path: str, include_folder: str | None) -> int:
        self._context.call(raw.emerge_set_include_folder, include_folder)
        return self._context.number(raw.emerge_tree_load_file, path)

    def _load_files(self, files: dict[str, bytes]) -> None:
        with _tree_files.extracted(files) as path:
            self._load_file(str(path), path.anchor)
        self._log_step(self._load_files, files)

    def _load_kept_files(self, files: dict[str, bytes]) -> None:
        """Replays the step that pickles of release 1.0 have in place of `_load_files`."""
        self._load_files({name: _tree_files.upgraded(data) for name, data in files.items()})

    def _load_from_reader(self, reader: FileReader, path: str, folder: str | None) -> int:
        with reader.keeping() as files:
            tree = self._load_file(path, folder)
        self._log_step(self._load_archived_files, files, path, folder)
        return tree

    def _load_archived_files(self, files: dict[str, bytes], path: str, folder: str | None) -> None:
        """Replays a load from a reader, in a new world that has none."""
        self.set_file_reader(files.get)
        self.load_tree(path, folder)
        self.set_file_reader(None)

    def load_tree(
        self, path: str | os.PathLike[str], include_folder: str | os.PathLike[str] | None = None
    ) -> Tree:
        """Loads every tree in a file, in place of any of the same name, and gives the main one."""
        folder = None if include_folder is None else os.fspath(include_folder)
        if self._reader:
            tree = self._load_from_reader(self._reader, os.fspath(path), folder)
        else:
            tree = self._load_file(os.fspath(path), folder)
            self._log_step(self._load_files, _tree_files.read_with_includes(Path(path)))
        return trees.tree_of(self._context, tree)

    def load_tree_text(self, text: str, name: str | None = None) -> Tree:
        """The same from XML text. `name` stands for it in messages."""
        data = text.encode()
        tree = self._context.number(raw.emerge_tree_load_text, data, len(data), name)
        self._log_step(self.load_tree_text, text, name)
        return trees.tree_of(self._context, tree)

    def build_tree(self, *elements: Element) -> Tree:
        """The same from elements."""
        tree = trees.build(self._context, elements)
        self._log_step(self.build_tree, *elements)
        return trees.tree_of(self._context, tree)

    def tree(self, name: str) -> Tree:
        return trees.tree_of(self._context, self._context.number(raw.emerge_tree_find, name))

    def _set_backend(
        self, method: Callable[..., None], given: object, put: Function, table: Any
    ) -> None:
        self._context.install(put, table)
        self._steps = [step for step in self._steps if step[0] != method.__name__]
        self._log_step(method, given)

    def set_raycast(self, cast: backends.Raycast | None) -> None:
        """Lets a function answer all rays. None gives them back to the level."""
        table = None if cast is None else backends.raycast_table(self._context, cast)
        self._set_backend(self.set_raycast, cast, raw.emerge_set_raycast_backend, table)

    def set_navigation(self, backend: backends.Navigation | backends.Router | None) -> None:
        """Lets an object answer all questions about walking. None gives them back to the level."""
        table = None if backend is None else backends.navigation_table(self._context, backend)
        self._set_backend(self.set_navigation, backend, raw.emerge_set_navigation_backend, table)

    def set_appraiser(self, appraise: backends.Appraiser | None) -> None:
        """Sets who rates the bodies that have a cone's `appraised_tags`."""
        table = None if appraise is None else backends.appraiser_table(self._context, appraise)
        self._set_backend(self.set_appraiser, appraise, raw.emerge_set_appraiser, table)
