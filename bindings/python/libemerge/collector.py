"""Time series of a world, of its agents and of its events."""

from __future__ import annotations  # pandas is an extra, so its types are only named.

import math
import numbers
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from ._marshal import meant
from ._timeline import UNKNOWN_BRANCH
from .enums import EventType
from .errors import ArgumentError, LimitError
from .world import World

if TYPE_CHECKING:
    from pandas import DataFrame

    from .frames import BodyMeasure

_WATCHES = {
    EventType.STATE_ENTERED: "agent.watch()",
    EventType.STATE_EXITED: "agent.watch()",
    EventType.TRACE: "agent.watch()",
    EventType.NODE_STARTED: "world.watch_node()",
    EventType.NODE_ENDED: "world.watch_node()",
}
_NO_BRANCH = -1


def _number(name: str, value: Any) -> float:
    import pandas as pd

    if isinstance(value, numbers.Integral | np.bool_):
        return int(value)
    if isinstance(value, numbers.Real):
        return float(value)
    if value is None or value is pd.NA:
        return math.nan
    raise TypeError(f"the measure '{name}' must give one number or None, not {value!r}")


class Collector:
    """Keeps what it measures of a world. Call `collect()` at the start and after every tick.

    `measures` names functions of the world, which give a number, or None if there is none.
    `agents` lists what to keep of each agent: columns of `world.frames.poses()`, such as "x", and
    entries, such as "@energy". As a mapping it names them, and takes functions too, which get the
    world and an array of ids, and give a value for each.
    `every` is the seconds between samples, or 0 for a sample at every call.
    `events` lists the types to keep. They are kept at every call, whatever `every` is.
    States and traces come only from agents that are watched: see `Agent.watch()`.
    """

    def __init__(
        self,
        world: World,
        measures: Mapping[str, Callable[[World], Any]] | None = None,
        *,
        agents: Iterable[str] | Mapping[str, BodyMeasure] = (),
        every: float = 0,
        events: Iterable[EventType | str] = (),
    ) -> None:
        if not 0 <= every < math.inf:
            raise ArgumentError(f"every must be 0 or more seconds, not {every}")
        self._world, self._measures, self._every = world, dict(measures or {}), every
        self._agent_measures = self._labelled(agents)
        if "time" in self._measures or {"time", "agent"} & set(self._agent_measures):
            raise ArgumentError("the tables have their own 'time' and 'agent': choose another name")
        self._event_types = [events] if isinstance(events, str) else list(events)
        self._rows: dict[float, dict[str, float]] = {}
        self._agent_rows: dict[float, DataFrame] = {}
        self._events = {-1: world.frames.events(*self._event_types).iloc[:0]}  # It has the columns.
        self._time = self._due = -math.inf
        self._last: tuple[int, int] | None = None  # The branch and the ticks at the last call.

    @staticmethod
    def _labelled(given: Iterable[str] | Mapping[str, BodyMeasure]) -> dict[str, BodyMeasure]:
        if isinstance(given, Mapping):
            return dict(given)
        names = [given] if isinstance(given, str) else list(given)
        return {name if name[1:] in names else name.removeprefix("@"): name for name in names}

    def collect(self, *, force: bool = False) -> None:
        """Takes a sample if one is due or forced. It replaces one of the same time."""
        from .frames import time_of

        time = time_of(self._world)
        if time < self._time:
            raise ArgumentError(f"time went back from {self._time} to {time}: make a new Collector")
        self._follow()
        self._time = time
        self._keep_events()
        if force or time >= self._due or time in self._rows:
            self._sample(time)
            # Samples keep to multiples of `every`, so uneven frames do not make them drift.
            periods = math.floor(time / self._every + 1e-4) + 1 if self._every else 0
            self._due = (periods - 1e-4) * self._every

    def __getstate__(self) -> dict[str, Any]:
        """A copy of the world starts from a restore, and numbers its branches afresh."""
        if self._last is None:
            return vars(self)
        number = _NO_BRANCH if self._is_undone() else UNKNOWN_BRANCH.number
        return vars(self) | {"_last": (number, self._last[1])}

    def _is_undone(self) -> bool:
        branch = self._world._context.timeline.branch
        number, last = self._last or (branch.number, 0)
        parent, forked = branch.fork
        return branch.number != number and (parent != number or forked < last)

    def _follow(self) -> None:
        """Refuses a world that has left the run so far, or has had ticks whose events are gone."""
        branch, ticks = self._world._context.timeline.branch, self._world.stats.ticks
        last = self._last[1] if self._last else ticks
        if self._is_undone():
            raise ArgumentError("a restore has undone what was collected: make a new Collector")
        self._last = branch.number, ticks
        if self._event_types and ticks > last + 1:
            raise ArgumentError(
                f"{ticks - last} ticks have passed, and only the last one's events are left: "
                "call collect() after every tick"
            )

    def _keep_events(self) -> None:
        stats = self._world.stats
        if self._event_types and stats.events_dropped:
            raise LimitError(f"{stats.events_dropped} events were lost: raise max_events")
        if self._event_types and stats.events:
            events = self._world.frames.events(*self._event_types)
            if len(events):
                self._events[stats.ticks] = events

    def _sample(self, time: float) -> None:
        from .frames import id_column

        world = self._world
        row = {name: _number(name, measure(world)) for name, measure in self._measures.items()}
        if self._agent_measures:
            ids = np.array(world.intents()["agent"])
            table = world.frames.measure(ids, **self._agent_measures)
            table.insert(0, "agent", id_column(ids))
            self._agent_rows[time] = table
        self._rows[time] = row

    def frame(self) -> DataFrame:
        """A row for each sample, by `time` in seconds, and a column for each measure."""
        import pandas as pd

        columns = {name: [row[name] for row in self._rows.values()] for name in self._measures}
        return pd.DataFrame(columns, pd.Index(list(self._rows), dtype=float, name="time"))

    def agent_frame(self) -> DataFrame:
        """A row for each agent in each sample: `time`, `agent`, and what `agents` lists."""
        import pandas as pd

        # An entry that is not yet set has no type, and must not turn later integers into floats.
        rows = self._agent_rows.items()
        tables = [t.dropna(axis=1, how="all").assign(time=time) for time, t in rows if len(t)]
        columns = ["time", "agent", *self._agent_measures]
        table = pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=columns)
        for name, measure in self._agent_measures.items():
            if name not in table and isinstance(measure, str):
                warnings.warn(f"no agent had a value for '{measure}' in any sample", stacklevel=2)
        return table.reindex(columns=columns)

    def event_frame(self) -> DataFrame:
        """A row for each event that was kept, as `world.frames.events()` gives them."""
        import pandas as pd

        table = pd.concat(self._events.values(), ignore_index=True)
        for kind in (EventType(meant(each, "EventType")) for each in self._event_types):
            if kind in _WATCHES and not (table["type"] == kind.name).any():
                words = f"there was no {kind.name}, which comes only after {_WATCHES[kind]}"
                warnings.warn(words, stacklevel=2)
        return table
