"""Drawing on a copy of a picture: what was read, the board after some moves, and the next ones."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import median

from PIL import Image, ImageDraw, ImageFont, ImageStat

from game.engine import Board
from game.engine.cells import EMPTY, WALL, Move, Path
from game.extras.screenshots.reading import Edges, Grid, Reading

_COLOURS = "#ff3b30", "#0a84ff", "#1faa4b", "#bf4ae0", "#ff8c00"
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


def next_paths(board: Board, line: Sequence[Move]) -> list[Path]:
    """Of the first few moves, as long as their tiles are still where the picture shows them."""
    paths: list[Path] = []
    for move in line[: len(_COLOURS)]:
        if path := board.path(*move):
            paths.append(path)
        before, board = board, board.play(move)
        if not board.tiles.items() <= before.tiles.items():
            break
    return paths


def with_paths(
    picture: Image.Image, grid: Grid, paths: Sequence[Path], first: int = 1
) -> Image.Image:
    """Each pair framed, joined and numbered."""
    image = picture.copy()
    draw, side = ImageDraw.Draw(image), min(grid.cell_size)
    width = max(round(side / 12), 2)
    for path, colour in reversed(list(zip(paths, _COLOURS, strict=False))):
        # The ring may lie beyond a tightly cropped picture.
        points = [
            (min(max(x, width), image.width - width), min(max(y, width), image.height - width))
            for x, y in map(grid.centre_of, path)
        ]
        for ink, extra in (("white", 2), (colour, 0)):
            draw.line(points, ink, width + 2 * extra, "curve")
            for cell in (path[0], path[-1]):
                left, top, right, bottom = grid.edges_of(cell)
                frame = left - extra, top - extra, right + extra, bottom + extra
                draw.rounded_rectangle(frame, side / 8, None, ink, width + 2 * extra)
    radius = max(side / 4.5, 7)
    for number, (path, colour) in enumerate(zip(paths, _COLOURS, strict=False), first):
        for cell in (path[0], path[-1]):
            x, y = (edge + radius * 0.7 for edge in grid.edges_of(cell)[:2])
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour, "white", 2)
            draw.text((x, y), str(number), "white", _font(round(radius * 1.25)), "mm")
    return image


def _whole(edges: Edges) -> tuple[int, int, int, int]:
    left, top, right, bottom = map(round, edges)
    return left, top, max(right, left + 1), max(bottom, top + 1)


@lru_cache(maxsize=2)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own is enough for digits."""
    return ImageFont.load_default(size)
