"""The grid on which the tiles lie."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from game.extras.screenshots.vision.pixels import Array, array_of


class Lattice(NamedTuple):
    """Cell (column, row) starts at `origin + (column, row) @ steps`: a photo may be askew."""

    origin: Array
    steps: Array
    rows: int
    columns: int

    @property
    def pitch(self) -> Array:
        return np.diag(self.steps)

    def point(self, column: float, row: float) -> Array:
        return np.asarray(self.origin + np.array([column, row]) @ self.steps)

    def cells_at(self, points: Array) -> Array:
        return np.asarray((points - self.origin) @ np.linalg.inv(self.steps))

    def part(self, column: float, row: float, rows: int, columns: int) -> "Lattice":
        return Lattice(self.point(column, row), self.steps, rows, columns)

    def straightened(self, picture: Image.Image, side: int, is_fine: bool = True) -> Array:
        """The picture with `side` pixels to a cell."""
        corners = [self.point(x, y) for x in (-1, self.columns + 1) for y in (-1, self.rows + 1)]
        start = np.clip(np.min(corners, 0), 0, np.array(picture.size) - 1).astype(int)
        end = np.clip(np.max(corners, 0), start + 1, picture.size).astype(int)
        shrunk = np.ceil(np.minimum(1.5 * side / self.pitch, 1) * (end - start)).astype(int)
        box = *start.tolist(), *end.tolist()
        small = picture.resize(shrunk.tolist(), Image.Resampling.BILINEAR, box, reducing_gap=2)
        scale = shrunk / (end - start)
        (a, d), (b, e) = self.steps * scale / side
        c, f = (self.origin - start) * scale
        size = self.columns * side, self.rows * side
        # A tile at the picture's very edge must still look like its twin.
        pad = side
        small = Image.fromarray(np.pad(np.asarray(small), ((pad, pad), (pad, pad), (0, 0)), "edge"))
        affine = a, b, c + pad, d, e, f + pad
        resampling = Image.Resampling.BICUBIC if is_fine else Image.Resampling.BILINEAR
        return array_of(small.transform(size, Image.Transform.AFFINE, affine, resampling))
