"""Share jobs among processes, none of which outlives this one."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

_Input = TypeVar("_Input")
_Output = TypeVar("_Output")

# The most that Windows allows in one pool.
_MOST_WORKERS = 61
_JOBS_AHEAD = 16
_GLANCE_SECONDS = 0.1


def in_processes(
    do: Callable[[_Input], _Output], jobs: Iterable[_Input], workers: int
) -> Generator[_Output, None, None]:
    """`map(do, jobs)`. Raises `BrokenProcessPool` if a worker dies."""
    others = set(multiprocessing.active_children())
    # Spawn is the one method that every system has.
    pool = ProcessPoolExecutor(
        min(workers, _MOST_WORKERS), multiprocessing.get_context("spawn"), _prepare_worker
    )
    waiting: deque[Future[_Output]] = deque()
    try:
        for job in jobs:
            with _interrupts_held():
                waiting.append(pool.submit(do, job))
            if len(waiting) > _JOBS_AHEAD * workers:
                yield _result_of(waiting.popleft())
        while waiting:
            yield _result_of(waiting.popleft())
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _result_of(future: Future[_Output]) -> _Output:
    # On Windows, Ctrl-C cannot break into a wait that has no end.
    while not future.done():
        wait([future], _GLANCE_SECONDS)
    return future.result()


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot tidy up, so each worker watches for its end."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put off Ctrl-C. A worker started meanwhile inherits this, so it is safe while it loads."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
