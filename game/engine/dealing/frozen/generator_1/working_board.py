"""Tiles that the dealer may relabel at will, on a board that follows the rules."""

from collections import defaultdict

from game.engine.board import Board
from game.engine.cells import Cell


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """Deals depend on this order, so it is not borrowed from the rest of the engine."""
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def tiles_in_order(board: Board) -> dict[Cell, int]:
    return dict(sorted(board.tiles.items()))


class WorkingBoard:
    """The position is asked only about paths and slides, so its own orders cannot leak in."""

    def __init__(self, board: Board, labels: dict[Cell, int] | None = None) -> None:
        self._position = board.position()
        self._walls = board.walls
        self.joins = self._position.matcher.joins
        self.tiles = tiles_in_order(board) if labels is None else labels
        self.cells_of: defaultdict[int, set[Cell]] = defaultdict(set)
        for cell, kind in self.tiles.items():
            self.cells_of[kind].add(cell)

    def is_enclosed(self, cell: Cell) -> bool:
        """Such a tile can only join a neighbour."""
        return all(beside in self.tiles or beside in self._walls for beside in neighbours(cell))

    def swap(self, a: Cell, b: Cell) -> None:
        kind_a, kind_b = self._lift(a), self._lift(b)
        self._put(a, kind_b)
        self._put(b, kind_a)

    def remove(self, a: Cell, b: Cell) -> dict[Cell, Cell]:
        """Says where each tile that slid came from."""
        self._lift(a)
        self._lift(b)
        came_from = self._position.remove(a, b)
        slid = [(cell, self._lift(source)) for cell, source in came_from.items()]
        for cell, kind in slid:
            self._put(cell, kind)
        return came_from

    def _lift(self, cell: Cell) -> int:
        kind = self.tiles.pop(cell)
        self.cells_of[kind].remove(cell)
        return kind

    def _put(self, cell: Cell, kind: int) -> None:
        self.tiles[cell] = kind
        self.cells_of[kind].add(cell)
