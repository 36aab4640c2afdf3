"""The package's modules import only those below them, in annotations and in functions too."""

import ast
import shutil
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import libemerge
from libemerge.cli import COMMANDS

PACKAGE = Path(libemerge.__file__).parent

# These public types name each other, so one side imports the other under TYPE_CHECKING.
BACK_REFERENCES = {
    ("libemerge.values", "libemerge.world"),  # A world makes handles, and each has its `world`.
    ("libemerge.records", "libemerge.agent"),  # An agent has an `intent`, which has an `agent`.
    ("libemerge.records", "libemerge.body"),  # A body has a `pose`, which has a `body`.
}


def imports(node, package, modules, for_typing=False):
    """Yields each module that the code imports, and whether that is under TYPE_CHECKING."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, for_typing) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        source = resolve_name("." * node.level + (node.module or ""), package)
        names = (f"{source}.{alias.name}" for alias in node.names)
        yield from ((name if name in modules else source, for_typing) for name in names)
    is_guard = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in ast.iter_child_nodes(node):
        yield from imports(child, package, modules, for_typing or (is_guard and child in node.body))


def dotted(path):
    return ".".join(("libemerge", *path.with_suffix("").parts)).removesuffix(".__init__")


def check_layers(folder, allowed):
    files = {dotted(path.relative_to(folder)): path for path in folder.rglob("*.py")}
    graph = TopologicalSorter({"libemerge.cli": [f"libemerge.{m}" for m, _ in COMMANDS.values()]})
    for module, path in files.items():
        package = dotted(path.relative_to(folder).with_stem("__init__"))
        for imported, for_typing in imports(ast.parse(path.read_bytes()), package, files):
            if not (for_typing and (module, imported) in allowed):
                graph.add(module, imported)
    graph.prepare()


def test_the_modules_form_no_cycle_but_by_the_back_references():
    check_layers(PACKAGE, BACK_REFERENCES)


@pytest.mark.parametrize("reference", sorted(BACK_REFERENCES))
def test_each_back_reference_is_still_needed(reference):
    with pytest.raises(CycleError):
        check_layers(PACKAGE, BACK_REFERENCES - {reference})


@pytest.mark.parametrize(
    ("file", "code"),
    [
        ("_native.py", "from .values import Handle"),
        ("trees.py", "if TYPE_CHECKING:\n    from .world import World"),
        ("body.py", "def late():\n    from . import agent"),
        ("errors.py", "import libemerge.arrays"),
        ("plot.py", "from libemerge import World"),
        ("values.py", "from .world import World"),
        ("demo/command.py", "from ..cli import main"),
    ],
)
def test_an_import_from_above_is_found(tmp_path, file, code):
    copy = shutil.copytree(PACKAGE, tmp_path / "libemerge")
    with (copy / file).open("a") as source:
        source.write(f"{code}\n")
    with pytest.raises(CycleError):
        check_layers(copy, BACK_REFERENCES)
