"""The three inks of a mahjong set, and the characters written in them."""

from functools import cache
from pathlib import Path

from fontTools.misc.transform import Transform
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from tools.art.svg import bounds, fill, line, place, transformed

BLUE = "#1D4189"
RED = "#D5352B"
GREEN = "#15804F"

FONT = Path("/usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc")
SIMPLIFIED_CHINESE = 2  # which face of the collection

Frame = tuple[float, float, float, float]  # centre x, centre y, width, height


@cache
def _font() -> TTFont:
    if not FONT.exists():
        raise FileNotFoundError(f"{FONT} is missing: install Debian's fonts-noto-cjk")
    return TTFont(FONT, fontNumber=SIMPLIFIED_CHINESE)


def write(character: str, colour: str, frame: Frame, weight: float = 3, level: float = 4) -> str:
    """A character stretched to fill the frame.

    `weight` thickens every stroke. `level` thickens the horizontal ones further, since the
    font's hairlines would vanish on a small tile.
    """
    glyphs = _font().getGlyphSet()
    pen = SVGPathPen(glyphs)
    glyphs[_font().getBestCmap()[ord(character)]].draw(pen)
    left, low, right, high = bounds(pen.getCommands())
    x, y, width, height = frame
    fit = Transform().translate(x, y).scale(width / (right - left), -height / (high - low))
    shape = transformed(pen.getCommands(), fit.translate(-(left + right) / 2, -(low + high) / 2))
    inked = fill(colour, shape) + line(shape, colour=colour, width=weight)
    return "".join(place(inked, 0, level * step / 4) for step in range(-2, 3))
