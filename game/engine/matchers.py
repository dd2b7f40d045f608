"""Every legal pair with its path, by any of the three matchers."""

from collections.abc import Callable
from functools import partial
from itertools import combinations, product

from game.engine.board import Board
from game.engine.cells import EMPTY, Cell, Move, Path
from game.engine.matching.breadth_first import breadth_first_path
from game.engine.matching.depth_first import depth_first_path
from game.engine.matching.walking import OpenCells

PathSearch = Callable[[OpenCells, Cell, Cell, int], Path | None]


def paths_by_bit_masks(board: Board) -> dict[Move, Path]:
    position = board.position()
    return {move: path for move in board.moves() if (path := position.path(*move))}


def paths_by_search(search: PathSearch, board: Board) -> dict[Move, Path]:
    """One search for each pair of twins. Which tiles are twins is still the position's to say."""
    ring = int(board.rules.outside)
    rows, columns = (range(1 - ring, size + 1 + ring) for size in (board.rows, board.columns))
    open_cells = {cell for cell in product(rows, columns) if board[cell] == EMPTY}
    position = board.position()
    pairs = (pair for cells in position.cells_by_kind().values() for pair in combinations(cells, 2))
    return {
        (a, b): path
        for a, b in sorted(pairs)
        if position.are_twins(a, b) and (path := search(open_cells, a, b, board.rules.turns))
    }


MATCHERS: dict[str, Callable[[Board], dict[Move, Path]]] = {
    "bit-masks": paths_by_bit_masks,
    "breadth-first": partial(paths_by_search, breadth_first_path),
    "depth-first": partial(paths_by_search, depth_first_path),
}
"""Each lists the pairs in reading order. Where two paths are equally good, they may differ."""
