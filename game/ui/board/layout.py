"""Where each cell is, in the window's pixels."""

from dataclasses import dataclass

import arcade

from game.engine import Cell
from game.ui.board.tile_art import TILE_SHAPE, tile_size

# The ring needs room for a line, not for a tile.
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
    def fitting(cls, rows: int, columns: int, room: arcade.Rect, widest_tile: float) -> "Layout":
        across = room.width / (columns + 2 * _RING)
        down = room.height / (rows * TILE_SHAPE + 2 * _RING)
        width, height = tile_size(max(int(min(across, down, widest_tile)), _NARROWEST_TILE))
        left, top = round(room.x - columns * width / 2), round(room.y + rows * height / 2)
        return cls(rows, columns, left, top, width, height)

    @property
    def tray(self) -> arcade.Rect:
        """The board with its ring."""
        ring = round(self.tile_width * _RING)
        width, height = self.columns * self.tile_width, self.rows * self.tile_height
        return arcade.LBWH(
            self.left - ring, self.top - height - ring, width + 2 * ring, height + 2 * ring
        )

    def centre(self, cell: Cell) -> tuple[float, float]:
        half_ring = self.tile_width * _RING / 2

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
