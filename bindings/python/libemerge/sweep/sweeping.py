"""Plans a sweep, makes the runs that its file lacks, and gathers the table."""

import os
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import closing
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Any

from .cells import from_cell, to_cell
from .cluster import run_on_cluster
from .local import run_locally
from .runs import Row, Run
from .sheet import Sheet, SweepError
from .table import Table
from .targets import Target, describe


def _plan(grid: Mapping[str, Iterable[Any]], seeds: int | Iterable[int]) -> list[Run]:
    if taken := grid.keys() & {"target", "seed", "error"}:
        raise SweepError(f"a setting cannot be called '{min(taken)}', which is a column already")
    axes = {**grid, "seed": range(1, seeds + 1) if isinstance(seeds, int) else seeds}
    lists = [
        [values] if isinstance(values, str) or not isinstance(values, Iterable) else list(values)
        for values in axes.values()
    ]
    for name, values in zip(axes, lists, strict=True):
        if not values:
            raise SweepError(f"{name} has no values")
    return [Run(dict(zip(axes, point, strict=True))) for point in product(*lists)]


def _require(*modules: str) -> None:
    """Checks for the modules before the runs, so that no run is made in vain."""
    for module in modules:
        if not find_spec(module):
            raise ImportError(f"a sweep needs {module}: install libemerge with its extra [sweep]")


def _collect_rows(
    sheet: Sheet, rows: Generator[Row, None, None], done: int, total: int, show: bool
) -> None:
    from tqdm import tqdm

    with closing(rows), tqdm(initial=done, total=total, unit="run", disable=not show) as bar:
        for row in rows:
            sheet.add(row)
            bar.update()


def _table(sheet: Sheet, rows: Iterable[Row]) -> Table:
    columns = sheet.columns[1:]
    values = [{name: from_cell(row.get(name, "")) for name in columns} for row in rows]
    return Table(sheet.target, sheet.inputs[:-1], sheet.results, values)


def sweep(
    target: Target,
    grid: Mapping[str, Iterable[Any]],
    seeds: int | Iterable[int] = 10,
    *,
    csv: str | os.PathLike[str] | None = None,
    chart: str | os.PathLike[str] | None = None,
    measures: Sequence[str] = (),
    workers: int | None = None,
    scheduler: str | None = None,
    retry: bool = False,
    progress: bool = True,
) -> Table:
    """Calls `target(seed=..., **settings)` for each seed at each point of the grid.

    The target returns a number, or a mapping of named results. A number of seeds counts from 1.
    Runs that `csv` has already are not made again, unless they failed and `retry` is set. Runs go
    to `workers` local processes, or to the Dask cluster whose address is `scheduler`. `chart` shows
    `measures`, by default every result that is a number and varies.
    """
    _require("tqdm", *(["matplotlib"] if chart else []))
    if workers is not None and workers < 1:
        raise SweepError("workers must be at least 1")
    plan = _plan(grid, seeds)
    sheet = Sheet(Path(csv) if csv else None, to_cell(describe(target)), list(grid))
    runs = {sheet.key(run.cells()): run for run in plan}
    done = {key for key, row in sheet.rows.items() if not (retry and row["error"])}
    due = [run for key, run in runs.items() if key not in done]
    sheet.save()
    if scheduler and due:
        rows = run_on_cluster(target, due, scheduler)
    else:
        rows = run_locally(target, due, workers or os.cpu_count() or 1)
    _collect_rows(sheet, rows, len(runs) - len(due), len(runs), progress)
    sheet.save(runs)
    table = _table(sheet, (sheet.rows[key] for key in runs))
    if chart and len(table.failures) < len(table.rows):
        from .chart import draw

        draw(table, chart, measures)
    return table
