"""Functions to sweep, apart from their tests so that a worker has little to import."""

import os
import subprocess
import time
from pathlib import Path
from typing import Any


def product(seed: int, x: float = 1, y: float = 1) -> dict[str, object]:
    return {"value": x * y + seed, "even": seed % 2 == 0, "word": "a, b"}


def fragile(seed: int, x: float) -> float:
    if x == 0:
        raise ValueError("x is\nzero")
    return x


def slow(seed: int) -> int:
    time.sleep(0.1)
    return time.time_ns()


def herd(seed: int, speed: float, shape: object, name: str) -> dict[str, object]:
    """Release 1.0 made sweeps/1.0.csv of this. The clock shows a run that is made again."""
    if seed == 2 and name == "7":
        raise ValueError("no grass")
    return {"at": time.time_ns(), "far": speed > 0.1, "hash": "00123", "note": "=1+1, 'é'"}


def harvest(seed: int, rate: float, shape: object) -> dict[str, object]:
    """Release 1.1 made sweeps/1.1 of this, in that folder, with the grid `HARVESTS` and 1 seed."""
    import numpy as np

    if rate < 0:
        raise ValueError("no rain")
    crop = Path("crop.txt").read_text()
    return growth(seed, rate) | {"crop": crop, "rows": np.arange(400) * rate}


HARVESTS: dict[str, list[Any]] = {"rate": [1 / 3, -1], "shape": [{"sides": (1, 2)}, range(3)]}


def deadly(seed: int, folder: str) -> int:
    """Seed 1 crashes, 2 leaves as if all were well, and 3 waits for a program that hangs."""
    if seed in (1, 2):
        os._exit(2 - seed)
    if seed == 3:
        subprocess.run(["sh", "-c", f"echo $$ > '{folder}/pid'; exec sleep 60"])
    return seed


TEXTS = ["=1+1", "@a", "-x", "'a", "007", "7", "True", "", " a\nb", "é" * 40_000, "nan", "VRAI"]


def odd_results(seed: int, x: Any) -> dict[str, object]:
    import numpy as np

    results = {"x": np.sum(x), "array": np.arange(2000) / 3, "tiny": -1e-300, "at": time.time_ns()}
    return results | {"seed": seed} | {f"={n}": text for n, text in enumerate(TEXTS)}


def growth(seed: int, rate: float) -> dict[str, object]:
    import pandas as pd

    times = pd.Index([0.1 * step for step in range(2 + seed)], name="time")
    counts = pd.DataFrame({"size": rate * times / 3 + seed, "born": range(len(times))}, times)
    return {"counts": counts, "food": pd.Series(seed, times), "at": time.time_ns()}
