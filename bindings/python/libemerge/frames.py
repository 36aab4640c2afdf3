"""A world's records as flat pandas tables."""

from __future__ import annotations  # help() then shows type aliases by name.

import dataclasses
import enum
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

try:
    import pandas as pd
except ImportError as error:
    raise ImportError("DataFrames need pandas: pip install 'libemerge[study]'") from error

from . import arrays, raw, records
from ._batch import Batch
from ._marshal import meant
from .arrays import Ids, Records
from .enums import EventType, Kind, Type
from .errors import ArgumentError
from .values import Action, Vec3

Columns: TypeAlias = Iterator[tuple[str, Any]]
BodyMeasure: TypeAlias = str | Callable[[Any, Ids], ArrayLike]
"""A column of `poses()`, "@" and a column of `blackboards()`, or a function of a world and ids."""

_NODES_OWN = re.compile(r"#\d+$")  # Such an entry is private to a node, as a Loop's queue is.
_BODY_FIELDS = "team", "tags", "user_data", "radius", "height", "visibility"


def id_column(ids: Ids) -> NDArray[np.object_]:
    """Python's own ints. pandas rounds any other kind to floats: in a row with reals, beside a
    missing value, or in a merge of signed with unsigned ones, which then pairs the wrong rows."""
    column = ids.astype(object)
    column[ids == raw.EMERGE_NONE] = None
    return column


def time_of(world: Batch) -> float:
    """The world's time, less the error of a `dt` in 32 bits: ten ticks of 0.1 give just 1."""
    time = float(world._context.struct(raw.emerge_get_stats).time)
    roundings = (round(time, digits) for digits in range(7))
    return next((each for each in roundings if abs(each - time) <= min(time * 1e-7, 5e-4)), time)


def _kinds(ids: Ids) -> Ids:
    return ids >> np.uint64(56)


def _named(values: NDArray[Any], names: dict[int, str]) -> pd.Categorical[str]:
    codes = pd.Index(list(names), dtype=values.dtype).get_indexer(pd.Index(values))
    return pd.Categorical.from_codes(codes, pd.Index(list(names.values()), dtype=str))


def _axes(prefix: str, vectors: NDArray[Any]) -> Columns:
    return ((prefix + axis, vectors[:, index]) for index, axis in enumerate("xyz"))


def _flat(name: str, kind: Any, values: NDArray[Any], actions: dict[int, str]) -> Columns:
    """The columns of one field, by the type that its record gives it."""
    if kind is Vec3:
        yield from _axes("" if name == "position" else f"{name}_", values)
    elif kind == Action | None:
        yield name, _named(values, actions)
    elif isinstance(kind, type) and issubclass(kind, enum.IntFlag):
        yield from ((str(bit.name).lower(), values & bit.value != 0) for bit in kind)
    elif isinstance(kind, type) and issubclass(kind, enum.IntEnum):
        yield name, _named(values, {member.value: member.name for member in kind})
    elif kind is int and values.dtype == np.uint64:
        yield name, pd.array(values, "UInt64")
    elif kind in (int, bool):
        yield name, values.astype(kind)
    else:
        yield name, id_column(values) if values.dtype == np.uint64 else values


def _joined(parts: list[pd.Series[Any]]) -> pd.Series[Any]:
    """One entry may have another type on each blackboard."""
    is_exact = len(parts) == 1 or all(part.dtype in ("Int64", "float64") for part in parts)
    joined: pd.Series[Any] = pd.concat(part if is_exact else part.astype(object) for part in parts)
    return joined


class Frames:
    """Each call gives a new DataFrame of the world as it is now.

    A vector is three columns, and `position` is plain `x`, `y` and `z`. An enum or an action is its
    name. An id is a plain `int`, and is missing where it names nothing.
    """

    def __init__(self, world: Batch) -> None:
        self._world, self._context = world, world._context

    def _columns(self, record: Any, rows: Records, *only: str) -> dict[str, Any]:
        kinds = {field.name: field.type for field in dataclasses.fields(record)}
        actions = self._context.action_names
        fields = (_flat(name, kinds[name], rows[name], actions) for name in only or kinds)
        return {name: values for field in fields for name, values in field}

    def _agents(self, given: ArrayLike | None) -> Ids:
        return np.array(self._world.intents()["agent"]) if given is None else arrays.ids(given)

    def poses(self, bodies: ArrayLike | None = None) -> pd.DataFrame:
        """A row for each listed body, or for all: its pose, `speed`, team, tags and size."""
        with self._context._lock:
            poses = self._world.poses(bodies)
            settings = self._world.body_settings(poses["body"])
        speed = {"speed": np.linalg.norm(poses["velocity"], axis=1)}
        more = self._columns(records.BodyDesc, settings, *_BODY_FIELDS)
        return pd.DataFrame(self._columns(records.Pose, poses) | speed | more)

    def intents(self) -> pd.DataFrame:
        """A row for each agent. Each `IntentFlag` is a column of bools."""
        return pd.DataFrame(self._columns(records.Intent, self._world.intents()))

    def beliefs(self, agents: ArrayLike | None = None) -> pd.DataFrame:
        """A row for what one `agent` believes of one `body`, for the listed agents or for all."""
        with self._context._lock:
            beliefs = self._world.beliefs(self._agents(agents))
        holders = {"agent": id_column(beliefs["agent"])}
        return pd.DataFrame(holders | self._columns(records.Belief, beliefs))

    def events(self, *types: EventType | str) -> pd.DataFrame:
        """A row for each event of the last tick, or of the given types, with its `time`."""
        with self._context._lock:
            events = self._context.array(raw.emerge_get_events)
            if types:
                wanted = [EventType(meant(each, "EventType")) for each in types]
                events = events[np.isin(events["type"], wanted)]
            columns = self._columns(records.Event, events) | {"text": self._texts(events)}
        subjects = events["agent"]
        is_hivemind = _kinds(subjects) == Kind.HIVEMIND
        columns["agent"] = id_column(subjects * ~is_hivemind)
        columns["hivemind"] = id_column(subjects * is_hivemind)
        return pd.DataFrame({"time": np.full(len(events), time_of(self._world))} | columns)

    def _texts(self, events: Records) -> pd.Series[str]:
        _, firsts, which = np.unique(events["text"], return_index=True, return_inverse=True)
        structs = (raw.emerge_event * len(firsts)).from_buffer_copy(events[firsts].tobytes())
        texts = (raw.emerge_event_text(self._context.pointer, event) for event in structs)
        decoded = np.array([text.decode(errors="replace") or None for text in texts], object)
        return pd.Series(decoded[which], dtype="string")

    def blackboards(self, holders: ArrayLike | None = None) -> pd.DataFrame:
        """A row for each listed agent, spot or hivemind, or for all agents.

        Each entry is a column, which is missing where it is not set. A list is `name_0`, `name_1`
        and so on. The first column is `agent`, or `holder` if there are others among them.
        """
        parts: dict[tuple[str, int, str], list[pd.Series[Any]]] = {}
        with self._context._lock:
            ids = self._agents(holders)
            for name, item, entries, rows in self._entries(ids):
                for axis, values in self._values(name, entries, ids[rows]):
                    parts.setdefault((name, item, axis), []).append(pd.Series(values, rows))
        first = "agent" if np.all(_kinds(ids) == Kind.AGENT) else "holder"
        columns: dict[str, Any] = {first: id_column(ids)}
        for (name, item, axis), found in sorted(parts.items()):
            label = name + (f"_{item}" if item >= 0 else "") + axis
            while label in columns:
                label += "_"
            columns[label] = _joined(found).reindex(range(len(ids)))
        return pd.DataFrame(columns)

    def _entries(self, ids: Ids) -> Iterator[tuple[str, int, Records, NDArray[np.intp]]]:
        """Groups the values by name, number in a list and type, each with its holder's row."""
        lengths = np.empty(len(ids), np.uint32)
        entries = self._context.array(raw.emerge_gather_entries, ids, len(ids), lengths)
        rows = np.arange(len(ids)).repeat(lengths)
        keys = pd.DataFrame({field: entries[field] for field in ("key", "item", "type")})
        for group in keys.groupby(list(keys)).indices.values():
            first = entries[group[0]]
            place = ids[rows[group[0]]], first["index"]
            name = self._context.text(raw.emerge_get_entry_name, *place)
            if not _NODES_OWN.search(name):
                yield name, int(first["item"]), entries[group], rows[group]

    def _values(self, name: str, entries: Records, holders: Ids) -> Columns:
        match entries["type"][0]:
            case Type.BOOLEAN:
                yield "", pd.array(entries["integer"] != 0, "boolean")
            case Type.INTEGER:
                yield "", pd.array(entries["integer"], "Int64")
            case Type.REAL:
                yield "", entries["real"]
            case Type.HANDLE:
                yield "", id_column(entries["handle"])
            case Type.STRING:
                texts = self._world.get_column(holders, name, str)
                yield "", pd.array(texts, "string")
            case _:
                yield from _axes("_", entries["vector"])

    def measure(self, bodies: ArrayLike, /, **measures: BodyMeasure) -> pd.DataFrame:
        """A row for each body and a column for each `BodyMeasure`, which may come from any table.

        An entry that no blackboard has gives a column of missing values.
        """
        ids = arrays.ids(bodies)
        names = [measure for measure in measures.values() if isinstance(measure, str)]
        known = pd.DataFrame(index=range(len(ids)))
        if any(not name.startswith("@") for name in names):
            known = self.poses(ids)
        if any(name.startswith("@") for name in names):
            rows = np.flatnonzero(_kinds(ids) == Kind.AGENT)
            known = known.join(self.blackboards(ids[rows]).set_axis(rows).add_prefix("@"))
        columns = {name: self._measured(each, known, ids) for name, each in measures.items()}
        return pd.DataFrame(columns, index=known.index)

    def _measured(self, measure: BodyMeasure, known: pd.DataFrame, ids: Ids) -> Any:
        if callable(measure):
            values: Any = measure(self._world, ids)
            return values.array if isinstance(values, pd.Series) else values
        if measure in known or measure.startswith("@"):
            return known.get(measure, np.nan)
        columns = ", ".join(name for name in map(str, known) if not name.startswith("@"))
        raise ArgumentError(f"poses have no '{measure}', but {columns}; an entry is '@{measure}'")
