"""Where the cells of a board lie in a picture."""

from typing import NamedTuple

from game.engine.cells import Cell

Edges = tuple[float, float, float, float]
"""Left, top, right and bottom, in the picture's pixels."""


class Grid(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    rows: int
    columns: int

    @property
    def box(self) -> Edges:
        return self.left, self.top, self.right, self.bottom

    @property
    def cell_size(self) -> tuple[float, float]:
        return (self.right - self.left) / self.columns, (self.bottom - self.top) / self.rows

    def edges_of(self, cell: Cell) -> Edges:
        width, height = self.cell_size
        right, bottom = self.left + cell[1] * width, self.top + cell[0] * height
        return right - width, bottom - height, right, bottom

    def centre_of(self, cell: Cell) -> tuple[float, float]:
        left, top, right, bottom = self.edges_of(cell)
        return (left + right) / 2, (top + bottom) / 2

    def cell_at(self, x: float, y: float) -> Cell:
        """It may lie beyond the grid."""
        width, height = self.cell_size
        return int((y - self.top) // height) + 1, int((x - self.left) // width) + 1

    def with_box(self, left: float, top: float, right: float, bottom: float) -> "Grid":
        return Grid(left, top, right, bottom, self.rows, self.columns)

    def moved(self, dx: float, dy: float) -> "Grid":
        return self.with_box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def holds(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.columns

    def spanning(self, first: Cell, last: Cell) -> "Grid":
        """The same cells, more or fewer of them."""
        box = *self.edges_of(first)[:2], *self.edges_of(last)[2:]
        return Grid(*box, last[0] - first[0] + 1, last[1] - first[1] + 1)
