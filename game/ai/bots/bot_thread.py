"""Somebody else's code runs in a thread, so that a slow or endless bot holds nothing up.

The caller stays free to watch the clock, draw frames and take Ctrl-C, which Python delivers to the
main thread alone: no `except` in a bot can swallow it.
"""

import ctypes
import threading
from collections.abc import Callable, Generator, Iterator
from queue import Empty, SimpleQueue
from typing import Generic

from game.engine.work import T
from game.errors import InputError

_GLANCE_SECONDS = 0.001
_SECONDS_TO_WIND_UP = 0.02


class BotError(InputError):
    """A user's bot could not be loaded, raised an exception or broke the rules."""


class Abandoned(BaseException):
    """Raised inside a bot's thread to end it. Not an `Exception`, so most handlers let it pass."""

    def __init__(self) -> None:
        self.swallowed = True
        self._thread = threading.get_ident()

    def __del__(self) -> None:
        # A bare `except` drops this and carries on. Python cannot kill a thread, so it waits here.
        if self.swallowed and self._thread == threading.get_ident():
            threading.Event().wait()


def in_a_thread(
    thoughts: Iterator[T], name: str, patience: float, clock: Callable[[], float]
) -> Generator[T | None, None, None]:
    """The same answers, with None for as long as the next one is not ready.

    The bot is stopped once it has been silent for `patience` seconds, or nobody is listening.
    """
    thread = _BotThread(thoughts)
    try:
        while True:
            thread.ask()
            asked = clock()
            while (reply := thread.reply()) is None:
                if clock() - asked > patience:
                    raise BotError(
                        "the bot {name} gave no answer for {seconds} seconds",
                        name=name,
                        seconds=f"{patience:g}",
                    )
                yield None
            if isinstance(reply, StopIteration):
                return
            if isinstance(reply, BaseException):
                raise reply
            yield reply
    finally:
        thread.stop()


class _BotThread(Generic[T]):
    """Takes one item from an iterator each time that it is asked."""

    def __init__(self, items: Iterator[T]) -> None:
        self._requests: SimpleQueue[bool] = SimpleQueue()
        self._replies: SimpleQueue[T | BaseException] = SimpleQueue()
        self._ready = threading.Event()
        self._busy = False
        self._thread = threading.Thread(target=self._serve, args=[items], daemon=True)
        self._thread.start()
        self._ready.wait()

    def ask(self) -> None:
        self._busy = True
        self._requests.put(True)

    def reply(self) -> T | BaseException | None:
        try:
            reply = self._replies.get(timeout=_GLANCE_SECONDS)
        except Empty:
            return None
        self._busy = False
        return reply

    def stop(self) -> None:
        """Left running, an endless loop would slow all else until the program ends."""
        if self._busy and self._thread.ident:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(self._thread.ident), ctypes.py_object(Abandoned)
            )
        self._requests.put(False)
        self._thread.join(_SECONDS_TO_WIND_UP)

    def _serve(self, items: Iterator[T]) -> None:
        try:
            self._ready.set()
            while self._requests.get():
                try:
                    self._replies.put(next(items))
                except Abandoned:
                    raise
                except BaseException as error:
                    self._replies.put(error)
            # Closing runs the bot's own `finally` blocks, so it belongs in this thread too.
            if isinstance(items, Generator):
                items.close()
        except Abandoned as order:
            order.swallowed = False
        except BotError:
            pass  # It failed as it was closed, when nobody was listening any more.
