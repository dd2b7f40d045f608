"""Wide tiles that show words. The two sides differ in colour, and an answer has a line under it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import arcade
from PIL import Image, ImageChops, ImageDraw

from game.drawing.board_picture import BODY_SIZE
from game.engine import InputError
from game.engine.specials.side import ANSWER
from game.extra_table import Service, service
from game.ui.board.tile_art import TILE_SHAPE
from game.ui.kit import glyphs, theme
from game.ui.kit.lettering import width_of, write
from game.ui.kit.pictures import by_size, load, resized, texture_of

WIDE_SHAPE = 0.6
_ANSWER_TINT, _ANSWER_INK = (205, 232, 255), (22, 62, 120)
_LEADING = 1.16
_SMALLEST_TYPE = 6
_SMALLEST_WHOLE_WORD = 9
# A line breaks best after a space or a Chinese mark; next after a hyphen or between characters.
_PHRASE = re.compile(r"[^\s，。、；：）]*[\s，。、；：）]*")
_PIECE = re.compile(r"[^\s\u2e80-\uffef-]+[- ]*|.[，。、；）]? *")


@lru_cache(maxsize=2)
def labels_in(file: Path | None) -> Mapping[str, str]:
    """None at all if the list is missing or damaged: tiles then show their spellings."""
    read = file and service(Service.READ_LABELS)
    try:
        return read(file) if read else {}
    except InputError:
        return {}


@by_size(256)
def word_tile(word: str, letter: str, width: int, height: int) -> arcade.Texture:
    is_answer = letter == ANSWER
    image = _wide_body(width, height, is_answer).copy()
    ink = _ANSWER_INK if is_answer else theme.NIGHT
    lines, size = set_word(glyphs.drawable(word), width - 0.2 * height, 0.68 * height)
    baseline = 0.44 * height - (len(lines) - 1) * size * _LEADING / 2 + 0.37 * size
    for line in lines:
        write(image, ((width - width_of(line, size)) / 2, baseline), line, size, ink)
        baseline += size * _LEADING
    return texture_of(image)


def set_word(word: str, width: float, height: float) -> tuple[list[str], int]:
    """The lines and the largest type that fit. A word is broken only to keep it legible."""
    largest = max(round(height * 0.56), _SMALLEST_TYPE)
    letters = list(word)
    for pieces, smallest in (
        (list(filter(None, _PHRASE.findall(word))), round(largest * 0.6)),
        (_PIECE.findall(word), max(round(largest * 0.3), min(largest, _SMALLEST_WHOLE_WORD))),
        (letters, _SMALLEST_TYPE),
    ):
        for size in range(largest, smallest - 1, -max(largest // 16, 1)):
            lines = _wrapped(pieces, size, width)
            is_low = len(lines) * size * _LEADING <= height
            if is_low and all(width_of(line, size) <= width for line in lines):
                return lines, size
    return _wrapped(letters, _SMALLEST_TYPE, width), _SMALLEST_TYPE


def _wrapped(pieces: list[str], size: int, width: float) -> list[str]:
    lines, filled = [""], 0.0
    for piece in pieces:
        if lines[-1] and filled + width_of(piece.rstrip(), size) > width:
            lines, filled = [*lines, ""], 0
        lines[-1] += piece
        filled += width_of(piece, size)
    return [line.strip() for line in lines]


@by_size(6)
def _wide_body(width: int, height: int, is_answer: bool) -> Image.Image:
    """The usual body, drawn out in the middle so that its corners stay round."""
    body = load("tiles/cute/body.png") or Image.new("RGBA", BODY_SIZE, theme.CREAM)
    half = max(min(round(height / TILE_SHAPE), width) // 2, 1)
    body = resized(body, 2 * half, height)
    image = resized(body.crop((half - 1, 0, half, height)), width, height)
    image.paste(body.crop((0, 0, half, height)), (0, 0))
    image.paste(body.crop((half, 0, 2 * half, height)), (width - half, 0))
    if is_answer:
        image = ImageChops.multiply(image, Image.new("RGBA", image.size, _ANSWER_TINT))
        line = width * 0.3, height * 0.79, width * 0.7, height * 0.81
        ImageDraw.Draw(image).rectangle(line, theme.SKY)
    return image
