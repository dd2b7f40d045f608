"""Text, set in the bundled font by Pillow, so that it is the same on every system."""

import re
from functools import lru_cache

import arcade
from PIL import Image, ImageDraw

from game.ui.kit import glyphs, pictures
from game.ui.kit.theme import Colour

_LINE_HEIGHT = 1.3
_BASELINE = 1.02
# A line may break after a space, or between Chinese characters, but not before closing marks.
_WORD = re.compile(r"[（“]*(?:[^\s\u2e80-\uffef“]{1,24}|\S)[，。、：；！？）”…]*\s*")


@lru_cache(maxsize=2_048)
def width_of(text: str, size: int) -> float:
    return sum(float(font.getlength(run)) for font, run in glyphs.runs(text, size))


@pictures.by_size(320)
def lettering(
    text: str, size: int, colour: Colour, outline: Colour | None = None
) -> arcade.Texture:
    """One line, centred in its texture."""
    stroke = max(1, round(size / 13)) if outline else 0
    margin = stroke + 1
    extent = round(width_of(text, size)) + 2 * margin, round(size * _LINE_HEIGHT) + 2 * margin
    image = Image.new("RGBA", extent, (*(outline or colour), 0))
    write(image, (margin, margin + round(size * _BASELINE)), text, size, colour, outline, stroke)
    return pictures.texture_of(image)


def write(
    image: Image.Image,
    start: tuple[float, float],
    text: str,
    size: int,
    colour: Colour,
    outline: Colour | None = None,
    stroke: int = 0,
) -> None:
    """From the left end of its baseline."""
    draw, (x, y) = ImageDraw.Draw(image), start
    for font, run in glyphs.runs(text, size):
        at = round(x), round(y)
        draw.text(at, run, colour, font, anchor="ls", stroke_width=stroke, stroke_fill=outline)
        x += font.getlength(run)


@lru_cache(maxsize=512)
def fitted(text: str, size: int, smallest: int, width: int) -> tuple[str, int]:
    """The text and a size that fit a width. If even `smallest` is too wide, it is cut short."""
    if width_of(text, size) > width:
        size = max(int(size * width / width_of(text, size)), smallest)
    while width_of(text, size) > width and size > smallest:
        size -= 1
    text = text[:300]
    while width_of(text, size) > width and len(text) > 1:
        text = text[:-2] + "…"
    return text, size


@lru_cache(maxsize=128)
def wrapped(text: str, size: int, width: int) -> tuple[str, ...]:
    """The lines of a paragraph. The last is not left with only a character or two."""
    lines = _filled(text, size, width)
    shortest = 3 * size
    if len(lines) > 1 and width_of(lines[-1], size) <= shortest:
        narrower = _filled(text, size, width - shortest)
        return narrower if len(narrower) == len(lines) else lines
    return lines


def _filled(text: str, size: int, width: int) -> tuple[str, ...]:
    lines = [""]
    for word in _WORD.findall(text):
        if lines[-1] and width_of((lines[-1] + word).rstrip(), size) > width:
            lines.append("")
        lines[-1] += word
    return tuple(line.rstrip() for line in lines)
