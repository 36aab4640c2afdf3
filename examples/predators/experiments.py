"""Measures the ecosystem over seeds against controls, prints the figures and draws their chart.

    examples/run predators --help >/dev/null
    python3 examples/predators/experiments.py build/release/bin/predators docs/images/emergence.png

--maps adds a condition for each map file, and --long the hours of play that lag and traits take.
Needs NumPy and Matplotlib. Runs are kept in --cache, so a stopped study goes on where it was.
"""

import argparse
import hashlib
import json
import os
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

Array = Any

# The settings were tuned on seeds below 100.
SEEDS = range(1001, 1011)
SURVIVAL_SECONDS = 1800
Conditions = dict[str, tuple[int, list[str]]]  # the seconds and the flags of each
CONDITIONS: Conditions = {
    "default": (SURVIVAL_SECONDS, []),
    "blind": (600, ["--set=senses=0"]),
    "herding": (300, []),
    "aloof": (300, ["--set=herding=0"]),
}
LONG_CONDITIONS: Conditions = {
    "long": (7200, []),
    "no mutation": (3600, ["--set=mutation=0"]),
    "no selection": (3600, ["--set=selection=0"]),
}
TRAITS = [
    f"{kind}_{trait}" for kind in ("prey", "predator") for trait in ("speed", "range", "view")
]
TRAIT_SECONDS = 3600
SETTLING_SECONDS = 600
LAGS = np.arange(-400, 401, 5)
PREY, PREDATOR, CONTROL = "#2b8a3e", "#e8590c", "#868e96"


@dataclass
class Run:
    result: dict[str, Any]
    series: Array  # a row for each second


Study = dict[str, list[Run]]


def play(program: Path, stem: Path, seed: int, seconds: int, flags: list[str]) -> Run:
    result, series = Path(f"{stem}_{seed}.json"), Path(f"{stem}_{seed}.csv")
    if not result.exists():
        command = [str(program), "--headless", "--json", f"--seed={seed}", f"--seconds={seconds}"]
        command += [f"--csv={series}", *flags]
        result.write_bytes(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return Run(json.loads(result.read_text()), np.genfromtxt(series, delimiter=",", names=True))


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def play_all(program: Path, cache: Path, conditions: Conditions, jobs: int) -> Study:
    cache = cache / digest(program.read_bytes())
    cache.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(jobs) as pool:
        futures = {
            name: [
                pool.submit(play, program, cache / digest(repr(how).encode()), seed, *how)
                for seed in SEEDS
            ]
            for name, how in conditions.items()
        }
        return {name: [future.result() for future in runs] for name, runs in futures.items()}


def results(runs: list[Run], name: str) -> Array:
    return np.array([run.result[name] for run in runs], dtype=float)


def spread(values: Array) -> str:
    mean, deviation = np.nanmean(values), np.nanstd(values, ddof=1)
    return f"{mean:.4g} (sd {deviation:.2g}, {np.nanmin(values):.4g} to {np.nanmax(values):.4g})"


def correlations(prey_run: Run, predator_run: Run) -> Array:
    """How prey numbers correlate with predator numbers each of LAGS seconds later."""
    prey = prey_run.series["prey"][SETTLING_SECONDS:]
    predators = predator_run.series["predators"][SETTLING_SECONDS:]
    now = np.arange(LAGS.max(), len(prey) - LAGS.max())
    return np.array([np.corrcoef(prey[now], predators[now + lag])[0, 1] for lag in LAGS])


def lag_curves(study: Study) -> tuple[Array, Array]:
    """Each run with itself, and as a control each run's prey with the next one's predators."""
    runs = study["no mutation"]
    own = [correlations(run, run) for run in runs]
    crossed = [correlations(run, runs[i - 1]) for i, run in enumerate(runs)]
    return np.array(own), np.array(crossed)


def shifts(runs: list[Run], trait: str) -> Array:
    return np.array([run.series[trait][TRAIT_SECONDS] - 1 for run in runs])


def report(study: Study, lands: list[str]) -> None:
    for name, runs in study.items():
        alive = (results(runs, "prey") > 0) & (results(runs, "predators") > 0)
        print(f"{name}: both species alive in {alive.sum()} of {len(runs)}")
    figures = ["prey", "predators", "fewest_prey", "fewest_predators", "kills", "starved", "aged"]
    for name in lands:
        for figure in [*figures, "flee_cosine", "jitter", "orbiting", "clark_evans"]:
            print(f"{name} {figure}: {spread(results(study[name], figure))}")
    lasted = [
        np.count_nonzero(run.series["prey"] + run.series["predators"]) for run in study["blind"]
    ]
    print(f"blind, seconds until the last animal dies: {spread(np.array(lasted))}")
    for name in ("herding", "aloof"):
        print(f"{name} clark_evans: {spread(results(study[name], 'clark_evans'))}")


def report_long(study: Study) -> None:
    print(f"long fewest_predators: {spread(results(study['long'], 'fewest_predators'))}")
    for name, curves in zip(("own", "crossed"), lag_curves(study), strict=True):
        print(f"{name} predators: best lags {sorted(LAGS[curves.argmax(axis=1)].tolist())}")
        print(f"{name} predators: correlation there {spread(curves.max(axis=1))}")
    for trait in TRAITS:
        for name in ("long", "no selection"):
            moved = shifts(study[name], trait)
            print(f"{trait}, {name}: {spread(moved)}, mean size {np.nanmean(abs(moved)):.3f}")


def draw_numbers(axes: Any, study: Study) -> None:
    for run, style, label in (
        (study["default"][0], "-", ""),
        (study["blind"][0], ":", ", no senses"),
    ):
        axes.plot(run.series["seconds"], run.series["prey"], style, c=PREY, label=f"prey{label}")
        axes.plot(run.series["predators"], style, c=PREDATOR, label=f"predators{label}")
    axes.set(title=f"Without senses they die out (seed {SEEDS[0]})", xlabel="seconds")
    axes.set(ylabel="animals", ylim=(0, 1.3 * study["default"][0].result["most_prey"]))
    axes.legend(ncols=2, frameon=False, loc="upper center")


def draw_land(name: str, axes: Any, study: Study) -> None:
    for kind, color in (("prey", PREY), ("predators", PREDATOR)):
        numbers = np.array([run.series[kind] for run in study[name]])
        axes.plot(numbers.T, c=color, lw=0.7, alpha=0.6)
    axes.set(title=f"{name} (a line is a seed)", xlabel="seconds", ylabel="animals", ylim=(0, None))


def draw_dots(axes: Any, at: float, values: Array, color: str, label: str | None = None) -> None:
    axes.scatter(at + np.linspace(-0.1, 0.1, len(values)), values, s=14, c=color, label=label)


def draw_herding(axes: Any, study: Study) -> None:
    names = {"herding": "the default", "aloof": "herding=0"}
    for at, name in enumerate(names):
        draw_dots(axes, at, results(study[name], "clark_evans"), CONTROL if at else PREY)
    axes.axhline(1, c=CONTROL, lw=0.8, ls="--")
    axes.set_xticks(range(len(names)), names.values())
    axes.set(title="Herding (a dot is a seed)", ylabel="Clark-Evans index (1 is random)")


def draw_lag(axes: Any, study: Study) -> None:
    labels = ("the same run's predators", "another run's")
    for curves, color, label in zip(lag_curves(study), (PREDATOR, CONTROL), labels, strict=True):
        axes.plot(LAGS, curves.T, c=color, lw=0.6, alpha=0.35)
        axes.plot(LAGS, curves.mean(axis=0), c=color, lw=2.2, label=label)
    axes.axvline(0, c="black", lw=0.6)
    axes.set(title="Predator numbers against prey numbers, with no mutation")
    axes.set(xlabel="seconds that predators lag", ylabel="correlation", ylim=(-1, 1.2))
    axes.legend(ncols=2, frameon=False, loc="upper center")


def draw_traits(axes: Any, study: Study) -> None:
    for at, trait in enumerate(TRAITS):
        for name, offset, color in (("long", -0.17, "#1c7ed6"), ("no selection", 0.17, CONTROL)):
            label = None if at else name.replace("long", "selection")
            draw_dots(axes, at + offset, shifts(study[name], trait), color, label)
    axes.axhline(0, c="black", lw=0.6)
    axes.set_xticks(range(len(TRAITS)), [trait.replace("_", "\n") for trait in TRAITS])
    axes.set(title=f"Traits after {TRAIT_SECONDS} s", ylabel="change of the mean")
    axes.legend(frameon=False)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("program", type=Path)
    parser.add_argument("chart", type=Path)
    parser.add_argument("--cache", type=Path, default=Path("build/experiments"))
    parser.add_argument("--maps", type=Path, nargs="+", default=[])
    parser.add_argument("--long", action="store_true")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    maps = {path.stem: (SURVIVAL_SECONDS, [f"--map={path}"]) for path in arguments.maps}
    conditions = maps | CONDITIONS | (LONG_CONDITIONS if arguments.long else {})
    study = play_all(arguments.program.resolve(), arguments.cache, conditions, arguments.jobs)
    lands = ["default", *maps]
    report(study, lands)
    drawings: list[Callable[[Any, Study], None]] = [partial(draw_land, name) for name in lands]
    drawings += [draw_numbers, draw_herding]
    if arguments.long:
        report_long(study)
        drawings += [draw_lag, draw_traits]
    rows = (len(drawings) + 1) // 2
    figure = plt.figure(figsize=(11, 3.3 * rows), layout="constrained")
    for at, draw in enumerate(drawings):
        axes = figure.add_subplot(rows, 2, at + 1)
        axes.spines[["top", "right"]].set_visible(False)
        draw(axes, study)
    figure.savefig(arguments.chart, dpi=100)


if __name__ == "__main__":
    main()
