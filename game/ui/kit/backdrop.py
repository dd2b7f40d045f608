"""The picture behind everything. It has a texture of its own, to keep it out of the atlas."""

from concurrent.futures import ThreadPoolExecutor

import arcade
from arcade.gl import Geometry, Texture2D, geometry
from PIL import Image, ImageOps

from game.resources import ASSETS
from game.ui.kit import pictures
from game.ui.kit.theme import JADE


class Backdrop:
    """Starts decoding at once, in a thread, while the window is still opening."""

    def __init__(self, name: str, size: tuple[int, int]) -> None:
        pool = ThreadPoolExecutor(max_workers=1)
        self._first = {(name, size): pool.submit(_pixels, name, size)}
        pool.shutdown(wait=False)
        self._quad: Geometry | None = None
        self._texture: Texture2D | None = None
        self._shown: tuple[str, tuple[int, int]] | None = None

    def draw(self, context: arcade.ArcadeContext, name: str, size: tuple[int, int]) -> None:
        if self._texture is None or self._shown != (name, size):
            ready, self._first = self._first.get((name, size)), {}
            pixels = ready.result() if ready else _pixels(name, size)
            self._texture = context.texture(
                size, data=pixels, filter=(context.NEAREST, context.NEAREST)
            )
            self._shown = name, size
            context.gc()
        self._quad = self._quad or geometry.quad_2d_fs()
        self._texture.use(0)
        self._quad.render(context.utility_textured_quad_program)


def _pixels(name: str, size: tuple[int, int]) -> bytes:
    return _covering(name, size).tobytes("raw", "RGBX", 0, -1)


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
