"""Somebody else's bot thinks in a thread, so that a slow or endless one cannot stall the window."""

import ctypes
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue

from game.ai import Answer
from game.ai.bots import BotError

_GLANCE_SECONDS = 0.001


class _Abandoned(BaseException):
    """Not an `Exception`, so that a bot's own `except Exception` lets it through."""


def in_a_thread(
    thoughts: Iterator[Answer], name: str, patience: float, clock: Callable[[], float]
) -> Iterator[Answer | None]:
    """The same answers, with None for as long as the next one is not ready.

    The bot is stopped once it has been silent for `patience` seconds, or nobody is listening.
    """
    results: SimpleQueue[Answer | BotError | None] = SimpleQueue()

    def think() -> None:
        with suppress(_Abandoned):
            try:
                results.put(next(thoughts, None))
            except BotError as error:
                results.put(error)

    while True:
        thread, started = threading.Thread(target=think, daemon=True), clock()
        thread.start()
        try:
            while True:
                with suppress(Empty):
                    result = results.get(timeout=_GLANCE_SECONDS)
                    break
                if clock() - started > patience:
                    raise BotError(
                        "the bot {name} gave no answer for {seconds} seconds",
                        name=name,
                        seconds=f"{patience:g}",
                    )
                yield None
        except (BotError, GeneratorExit):
            if results.empty():
                _stop(thread)
            raise
        if isinstance(result, BotError):
            raise result
        if result is None:
            return
        yield result


def _stop(thread: threading.Thread) -> None:
    """Left running, an endless loop would slow every frame until the program ends."""
    if thread.ident and thread.is_alive():
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident), ctypes.py_object(_Abandoned)
        )
