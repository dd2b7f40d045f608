"""Long jobs as generators, so that a window can draw frames between their steps."""

from collections.abc import Callable, Generator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields after each short step and returns its result."""

position_counter: ContextVar[Callable[[int], None]] = ContextVar("position_counter")
"""Set in a bot's thread, so that its work is counted whatever it reports."""


def finish(work: Work[T]) -> T:
    """Run a job to its end."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def count_positions(made: int) -> None:
    if counter := position_counter.get(None):
        counter(made)
