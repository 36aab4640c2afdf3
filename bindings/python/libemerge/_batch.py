"""What a host does for every agent, on arrays. A column is a value for each row, or one for all."""

from __future__ import annotations  # help() then shows type aliases by name.

import ctypes as c
import operator
from collections.abc import Mapping
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import arrays, raw, records
from ._library import Function
from ._marshal import make_desc
from .arrays import Column, Ids, Records
from .blackboard import Blackboard, as_type, item_type, pack, packed_dtype
from .enums import Type
from .values import WorldBase

_TEXT = np.dtype((np.bytes_, raw.EMERGE_MAX_STRING + 1))


def _descs(kind: type[c.Structure], count: int, columns: Mapping[str, Any]) -> Records:
    defaults = np.frombuffer(bytes(make_desc(kind, {})), arrays.dtype_of(kind))
    return arrays.assign(defaults.repeat(operator.index(count)), columns)


class Batch(WorldBase):
    def _submit(self, function: Function, rows: Records) -> None:
        self._context.call(function, rows, rows.itemsize, len(rows))

    def _create(
        self, function: Function, count: int, columns: Mapping[str, Column], *first: str
    ) -> Ids:
        descs = _descs(function.argtypes[1 + len(first)]._type_, count, columns)
        ids = np.empty(len(descs), np.uint64)
        self._context.call(function, *first, descs, descs.itemsize, len(ids), ids)
        return ids

    def create_bodies(self, count: int, **columns: Column) -> Ids:
        """Adds all or none. The columns are those of `BodyOptions`."""
        return self._create(raw.emerge_bodies_create, count, columns)

    def create_agents(
        self,
        count: int,
        *,
        cone: records.ConeOptions | None = None,
        sight: records.SightOptions | None = None,
        hearing: records.HearingOptions | None = None,
        proximity: records.ProximityOptions | None = None,
        **columns: Column,
    ) -> Ids:
        """Adds all or none, each with the senses given. The columns are those of `AgentOptions`."""
        ids = self._create(raw.emerge_agents_create, count, columns)
        self._give_senses(ids, cone, sight, hearing, proximity)
        return ids

    def _give_senses(self, agents: ArrayLike, *senses: Mapping[str, Any] | None) -> None:
        """Destroys the new agents if one of their senses is refused."""
        creators = (
            raw.emerge_cones_create,
            raw.emerge_sights_create,
            raw.emerge_hearings_create,
            raw.emerge_proximities_create,
        )
        try:
            for create, options in zip(creators, senses, strict=True):
                if options is not None:
                    self._add_sensors(agents, create, options)
        except BaseException:
            self.destroy_bodies(agents)
            raise

    def spawn_agents(self, archetype: str, count: int, **columns: Column) -> Ids:
        """Makes all or none from an archetype. The columns are those of `SpawnOptions`."""
        return self._create(raw.emerge_agents_spawn, count, columns, archetype)

    def _add_sensors(self, agents: ArrayLike, create: Function, columns: Mapping[str, Any]) -> None:
        ids = arrays.ids(agents)
        descs = _descs(create.argtypes[2]._type_, len(ids), columns)
        self._context.call(create, ids, descs, descs.itemsize, len(ids))

    def add_cones(self, agents: ArrayLike, **columns: Column) -> None:
        """Gives a cone to all or none. The columns are those of `ConeOptions`."""
        self._add_sensors(agents, raw.emerge_cones_create, columns)

    def add_sights(self, agents: ArrayLike, **columns: Column) -> None:
        """Gives sight to all or none. The columns are those of `SightOptions`."""
        self._add_sensors(agents, raw.emerge_sights_create, columns)

    def add_hearings(self, agents: ArrayLike, **columns: Column) -> None:
        """Gives hearing to all or none. The columns are those of `HearingOptions`."""
        self._add_sensors(agents, raw.emerge_hearings_create, columns)

    def add_proximities(self, agents: ArrayLike, **columns: Column) -> None:
        """Gives proximity to all or none. The columns are those of `ProximityOptions`."""
        self._add_sensors(agents, raw.emerge_proximities_create, columns)

    def _gather(self, function: Function, agents: ArrayLike) -> Records:
        ids = arrays.ids(agents)
        lengths = np.empty(len(ids), np.uint32)
        found = self._context.array(function, ids, len(ids), lengths)
        names = found.dtype.names or ()
        fields = [(name, found.dtype[name]) for name in names] or [("body", found.dtype)]
        joined = np.empty(len(found), [("agent", ids.dtype), ("found", f"V{found.itemsize}")])
        joined["agent"], joined["found"] = ids.repeat(lengths), found.view(joined.dtype["found"])
        return joined.view([("agent", ids.dtype), *fields])

    def beliefs(self, agents: ArrayLike) -> Records:
        """The `agent` and the fields of a `Belief` for each that they hold, agent by agent."""
        return self._gather(raw.emerge_gather_beliefs, agents)

    def cone_rays(self, agents: ArrayLike) -> Records:
        """The `agent` and the columns of `CONE_RAY` for each ray of their cones, agent by agent."""
        return self._gather(raw.emerge_gather_cone_rays, agents)

    def in_sight(self, agents: ArrayLike) -> Records:
        """The `agent` and the `body` for each body that they see, agent by agent."""
        return self._gather(raw.emerge_gather_in_sight, agents)

    def noises(self, agents: ArrayLike) -> Records:
        """The `agent` and the fields of a `Noise` for each that they remember, agent by agent."""
        return self._gather(raw.emerge_gather_noises, agents)

    def neighbours(self, agents: ArrayLike) -> Records:
        """The `agent` and the fields of a `Neighbour` for each that they feel, agent by agent."""
        return self._gather(raw.emerge_gather_neighbours, agents)

    def destroy_bodies(self, bodies: ArrayLike) -> None:
        """Removes bodies or agents, all or none."""
        ids = arrays.ids(bodies)
        self._context.call(raw.emerge_bodies_destroy, ids, len(ids))

    def body_ids(self) -> Ids:
        """Those of agents included."""
        return self._context.array(raw.emerge_get_bodies)

    def poses(self, bodies: ArrayLike | None = None) -> Records:
        """An array of `POSE` for the listed bodies, or for all, to change and give back."""
        ids = self.body_ids() if bodies is None else arrays.ids(bodies)
        poses = np.empty(len(ids), arrays.POSE)
        self._context.call(raw.emerge_get_poses, ids, poses, poses.itemsize, len(ids))
        return poses

    def body_settings(self, bodies: ArrayLike) -> Records:
        """An array with the columns of a `records.BodyDesc` for the listed bodies."""
        ids = arrays.ids(bodies)
        descs = np.empty(len(ids), arrays.dtype_of(raw.emerge_body_desc))
        self._context.call(raw.emerge_bodies_get, ids, descs, descs.itemsize, len(ids))
        return descs

    def set_poses(self, poses: Records) -> None:
        self._submit(raw.emerge_set_poses, arrays.checked(poses, arrays.POSE))

    def set_visibilities(self, bodies: ArrayLike, visibilities: ArrayLike) -> None:
        """Writes how well lit each listed body is, from 0 to 1. One number serves for all."""
        ids = arrays.ids(bodies)
        values = np.empty(len(ids), np.float32)
        values[:] = visibilities
        self._context.call(raw.emerge_set_visibilities, ids, values, len(ids))

    def move_bodies(
        self,
        bodies: ArrayLike,
        velocities: ArrayLike,
        dt: float,
        *,
        solid_tags: int = 0,
        **options: Unpack[records.MotionOptions],
    ) -> None:
        """Moves each listed body at its velocity, sliding along walls and along the bodies that
        have any of `solid_tags`. One velocity serves for all."""
        ids, desc = arrays.ids(bodies), make_desc(raw.emerge_motion_desc, options)
        values = np.empty((len(ids), 3), np.float32)
        values[:] = arrays.vectors(velocities, "velocities")
        self._context.call(raw.emerge_move_bodies, desc, ids, values, len(ids), solid_tags, dt)

    def cast_fans(self, agents: ArrayLike, **options: Unpack[records.FanOptions]) -> Records:
        """What each listed agent could see: an array of `FAN_RAY`, by agent and then by ray."""
        ids, desc = arrays.ids(agents), make_desc(raw.emerge_fan_desc, options)
        rays = np.empty((len(ids), min(desc.rays, raw.EMERGE_MAX_FAN_RAYS)), arrays.FAN_RAY)
        self._context.get(raw.emerge_cast_fans, desc, ids, len(ids), rays, rays.itemsize, rays.size)
        return rays

    def intents(self) -> Records:
        """An array of `INTENT` for every agent. The order repeats, but is not that of creation."""
        return self._context.array(raw.emerge_get_intents)

    def take_changed_intents(self) -> Records:
        """An array of `INTENT` for new agents, and for those whose intent differs from the last."""
        return self._context.array(raw.emerge_take_changed_intents)

    def get_column(self, holders: ArrayLike, name: str, type: Type | type = float) -> NDArray[Any]:
        """Reads one entry from many blackboards."""
        ids, kind = arrays.ids(holders), as_type(type)
        dtype = _TEXT if kind == Type.STRING else packed_dtype(kind)
        values = np.zeros(len(ids), dtype)
        self._context.call(raw.emerge_get_column, ids, name, kind, values, dtype.itemsize, len(ids))
        return np.char.decode(values, "utf-8") if kind == Type.STRING else values

    def set_column(
        self, holders: ArrayLike, name: str, values: Any, type: Type | type | None = None
    ) -> None:
        """Sets one entry on many blackboards, all or none. An array of uint64 holds handles."""
        ids = arrays.ids(holders)
        if len(ids):
            Blackboard(self._context.handle(ids[0]))._check_spelling(name)
        many = isinstance(values, list | np.ndarray)
        kind = item_type(values if many else [values]) if type is None else as_type(type)
        column = pack(values, kind, len(ids)), packed_dtype(kind).itemsize, len(ids)
        self._context.call(raw.emerge_set_column, ids, name, kind, *column)

    def find_bodies(
        self, centre: ArrayLike, radius: ArrayLike, *, tags: Column = 0, except_: Column = None
    ) -> Records:
        """The truth, for a game's rules: `body`, `user_data`, `area` and `distance` of each body
        within each ball, area by area and nearest first."""
        columns = {"centre": centre, "radius": radius, "tags": tags, "except_": except_}
        areas = arrays.table(raw.emerge_area, columns)
        return self._context.array(raw.emerge_find_bodies, areas, areas.itemsize, len(areas))

    def emit_sounds(self, position: ArrayLike, loudness: ArrayLike, **columns: Column) -> None:
        """Makes sounds that reach `loudness` metres. Other columns of a `Sound` default to 0."""
        sounds = {"position": position, "loudness": loudness, **columns}
        self._submit(raw.emerge_emit_sounds, arrays.table(raw.emerge_sound, sounds))

    def finish_tickets(self, tickets: ArrayLike, succeeded: ArrayLike = True) -> None:
        results = {"ticket": tickets, "succeeded": succeeded}
        self._submit(raw.emerge_tickets_finish, arrays.table(raw.emerge_ticket_result, results))
