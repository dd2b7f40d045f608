"""Spots of a picture that look just like another spot. On a board they lie whole cells apart."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.extras.screenshots.vision.pixels import (
    Array,
    array_of,
    cornerness,
    flat,
    ranks_within,
    unit,
)

_MOST_PIXELS = 1_500_000
_SHORTEST_SIDE = 48
_ZOOM_LEVELS = 3
_MOST_SPOTS = 4_000
_SPOTS_AT_ONCE = 250
_BLOCK = 64
_PATCH = np.arange(-9, 10, 3)
_FAINTEST = 1.0
_ALIKE = 0.18
"""The squared distance between two looks that are just alike."""
_TWINS_KEPT = 4


class Twins(NamedTuple):
    """Pairs of points (x, y) in the picture's pixels, good to about `grain` of them."""

    here: Array
    there: Array
    weight: Array
    grain: float

    @property
    def gaps(self) -> Array:
        """In grains."""
        return np.asarray((self.there - self.here) / self.grain)

    def only(self, chosen: Array) -> "Twins":
        return Twins(self.here[chosen], self.there[chosen], self.weight[chosen], self.grain)


def twins_by_zoom(picture: Image.Image) -> Iterator[Twins]:
    """Tiles may have any size, so the picture is searched at several."""
    grain = max((picture.width * picture.height / _MOST_PIXELS) ** 0.5, 1)
    # A 4K desktop may hold a small window, whose tiles must not shrink to nothing.
    grain = min(grain, max(1.5, grain / 1.6))
    width, height = int(picture.width / grain), int(picture.height / grain)
    if min(width, height) < _SHORTEST_SIDE:
        return
    box = 0, 0, min(width * grain, picture.width), min(height * grain, picture.height)
    small = picture.resize((width, height), Image.Resampling.BILINEAR, box, reducing_gap=2)
    for _ in range(_ZOOM_LEVELS):
        if min(small.size) < _SHORTEST_SIDE:
            return
        yield _twins(small, grain)
        small, grain = small.reduce(2), grain * 2


def _twins(image: Image.Image, grain: float) -> Twins:
    y, x, strength = _corners(_softened(array_of(image.convert("L"))))
    points = np.stack([x, y], 1) + 0.5
    if len(points) <= _TWINS_KEPT:
        return Twins(points[:0], points[:0], strength[:0], grain)
    there, distance, copies = _nearest(_looks(image, y, x))
    here = np.arange(len(points)).repeat(_TWINS_KEPT)
    # A spot with very many copies says little: it may be a letter, or part of a wallpaper.
    weight = np.sqrt(strength[here] / np.maximum(copies[here], _TWINS_KEPT))
    # Nor does a rough match, of which any photo has many.
    weight *= np.exp(-2 * distance / _ALIKE)
    # Buttons, icons and words stand in line, whereas most twins on a board do not.
    weight[np.abs(points[here] - points[there]).min(1) < 3] *= 0.25
    # And far-off twins may be in two windows.
    weight /= 1 + (np.linalg.norm(points[here] - points[there], axis=1) / 250) ** 2
    return Twins(points[here] * grain, points[there] * grain, weight, grain).only(distance < _ALIKE)


def _looks(image: Image.Image, y: Array, x: Array) -> Array:
    """A vector for each spot: mostly its pattern, but also its colour, contrast and place."""
    colours = _softened(np.asarray(image).astype(np.uint16) << 4)
    patches = colours[y[:, None, None] + _PATCH[:, None], x[:, None, None] + _PATCH]
    patches = patches.astype(np.float32) / 16
    colour = patches.mean((1, 2))
    pattern = flat(patches - colour[:, None, None])
    contrast = np.log(pattern.std(1) + 1)
    parts = unit(pattern), colour / 400, contrast / 3, x / 4_000, y / 4_000
    return np.column_stack(parts).astype(np.float32)


def _nearest(looks: Array) -> tuple[Array, Array, Array]:
    """For each look in turn: the few nearest, their squared distances, and how many are alike."""
    nearest = np.zeros((len(looks), _TWINS_KEPT), int)
    distances, copies = np.zeros(nearest.shape), np.zeros(len(looks))
    lengths = (looks**2).sum(1)
    for start in range(0, len(looks), _SPOTS_AT_ONCE):
        some = slice(start, start + _SPOTS_AT_ONCE)
        distance = -2 * looks[some] @ looks.T
        distance += lengths
        distance += lengths[some, None]
        each = np.arange(len(distance))
        distance[each, each + start] = np.inf
        copies[some] = np.count_nonzero(distance < _ALIKE, axis=1)
        for rank in range(_TWINS_KEPT):
            nearest[some, rank] = best = distance.argmin(1)
            distances[some, rank], distance[each, best] = distance[each, best], np.inf
    return nearest.ravel(), distances.ravel(), copies


def _corners(grey: Array) -> tuple[Array, Array, Array]:
    """The rows, columns and strengths of the best corners."""
    across, down = np.zeros_like(grey), np.zeros_like(grey)
    across[:, 1:-1], down[1:-1] = grey[:, 2:] - grey[:, :-2], grey[2:] - grey[:-2]
    strength = cornerness(*map(_softened, (across * across, across * down, down * down))) / 2
    peak = strength.copy()
    for lines in (peak, peak.T):
        for step in (1, 2):
            ahead = np.maximum(lines[step:], lines[:-step])
            lines[step:] = ahead
            np.maximum(lines[:-step], ahead, out=lines[:-step])
    rim = _PATCH[-1]
    y, x = np.nonzero(((strength == peak) & (strength > _FAINTEST))[rim:-rim, rim:-rim])
    y, x = y + rim, x + rim
    strength = strength[y, x]
    # A window full of print must not take all the places, so crowded corners count for less.
    crowd = ranks_within(y // _BLOCK * grey.shape[1] + x // _BLOCK, strength)
    best = np.argsort(-np.sqrt(strength) / (crowd + 8), kind="stable")[:_MOST_SPOTS]
    return y[best], x[best], strength[best]


def _softened(values: Array) -> Array:
    """Blurred in place, along the first two axes."""
    for lines in (values, values.swapaxes(0, 1)) * 2:
        total = lines[:-2] + lines[2:]
        total += lines[1:-1]
        lines[1:-1] = total // 3 if total.dtype.kind == "u" else total * (1 / 3)
    return values
