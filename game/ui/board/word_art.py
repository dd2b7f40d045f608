"""Wide tiles that show words. The two sides differ in colour, and an answer has a line under it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import arcade
from PIL import Image, ImageDraw, ImageOps

from game.drawing.board_picture import BODY_SIZE
from game.engine import InputError
from game.engine.specials.side import ANSWER
from game.extra_table import Service, service
from game.modes.starting import TileWords
from game.ui.board.tile_art import TILE_SHAPE
from game.ui.kit import glyphs, theme
from game.ui.kit.lettering import width_of, write
from game.ui.kit.pictures import by_size, load, resized, texture_of

WIDE_SHAPE = 0.6
ANSWER_TINT, ANSWER_INK = (208, 233, 255), (22, 62, 120)
_LEADING = 1.16
_SMALLEST_FONT = 6
_SMALLEST_WHOLE_WORD = 9
# The window draws a joined emoji as its parts.
_JOINER = re.compile("[\u200c\u200d\ufe0f]")
# A line breaks best after a space or a Chinese mark; next after a hyphen or between characters.
_PHRASE = re.compile(r"[^\s，。、；：）]*[\s，。、；：）]*")
_PIECE = re.compile(r"[^\s\u2e80-\uffef-]+[- ]*|.[，。、；）]? *")


@lru_cache(maxsize=2)
def words_in(file: Path | None) -> TileWords | None:
    """None if the list is missing or damaged: tiles then show their spellings."""
    read = file and service(Service.READ_WORD_LIST)
    try:
        return read(file) if read else None
    except InputError:
        return None


def labels_in(file: Path | None) -> Mapping[str, str]:
    return words.labels if (words := words_in(file)) else {}


@by_size(256)
def word_tile(word: str, letter: str, width: int, height: int) -> arcade.Texture:
    is_answer = letter == ANSWER
    image = _wide_body(width, height, is_answer).copy()
    ink = ANSWER_INK if is_answer else theme.NIGHT
    lines, size = fit_word(
        glyphs.drawable(_JOINER.sub("", word)), width - 0.2 * height, 0.68 * height
    )
    baseline = 0.44 * height - (len(lines) - 1) * size * _LEADING / 2 + 0.37 * size
    for line in lines:
        write(image, ((width - width_of(line, size)) / 2, baseline), line, size, ink)
        baseline += size * _LEADING
    return texture_of(image)


def fit_word(word: str, width: float, height: float) -> tuple[list[str], int]:
    """The lines and the largest font size that fit. A word is broken only to keep it legible."""
    largest = max(round(height * 0.56), _SMALLEST_FONT)
    letters = list(word)
    for pieces, smallest in (
        (list(filter(None, _PHRASE.findall(word))), round(largest * 0.6)),
        (_PIECE.findall(word), max(round(largest * 0.3), min(largest, _SMALLEST_WHOLE_WORD))),
        (letters, _SMALLEST_FONT),
    ):
        for size in range(largest, smallest - 1, -max(largest // 16, 1)):
            lines = _wrapped(pieces, size, width)
            is_low = len(lines) * size * _LEADING <= height
            if is_low and all(width_of(line, size) <= width for line in lines):
                return lines, size
    return _wrapped(letters, _SMALLEST_FONT, width), _SMALLEST_FONT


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
    """The usual body, stretched in the middle so that its corners stay round."""
    body = load("tiles/cute/body.png") or Image.new("RGBA", BODY_SIZE, theme.CREAM)
    half = max(min(round(height / TILE_SHAPE), width) // 2, 1)
    body = resized(body, 2 * half, height)
    image = resized(body.crop((half - 1, 0, half, height)), width, height)
    image.paste(body.crop((0, 0, half, height)), (0, 0))
    image.paste(body.crop((half, 0, 2 * half, height)), (width - half, 0))
    if is_answer:
        blue = ImageOps.colorize(
            image.convert("L"), ANSWER_INK, ANSWER_TINT, theme.SKY, 60, 245, 150
        )
        blue.putalpha(image.getchannel("A"))
        image = blue
        line = width * 0.3, height * 0.79, width * 0.7, height * 0.81
        ImageDraw.Draw(image).rectangle(line, theme.SKY)
    return image
