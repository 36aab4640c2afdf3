"""Checks every fenced block of the manual: it is an excerpt of a tested file, or it is tried here.

It needs the Python package and the shared library, which `tests/run docs` gives it.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import commands
from pages import Block, read_manual

from libemerge import EmergeError, World
from libemerge.enums import Type
from libemerge.nodes import Port

_SUFFIXES = {
    "c": (".c", ".h"),
    "cpp": (".cpp", ".h"),
    "csharp": (".cs",),
    "cmake": (".cmake", ".txt"),
    "gdscript": (".gd",),
    "lua": (".lua",),
    "python": (".py",),
    "xml": (".xml",),
    "text": (".map", ".txt"),
}
_WARNINGS = "-Wall", "-Wextra", "-Werror", "-Wno-unused-function", "-Wno-unused-parameter"


class Broken(Exception):
    pass


def _flush_left(text: str) -> str:
    return "".join(f"\n{line.strip()}" for line in text.splitlines()) + "\n"


@cache
def _tested_files(root: Path, suffix: str) -> list[str]:
    folders = "examples", "tests", "bindings"
    files = (file for folder in folders for file in (root / folder).rglob(f"*{suffix}"))
    return [_flush_left(file.read_text("utf-8", "replace")) for file in files]


def _is_excerpt(root: Path, block: Block) -> bool:
    """Indentation is passed over, so that the body of a function can be quoted."""
    code, suffixes = _flush_left(block.code), _SUFFIXES.get(block.language, ())
    return any(code in text for suffix in suffixes for text in _tested_files(root, suffix))


def _run(folder: str, *command: str | Path, code: str = "", **environment: str) -> None:
    result = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | environment,
        input=code,
        text=True,
        capture_output=True,
        timeout=120,
    )
    if result.returncode != 0:
        raise Broken(f"{command[0]} ended with {result.returncode}:\n{result.stderr.strip()}")


def _compile(root: Path, code: str, compiler: str, *language: str) -> None:
    library = Path(os.environ["LIBEMERGE_LIBRARY"])
    command = compiler, *_WARNINGS, f"-I{root}/include", "-include", "emerge/emerge.h", *language
    linking = "-x", "none", library, "-lm", f"-Wl,-rpath,{library.parent}", "-o", "sample"
    with TemporaryDirectory() as folder:
        if "int main(" in code:
            _run(folder, *command, "-", *linking, code=code)
            _run(folder, "./sample")
        else:
            _run(folder, *command, "-fsyntax-only", "-", code=code)


def _c(root: Path, code: str) -> None:
    _compile(root, code, os.environ.get("CC", "cc"), "-std=c11", "-xc")


def _cpp(root: Path, code: str) -> None:
    _compile(root, code, os.environ.get("CXX", "c++"), "-std=c++17", "-xc++")


def _python(root: Path, code: str) -> None:
    with TemporaryDirectory() as folder:
        Path(folder, "sample.py").write_text(code, "utf-8")
        _run(folder, sys.executable, "sample.py")


def _lua(root: Path, code: str) -> None:
    path = f"{root}/bindings/lua/?.lua;{root}/bindings/lua/?/init.lua"
    with TemporaryDirectory() as folder:
        _run(folder, "luajit", "-", code=code, LUA_PATH=path)


def _tree(root: Path, code: str) -> None:
    if not code.startswith(("<?xml", "<root", "<StateTree", "<BehaviorTree")):
        code = f'<root BTCPP_format="4"><BehaviorTree ID="Sample">{code}</BehaviorTree></root>'
    with World() as world:
        # The game that the manual imagines. Any other name is a misspelling.
        world.declare_enums(INTRUDER=1, ROUND=2)
        world.declare_entries(foe=Type.HANDLE)
        world.declare_action("Shoot", {"at": Port()})
        world.declare_action("Reload")
        world.load_tree_text(code)


def _map(root: Path, code: str) -> None:
    with World() as world:
        world.level.load_text(code)


def _json(root: Path, code: str) -> None:
    try:
        json.loads(code)
    except ValueError:
        for line in code.splitlines():
            json.loads(line)


def _shell(root: Path, code: str) -> None:
    if causes := "\n".join(commands.problems(root, code)):
        raise Broken(causes)


_TRIALS: dict[str, Callable[[Path, str], None]] = {
    "c": _c,
    "cpp": _cpp,
    "python": _python,
    "lua": _lua,
    "xml": _tree,
    "text": _map,
    "json": _json,
    "sh": _shell,
}


def _trial(root: Path, language: str, code: str) -> Iterator[str]:
    if language not in _TRIALS:
        yield f"nothing runs a block marked '{language}'"
        return
    try:
        _TRIALS[language](root, code)
    except (Broken, EmergeError, ValueError, subprocess.TimeoutExpired) as error:
        yield str(error)


def block_problems(root: Path, block: Block) -> Iterator[str]:
    if not _is_excerpt(root, block):
        for cause in _trial(root, block.language, block.code):
            yield f"this is no excerpt of a tested file, and {cause}"


def _programs(root: Path) -> Iterator[tuple[Path, str]]:
    """They give fragments of the manual the code that they need round them."""
    for suffix, language in ((".c", "c"), (".py", "python")):
        for file in sorted(root.glob(f"tests/checks/fragments/*{suffix}")):
            yield file, language


def tally(root: Path) -> str:
    blocks = (block for page in read_manual(root) for block in page.blocks())
    kinds = Counter(block.language + " excerpt" * _is_excerpt(root, block) for block in blocks)
    return "Blocks: " + ", ".join(f"{count} {kind}" for kind, count in sorted(kinds.items()))


def problems(root: Path) -> Iterator[str]:
    for page in read_manual(root):
        for block in page.blocks():
            for cause in block_problems(root, block):
                yield f"{page.path.relative_to(root)}:{block.line}: {cause}"
    for file, language in _programs(root):
        for cause in _trial(root, language, file.read_text("utf-8")):
            yield f"{file.relative_to(root)}: {cause}"
