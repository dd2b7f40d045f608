"""What a screen paints on.

A screen describes itself from top to bottom each time something on it changes, and the canvas
brings a list of sprites into line, touching only those that differ. So no widget holds state
that could fall out of step with the game.

Screens measure in *units*. The window is always at least 1100 by 680 of them, whatever its pixels.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import arcade

from game.ui.kit import lettering
from game.ui.kit.box import Box
from game.ui.kit.pictures import picture
from game.ui.kit.plates import plate
from game.ui.kit.theme import INK, Colour, Surface

LEAST_WIDTH, LEAST_HEIGHT = 1100, 680
LINE_SPACING = 1.42
_SMALLEST_TYPE = 12


@dataclass(frozen=True)
class Control:
    """A part of the screen that takes input.

    `click` and `drag` get how far along the box the pointer is, from 0 to 1. `adjust` gets -1 or 1
    from the arrow keys. `edit` gets typed text, or None for a backspace.
    """

    box: Box
    name: str
    activate: Callable[[], object] | None = None
    click: Callable[[float], object] | None = None
    drag: Callable[[float], object] | None = None
    adjust: Callable[[int], object] | None = None
    edit: Callable[[str | None], object] | None = None
    is_default: bool = False


@dataclass(frozen=True)
class Look:
    hovered: bool
    pressed: bool
    focused: bool


class Canvas:
    def __init__(self) -> None:
        self.scale = 1.0
        self.box = Box(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
        self.controls: list[Control] = []
        self.texts: list[tuple[str, Box]] = []
        self.hovered: int | None = None
        self.pressed: int | None = None
        self.focused: int | None = None
        self._pixel_height = LEAST_HEIGHT
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(capacity=1_024)
        self._placed: list[tuple[object, ...]] = []
        self._count = 0
        self._top_layer = True

    def resize(self, width: int, height: int) -> None:
        self.scale = max(min(width / LEAST_WIDTH, height / LEAST_HEIGHT), 0.25)
        self._pixel_height = height
        across, down = width / self.scale, height / self.scale
        self.box = Box(0, 0, max(across, LEAST_WIDTH), max(down, LEAST_HEIGHT))

    def to_units(self, x: float, y: float) -> tuple[float, float]:
        """From the window's pixels, which count from the bottom left."""
        return x / self.scale, (self._pixel_height - y) / self.scale

    def to_pixels(self, box: Box) -> arcade.Rect:
        left, top, width, height = (value * self.scale for value in box)
        return arcade.LBWH(left, self._pixel_height - top - height, width, height)

    def px(self, units: float) -> int:
        return max(round(units * self.scale), 1)

    # One painting

    def begin(self) -> None:
        self._count = 0
        self.begin_layer(on_top=True)

    def begin_layer(self, on_top: bool) -> None:
        """Only the top layer takes input."""
        self.controls, self.texts, self._top_layer = [], [], on_top

    def end(self) -> None:
        while len(self._sprites) > self._count:
            self._sprites.pop()
            self._placed.pop()

    def draw(self) -> None:
        self._sprites.draw(pixelated=True)

    # Finding controls

    def control(self, index: int | None) -> Control | None:
        return self.controls[index] if index is not None and index < len(self.controls) else None

    def control_at(self, x: float, y: float) -> int | None:
        point = self.to_units(x, y)
        hits = (
            index for index, control in enumerate(self.controls) if control.box.contains(*point)
        )
        return max(hits, default=None)

    def default_control(self) -> int | None:
        return next((i for i, control in enumerate(self.controls) if control.is_default), None)

    def focus_default(self, by_keyboard: bool) -> bool:
        """A mouse user sees no focus ring, unless there is something to type. True if it moved."""
        default = self.control(self.default_control())
        if default and (by_keyboard or default.edit):
            self.focused = self.default_control()
        return self.focused is not None

    def focus_towards(self, dx: int, dy: int) -> None:
        """Move to the nearest control in a direction, preferring one in line with this."""
        here = self.control(self.focused)
        if here is None:
            self.focused = self.default_control() or 0
            return
        (x, y), origin = here.box.centre, here.box
        costs = {}
        for index, control in enumerate(self.controls):
            box = control.box
            gap_x = max(box.x - origin.right, origin.x - box.right, 0)
            gap_y = max(box.y - origin.bottom, origin.y - box.bottom, 0)
            ahead = (box.centre[0] - x) * dx + (box.centre[1] - y) * dy
            along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            if ahead > 0 and along > 0:
                costs[index] = along + 4 * aside + math.dist(box.centre, (x, y)) / 100
        # Past the end of a column lies the start of the next.
        onward = ((self.focused or 0) + dy) % len(self.controls)
        self.focused = min(costs, key=costs.__getitem__, default=onward)

    # What can be painted

    def register(self, control: Control) -> Look:
        index = len(self.controls) if self._top_layer else -1
        self.controls.append(control)
        return Look(index == self.hovered, index == self.pressed, index == self.focused)

    def plate(self, box: Box, surface: Surface) -> None:
        left, top = round(box.x * self.scale), round(box.y * self.scale)
        slices = plate(surface, self.px(box.width), self.px(box.height), self.scale)
        for texture, x, y, width, height in slices:
            self._place(texture, left + x, top + y, width, height)

    def texture(self, texture: arcade.Texture, x: float, y: float, opacity: int = 255) -> None:
        """At its own size in pixels, centred on a point."""
        width, height = texture.size
        left, top = round(x * self.scale - width / 2), round(y * self.scale - height / 2)
        self._place(texture, left, top, width, height, opacity)

    def icon(self, name: str, box: Box, opacity: int = 255, angle: int = 0) -> None:
        """One of the icons by name, or any other picture by its path."""
        size = self.px(min(box.width, box.height))
        path = name if "/" in name else f"ui/icons/{name}"
        self.texture(picture(path, size, angle), *box.centre, opacity)

    def text(
        self,
        text: str,
        box: Box,
        size: float = 18,
        colour: Colour = INK,
        align: float = 0.5,
        outline: Colour | None = None,
    ) -> None:
        """One line that never leaves its box. `align` runs from 0 (left) to 1 (right)."""
        if text:
            text, pixels = lettering.fitted(text, self._type_size(size), self.px(box.width) + 1)
            line = self._line_box(text, box, pixels, align)
            self.texture(lettering.lettering(text, pixels, colour, outline), *line.centre)

    def figure(
        self, text: str, box: Box, size: float = 22, colour: Colour = INK, align: float = 0.5
    ) -> None:
        """A number that changes often: set digit by digit, so that it needs no new texture."""
        text, pixels = lettering.fitted(text, self._type_size(size), self.px(box.width))
        x = self._line_box(text, box, pixels, align).x
        for character in text:
            advance = lettering.width_of(character, pixels) / self.scale
            glyph = lettering.lettering(character, pixels, colour)
            self.texture(glyph, x + advance / 2, box.centre[1])
            x += advance

    def lines(self, text: str, width: float, size: float) -> tuple[str, ...]:
        return lettering.wrapped(text, self._type_size(size), self.px(width))

    def paragraph(
        self, text: str, box: Box, size: float = 17, colour: Colour = INK, align: float = 0
    ) -> Box:
        """Wrapped text from the top of a box. Gives the room that is left below it."""
        for line in self.lines(text, box.width, size):
            row, box = box.cut_top(size * LINE_SPACING)
            self.text(line, row, size, colour, align)
        return box

    def width_of(self, text: str, size: float) -> float:
        return lettering.width_of(text, self._type_size(size)) / self.scale

    def _type_size(self, size: float) -> int:
        """In a small window the small print shrinks less than the rest, to stay legible."""
        return max(self.px(size), min(self.px(size * 1.2), _SMALLEST_TYPE))

    def _line_box(self, text: str, box: Box, pixels: int, align: float) -> Box:
        width, height = lettering.width_of(text, pixels) / self.scale, pixels / self.scale
        line = Box(box.x + (box.width - width) * align, box.centre[1] - height / 2, width, height)
        self.texts.append((text, line))
        return line

    def _place(
        self, texture: arcade.Texture, x: int, y: int, width: int, height: int, opacity: int = 255
    ) -> None:
        index, self._count = self._count, self._count + 1
        wanted = texture, x, self._pixel_height - y, width, height, opacity
        if index == len(self._placed):
            self._sprites.append(arcade.Sprite(texture))
            self._placed.append(())
        if self._placed[index] != wanted:
            self._placed[index] = wanted
            sprite = self._sprites[index]
            sprite.texture = texture
            sprite.size = width, height
            sprite.position = x + width / 2, self._pixel_height - y - height / 2
            sprite.alpha = opacity
