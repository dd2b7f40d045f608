"""The ways in which students' code expects a board to be written down."""

from itertools import product
from typing import NamedTuple

from game.checker.cases import Case
from game.checker.hosts import Question
from game.checker.submissions import PythonFunction, Submission
from game.engine.cells import EMPTY, Cell
from game.i18n import tr


class Convention(NamedTuple):
    has_ring: bool
    first: int = 1
    """The number of the top row, and of the left column."""
    blank: int | None = EMPTY
    x_first: bool = False

    def question(self, case: Case) -> Question:
        blank, rim = self.blank, [self.blank] * self.has_ring
        rows = case.board if blank == EMPTY else ([k or blank for k in row] for row in case.board)
        grid = [[*rim, *row, *rim] for row in rows]
        if self.has_ring:
            grid = [rim * len(grid[0]), *grid, rim * len(grid[0])]
        return grid, self._theirs(case.a), self._theirs(case.b)

    def _theirs(self, cell: Cell) -> Cell:
        row, column = cell[0] + self.first - 1, cell[1] + self.first - 1
        return (column, row) if self.x_first else (row, column)

    def ours(self, cell: Cell) -> Cell:
        row, column = cell[::-1] if self.x_first else cell
        return row + 1 - self.first, column + 1 - self.first

    def differences(self) -> list[str]:
        """From the usual one, each with the starter files' switch for it."""
        found = []
        if self.first == 0:
            found.append(tr("cells count from 0, with no ring (RING)"))
        if self.blank != EMPTY:
            found.append(tr("an empty cell is {blank} (BLANK)", blank=self.blank))
        if self.x_first:
            found.append(tr("x comes before y (X_FIRST)"))
        return found


def conventions_for(submission: Submission) -> list[Convention]:
    """The one that `check` uses, and then the others, the nearest first."""
    is_python = isinstance(submission, PythonFunction)
    blanks = (EMPTY, -1, None) if is_python else (EMPTY, -1)
    found = [
        Convention(is_python and first == 1, first, blank, x_first)
        for first, blank, x_first in product((1, 0), blanks, (False, True))
    ]
    return sorted(found, key=lambda one: len(one.differences()))
