"""Every legal pair with its path, by any of the three matchers, and the steps of one search."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from game.engine.board import Board
from game.engine.cells import EMPTY, Cell, Move, Path
from game.engine.matching.breadth_first import breadth_first_path
from game.engine.matching.depth_first import depth_first_path
from game.engine.matching.walking import OpenCells, Walk

SEARCHES = {"breadth-first": breadth_first_path, "depth-first": depth_first_path}


def open_cells_of(board: Board) -> OpenCells:
    ring = int(board.rules.outside)
    rows, columns = (range(1 - ring, size + 1 + ring) for size in (board.rows, board.columns))
    return {cell for cell in product(rows, columns) if board[cell] == EMPTY}


def paths_by_bit_masks(board: Board) -> dict[Move, Path]:
    position = board.position()
    return {move: path for move in board.moves() if (path := position.path(*move))}


def paths_by_search(name: str, board: Board) -> dict[Move, Path]:
    """One search for each pair of twins. The position says which tiles are twins."""
    search, open_cells, position = SEARCHES[name], open_cells_of(board), board.position()
    pairs = (pair for cells in position.cells_by_kind().values() for pair in combinations(cells, 2))
    return {
        (a, b): path
        for a, b in sorted(pairs)
        if position.are_twins(a, b) and (path := search(open_cells, a, b, board.rules.turns))
    }


MATCHERS: dict[str, Callable[[Board], dict[Move, Path]]] = {
    "bit-masks": paths_by_bit_masks,
    **{name: partial(paths_by_search, name) for name in SEARCHES},
}
"""Each lists the pairs in reading order. Where two paths are equally good, they may differ."""


class SearchTrace(NamedTuple):
    path: Path | None
    visited: list[Walk]
    """Each state, as the search took it up."""
    waiting: list[tuple[Walk, ...]]
    """The queue or the stack at each of those moments, if it was asked for."""


def trace_search(
    name: str, board: Board, a: Cell, b: Cell, with_waiting: bool = False
) -> SearchTrace:
    """Run one search and record its steps. It does not look at the kinds of the two tiles."""
    visited: list[Walk] = []
    waiting: list[tuple[Walk, ...]] = []

    def watch(walk: Walk, others: Iterable[Walk]) -> None:
        visited.append(walk)
        if with_waiting:  # On a large board these copies would take much memory.
            waiting.append(tuple(others))

    path = SEARCHES[name](open_cells_of(board), a, b, board.rules.turns, watch)
    return SearchTrace(path, visited, waiting)
