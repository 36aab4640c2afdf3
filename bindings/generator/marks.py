"""What each mark makes of a field, a parameter or a result, and where it may stand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from comments import HeaderError, Mark
from model import Kind, Role, Variable


@dataclass(frozen=True)
class Names:
    """What the argument of a mark may name."""

    enums: set[str]
    functions: set[str]
    handles: set[str]


def misplaced(mark: Mark, name: str) -> HeaderError:
    return HeaderError(mark.place, f"{mark.name} does not fit {name or 'this place'}")


def own_marks(marks: Sequence[Mark], name: str, *allowed: str) -> dict[str, Mark]:
    """The marks of something that is no variable, which must be among those allowed."""
    for mark in marks:
        if mark.name not in allowed:
            raise misplaced(mark, name)
    return {mark.name: mark for mark in marks}


def _argument(mark: Mark, known: set[str], what: str) -> str:
    if mark.argument not in known:
        raise HeaderError(mark.place, f"{mark.name}: there is no {what} '{mark.argument}'")
    return mark.argument


def with_count(variable: Variable, marks: Sequence[Mark], siblings: Sequence[Variable]) -> Variable:
    """Applies `@array`, which roles depend on."""
    counts = {each.name for each in siblings if each.kind is Kind.INTEGER and not each.pointers}
    for mark in marks:
        if mark.name == "@array":
            if not variable.pointers or variable.count:
                raise misplaced(mark, variable.name)
            variable = replace(variable, count=_argument(mark, counts, "count"))
    return variable


def _marked(variable: Variable, mark: Mark, names: Names) -> Variable:
    is_value = variable.role in (Role.VALUE, Role.OUT_VALUE)
    is_number = is_value and variable.kind is Kind.INTEGER and variable.type.startswith("uint")
    is_word = is_number and variable.type == "uint32_t"
    is_pointer = variable.pointers > 0 or variable.kind is Kind.CALLBACK
    is_handle = variable.kind is Kind.HANDLE
    match mark.name:
        case "@bool" if is_number:
            return replace(variable, kind=Kind.BOOL)
        case "@type" if is_word:
            return replace(variable, kind=Kind.ENUM, of=_argument(mark, names.enums, "enum"))
        case "@text" if is_word:
            reader = _argument(mark, names.functions, "function")
            return replace(variable, kind=Kind.TEXT_KEY, of=reader)
        case "@handle" if is_handle:
            return replace(variable, of=_argument(mark, names.handles, "kind of handle"))
        case "@stale" if is_handle:
            return replace(variable, may_be_stale=True)
        case "@optional" | "@nullable" if is_pointer and not variable.nullable:
            return replace(variable, nullable=True, optional=mark.name == "@optional")
        case "@array" if variable.count:
            return variable
    raise misplaced(mark, variable.name)


def with_marks(variable: Variable, marks: Sequence[Mark], names: Names) -> Variable:
    """Applies the marks that depend on a role."""
    for mark in marks:
        variable = _marked(variable, mark, names)
    return variable
