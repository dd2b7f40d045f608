"""Can two cells be joined? Answered with one bit mask for each row and each column.

A cell's *span* is the run of empty cells on both sides of it, along its row or its column. A path
with two turns goes out along one tile's span, crosses over in a straight line, and comes back
along the other's. So two tiles join when their spans share a lane that is clear between them.
Straight and one-turn paths are the same picture with legs of length zero.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from game.engine.cells import MAX_COLUMNS, Cell, Move
from game.engine.rules import Rules

# Looking a mask up is quicker than building it.
_BIT = [1 << index for index in range(MAX_COLUMNS + 3)]
_BELOW = [bit - 1 for bit in _BIT]
_ABOVE = [(_BIT[-1] << 1) - (bit << 1) for bit in _BIT]


def span(blocked: int, index: int) -> int:
    """The bit at `index` and the unblocked bits on both sides of it."""
    higher = blocked & _ABOVE[index]
    return (higher & -higher) - _BIT[(blocked & _BELOW[index]).bit_length()]


def crosses(lanes: int, lines: list[int], start: int, end: int) -> bool:
    """Whether any of the lanes is free in every line strictly between `start` and `end`."""
    for blocked in lines[start + 1 : end] if start < end else lines[end + 1 : start]:
        lanes &= ~blocked
        if not lanes:
            return False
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
        self.rows[row] ^= _BIT[column]
        self.columns[column] ^= _BIT[row]

    def sight(self, cell: Cell, vertical: bool) -> Iterator[Cell]:
        """The empty cells that one straight leg from `cell` can reach."""
        row, column = cell
        reach = span(self.columns[column], row) if vertical else span(self.rows[row], column)
        for index in range((reach & -reach).bit_length() - 1, reach.bit_length()):
            seen = (index, column) if vertical else (row, index)
            if seen != cell:
                yield seen

    def joins(self, a: Cell, b: Cell) -> bool:
        """Whether a path joins two different cells, whatever they hold."""
        (row_a, column_a), (row_b, column_b) = a, b
        rows, columns = self.rows, self.columns
        shared_columns = span(rows[row_a], column_a) & span(rows[row_b], column_b)
        shared_rows = span(columns[column_a], row_a) & span(columns[column_b], row_b)
        if (shared_columns or shared_rows) and self._crosses(a, b, shared_columns, shared_rows):
            return True
        return self.turns == 3 and self._joins_in_three(a, b)

    def joined_pairs(self, groups: Iterable[list[Cell]]) -> Iterator[Move]:
        """Every pair within each group that a path joins, in the order of the group.

        This is `joins`, with the spans of each cell found once and not once for every pair.
        """
        rows, columns, three_turns = self.rows, self.columns, self.turns == 3
        for cells in groups:
            spans = []
            for cell in cells:
                row, column = cell
                spans.append((cell, span(rows[row], column), span(columns[column], row)))
            for (a, across_a, down_a), (b, across_b, down_b) in combinations(spans, 2):
                if (
                    (across_a & across_b or down_a & down_b)
                    and self._crosses(a, b, across_a & across_b, down_a & down_b)
                ) or (three_turns and self._joins_in_three(a, b)):
                    yield a, b

    def _crosses(self, a: Cell, b: Cell, shared_columns: int, shared_rows: int) -> bool:
        """Whether a lane that both cells can reach is clear between them."""
        (row_a, column_a), (row_b, column_b) = a, b
        if self.turns == 1:
            # Crossing over in a tile's own lane saves a turn.
            shared_columns &= _BIT[column_a] | _BIT[column_b]
            shared_rows &= _BIT[row_a] | _BIT[row_b]
        return (shared_columns != 0 and crosses(shared_columns, self.rows, row_a, row_b)) or (
            shared_rows != 0 and crosses(shared_rows, self.columns, column_a, column_b)
        )

    def _joins_in_three(self, a: Cell, b: Cell) -> bool:
        """A path of three turns leaves one cell along its column and the other along its row."""
        return _zigzags(self.rows, self.columns, a, b) or _zigzags(self.rows, self.columns, b, a)


def _zigzags(rows: list[int], columns: list[int], a: Cell, b: Cell) -> bool:
    """Whether a leg along a's column leads to a path of two turns that ends along b's row."""
    (row_a, column_a), (row_b, column_b) = a, b
    down_a, across_b = span(columns[column_a], row_a), span(rows[row_b], column_b)
    if across_b == _BIT[column_b]:
        return False
    for row in range((down_a & -down_a).bit_length() - 1, down_a.bit_length()):
        lanes = span(rows[row], column_a) & across_b
        if lanes and crosses(lanes, rows, row, row_b):
            return True
    return False


def _empty_lines(count: int, length: int, outside: bool) -> list[int]:
    """Masks for `count` lines and the ring, each with a stop bit beyond its far end."""
    stop = 1 << (length + 2)
    if outside:
        return [stop] * (count + 2)
    closed = (stop << 1) - 1
    return [closed, *[stop | stop >> 1 | 1] * count, closed]
