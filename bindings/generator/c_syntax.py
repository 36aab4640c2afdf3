"""Spells the model's variables and functions in C, for the writers that need C."""

from model import Function, Variable


def declaration(variable: Variable) -> str:
    if variable.signature:
        return prototype(variable.signature, f"(*{variable.name})")
    return f"{'const ' * variable.const}{variable.type} {'*' * variable.pointers}{variable.name}"


def prototype(function: Function, name: str) -> str:
    head = declaration(function.result).removesuffix(function.result.name)
    return f"{head}{name}({', '.join(map(declaration, function.parameters)) or 'void'})"
