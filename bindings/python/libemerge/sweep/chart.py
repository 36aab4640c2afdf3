"""Draws each result against the first setting, with a line for each value of the others."""

import math
import os
from collections.abc import Sequence

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .cells import Value
from .estimates import Estimate
from .sheet import SweepError
from .table import Table

MOST_COLUMNS = 3


def _lines(table: Table, result: str) -> dict[str, dict[Value, Estimate]]:
    lines: dict[str, dict[Value, Estimate]] = {}
    for point, estimate in table.estimates(result).items():
        others = zip(table.settings[1:], point[1:], strict=True)
        label = ", ".join(f"{name} = {value}" for name, value in others)
        lines.setdefault(label, {})[point[0] if point else "all runs"] = estimate
    return lines


def _draw_line(axes: Axes, label: str, line: dict[Value, Estimate]) -> None:
    numbers = sorted(x for x in line if isinstance(x, int | float))
    is_scale = len(numbers) == len(line)
    estimates = [line[x] for x in numbers] if is_scale else list(line.values())
    below = [max(estimate.mean - estimate.low, 0) for estimate in estimates]
    above = [max(estimate.high - estimate.mean, 0) for estimate in estimates]
    axes.errorbar(
        numbers if is_scale else [str(x) for x in line],
        [estimate.mean for estimate in estimates],
        yerr=[below, above],
        fmt="o-" if is_scale else "o",
        markersize=4,
        capsize=3,
        label=label,
    )


def _draw_panel(axes: Axes, table: Table, result: str) -> None:
    for label, line in _lines(table, result).items():
        _draw_line(axes, label, line)
    axes.set(title=result, xlabel=table.settings[0] if table.settings else "")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)


def _figure(table: Table, results: Sequence[str]) -> Figure:
    columns = min(len(results), MOST_COLUMNS)
    rows = math.ceil(len(results) / columns)
    figure = Figure(figsize=(max(4 * columns, 6.5), 3.2 * rows + 0.4), layout="constrained")
    for number, result in enumerate(results, 1):
        _draw_panel(figure.add_subplot(rows, columns, number), table, result)
    if len(table.settings) > 1:
        figure.axes[0].legend(fontsize="small")
    failed = f", less {len(table.failures)} that failed" if table.failures else ""
    figure.suptitle(f"{table.target}: means and 95% intervals of {len(table.rows)} runs{failed}")
    return figure


def draw(table: Table, path: str | os.PathLike[str], results: Sequence[str] = ()) -> Figure:
    """Writes the chart, in the format of the path's suffix. By default it has every measure."""
    results = results or table.measures()
    if not results:
        raise SweepError("no run gave a number to chart")
    with rc_context({"text.parse_math": False}):  # A $ in a name is text.
        figure = _figure(table, results)
        figure.savefig(path)
    return figure
