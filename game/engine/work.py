"""Long jobs as generators, so that a window can draw frames between their steps."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields after each short step and returns its result."""


def finish(work: Work[T]) -> T:
    """Run a job to its end."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
