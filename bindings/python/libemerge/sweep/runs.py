"""One run, and the row that comes of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .cells import to_cell
from .targets import Target

Row = dict[str, str]


@dataclass(frozen=True)
class Run:
    arguments: dict[str, Any]  # The settings come first, and then the seed.

    def cells(self) -> Row:
        return {name: to_cell(value) for name, value in self.arguments.items()}

    def failure(self, cause: str) -> Row:
        return self.cells() | {"error": to_cell(cause)}


def _results(returned: object) -> Row:
    named = returned if isinstance(returned, Mapping) else {"result": returned}
    results = {to_cell(name): to_cell(value) for name, value in named.items()}
    if results.keys() & {"target", "error", ""}:
        raise ValueError("a result needs a name other than 'target' and 'error'")
    return results


def attempt(target: Target, run: Run) -> Row:
    """Runs on a worker. A result that has a setting's name is taken to repeat that setting."""
    try:
        return _results(target(**run.arguments)) | run.cells()
    except (Exception, SystemExit) as error:
        return run.failure(f"{type(error).__name__}: {error}")
