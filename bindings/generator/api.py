"""Builds the model of the API from the declarations and the marks of the public headers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from comments import RESULT, Comment, HeaderError
from declarations import Declaration, read_header
from marks import Names, misplaced, own_marks, with_count, with_marks
from model import Api, Constant, Enum, Function, Kind, Role, Struct, Variable
from roles import field_roles, parameter_roles

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = ROOT / "include"

BASIC_KINDS = {
    "void": Kind.VOID,
    "char": Kind.CHAR,
    "float": Kind.REAL,
    "double": Kind.REAL,
    "emerge_world": Kind.WORLD,
    "emerge_status": Kind.STATUS,
    "emerge_id": Kind.HANDLE,
    "emerge_vec3": Kind.VECTOR,
} | {f"{sign}int{bits}_t": Kind.INTEGER for sign in ("", "u") for bits in (8, 16, 32, 64)}
FORM_KINDS = {"alias": Kind.INTEGER, "struct": Kind.RECORD, "callback": Kind.CALLBACK}


def _check_sections(declared: Declaration) -> None:
    """Only what can be called has parameters and a result to speak of."""
    is_callable = declared.form in ("function", "callback")
    targets = [RESULT, *(member.name for member in declared.members)] if is_callable else []
    for section in declared.comment.sections:
        if section.target not in targets:
            raise HeaderError(section.place, f"{declared.name} has no '{section.target}'")
    for member in declared.members:
        _check_sections(member)


def _constant(declared: Declaration) -> Constant:
    own_marks(declared.comment.marks, declared.name)
    return Constant(declared.name, declared.value, declared.comment.prose)


def _enum(declared: Declaration) -> Enum:
    marks = own_marks(declared.comment.marks, declared.name, "@flags")
    values = tuple(map(_constant, declared.members))
    return Enum(declared.name, values, declared.comment.prose, "@flags" in marks)


class _Classifier:
    """Knows every name of the headers, since a comment may name what is declared after it."""

    def __init__(self, declarations: list[Declaration]) -> None:
        self.declarations = declarations
        self.kinds = {d.name: FORM_KINDS[d.form] for d in self.all(*FORM_KINDS)} | BASIC_KINDS
        enums = {d.name: d for d in self.all("enum")}
        handles = {
            d.name.removeprefix("EMERGE_KIND_").lower() for d in enums["emerge_kind"].members
        }
        self.names = Names(set(enums), {d.name for d in self.all("function")}, handles)
        self.tables = {
            struct.name
            for struct in self.all("struct")
            if any(self.kind(field) is Kind.CALLBACK for field in struct.members)
        }

    def all(self, *forms: str) -> list[Declaration]:
        return [declared for declared in self.declarations if declared.form in forms]

    def kind(self, declared: Declaration) -> Kind:
        if declared.type not in self.kinds:
            raise HeaderError(declared.place, f"the ABI has no type '{declared.type}'")
        return Kind.CALLBACK if declared.form == "callback" else self.kinds[declared.type]

    def variable(self, declared: Declaration) -> Variable:
        name, kind, doc = declared.name, self.kind(declared), declared.comment.prose
        handle = name if kind is Kind.HANDLE and name in self.names.handles else ""
        return Variable(
            name, declared.type, declared.pointers, declared.const, doc, kind, of=handle
        )

    def variables(
        self, owner: Declaration, roles: Callable[[Sequence[Variable]], list[Variable]]
    ) -> tuple[Variable, ...]:
        marks = {d.name: d.comment.marks + owner.comment.marks_of(d.name) for d in owner.members}
        plain = [self.variable(member) for member in owner.members]
        placed = roles([with_count(each, marks[each.name], plain) for each in plain])
        return tuple(with_marks(each, marks[each.name], self.names) for each in placed)

    def signature(self, declared: Declaration, name: str) -> Function:
        result = self.variable(replace(declared, form="variable", name="result", comment=Comment()))
        result = with_marks(result, declared.comment.marks_of(RESULT), self.names)
        parameters = self.variables(declared, partial(parameter_roles, tables=self.tables))
        return Function(name, result, parameters, declared.comment.prose)

    def callback(self, declared: Declaration) -> Function:
        own_marks(declared.comment.marks, declared.name)
        return self.signature(declared, declared.name)

    def function(self, declared: Declaration) -> Function:
        marks = own_marks(declared.comment.marks, declared.name, "@lookup", "@irregular")
        function = replace(self.signature(declared, declared.name), is_lookup="@lookup" in marks)
        raw = function.having(Role.RAW) if function.acts_on_world else []
        if raw and "@irregular" not in marks:
            advice = "mark its @array, or the function as @irregular"
            raise HeaderError(declared.place, f"no convention covers '{raw[0].name}': {advice}")
        if "@irregular" in marks and not raw:
            raise misplaced(marks["@irregular"], declared.name)
        finds_one = function.having(Role.OUT_VALUE, Role.OUT_RECORD)
        if "@lookup" in marks and (not finds_one or function.having(Role.CAPACITY)):
            raise misplaced(marks["@lookup"], declared.name)
        return function

    def struct(self, declared: Declaration) -> Struct:
        name, init = declared.name, declared.name + "_init"
        own_marks(declared.comment.marks, name)
        signatures = {
            field.name: self.signature(field, f"{name}_{field.name}")
            for field in declared.members
            if field.form == "callback"
        }
        fields = self.variables(declared, field_roles)
        fields = tuple(replace(field, signature=signatures.get(field.name)) for field in fields)
        init = init if init in self.names.functions else ""
        return Struct(name, fields, declared.comment.prose, self.kinds[name], init)


def read_api(include: Path = INCLUDE) -> Api:
    classifier = _Classifier(list(read_header(include / "emerge/emerge.h", set())))
    for declared in classifier.declarations:
        _check_sections(declared)
    for declared in classifier.all("alias", "other"):
        own_marks(declared.comment.marks, declared.name)
    return Api(
        constants=list(map(_constant, classifier.all("constant"))),
        aliases={declared.name: declared.type for declared in classifier.all("alias")},
        enums=list(map(_enum, classifier.all("enum"))),
        structs=list(map(classifier.struct, classifier.all("struct"))),
        callbacks=list(map(classifier.callback, classifier.all("callback"))),
        functions=list(map(classifier.function, classifier.all("function"))),
    )
