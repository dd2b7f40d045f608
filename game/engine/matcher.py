"""Can two cells be joined? Answered with one bit mask for each row and each column.

A cell's *span* is the run of empty cells on both sides of it, along its row or its column. A path
with two turns goes out along one tile's span, crosses over in a straight line, and comes back
along the other's. So two tiles join when their spans share a lane that is clear between them.
Straight and one-turn paths are the same picture with legs of length zero.
"""

from collections.abc import Iterable, Iterator

from game.engine.cells import Cell, Move
from game.engine.rules import Rules


def span(blocked: int, index: int) -> int:
    """The bit at `index` and the unblocked bits on both sides of it."""
    bit = 1 << index
    higher = blocked & -(bit << 1)
    return (higher & -higher) - (1 << (blocked & (bit - 1)).bit_length())


def crosses(lanes: int, lines: list[int], start: int, end: int) -> bool:
    """Whether any of the lanes is free in every line strictly between `start` and `end`."""
    for blocked in lines[start + 1 : end] if start < end else lines[end + 1 : start]:
        lanes &= ~blocked
        if not lanes:
            break
    return lanes != 0


class Matcher:
    """Knows which cells are blocked, and nothing of kinds."""

    __slots__ = ("columns", "rows", "turns")

    def __init__(self, rows: int, columns: int, blocked: Iterable[Cell], rules: Rules) -> None:
        self.turns = rules.turns
        self.rows = _empty_lines(rows, columns, rules.outside)
        self.columns = _empty_lines(columns, rows, rules.outside)
        for cell in blocked:
            self.toggle(cell)

    def copy(self) -> "Matcher":
        twin = Matcher.__new__(Matcher)
        twin.turns, twin.rows, twin.columns = self.turns, self.rows[:], self.columns[:]
        return twin

    def toggle(self, cell: Cell) -> None:
        """Block an empty cell, or empty a blocked one."""
        row, column = cell
        self.rows[row] ^= 1 << column
        self.columns[column] ^= 1 << row

    def sight(self, cell: Cell, vertical: bool) -> Iterator[Cell]:
        """The empty cells that one straight leg from `cell` can reach."""
        row, column = cell
        reach = span(self.columns[column], row) if vertical else span(self.rows[row], column)
        for index in range((reach & -reach).bit_length() - 1, reach.bit_length()):
            seen = (index, column) if vertical else (row, index)
            if seen != cell:
                yield seen

    def joins(self, a: Cell, b: Cell) -> bool:
        """Whether a path joins two different tiles."""
        if self._joins_within_two(a, b):
            return True
        # A third turn is one more leg, taken before a path of two turns.
        return self.turns == 3 and any(
            self._joins_within_two(corner, b)
            for vertical in (False, True)
            for corner in self.sight(a, vertical)
        )

    def joined_pairs(self, groups: Iterable[list[Cell]]) -> Iterator[Move]:
        """Every pair within each group that a path joins, in the order of the group."""
        for cells in groups:
            for index, a in enumerate(cells, 1):
                for b in cells[index:]:
                    if self.joins(a, b):
                        yield a, b

    def _joins_within_two(self, a: Cell, b: Cell) -> bool:
        (row_a, column_a), (row_b, column_b) = a, b
        rows, columns = self.rows, self.columns
        shared_columns = span(rows[row_a], column_a) & span(rows[row_b], column_b)
        shared_rows = span(columns[column_a], row_a) & span(columns[column_b], row_b)
        if self.turns == 1:
            # Crossing over in a tile's own lane saves a turn.
            shared_columns &= 1 << column_a | 1 << column_b
            shared_rows &= 1 << row_a | 1 << row_b
        return (shared_columns != 0 and crosses(shared_columns, rows, row_a, row_b)) or (
            shared_rows != 0 and crosses(shared_rows, columns, column_a, column_b)
        )


def _empty_lines(count: int, length: int, outside: bool) -> list[int]:
    """Masks for `count` lines and the ring, each with a stop bit beyond its far end."""
    stop = 1 << (length + 2)
    if outside:
        return [stop] * (count + 2)
    closed = (stop << 1) - 1
    return [closed, *[stop | stop >> 1 | 1] * count, closed]
