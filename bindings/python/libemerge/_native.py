"""Owns a C world. Every call goes through here, which is what keeps a mistake from crashing."""

import ctypes as c
import threading
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import raw
from ._library import Function
from ._marshal import fill, make_desc, to_c
from .arrays import dtype_of
from .errors import ClosedError, error_for


class Native:
    def __init__(self, log: Callable[[str], object] | None, options: Mapping[str, object]) -> None:
        self.pointer = c.c_void_p()
        self.callbacks: dict[object, object] = {}  # They must live while C can call them.
        self._lock = threading.RLock()  # ctypes lets other threads run during a call.
        self._depth = 0
        self._exceptions: list[BaseException] = []
        self._capacities: dict[str, int] = {}
        self.log = log
        self._messages: list[bytes] = []
        self._create(make_desc(raw.emerge_world_desc, options))

    def _create(self, desc: raw.emerge_world_desc) -> None:
        # Messages wait for the call's end: they come from any thread, with the world locked.
        messages = self._messages
        desc.log = self.callbacks["log"] = raw.emerge_log_fn(lambda _, text: messages.append(text))
        status = raw.emerge_world_create(desc, self.pointer)
        if status != raw.EMERGE_OK:
            raise error_for(status, (messages or [raw.emerge_status_name(status)])[-1].decode())

    def __del__(self, destroy: Function = raw.emerge_world_destroy) -> None:
        pointer, self.pointer = self.pointer, c.c_void_p()
        destroy(pointer)

    @property
    def closed(self) -> bool:
        return not self.pointer

    def close(self) -> None:
        with self._lock:
            if self.pointer:
                self._check(raw.emerge_world_destroy(self.pointer))
                self.pointer = c.c_void_p()
                self.callbacks.clear()

    def guard(self, callback: Callable[..., Any], failure: object) -> Callable[..., Any]:
        """Holds what a callback raises until C has returned, and answers `failure` meanwhile."""

        def guarded(*arguments: Any) -> Any:
            try:
                return callback(*arguments)
            except BaseException as error:
                if not self._exceptions or not isinstance(error, Exception):
                    self._exceptions[:] = [error]
                return failure

        return guarded

    def _invoke(self, function: Function, arguments: tuple[Any, ...]) -> int:
        kinds = zip(arguments, function.argtypes[1:], strict=True)
        converted = [to_c(value, kind, function.__name__) for value, kind in kinds]
        if self.closed:
            raise ClosedError("the world is closed")
        self._depth += 1
        try:
            return int(function(self.pointer, *converted))
        finally:
            self._depth -= 1

    def _check(self, status: int) -> None:
        message = raw.emerge_last_error(self.pointer) if status != raw.EMERGE_OK else b""
        if self._depth == 0 and (self._messages or self._exceptions):
            self._flush()
        if status != raw.EMERGE_OK:
            raise error_for(status, message.decode(errors="replace"))

    def _flush(self) -> None:
        messages, raised = self._messages[:], self._exceptions[:]
        del self._messages[:], self._exceptions[:]
        if self.log:
            for message in messages:
                self.log(message.decode(errors="replace"))
        if raised:
            raise raised[0]

    def call(self, function: Function, *arguments: Any) -> None:
        with self._lock:
            self._check(self._invoke(function, arguments))

    def install(self, function: Function, table: c.Structure | None) -> None:
        """Makes a call that sets a table of callbacks, and keeps that in place of the last."""
        with self._lock:
            self.call(function, table)
            self.callbacks[function.__name__] = table

    def get(self, function: Function, *arguments: Any) -> Any:
        """Makes a call whose last argument receives one number or vector."""
        result = function.argtypes[-1]._type_()
        self.call(function, *arguments, result)
        return getattr(result, "value", result)

    def number(self, function: Function, *arguments: Any) -> int:
        return int(self.get(function, *arguments))

    def text(self, function: Function, *arguments: Any, capacity: int = 256) -> str:
        buffer = c.create_string_buffer(capacity)
        self.call(function, *arguments, buffer, capacity)
        return buffer.value.decode()

    def buffer(self, function: Function, *arguments: Any) -> bytes:
        """Makes a call that first says how many bytes it will write."""
        with self._lock:
            buffer = c.create_string_buffer(self.number(function, *arguments, None, 0))
            self.number(function, *arguments, buffer, len(buffer))
        return buffer.raw

    def struct(self, function: Function, *arguments: Any) -> Any:
        """Makes a call that ends with a struct and its size."""
        struct = function.argtypes[-2]._type_()
        self.call(function, *arguments, struct, c.sizeof(struct))
        return struct

    def update(
        self, get: Function, put: Function, changes: Mapping[str, object], *arguments: Any
    ) -> None:
        self.call(put, *arguments, fill(self.struct(get, *arguments), changes))

    def array(self, function: Function, *arguments: Any) -> NDArray[Any]:
        """Makes a call that fills an array. It guesses the length, as counting is as slow."""
        element, *sizes = function.argtypes[1 + len(arguments) : -2]
        dtype, count = dtype_of(element._type_), c.c_uint32()
        with self._lock:
            while True:
                array = np.empty(self._capacities.get(function.__name__, 16), dtype)
                rest = (array, *(dtype.itemsize for _ in sizes), len(array), count)
                status = self._invoke(function, arguments + rest)
                self._capacities[function.__name__] = count.value * 5 // 4 + 16
                if status != raw.EMERGE_ERROR_SHORT_BUFFER:
                    self._check(status)
                    return array[: count.value]
                del self._messages[-1:]
