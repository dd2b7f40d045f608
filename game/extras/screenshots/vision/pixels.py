"""Small operations on arrays of pixels."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]


def array_of(image: Image.Image) -> Array:
    return np.asarray(image, np.float32)


@cache
def smoothing(length: int, spread: float) -> Array:
    """The matrix that blurs a line of values."""
    places = np.arange(length)
    weights = np.exp(-0.5 * ((places[:, None] - places) / spread) ** 2)
    weights[weights < 1e-9] = 0  # Tiny numbers are slow to multiply.
    return np.asarray(weights / weights.sum(1, keepdims=True), np.float32)


def blurred(squares: Array, spread: float) -> Array:
    """Small squares, which lie along the last two axes."""
    matrix = smoothing(squares.shape[-1], spread)
    return np.asarray(matrix @ _each_row(squares, matrix))


def slopes(squares: Array) -> tuple[Array, Array]:
    """Across and down, along the last two axes."""
    matrix = _differencing(squares.shape[-1])
    return _each_row(squares, matrix), matrix @ squares


@cache
def _differencing(length: int) -> Array:
    return np.asarray(np.gradient(np.eye(length, dtype=np.float32), axis=0))


def _each_row(squares: Array, matrix: Array) -> Array:
    """One long product is far quicker than many short ones."""
    return np.asarray(squares.reshape(-1, len(matrix)) @ matrix.T).reshape(squares.shape)


def cornerness(xx: Array, xy: Array, yy: Array) -> Array:
    """From sums of products of slopes: the contrast in the direction that has least.

    A straight edge has none, which tells a window's border from a tile's face.
    """
    least = (xx + yy) / 2 - np.sqrt(((xx - yy) / 2) ** 2 + xy**2)
    return np.asarray(np.sqrt(np.maximum(least, 0)))


def flat(things: Array) -> Array:
    return things.reshape(len(things), int(np.prod(things.shape[1:])))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-3))


def squared_distances(these: Array, those: Array) -> Array:
    """From each row of one array to each row of the other."""
    lengths = (these**2).sum(1)[:, None] + (those**2).sum(1)
    return np.asarray(np.maximum(lengths - 2 * these @ those.T, 0))


def ranks_within(groups: Array, merits: Array) -> Array:
    """For each thing, how many in its group come before it by merit."""
    order = np.lexsort((-merits, groups))
    ranks = np.empty(len(order), int)
    ranks[order] = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return ranks


def box_sums(values: Array) -> Array:
    """Each value added to its eight neighbours, along the first two axes."""
    padded = np.pad(values, [(1, 1), (1, 1)] + [(0, 0)] * (values.ndim - 2))
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:])
