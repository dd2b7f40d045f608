"""The matcher of `bit_masks.py`, for thousands of boards of one size at once.

There, a bit stands for a cell. Here it stands for a board: an integer is a set of boards, such as
those on which some cell is empty, and one AND answers a question for all of them.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations

from game.engine.cells import Cell, Move

Boards = int
"""A set of boards, one bit for each."""

Span = dict[int, Boards]
"""For each place along a row or a column, the boards on which a cell's span gets that far."""

MOST_TURNS = 2


class BatchMatcher:
    def __init__(self, empty: Mapping[Cell, Boards], everywhere: Boards, turns: int) -> None:
        """`empty` gives the boards on which a cell is empty. A cell left out is always blocked."""
        self._turns = turns
        self._across = cache(lambda row, column: _span(empty, everywhere, (row, column), 1))
        self._down = cache(lambda column, row: _span(empty, everywhere, (row, column), 0))

    def joined_pairs(self, places: Mapping[Cell, Boards]) -> Iterator[tuple[Move, Boards]]:
        """Given where one kind stands on which boards: each pair, and the boards where it joins."""
        across, down = self._across, self._down
        spans = []
        for cell, boards in places.items():
            row, column = cell
            lanes = _lanes(across(row, column), boards), _lanes(down(column, row), boards)
            spans.append((cell, boards, *lanes))
        for (a, with_a, across_a, down_a), (b, with_b, across_b, down_b) in combinations(spans, 2):
            columns, rows = across_a.keys() & across_b.keys(), down_a.keys() & down_b.keys()
            if not (columns or rows) or not with_a & with_b:
                continue
            if self._turns == 1:
                columns &= {a[1], b[1]}
                rows &= {a[0], b[0]}
            joined = 0
            for lane in columns:
                if shared := across_a[lane] & across_b[lane]:
                    joined |= shared & down(lane, a[0]).get(_just_before(b[0], a[0]), 0)
            for lane in rows:
                if shared := down_a[lane] & down_b[lane]:
                    joined |= shared & across(lane, a[1]).get(_just_before(b[1], a[1]), 0)
            if joined:
                yield (a, b), joined


def _span(empty: Mapping[Cell, Boards], everywhere: Boards, cell: Cell, axis: int) -> Span:
    span = {cell[axis]: everywhere}
    for step in (-1, 1):
        index, boards = cell[axis] + step, everywhere
        while boards := boards & empty.get((cell[0], index) if axis else (index, cell[1]), 0):
            span[index] = boards
            index += step
    return span


def _lanes(span: Span, among: Boards) -> Span:
    return {lane: shared for lane, boards in span.items() if (shared := boards & among)}


def _just_before(end: int, start: int) -> int:
    """The last place on the way from `start` to `end` that has to be empty, or else `start`."""
    return end - (end > start) + (end < start)
