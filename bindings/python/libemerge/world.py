"""The world: its life, its tick and what it holds."""

import os
import secrets
import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Self, Unpack, cast

from . import arrays, raw, records
from ._batch import Batch
from ._marshal import id_number, make_desc, meant, vec3
from ._setup import Setup, Step
from ._timeline import checksum_of, checksum_of_file
from .agent import Agent, Hivemind, Ticket
from .arrays import Records
from .body import Body, Spot, body_of
from .enums import Attitude, EventType, Kind, Layer, VectorPath
from .errors import EmergeError, LimitError
from .events import Event, event_from
from .ground import Door, Link, Volume
from .profiler import Profiler, profiler_table
from .recording import Destination, Recording
from .terrain import Level, Terrain
from .values import Context, Handle, Id, Vector

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from .frames import Frames

_DEFAULT_LAYERS = Layer.ALL & ~(Layer.CONE | Layer.HEADING_MEMORY)
_NO_LIMIT = 2**64 - 1
_HANDLE_CLASSES: dict[int, type[Handle]] = {
    Kind.BODY: Body,
    Kind.AGENT: Agent,
    Kind.SPOT: Spot,
    Kind.HIVEMIND: Hivemind,
    Kind.LINK: Link,
    Kind.DOOR: Door,
    Kind.VOLUME: Volume,
}


class World(Setup, Batch):
    """Owns the minds. The host writes poses, calls `tick()`, and reads intents and events.

    `log` hears the message of every fault and refusal, once the call that met it has returned.
    With none, each fault is a `FaultWarning`, once. A `seed` of None takes a fresh one.
    `max_restore_bytes` is the memory that a restore may take. For 0 it follows the snapshot's size.
    """

    def __init__(
        self,
        *,
        seed: int | None = 0,
        threads: int = 1,
        vector_path: VectorPath = VectorPath.BEST,
        max_events: int = 65536,
        max_restore_bytes: int = 0,
        log: Callable[[str], object] | None = None,
    ) -> None:
        options = {
            "seed": secrets.randbits(64) if seed is None else seed,
            "threads": threads,
            "max_events": max_events,
            "max_restore_bytes": max_restore_bytes,
        }
        super().__init__(
            Context(self, _HANDLE_CLASSES, log, options | {"vector_path": vector_path})
        )
        self._options = options | {"log": log}  # A copy may run on another processor.

    @property
    def seed(self) -> int:
        """The one that it was made with, which repeats a run whose seed was None."""
        return cast(int, self._options["seed"] or 0)

    def __setattr__(self, name: str, value: object) -> None:
        # A program may keep attributes of its own here, and a subclass may name them as it likes.
        if type(self) is World and name in (World.__init__.__kwdefaults__ or ()):
            raise AttributeError(f"a world's '{name}' is fixed; give it to World()")
        super().__setattr__(name, value)

    def close(self) -> None:
        """Frees it now, and not when it is collected. Any later use raises `ClosedError`."""
        self._context.close()

    @property
    def closed(self) -> bool:
        return self._context.closed

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        try:
            stats = self.stats
        except EmergeError:
            return "<World: closed>" if self.closed else "<World: in a tick>"
        return f"<World: {stats.bodies} bodies, {stats.agents} of them agents, at {stats.time:g} s>"

    # The tick.

    def tick(self, dt: float) -> None:
        """Lets `dt` seconds pass. It completes, and then raises what a callback first raised."""
        self._context.call(raw.emerge_tick, dt)

    def move_agents(self, dt: float, **options: Unpack[records.MotionOptions]) -> None:
        """For a host with no physics: moves agents by their intents, sliding along walls."""
        self._context.call(raw.emerge_move_agents, make_desc(raw.emerge_motion_desc, options), dt)

    def events(self, *types: EventType | str) -> list[Event]:
        """Those of the last tick: all, or those of the given types."""
        wanted = {EventType(meant(each, "EventType")) for each in types}
        events = self._context.records(records.Event, raw.emerge_get_events)
        return [event_from(event) for event in events if not wanted or event.type in wanted]

    def tickets(self) -> list[Ticket]:
        """The host actions that are under way."""
        return self._context.records(Ticket, raw.emerge_get_tickets, None)

    @property
    def time(self) -> float:
        """The seconds that its ticks have let pass."""
        return self.stats.time

    @property
    def stats(self) -> records.Stats:
        return self._context.record(records.Stats, raw.emerge_get_stats)

    @property
    def budget(self) -> records.Budget:
        return self._context.record(records.Budget, raw.emerge_get_budget)

    def update_budget(self, **changes: Unpack[records.BudgetOptions]) -> None:
        self._context.update(raw.emerge_get_budget, raw.emerge_set_budget, changes)

    # What it holds.

    @property
    def level(self) -> Level:
        return Level(self)

    @property
    def terrain(self) -> Terrain:
        return Terrain(self)

    def create_body(self, **options: Unpack[records.BodyOptions]) -> Body:
        desc = make_desc(raw.emerge_body_desc, options)
        return Body(self, self._context.number(raw.emerge_body_create, desc))

    def create_agent(
        self,
        *,
        cone: records.ConeOptions | None = None,
        sight: records.SightOptions | None = None,
        hearing: records.HearingOptions | None = None,
        proximity: records.ProximityOptions | None = None,
        **options: Unpack[records.AgentOptions],
    ) -> Agent:
        """Adds one with the senses given. `{}` gives a sense its defaults."""
        desc = make_desc(raw.emerge_agent_desc, options)
        agent = Agent(self, self._context.number(raw.emerge_agent_create, desc))
        self._give_senses([agent], cone, sight, hearing, proximity)
        return agent

    def spawn(self, archetype: str, **options: Unpack[records.SpawnOptions]) -> Agent:
        """Makes an agent from the `Archetype` of a loaded file."""
        desc = make_desc(raw.emerge_spawn_desc, options)
        return Agent(self, self._context.number(raw.emerge_agent_spawn, archetype, desc))

    def spawn_hivemind(self, archetype: str) -> Hivemind:
        """Makes a hivemind from the `Hivemind` of a loaded file."""
        return Hivemind(self, self._context.number(raw.emerge_hivemind_spawn, archetype))

    def find_hivemind(self, archetype: str) -> Hivemind:
        """The first that was made from that `Hivemind`, which an archetype's agents join."""
        return Hivemind(self, self._context.number(raw.emerge_hivemind_find, archetype))

    def create_spot(self, **options: Unpack[records.SpotOptions]) -> Spot:
        desc = make_desc(raw.emerge_spot_desc, options)
        return Spot(self, self._context.number(raw.emerge_spot_create, desc))

    def create_hivemind(self, **options: Unpack[records.HivemindOptions]) -> Hivemind:
        desc = make_desc(raw.emerge_hivemind_desc, options)
        return Hivemind(self, self._context.number(raw.emerge_hivemind_create, desc))

    def create_link(self, **options: Unpack[records.LinkOptions]) -> Link:
        desc = make_desc(raw.emerge_link_desc, options)
        return Link(self, self._context.number(raw.emerge_link_create, desc))

    def create_door(self, **options: Unpack[records.DoorOptions]) -> Door:
        desc = make_desc(raw.emerge_door_desc, options)
        return Door(self, self._context.number(raw.emerge_door_create, desc))

    def create_volume(self, **options: Unpack[records.VolumeOptions]) -> Volume:
        desc = make_desc(raw.emerge_volume_desc, options)
        return Volume(self, self._context.number(raw.emerge_volume_create, desc))

    def generate_cover(self, **options: Unpack[records.CoverSurveyOptions]) -> int:
        """Adds cover points along low walls and at the ends of high ones, and counts them."""
        survey = make_desc(raw.emerge_cover_survey, options)
        return self._context.number(raw.emerge_generate_cover, survey)

    def generate_vaults(
        self, like: records.LinkOptions, **options: Unpack[records.CoverSurveyOptions]
    ) -> int:
        """Adds links with the settings of `like` over low, thin walls, and counts them."""
        survey = make_desc(raw.emerge_cover_survey, options)
        link = make_desc(raw.emerge_link_desc, like)
        return self._context.number(raw.emerge_generate_vaults, survey, link)

    def handle(self, number: Id) -> Handle:
        """Gives an id from an array its methods, as a `Body`, an `Agent` or whatever it names."""
        return self._context.handle(number)

    def body(self, number: Id) -> Body:
        """The same for an id whose kind you know, as are the next five."""
        return body_of(self._context, number)

    def agent(self, number: Id) -> Agent:
        return Agent(self, number)

    def spot(self, number: Id) -> Spot:
        return Spot(self, number)

    def link(self, number: Id) -> Link:
        return Link(self, number)

    def door(self, number: Id) -> Door:
        return Door(self, number)

    def volume(self, number: Id) -> Volume:
        return Volume(self, number)

    def agents(self) -> list[Agent]:
        return [Agent(self, agent) for agent in self.intents()["agent"]]

    def spots(self) -> list[Spot]:
        return [Spot(self, spot) for spot in self._context.array(raw.emerge_get_spots)]

    def links(self) -> list[Link]:
        return [Link(self, link) for link in self._context.array(raw.emerge_get_links)]

    def doors(self) -> list[Door]:
        return [Door(self, door) for door in self._context.array(raw.emerge_get_doors)]

    def volumes(self) -> list[Volume]:
        return [Volume(self, volume) for volume in self._context.array(raw.emerge_get_volumes)]

    def hiveminds(self) -> list[Hivemind]:
        return [Hivemind(self, hive) for hive in self._context.array(raw.emerge_get_hiveminds)]

    def claims(self) -> list[records.Claim]:
        return self._context.records(records.Claim, raw.emerge_get_claims, None)

    def set_team_attitude(self, team: int, toward: int, attitude: Attitude) -> None:
        """What members of `team` make of those who appear to be of `toward`; not the reverse."""
        self._context.call(raw.emerge_set_team_attitude, team, toward, attitude)

    def shift_origin(self, origin: Vector) -> None:
        """Subtracts `origin` from every position that it stores."""
        self._context.call(raw.emerge_shift_origin, vec3(origin))

    # Looking inside.

    @property
    def frames(self) -> "Frames":
        """Its poses, intents, beliefs, events and blackboards as pandas DataFrames."""
        from .frames import Frames  # pandas is an extra.

        return Frames(self)

    def shapes(self, body: Id | None = None, layers: Layer = Layer.ALL) -> Records:
        """The debug drawing of one body, or of all, with the columns of a `records.Shape`."""
        return self._context.array(raw.emerge_get_shapes, body, layers)

    def plot(
        self, body: Id | None = None, layers: Layer = _DEFAULT_LAYERS, ax: "Axes | None" = None
    ) -> "Axes":
        """Draws the level and all bodies from above, with `layers` of one body or of all."""
        from .plot import plot  # Matplotlib is an extra.

        level, bodies = self.level, [self.body(each).settings for each in self.body_ids()]
        return plot(level.settings, level.heights(), bodies, self.shapes(body, layers), ax)

    def record(
        self, to: Destination | None = None, **options: Unpack[records.RecordingOptions]
    ) -> Recording:
        """Starts recording the ticks for `libemerge view`, to a path or an open binary file.

        With neither, a flight recorder keeps the last seconds for `Recording.write()`.
        """
        return Recording(self, to, options)

    def watch_node(self, name: str, watched: bool = True, *, agent: Id | None = None) -> None:
        """Has events tell when a node of that name starts or ends, in one agent or in all."""
        self._context.call(raw.emerge_watch_node, agent, name, watched)

    def set_profiler(self, profiler: Profiler | None) -> None:
        """Sets who hears of each phase of a tick. A pickle or a copy leaves it behind."""
        table = None if profiler is None else profiler_table(self._context, profiler)
        self._context.install(raw.emerge_set_profiler, table)

    # Snapshots.

    def save(self) -> bytes:
        snapshot = self._context.buffer(raw.emerge_save)
        self._context.timeline.note_save(checksum_of(snapshot))
        return snapshot

    def restore(self, snapshot: bytes) -> None:
        """Needs the declarations and trees that the saved world had. A pickle brings its own."""
        data = bytes(memoryview(snapshot))
        self._context.call(raw.emerge_restore, data, len(data))
        self._context.note_restore(checksum_of(data))

    def set_seed(self, seed: int) -> None:
        """Starts every random stream afresh, so that a restored game goes another way."""
        self._context.call(raw.emerge_set_seed, seed)

    def put_back(self, snapshot: bytes) -> Agent:
        """Brings back an agent from `Agent.take_out()`, with the handle that it had."""
        data = bytes(memoryview(snapshot))
        return Agent(self, self._context.number(raw.emerge_agent_put_back, data, len(data)))

    def import_agent(
        self, snapshot: bytes, handles: Mapping[Any, Id] | None = None, offset: Vector = (0, 0, 0)
    ) -> Agent:
        """Makes an agent from one of any world. `handles` maps that world's to this one's."""
        data, pairs = bytes(memoryview(snapshot)), handles or {}
        old, new = arrays.ids([*map(id_number, pairs)]), arrays.ids([*pairs.values()])
        given = (data, len(data), old, new, len(pairs), vec3(offset))
        return Agent(self, self._context.number(raw.emerge_agent_import, *given))

    def reserve_agent(self) -> Agent:
        """A handle for an agent that is yet to be imported."""
        return Agent(self, self._context.number(raw.emerge_agent_reserve))

    def save_file(self, path: str | os.PathLike[str]) -> None:
        """If it fails or is cut short, the file that was there stays whole."""
        self._context.call(raw.emerge_save_file, os.fspath(path))
        self._context.timeline.note_save(checksum_of_file(path))

    def restore_file(self, path: str | os.PathLike[str]) -> None:
        sys.audit("libemerge.read", path)  # A sweep notes the files that its runs read.
        self._context.call(raw.emerge_restore_file, os.fspath(path))
        self._context.note_restore(checksum_of_file(path))

    def hash(self) -> int:
        """Equal for equal states, on any platform and from any language."""
        return self._context.number(raw.emerge_hash)

    def __getstate__(self) -> tuple[Any, ...]:
        return self._options, self._steps, self.save()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        options, steps, snapshot = state
        try:
            self._rebuild(options, steps, snapshot)
        except LimitError:  # A pickle is trusted, and only a new C world can have another limit.
            self._rebuild(options | {"max_restore_bytes": _NO_LIMIT}, steps, snapshot)
        self._options, self._context.log = options, options["log"]

    def _rebuild(self, options: dict[str, Any], steps: list[Step], snapshot: bytes) -> None:
        """Starts afresh with no log, which must not hear of an attempt that is made again."""
        quiet: dict[str, Any] = options | {"log": None}
        World.__init__(self, **quiet)
        for method, arguments in steps:
            getattr(self, method)(*arguments)
        self.restore(snapshot)
