"""Splits a Doxygen comment into its marks, which shape the bindings, and prose, which does not."""

import re
from dataclasses import dataclass
from pathlib import Path

# Each mark, with the words that it leaves in the prose. docs/Doxyfile has an alias for each.
MARKS = {
    "@bool": "",
    "@type{}": "{}",
    "@text{}": "{}()",
    "@handle{}": "",
    "@array{}": "",
    "@optional": "",
    "@nullable": "",
    "@stale": "",
    "@flags": "",
    "@lookup": "",
    "@irregular": "",
}
DOXYGEN_COMMANDS = ("@file", "@def")
RESULT = "return"

_COMMAND = re.compile(
    r"`[^`\n]*`|@param\s+(?P<parameters>\w+(?:,\w+)*)|(?P<result>@return\b)"
    r"|(?P<name>[@\\]\w+)(?:\{(?P<argument>[^}]*)\})?"
)


@dataclass(frozen=True)
class Place:
    file: Path
    line: int

    def after(self, text: str) -> "Place":
        return Place(self.file, self.line + text.count("\n"))


class HeaderError(Exception):
    def __init__(self, place: Place, message: str) -> None:
        super().__init__(f"{place.file}:{place.line}: {message}")


@dataclass(frozen=True)
class Mark:
    name: str
    argument: str
    place: Place


@dataclass(frozen=True)
class Section:
    """What a `@param` or a `@return` says of one parameter, or of RESULT."""

    target: str
    marks: list[Mark]
    place: Place


@dataclass(frozen=True)
class Comment:
    prose: str = ""
    marks: tuple[Mark, ...] = ()
    sections: tuple[Section, ...] = ()

    def marks_of(self, target: str) -> tuple[Mark, ...]:
        return tuple(mark for s in self.sections if s.target == target for mark in s.marks)


def _spelling(found: re.Match[str]) -> str:
    return (found["name"] or "") + "{}" * (found["argument"] is not None)


def _prose(text: str) -> str:
    """The words before the first section."""
    starts = (found for found in _COMMAND.finditer(text) if found["parameters"] or found["result"])
    text = text[: next((found.start() for found in starts), None)]
    text = _COMMAND.sub(
        lambda m: MARKS[_spelling(m)].format(m["argument"]) if _spelling(m) in MARKS else m[0], text
    )
    return " ".join(re.sub(r"\n\s*\*", " ", text).replace("::", "").split())


def read_comment(comment: str, start: Place) -> Comment:
    text = re.sub(r"^/\*\*<?|\*/$", "", comment)
    own: list[Mark] = []
    sections: list[Section] = []
    marks = own
    for found in _COMMAND.finditer(text):
        place, spelling = start.after(text[: found.start()]), _spelling(found)
        if found["parameters"] or found["result"]:
            marks = []
            targets = (found["parameters"] or RESULT).split(",")
            sections += [Section(target, marks, place) for target in targets]
        elif spelling in MARKS:
            marks.append(Mark(found["name"], found["argument"] or "", place))
        elif spelling and spelling not in DOXYGEN_COMMANDS:
            raise HeaderError(place, f"{found[0]} is no mark; there are {' '.join(MARKS)}")
    return Comment(_prose(text), tuple(own), tuple(sections))
