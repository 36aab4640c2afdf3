"""`libemerge check`: loads tree files as a game would, and says why one is refused."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from . import _tree_files
from .enums import NodeKind, PortDirection, Type
from .errors import EmergeError
from .nodes import Port
from .world import World

# How the library says that it lacks a name.
_MISSING = re.compile(
    r"'(?P<node>[^']+)' is no node|(?P<word>\w+)' is read, but"
    r"|integer, but is given '(?P<enums>.*)'"
)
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


def _declare_word(world: World, name: str, is_enum: bool) -> None:
    if is_enum:
        world.declare_enums(**{name: 1})
    else:
        world.declare_entries(**{name: Type.ANY})


def _refusals(world: World, path: Path, include_folder: Path | None) -> Iterator[EmergeError]:
    """Tries again for as long as the caller mends what is missing."""
    while True:
        try:
            world.load_tree(path, include_folder)
        except EmergeError as error:
            yield error
        else:
            return


def _missing(error: EmergeError, known: list[str]) -> tuple[str, bool]:
    """The name that a refusal asks for, or "", and whether it is that of a node."""
    found = _MISSING.search(str(error))
    if not found:
        return "", False
    enums = (name for name in re.findall(r"\b[A-Z]\w*", found["enums"] or "") if name not in known)
    return found["node"] or found["word"] or next(enums, ""), bool(found["node"])


def check(path: Path, arguments: argparse.Namespace) -> list[str]:
    """Raises the library's refusal, or gives the names that it had to assume."""
    documents = _tree_files.documents(path)
    models, assumed = _models(documents), []
    with World() as world:
        for name in arguments.entries + arguments.enums:
            _declare_word(world, name, name in arguments.enums)
        for name in dict.fromkeys(arguments.nodes):
            if name not in models:
                _declare_from_use(world, name, documents)
        for error in _refusals(world, path, arguments.include_folder):
            name, is_node = _missing(error, assumed + arguments.enums)
            if is_node and name in models:
                _declare_from_model(world, models.pop(name))
                continue
            if not (name and arguments.assume) or name in assumed:
                raise error
            assumed.append(name)
            if is_node:
                _declare_from_use(world, name, documents)
            else:
                _declare_word(world, name, name.isupper())
    return assumed


def run(arguments: argparse.Namespace) -> int:
    errors = []
    for path in arguments.files:
        try:
            assumed = ", ".join(check(path, arguments))
            print(f"{path}: ok" + (f", if the game declares {assumed}" if assumed else ""))
        except EmergeError as error:
            errors.append(str(error))
            print(error)
    if not arguments.assume and any(map(_MISSING.search, errors)):
        hint = "Name what the game declares with --nodes, --entries and --enums, or use --assume."
        print(hint, file=sys.stderr)
    return 1 if errors else 0
