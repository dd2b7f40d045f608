"""Faces with something else behind each: glass tiles, bare sprites, or paper of two colours."""

import numpy as np

from game.extras.screenshots.vision.cells import DEPTH, FACE, Cells, nudged
from game.extras.screenshots.vision.likeness import WIDTH, FaceDistances, unshifted, worst_spot
from game.extras.screenshots.vision.pixels import Array, blurred, flat, slopes, unit

_RIM = (DEPTH[FACE, FACE] < FACE.start + 2).astype(np.float32)
_BELL = np.hanning(WIDTH + 4)[2:-2].astype(np.float32)
_MIDDLE = np.outer(_BELL, _BELL)
"""The nearer the middle, the likelier it is that a pixel belongs to the drawing."""
OTHER_GROUND = 8


class SeeThroughFaces(FaceDistances):
    """These go by the drawing's lines. That is blind to the ground, and to some small strokes."""

    def __init__(self, cells: Cells, members: Array) -> None:
        pixels = cells.pixels[members]
        lines = pixels - blurred(pixels, 2.5)
        self._lines = lines / np.sqrt(_lengths(lines) + 4)[:, None]
        self._contrast = np.sqrt(pixels[..., 6:-6, 6:-6].var((2, 3)).sum(1))
        super().__init__(cells, members)

    def _sketches(self, dy: int, dx: int) -> Array:
        return unit(flat(nudged(self._lines, dy, dx)[..., 1::2, 1::2] * _MIDDLE[1::2, 1::2]))

    def _close_distances(self, a: Array, b: Array) -> Array:
        one, other = self._in_line(a, b)
        difference, shared = one - other, slopes((one + other) / 2)
        trust = _MIDDLE / (1 + (difference**2).sum(1, keepdims=True) / 900)
        difference = unshifted(difference, shared, trust)
        contrast = (self._contrast[a] + self._contrast[b]) / 2
        spot = worst_spot((_without_ground(difference) * _MIDDLE) ** 2) / (contrast + 10)
        lines = _line_work(slopes(difference)) / (_line_work(shared) + _MIDDLE.sum())
        return np.asarray(0.3 * spot + 0.3 * lines + 0.1 * self._rough[a, b])


def shows_through(cells: Cells, groups: list[Array]) -> bool:
    """Whether many of these twins lie on different ground."""
    apart = [ground_apart(cells, group[1:], group[:-1]) for group in groups]
    return bool(groups and np.quantile(np.concatenate(apart), 0.75) > OTHER_GROUND)


def ground_apart(cells: Cells, these: Array, those: Array) -> Array:
    """For each pair of cells, how far the colours round their drawings differ."""
    one, other = (cells.pixels[some][..., FACE, FACE][..., _RIM > 0] for some in (these, those))
    return np.asarray(_lengths(one - other).mean(1))


def _without_ground(difference: Array) -> Array:
    """The rim shows how two grounds differ. Any pixel may let through a share of that."""
    weights = (_RIM * (_lengths(difference) + 3))[:, None]
    ground = blurred(difference * weights, 4) / blurred(weights, 4)
    share = ((difference * ground).sum(1) / ((ground**2).sum(1) + 1)).clip(0, 1.2)
    return _lengths(difference - share[:, None] * ground)


def _line_work(both_ways: tuple[Array, Array]) -> Array:
    across, down = both_ways
    return np.asarray(flat(np.sqrt((across**2 + down**2).sum(1))) @ _MIDDLE.ravel())


def _lengths(colours: Array) -> Array:
    return np.asarray(np.sqrt((colours**2).sum(1)))
