"""The frame that a game's tiles have in common, which gives away those with no twin."""

import numpy as np

from game.extras.screenshots.vision.cells import DEPTH, Cells
from game.extras.screenshots.vision.pixels import Array, unit

FRAMELESS = 0.6
"""Bare sprites of one size share about so much of an outline."""


class Frames:
    """For every cell, how its frame compares with that of some known tiles, one of each kind."""

    def __init__(self, cells: Cells, samples: Array) -> None:
        pixels = cells.border_colours[samples]
        usual = np.median(pixels, 0)
        spread = np.quantile(np.sqrt(((pixels - usual) ** 2).sum(1)), 0.6, axis=0)
        shared = 1 / (spread + 6) ** 2
        self._weights = (shared / shared.sum()).astype(np.float32)
        self._colours = cells.border_colours
        self.tint = self._apart(self._colours, usual)
        """How far its colours are from the usual ones."""
        upright, level = (_matching(cells.rim_lines[:, way], samples) for way in (0, 1))
        self.outline = np.minimum(upright, level)
        """Up to 1 where it has lines in the usual places, whatever their colours."""
        self.usual_outline = float(np.median(self.outline[samples]))
        self.usual_tint = float(np.median(self.tint[samples]))
        self.has_usual_tint = self.tint < 2 * self.usual_tint + 15
        self._strength = cells.edges[..., DEPTH < 3].mean((1, 2))
        self._usual_strength = np.median(self._strength[samples])
        self.fit = self.outline / max(self.usual_outline, FRAMELESS)
        """About 1 for a tile. It stays low for all if this game draws no frames."""

    def oddness(self, samples: Array) -> Array:
        """How far each one's colours are from the nearest other's, beyond what is usual."""
        colours = self._colours[samples]
        apart = np.stack([self._apart(colours, one) for one in colours])
        np.fill_diagonal(apart, np.inf)
        return np.asarray(apart.min(1) - 2 * self.usual_tint)

    def is_missing(self, cells: Array) -> bool:
        """Whether this game's tiles have frames, and these have neither their lines nor colours."""
        is_tinted = self.tint[cells].mean() > 1.5 * self.usual_tint + 25
        return bool(self.usual_outline > 0.5 and self.fit[cells].mean() < 0.6 and is_tinted)

    def is_usual(self, cells: Array | int) -> Array:
        """Whether both the lines and the colours are a tile's."""
        return np.asarray((self.fit[cells] > 0.7) & self.has_usual_tint[cells])

    def is_drawn(self, cells: Array) -> Array:
        """Whether the lines are as strong as a tile's, and no mere noise in the same places."""
        return np.asarray(self._strength[cells] > 0.4 * self._usual_strength)

    def _apart(self, colours: Array, other: Array) -> Array:
        """A mean of roots, in which a stroke that reaches into the frame counts for little."""
        return np.asarray((np.sqrt(np.sqrt(((colours - other) ** 2).sum(1))) @ self._weights) ** 2)


def _matching(lines: Array, samples: Array) -> Array:
    """The correlation of each cell's edges with those that the samples have in common."""
    return np.asarray(unit(lines) @ unit(np.median(lines[samples], 0)[None])[0])
