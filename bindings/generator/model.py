"""The C API as every writer sees it: what each thing is, and what each parameter is for."""

import enum
import os
from dataclasses import dataclass


class Kind(enum.Enum):
    """What a variable holds, or points to."""

    VOID = enum.auto()
    WORLD = enum.auto()
    STATUS = enum.auto()
    INTEGER = enum.auto()
    REAL = enum.auto()
    BOOL = enum.auto()
    ENUM = enum.auto()
    HANDLE = enum.auto()
    CHAR = enum.auto()
    TEXT_KEY = enum.auto()  # A function gives the text that this number stands for.
    VECTOR = enum.auto()
    RECORD = enum.auto()
    CALLBACK = enum.auto()


class Role(enum.Enum):
    """What a parameter or a field is for."""

    WORLD = enum.auto()

    # The caller gives these.
    VALUE = enum.auto()
    TEXT = enum.auto()
    DOCUMENT = enum.auto()  # This text has a LENGTH.
    RECORD = enum.auto()  # This points to one record or vector.
    ARRAY = enum.auto()

    # The call writes these.
    OUT_VALUE = enum.auto()
    OUT_TEXT = enum.auto()
    OUT_RECORD = enum.auto()
    OUT_ARRAY = enum.auto()  # This has one element for each of an ARRAY.
    OUT_LIST = enum.auto()  # This has a CAPACITY, and FOUND says how much it needs.

    # These measure their `subject`, so a binding fills them in.
    SIZE = enum.auto()
    LENGTH = enum.auto()
    COUNT = enum.auto()
    CAPACITY = enum.auto()
    FOUND = enum.auto()

    RESERVED = enum.auto()

    # Only hand-written code can wrap these.
    CALLBACKS = enum.auto()  # This is a callback, or points to a record that holds some.
    RAW = enum.auto()


@dataclass(frozen=True)
class Variable:
    """A parameter, a field or a result."""

    name: str
    type: str
    pointers: int
    const: bool
    doc: str
    kind: Kind
    role: Role = Role.VALUE
    # This names an ENUM's enum, a TEXT_KEY's function, or a HANDLE's kind (such as "agent").
    of: str = ""
    # An array names its count, and a measure names what it measures.
    count: str = ""
    subject: str = ""
    nullable: bool = False
    # An optional variable is nullable, and a binding lets its caller leave it out.
    optional: bool = False
    may_be_stale: bool = False
    # A callback field that has no typedef carries its own signature.
    signature: "Function | None" = None


@dataclass(frozen=True)
class Function:
    """An exported call, or a callback."""

    name: str
    result: Variable
    parameters: tuple[Variable, ...]
    doc: str
    # For a lookup, "not found" is an answer and not a mistake.
    is_lookup: bool = False

    def having(self, *roles: Role) -> list[Variable]:
        return [parameter for parameter in self.parameters if parameter.role in roles]

    def parameter(self, name: str) -> Variable:
        return next(parameter for parameter in self.parameters if parameter.name == name)

    def unmeasured(self, count: Variable) -> list[Variable]:
        """The given arrays that share a count with its subject, and so must be as long."""
        sharing = (array for array in self.having(Role.ARRAY) if array.count == count.name)
        return [array for array in sharing if array.name != count.subject]

    @property
    def acts_on_world(self) -> bool:
        takes_world = bool(self.parameters) and self.parameters[0].role is Role.WORLD
        return takes_world and self.result.kind is Kind.STATUS

    @property
    def is_method(self) -> bool:
        """Whether its roles say enough for a writer to make it a method of the world."""
        return self.acts_on_world and not self.having(Role.CALLBACKS, Role.RAW)


@dataclass(frozen=True)
class Struct:
    name: str
    fields: tuple[Variable, ...]
    doc: str
    kind: Kind
    # This names the function that writes its defaults, if it has one.
    init: str

    @property
    def is_plain(self) -> bool:
        """Whether it is a record of values alone, which can be copied."""
        has_pointers = any(field.pointers or field.kind is Kind.CALLBACK for field in self.fields)
        return self.kind is Kind.RECORD and not has_pointers


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    doc: str


@dataclass(frozen=True)
class Enum:
    name: str
    values: tuple[Constant, ...]
    doc: str
    is_flags: bool

    @property
    def prefix(self) -> str:
        """The words that the names of all its values start with."""
        shared = os.path.commonprefix([value.name for value in self.values])  # noqa: RUF071
        return shared[: shared.rfind("_") + 1]


@dataclass(frozen=True)
class Api:
    """Each list is in an order in which it can be declared."""

    constants: list[Constant]
    aliases: dict[str, str]
    enums: list[Enum]
    structs: list[Struct]
    callbacks: list[Function]
    functions: list[Function]

    @property
    def methods(self) -> list[Function]:
        return [function for function in self.functions if function.is_method]

    @property
    def numbers(self) -> list[Constant]:
        """The constants, and the values of every enum."""
        return self.constants + [value for each in self.enums for value in each.values]
