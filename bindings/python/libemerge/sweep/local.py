"""Runs on processes of this machine."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool

from .runs import Row, Run, attempt
from .targets import Target


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker with no traceback.
    threading.Thread(target=_end_with_parent, daemon=True).start()


class _Worker:
    """Each worker is a pool of one, since a crash fails all that its pool was running."""

    def __init__(self) -> None:
        self.pool: ProcessPoolExecutor | None = None

    def start(self, target: Target, run: Run) -> Future[Row]:
        if not self.pool:
            self.pool = ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), _prepare_worker
            )
            # This probe tells a process that cannot start from a run that crashes.
            self.pool.submit(callable, target).result()
        self.run = run
        return self.pool.submit(attempt, target, run)

    def collect(self, future: Future[Row]) -> Row:
        try:
            return future.result()
        except BrokenProcessPool:
            self.close()
            return self.run.failure("its process died")

    def close(self) -> None:
        if self.pool:
            self.pool.shutdown(wait=False, cancel_futures=True)
        self.pool = None


def run_locally(target: Target, runs: Sequence[Run], count: int) -> Generator[Row, None, None]:
    """Yields rows as they finish."""
    workers = [_Worker() for _ in runs[:count]]
    waiting = iter(runs)
    try:
        busy = {worker.start(target, next(waiting)): worker for worker in workers}
        while busy:
            for future in wait(busy, return_when=FIRST_COMPLETED).done:
                worker = busy.pop(future)
                yield worker.collect(future)
                if run := next(waiting, None):
                    busy[worker.start(target, run)] = worker
    finally:
        for worker in workers:
            worker.close()
