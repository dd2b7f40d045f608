"""A board as a picture: the game's own tiles on a tray, with the numbers of rows and columns."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, product, repeat

from PIL import Image, ImageDraw, ImageFont

from game.drawing.grid import Grid
from game.engine.board import Board
from game.engine.cells import EMPTY, WALL
from game.engine.specials import Special
from game.resources import ASSETS, FONT

PAPER = 255, 248, 231
INK = 91, 58, 41
TRAY = 52, 62, 128

BODY_SIZE = 256, 296
FACE_SIDE = 226
"""In the pixels of a tile's body."""
_FACE_TOP = 19
_PLAQUES, _PLAQUE_SIDE = ((4, 170), (132, 170)), 120
_TOP_OF_STACK = 0.82

_RING = 43, 51, 108
_EMPTY_CELL = 72, 83, 152
_WIDEST_TILE, _NARROWEST_TILE, _USUAL_WIDTH = 80, 32, 1_500
_TILE_SET = "cute"
_OVERLAYS = {"hidden": "back", "side": ""}


def with_face(body: Image.Image, face: Image.Image) -> Image.Image:
    """A tile. Both parts have their final size already."""
    tile = body.copy()
    top = round(_FACE_TOP * body.width / BODY_SIZE[0])
    tile.alpha_composite(face, (max(body.width - face.width, 0) // 2, top))
    return tile


def add_overlay(tile: Image.Image, overlay: Image.Image, faces: Sequence[Image.Image] = ()) -> None:
    """Mark a special tile. The top of a stack shrinks, to leave room for the buried `faces`."""
    if faces:
        size = max(round(tile.width * _TOP_OF_STACK), 1), max(round(tile.height * _TOP_OF_STACK), 1)
        tile.paste(tile.resize(size))
    tile.alpha_composite(overlay)
    scale = tile.width / BODY_SIZE[0]
    side = max(round(_PLAQUE_SIDE * scale), 1)
    for face, (x, y) in zip(faces[::-1], _PLAQUES[::-1], strict=False):
        tile.alpha_composite(face.resize((side, side)), (round(x * scale), round(y * scale)))


def draw_board(board: Board) -> tuple[Image.Image, Grid]:
    """The ring is shown where a path may use it."""
    ring = int(board.rules.outside)
    width = max(min(_USUAL_WIDTH // (board.columns + 4), _WIDEST_TILE), _NARROWEST_TILE)
    height, rim = width * BODY_SIZE[1] // BODY_SIZE[0], width // 6
    left, top = (1 + ring) * width, width + ring * height
    right, bottom = left + board.columns * width, top + board.rows * height
    grid = Grid(left, top, right, bottom, board.rows, board.columns)
    rows, columns = (range(1 - ring, size + 1 + ring) for size in (board.rows, board.columns))
    tray = grid.spanning((rows[0], columns[0]), (rows[-1], columns[-1]))

    image = Image.new(
        "RGBA", (round(tray.right + width / 2), round(tray.bottom + width / 2)), PAPER
    )
    size = round(tray.right - tray.left) + 2 * rim, round(tray.bottom - tray.top) + 2 * rim
    image.alpha_composite(plate(size, 2 * rim, _RING if ring else TRAY), (width - rim, width - rim))
    size = right - left + rim, bottom - top + rim
    image.alpha_composite(plate(size, rim, TRAY), (left - rim // 2, top - rim // 2))

    draw, digits, margin = ImageDraw.Draw(image), font(width * 2 // 5), width * 0.45
    for row in rows:
        draw.text((margin, grid.centre_of((row, 1))[1]), str(row), INK, digits, "mm")
    for column in columns:
        draw.text((grid.centre_of((1, column))[0], margin), str(column), INK, digits, "mm")

    side, names = width * FACE_SIDE // BODY_SIZE[0], _face_names()
    faces = {
        kind: _art(f"{_TILE_SET}/{name}", (side, side)) if name else _number(kind, side)
        for kind, name in zip(sorted(board.kind_counts), chain(names, repeat("")), strict=False)
    }
    specials, dot = board.specials, plate((rim, rim), rim // 2, _EMPTY_CELL)
    for cell in product(rows, columns):
        kind = board[cell]
        art = dot if kind == EMPTY else _tile(kind, specials.get(cell), faces, (width, height))
        x, y = grid.centre_of(cell)
        image.alpha_composite(art, (round(x - art.width / 2), round(y - art.height / 2)))
    return image.convert("RGB"), grid


def plate(size: tuple[int, int], radius: int, colour: tuple[int, ...]) -> Image.Image:
    """A rectangle with smooth round corners."""
    mask = Image.new("L", (2 * size[0], 2 * size[1]))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), 2 * radius, 255)
    image = Image.new("RGBA", size, colour)
    image.putalpha(mask.reduce(2))
    return image


@lru_cache(maxsize=8)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(ASSETS / FONT, max(size, 1))


def _tile(
    kind: int, special: Special | None, faces: Mapping[int, Image.Image], size: tuple[int, int]
) -> Image.Image:
    if kind == WALL:
        return _art("specials/crate" if special else "walls/garden", size)
    tile, side = with_face(_art(f"{_TILE_SET}/body", size), faces[kind]), faces[kind].width
    if special is None:
        return tile
    name = f"stack-{len(special.buried) + 1}" if special.buried else special.name
    if overlay := _OVERLAYS.get(name, name):
        add_overlay(tile, _art(f"specials/{overlay}", size), [faces[k] for k in special.buried])
    if special.moves_left is not None or not overlay:
        note = special.suffix[0] if special.moves_left is None else str(special.moves_left)
        spot = size[0] * 0.73, size[1] * 0.76
        ImageDraw.Draw(tile).text(
            spot, note, "white", font(side // 3), "mm", stroke_width=side // 16, stroke_fill=INK
        )
    return tile


def _number(kind: int, side: int) -> Image.Image:
    """For a board with more kinds than the game has faces."""
    face = Image.new("RGBA", (side, side), (*INK, 0))
    digits = font(side * 6 // (5 * max(len(str(kind)), 2)))
    ImageDraw.Draw(face).text((side / 2, side / 2), str(kind), INK, digits, "mm")
    return face


@lru_cache(maxsize=16)
def _art(name: str, size: tuple[int, int]) -> Image.Image:
    with Image.open(ASSETS / "tiles" / f"{name}.png") as image:
        art: Image.Image = image.convert("RGBA")
    return art.resize(size, Image.Resampling.LANCZOS)


def _face_names() -> list[str]:
    listing = json.loads((ASSETS / "tiles" / _TILE_SET / "set.json").read_bytes())
    return [face["name"] for face in listing["faces"]]
