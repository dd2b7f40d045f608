"""Part of a picture, fitted into a box on the screen."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from game.drawing.grid import Edges, Grid
from game.engine import Cell
from game.ui.board import tile_art
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.pictures import blank, texture_of

_SIDE_PANEL = 310


def layout(ui: Canvas) -> tuple[Box, Box, Box]:
    """The bar for a sentence, the room for the picture, and the side panel's inside."""
    side, rest = ui.box.inset(12, 10).cut_right(_SIDE_PANEL, 14)
    bar, room = rest.cut_top(54, 12)
    bar = bar.cut_left(58, 10)[1]
    ui.plate(bar, theme.CHIP)
    ui.plate(side, theme.PANEL)
    return bar.inset(14, 0).moved(0, -2), room, side.inset(16).cut_bottom(6)[1]


class _Fit(NamedTuple):
    part: Edges
    box: Box

    @property
    def zoom(self) -> float:
        return self.box.width / (self.part[2] - self.part[0])


class PictureView:
    def __init__(self, picture: Image.Image) -> None:
        self.picture = picture
        self._fit = _Fit((0, 0, *picture.size), Box(0, 0, *picture.size))
        self._scaled = lru_cache(1)(self._scale)
        self._made_for: object = None
        self._texture = blank()

    def around(self, grid: Grid | None) -> Edges:
        """A grid with its ring, as far as the picture goes. With no grid, the whole picture."""
        if grid is None:
            return 0, 0, *self.picture.size
        left, top, right, bottom = grid.spanning((0, 0), (grid.rows + 1, grid.columns + 1)).box
        width, height = self.picture.size
        return max(left, 0), max(top, 0), min(right, width), min(bottom, height)

    def paint(
        self,
        ui: Canvas,
        room: Box,
        part: Edges,
        draw: Callable[[Image.Image], Image.Image] | None = None,
        state: object = None,
    ) -> None:
        """`draw` works on the picture at its size on screen, and only when `state` has changed."""
        width, height = part[2] - part[0], part[3] - part[1]
        zoom = min((room.width - 12) / width, (room.height - 12) / height)
        box = room.middle(width * zoom, height * zoom)
        self._fit, size = _Fit(part, box), (ui.px(box.width), ui.px(box.height))
        if self._made_for != (part, size, state):
            self._made_for, image = (part, size, state), self._scaled(part, size)
            self._texture = texture_of((draw(image) if draw else image).convert("RGBA"))
        ui.plate(box.inset(-6), theme.Surface(theme.NIGHT, 8, edge=theme.CREAM))
        ui.texture(self._texture, *box.centre)

    def grid_on(self, image: Image.Image, grid: Grid) -> Grid:
        """Where a grid lies in the image that `draw` was given."""
        left, top, right, _ = self._fit.part
        box = (edge * image.width / (right - left) for edge in grid.moved(-left, -top).box)
        return grid.with_box(*box)

    def to_picture(self, x: float, y: float) -> tuple[float, float]:
        """From units on the screen."""
        (left, top, _, _), box = self._fit
        return left + (x - box.x) / self.zoom, top + (y - box.y) / self.zoom

    @property
    def zoom(self) -> float:
        return self._fit.zoom

    def shows(self, x: float, y: float) -> bool:
        return self._fit.box.inset(-12).contains(x, y)

    def box_of(self, edges: Edges) -> Box:
        (left, top, right, bottom), (part, box), zoom = edges, self._fit, self.zoom
        x, y = box.x + (left - part[0]) * zoom, box.y + (top - part[1]) * zoom
        return Box(x, y, (right - left) * zoom, (bottom - top) * zoom)

    def frame(
        self, ui: Canvas, grid: Grid, cell: Cell, colour: theme.Colour, dashed: bool = False
    ) -> None:
        box = self.box_of(grid.edges_of(cell))
        width, height = (ui.px(round(length, 3)) for length in (box.width, box.height))
        ui.texture(tile_art.frame(width, height, colour, dashed), *box.centre)

    def _scale(self, part: Edges, size: tuple[int, int]) -> Image.Image:
        return self.picture.resize(size, Image.Resampling.BICUBIC, part, reducing_gap=2)
