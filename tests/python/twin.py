"""One scenario, in Python and through twin.c."""

import os
import subprocess
from pathlib import Path

import numpy as np

from libemerge import World, _library
from libemerge.arrays import Records

HERE = Path(__file__).resolve().parent
TREE = HERE / "twin.xml"
DT = 0.05


def compile_twin(folder: Path, *options: str) -> Path:
    library, program = Path(_library.PATH), folder / "twin"
    flags = ["-std=c11", "-O3", "-ffp-contract=off", f"-I{HERE.parents[1] / 'include'}"]
    files = [f"{HERE}/twin.c", f"{library}", f"-Wl,-rpath,{library.parent}", f"-o{program}"]
    subprocess.run([os.environ.get("CC", "cc"), *flags, *options, *files], check=True)
    return program


def hash_in_c(program: Path, agents: int, ticks: int) -> int:
    return int(subprocess.check_output([program, TREE, str(agents), str(ticks)]))


def populate(world: World, count: int, cones: bool) -> None:
    world.declare_enums(WOLF=1)
    world.declare_entries(pace=float)
    i = np.arange(count)
    ids = world.create_agents(
        count,
        position=np.column_stack([i % 100, i // 100]) * 4,
        tags=np.where(i % 7 == 0, 1, 2),
        brain=world.load_tree(TREE),
        cone={"range": 8} if cones else None,
        hearing=None if cones else {},  # FollowHeading needs one of the two.
    )
    world.set_column(ids, "pace", 1.0 + i % 3)


def step(world: World, poses: Records) -> None:
    world.set_poses(poses)
    world.tick(DT)
    velocity = world.intents()["velocity"]
    for axis in (0, 1):  # NumPy is faster along long columns than along short rows.
        poses["position"][:, axis] += velocity[:, axis] * DT
        poses["forward"][:, axis] = velocity[:, axis]


def hash_in_python(agents: int, ticks: int) -> int:
    with World() as world:
        populate(world, agents, cones=True)
        poses = world.poses(world.intents()["agent"])
        for _ in range(ticks):
            step(world, poses)
        return world.hash()
