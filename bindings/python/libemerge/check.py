"""`libemerge check`: loads tree files as a game would, and says why one is refused."""

import argparse
import re
import sys
from pathlib import Path
from xml.etree.ElementTree import Element

from . import _tree_files
from .enums import NodeKind, PortDirection, Type
from .errors import EmergeError
from .nodes import Port
from .world import World

Files = dict[Path, list[Element]]  # A path maps to its document and those that it includes.

# These are the library's messages about an undeclared name.
_MISSING = re.compile(
    r"'(?P<node>[^']+)' is no node|(?P<symbol>\w+)' is read, but"
    r"|integer, but is given '(?P<enums>.*)'"
)
_TREES = ("BehaviorTree", "StateTree")
_KINDS = {"Decorator": NodeKind.DECORATOR, "Control": NodeKind.CONTROL}
_DIRECTIONS = {"output_port": PortDirection.OUT, "inout_port": PortDirection.IN_OUT}


def _names(text: str) -> list[str]:
    return [name for name in text.split(",") if name]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    for kind in ("nodes", "entries", "enums"):
        parser.add_argument(
            f"--{kind}",
            action="extend",
            type=_names,
            default=[],
            metavar="A,B",
            help=f"the {kind} that the game declares",
        )
    parser.add_argument(
        "--assume",
        action="store_true",
        help="take any other unknown name for one of the game's, and list those",
    )
    parser.add_argument("--include-folder", type=Path, help="what includes may reach")


def _declare_from_model(world: World, model: Element) -> None:
    ports = {
        port.get("name", ""): Port(direction=_DIRECTIONS.get(port.tag, PortDirection.IN))
        for port in model
        if port.tag.endswith("_port")
    }
    world.declare_node(model.attrib["ID"], bool, ports, kind=_KINDS.get(model.tag, NodeKind.LEAF))


def _declare_from_use(world: World, name: str, documents: list[Element]) -> None:
    """Gives the node whatever ports and children the files give it."""
    uses = [e for root in documents for e in root.iter() if e.get("ID", e.tag) == name]
    attributes = [(key, value) for use in uses for key, value in use.items()]
    literal = {key for key, value in attributes if not re.fullmatch(r"\{@?\w+\}", value)}
    ports = {
        key: Port(direction=PortDirection.IN if key in literal else PortDirection.OUT)
        for key, _ in attributes
        if key not in ("ID", "name") and not key.startswith("_")
    }
    kinds = NodeKind.LEAF, NodeKind.DECORATOR, NodeKind.CONTROL
    world.declare_node(name, bool, ports, kind=kinds[min(max(map(len, uses), default=0), 2)])


def _models(documents: list[Element]) -> dict[str, Element]:
    found = (model for root in documents for model in root.iterfind("TreeNodesModel/*[@ID]"))
    return {model.attrib["ID"]: model for model in found if model.tag != "SubTree"}


def _declare_symbol(world: World, name: str, is_enum: bool) -> None:
    if is_enum:
        world.declare_enums(**{name: 1})
    else:
        world.declare_entries(**{name: Type.ANY})


class _Checker:
    """Loads one file into a world of its own, declaring what the library asks for if it may."""

    def __init__(
        self, world: World, arguments: argparse.Namespace, files: Files, path: Path
    ) -> None:
        self.world, self.arguments = world, arguments
        self.others = {other: documents for other, documents in files.items() if other != path}
        self.documents = [document for documents in files.values() for document in documents]
        self.models = _models(self.documents)
        self.assumed: list[str] = []
        for name in arguments.entries + arguments.enums:
            _declare_symbol(world, name, name in arguments.enums)
        for name in dict.fromkeys(arguments.nodes):
            self._declare_node(name)

    def _declare_node(self, name: str) -> None:
        if name in self.models:
            _declare_from_model(self.world, self.models.pop(name))
        else:
            _declare_from_use(self.world, name, self.documents)

    def _load_linked(self, tree: str) -> bool:
        for path, documents in self.others.items():
            if any(
                e.get("ID") == tree for root in documents for e in root.iter() if e.tag in _TREES
            ):
                del self.others[path]
                self.load(path)
                return True
        return False

    def _assume(self, found: re.Match[str]) -> bool:
        named = [found["node"] or found["symbol"], *re.findall(r"\b[A-Z]\w*", found["enums"] or "")]
        new = [name for name in named if name and name not in self.assumed + self.arguments.enums]
        for name in new:
            if found["node"]:
                self._declare_node(name)
            else:
                _declare_symbol(self.world, name, name.isupper() or bool(found["enums"]))
        self.assumed += new
        return bool(new)

    def _resolve(self, message: str) -> bool:
        if linked := re.search(r"there is no tree '(.*?)'", message):
            return self._load_linked(linked[1])
        found = _MISSING.search(message)
        if found and found["node"] in self.models:
            self._declare_node(found["node"])
            return True
        return bool(found and self.arguments.assume and self._assume(found))

    def load(self, path: Path) -> None:
        while True:
            try:
                self.world.load_tree(path, self.arguments.include_folder)
                return
            except EmergeError as error:
                if not self._resolve(str(error)):
                    raise


def run(arguments: argparse.Namespace) -> int:
    files = {path: _tree_files.documents(path) for path in arguments.files}
    errors = []
    for path in files:
        try:
            with World() as world:
                checker = _Checker(world, arguments, files, path)
                checker.load(path)
            assumed = ", ".join(checker.assumed)
            print(f"{path}: ok" + (f", if the game declares {assumed}" if assumed else ""))
        except EmergeError as error:
            errors.append(str(error))
            print(error)
    if not arguments.assume and any(map(_MISSING.search, errors)):
        hint = "Name what the game declares with --nodes, --entries and --enums, or use --assume."
        print(hint, file=sys.stderr)
    return 1 if errors else 0
