"""What a screen paints on.

A screen describes itself from top to bottom for every frame, and the canvas works out what has
changed. So nothing on it holds state that could fall out of step with the game.

Screens measure in *units*. The window is always at least 1100 by 680 of them, whatever its pixels.
"""

from operator import add
from typing import Protocol

import arcade

from game.ui.kit import lettering, pictures
from game.ui.kit.box import Box
from game.ui.kit.controls import Control, Controls, FocusState, State
from game.ui.kit.pictures import picture
from game.ui.kit.plates import plate
from game.ui.kit.sprite_layer import Placed, SpriteLayer
from game.ui.kit.theme import INK, Colour, Look, Surface

LEAST_WIDTH, LEAST_HEIGHT = 1100, 680
LINE_SPACING = 1.42
_SMALLEST_TYPE = 12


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
        self.texts: list[tuple[str, Box]] = []
        self.exhibits: list[tuple[AnimatedView, Box]] = []
        # One sheet lies under the first exhibit, and one more over each.
        self._sheets = [SpriteLayer()]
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
        self.look, self.exhibits = look, []
        for sheet in self._sheets:
            sheet.wanted = []
        self._placing = self._sheets[0].wanted
        self.begin_top_layer()
        self.is_top_layer = on_top

    def begin_top_layer(self) -> None:
        self.controls, self.texts, self.is_top_layer = Controls(), [], True

    def end(self) -> None:
        for sheet in self._sheets:
            if changes := sheet.settle():
                _, lefts, bottoms, widths, heights, _ = zip(*changes, strict=True)
                right, top = max(map(add, lefts, widths)), max(map(add, bottoms, heights))
                self._note_damage(arcade.LRBT(min(lefts), right, min(bottoms), top))
        arrangement = self.exhibits, self.look, self.pixels
        if arrangement != self._arrangement:
            self._arrangement = arrangement
            for exhibit, room in self.exhibits:
                exhibit.fit(self.to_pixels(room), self.scale, self.look)
            self._note_damage(arcade.LBWH(0, 0, *self.pixels))

    def update_exhibits(self, seconds: float) -> bool:
        return sum(exhibit.update(seconds) for exhibit, _ in self.exhibits) > 0

    def take_damage(self) -> arcade.Rect | None:
        """What has been painted differently since this was last asked."""
        damage, self._damage = self._damage, None
        return damage and damage & arcade.LBWH(0, 0, *self.pixels)

    def draw(self) -> None:
        self._sheets[0].draw()
        for (exhibit, _), sheet in zip(self.exhibits, self._sheets[1:], strict=False):
            exhibit.draw()
            sheet.draw()

    def control_at(self, x: float, y: float) -> int | None:
        return self.controls.at(*self.to_units(x, y))

    # What can be painted

    def register(self, control: Control) -> State:
        index, now = len(self.controls) if self.is_top_layer else -1, self.focus_state
        self.controls.append(control)
        return State(index == now.hovered, index == now.pressed, index == now.focused)

    def show(self, exhibit: AnimatedView, room: Box) -> None:
        """Over all that has been painted so far, and under what follows."""
        self.exhibits.append((exhibit, room))
        if len(self._sheets) == len(self.exhibits):
            self._sheets.append(SpriteLayer())
        self._placing = self._sheets[len(self.exhibits)].wanted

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
        self._placing.append((texture, x, self.pixels[1] - y - height, width, height, opacity))

    def _note_damage(self, area: arcade.Rect) -> None:
        self._damage = self._damage | area if self._damage else area
