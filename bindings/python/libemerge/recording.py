"""Recording a run for the inspector."""

import ctypes as c
import os
from typing import BinaryIO, Self

from . import raw
from ._marshal import make_desc
from .backends import callback_table
from .records import RecordingOptions
from .values import Context, Id, WorldBase


def _sink(context: Context, file: BinaryIO) -> raw.emerge_sink:
    def write(_context: int, data: int, length: int) -> bool:
        file.write(c.string_at(data, length))
        return True

    return callback_table(raw.emerge_sink, context, False, write=write)


class Recording:
    """Ends with its `with` block, with `stop()`, or with its world."""

    def __init__(
        self, world: WorldBase, to: str | os.PathLike[str] | BinaryIO, options: RecordingOptions
    ) -> None:
        self._world = world
        context, desc = world._context, make_desc(raw.emerge_recording_desc, options)
        if isinstance(to, str | os.PathLike):
            context.call(raw.emerge_recording_start_file, desc, os.fspath(to))
        else:
            sink = _sink(context, to)
            context.callbacks["sink", id(sink)] = sink  # An earlier sink may still be in use.
            context.call(raw.emerge_recording_start, desc, sink)

    def name(self, subject: Id, name: str) -> None:
        """Gives a body, a spot or a hivemind the name that the inspector shows."""
        self._world._context.call(raw.emerge_recording_set_name, subject, name)

    def note(self, text: str, body: Id | None = None) -> None:
        """Adds an event of the game's own, such as "was shot"."""
        self._world._context.call(raw.emerge_recording_note, body, text)

    def stop(self) -> None:
        """Raises if writing had failed, which ended the recording there."""
        if not self._world._context.closed:
            self._world._context.call(raw.emerge_recording_stop)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
