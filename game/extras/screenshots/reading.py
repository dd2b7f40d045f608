"""What was read from a picture, and the corrections that a person can make to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.drawing.grid import Grid
from game.engine import Board, Rules
from game.engine.board import odd_kinds
from game.engine.cells import EMPTY, Cell


@dataclass(frozen=True)
class Reading:
    grid: Grid
    board: Board
    """Under the usual rules: a picture does not show them."""
    doubts: frozenset[Cell]

    @classmethod
    def of(cls, grid: Grid, rows: Sequence[Sequence[int]], doubts: Iterable[Cell]) -> "Reading":
        return cls(grid, numbered(rows), frozenset(doubts))

    @property
    def is_sure(self) -> bool:
        return not (self.doubts or odd_kinds(self.board) or self.board.is_cleared)

    def marked(self, cell: Cell, kind: int) -> "Reading":
        """A person's word on one cell, which ends the doubt about it. No kind is renumbered."""
        rows = [list(row) for row in self.board.grid]
        rows[cell[0] - 1][cell[1] - 1] = kind
        return Reading(self.grid, Board(rows), self.doubts - {cell})


def numbered(rows: Sequence[Sequence[int]]) -> Board:
    """With the kinds numbered from 1 as they first appear."""
    numbers: dict[int, int] = {}
    return Board(
        [numbers.setdefault(kind, len(numbers) + 1) if kind > EMPTY else kind for kind in row]
        for row in rows
    )


def edges_matter(rules: Rules) -> bool:
    """Whether it changes the game that a reading leaves out the board's empty edges."""
    return rules.shift != "none" or not rules.outside
