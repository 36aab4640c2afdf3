"""Gives parameters and fields their roles, by the calling conventions of types.h."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from model import Kind, Role, Variable

# The shapes of a run of parameters, and their roles. The first row that fits takes its run.
CONVENTIONS: dict[tuple[str, ...], tuple[Role, ...]] = {
    ("world*",): (Role.WORLD,),
    ("callbacks",): (Role.CALLBACKS,),
    ("value",): (Role.VALUE,),
    ("const char*", "length"): (Role.DOCUMENT, Role.LENGTH),
    ("const char*",): (Role.TEXT,),
    ("const record*", "size"): (Role.RECORD, Role.SIZE),
    ("const record*",): (Role.RECORD,),
    ("const record[]", "element_size"): (Role.ARRAY, Role.SIZE),
    ("const value[]",): (Role.ARRAY,),
    ("record*", "element_size", "capacity", "count*"): (
        Role.OUT_LIST,
        Role.SIZE,
        Role.CAPACITY,
        Role.FOUND,
    ),
    ("value*", "capacity", "count*"): (Role.OUT_LIST, Role.CAPACITY, Role.FOUND),
    ("char*", "capacity"): (Role.OUT_TEXT, Role.CAPACITY),
    ("record*", "size"): (Role.OUT_RECORD, Role.SIZE),
    ("record[]", "element_size"): (Role.OUT_ARRAY, Role.SIZE),
    ("value[]",): (Role.OUT_ARRAY,),
    ("value*",): (Role.OUT_VALUE,),
    ("count*",): (Role.OUT_VALUE,),
}
_POINTEES = {Kind.VOID: "void", Kind.WORLD: "world", Kind.CHAR: "char", Kind.RECORD: "record"}


def _pointer_shape(parameter: Variable) -> str:
    pointee = _POINTEES.get(parameter.kind, "value")
    if parameter.kind is Kind.VECTOR and parameter.const and not parameter.count:
        pointee = "record"
    elif parameter.kind is Kind.INTEGER and parameter.name in ("count", "size"):
        pointee = parameter.name
    suffix = "[]" if parameter.count else "*"
    return "const " * parameter.const + pointee + "*" * (parameter.pointers - 1) + suffix


def _number_shape(parameter: Variable, earlier: Sequence[Variable]) -> str:
    """A number is a measure by its name, but only after something that it could measure."""
    pointers = [p for p in earlier if p.pointers and p.kind is not Kind.WORLD]
    if parameter.name != "length":
        pointers = [p for p in pointers if not (p.const and p.kind is Kind.CHAR)]
    if parameter.kind is not Kind.INTEGER or not pointers:
        return "value"
    if parameter.name in ("size", "length", "count", "capacity"):
        return parameter.name
    return "element_size" if parameter.name.endswith("_size") else "value"


def _shapes(parameters: Sequence[Variable], tables: set[str]) -> Iterator[str]:
    for index, parameter in enumerate(parameters):
        if parameter.kind is Kind.CALLBACK or (parameter.const and parameter.type in tables):
            yield "callbacks"
        elif parameter.pointers:
            yield _pointer_shape(parameter)
        else:
            yield _number_shape(parameter, parameters[:index])


def _by_convention(parameters: Sequence[Variable], tables: set[str]) -> Iterator[Variable]:
    shapes, at = tuple(_shapes(parameters, tables)), 0
    while at < len(shapes):
        fitting = (roles for run, roles in CONVENTIONS.items() if shapes[at : at + len(run)] == run)
        first, *measures = next(fitting, (Role.RAW,))
        yield replace(parameters[at], role=first)
        for offset, role in enumerate(measures, 1):
            yield replace(parameters[at + offset], role=role, subject=parameters[at].name)
        at += 1 + len(measures)


def _counted(variable: Variable, siblings: Sequence[Variable]) -> Variable:
    """A count measures the last of the arrays that the caller gives with it."""
    given = [
        each.name for each in siblings if each.role is Role.ARRAY and each.count == variable.name
    ]
    if given:
        return replace(variable, role=Role.COUNT, subject=given[-1])
    is_unmeasured = variable.role is Role.OUT_ARRAY and not any(
        each.role is Role.ARRAY and each.count == variable.count for each in siblings
    )
    return replace(variable, role=Role.RAW) if is_unmeasured else variable


def parameter_roles(parameters: Sequence[Variable], tables: set[str]) -> list[Variable]:
    """`tables` names the structs that hold callbacks."""
    placed = list(_by_convention(parameters, tables))
    # A short buffer does not say which it was, so a call can grow only one.
    surplus = [each for each in placed if each.role in (Role.OUT_LIST, Role.OUT_TEXT)][1:]
    placed = [replace(each, role=Role.RAW) if each in surplus else each for each in placed]
    return [_counted(parameter, placed) for parameter in placed]


def _field_role(field: Variable, fields: Sequence[Variable]) -> Variable:
    for array in fields:
        if array.count and field.name == array.count.removesuffix("count") + "size":
            return replace(field, role=Role.SIZE, subject=array.name)
    if field.kind is Kind.CALLBACK:
        role = Role.CALLBACKS
    elif field.pointers:
        role = Role.ARRAY if field.count else Role.TEXT if field.kind is Kind.CHAR else Role.RAW
    else:
        stem = field.name.rstrip("_0123456789")  # A struct that has grown may have a `reserved_2`.
        role = {"size": Role.SIZE, "reserved": Role.RESERVED}.get(stem, Role.VALUE)
    return replace(field, role=role)


def field_roles(fields: Sequence[Variable]) -> list[Variable]:
    """A SIZE with no subject is that of the struct itself."""
    placed = [_field_role(field, fields) for field in fields]
    return [_counted(field, placed) for field in placed]
