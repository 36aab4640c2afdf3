"""One scenario, in Python and through twin.c. Each gives its hash and its ticks' CPU seconds."""

import os
import subprocess
import time
from pathlib import Path

import numpy as np

from libemerge import World, _library

HERE = Path(__file__).resolve().parent
TREE = HERE / "twin.xml"
DT = 0.05


def compile_twin(folder: Path) -> Path:
    library, program = Path(_library.PATH), folder / "twin"
    flags = ["-std=c11", "-O3", "-ffp-contract=off", f"-I{HERE.parents[1] / 'include'}"]
    files = [f"{HERE}/twin.c", f"{library}", f"-Wl,-rpath,{library.parent}", f"-o{program}"]
    subprocess.run([os.environ.get("CC", "cc"), *flags, *files], check=True)
    return program


def in_c(program: Path, agents: int, ticks: int, cones: bool) -> tuple[int, float]:
    output = subprocess.check_output([program, TREE, str(agents), str(ticks), str(int(cones))])
    return int(output.split()[0]), float(output.split()[1])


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
    )
    world.set_column(ids, "pace", 1.0 + i % 3)


def in_python(agents: int, ticks: int, cones: bool) -> tuple[int, float]:
    with World() as world:
        populate(world, agents, cones)
        poses = world.poses(world.intents()["agent"])
        start = time.process_time()
        for _ in range(ticks):
            world.set_poses(poses)
            world.tick(DT)
            velocity = world.intents()["velocity"]
            for axis in (0, 1):  # NumPy is faster along long columns than along short rows.
                poses["position"][:, axis] += velocity[:, axis] * DT
                poses["forward"][:, axis] = velocity[:, axis]
        seconds = time.process_time() - start
        return world.hash(), seconds
