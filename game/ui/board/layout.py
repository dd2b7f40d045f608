"""Where each cell is, in the window's pixels."""

from dataclasses import dataclass

import arcade

from game.engine import Cell
from game.ui.board.tile_art import TILE_SHAPE

# The outer ring is this share of a tile wide: it only has to hold a line.
_RING = 0.42
# Arcade's sprite shader cannot place a sprite of no size.
_NARROWEST_TILE = 2


@dataclass(frozen=True)
class Layout:
    rows: int
    columns: int
    left: int
    top: int
    tile_width: int
    tile_height: int

    @classmethod
    def fitting(
        cls,
        rows: int,
        columns: int,
        room: arcade.Rect,
        widest_tile: float,
        shape: float = TILE_SHAPE,
    ) -> "Layout":
        """`shape` is a tile's height for a width of 1."""
        rings = 2 * _RING * min(shape, 1)
        across, down = room.width / (columns + rings), room.height / (rows * shape + rings)
        width = max(int(min(across, down, widest_tile)), _NARROWEST_TILE)
        height = int(width * shape)
        left, top = round(room.x - columns * width / 2), round(room.y + rows * height / 2)
        return cls(rows, columns, left, top, width, height)

    @property
    def unit(self) -> int:
        """A tile's shorter side, by which lines and effects are sized."""
        return min(self.tile_width, self.tile_height)

    @property
    def tray(self) -> arcade.Rect:
        """The board with its ring."""
        ring = round(self.unit * _RING)
        width, height = self.columns * self.tile_width, self.rows * self.tile_height
        return arcade.LBWH(
            self.left - ring, self.top - height - ring, width + 2 * ring, height + 2 * ring
        )

    def centre(self, cell: Cell) -> tuple[float, float]:
        half_ring = self.unit * _RING / 2

        def offset(index: int, count: int, pitch: int) -> float:
            return min(max((index - 0.5) * pitch, -half_ring), count * pitch + half_ring)

        return (
            self.left + offset(cell[1], self.columns, self.tile_width),
            self.top - offset(cell[0], self.rows, self.tile_height),
        )

    def cell_at(self, x: float, y: float) -> Cell | None:
        row = int((self.top - y - 0.5) // self.tile_height) + 1
        column = int((x - self.left) // self.tile_width) + 1
        return (row, column) if 1 <= row <= self.rows and 1 <= column <= self.columns else None
