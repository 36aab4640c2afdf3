"""Many copies of a game's world, which one C call resets or steps."""

import ctypes as c
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import arrays, raw
from .._library import Function
from .._marshal import make_desc
from .._timeline import Branch
from ..arrays import Floats
from ..errors import ArgumentError, ClosedError
from ..world import World
from .game import Cast, Flags, Game


def _check(cast: Cast) -> None:
    if not cast.learners:
        raise ArgumentError("a game needs a learner")
    for name, learner in cast.learners.items():
        if learner.brain is not None:
            raise ArgumentError(f"the learner '{name}' has a brain, which would move it too")
        if learner.max_speed == 0:
            raise ArgumentError(f"the learner '{name}' needs a max_speed above 0")


class Running(Sequence[World | None]):
    """The worlds as the rules get them. It notes which they take, and so may have changed."""

    def __init__(self, worlds: list[World], running: Flags) -> None:
        self._worlds, self._running = worlds, running
        self.taken: set[int] = set()

    def __len__(self) -> int:
        return len(self._worlds)

    def __getitem__(self, index: Any) -> Any:
        number = range(len(self))[index]
        if isinstance(number, range):
            return [self[each] for each in number]
        if not self._running[number]:
            return None
        self.taken.add(number)
        return self._worlds[number]


class Copies:
    def __init__(self, game: Game, count: int, threads: int) -> None:
        self.game, self.worlds = game, [World() for _ in range(count)]
        self._fan, self._motion = Game.fan | game.fan, Game.motion | game.motion
        self._lender = World(threads=threads)
        first, *_ = self.worlds
        cast, *_ = [game.build(world) for world in self.worlds]
        _check(cast)
        self.names = list(cast.learners)
        self.speeds = np.array([each.max_speed for each in cast.learners.values()], np.float32)
        self.first_poses = first.poses(arrays.ids([*cast.learners.values(), *cast.others]))
        self._bodies = np.array(self.first_poses["body"])  # These bare ids serve in every world.
        self._snapshot = np.frombuffer(first.save(), np.uint8)
        ids = np.sort(first._context.array(raw.emerge_get_handles))
        self._start = Branch(ids=ids, origins=first._context.timeline.branch.origins_of(ids))
        self.first_poses["gaze"] = 0  # It follows whatever facing the game gives.
        self.poses = np.tile(self.first_poses, (count, 1))
        fans = first.cast_fans(self._bodies[: len(self.names)], **self._fan)
        self.rays = np.tile(fans, (count, 1, 1))
        self.range = float(make_desc(raw.emerge_fan_desc, self._fan).range)

    def restart(self, chosen: Flags, seeds: NDArray[np.uint64]) -> None:
        """The chosen worlds go back to the snapshot, and take their `poses`."""
        start = {"snapshot": self._snapshot, "snapshot_size": len(self._snapshot), "seeds": seeds}
        self._call(raw.emerge_worlds_reset, chosen, start)
        # Handles of the last episode go stale. One branch serves all, to spare a call for each.
        timelines = [self.worlds[each]._context.timeline for each in chosen.nonzero()[0].tolist()]
        latest = max([0] + [timeline.branch.number for timeline in timelines])
        branch = replace(self._start, number=latest + 1, checksum=b"restart")
        for timeline in timelines:
            timeline.branch = branch

    def look_again(self, number: int) -> None:
        """Reads the poses and the rays of a world that has changed since its step."""
        world, poses, rays = self.worlds[number], self.poses[number], self.rays[number]
        present = np.isin(poses["body"], world.body_ids())
        poses["body"][~present] = 0
        poses[present] = world.poses(self._bodies[present])
        seeing = present[: len(self.names)]
        rays[~seeing] = 0
        rays[seeing] = world.cast_fans(self._bodies[: len(self.names)][seeing], **self._fan)

    def step(self, chosen: Flags, velocities: Floats) -> None:
        self._call(raw.emerge_worlds_step, chosen, {"velocities": velocities})

    def _call(self, function: Function, chosen: Flags, given: dict[str, object]) -> None:
        pointers = np.array([each._context.pointer.value or 0 for each in self.worlds], np.uintp)
        if not pointers.all():
            raise ClosedError("the environment, or one of its worlds, is closed")
        pointers *= chosen
        desc = make_desc(raw.emerge_worlds_desc, self._description() | given)
        try:
            self._lender._context.call(function, desc, pointers, len(pointers))
        finally:
            self._hear()

    def _hear(self) -> None:
        """A world holds its faults, and what its callbacks raised, until a call of its own ends.
        Only one with a message, or with a callback besides its log, can have any."""
        for world in self.worlds:
            if world._context._messages or len(world._context.callbacks) > 1:
                _ = world.stats

    def _description(self) -> dict[str, object]:
        return {
            "bodies": self._bodies,
            "body_count": len(self._bodies),
            "learner_count": len(self.names),
            "dt": self.game.dt,
            "solid_tags": self.game.solid_tags,
            "motion": c.pointer(make_desc(raw.emerge_motion_desc, self._motion)),
            "fan": c.pointer(make_desc(raw.emerge_fan_desc, self._fan)),
            "poses": self.poses,
            "rays": self.rays,
        }

    def close(self) -> None:
        for world in [self._lender, *self.worlds]:
            world.close()
