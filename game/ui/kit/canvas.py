"""What a screen paints on.

A screen describes itself from top to bottom for every frame, and the canvas works out what has
changed. So nothing on it holds state that could fall out of step with the game.

Screens measure in *units*. The window is always at least 1100 by 680 of them, whatever its pixels.

Text is given at its normal size. The canvas enlarges it to the player's text size as far as its box
allows, and adjusts its colour until it has enough contrast with the plate under it.
"""

import math
from operator import add
from typing import NamedTuple, Protocol

import arcade

from game.ui.kit import lettering, pictures
from game.ui.kit.box import Box
from game.ui.kit.controls import Control, Controls, FocusState, State
from game.ui.kit.keys import KeyMap
from game.ui.kit.pictures import picture
from game.ui.kit.plates import plate
from game.ui.kit.sprite_layer import Placed, SpriteLayer
from game.ui.kit.theme import INK, Colour, Look, Surface, legible

LEAST_WIDTH, LEAST_HEIGHT = 1100, 680
LINE_SPACING = 1.42
_TIGHT_SPACING = 1.22
_SMALLEST_FONT = 12
# Each text size moves smaller type this share of the way to `_HEADLINE`, so small print gains most.
_GROWTH = {"normal": 0.0, "large": 0.2, "largest": 0.4}
_HEADLINE = 32


class PaintedText(NamedTuple):
    """A line as it was painted. `is_cut` if it was shortened or ran out of its paragraph's box."""

    text: str
    box: Box
    colour: Colour
    outline: Colour | None
    is_cut: bool


class AnimatedView(Protocol):
    """Something that moves and draws by itself, such as a board."""

    def fit(self, room: arcade.Rect, scale: float, look: Look) -> None: ...

    def update(self, seconds: float) -> bool:
        """True if the picture has changed."""

    def draw(self) -> None: ...


class Canvas:
    def __init__(self) -> None:
        self.scale = 1.0
        self.pixels = LEAST_WIDTH, LEAST_HEIGHT
        self.box = Box(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
        self.look = Look()
        self.controls = Controls()
        self.focus_state = FocusState()
        self.text_size = "normal"
        self.keys = KeyMap()
        self.texts: list[PaintedText] = []
        self._plates: list[tuple[Box, Surface]] = []
        self._views: list[tuple[AnimatedView, Box]] = []
        # One layer lies under the first view, and one more over each.
        self._layers = [SpriteLayer()]
        self._placing: list[Placed] = []
        self.is_top_layer = True
        self._arrangement: object = None
        self._damage: arcade.Rect | None = None

    def resize(self, width: int, height: int) -> None:
        self.pixels = max(width, 1), max(height, 1)
        scale = max(min(width / LEAST_WIDTH, height / LEAST_HEIGHT), 0.25)
        if scale != self.scale:
            self.scale = scale
            pictures.forget_sizes()
        self.box = Box(0, 0, max(width / scale, LEAST_WIDTH), max(height / scale, LEAST_HEIGHT))

    def to_units(self, x: float, y: float) -> tuple[float, float]:
        """From the window's pixels, which count from the bottom left."""
        return x / self.scale, (self.pixels[1] - y) / self.scale

    def to_pixels(self, box: Box) -> arcade.Rect:
        left, top, width, height = (value * self.scale for value in box)
        return arcade.LBWH(left, self.pixels[1] - top - height, width, height)

    def px(self, units: float) -> int:
        return max(round(units * self.scale), 1)

    # One painting

    def begin(self, look: Look, on_top: bool) -> None:
        """Only the top layer takes input."""
        self.look, self._views, self._plates = look, [], []
        for layer in self._layers:
            layer.wanted = []
        self._placing = self._layers[0].wanted
        self.begin_top_layer()
        self.is_top_layer = on_top

    def begin_top_layer(self) -> None:
        self.controls, self.texts, self.is_top_layer = Controls(), [], True

    def end(self) -> None:
        for layer in self._layers:
            if changes := layer.take_changes():
                _, lefts, bottoms, widths, heights, _ = zip(*changes, strict=True)
                right, top = max(map(add, lefts, widths)), max(map(add, bottoms, heights))
                self._note_damage(arcade.LRBT(min(lefts), right, min(bottoms), top))
        arrangement = self._views, self.look, self.pixels
        if arrangement != self._arrangement:
            self._arrangement = arrangement
            for view, room in self._views:
                view.fit(self.to_pixels(room), self.scale, self.look)
            self._note_damage(arcade.LBWH(0, 0, *self.pixels))

    def update_views(self, seconds: float) -> bool:
        return sum(view.update(seconds) for view, _ in self._views) > 0

    def take_damage(self) -> arcade.Rect | None:
        """What has been painted differently since this was last asked."""
        damage, self._damage = self._damage, None
        return damage and damage & arcade.LBWH(0, 0, *self.pixels)

    def draw(self) -> None:
        self._layers[0].draw()
        for (view, _), layer in zip(self._views, self._layers[1:], strict=False):
            view.draw()
            layer.draw()

    def control_at(self, x: float, y: float) -> int | None:
        return self.controls.at(*self.to_units(x, y))

    # What can be painted

    def register(self, control: Control) -> State:
        index, now = len(self.controls) if self.is_top_layer else -1, self.focus_state
        self.controls.append(control)
        return State(index == now.hovered, index == now.pressed, index == now.focused)

    def show(self, view: AnimatedView, room: Box) -> None:
        """Over all that has been painted so far, and under what follows."""
        self._views.append((view, room))
        if len(self._layers) == len(self._views):
            self._layers.append(SpriteLayer())
        self._placing = self._layers[len(self._views)].wanted

    def plate(self, box: Box, surface: Surface) -> None:
        self._plates.append((box, surface))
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
            pixels = self._font_size_within(size, box.height)
            line, pixels = self._fit(text, box, size, pixels, colour, align, outline)
            self._write(line, pixels)

    def figure(
        self, text: str, box: Box, size: float = 22, colour: Colour = INK, align: float = 0.5
    ) -> None:
        """A number that changes often: set digit by digit, so that it needs no new texture."""
        pixels = self._font_size_within(size, box.height)
        line, pixels = self._fit(text, box, size, pixels, colour, align)
        x = line.box.x
        for character in line.text:
            advance = lettering.width_of(character, pixels) / self.scale
            glyph = lettering.lettering(character, pixels, line.colour)
            self.texture(glyph, x + advance / 2, box.centre[1])
            x += advance

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = 17,
        colour: Colour = INK,
        align: float = 0,
        down: float = 0,
    ) -> Box:
        """Wrapped text, placed by `down` from 0 (top) to 1. Returns the room left below it."""
        for pixels in range(self._font_size(self.enlarged(size)), self._font_size(size) - 1, -1):
            lines = lettering.wrapped(text, pixels, self.px(box.width))
            if len(lines) * pixels / self.scale * _TIGHT_SPACING <= box.height:
                break
        height = pixels / self.scale
        pitch = max(min(self._pitch(size, height), box.height / len(lines)), height)
        rest = box.cut_top(max(box.height - pitch * len(lines), 0) * down)[1]
        for words in lines:
            row, rest = rest.cut_top(pitch)
            if words:
                line, fitted = self._fit(words, row, size, pixels, colour, align, None, box.bottom)
                self._write(line, fitted)
        return rest

    # Measuring text, at the player's text size

    def enlarged(self, size: float) -> float:
        return size + max(_HEADLINE - size, 0) * _GROWTH[self.text_size]

    def lines(self, text: str, width: float, size: float) -> tuple[str, ...]:
        return lettering.wrapped(text, self._font_size(self.enlarged(size)), self.px(width))

    def width_of(self, text: str, size: float) -> float:
        return lettering.width_of(text, self._font_size(self.enlarged(size))) / self.scale

    def height_of(self, text: str, width: float, size: float) -> float:
        """The height that a paragraph needs."""
        height = self._font_size(self.enlarged(size)) / self.scale
        return len(self.lines(text, width, size)) * self._pitch(size, height) + 0.01

    @staticmethod
    def _pitch(size: float, height: float) -> float:
        """From one line to the next. Enlarged lines are set closer, to save room."""
        return max(size * LINE_SPACING, height * _TIGHT_SPACING)

    def _font_size(self, size: float) -> int:
        """In pixels. In a small window, small print shrinks less than the rest."""
        return max(self.px(size), min(self.px(size * 1.2), _SMALLEST_FONT))

    def _font_size_within(self, size: float, height: float) -> int:
        return max(
            min(self._font_size(self.enlarged(size)), int(height * self.scale)),
            self._font_size(size),
        )

    def _fit(
        self,
        text: str,
        box: Box,
        size: float,
        pixels: int,
        colour: Colour,
        align: float,
        outline: Colour | None = None,
        bottom: float = math.inf,
    ) -> tuple[PaintedText, int]:
        """Place and record one line. Returns it with the font size at which it fits."""
        smallest = max(round(self._font_size(size) * 0.7), 1)
        shown, pixels = lettering.fitted(text, pixels, smallest, self.px(box.width) + 1)
        width, height = lettering.width_of(shown, pixels) / self.scale, pixels / self.scale
        at = Box(box.x + (box.width - width) * align, box.centre[1] - height / 2, width, height)
        if under := outline or self._fill_under(*at.centre):
            colour = legible(colour, under)
        line = PaintedText(shown, at, colour, outline, shown != text or at.bottom > bottom + 1)
        self.texts.append(line)
        return line, pixels

    def _write(self, line: PaintedText, pixels: int) -> None:
        texture = lettering.lettering(line.text, pixels, line.colour, line.outline)
        self.texture(texture, *line.box.centre)

    def _fill_under(self, x: float, y: float) -> Colour | None:
        for box, surface in reversed(self._plates):
            if surface.opacity > 200 and box.contains(x, y):
                return surface.fill
        return None

    def _place(
        self, texture: arcade.Texture, x: int, y: int, width: int, height: int, opacity: int = 255
    ) -> None:
        self._placing.append((texture, x, self.pixels[1] - y - height, width, height, opacity))

    def _note_damage(self, area: arcade.Rect) -> None:
        self._damage = self._damage | area if self._damage else area
