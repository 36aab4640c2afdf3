"""Runs on a Dask cluster, whose scheduler gives the runs of a lost worker to the others."""

from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError
from functools import partial
from importlib import import_module
from typing import Any

from .runs import Row, Run, attempt
from .targets import Target


def _distributed() -> Any:
    try:
        return import_module("distributed")
    except ImportError as error:
        raise ImportError(f"{error}: a scheduler needs libemerge's extra [dask]") from error


def run_on_cluster(target: Target, runs: Sequence[Run], address: str) -> Generator[Row, None, None]:
    """Yields rows as they finish."""
    dask = _distributed()
    with dask.Client(address, set_as_default=False) as client:
        futures = client.map(partial(attempt, target), runs, pure=False)
        run_of = dict(zip(futures, runs, strict=True))
        for future in dask.as_completed(futures, loop=client.loop):
            try:
                yield future.result()
            except dask.KilledWorker:
                yield run_of[future].failure("its process died")
            except CancelledError as error:
                raise ConnectionError(f"the scheduler at {address} was lost") from error
