"""`tests/run bench python`: the CPU time of a host's loop in Python, over that of the same in C."""

import argparse
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from .twin import compile_twin, in_c, in_python

LIMIT = 1.2


def measure(program: Path, agents: int, ticks: int, cones: bool, rounds: int) -> float:
    """The two take turns, so that a change in the machine's load meets both."""
    pairs = []
    for _ in range(rounds):
        c_hash, c_seconds = in_c(program, agents, ticks, cones)
        python_hash, python_seconds = in_python(agents, ticks, cones)
        if c_hash != python_hash:
            raise SystemExit("The two loops gave different hashes.")
        pairs.append((c_seconds, python_seconds))
    in_ms = [median(column) / ticks * 1000 for column in zip(*pairs, strict=True)]
    ratios = sorted(python / c for c, python in pairs)
    print(
        f"{agents} agents {'with cones' if cones else 'with no sense'}: "
        f"C {in_ms[0]:.2f} ms a tick, Python {in_ms[1]:.2f} ms, "
        f"ratio {median(ratios):.3f} ({ratios[0]:.3f} to {ratios[-1]:.3f} in {rounds} rounds)"
    )
    return median(ratios)


def main() -> int:
    parser = argparse.ArgumentParser(prog="tests/run bench python", description=__doc__)
    parser.add_argument("--agents", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        program = compile_twin(Path(folder))
        # With no sense the tick is at its cheapest, and Python's share at its largest.
        overhead = max(
            measure(program, arguments.agents, ticks, cones, arguments.rounds)
            for ticks, cones in ((15, True), (50, False))
        )
    print(f"overhead {overhead:.3f}")
    return int(overhead > LIMIT)


if __name__ == "__main__":
    raise SystemExit(main())
