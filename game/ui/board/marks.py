"""Frames, paths and numbers that point things out on a board, until they are taken away."""

import math
from collections.abc import Iterable, Mapping, Sequence

import arcade

from game.engine import Cell
from game.engine.cells import Path
from game.ui.board import tile_art
from game.ui.board.layout import Layout
from game.ui.board.link import Link, Point
from game.ui.board.tile import Tile
from game.ui.kit.pictures import picture
from game.ui.kit.theme import Colour

# In the order in which they are drawn.
FRAMES: dict[str, Colour] = {
    "fuse": (255, 40, 40),
    "twins": (80, 215, 255),
    "stranded": (200, 110, 255),
    "mistake": (255, 70, 60),
    "hint": (60, 235, 150),
    "selected": (255, 196, 40),
    "refused": (255, 70, 60),
    "cursor": (255, 255, 255),
}
PLAN_COLOURS: tuple[Colour, ...] = ((60, 235, 150), (110, 200, 255), (215, 170, 255))
# These tiles stay bright while the rest are dimmed. They pulse only at first, to save power.
_SPOTLIT = ("hint", "twins", "stranded")
# Tiles that are only pointed out have a dashed frame, so that colour is not the only difference.
_DASHED = ("twins", "stranded")
# While a mistake is shown, icons tell it from the better pair, as well as colours.
_BADGES = {"mistake": "ui/icons/cross", "hint": "ui/icons/check"}
_FADE_SECONDS = 0.15
_PULSE_SECONDS = 2.1
_PULSES = 3


class Marks:
    def __init__(self) -> None:
        self.frames: dict[str, tuple[Cell, ...]] = {}
        self.paths: Sequence[tuple[Path, Colour]] = ()
        self.numbers: Mapping[Cell, int] = {}
        self.crosses: Sequence[Cell] = ()
        self.hand: Cell | None = None
        self._sprites: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList()
        self._following: list[tuple[str, Cell, arcade.Sprite]] = []
        self._built: tuple[object, ...] = ()
        self._pulse = 0.0
        self._swell = 1.0
        self._refused_route: Path = ()
        self._dims = False
        self.shade = 0.0
        """How far the tiles outside the spotlight are dimmed, from 0 to 1."""

    def frame(self, name: str, cells: Iterable[Cell | None]) -> None:
        self.frames[name] = tuple(filter(None, cells))

    def spotlight(self, dims: bool = True) -> None:
        """Pulse the framed tiles, and dim the rest until `end_spotlight` or `clear`."""
        self._pulse, self._dims = _PULSE_SECONDS, dims

    def end_spotlight(self) -> None:
        """The frames and paths stay."""
        self._dims = False

    def is_spotlit(self, cell: Cell) -> bool:
        return any(cell in self.frames.get(name, ()) for name in _SPOTLIT)

    def show_refusal(self, route: Path, obstacles: Sequence[Cell]) -> None:
        """A pair, the way that it would take and what is in it. An empty route shows nothing."""
        self.frame("refused", route[:1] + route[-1:])
        self.crosses, self._refused_route = obstacles, route

    def clear(self) -> None:
        """All but the cursor, which belongs to no position."""
        self.frames = {"cursor": self.frames.get("cursor", ())}
        self.paths, self.numbers, self.hand, self._pulse = (), {}, None, 0
        self.end_spotlight()
        self.show_refusal((), ())

    def update(
        self, seconds: float, layout: Layout, tiles: Mapping[Cell, Tile], still: bool
    ) -> bool:
        """True if the picture has changed."""
        self._pulse = 0 if still else max(self._pulse - seconds, 0)
        dims = self._dims and any(map(self.frames.get, _SPOTLIT))
        step = 1 if still else seconds / _FADE_SECONDS
        self.shade = min(self.shade + step, 1) if dims else max(self.shade - step, 0)
        lit = tiles if self._pulse or self.shade else {}
        # A face-down tile changes its texture when it is picked.
        faces = [lit[c].texture for name in _SPOTLIT for c in self.frames.get(name, ()) if c in lit]
        state = layout, {**self.frames}, self.paths, self.numbers, self.crosses, self.hand, faces
        changed = state != self._built
        if changed:
            self._built = state
            self._build(layout, lit)
        wave = math.sin(math.pi * _PULSES * self._pulse / _PULSE_SECONDS) ** 2
        before, self._swell = self._swell, 1 + 0.2 * wave
        for name, cell, sprite in self._following:
            follows = name != "cursor" and cell in tiles
            sprite.position = tiles[cell].position if follows else layout.centre(cell)
            sprite.scale = self._swell if name in _SPOTLIT else 1
        return changed or self._swell != before

    def draw(self) -> None:
        self._sprites.draw()

    def _build(self, layout: Layout, spotlit: Mapping[Cell, Tile]) -> None:
        size, width = (layout.tile_width, layout.tile_height), layout.unit
        while self._sprites:
            self._sprites.pop()
        self._following = []
        has_words = size[0] > size[1]  # Only word tiles are wide.
        # A blocked pair of words is a right answer, and should not be framed in red.
        for name, colour in (
            FRAMES | {"refused": FRAMES["twins"]} if has_words else FRAMES
        ).items():
            for cell in self.frames.get(name, ()):
                copies = [spotlit[cell].texture] if name in _SPOTLIT and cell in spotlit else []
                if name == "cursor":
                    border = tile_art.cursor(*size)
                else:
                    border = tile_art.frame(*size, colour, dashed=name in _DASHED)
                textures = *copies, border
                self._following += [(name, cell, arcade.Sprite(one)) for one in textures]
        self._sprites.extend(sprite for _, _, sprite in self._following)
        is_refused = self._refused_route and not has_words  # The route would cross out words.
        refusal = [(self._refused_route, FRAMES["refused"])] if is_refused else []
        reach = (size[0] * 0.47, size[1] * 0.42) if has_words else (width * 0.36, width * 0.36)
        for path, colour in [*self.paths, *refusal]:
            points = [layout.centre(cell) for cell in path]
            # The line stops short of the faces, which it would otherwise hide.
            for end, inner in (0, 1), (-1, -2):
                is_upright = points[end][0] == points[inner][0]
                points[end] = _towards(points[end], points[inner], reach[is_upright])
            self._sprites.extend(Link(points, width * 0.11, colour, glow=False).sprites)
        # On a word tile, a badge is smaller, and stands on the lower edge, clear of the word.
        side, up = (width // 4 + 1, -0.39) if has_words else (width * 2 // 5 + 4, 0.34)
        for name, icon in _BADGES.items() if self.frames.get("mistake") else ():
            for cell in self.frames.get(name, ()):
                badge = tile_art.badge(icon, side)
                self._put(badge, layout.centre(cell), size[0] * 0.34, size[1] * up)
        for cell in self.crosses:
            cross = picture("ui/icons/cross", side if has_words else width * 3 // 5)
            self._put(cross, layout.centre(cell), 0, size[1] * up * has_words)
        for cell, number in self.numbers.items():
            disc = tile_art.disc(number, side, PLAN_COLOURS[number - 1])
            self._put(disc, layout.centre(cell), -size[0] * 0.3, size[1] * up)
        if self.hand:
            hand = picture("ui/icons/hand", width * 3 // 4)
            # At the corner of its tile, so as not to hide the face below.
            self._put(hand, layout.centre(self.hand), size[0] * 0.38, -size[1] * 0.36)

    def _put(self, texture: arcade.Texture, at: Point, dx: float, dy: float) -> None:
        self._sprites.append(arcade.Sprite(texture, center_x=at[0] + dx, center_y=at[1] + dy))


def _towards(a: Point, b: Point, distance: float) -> Point:
    share = distance / (math.dist(a, b) or 1)
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
