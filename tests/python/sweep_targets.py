"""Functions to sweep, apart from their tests so that a worker has little to import."""

import os
import time


def product(seed: int, x: float = 1, y: float = 1) -> dict[str, object]:
    return {"value": x * y + seed, "even": seed % 2 == 0, "word": "a,\nb"}


def fragile(seed: int, x: float) -> float:
    if x == 0:
        raise ValueError("x is\nzero")
    if x == 1:
        os._exit(3)
    return x


def slow(seed: int) -> int:
    time.sleep(0.1)
    return time.time_ns()
