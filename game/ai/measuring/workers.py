"""Run tasks in a new process each. One that crashes or freezes costs the others nothing."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Generic

from game.engine.work import T

# The most that Windows can wait for at once.
_MOST_WORKERS = 61
# On Windows, Ctrl-C cannot break into a wait that has no end.
_POLL_SECONDS = 0.1
_HEARTBEAT_SECONDS = 1.0
_SECONDS_UNTIL_FROZEN = 20.0


def in_processes(
    tasks: Iterable[Callable[[], Iterator[T]]], workers: int
) -> Generator[tuple[int, T], None, None]:
    """Each item that a task yields, with the task's index. What a task raises is raised here.

    The items of a task whose process dies or freezes just end early. No process outlives this one.
    """
    waiting = deque(enumerate(tasks))
    running: dict[int, _Worker[T]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < min(workers, _MOST_WORKERS):
                index, task = waiting.popleft()
                with _interrupts_held():
                    running[index] = _Worker(task)
            wait([worker.connection for worker in running.values()], _POLL_SECONDS)
            for index, worker in list(running.items()):
                yield from ((index, item) for item in worker.receive())
                if worker.is_done:
                    running.pop(index).stop()
    finally:
        for worker in running.values():
            worker.stop()


class _Worker(Generic[T]):
    def __init__(self, task: Callable[[], Iterator[T]]) -> None:
        # Spawn is the one method that every system has.
        context = multiprocessing.get_context("spawn")
        self.connection, sending_end = context.Pipe(duplex=False)
        self._process = context.Process(target=_work, args=(task, sending_end))
        self._process.start()
        sending_end.close()
        self._last_message = time.monotonic()
        self.is_done = False

    def receive(self) -> list[T]:
        """A message is a list of items, which is empty for a heartbeat, or else an exception."""
        try:
            if not self.connection.poll():
                self.is_done = time.monotonic() - self._last_message > _SECONDS_UNTIL_FROZEN
                return []
            message: list[T] | Exception = self.connection.recv()
        except (EOFError, OSError):
            message = StopIteration()
        self._last_message = time.monotonic()
        self.is_done = isinstance(message, StopIteration)
        if isinstance(message, Exception) and not self.is_done:
            raise message
        return message if isinstance(message, list) else []

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.connection.close()


def _work(task: Callable[[], Iterator[T]], connection: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    # What a bot prints must not end up among the results.
    sys.stdout = sys.stderr
    with suppress(OSError):
        os.dup2(2, 1)
    lock = threading.Lock()

    def send(message: list[T] | Exception) -> None:
        with lock, suppress(OSError):
            connection.send(message)

    threading.Thread(target=_watch_parent, args=[lambda: send([])], daemon=True).start()
    try:
        for item in task():
            send([item])
        send(StopIteration())
    except Exception as error:
        send(error)


def _watch_parent(send_heartbeat: Callable[[], None]) -> None:
    """A parent that is killed cannot tidy up, so each worker watches for its end."""
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive():
        send_heartbeat()
        parent.join(_HEARTBEAT_SECONDS)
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
