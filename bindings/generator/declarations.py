"""Reads the syntax of the public headers.

The ABI's rules leave the headers so little of C that a few patterns cover it. Whatever these do not
match is an error, so that nothing can be left out unseen.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from comments import Comment, HeaderError, Place, read_comment


@dataclass(frozen=True)
class Declaration:
    """Its `members` are values, fields or parameters. The `type` of a function is its result's."""

    form: str
    name: str
    place: Place
    comment: Comment
    type: str
    pointers: int
    const: bool
    value: int
    members: tuple["Declaration", ...]


_REST = r"(?:(?!\*/).)*\*/"
_BEFORE = rf"\s*(?P<before>/\*\*(?!<){_REST})?\s*"
_AFTER = rf"(?:\s*(?P<after>/\*\*<{_REST}))?"
_TYPE = r"(?P<const>const\s+)?(?P<type>\w+)\b\s*(?P<pointers>\**)\s*"
_CALL = r"\s*\((?:void|(?P<members>[^)]*))\);"
_CALLBACK = rf"{_TYPE}\(\*(?P<name>\w+)\){_CALL}"

# For each form that has members, the forms that they may take.
_GRAMMAR = {
    "header": {
        "constant": r"#define (?P<name>\w+) (?P<value>\d\w*)(?=\s)",
        "alias": r"typedef (?P<type>u?int\d+_t) (?P<name>\w+);",
        "enum": r"enum (?P<name>\w+) \{(?P<members>.*?)\n\};",
        "struct": r"typedef struct (?P<name>\w+) \{(?P<members>.*?)\n\} \w+;",
        "callback": rf"typedef {_CALLBACK}",
        "function": rf"EMERGE_API\s+{_TYPE}(?P<name>\w+){_CALL}",
        "other": r'#[^\n]*|extern "C" \{|\}|typedef struct emerge_world emerge_world;',
    },
    "enum": {"constant": r"(?P<name>\w+) =\s+(?P<value>-?\d\w*)(?:,|(?=\s*(?:/|$)))"},
    "struct": {"callback": _CALLBACK, "variable": rf"{_TYPE}(?P<name>\w+);"},
    "function": {"variable": rf"{_TYPE}(?P<name>\w+)(?:,|$)"},
}
_GRAMMAR["callback"] = _GRAMMAR["function"]


def _declaration(form: str, found: re.Match[str], start: Place) -> Declaration:
    def place(group: str) -> Place:
        return start.after(found.string[: max(found.start(group), 0)])

    parts = {name: text for name, text in found.groupdict().items() if text}
    if "before" in parts and "after" in parts:
        raise HeaderError(place("after"), "a declaration has one comment")
    side = "after" if "after" in parts else "before"
    return Declaration(
        form,
        parts.get("name", ""),
        place("code"),
        read_comment(parts.get(side, ""), place(side)),
        parts.get("type", ""),
        len(parts.get("pointers", "")),
        "const" in parts,
        int(parts.get("value", "0"), 0),
        tuple(_members(form, parts["members"], place("members"))) if "members" in parts else (),
    )


def _members(owner: str, text: str, start: Place) -> Iterator[Declaration]:
    at = 0
    while rest := text[at:].lstrip():
        for form, pattern in _GRAMMAR[owner].items():
            if found := re.compile(f"{_BEFORE}(?P<code>{pattern}){_AFTER}", re.S).match(text, at):
                yield _declaration(form, found, start)
                at = found.end()
                break
        else:
            rest = re.sub(rf"^{_BEFORE}", "", rest, flags=re.S) or rest
            place = start.after(text.removesuffix(rest))
            raise HeaderError(place, f"cannot read '{rest.splitlines()[0]}'")


def read_header(header: Path, done: set[str]) -> Iterator[Declaration]:
    """What it declares, after what the headers that it includes do."""
    done.add(header.name)
    text = header.read_text("utf-8")
    for name in re.findall(r"^#include <emerge/(\w+\.h)>", text, re.M):
        if name not in done:
            yield from read_header(header.with_name(name), done)
    yield from _members("header", text, Place(header, 1))
