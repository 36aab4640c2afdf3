"""A sweep's CSV file, which grows by a row for each run and is what a sweep resumes from."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from .cells import from_cell, identity
from .runs import Row

Key = tuple[object, ...]


class SweepError(ValueError):
    """A bad grid, or a file that is not this sweep's."""


def _whole_lines(path: Path) -> str:
    """Leaves out a last line with no end, whose run is then made again."""
    data = path.read_bytes()
    end = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
    try:
        return data[: end or None].decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise SweepError(f"{path}: it is not UTF-8; save it as CSV UTF-8") from error


def _records(path: Path) -> Iterator[tuple[str, list[str]]]:
    reader = csv.reader(io.StringIO(_whole_lines(path), newline=None), skipinitialspace=True)
    for record in reader:
        cells = [cell.strip() for cell in record]
        if any(cells):
            yield f"{path}:{reader.line_num}", cells


class Sheet:
    """The columns are: target, the settings, seed, the results, error."""

    def __init__(self, path: Path | None, target: str, settings: Sequence[str]) -> None:
        self.path = path
        self.target = target
        self.inputs = [*settings, "seed"]
        self.results: list[str] = []
        self.rows: dict[Key, Row] = {}
        if path and path.exists():
            self._read(path)

    @property
    def columns(self) -> list[str]:
        return ["target", *self.inputs, *self.results, "error"]

    def key(self, row: Row) -> Key:
        return tuple(identity(row[name]) for name in self.inputs)

    def add(self, row: Row) -> None:
        row = row | {"target": self.target}
        fresh = [name for name in row if name not in self.columns]
        self.results += fresh
        self.rows[self.key(row)] = row
        if fresh:
            self.save()
        elif self.path:
            self._write(self.path, "a", [row])

    def save(self, order: Iterable[Key] = ()) -> None:
        """Rewrites the file in one step. Rows that `order` does not name come last."""
        self.rows = {key: self.rows[key] for key in order} | self.rows
        if self.path:
            draft = self.path.with_name(f"{self.path.name}.part")
            header = {name: name for name in self.columns}
            self._write(draft, "w", [header, *self.rows.values()])
            draft.replace(self.path)

    def _write(self, path: Path, mode: str, rows: list[Row]) -> None:
        with path.open(mode, encoding="utf-8", errors="replace", newline="") as file:
            csv.DictWriter(file, self.columns, lineterminator="\n").writerows(rows)

    def _read(self, path: Path) -> None:
        records = _records(path)
        place, header = next(records, ("", self.columns))
        self._check_header(place, header)
        self.results = [name for name in header if name not in self.columns]
        for place, cells in records:
            if len(cells) != len(header):
                raise SweepError(f"{place}: the row has {len(cells)} cells, not {len(header)}")
            row = dict(zip(header, cells, strict=True))
            self._check_row(place, row)
            self.rows[self.key(row)] = row

    def _check_header(self, place: str, header: list[str]) -> None:
        wanted = {"target", *self.inputs}
        found = set(header[: len(wanted)])
        if found != wanted or "error" not in header:
            raise SweepError(
                f"{place}: this sweep's header is {','.join(['target', *self.inputs])},...,error "
                f"but the file's is {','.join(header)}; choose another file"
            )
        if len(set(header)) < len(header) or "" in header:
            raise SweepError(f"{place}: each column needs a name of its own")

    def _check_row(self, place: str, row: Row) -> None:
        if row["target"] != self.target:
            raise SweepError(
                f"{place}: the row is of '{row['target']}', and this sweep of '{self.target}'; "
                "choose another file"
            )
        if not isinstance(from_cell(row["seed"]), int | float):
            raise SweepError(f"{place}: the seed '{row['seed']}' is not a number")
