"""The words that the whole engine shares."""

Cell = tuple[int, int]
"""(row, column), counted from 1 at the top left. Row 0 and column 0 belong to the ring."""

Move = tuple[Cell, Cell]
Line = tuple[Move, ...]
"""Moves in order, each naming the cells as they stand after earlier shifts."""

Path = tuple[Cell, ...]
"""A tile, the corners on the way, and the other tile."""

EMPTY = 0
WALL = -1

MAX_ROWS = 40
MAX_COLUMNS = 60


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The four cells beside this one, in reading order."""
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
