"""Screenshots of games that do not exist, drawn in many styles, each with its true board."""

import io
import random
from dataclasses import dataclass, replace
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from game.extras.screenshots.reading import numbered
from game.resources import ASSETS

Rows = list[list[int]]
Colour = tuple[int, int, int]

_FINE = 3
_LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ23456789田由甲申大太天日"
_INKS = [(200, 30, 30), (20, 120, 40), (30, 60, 200), (230, 190, 0), (150, 40, 170), (0, 170, 190)]
_INKS += [(240, 120, 20), (40, 40, 40)]


@dataclass(frozen=True)
class Style:
    """`faces` is one of the game's tile sets, "letters" or "balls". `scene` None is plain."""

    faces: str = "cute"
    kinds: int = 24
    size: tuple[int, int] = 8, 12
    tile: tuple[int, int] = 44, 52
    gap: int = 0
    paper: Colour = 250, 246, 232
    second_paper: Colour | None = None
    """For every other cell, as on a chessboard."""
    opacity: int = 255
    radius: float = 0.1
    side: int = 0
    has_blank: bool = False
    drawing: float = 0.84
    """The width of a drawing, as a share of its tile's."""
    outlines_empty_cells: bool = False
    scene: str | None = None
    on_a_phone: bool = False


STYLES = {
    "plain": Style(),
    "mahjong": Style("mahjong", 36, (8, 18), (40, 54), side=3, scene="bamboo"),
    "blank tile": Style("mahjong", 24, side=3, has_blank=True),
    "blank among full faces": Style("cute", 24, tile=(46, 46), has_blank=True, drawing=1),
    "thick sides": Style("mahjong", 24, tile=(46, 60), side=10, scene="moon"),
    "round": Style("cute", 20, tile=(52, 52), gap=4, radius=0.5, scene="sunset"),
    "translucent": Style("cute", 16, tile=(50, 50), gap=2, opacity=150, scene="garden"),
    "no frames": Style("cute", 16, tile=(48, 48), opacity=0),
    "sprites on a picture": Style("cute", 16, tile=(48, 48), opacity=0, scene="sunset"),
    "two papers": Style("cute", 12, (6, 8), (48, 48), second_paper=(225, 205, 165)),
    "outlined cells": Style("bamboo", 12, gap=3, outlines_empty_cells=True),
    "wide gaps": Style("lanterns", 12, (6, 10), (56, 56), gap=16, scene="snow"),
    "letters": Style("letters", 36, (9, 16), (32, 36), gap=1, paper=(225, 225, 225), radius=0),
    "colours only": Style("balls", 8, (8, 10), (40, 40), gap=2, paper=(205, 215, 225)),
    "phone": Style("cute", 15, (10, 6), (44, 44), gap=2, scene="lanterns", on_a_phone=True),
    "large": Style("cute", 8, (4, 6), (130, 150), gap=6, side=6, scene="garden"),
}


@dataclass(frozen=True)
class Screenshot:
    picture: Image.Image
    board: Rows
    box: tuple[int, int, int, int]


def random_board(style: Style, seed: int, cleared: float = 0) -> Rows:
    """Two opposite corners keep their tiles, so trimming leaves the board whole."""
    rng, (rows, columns) = random.Random(seed), style.size
    pairs = round(rows * columns * (1 - cleared) / 2)
    kinds = [pair % style.kinds + 1 for pair in range(rows * columns // 2)]
    tiles = rng.sample(kinds, pairs) * 2
    rng.shuffle(tiles)
    middle = tiles[2:] + [0] * (rows * columns - len(tiles))
    rng.shuffle(middle)
    cells = [tiles[0], *middle, tiles[1]]
    return [cells[row * columns : (row + 1) * columns] for row in range(rows)]


def renumbered(board: Rows) -> Rows:
    """With the kinds numbered as a reading has them."""
    return [list(row) for row in numbered(board).grid]


def screenshot(
    style: Style, board: Rows, seed: int = 0, selected: int = 0, cursor: bool = False
) -> Screenshot:
    """`selected` tiles of one kind are lit up."""
    rng = random.Random(seed)
    step_x, step_y = style.tile[0] + style.gap, style.tile[1] + style.gap
    width, height = len(board[0]) * step_x, len(board) * step_y
    picture, left, top = _surroundings(style, width, height, rng)
    places = {
        (left + column * step_x + style.gap // 2, top + row * step_y + style.gap // 2): kind
        for row, kinds in enumerate(board)
        for column, kind in enumerate(kinds)
    }
    taken = [place for place, kind in places.items() if kind]
    chosen = places[rng.choice(taken)]
    lit = [place for place in taken if places[place] == chosen][:selected]
    glow = rng.choice([(255, 220, 60), (90, 160, 255), (255, 110, 110)])
    for (x, y), kind in places.items():
        if kind:
            is_second = ((x - left) // step_x + (y - top) // step_y) % 2
            look = replace(style, paper=style.second_paper or style.paper) if is_second else style
            picture.alpha_composite(_tile(look, kind, glow if (x, y) in lit else None), (x, y))
        elif style.outlines_empty_cells:
            box = x, y, x + style.tile[0] - 1, y + style.tile[1] - 1
            ImageDraw.Draw(picture).rounded_rectangle(box, 4, (60, 80, 100), (190, 200, 210), 2)
    if cursor:
        x, y = rng.choice(taken)
        x, y = x + rng.randrange(step_x * 2 // 3), y + rng.randrange(step_y // 2)
        arrow = (0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)
        ImageDraw.Draw(picture).polygon([(x + a, y + b) for a, b in arrow], "white", "black")
    return Screenshot(picture.convert("RGB"), board, (left, top, left + width, top + height))


def page_of_print(size: tuple[int, int], letter: int, seed: int = 0) -> Image.Image:
    """No board, though its letters have twins and stand in rows."""
    rng, page = random.Random(seed), Image.new("RGB", size, "white")
    words = ["".join(rng.choices("eeettaaoinshrdlucm", k=2 + index % 7)) for index in range(99)]
    for y in range(8, size[1] - letter, letter * 3 // 2):
        line = " ".join(rng.choices(words, k=size[0] // letter // 2))
        ImageDraw.Draw(page).text((8, y), line, "black", _font(letter))
    return page


def on_a_desktop(window: Image.Image, size: tuple[int, int] = (1_920, 1_080)) -> Image.Image:
    """Over a wallpaper, beside a window full of print."""
    with Image.open(ASSETS / "backgrounds" / "bamboo.jpg") as wallpaper:
        desktop: Image.Image = wallpaper.convert("RGB").resize(size)
    desktop.paste(page_of_print((size[0] * 2 // 5, size[1] * 2 // 3), 14), (60, 80))
    desktop.paste(window, (size[0] - window.width - 200, size[1] - window.height - 150))
    return desktop


def degraded(picture: Image.Image, scale: float, quality: int = 80) -> Image.Image:
    """Scaled, and saved as a JPEG."""
    size = round(picture.width * scale), round(picture.height * scale)
    file = io.BytesIO()
    picture.resize(size, Image.Resampling.BICUBIC).save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGB")


def _surroundings(
    style: Style, width: int, height: int, rng: random.Random
) -> tuple[Image.Image, int, int]:
    """A window or a phone, and where in it the board goes."""
    left, top = rng.randrange(30, 90), rng.randrange(90, 130)
    size = left + width + rng.randrange(30, 120), top + height + 90
    window = Image.new("RGBA", size, rng.choice([(40, 90, 70), (50, 70, 110), (214, 208, 200)]))
    if style.scene:
        with Image.open(ASSETS / "backgrounds" / f"{style.scene}.jpg") as scene:
            window.paste(scene.resize(size))
    draw = ImageDraw.Draw(window)
    draw.rectangle((0, 0, size[0], 30), (240, 240, 240))
    draw.text((10, 4), "Game   Options   Help   Score 1100   Time 00:11", "black", _font(16))
    for x in range(20, size[0] - 100, 110):
        draw.rounded_rectangle((x, size[1] - 50, x + 90, size[1] - 16), 8, "orange", "black", 2)
        draw.text((x + 16, size[1] - 46), rng.choice(["Hint", "Pause"]), "black", _font(18))
    if not style.on_a_phone:
        return window, left, top
    desktop = Image.new("RGBA", (1_366, size[1] + 100), (20, 100, 160))
    draw = ImageDraw.Draw(desktop)
    for index in range(14):
        x, y = 20 + index // 7 * 76, 20 + index % 7 * 96
        desktop.alpha_composite(_face("cute", rng.randrange(1, 6), 44), (x, y))
        draw.text((x, y + 48), "Folder", "white", _font(13))
    draw.rounded_rectangle((580, 10, 620 + size[0], 90 + size[1]), 40, "black")
    desktop.paste(window, (600, 50))
    return desktop, left + 600, top + 50


@cache
def _tile(style: Style, kind: int, glow: Colour | None) -> Image.Image:
    width, height, side = (length * _FINE for length in (*style.tile, style.side))
    image = Image.new("RGBA", (width + side, height + side))
    draw, radius = ImageDraw.Draw(image), style.radius * width
    for depth in range(side, 0, -1):
        box = depth, depth, width + depth - 1, height + depth - 1
        draw.rounded_rectangle(box, radius, (200, 150, 70) if depth > side / 2 else (205, 200, 180))
    if style.opacity or glow:
        paper = (*glow, 255) if glow else (*style.paper, style.opacity)
        draw.rounded_rectangle((0, 0, width - 1, height - 1), radius, paper, (90, 80, 70), _FINE)
    if not (style.has_blank and kind == 1):
        face = _face(style.faces, kind, round(width * (style.drawing - 0.25 * style.radius)))
        image.alpha_composite(face, ((width - face.width) // 2, (height - face.height) // 2))
    return image.reduce(_FINE)


def _face(faces: str, kind: int, side: int) -> Image.Image:
    image = Image.new("RGBA", (side, side))
    draw, ink = ImageDraw.Draw(image), _INKS[kind % len(_INKS)]
    if faces == "letters":
        draw.text((side / 2, side / 2), _LETTERS[kind - 1], "black", _font(side), "mm")
    elif faces == "balls":
        draw.ellipse((0, 0, side - 1, side - 1), ink)
        draw.ellipse((side * 0.25, side * 0.2, side * 0.45, side * 0.4), "white")
    else:
        files = sorted(p for p in (ASSETS / "tiles" / faces).glob("*.png") if p.stem != "body")
        with Image.open(files[kind - 1]) as art:
            image = art.convert("RGBA").resize((side, side), Image.Resampling.LANCZOS)
    return image


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(next((ASSETS / "fonts").glob("*.otf")).read_bytes()), size)
