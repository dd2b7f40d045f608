"""The logo in both languages, and the program's icon. Letters are fat strokes, not a font."""

from typing import NamedTuple

from tools.art import tiles
from tools.art.cute import land
from tools.art.sticker import contour, sticker
from tools.art.svg import (
    COCOA,
    CREAM,
    SIZE,
    WHITE,
    blur,
    box,
    clip,
    document,
    fade,
    fill,
    line,
    mix,
    oval,
    place,
    shade,
    star,
    tilt,
)

WIDTH, HEIGHT = 1600, 560
ICON_SIZE = 512


class Letter(NamedTuple):
    """The centre lines of a letter about 200 high, the room it takes, and its stroke's weight."""

    strokes: str
    advance: float
    weight: float = 43


LETTERS = {
    "L": Letter("M24 4V176H96", 137, 48),
    "i": Letter("M24 88V178M24 26v1", 64),
    "a": Letter("M108 86V178M106 132C106 68 22 68 22 132C22 196 106 196 106 132", 148, 41),
    "n": Letter("M24 86V178M24 130C28 72 102 70 102 124V178", 142),
    "l": Letter("M24 10V178", 64),
    "k": Letter("M24 10V178M94 86L30 136M54 122L98 178", 134),
    "欢": Letter(
        (
            "M12 48H76Q68 130 10 178M20 88Q54 118 78 160M128 10Q120 54 104 82M122 46H192"
            "Q190 66 182 82M145 90Q146 152 104 188M146 120Q156 166 196 188"
        ),
        226,
        29,
    ),
    "乐": Letter(
        (
            "M162 10Q104 26 46 28L36 102H182M108 62V172Q108 194 82 188M56 142Q44 162 24 176"
            "M154 142Q172 156 184 176"
        ),
        218,
        31,
    ),
    "连": Letter(
        (
            "M20 20L36 40M10 86H38V152Q30 172 10 186M38 156Q58 192 110 192H196M78 34H190"
            "M124 4Q110 54 88 84H182M140 64V160M78 130H194"
        ),
        228,
        27,
    ),
    "看": Letter(
        (
            "M166 -6Q104 6 38 4M42 38H168M14 73H192M94 6Q78 96 12 146M68 108H166V204H68Z"
            "M68 140H166M68 172H166"
        ),
        206,
        22,
    ),
}
COLOURS = ("#FF6B52", "#FFB62E", "#6CCB4B", "#45B6F2", "#BC7BE8")


def _word(text: str, colours: list[str]) -> tuple[str, float]:
    """The lettering, bouncing along the x axis from the origin, and its width."""
    backs, fronts, x = [], [], 0.0
    for i, (character, colour) in enumerate(zip(text, colours, strict=True)):
        strokes, advance, weight = LETTERS[character]
        side = -1 if i % 2 == 0 else 1
        depth = line(strokes, colour=shade(shade(colour)), width=weight)
        back = "".join(place(line(strokes, width=weight + 17), 0, drop) for drop in (0, 5, 10, 14))
        front = (
            place(depth, 0, 5)
            + line(strokes, colour=mix(colour, WHITE, 0.62), width=weight)
            + place(line(strokes, colour=colour, width=weight - 4), 0.5, 2)
            + blur(
                place(
                    line(strokes, colour=mix(colour, "#FFFBD0", 0.45), width=0.34 * weight), -2, -2
                ),
                3.5,
            )
        )
        for layer, markup in ((backs, back), (fronts, front)):
            layer.append(place(tilt(markup, 3.5 * side, advance / 2, 120), x, 7 * side))
        x += advance
    return "".join(backs + fronts), x - 16


def _tile(face: str, x: float, y: float, scale: float, degrees: float) -> str:
    """A whole cute tile, centred on (x, y)."""
    edge = line(box(7, 7, 242, 278, 38), width=18)
    picture = place(face, *tiles.FACE_CORNER, tiles.FACE_SIZE / SIZE)
    whole = edge + tiles.bodies()["cute"] + picture
    return place(place(whole, -tiles.WIDTH / 2, -tiles.HEIGHT / 2), x, y, scale, degrees)


def _link(path: str, width: float) -> str:
    return (
        blur(line(path, colour="#FFD84A", width=2.4 * width), 0.6 * width)
        + line(path, colour="#F58A1F", width=1.35 * width)
        + line(path, colour="#FFE066", width=width)
        + line(path, colour=WHITE, width=0.42 * width)
    )


def _twinkle(x: float, y: float, radius: float) -> str:
    glow = blur(fill("#FFD84A", oval(x, y, 0.7 * radius)), 0.25 * radius)
    spark = star(x, y, radius, 0.3 * radius, 4)
    return glow + line(spark, colour="#F58A1F", width=6) + fill(WHITE, spark)


def _logo(text: str, colours: list[str], span: float, top: float) -> str:
    word, width = _word(text, colours)
    lettering = contour(
        contour(place(word, (WIDTH - span) / 2, top, span / width), COCOA, 4), CREAM, 11
    )
    fox = sticker(land.fox(), 6)
    return document(
        blur(
            place(
                line(
                    f"M{(WIDTH - span) / 2 + 80} {top + 200}h{span - 160}", width=120, opacity=0.3
                ),
                0,
                10,
            ),
            18,
        ),
        _link("M190 170V80Q190 48 222 48H1378Q1410 48 1410 80V170", 18),
        _tile(fox, 170, 200, 0.8, -10),
        _tile(fox, 1430, 200, 0.8, 10),
        lettering,
        _twinkle(560, 48, 42),
        _twinkle(1090, 48, 32),
        _twinkle(1140, 96, 18),
        width=WIDTH,
        height=HEIGHT,
    )


def _icon() -> str:
    plate = box(16, 16, 480, 480, 108)
    return document(
        line(plate, width=16),
        fade("#5CD0A6", "#2A9478", plate),
        clip(blur(fill("#FFF3B0", oval(256, 240, 200), opacity=0.6), 40), plate),
        _link("M14 380H50Q76 380 76 354V260H436V150Q436 124 462 124H498", 22),
        _tile(sticker(land.fox(), 0), 256, 258, 1.36, -7),
        _twinkle(424, 92, 56),
        width=ICON_SIZE,
        height=ICON_SIZE,
    )


def pictures() -> dict[str, str]:
    """The name and SVG document of each logo and the icon."""
    syllables = [COLOURS[0]] * 4 + [COLOURS[1]] * 4 + [COLOURS[2]] * 3
    return {
        "logo-en": _logo("Lianliankan", syllables, 1480, 262),
        "logo-zh": _logo("欢乐连连看", list(COLOURS), 1180, 230),
        "icon": _icon(),
    }
