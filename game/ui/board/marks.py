"""Frames, lines and numbers that point things out on a board, until they are taken away."""

import math
from collections.abc import Iterable, Mapping, Sequence

import arcade

from game.engine import Cell
from game.engine.cells import Path
from game.ui.board import tile_art
from game.ui.board.layout import Layout
from game.ui.board.link import Link, Point
from game.ui.board.tile import Tile
from game.ui.kit import theme
from game.ui.kit.lettering import lettering
from game.ui.kit.pictures import picture
from game.ui.kit.theme import Colour

# In the order in which they are drawn.
FRAMES: dict[str, Colour] = {
    "twins": (80, 215, 255),
    "locked": (200, 110, 255),
    "blocking": (255, 70, 60),
    "hint": (60, 235, 150),
    "selected": (255, 196, 40),
    "cursor": (40, 105, 255),
}
# A hint pulses only at first, so that a board left alone costs no power.
_PULSE_SECONDS = 2.4
_PULSES = 3


class Marks:
    def __init__(self) -> None:
        self.frames: dict[str, tuple[Cell, ...]] = {}
        self.lines: Sequence[tuple[Path, Colour]] = ()
        self.numbers: Mapping[Cell, int] = {}
        self.hand: Cell | None = None
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._framing: list[tuple[str, Cell, arcade.Sprite]] = []
        self._built: tuple[object, ...] = ()
        self._pulse = 0.0

    def frame(self, name: str, cells: Iterable[Cell | None], pulsing: bool = True) -> None:
        wanted = tuple(filter(None, cells))
        if name == "hint" and wanted != self.frames.get(name, ()):
            self._pulse = _PULSE_SECONDS if wanted and pulsing else 0
        self.frames[name] = wanted

    def clear(self) -> None:
        """All but the cursor, which belongs to no position."""
        self.frames = {"cursor": self.frames.get("cursor", ())}
        self.lines, self.numbers, self.hand, self._pulse = (), {}, None, 0

    def update(
        self, seconds: float, layout: Layout, tiles: Mapping[Cell, Tile], still: bool
    ) -> bool:
        """True if the picture has changed."""
        state = (layout, dict(self.frames), self.lines, self.numbers, self.hand)
        changed = state != self._built or self._pulse > 0
        if state != self._built:
            self._built = state
            self._build(layout)
        self._pulse = 0 if still else max(self._pulse - seconds, 0)
        swell = 0.1 * math.sin(math.pi * _PULSES * self._pulse / _PULSE_SECONDS) ** 2
        for name, cell, sprite in self._framing:
            follows = name != "cursor" and cell in tiles
            sprite.position = tiles[cell].position if follows else layout.centre(cell)
            sprite.scale = {"hint": 1 + swell, "cursor": 1.1}.get(name, 1)
        return changed

    def draw(self) -> None:
        self._sprites.draw()

    def _build(self, layout: Layout) -> None:
        width, height = layout.tile_width, layout.tile_height
        while self._sprites:
            self._sprites.pop()
        for path, colour in self.lines:
            points = [layout.centre(cell) for cell in path]
            # The line stops short of the faces, which it would otherwise hide.
            points[0] = _towards(points[0], points[1], width * 0.36)
            points[-1] = _towards(points[-1], points[-2], width * 0.36)
            self._sprites.extend(Link(points, width * 0.095, colour, glow=False).sprites)
        self._framing = [
            (name, cell, arcade.Sprite(tile_art.frame(width, height, colour)))
            for name, colour in FRAMES.items()
            for cell in self.frames.get(name, ())
        ]
        self._sprites.extend(sprite for _, _, sprite in self._framing)
        for cell, number in self.numbers.items():
            digit = lettering(str(number), round(width * 0.4) + 1, theme.WHITE, theme.NIGHT)
            self._put(digit, layout.centre(cell), -width * 0.28, height * 0.28)
        if self.hand:
            self._put(
                picture("ui/icons/hand", width), layout.centre(self.hand), width / 5, -width * 0.6
            )

    def _put(self, texture: arcade.Texture, at: tuple[float, float], dx: float, dy: float) -> None:
        self._sprites.append(arcade.Sprite(texture, center_x=at[0] + dx, center_y=at[1] + dy))


def _towards(a: Point, b: Point, distance: float) -> Point:
    share = distance / (math.dist(a, b) or 1)
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
