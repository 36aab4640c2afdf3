"""Finds the shared library: the one in the package, unless LIBEMERGE_LIBRARY names another."""

import ctypes
import os
import sys
from importlib.resources import files
from typing import Any, Protocol

_SUFFIX = {"win32": "dll", "darwin": "dylib"}.get(sys.platform, "so")
PATH = os.environ.get("LIBEMERGE_LIBRARY") or str(files("libemerge") / f"libemerge.{_SUFFIX}")

try:
    _library = ctypes.CDLL(PATH)
except OSError as error:
    raise ImportError(f"{error}; install libemerge with pip, or set LIBEMERGE_LIBRARY") from error


class Function(Protocol):
    __name__: str
    argtypes: Any

    def __call__(self, *arguments: Any) -> Any: ...


def bind(name: str, result: Any, *parameters: Any) -> Function:
    function: Any = _library[name]
    function.restype, function.argtypes = result, parameters
    bound: Function = function
    return bound
