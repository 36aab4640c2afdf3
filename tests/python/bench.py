"""`tests/run bench python`: the CPU time of a host's loop in Python, over that of the same in C."""

import argparse
import ctypes as c
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from twin import compile_twin, populate, step

from libemerge import Call, Calls, World

LIMIT = 1.2
HUNGER = '<BehaviorTree ID="Eater"><Hungry energy="{energy}"/></BehaviorTree>'


def milliseconds(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return (time.thread_time() - start) * 1000


def measure(twin: c.CDLL, agents: int, cones: bool, ticks: int) -> float:
    """The two take turns at the ticks of one world, so that both meet the same load."""
    with World() as world:
        populate(world, agents, cones)
        intents = world.intents()
        poses = world.poses(intents["agent"])
        arguments = world._context.pointer, poses.ctypes, intents.ctypes, agents
        pairs = [
            (milliseconds(lambda: twin.step(*arguments)), milliseconds(lambda: step(world, poses)))
            for _ in range(ticks)
        ]
    in_c, in_python = map(median, zip(*pairs, strict=True))
    low, ratio, high = quantiles(python / plain for plain, python in pairs)
    print(
        f"{agents} agents with {'cones' if cones else 'hearing alone'}: C {in_c:.2f} ms a tick, "
        f"Python {in_python:.2f} ms, ratio {ratio:.3f} (quartiles {low:.3f} and {high:.3f})"
    )
    return ratio


def is_hungry(calls: Call | Calls) -> Any:
    return calls.ports["energy"] < 0.5


def measure_leaves(agents: int, ticks: int) -> None:
    """Two worlds with the same trivial leaf take turns. One calls it for all agents at once."""
    with World() as singly, World() as batched:
        singly.declare_node("Hungry", is_hungry, {"energy": float})
        batched.declare_batch("Hungry", is_hungry, {"energy": float})
        for world in singly, batched:
            world.declare_entries(energy=float)
            tree = world.load_tree_text(HUNGER)
            ids = world.create_agents(agents, brain=tree)
            world.set_column(ids, "energy", np.linspace(0, 1, agents))
        pairs = [
            (milliseconds(lambda: singly.tick(0.1)), milliseconds(lambda: batched.tick(0.1)))
            for _ in range(ticks)
        ]
    slow, fast = map(median, zip(*pairs, strict=True))
    print(
        f"{agents} Python leaves: one at a time {slow:.2f} ms a tick, batched {fast:.2f} ms, "
        f"ratio {median(one / all_ for one, all_ in pairs):.1f}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="tests/run bench python", description=__doc__)
    parser.add_argument("--agents", type=int, default=10_000)
    parser.add_argument("--ticks", type=int, default=100, help="for each language")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        twin = c.CDLL(str(compile_twin(Path(folder), "-shared", "-fPIC")))
        # With hearing alone the tick is at its cheapest, and Python's share at its largest.
        overhead = max(measure(twin, arguments.agents, s, arguments.ticks) for s in (True, False))
    measure_leaves(arguments.agents // 2, max(arguments.ticks // 5, 1))
    print(f"overhead {overhead:.3f}")
    return int(overhead > LIMIT)


if __name__ == "__main__":
    raise SystemExit(main())
