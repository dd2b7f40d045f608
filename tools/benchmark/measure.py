"""What the sections share: boards, a stopwatch and tables."""

import sys
import time
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from game.engine import Recipe, Rules

P = ParamSpec("P")
T = TypeVar("T")

# Processor time, which other programs disturb least. On Windows that ticks too coarsely to use.
clock = time.perf_counter if sys.platform == "win32" else time.process_time

Table = list[dict[str, str]]


def four_each(rows: int, columns: int, seed: int, shift: str = "none") -> Recipe:
    rules = Rules(shift=shift)
    return Recipe(rows=rows, columns=columns, kinds=rows * columns // 4, rules=rules, seed=seed)


def timed(job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> tuple[T, float]:
    """A job's result, and the seconds that it took."""
    began = clock()
    result = job(*args, **kwargs)
    return result, clock() - began


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.001 else 1 if seconds < 0.1 else 0}f} ms"


def markdown(table: Table) -> str:
    lines = [[*table[0]], ["---"] * len(table[0]), *([*row.values()] for row in table)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
