"""Short animations of what has already happened. Nothing waits for them."""

import cmath
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import arcade

from game.ui.board.link import Link, Point
from game.ui.board.particles import Particle, Particles
from game.ui.kit import theme
from game.ui.kit.pictures import picture
from game.ui.kit.theme import Colour

_STALE_SECONDS = 1.0
_PARTICLE_SHAPES = ("dot", "spark", "petal", "petal")
_FIREWORK_COLOURS = ((255, 120, 90), (255, 214, 70), (255, 140, 210), (110, 225, 255))


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """From 0 to 1, going a little past 1 on the way."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


@dataclass
class _Effect:
    sprites: Sequence[arcade.BasicSprite]
    seconds: float
    pose: Callable[[float], object] | None
    then: Callable[[], object] | None = None
    age: float = 0.0


class Effects:
    """With `still` (reduced motion), links and points do not move, and the rest is left out."""

    def __init__(self) -> None:
        self.still = False
        self._sprites: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList(capacity=512)
        self._running: list[_Effect] = []
        self._particles = Particles()
        self._random = random.Random()

    def __len__(self) -> int:
        return len(self._running) + len(self._particles)

    def add(
        self,
        sprites: Sequence[arcade.BasicSprite],
        seconds: float,
        pose: Callable[[float], object] | None,
    ) -> None:
        """Show sprites for a while. `pose` arranges them for a time from 0 to 1."""
        effect = _Effect(sprites, seconds, None if self.still else pose)
        if effect.pose:
            effect.pose(0)
        self._sprites.extend(sprites)
        self._running.append(effect)

    def after(self, seconds: float, start: Callable[[], object]) -> None:
        """Start another effect a little later."""
        if not self.still:
            self._running.append(_Effect((), seconds, None, start))

    def update(self, seconds: float) -> bool:
        """True if the picture has changed."""
        effects, self._running = self._running, []
        changed = self._particles.update(seconds)
        for effect in effects:
            effect.age += seconds
            if effect.age >= effect.seconds:
                changed = True
                for sprite in effect.sprites:
                    self._sprites.remove(sprite)
                if effect.then and effect.age < _STALE_SECONDS:
                    effect.then()
            else:
                self._running.append(effect)
                if effect.pose:
                    changed = True
                    effect.pose(effect.age / effect.seconds)
        return changed

    def fit(self, room: arcade.Rect, scale: float, look: theme.Look) -> None:
        self.still = look.still

    def clear(self) -> None:
        self.update(math.inf)

    def draw(self) -> None:
        self._sprites.draw()
        self._particles.draw()

    def link(self, points: list[Point], width: float, colour: Colour) -> None:
        link = Link(points, width, colour)
        spark = arcade.Sprite(picture("ui/particles/spark", 64))
        spark.size, spark.position = (width * 5, width * 5), points[-1]

        def pose(t: float) -> None:
            thickness = min((1 - t) / 0.35, 1)
            spark.position = link.pose(ease_out(min(0.1 + t / 0.3, 1)), thickness)
            spark.angle, spark.alpha = 300 * t, round(255 * thickness)

        self.add([*link.sprites, spark], 0.5, pose)

    def pop(self, sprite: arcade.Sprite) -> None:
        """A tile swells, and is gone."""

        def pose(t: float) -> None:
            shrinking = max(t - 0.4, 0) / 0.6
            sprite.scale = max((1 + 0.22 * ease_out(min(t / 0.4, 1))) * (1 - shrinking**2), 0.01)
            sprite.alpha = round(255 * (1 - shrinking**2))

        if not self.still:
            self.add([sprite], 0.28, pose)

    def toss(self, sprite: arcade.Sprite, height: float) -> None:
        """A tile leaps up, turning, and fades as it falls."""
        (x, y), sway, turn = (
            sprite.position,
            self._random.uniform(-1, 1),
            self._random.uniform(-1, 1),
        )

        def pose(t: float) -> None:
            sprite.position = x + sway * height * t / 2, y + height * t * (2.6 - 2.2 * t)
            sprite.angle, sprite.scale = 140 * turn * t, max(overshoot(min(t * 4, 1)), 0.01)
            sprite.alpha = round(255 * min((1 - t) * 3, 1))

        if not self.still:
            self.add([sprite], 0.75, pose)

    def burst(self, at: Point, colour: Colour, reach: float, count: int) -> None:
        rng = self._random
        for _ in range(count):
            shape = rng.choice(_PARTICLE_SHAPES)
            tint = theme.mix(colour, theme.WHITE, 0.7 if shape == "spark" else rng.random() / 4)
            heading, distance = rng.uniform(0, math.tau), reach * rng.uniform(0.45, 1)
            size, seconds = reach * rng.uniform(0.18, 0.34), rng.uniform(0.5, 0.8)
            self._particle(shape, tint, size, at, cmath.rect(distance, heading), seconds)

    def scatter(self, shape: str, at: Point, colour: Colour, reach: float, count: int) -> None:
        """Large pieces of one shape: what is left of something that broke."""
        rng = self._random
        for _ in range(count):
            throw = cmath.rect(reach * rng.uniform(0.4, 1), rng.uniform(0, math.tau))
            self._particle(shape, colour, reach * rng.uniform(0.35, 0.6), at, throw, 0.75)

    def confetti(self, source: arcade.Rect, colours: Sequence[Colour]) -> None:
        """Petals that fly out to both sides, several times as far as the source is wide."""
        rng, at = self._random, (source.x, source.y)
        for index in range(90):
            throw = complex(rng.uniform(-4.5, 4.5), rng.uniform(-0.8, 1.2)) * source.width
            size, colour = source.width * rng.uniform(0.14, 0.26), colours[index % len(colours)]
            self._particle("petal", colour, size, at, throw, rng.uniform(1, 1.4))

    def float_up(
        self, pieces: list[arcade.Texture], at: Point, colour: Colour, scale: float
    ) -> None:
        """A row of white lettering, tinted. Its pieces overlap by their outlines."""
        sprites = [arcade.BasicSprite(piece) for piece in pieces]
        height = pieces[0].height
        edges = list(accumulate((piece.width - height * 0.13 for piece in pieces), initial=0.0))
        offsets = [(left + right - edges[-1]) / 2 for left, right in pairwise(edges)]

        def pose(t: float) -> None:
            size = scale * max(overshoot(min(t * 5, 1)), 0.01)
            for sprite, offset in zip(sprites, offsets, strict=True):
                sprite.position = at[0] + offset * size, at[1] + height * ease_out(t) / 4
                sprite.scale = size
                sprite.color = (*colour, round(255 * min((1 - t) * 4, 1)))

        pose(0.3)
        self.add(sprites, 0.7, pose)

    def firework(self, sky: arcade.Rect) -> None:
        """Three rings of sparks, paler towards the middle."""
        rng = self._random
        at = rng.uniform(sky.left, sky.right), rng.uniform(sky.bottom, sky.top)
        colour = rng.choice(_FIREWORK_COLOURS)
        reach = sky.height * rng.uniform(0.26, 0.36)
        for share, count, shape in ((1, 22, "spark"), (0.72, 16, "dot"), (0.42, 10, "spark")):
            tint = theme.mix(theme.WHITE, colour, share)
            size = reach * (0.21 if shape == "spark" else 0.1)
            for index in range(count):
                throw = cmath.rect(reach * share, math.tau * index / count + share)
                self._particle(shape, tint, size, at, throw, 1.3)

    def _particle(
        self, shape: str, tint: Colour, size: float, at: Point, throw: complex, seconds: float
    ) -> None:
        if not self.still:
            angle = self._random.uniform(0, math.tau)
            self._particles.add(Particle(shape, tint, size, angle, at, throw, seconds))
