"""Lets a function stand for the disk."""

import ctypes as c
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from . import raw
from .backends import callback_table
from .values import Context

ReadFile: TypeAlias = Callable[[str], bytes | None]


class FileReader:
    """Answers both of the library's questions about a file from one call of the function."""

    def __init__(self, read: ReadFile) -> None:
        self._read = read
        self._data = b""
        self._kept: dict[str, bytes] | None = None

    def table(self, context: Context) -> raw.emerge_file_reader:
        failure = raw.EMERGE_ERROR_FILE
        return callback_table(raw.emerge_file_reader, context, failure, read=self._answer)

    @contextmanager
    def keeping(self) -> Iterator[dict[str, bytes]]:
        """Collects the files that are read meanwhile, by their paths."""
        outer, self._kept = self._kept, {}
        try:
            yield self._kept
        finally:
            self._kept = outer

    def _fetch(self, path: str) -> bool:
        data = self._read(path)
        if data is None:
            return False
        self._data = data if isinstance(data, bytes) else bytes(memoryview(data))
        if self._kept is not None:
            self._kept[path] = self._data
        return True

    def _answer(self, _context: int, path: bytes, buffer: int | None, room: int, size: Any) -> int:
        if not buffer and not self._fetch(path.decode()):
            return raw.EMERGE_ERROR_NOT_FOUND
        size[0] = len(self._data)
        if buffer and room >= len(self._data):
            c.memmove(buffer, self._data, len(self._data))
            self._data = b""
        return raw.EMERGE_OK
