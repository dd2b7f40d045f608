"""How far two faces differ."""

from abc import ABC, abstractmethod

import numpy as np

from game.extras.screenshots.vision.cells import FACE, NUDGES, Cells, nudged
from game.extras.screenshots.vision.pixels import Array, blurred, flat, slopes

_PAIRS_AT_ONCE = 200
WIDTH = FACE.stop - FACE.start


class FaceDistances(ABC):
    """Some cells' faces. `distance` is infinite until a pair has been compared."""

    def __init__(self, cells: Cells, members: Array) -> None:
        self._pixels = cells.pixels[members]
        self.distance = np.full((len(members), len(members)), np.inf, np.float32)
        self._rough, self._nudge = self._rough_distances()

    def compare_nearest(self, count: int, groups: Array) -> None:
        """Compare each face closely with the few that seem most like it in other groups."""
        rough = np.where(groups[:, None] == groups, np.inf, self._rough)
        wanted, each = np.zeros(rough.shape, bool), np.arange(len(rough))
        for _ in range(count):
            nearest = rough.argmin(1)
            wanted[each, nearest] |= np.isfinite(rough[each, nearest])
            rough[each, nearest] = np.inf
        pairs = np.argwhere(np.triu((wanted | wanted.T) & np.isinf(self.distance)))
        for start in range(0, len(pairs), _PAIRS_AT_ONCE):
            a, b = pairs[start : start + _PAIRS_AT_ONCE].T
            self.distance[a, b] = self.distance[b, a] = self._close_distances(a, b)

    @abstractmethod
    def _sketches(self, dy: int, dx: int) -> Array:
        """A short vector for each face, as it looks when nudged so far."""

    @abstractmethod
    def _close_distances(self, a: Array, b: Array) -> Array:
        """For each pair: near 0 for twins, and about 1 for strangers."""

    def _rough_distances(self) -> tuple[Array, Array]:
        """Between all sketches, squared, each pair nudged into line, and which nudge that takes."""
        still = self._sketches(0, 0)
        least = np.full(self.distance.shape, np.inf, np.float32)
        nudges = np.zeros(least.shape, np.int8)
        for index, nudge in enumerate(NUDGES):
            moved = self._sketches(*nudge)
            distance = -2 * still @ moved.T
            distance += dots(moved, moved)
            np.maximum(nudges, (distance < least) * np.int8(index), out=nudges)
            np.minimum(least, distance, out=least)
        np.fill_diagonal(least, np.inf)
        return np.maximum(least + dots(still, still)[:, None], 0), nudges

    def _in_line(self, a: Array, b: Array) -> tuple[Array, Array]:
        """Each pair's two faces, to the nearest pixel."""
        one = self._pixels[..., FACE, FACE][a]
        other, nudges = np.empty_like(one), self._nudge[a, b]
        for index in np.unique(nudges):
            other[nudges == index] = nudged(self._pixels, *NUDGES[index])[b[nudges == index]]
        return one, other


class SolidFaces(FaceDistances):
    """Tiles that hide what lies behind them, so that twins are alike all over."""

    def __init__(self, cells: Cells, members: Array) -> None:
        super().__init__(cells, members)
        self._contrast = np.sqrt(self._pixels[..., FACE, FACE].var((2, 3)).sum(1))
        self._trust = np.ones((WIDTH, WIDTH), np.float32)
        self._learn_what_twins_share()

    def _sketches(self, dy: int, dx: int) -> Array:
        faces = nudged(self._pixels, dy, dx)[..., 1::2, 1::2].copy()
        return flat(faces - 0.7 * faces.mean((2, 3), keepdims=True))

    def _close_distances(self, a: Array, b: Array) -> Array:
        contrast = (self._contrast[a] + self._contrast[b]) / 2
        return np.asarray(worst_spot(self._mismatch(a, b) * self._trust) / (contrast + 10))

    def _mismatch(self, a: Array, b: Array) -> Array:
        """For each pair, the squared difference at each pixel."""
        one, other = self._in_line(a, b)
        difference = unshifted(one - other, slopes((one + other) / 2), self._trust)
        # Most of a difference in lighting is taken out.
        difference -= 0.6 * blurred(difference, 6)
        return np.asarray((difference**2).sum(1))

    def _learn_what_twins_share(self) -> None:
        """Where even twins differ, as at the corners of round tiles, the background shows."""
        nearest = self._rough.min(1) / (self._contrast + 10) ** 2
        closest = np.argsort(nearest)[: max(2 * len(nearest) // 3, 2)][:_PAIRS_AT_ONCE]
        mismatch = self._mismatch(closest, self._rough[closest].argmin(1))
        # Each pair is weighed by its own middle, so that one of strangers does no harm.
        mismatch /= mismatch[:, 5:-5, 5:-5].mean((1, 2), keepdims=True) + 4
        self._trust = np.minimum(1.2 / (blurred(mismatch.mean(0), 1) + 1e-3), 1) ** 2


def worst_spot(squares: Array) -> Array:
    """The worst spot counts, as two mahjong tiles may differ by one stroke."""
    return np.asarray(flat(blurred(squares, 1.3)).max(1) ** 0.5)


def unshifted(difference: Array, face_slopes: tuple[Array, Array], trust: Array) -> Array:
    """A shift by part of a pixel shows as a multiple of the slope, which is taken out."""
    for slope in face_slopes:
        trusted = flat(slope * trust)
        shift = dots(trusted, flat(difference)) / (dots(trusted, flat(slope)) + 1)
        difference = difference - shift.clip(-0.8, 0.8)[:, None, None, None] * slope
    return difference


def dots(these: Array, those: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->i", these, those))
