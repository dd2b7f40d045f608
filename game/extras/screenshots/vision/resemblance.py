"""Knowing a face again when it is tinted, faded, lit from behind or partly covered."""

import numpy as np

from game.extras.screenshots.vision.cells import NUDGES, SIDE, Cells, nudged
from game.extras.screenshots.vision.pixels import Array, flat, slopes, squared_distances, unit

VERY_SAME_DRAWING = 1.0
SAME_DRAWING = 0.72
RELATED_DRAWING = 0.5
_INNER = slice(5, SIDE - 5)


def resemblance(cells: Cells, these: Array, those: Array) -> Array:
    """From each of these cells to each of those: about 1 for the same drawing, 0 for none."""
    moving, still = cells.pixels[these], nudged(cells.pixels[those], 0, 0, _INNER)
    moving_lines = _lines(moving)
    still_lines = unit(flat(nudged(_lines(cells.pixels[those]), 0, 0, _INNER)))
    still_edges, paper = _edges(_lines(still)), _paper(still)
    best = np.zeros((len(these), len(those)), np.float32)
    for dy, dx in NUDGES:
        lines = unit(flat(nudged(moving_lines, dy, dx, _INNER))) @ still_lines.T
        ink = _same_ink(nudged(moving, dy, dx, _INNER), still, paper)
        # Other paper can explain much away, so the drawing must also have its edges in place.
        ink = np.minimum(ink, _edges(nudged(moving_lines, dy, dx, _INNER)) @ still_edges.T + 0.15)
        best = np.maximum(best, np.maximum(lines, ink) + 0.2 * (np.minimum(lines, ink) - 0.5))
    return best


def _lines(pixels: Array) -> Array:
    lines = np.concatenate(slopes(pixels), 1)
    # Strong lines must not drown the rest: they may be a cursor's.
    return np.asarray(lines / np.sqrt(np.sqrt((lines**2).sum(1, keepdims=True)) + 2))


def _edges(lines: Array) -> Array:
    strength = flat(np.sqrt((lines**2).sum(1)))
    return unit(strength - strength.mean(1, keepdims=True))


def _paper(faces: Array) -> Array:
    """For each face, orthonormal masks of where the tile shows behind the drawing."""
    corners = faces[..., [0, 0, -1, -1], [0, -1, 0, -1]]
    colour = np.median(corners, (0, 2))
    ink = flat(np.sqrt(((faces - colour[:, None, None]) ** 2).sum(1)))
    reaches = 40, 90, 180
    masks = np.stack([np.maximum(1 - ink / reach, 0) for reach in reaches], 2)
    return np.asarray(np.linalg.qr(masks)[0])


def _same_ink(these: Array, those: Array, paper: Array) -> Array:
    """How nearly one face is the other on paper of another colour."""
    ones, others = (faces.reshape(len(faces), 3, -1) for faces in (these, those))
    on_paper = np.tensordot(ones, paper, (2, 1)) - (others @ paper).transpose(1, 0, 2)
    left = squared_distances(flat(these), flat(those)) - (on_paper**2).sum((1, 3))
    contrast = np.minimum.outer(ones.var(2).sum(1), others.var(2).sum(1)) + 20
    contrast *= others.shape[2]
    return np.asarray(1 - np.sqrt(np.maximum(left, 0) / contrast).clip(0, 1))
