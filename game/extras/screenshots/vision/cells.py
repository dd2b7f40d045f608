"""A picture cut into cells of one size, and what can be told from each alone."""

from functools import cached_property
from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from game.extras.screenshots.vision.lattice import Lattice
from game.extras.screenshots.vision.pixels import Array, blurred, cornerness, slopes

SIDE = 28
FACE = slice(3, SIDE - 3)
"""What is compared. Further out, neighbours overlap a tile and shade it."""
NUDGES = list(product(range(-2, 3), range(-2, 3)))
"""The lattice is never exact, so faces are tried at each of these offsets."""
PLAIN = 0.8
"""A cell with no more detail than this shows nothing."""
_HEART = slice(6, SIDE - 6)
# Brightness, and two axes of colour.
_CHANNELS = np.array([[0.3, 0.55, 0.15], [0.45, -0.45, 0], [0.2, 0.2, -0.4]], np.float32)

_DEPTH = np.minimum(np.arange(SIDE), np.arange(SIDE)[::-1])
DEPTH = np.minimum.outer(_DEPTH, _DEPTH)
"""How far each pixel lies from the edge of its cell."""
BORDER = (DEPTH > 0) & (DEPTH < 7)


def nudged(pixels: Array, dy: int, dx: int, part: slice = FACE) -> Array:
    return pixels[..., part.start + dy : part.stop + dy, part.start + dx : part.stop + dx]


class Cells:
    """They are numbered in reading order. `pixels` has the axes cell, channel, y and x."""

    def __init__(self, picture: Image.Image, lattice: Lattice) -> None:
        self.lattice = lattice
        image = lattice.straightened(picture, SIDE) @ _CHANNELS.T
        cut = sliding_window_view(image, (SIDE, SIDE), (0, 1))[::SIDE, ::SIDE]
        # Small tiles differ from their twins by whole pixels, which takes more blur to hide.
        blur = float(np.clip(SIDE / lattice.pitch.min(), 0.8, 1.5))
        self.pixels = blurred(cut.reshape(-1, 3, SIDE, SIDE), blur)
        self.rows, self.columns = np.divmod(np.arange(len(self.pixels)), lattice.columns)
        centres = np.stack([self.columns, self.rows], 1) + 0.5
        points = lattice.origin + centres @ lattice.steps
        reach = 0.25 * lattice.pitch
        self.in_picture = ((points >= reach) & (points <= picture.size - reach)).all(1)

    def __len__(self) -> int:
        return len(self.pixels)

    @cached_property
    def detail(self) -> Array:
        """Near 0 where the middle of a cell is plain, or only has straight lines across it."""
        across, down = slopes(self.pixels[..., _HEART, _HEART])
        products = across * across, across * down, down * down
        return cornerness(*(product.sum(1).mean((1, 2)) for product in products))

    @cached_property
    def ink(self) -> Array:
        """Near 0 only where the middle of a cell is plain."""
        return np.asarray(self.edges[..., _HEART, _HEART].mean((1, 2, 3)))

    @cached_property
    def edges(self) -> Array:
        """The strength of upright and of level edges, whatever their colours."""
        strengths = [np.sqrt((slope**2).sum(1)) for slope in slopes(self.pixels)]
        return np.stack(strengths, 1)

    @cached_property
    def border_colours(self) -> Array:
        return np.ascontiguousarray(self.pixels[..., BORDER])

    @cached_property
    def rim_lines(self) -> Array:
        """Where the upright and the level edges lie near the rim, with their mean taken out."""
        lines = np.sqrt(np.ascontiguousarray(self.edges[..., DEPTH < 6]) + 1)
        return np.asarray(lines - lines.mean(2, keepdims=True))

    def span(self, members: Array) -> tuple[range, range]:
        """The rows and the columns from the first of these to the last."""
        rows, columns = self.rows[members], self.columns[members]
        return range(rows.min(), rows.max() + 1), range(columns.min(), columns.max() + 1)

    def within(self, members: Array, margin: int = 0) -> Array:
        """For each cell, whether it lies in the rectangle that these span."""
        inside = self.in_picture.copy()
        for line, span in zip((self.rows, self.columns), self.span(members), strict=True):
            inside &= (line >= span.start - margin) & (line < span.stop + margin)
        return np.asarray(inside)
