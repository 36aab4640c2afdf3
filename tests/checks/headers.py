"""Checks that each public header stands alone, as C and as C++, and keeps to the ABI's rules."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wpadded", "-Wundef", "-Werror"]
COMPILERS = [
    [os.environ.get("CC", "cc"), "-xc", "-std=c99", "-Wstrict-prototypes"],
    [os.environ.get("CXX", "c++"), "-xc++", "-std=c++11"],
]
FORBIDDEN = {
    r"\b(_Bool|bool|long|short|int|unsigned)\b": "a type without a fixed width",
    r"\bunion\b": "a union",
    r"\w\s*:\s*\d+\s*[;,]": "a bit-field",
    r"\.\.\.": "variable arguments",
    r"\binline\b": "an inline function",
    r'\bextern\b(?!\s*"C")': "exported data",
    r"(?<!typedef )\benum\s+\w+\s+\*?\w+": "a value of enum type",
}


def code_of(header: Path) -> str:
    """The header without its comments, on the same lines."""
    text = header.read_text("utf-8")
    return re.sub(r"/\*.*?\*/|//[^\n]*", lambda c: "\n" * c[0].count("\n"), text, flags=re.S)


def declared_functions(include: Path) -> set[str]:
    code = "\n".join(map(code_of, include.glob("emerge/*.h")))
    code = re.sub(r"\btypedef\b[^;{]*;", "", code)
    return set(re.findall(r"\b(emerge_\w+)\s*\((?!\s*\*)", code))


def compile_errors(include: Path, header: Path) -> Iterator[str]:
    # Twice, to try the guard. The typedef is there because C forbids an empty file.
    source = f"#include <emerge/{header.name}>\n" * 2 + "typedef int not_empty;\n"
    for compiler in COMPILERS:
        command = [*compiler, *WARNINGS, f"-I{include}", "-fsyntax-only", "-"]
        result = subprocess.run(command, input=source, text=True, capture_output=True)
        if result.returncode != 0:
            yield f"{header}: does not compile alone with {' '.join(compiler)}:\n{result.stderr}"


def problems(include: Path) -> Iterator[str]:
    umbrella = code_of(include / "emerge/emerge.h")
    for header in sorted(include.glob("emerge/*.h")):
        yield from compile_errors(include, header)
        if header.name != "emerge.h" and not re.search(rf'[/"]{header.name}[>"]', umbrella):
            yield f"{header}: emerge.h does not include it"
        for line, text in enumerate(code_of(header).splitlines(), 1):
            for pattern, what in FORBIDDEN.items():
                if re.search(pattern, text):
                    yield f"{header}:{line}: {what} has no place in the ABI"


if __name__ == "__main__":
    sys.exit("\n".join(problems(Path(__file__).resolve().parents[2] / "include")) or 0)
