"""Is any move left? A replay asks at every step, so no board may make the answer slow.

Trying every pair of twins would take a second on a large chequered board. But only tiles that are
side by side, or that border the same patch of empty cells, can possibly be joined.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from game.engine import Board, Cell
from game.engine.cells import neighbours


def has_move(board: Board) -> bool:
    position = board.position()
    return any(position.matcher.joined_pairs(_twins_in_reach(board, position.tiles)))


def _twins_in_reach(board: Board, tiles: dict[Cell, int]) -> Iterator[list[Cell]]:
    for (row, column), kind in tiles.items():
        for beside in (row, column + 1), (row + 1, column):
            if tiles.get(beside) == kind:
                yield [(row, column), beside]
    first, beyond = (0, 2) if board.rules.outside else (1, 1)
    rows, columns = range(first, board.rows + beyond), range(first, board.columns + beyond)
    unvisited = set(product(rows, columns))
    unvisited.difference_update(tiles, board.walls)
    while unvisited:
        patch = [unvisited.pop()]
        bordering: defaultdict[int, set[Cell]] = defaultdict(set)
        for cell in patch:
            for beside in neighbours(cell):
                if beside in unvisited:
                    unvisited.remove(beside)
                    patch.append(beside)
                elif beside in tiles:
                    bordering[tiles[beside]].add(beside)
        yield from map(sorted, bordering.values())
