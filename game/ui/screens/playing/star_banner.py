"""The three stars of a win. Each one that was earned flies in, lands and sparkles in turn."""

from collections.abc import Sequence

import arcade
from PIL import Image, ImageChops, ImageDraw, ImageOps

from game.ui.board.effects import Effects
from game.ui.kit import theme
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.pictures import by_size, picture, texture_of
from game.ui.window import GameWindow

_SECONDS_APART = 0.45
_FLIGHT_SECONDS = 0.28
_PITCHES = 1, 9 / 8, 5 / 4
_SHARES = 0.8, 1, 0.8
_ANGLES = 12, 0, -12
_CAPTION_HEIGHT = 30
_LOWEST_WITH_CAPTIONS_BELOW = 120
_RADIUS = 18
_BANNER = theme.Surface((104, 28, 84), _RADIUS)
_RAYS = 28
_CONFETTI = theme.CORAL, theme.MARIGOLD, theme.JADE, theme.SKY, theme.ROSE


class StarBanner:
    def __init__(self, window: GameWindow, earned: Sequence[bool], captions: Sequence[str]) -> None:
        self._window, self._earned, self._captions = window, earned, captions
        self._landings = {
            index: sum(earned[: index + 1]) * _SECONDS_APART for index in range(3) if earned[index]
        }
        self.seconds = max(self._landings.values())
        """Until the last has landed."""
        self._age = 0.0
        self._spots: list[Box] = []
        self.effects = Effects()
        """To be shown over the whole result."""

    @property
    def landed(self) -> list[int]:
        is_still = self._window.settings.reduced_motion
        return [index for index, at in self._landings.items() if is_still or at <= self._age]

    def advance(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        for number, (index, at) in enumerate(self._landings.items()):
            if before < at <= self._age:
                self._window.sound.play("star", _PITCHES[number])
                self._sparkle(index, is_last=at == self.seconds)
            elif before < at - _FLIGHT_SECONDS <= self._age:
                self._fly(index, at - self._age)

    def paint(self, ui: Canvas, box: Box) -> None:
        ui.plate(box, _BANNER)
        ui.texture(_rays(ui.px(box.width), ui.px(box.height), ui.px(_RADIUS)), *box.centre)
        self._spots = []
        is_low = box.height < _LOWEST_WITH_CAPTIONS_BELOW
        inner = box.middle(box.width - 40 if is_low else 600, box.height - 14)
        for index, column in enumerate(inner.columns(3)):
            if is_low:
                room, words = column.cut_left(column.height)
            else:
                words, room = column.cut_bottom(_CAPTION_HEIGHT)
            side = room.height * (1 if is_low else _SHARES[index])
            spot = around(room.centre[0], room.bottom - side / 2, side, side)
            self._spots.append(spot)
            if index in self.landed:
                ui.icon("star", spot, angle=_ANGLES[index])
            else:
                ui.icon("star-empty", spot.inset(side * 0.08), 120, _ANGLES[index])
            ui.text(self._captions[index], words.inset(6, 0), 17, theme.CREAM, 0 if is_low else 0.5)

    def _fly(self, index: int, seconds: float) -> None:
        if not self._spots or self.effects.still:
            return
        target = self._window.ui.to_pixels(self._spots[index])
        star = arcade.Sprite(picture("ui/icons/star", round(target.height), _ANGLES[index]))

        def pose(t: float) -> None:
            left = 1 - t * t
            star.position = target.x, target.y - target.height * 0.8 * left
            star.scale, star.angle = 1 + 2 * left, -70 * left
            star.alpha = round(255 * min(3 * t, 1))

        self.effects.add([star], seconds + 0.02, pose)

    def _sparkle(self, index: int, is_last: bool) -> None:
        if self._spots:
            spot = self._window.ui.to_pixels(self._spots[index])
            self.effects.scatter("spark", (spot.x, spot.y), (255, 232, 140), spot.height, 12)
            if is_last:
                self.effects.confetti(self._window.ui.to_pixels(self._spots[1]), _CONFETTI)


@by_size(1)
def _rays(width: int, height: int, radius: int) -> arcade.Texture:
    """Warm light that spreads from the middle, and fades towards the edges."""
    rays, step = Image.new("L", (2 * width, 2 * height), 120), 360 / _RAYS
    x, y = width, height * 0.85
    for ray in range(0, _RAYS, 2):
        circle = x - 2 * width, y - 2 * width, x + 2 * width, y + 2 * width
        ImageDraw.Draw(rays).pieslice(circle, (ray - 0.5) * step, (ray + 0.5) * step, 255)
    glow = ImageOps.invert(Image.radial_gradient("L")).point(lambda v: (v / 255) ** 2 * 150)
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), radius, 255)
    light = Image.new("RGBA", (width, height), (255, 120, 50))
    fading = ImageChops.multiply(rays.reduce(2), glow.resize((width, height)))
    light.putalpha(ImageChops.multiply(fading, corners))
    return texture_of(light)
