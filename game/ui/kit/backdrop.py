"""The picture behind everything. It has a texture of its own, to keep it out of the atlas."""

import arcade
from arcade.gl import Texture2D, geometry
from PIL import Image, ImageOps

from game.resources import ASSETS
from game.ui.kit import pictures
from game.ui.kit.theme import JADE


class Backdrop:
    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        self._quad = geometry.quad_2d_fs()
        self._texture: Texture2D | None = None
        self._shown: tuple[str, tuple[int, int]] | None = None

    def draw(self, name: str, size: tuple[int, int]) -> None:
        if self._texture is None or self._shown != (name, size):
            pixels = _covering(name, size).tobytes("raw", "RGBX", 0, -1)
            nearest = self._context.NEAREST, self._context.NEAREST
            self._texture = self._context.texture(size, data=pixels, filter=nearest)
            self._shown = name, size
        self._texture.use(0)
        self._quad.render(self._context.utility_textured_quad_program)


def _covering(name: str, size: tuple[int, int]) -> Image.Image:
    path = f"backgrounds/{name}.jpg"
    try:
        with Image.open(ASSETS / path) as image:
            # JPEG can be decoded at a fraction of its size, for a fraction of the work.
            image.draft("RGB", size)
            return ImageOps.fit(image.convert("RGB"), size, Image.Resampling.HAMMING)
    except (OSError, SyntaxError, ValueError):
        pictures.missing.add(path)
        return Image.new("RGB", size, JADE)
