"""Make a failing case smaller, one step at a time, for as long as it still fails."""

from collections.abc import Callable, Iterator

from game.checker.cases import Case, make_case
from game.engine.cells import EMPTY, Cell, neighbours


def shrink(case: Case, still_fails: Callable[[Case], bool], keep_size: bool) -> Case:
    while smaller := next(filter(still_fails, _simpler_cases(case, keep_size)), None):
        case = smaller
    return case


def _simpler_cases(case: Case, keep_size: bool) -> Iterator[Case]:
    """The largest steps come first."""
    if not keep_size:
        yield from _without_a_row(case)
        yield from map(_transposed, _without_a_row(_transposed(case)))
    if (plain := make_case(case.size, case.a, case.b, case.other_tiles)) != case:
        yield plain
    tiles = case.other_tiles
    count = len(tiles)
    while count:
        for at in range(0, len(tiles), count):
            yield _changed(case, dict.fromkeys(tiles[at : at + count], EMPTY))
        count //= 2
    yield from _with_a_closer(case)
    yield from (one.reversed() for one in _with_a_closer(case.reversed()))


def _without_a_row(case: Case) -> Iterator[Case]:
    for gone in range(1, len(case.board) + 1):
        if gone not in (case.a[0], case.b[0]):
            a, b = ((row - (row > gone), column) for row, column in (case.a, case.b))
            yield Case(case.board[: gone - 1] + case.board[gone:], a, b)


def _with_a_closer(case: Case) -> Iterator[Case]:
    for cell in neighbours(case.a):
        if 0 < _distance(cell, case.b) < _distance(case.a, case.b):
            moved = _changed(case, {case.a: EMPTY, cell: case.kind_at(case.a)})
            yield moved._replace(a=cell)


def _distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _transposed(case: Case) -> Case:
    return Case(tuple(zip(*case.board, strict=True)), case.a[::-1], case.b[::-1])


def _changed(case: Case, kinds: dict[Cell, int]) -> Case:
    board = [list(row) for row in case.board]
    for (row, column), kind in kinds.items():
        board[row - 1][column - 1] = kind
    return case._replace(board=tuple(map(tuple, board)))
