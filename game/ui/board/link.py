"""The glowing line between two tiles."""

import math
from functools import cache
from itertools import pairwise

import arcade
from PIL import Image, ImageOps

from game.ui.kit.pictures import texture_of
from game.ui.kit.theme import INK, WHITE, Colour, mix

Point = tuple[float, float]


@cache
def _textures(soft: bool) -> tuple[arcade.Texture, arcade.Texture, arcade.Texture]:
    """A disc for the corners, and slices of it to stretch horizontally and vertically."""
    falloff = ImageOps.invert(Image.radial_gradient("L"))
    rim = 75  # Where the gradient meets the edge of its square.
    curve = (lambda v: (max(v - rim, 0) / 180) ** 2 * 210) if soft else (lambda v: (v - rim) * 24)
    disc = Image.new("RGBA", (32, 32), WHITE)
    disc.putalpha(falloff.point(curve).reduce(8))
    across, upright = disc.crop((15, 0, 17, 32)), disc.crop((0, 15, 32, 17))
    return texture_of(disc), texture_of(across), texture_of(upright)


class Link:
    """Strokes of falling width, from a soft glow to a white core."""

    def __init__(
        self, points: list[Point], width: float, colour: Colour, glow: bool = True
    ) -> None:
        self._points = points
        self._length = sum(math.dist(a, b) for a, b in pairwise(points))
        self._are_upright = [a[0] == b[0] for a, b in pairwise(points)]
        strokes = [(False, 1.45, mix(colour, INK, 0.5)), (False, 1.0, colour)]
        if glow:
            strokes = [(True, 4.5, colour), *strokes, (False, 0.45, WHITE)]
        self._strokes = []
        self.sprites: list[arcade.BasicSprite] = []
        for soft, share, tint in strokes:
            disc, across, upright = _textures(soft)
            discs = [arcade.BasicSprite(disc) for _ in points]
            legs = [arcade.BasicSprite(upright if is_up else across) for is_up in self._are_upright]
            for sprite in discs + legs:
                sprite.color = tint
            self.sprites += discs + legs
            self._strokes.append((width * share, discs, legs))
        self._posed: tuple[float, float] | None = None
        self.pose()

    def pose(self, travelled: float = 1.0, thickness: float = 1.0) -> Point:
        """Draw the first share of the path. Gives the point that it has reached."""
        if travelled == 1 and self._posed == (travelled, thickness):
            return self._points[-1]
        self._posed, left = (travelled, thickness), self._length * travelled
        points = self._points[:1]
        for a, b in pairwise(self._points):
            share = min(max(left / (math.dist(a, b) or 1), 0), 1)
            left -= math.dist(a, b)
            last = points[-1]
            points.append((last[0] + (b[0] - a[0]) * share, last[1] + (b[1] - a[1]) * share))
        spans = [
            (((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), max(math.dist(a, b), 0.01), is_upright)
            for (a, b), is_upright in zip(pairwise(points), self._are_upright, strict=True)
        ]
        for width, discs, legs in self._strokes:
            width = max(width * thickness, 0.01)
            for disc, point in zip(discs, points, strict=True):
                disc.position, disc.size = point, (width, width)
            for leg, (middle, length, is_upright) in zip(legs, spans, strict=True):
                leg.position, leg.size = middle, (width, length) if is_upright else (length, width)
        return points[-1]
