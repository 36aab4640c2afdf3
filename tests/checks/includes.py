"""Checks every #include against the floors of src/ in docs/architecture.md, and for circles."""

import re
import sys
from collections import deque
from collections.abc import Iterator
from functools import cache
from pathlib import Path

# From the ground up. A floor may include itself and those before it.
FLOORS = ["base", "terrain", "know", "bodies", "sense", "tactics", "squad", "act", "decide"]
FLOORS += ["world", "debug", "api"]
MAY_INCLUDE = {floor: FLOORS[: height + 1] for height, floor in enumerate(FLOORS)} | {
    "formats": ["base", "api", "formats"],
    "backends": ["backends"],
}
# The minds. The truth must not reach them even through another floor's header.
BLIND_TO_BODIES = {"tactics", "squad", "act", "decide"}

STANDARD = re.compile(
    r"(errno|float|inttypes|limits|math|std(align|arg|bool|def|int|io|lib)|string)\.h"
    r"|(\w*intrin|cpuid|arm_neon|wasm_simd128)\.h"
)
# The one floor that may use each header from outside standard C.
OUTSIDE = {"expat.h": "formats"} | dict.fromkeys(
    [
        "pthread.h",
        "sched.h",
        "stdatomic.h",
        "process.h",
        "windows.h",
        "sys/stat.h",
        "fcntl.h",
        "io.h",
        "unistd.h",
    ],
    "base",
)
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')


@cache
def includes(root: Path, file: Path) -> list[tuple[int, str, Path | None]]:
    """Each include's line and name, and its path from the root if it is the project's own."""
    found = []
    for line, text in enumerate((root / file).read_text("utf-8").splitlines(), 1):
        if match := INCLUDE.match(text):
            paths = [(root / at / match[1]).resolve() for at in (file.parent, "src", "include")]
            own = [p.relative_to(root) for p in paths if p.is_file() and p.is_relative_to(root)]
            found.append((line, match[1], own[0] if own else None))
    return found


def floor_of(file: Path) -> str | None:
    return file.parts[1] if file.parts[0] == "src" else None


def route_to_bodies(root: Path, file: Path, seen: set[Path]) -> list[Path]:
    """A chain of includes from this file into bodies/, or an empty list."""
    if floor_of(file) == "bodies":
        return [file]
    seen.add(file)
    for _, _, target in includes(root, file):
        if target and target not in seen and (route := route_to_bodies(root, target, seen)):
            return [file, *route]
    return []


def objection(root: Path, file: Path, name: str, target: Path | None) -> str | None:
    """Why this file may not include that one, or None."""
    floor = floor_of(file)
    if target and target.parts[0] == "include":
        return None
    if file.parts[0] == "include":
        if name in ("stddef.h", "stdint.h"):
            return None
        return "a public header includes only its own kind, stddef.h and stdint.h"
    if floor is None:
        return "an example uses only the public API" if target and floor_of(target) else None
    if target is None:
        if floor in ("backends", OUTSIDE.get(name)) or STANDARD.fullmatch(name):
            return None
        return f"{floor}/ may not depend on this outside header"
    if floor_of(target) not in MAY_INCLUDE[floor]:
        return f"{floor}/ includes only {', '.join(MAY_INCLUDE[floor])}"
    if floor == "decide" and floor_of(target) == "terrain":
        return "decide/ never calls a backend: it reads the answers to standing queries"
    if floor in BLIND_TO_BODIES and (route := route_to_bodies(root, target, set())):
        return f"{floor}/ never sees bodies/: {' -> '.join(map(str, route))}"
    return None


def sources(root: Path, folder: str) -> list[Path]:
    paths = sorted((root / folder).rglob("*"))
    return [p.relative_to(root) for p in paths if p.suffix in (".c", ".cpp", ".h", ".inc")]


def module_uses(root: Path) -> dict[Path, set[Path]]:
    """The other modules that each module of src/ includes. A module is x.c together with x.h."""
    uses: dict[Path, set[Path]] = {}
    for file in sources(root, "src"):
        module = file.with_suffix("")
        targets = {target.with_suffix("") for _, _, target in includes(root, file) if target}
        uses.setdefault(module, set()).update(targets - {module})
    return uses


def shortest_circle(uses: dict[Path, set[Path]], start: Path) -> list[Path]:
    """The shortest chain of includes from a module back to itself, or an empty list."""
    routes = deque([[start]])
    seen: set[Path] = set()
    while routes:
        route = routes.popleft()
        for module in sorted(uses.get(route[-1], set()) - seen):
            if module == start:
                return [*route, start]
            seen.add(module)
            routes.append([*route, module])
    return []


def circles(root: Path) -> Iterator[str]:
    """Names enough circles to show every module that lies on one."""
    uses = module_uses(root)
    shown: set[Path] = set()
    for module in uses:
        if module not in shown and (circle := shortest_circle(uses, module)):
            shown.update(circle)
            yield f"a circle of includes: {' -> '.join(m.as_posix() for m in circle)}"


def problems(root: Path) -> Iterator[str]:
    yield from circles(root)
    for folder in ("include", "src", "examples"):
        for file in sources(root, folder):
            if folder == "src" and floor_of(file) not in MAY_INCLUDE:
                yield f"{file}: is on none of the floors"
                continue
            for line, name, target in includes(root, file):
                if reason := objection(root, file, name, target):
                    yield f"{file}:{line}: {name}: {reason}"


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path(__file__).resolve().parents[2])) or 0)
