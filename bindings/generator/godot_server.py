"""Writes the tables from which the Godot add-on registers EmergeServer, and its reference page."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from godot_docs import enum_name, markup, short
from godot_units import kind_of
from model import Api, Constant, Enum, Function, Kind, Role, Struct, Variable

INPUTS = (Role.VALUE, Role.TEXT, Role.DOCUMENT, Role.RECORD, Role.ARRAY)
OUTPUTS = (Role.OUT_VALUE, Role.OUT_TEXT, Role.OUT_RECORD, Role.OUT_ARRAY, Role.OUT_LIST)
TYPES = {
    Kind.BOOL: "bool",
    Kind.INTEGER: "int",
    Kind.ENUM: "int",
    Kind.REAL: "float",
    Kind.HANDLE: "RID",
    Kind.CHAR: "String",
    Kind.RECORD: "Dictionary",
    Kind.VECTOR: "Variant",
}
OWN_METHOD = re.compile(r"^/// (\w+)\((.*)\) -> (\w+)\n((?:///.*\n)+)GD_METHOD\(\1\)", re.MULTILINE)
DESCRIPTION = """The whole C library, for what the nodes do not offer. A world node has one as its
[code]server[/code]. Each call of the C reference is here without its prefix. A handle is
an [RID], and a record is a [Dictionary] whose missing keys have their defaults. Vectors are in
Godot's axes, angles in degrees, and lengths in pixels in 2D, also where the text says otherwise. A
refused call logs its cause, and returns false, null or an empty value."""


@dataclass(frozen=True)
class Method:
    name: str
    arguments: list[tuple[str, str]]
    optional: int
    result: str
    doc: str
    # These are the `run` and the `data` of its gd_method.
    target: str


def _fields(struct: Struct) -> list[Variable]:
    return [field for field in struct.fields if field.role is Role.VALUE]


def _variable(variable: Variable, owner: str, *more: str) -> str:
    parts = [f'.name = "{variable.name}"', f".kind = GD_KIND_{kind_of(variable, owner)}"]
    parts.append(f".size = sizeof({variable.type})")
    if variable.kind is Kind.RECORD:
        parts.append(f".record = &gd_record_{variable.type}")
    return "{" + ", ".join([*parts, *more]) + "}"


def _record(struct: Struct) -> Iterator[str]:
    name = struct.name
    if struct.init:
        yield f"static void init_{name}(void *record) {{ {struct.init}(record, sizeof({name})); }}"
    rows = (_variable(f, name, f".offset = offsetof({name}, {f.name})") for f in _fields(struct))
    yield f"static const gd_variable fields_{name}[] = {{{', '.join(rows)}, {{0}}}};"
    init = f"init_{name}" if struct.init else "NULL"
    yield f"const gd_record gd_record_{name} = {{{init}, fields_{name}}};"


def _parameter(function: Function, parameter: Variable) -> str:
    subject = function.parameter(parameter.count).subject if parameter.count else parameter.subject
    names = [each.name for each in function.parameters[1:]]
    return _variable(
        parameter,
        function.name,
        f".role = GD_ROLE_{parameter.role.name}",
        f".subject = {names.index(subject or parameter.name)}",
        f".is_nullable = {parameter.nullable:d}",
    )


def _function(function: Function) -> Iterator[str]:
    name, parameters = function.name, function.parameters[1:]
    slots = [
        f"slots[{i}].{'pointer' if each.pointers else 'of_' + each.type}"
        for i, each in enumerate(parameters)
    ]
    yield f"static emerge_status invoke_{name}(emerge_world *world, const gd_slot *slots) {{"
    yield f"    (void)slots; return {name}({', '.join(['world', *slots])}); }}"
    rows = "".join(_parameter(function, each) + ", " for each in parameters)
    yield f"static const gd_variable parameters_{name}[] = {{{rows}{{0}}}};"
    row = f"invoke_{name}, {function.is_lookup:d}, parameters_{name}"
    yield f"static const gd_function function_{name} = {{{row}}};"


def _type(variable: Variable) -> str:
    is_array = variable.role in (Role.ARRAY, Role.OUT_ARRAY, Role.OUT_LIST)
    return "Array" if is_array else TYPES[variable.kind]


def _links(api: Api) -> dict[str, str]:
    links = {each.name: f"[method {short(each.name)}]" for each in api.methods}
    links |= {each.name: f"[enum {enum_name(each.name)}]" for each in api.enums}
    return links | {each.name: f"[constant {short(each.name)}]" for _, each, _ in _constants(api)}


def _docs(functions: list[Function], api: Api) -> Iterator[str]:
    """A record's keys are described under the first method that has it. The others point there."""
    links, homes = _links(api), dict[str, str]()
    for function in functions:
        lines = [markup(function.doc, links)]
        types = {each.type for each in function.parameters}
        for struct in (each for each in api.structs if each.name in types and each.is_plain):
            title = f"The keys of [b]{short(struct.name)}[/b]"
            if homes.setdefault(struct.name, function.name) != function.name:
                lines.append(f"{title} are under {links[homes[struct.name]]}.")
            else:
                lines.append(f"{title}:")
                lines += (markup(f"- `{f.name}`: {f.doc}", links) for f in _fields(struct))
        yield "\n".join(lines)


def _library_method(function: Function, doc: str) -> Method:
    inputs, outputs = function.having(*INPUTS), function.having(*OUTPUTS)
    required = max((i + 1 for i, each in enumerate(inputs) if not each.optional), default=0)
    result = "bool" if not outputs else _type(outputs[0]) if len(outputs) == 1 else "Array"
    return Method(
        short(function.name),
        [(each.name, _type(each)) for each in inputs],
        len(inputs) - required,
        "Variant" if function.is_lookup else result,
        doc,
        f"gd_run_function, &function_{function.name}",
    )


def _own_methods(source: str) -> Iterator[Method]:
    for name, arguments, result, doc in OWN_METHOD.findall(source):
        prose = " ".join(doc.replace("///", "").split())
        typed = re.findall(r"(\w+): (\w+)", arguments)
        yield Method(name, typed, 0, result, prose, f"run_{name}, NULL")


def _variant(name: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).upper()
    return f"GD({'NIL' if name in ('Variant', 'void') else words})"


def _method_row(method: Method) -> str:
    arguments = ", ".join(f'{{"{name}", {_variant(kind)}}}' for name, kind in method.arguments)
    result = f"{method.result != 'void':d}, {_variant(method.result)}"
    counts = f"{len(method.arguments)}, {method.optional}"
    return f'{{"{method.name}", {method.target}, {result}, {counts}, {{{arguments or "{0}"}}}}},'


def _constants(api: Api) -> Iterator[tuple[str, Constant, bool]]:
    """Gives each number with the name of its enum, and whether that is one of bits."""
    for each in [Enum("", tuple(api.constants), "", False), *api.enums]:
        for value in each.values:
            yield enum_name(each.name), value, each.is_flags


def _reference(methods: list[Method], api: Api) -> bytes:
    add, links = ElementTree.SubElement, _links(api)
    page = ElementTree.Element("class", name="EmergeServer", inherits="RefCounted")
    add(page, "brief_description").text = "A world of libemerge, without nodes."
    add(page, "description").text = " ".join(DESCRIPTION.split())
    listed = add(page, "methods")
    for method in methods:
        entry = add(listed, "method", name=method.name)
        add(entry, "return", type=method.result)
        for index, (name, kind) in enumerate(method.arguments):
            add(entry, "param", index=str(index), name=name, type=kind)
        add(entry, "description").text = method.doc
    listed = add(page, "constants")
    for group, each, _ in _constants(api):
        within = {"enum": group} if group else {}
        add(listed, "constant", within, name=short(each.name), value=str(each.value)).text = markup(
            each.doc, links
        )
    return bytes(ElementTree.tostring(page, short_empty_elements=False))


def _table(api: Api, source: str) -> Iterator[str]:
    own = list(_own_methods(source))
    taken = {"world_destroy", *(method.name for method in own)}  # The server frees its own world.
    functions = [each for each in api.methods if short(each.name) not in taken]
    methods = own + list(map(_library_method, functions, _docs(functions, api)))
    used = {each.type for function in functions for each in function.parameters}
    yield '#include "api/table.h"'
    for struct in api.structs:
        yield from _record(struct) if struct.is_plain and struct.name in used else ()
    for function in functions:
        yield from _function(function)
    for name in (method.name for method in own):
        yield f"gd_variant gd_server_{name}(gd_server *, const gd_variant *);"
        yield f"static gd_variant run_{name}(void *s, const void *data, const gd_variant *given) {{"
        yield f"    (void)data; return gd_server_{name}(s, given); }}"
    yield from ("const gd_method gd_methods[] = {", *map(_method_row, methods), "{0}};")
    yield "const gd_constant gd_constants[] = {"
    for group, each, is_flag in _constants(api):
        yield f'{{"{group}", "{short(each.name)}", {each.value}, {is_flag:d}}},'
    yield "{0}};"
    yield f"const char gd_reference[] = {{{','.join(map(str, _reference(methods, api)))},0}};"


def _binds(source: str, engine: Any) -> Iterator[str]:
    classes = {each["name"]: each for each in engine["classes"]}
    for owner, name in sorted(set(re.findall(r"GD_BIND\(([A-Z]\w+), (\w+)\)", source))):
        method = next(each for each in classes[owner]["methods"] if each["name"] == name)
        yield f"GD_EACH_BIND({owner}, {name}, {method['hash']})"


def files(api: Api, sources: Path, engine_api: Path) -> dict[str, str]:
    source = "\n".join(path.read_text("utf-8") for path in sorted(sources.rglob("*.c")))
    return {
        "table.c": "\n".join(_table(api, source)) + "\n",
        "binds.inc": "\n".join(_binds(source, json.loads(engine_api.read_bytes()))) + "\n",
    }
