"""Checks what a built libemerge.so exports, or what a libemerge.a holds and calls."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from headers import declared_functions

# IEEE 754 fixes the results of these, so they are the same on every platform.
EXACT_MATHS = re.compile(
    r"(sqrt|fabs|floor|ceil|trunc|l{0,2}round|fmod|copysign|ldexp|scalbn|frexp|modf|nextafter)f?"
    r"|__(fpclassify|isnan|isinf|finite|signbit)f?"
)
FORBIDDEN_CALLS = {
    r"abort|_?exit|_Exit|quick_exit|__assert_fail|raise": "ends the host",
    r"v?f?printf|puts|putchar|perror|stdout|stderr": "prints",
    r"strto(d|f|ld)|atof|v?[fs]?scanf|setlocale|__ctype_\w+|to(low|upp)er": "depends on the locale",
    r"is(alnum|alpha|lower|print|punct|space|upper)|strn?casecmp": "depends on the locale",
    r"s?rand(om)?|time|clock(_gettime)?|gettimeofday|getenv": "does not repeat",
    r"strtok": "keeps global state",
}
WRITABLE_SECTION = re.compile(r"\.t?(data|bss)(?!\.rel\.ro)|\*COM\*")


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout


def dynamic_symbols(library: Path | str) -> set[str]:
    rows = map(str.split, output("nm", "-D", "--defined-only", library).splitlines())
    return {name.partition("@")[0] for _, kind, name in rows if kind != "A"}


def shared_problems(library: Path, include: Path) -> Iterator[str]:
    exported = dynamic_symbols(library)
    declared = declared_functions(include)
    for name in sorted(declared - exported):
        yield f"{name}: is declared but not exported"
    for name in sorted(exported - declared):
        yield f"{name}: is exported but not declared"
    if not re.search(r"SONAME\s+libemerge\.so\.\d+$", output("objdump", "-p", library), re.M):
        yield f"{library}: has no versioned SONAME"


def archive_symbols(archive: Path) -> Iterator[tuple[str, str, str, str]]:
    """Each symbol's object file, name, class letter and section."""
    for row in output("nm", "-A", "--format=sysv", archive).splitlines():
        if "|" in row:
            place, _, kind, *_, section = map(str.strip, row.split("|"))
            _, file, name = place.rsplit(":", 2)
            yield file, name, kind, section


def archive_problems(archive: Path) -> Iterator[str]:
    maths = dynamic_symbols(output("cc", "-print-file-name=libm.so.6").strip())
    for file, name, kind, section in archive_symbols(archive):
        if kind == "U":
            call = re.sub(r"^__isoc\d+_|^__(?=\w+_chk$)|_chk$", "", name)
            if call in maths and not EXACT_MATHS.fullmatch(call):
                yield f"{file}: uses {call}, whose result differs between platforms"
            for pattern, fault in FORBIDDEN_CALLS.items():
                if re.fullmatch(pattern, call):
                    yield f"{file}: uses {call}, which {fault}"
        elif WRITABLE_SECTION.match(section):
            yield f"{file}: {name} is a mutable global"
        elif kind.isupper() and not name.startswith(("emerge_", "emg_")):
            yield f"{file}: {name} could clash with a host's name: make it static, or emg_{name}"


def problems(library: Path, include: Path) -> Iterator[str]:
    if library.suffix == ".a":
        return archive_problems(library)
    return shared_problems(library, include)


if __name__ == "__main__":
    root = Path(__file__).resolve().parents[2]
    sys.exit("\n".join(problems(Path(sys.argv[1]), root / "include")) or 0)
