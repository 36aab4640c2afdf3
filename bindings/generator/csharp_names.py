"""What the names, types and comments of the headers become in C#."""

import html
import re
import textwrap
from collections.abc import Iterable, Iterator

from model import Api, Constant, Enum, Kind, Variable

TYPES = {
    "char": "byte",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "emerge_profiler": "ProfilerTable",  # `Profiler` would clash with that of Unity.
    "emerge_status_code": "Status",
    "emerge_type": "EntryType",  # `Type` would hide System.Type.
}
KEYWORDS = {"base", "checked", "event", "fixed", "in", "lock", "object", "out", "ref", "string"}


def pascal(name: str) -> str:
    return name.lower().removeprefix("emerge_").title().replace("_", "")


def camel(name: str) -> str:
    return "@" + name if name in KEYWORDS else name[0] + pascal(name)[1:]


def type_name(name: str) -> str:
    return TYPES.get(name, pascal(name) if name.startswith("emerge_") else name)


def member_name(enum: Enum, value: Constant) -> str:
    return pascal(value.name.removeprefix(enum.prefix))


def raw_type(variable: Variable) -> str:
    if variable.kind is Kind.CALLBACK:
        return "IntPtr"
    if variable.pointers and variable.kind in (Kind.VOID, Kind.WORLD):
        return "IntPtr" + "*" * (variable.pointers - 1)
    return type_name(variable.type) + "*" * variable.pointers


def safe_type(variable: Variable) -> str:
    """The type of the value that it holds or points to."""
    if variable.kind is Kind.BOOL:
        return "bool"
    return type_name(variable.of if variable.kind is Kind.ENUM else variable.type)


def translated(api: Api, name: str) -> str:
    if name.endswith("_init"):
        return type_name(name.removesuffix("_init")) + ".Default"
    for enum in api.enums:
        for value in enum.values:
            if value.name == name:
                return f"{type_name(enum.name)}.{member_name(enum, value)}"
    if name.isupper():
        return "Id.None" if name == "EMERGE_NONE" else "Constants." + pascal(name)
    return type_name(name)


def summary(api: Api, doc: str) -> list[str]:
    text = html.escape(doc, quote=False)
    text = re.sub(r"(?i)\b(emerge_\w+)(\(\))?", lambda m: translated(api, m[1]), text)
    text = re.sub(r"`([^`]*)`", r"<c>\1</c>", text)
    lines = textwrap.wrap(f"<summary>{text}</summary>", 88, break_on_hyphens=False)
    return ["/// " + line for line in lines]


def block(head: str, body: Iterable[str]) -> Iterator[str]:
    yield head + " {"
    yield from ("    " + line if line else "" for line in body)
    yield "}"


def spaced(parts: Iterable[Iterable[str]]) -> list[str]:
    """The parts with an empty line between each two."""
    return [line for part in parts for line in ("", *part)][1:]
