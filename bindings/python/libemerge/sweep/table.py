"""The outcome of a sweep."""

from dataclasses import dataclass

from .cells import Value, is_number, to_number
from .estimates import Estimate, of_mean, of_share
from .sheet import SweepError

Point = tuple[Value, ...]


@dataclass(repr=False)
class Table:
    """A row for each run, in the order of the grid. `pandas.DataFrame(table.rows)` takes them."""

    target: str
    settings: list[str]
    results: list[str]
    rows: list[dict[str, Value]]

    @property
    def failures(self) -> list[dict[str, Value]]:
        return [row for row in self.rows if row["error"]]

    def estimates(self, result: str) -> dict[Point, Estimate]:
        """A result's mean over the seeds, by the settings' values. Gaps are left out."""
        samples = self._samples(result)
        is_share = all(value in (0, 1) for values in samples.values() for value in values)
        estimate = of_share if is_share else of_mean
        return {point: estimate(values) for point, values in samples.items()}

    def measures(self) -> list[str]:
        """The results that are numbers and vary; if none varies, all that are numbers."""
        numeric = [result for result in self.results if self._is_mostly_numbers(result)]
        distinct = {result: len(set().union(*self._samples(result).values())) for result in numeric}
        varying = [result for result, count in distinct.items() if count > 1]
        return varying or [result for result, count in distinct.items() if count]

    def _is_mostly_numbers(self, result: str) -> bool:
        """One number is not enough, since a hash can happen to be all digits."""
        kinds = [is_number(row[result]) for row in self.rows if row[result] is not None]
        return 2 * sum(kinds) > len(kinds)

    def _samples(self, result: str) -> dict[Point, list[float]]:
        if result not in self.results:
            raise SweepError(f"there is no result '{result}'; there are: {', '.join(self.results)}")
        samples: dict[Point, list[float]] = {}
        for row in self.rows:
            try:
                number = to_number(row[result])
            except ValueError as error:
                raise SweepError(f"'{row[result]}' in {result} is not a number") from error
            if number is not None:
                samples.setdefault(tuple(row[name] for name in self.settings), []).append(number)
        return samples

    def __repr__(self) -> str:
        return f"<Table of {self.target}: {len(self.rows)} runs, {len(self.failures)} failed>"
