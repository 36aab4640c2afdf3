"""Marks round each phase of a tick, for the host's profiler."""

from typing import Protocol

from . import raw
from .backends import callback_table
from .enums import Phase
from .values import Context


class Profiler(Protocol):
    """Hears of each phase on the ticking thread, in pairs of calls that do not nest."""

    def begin(self, phase: Phase, /) -> object:
        """The phase starts."""

    def end(self, phase: Phase, /) -> object:
        """It has ended on all threads."""


def phase_name(phase: Phase) -> str:
    """A phase in a word, such as "decide", which is the same from every language."""
    name: bytes = raw.emerge_phase_name(phase)
    return name.decode()


def profiler_table(context: Context, profiler: Profiler) -> raw.emerge_profiler:
    def begin(_context: int, phase: int) -> None:
        profiler.begin(Phase(phase))

    def end(_context: int, phase: int) -> None:
        profiler.end(Phase(phase))

    return callback_table(raw.emerge_profiler, context, None, begin=begin, end=end)
