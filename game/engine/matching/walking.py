"""What the two textbook searches share: a walk from cell to cell that remembers its corners.

Neither search runs over cells. Whether the next step is a turn depends on how a cell was entered,
so a *state* is a pair: (cell, heading).
"""

from collections.abc import Callable, Iterable, Iterator, Set
from typing import NamedTuple

from game.engine.cells import Cell, Path

Heading = tuple[int, int]
"""One step, as (rows down, columns right)."""

HEADINGS = {(-1, 0): "up", (0, 1): "right", (1, 0): "down", (0, -1): "left"}

OpenCells = Set[Cell]
"""The empty cells, with the ring if a path may use it."""


class Walk(NamedTuple):
    """The start of a path. Its `corners` begin with the tile that it left."""

    cell: Cell
    heading: Heading
    corners: Path
    steps: int

    @property
    def state(self) -> tuple[Cell, Heading]:
        return self.cell, self.heading

    @property
    def turns(self) -> int:
        return len(self.corners) - 1

    @property
    def cost(self) -> tuple[int, int]:
        """Fewer turns are better, and after that fewer steps."""
        return len(self.corners) - 1, self.steps

    @property
    def path(self) -> Path:
        return *self.corners, self.cell

    def step(self, heading: Heading) -> "Walk":
        (row, column), (down, right) = self.cell, heading
        corners = self.corners if heading == self.heading else self.path
        return Walk((row + down, column + right), heading, corners, self.steps + 1)

    def next_steps(self, most_turns: int) -> Iterator["Walk"]:
        """Straight on, which is allowed even after the last turn. Then left, and right."""
        yield self.step(self.heading)
        if self.steps and self.turns < most_turns:
            down, right = self.heading
            yield self.step((-right, down))
            yield self.step((right, -down))


def starting_walks(cell: Cell) -> list[Walk]:
    """One for each heading, so that the first step is never a turn."""
    return [Walk(cell, heading, (cell,), 0) for heading in HEADINGS]


Watcher = Callable[[Walk, Iterable[Walk]], object]
"""Is given each walk that a search takes up, and what is then in its queue or on its stack."""
