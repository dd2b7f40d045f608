"""Somebody else's code runs in a thread, so that a slow or endless bot holds nothing up.

The caller stays free to watch the clock, draw frames and take Ctrl-C, which Python delivers to the
main thread alone: no `except` in a bot can swallow it.
"""

import ctypes
import threading
import time
import weakref
from collections.abc import Callable, Generator
from contextvars import Context
from queue import Empty, SimpleQueue
from typing import Any, Generic

from game.ai.solver import Clock
from game.engine.work import T
from game.errors import InputError

_POLL_SECONDS = 0.001
_SECONDS_TO_STOP = 1.0

Task = Callable[[Callable[[T], None]], None]
"""Is given a function that sends an item to the caller, and returns when the next is wanted."""


class BotError(InputError):
    """A user's bot could not be loaded, raised an exception or broke the rules."""

    traceback = ""
    """The bot's own frames, if it raised an exception."""


class StopBot(BaseException):
    """Raised inside a bot to end its task. Not an `Exception`, so most handlers let it pass."""

    def __init__(self) -> None:
        self.swallowed = True
        self._thread = threading.get_ident()

    def __del__(self) -> None:
        # A bare `except` drops this and carries on. Python cannot kill a thread, so it waits here.
        if self.swallowed and self._thread == threading.get_ident():
            threading.Event().wait()


class BotThread:
    """Runs all of one bot's tasks in one thread, as libraries such as SQLite demand.

    Only a thread that is stuck in its last task is replaced.
    """

    def __init__(self, name: str, clock: Clock) -> None:
        self.name, self._clock = name, clock
        self._runs: SimpleQueue[_Run[Any] | None] = SimpleQueue()
        self._last: _Run[Any] | None = None

    def run(self, task: Task[T], patience: float) -> Generator[T | None, None, None]:
        """What the task sends, with None for as long as the next item is not ready.

        The task is stopped once it has been silent for `patience` seconds, or this is closed.
        """
        deadline = time.monotonic() + _SECONDS_TO_STOP
        while self._last and not self._last.ended.wait(_POLL_SECONDS):
            if time.monotonic() > deadline:
                self._last = None
            yield None
        if not self._last:
            self._runs = SimpleQueue()
            threading.Thread(target=_serve, args=[self._runs], daemon=True).start()
            weakref.finalize(self, self._runs.put, None)
        run = self._last = _Run(task)
        try:
            self._runs.put(run)
            run.started.wait()
            while True:
                run.resume()
                asked = self._clock()
                while (reply := run.reply()) is None:
                    if self._clock() - asked > patience:
                        raise BotError(
                            "the bot {name} gave no answer for {seconds} seconds",
                            name=self.name,
                            seconds=f"{patience:g}",
                        )
                    yield None
                if isinstance(reply, StopIteration):
                    return
                if isinstance(reply, BaseException):
                    raise reply
                yield reply
        finally:
            run.stop()


class _Run(Generic[T]):
    """One task. It and the caller take turns, and it always ends by `StopBot`."""

    def __init__(self, task: Task[T]) -> None:
        self.started, self.ended = threading.Event(), threading.Event()
        self._tasks = [task]  # Emptied when it starts: a task may refer to its `BotThread`.
        self._go_on: SimpleQueue[bool] = SimpleQueue()
        self._replies: SimpleQueue[T | BaseException] = SimpleQueue()
        self._thread = 0
        self._is_busy = self._is_stopped = False

    # In the caller's thread

    def resume(self) -> None:
        self._is_busy = True
        self._go_on.put(True)

    def reply(self) -> T | BaseException | None:
        try:
            reply = self._replies.get(timeout=_POLL_SECONDS)
        except Empty:
            return None
        self._is_busy = False
        return reply

    def stop(self) -> None:
        """Left running, an endless loop would slow all else until the program ends."""
        if self._is_busy:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(self._thread), ctypes.py_object(StopBot)
            )
        self._is_stopped = True
        self._go_on.put(False)

    # In the bot's thread

    def execute(self) -> None:
        self._thread = threading.get_ident()
        try:
            self.started.set()
            self._wait_for_turn()
            try:
                Context().run(self._tasks.pop(), self._send)
            except StopBot:
                raise
            except BaseException as error:
                self._send(error)
            self._send(StopIteration())
        except StopBot as order:
            order.swallowed = False
        self.ended.set()

    def _send(self, item: T | BaseException) -> None:
        self._replies.put(item)
        self._wait_for_turn()

    def _wait_for_turn(self) -> None:
        if self._is_stopped or not self._go_on.get():
            raise StopBot


def _serve(runs: SimpleQueue[_Run[Any] | None]) -> None:
    while run := runs.get():
        run.execute()
