"""Writes every public call and struct as a C table, for tests/support/calls.h."""

import sys
from collections.abc import Iterator
from pathlib import Path

from api import Api, Function, Struct, Variable, read_api


def kind_of(api: Api, variable: Variable) -> str:
    if variable.parameters is not None or any(c.name == variable.type for c in api.callbacks):
        return "API_CALLBACK"
    if variable.pointers:
        return "API_INPUT" if variable.const else "API_OUTPUT"
    kinds = {"emerge_id": "API_ID", "float": "API_REAL", "double": "API_REAL"}
    return kinds.get(variable.type, "API_NUMBER")


def fields_of(api: Api, struct: Struct) -> Iterator[str]:
    for field in struct.fields:
        is_vector = field.type == "emerge_vec3"
        kind = "API_REAL" if is_vector else kind_of(api, field)
        for name in [f"{field.name}.{axis}" for axis in "xyz"] if is_vector else [field.name]:
            size = f"sizeof((({struct.name} *)0)->{name})"
            yield f'{{"{name}", "{field.type}", {kind}, offsetof({struct.name}, {name}), {size}}}'


def struct_row(api: Api, struct: Struct) -> str:
    fields = ", ".join(fields_of(api, struct))
    return f'{{"{struct.name}", sizeof({struct.name}), (const api_variable[]){{{fields}, {{0}}}}}}'


def argument(parameter: Variable, index: int) -> str:
    if parameter.pointers:
        return f"given[{index}].pointer"
    member = "real" if parameter.type in ("float", "double") else "number"
    return f"({parameter.type})given[{index}].{member}"


def thunk(function: Function) -> str:
    arguments = ", ".join(argument(p, i) for i, p in enumerate(function.parameters))
    return (
        f"static emerge_status call_{function.name}(const api_argument *given) {{\n"
        f"    return {function.name}({arguments});\n}}"
    )


def call_row(api: Api, function: Function) -> str:
    parameters = "".join(
        f'{{"{p.name}", "{p.type}", {kind_of(api, p)}, 0, 0}}, ' for p in function.parameters
    )
    return f'{{"{function.name}", call_{function.name}, {{{parameters}}}}}'


def table(api: Api) -> Iterator[str]:
    functions = [f for f in api.functions if f.result.type == "emerge_status"]
    yield '#include "support/calls.h"'
    yield from map(thunk, functions)
    yield "const api_struct api_structs[] = {"
    yield from (struct_row(api, struct) + "," for struct in api.structs)
    yield "{0}};\nconst api_call api_calls[] = {"
    yield from (call_row(api, function) + "," for function in functions)
    yield f"}};\nconst uint32_t api_call_count = {len(functions)};\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text("\n".join(table(read_api())), "utf-8")
