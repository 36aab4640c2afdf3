"""Leaves whose Python function takes all of their agents at once, as arrays."""

import ctypes as c
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import arrays, raw
from .blackboard import as_type, packed_dtype
from .enums import PortDirection, Result
from .errors import ArgumentError, NotFoundError
from .nodes import Port, PortTypes, as_result
from .values import Context

_ROW = arrays.dtype_of(raw.emerge_batch_row)


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array


class PortColumns(Mapping[str, NDArray[Any]]):
    """An array for each port. Assigning to a name writes that port in every row."""

    def __init__(self, rows: arrays.Records, ports: Mapping[str, Port]) -> None:
        self._rows, self._ports = rows, ports
        self._lent: dict[str, NDArray[Any]] = {}

    def _port(self, name: str) -> Port:
        if name not in self._ports:
            raise NotFoundError(f"there is no port '{name}'; there are {', '.join(self._ports)}")
        return self._ports[name]

    def __getitem__(self, name: str) -> NDArray[Any]:
        direction, column = self._port(name).direction, self._rows["ports"][name]
        if direction != PortDirection.IN_OUT:
            return _read_only(column)
        if name not in self._lent:
            self._lent[name] = column.copy()
        return column

    def __setitem__(self, name: str, values: ArrayLike) -> None:
        self.write(name, values)

    def write(self, name: str, values: ArrayLike, where: ArrayLike = True) -> None:
        """Writes the rows that a mask picks. `values` has one for every row, or one for all."""
        if self._port(name).direction == PortDirection.IN:
            raise ArgumentError(f"the port '{name}' is only for reading")
        column, mask = self._rows["ports"][name], np.asarray(where)
        if mask.dtype != bool:
            raise TypeError(f"where is a mask of bools, and not of {mask.dtype}")
        mask = np.broadcast_to(mask, len(column))
        given = arrays.converted(values, self._rows.dtype["ports"][name], name)
        column[mask] = np.broadcast_to(given, column.shape)[mask]
        self._rows["written"][mask] |= np.uint32(1 << list(self._ports).index(name))

    def _write_changes(self) -> None:
        """What was changed in place counts as written."""
        for name, before in self._lent.items():
            column = self._rows["ports"][name]
            self.write(name, column, (column != before).reshape(len(column), -1).any(axis=1))

    def __iter__(self) -> Iterator[str]:
        return iter(self._ports)

    def __len__(self) -> int:
        return len(self._ports)


class Calls:
    """What a batched leaf is given: the fields of a `Call`, with a row for each agent and node."""

    __slots__ = "_rows", "ports", "world"

    def __init__(self, context: Context, rows: arrays.Records, ports: Mapping[str, Port]) -> None:
        self.world = context.world
        self.ports = PortColumns(rows, ports)
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return f"<Calls: {len(self)} rows>"

    @property
    def agents(self) -> arrays.Ids:
        """One comes twice if its tree has the leaf twice."""
        return _read_only(self._rows["agent"])

    @property
    def user_data(self) -> NDArray[np.uint64]:
        return _read_only(self._rows["user_data"])

    @property
    def elapsed(self) -> arrays.Floats:
        """Seconds since each agent last decided."""
        return _read_only(self._rows["elapsed"])

    @property
    def starting(self) -> NDArray[np.bool_]:
        return self._rows["starting"].astype(bool)

    @property
    def nodes(self) -> NDArray[np.uint32]:
        return _read_only(self._rows["node"])

    @property
    def memory(self) -> NDArray[np.uint64]:
        """Each node's own 64 bits: 0 at a start, kept while it runs, and saved."""
        return self._rows["memory"]

    @memory.setter
    def memory(self, values: ArrayLike) -> None:
        arrays.assign(self._rows, {"memory": values})

    @property
    def results(self) -> NDArray[np.uint32]:
        """For `after`: the `Result` that each row was given."""
        return _read_only(self._rows["result"])

    def random(self) -> NDArray[np.float64]:
        """From 0 to just under 1, from each agent's own stream. A call can draw once."""
        if self._rows["random_used"].any() or self.results.any():
            raise ArgumentError("a batched leaf draws at most once in a call, and not in `after`")
        self._rows["random_used"] = True
        return self._rows["random"].astype(np.float64)


BatchFunction: TypeAlias = Callable[[Calls], ArrayLike]
AfterFunction: TypeAlias = Callable[[Calls], object]


def _results(returned: Any, count: int) -> Any:
    if np.ndim(returned) == 0:
        return as_result(returned.item() if isinstance(returned, np.ndarray) else returned)
    if np.shape(returned) != (count,):
        raise TypeError(f"a batch of {count} needs as many results, not {np.shape(returned)}")
    if isinstance(returned, list | tuple):  # An array would take True for RUNNING.
        return [as_result(each) for each in returned]
    results = np.asarray(returned)
    if results.dtype == bool:
        return np.where(results, Result.SUCCESS, Result.FAILURE)
    if results.dtype.kind in "iu" and Result.RUNNING <= results.min() <= results.max() <= max(
        Result
    ):
        return results
    raise TypeError(f"a batch returns bools, or Results other than IDLE, and not {results!r}")


class BatchedLeaf:
    """Makes the C callbacks of one leaf."""

    def __init__(self, context: Context, ports: PortTypes) -> None:
        self._context = context
        self._ports = {name: p if isinstance(p, Port) else Port(p) for name, p in ports.items()}
        size = raw.EMERGE_BATCH_PORT_SIZE
        columns = {
            "names": list(ports),
            "formats": [packed_dtype(as_type(port.kind)) for port in self._ports.values()],
            "offsets": list(range(0, size * len(ports), size)),
            "itemsize": size * len(ports),
        }
        head = [(name, _ROW[name]) for name in _ROW.names or ()]
        self._dtype = np.dtype([*head, ("ports", columns)])

    def _open(self, pointer: Any, size: int, count: int) -> Calls:
        """The rows are copied, since the function may keep an array."""
        rows = np.frombuffer(bytearray(c.string_at(pointer, size * count)), self._dtype)
        return Calls(self._context, rows, self._ports)

    def tick_callback(self, function: BatchFunction) -> Any:
        def answer(pointer: Any, size: int, count: int) -> arrays.Records:
            calls = self._open(pointer, size, count)
            calls._rows["result"] = _results(function(calls), count)
            calls.ports._write_changes()
            return calls._rows

        guarded = self._context.guard(answer, None)

        def tick(_context: int, _world: int, pointer: Any, size: int, count: int) -> None:
            rows = guarded(pointer, size, count)
            if rows is None:
                rows = self._open(pointer, size, count)._rows
                rows["result"] = Result.FAILURE
            c.memmove(pointer, rows.ctypes.data, size * count)

        return raw.emerge_batch_fn(self._context.guard(tick, None))

    def after_callback(self, function: AfterFunction) -> Any:
        def after(_context: int, _world: int, pointer: Any, size: int, count: int) -> None:
            rows = _read_only(self._open(pointer, size, count)._rows)
            function(Calls(self._context, rows, self._ports))

        return raw.emerge_batch_fn(self._context.guard(after, None))
