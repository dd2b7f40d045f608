"""Drawing on a copy of a picture: what was read, and the board after some moves."""

import math
from functools import lru_cache
from statistics import median

from PIL import Image, ImageDraw, ImageFont, ImageStat

from game.drawing.grid import Edges, Grid
from game.engine import Board
from game.engine.cells import EMPTY, WALL
from game.extras.screenshots.reading import Reading

_DARK = 40, 28, 36
_CLEARED = 62, 54, 78


def cut_out(picture: Image.Image, edges: Edges) -> Image.Image:
    return picture.crop(_whole(edges))


def faces_of(picture: Image.Image, reading: Reading) -> list[Image.Image]:
    """A tile of each kind, in the order of their numbers: if possible, one not lit up."""
    grid, tiles = reading.grid, reading.board.tiles
    faces = {cell: cut_out(picture, grid.edges_of(cell)) for cell in tiles}
    colours = {cell: ImageStat.Stat(face).median for cell, face in faces.items()}
    usual = [median(channel) for channel in zip(*colours.values(), strict=True)]
    chosen: dict[int, Image.Image] = {}
    for cell in sorted(tiles, key=lambda at: (at in reading.doubts, math.dist(colours[at], usual))):
        chosen.setdefault(tiles[cell], faces[cell])
    return [chosen[kind] for kind in sorted(chosen)]


def with_kinds(picture: Image.Image, grid: Grid, board: Board) -> Image.Image:
    """The grid, each tile's kind, and a veil over the cells that are taken to be empty."""
    image = picture.copy()
    draw, size = ImageDraw.Draw(image, "RGBA"), max(round(min(grid.cell_size) * 0.3), 9)
    for row, kinds in enumerate(board.grid, 1):
        for column, kind in enumerate(kinds, 1):
            left, top, right, bottom = edges = _whole(grid.edges_of((row, column)))
            draw.rectangle(edges, (*_DARK, 150) if kind <= EMPTY else None, (255, 255, 255, 130))
            if kind == WALL:
                draw.line((left, top, right, bottom), "white", 2)
                draw.line((left, bottom, right, top), "white", 2)
            elif kind:
                tag = left + 1, top + 1, left + 4 + _font(size).getlength(str(kind)), top + size + 1
                draw.rounded_rectangle(tag, size // 4, (*_DARK, 215))
                draw.text((left + 3, top + 1 + size / 2), str(kind), "white", _font(size), "lm")
    return image


def as_it_stands(picture: Image.Image, grid: Grid, start: Board, now: Board) -> Image.Image:
    """The picture of `start`, with its tiles taken away and moved until it shows `now`."""
    image, homes = picture.copy(), {kind: cell for cell, kind in start.tiles.items()}
    for cell in start.tiles.keys() | now.tiles.keys():
        edges = _whole(grid.edges_of(cell))
        if now[cell] == EMPTY:
            image.paste(_CLEARED, edges)
        elif now[cell] != start[cell]:
            face = cut_out(picture, grid.edges_of(homes[now[cell]]))
            image.paste(face.resize((edges[2] - edges[0], edges[3] - edges[1])), edges)
    return image


def _whole(edges: Edges) -> tuple[int, int, int, int]:
    left, top, right, bottom = map(round, edges)
    return left, top, max(right, left + 1), max(bottom, top + 1)


@lru_cache(maxsize=2)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own is enough for digits."""
    return ImageFont.load_default(size)
