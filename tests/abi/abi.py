"""Holds a built library to every release in releases/, or adds a release there.

abi.py check BUILD    BUILD is a shared build under ASan, with debug information
abi.py freeze BUILD
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LIBRARIES = ("libemerge", "libemerge_embree", "libemerge_detour")
FIXED_STRUCTS = ("emerge_vec3", "emerge_axes")


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout


def exported(library: Path) -> set[str]:
    """Each symbol with its version."""
    rows = map(str.split, output("nm", "-D", "--defined-only", library).splitlines())
    return {name for _, kind, name in rows if kind != "A"}


def dump(library: Path) -> ElementTree.Element:
    """The exported calls and the public types, with no trace of the machine."""
    quiet = "corpus-path", "comp-dir-path", "show-locs", "architecture", "elf-needed"
    public = "--suppressions", HERE / "opaque.ini", "--exported-interfaces-only"
    text = output("abidw", *public, "--short-locs", *(f"--no-{part}" for part in quiet), library)
    return ElementTree.fromstring(text)


def structs(corpus: ElementTree.Element) -> Iterator[tuple[str, ElementTree.Element]]:
    for struct in corpus.iterfind(".//class-decl[@size-in-bits]"):
        yield struct.attrib["name"], struct


def drop_appended_fields(new: ElementTree.Element, old: ElementTree.Element) -> None:
    """abidiff's own rule for appended members also lets swapped and retyped ones through."""
    old_sizes = {name: int(struct.attrib["size-in-bits"]) for name, struct in structs(old)}
    for name, struct in structs(new):
        size = old_sizes.get(name)
        if size is None or name in FIXED_STRUCTS or int(struct.attrib["size-in-bits"]) < size:
            continue
        struct.set("size-in-bits", str(size))
        for member in struct.findall("data-member"):
            if int(member.attrib["layout-offset-in-bits"]) >= size:
                struct.remove(member)


def fields(corpus: ElementTree.Element) -> set[str]:
    """abidiff lets a field be renamed, which breaks source. One that is reserved may be."""
    return {
        f"{name}.{field.attrib['name']}"
        for name, struct in structs(corpus)
        for field in struct.iterfind("data-member/var-decl")
        if not field.attrib["name"].startswith("reserved")
    }


def binary_breaks(released: Path, library: Path) -> Iterator[str]:
    """`released` is a folder with the library's dump and its symbols."""
    symbols = (released / f"{library.stem}.symbols").read_text().split()
    now = exported(library)
    for name in sorted(set(symbols) - now):
        yield f"{name}: is no longer exported"
    closed_nodes = {name.partition("@@")[2] for name in symbols}
    for name in sorted(now - set(symbols)):
        if name.partition("@@")[2] in closed_nodes:
            yield f"{name}: is new, but in a released version node"
    old_dump = released / f"{library.stem}.abi"
    old, new = ElementTree.parse(old_dump).getroot(), dump(library)
    for name in sorted(fields(old) - fields(new)):
        yield f"{name}: is gone"
    drop_appended_fields(new, old)
    with tempfile.TemporaryDirectory() as folder:
        ElementTree.ElementTree(new).write(f"{folder}/new.abi")
        difference = run("abidiff", "--no-added-syms", old_dump, f"{folder}/new.abi")
    if difference.returncode != 0:
        yield difference.stdout


def constants(include: Path) -> dict[str, int]:
    """No field has an enum's type, so these are in no dump."""
    text = "\n".join(path.read_text("utf-8") for path in include.rglob("*.h"))
    found = re.findall(r"^(?:#define| +) *(EMERGE_\w+)(?: = | )(\d\w*)", text, re.M)
    return {name: int(value, 0) for name, value in found}


def constant_breaks(released: Path, include: Path) -> Iterator[str]:
    now = constants(include)
    for name, value in constants(released / "include").items():
        has_risen = name == "EMERGE_RECORDING_FORMAT" and now.get(name, 0) > value
        is_version = name in ("EMERGE_VERSION_MINOR", "EMERGE_VERSION_PATCH")
        if now.get(name) != value and not has_risen and not is_version:
            yield f"{name}: was {value}, and is {now.get(name, 'gone')}"


def ports(model: str) -> set[str]:
    """Each node, and each of its ports with its direction, type and default."""
    found = set()
    for node in ElementTree.fromstring(model).iterfind(".//*[@ID]"):
        found.add(node.attrib["ID"])
        for port in node:
            traits = " ".join(f"{key}={value}" for key, value in sorted(port.attrib.items()))
            found.add(f"{node.attrib['ID']}: {port.tag} {traits}")
    return found


def node_breaks(released: Path, model: str) -> Iterator[str]:
    for port in sorted(ports((released / "nodes.xml").read_text("utf-8")) - ports(model)):
        yield f"{port}: is gone or changed"


def run_client(released: Path, build: Path) -> subprocess.CompletedProcess[str]:
    """Builds the client against the released headers. It prints the library's node model."""
    links = [f"-l{library.stem[3:]}" for library in built(build)]
    backends = f"-DWITH_BACKENDS={int(len(links) == len(LIBRARIES))}"
    flags = "-g", "-fsanitize=address", f"-I{released}/include", f"-L{build}", f"-Wl,-rpath,{build}"
    output("cc", *flags, backends, HERE / "client.c", *links, "-o", build / "client")
    return run(build / "client")


def built(build: Path) -> list[Path]:
    return [path for name in LIBRARIES if (path := build / f"{name}.so").exists()]


def breaks(released: Path, build: Path, include: Path) -> Iterator[str]:
    for library in built(build):
        yield from binary_breaks(released, library)
    yield from constant_breaks(released, include)
    client = run_client(released, build)
    if client.returncode != 0:
        yield f"the client fails:\n{client.stdout}"
    else:
        yield from node_breaks(released, client.stdout)


def record(released: Path, library: Path) -> None:
    ElementTree.ElementTree(dump(library)).write(released / f"{library.stem}.abi")
    (released / f"{library.stem}.symbols").write_text("\n".join(sorted(exported(library))) + "\n")


def freeze(build: Path, include: Path) -> None:
    version = "{EMERGE_VERSION_MAJOR}.{EMERGE_VERSION_MINOR}".format(**constants(include))
    released = HERE / "releases" / version
    if released.exists() or len(built(build)) < len(LIBRARIES):
        sys.exit(f"A release needs both backends, and a version after {version} if that is kept.")
    shutil.copytree(include, released / "include")
    for library in built(build):
        record(released, library)
    client = run_client(released, build)
    client.check_returncode()
    (released / "nodes.xml").write_text(client.stdout, "utf-8")


def main() -> str | int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["check", "freeze"])
    parser.add_argument("build", type=lambda text: Path(text).resolve())
    arguments = parser.parse_args()
    if arguments.command == "freeze":
        freeze(arguments.build, ROOT / "include")
    return (
        "\n".join(
            f"Since {released.name}: {problem}"
            for released in sorted((HERE / "releases").iterdir())
            for problem in breaks(released, arguments.build, ROOT / "include")
        )
        or 0
    )


if __name__ == "__main__":
    sys.exit(main())
