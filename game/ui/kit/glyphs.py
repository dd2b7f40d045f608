"""The font for each character. A player's words may hold some that the bundled font lacks."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from PIL import ImageFont

from game.resources import ASSETS, FONT
from game.ui.desktop.fonts import open_font
from game.ui.kit import pictures

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

# Pillow finds these by name on Windows, macOS and Linux. They bring phonetics, maths and Korean.
_SYSTEM_FONTS = (
    *("segoeuib.ttf", "seguisym.ttf", "malgunbd.ttf", "msyhbd.ttc", "seguiemj.ttf"),
    *("Arial Unicode.ttf", "DejaVuSans-Bold.ttf", "NotoSansCJK-Bold.ttc"),
)
_NO_CHARACTER = "\uffff"
_TRIAL_SIZE = 20
_BUNDLED = ""


def runs(text: str, size: int) -> list[tuple[Font, str]]:
    """The text split by font. A character that no font has is written as its code point."""
    return [
        (_font(name or _BUNDLED, size), "".join(run if name is not None else map(code_of, run)))
        for name, run in groupby(text, _font_with)
    ]


def lacking(texts: Iterable[str]) -> list[str]:
    """The characters that no font can draw."""
    return [c for c in sorted(set("".join(texts))) if _font_with(c) is None]


def code_of(character: str) -> str:
    return f"[U+{ord(character):04X}]"


def drawable(text: str) -> str:
    """The text, with a code point in place of each character that cannot be drawn."""
    return "".join(code_of(c) if _font_with(c) is None else c for c in text)


def without_boxes(name: str) -> str:
    """The name without the characters that cannot be drawn, unless none would be left."""
    return "".join(c for c in name if _font_with(c) is not None).strip() or name


@lru_cache(maxsize=8_192)
def _font_with(character: str) -> str | None:
    """The name of the first font that can draw it."""
    if character.isascii() or "\u4e00" <= character <= "\u9fa5" or _has(_BUNDLED, character):
        return _BUNDLED
    return next((name for name in _installed() if _has(name, character)), None)


@lru_cache(maxsize=32)
def _font(name: str, size: int) -> Font:
    if name:
        return ImageFont.truetype(name, size)
    try:
        return open_font(ASSETS / FONT, size)
    except OSError:
        pictures.missing.add(FONT)
        return ImageFont.load_default(size)


@lru_cache(maxsize=1)
def _installed() -> tuple[str, ...]:
    found = []
    for name in _SYSTEM_FONTS:
        try:
            _font(name, _TRIAL_SIZE)
        except OSError:
            continue
        found.append(name)
    return tuple(found)


def _has(name: str, character: str) -> bool:
    return _bitmap(name, character) != _bitmap(name, _NO_CHARACTER)


@lru_cache(maxsize=32)
def _bitmap(name: str, character: str) -> bytes:
    return bytes(_font(name, _TRIAL_SIZE).getmask(character))
