"""The picture behind everything. It has a texture of its own, to keep it out of the atlas."""

from concurrent.futures import ThreadPoolExecutor

import arcade
from arcade.gl import Geometry, Texture2D, geometry

from game.ui.kit import pictures

# More pixels would not show in these soft pictures, and 4K would take 100 MB.
_MOST_PIXELS = 1920 * 1200


class Backdrop:
    """Starts decoding at once, in a thread, while the window is still opening."""

    def __init__(self, name: str, size: tuple[int, int]) -> None:
        pool = ThreadPoolExecutor(max_workers=1)
        self._first = {(name, size): pool.submit(_pixels, name, _capped(size))}
        pool.shutdown(wait=False)
        self._quad: Geometry | None = None
        self._texture: Texture2D | None = None
        self._shown: tuple[str, tuple[int, int]] | None = None

    def draw(self, context: arcade.ArcadeContext, name: str, size: tuple[int, int]) -> None:
        if self._texture is None or self._shown != (name, size):
            ready, self._first = self._first.get((name, size)), {}
            pixels = ready.result() if ready else _pixels(name, _capped(size))
            # At the same size both filters look alike, and NEAREST is faster in software.
            smoothing = context.NEAREST if _capped(size) == size else context.LINEAR
            self._texture = context.texture(
                _capped(size), data=pixels, filter=(smoothing, smoothing)
            )
            self._shown = name, size
            context.gc()
        self._quad = self._quad or geometry.quad_2d_fs()
        self._texture.use(0)
        self._quad.render(context.utility_textured_quad_program)


def _capped(size: tuple[int, int]) -> tuple[int, int]:
    share = min((_MOST_PIXELS / (size[0] * size[1])) ** 0.5, 1)
    return round(size[0] * share), round(size[1] * share)


def _pixels(name: str, size: tuple[int, int]) -> bytes:
    return pictures.covering(name, size).tobytes("raw", "RGBX", 0, -1)
