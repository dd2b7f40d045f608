"""The logo in both languages, and the program's icon. Letters are fat strokes, not a font."""

import re
from typing import NamedTuple

from tools.art import tiles
from tools.art.cute import land, things
from tools.art.cute.features import LIME
from tools.art.sticker import contour, sticker
from tools.art.svg import (
    COCOA,
    CREAM,
    JADE,
    MARIGOLD,
    MIDDLE,
    SIZE,
    WHITE,
    blur,
    box,
    clip,
    document,
    fade,
    fill,
    gloss,
    line,
    mix,
    name_for,
    oval,
    place,
    polar,
    shade,
    solid,
    star,
    tilt,
    turn,
)

WIDTH, HEIGHT = 1600, 560
ICON_SIZE = 512

Point = tuple[float, float]


class Envelope(NamedTuple):
    """The centre lines of a letter about 200 high, the room it takes, and its stroke's weight."""

    strokes: str
    advance: float
    weight: float = 43


LETTERS = {
    "L": Envelope("M24 4V176H96", 137, 48),
    "i": Envelope("M24 88V178M24 26v1", 64),
    "a": Envelope("M108 86V178M106 132C106 68 22 68 22 132C22 196 106 196 106 132", 148, 41),
    "n": Envelope("M24 86V178M24 130C28 72 102 70 102 124V178", 142),
    "l": Envelope("M24 10V178", 64),
    "k": Envelope("M24 10V178M94 86L30 136M54 122L98 178", 134),
    "欢": Envelope(
        (
            "M12 48H76Q68 130 10 178M20 88Q54 118 78 160M128 10Q120 54 104 82M122 46H192"
            "Q190 66 182 82M145 90Q146 152 104 188M146 120Q156 166 196 188"
        ),
        226,
        29,
    ),
    "乐": Envelope(
        (
            "M162 10Q104 26 46 28L36 102H182M108 62V172Q108 194 82 188M56 142Q44 162 24 176"
            "M154 142Q172 156 184 176"
        ),
        218,
        31,
    ),
    "连": Envelope(
        (
            "M20 20L36 40M10 86H38V152Q30 172 10 186M38 156Q58 192 110 192H196M78 34H190"
            "M124 4Q110 54 88 84H182M140 64V160M78 130H194"
        ),
        228,
        27,
    ),
    "看": Envelope(
        (
            "M166 -6Q104 6 38 4M42 38H168M14 73H192M94 6Q78 96 12 146M68 108H166V204H68Z"
            "M68 140H166M68 172H166"
        ),
        206,
        22,
    ),
}
# The colour at a letter's foot, and the tint it rises to.
TINTS = {
    "#F5383C": "#FFA04F",
    "#FF9408": "#FFF04A",
    "#22B04E": "#C2F548",
    "#1C8DF2": "#66F0FF",
    "#A04AEA": "#FFA0F0",
}


def _letter(letter: Envelope, colour: str) -> str:
    """A letter like a boiled sweet: a deep side, a pale rim, and a shine where strokes begin."""
    strokes, advance, weight = letter
    body = line(strokes, colour=WHITE, width=weight - 4)
    name = name_for(body)
    ground = box(-30, -30, advance + 60, 270, 1)
    surface = fade(TINTS[colour], colour, ground)
    sheen = fill(WHITE, oval(advance / 2, -90, 1.1 * advance + 80, 205), opacity=0.13)
    starts = re.findall(r"M(-?\d+) (-?\d+)", strokes) if weight > 35 else []
    shines = [gloss(int(x) - 5, int(y) - 6, 0.2 * weight) for x, y in starts[:2] if int(y) < 100]
    return (
        place(line(strokes, colour=shade(shade(colour)), width=weight), 0, 6)
        + line(strokes, colour=mix(colour, WHITE, 0.72), width=weight)
        + f'<mask id="{name}" maskUnits="userSpaceOnUse" x="-50" y="-50" width="350" height="350">'
        + f'{place(body, 0.4, 2)}</mask><g mask="url(#{name})">{surface}{sheen}</g>'
        + "".join(shines)
    )


def _word(text: str, colours: list[str]) -> tuple[str, float]:
    """The lettering, bouncing along the x axis from the origin, and its width."""
    backs: list[str] = []
    fronts: list[str] = []
    x = 0.0
    for i, (character, colour) in enumerate(zip(text, colours, strict=True)):
        letter = strokes, advance, weight = LETTERS[character]
        side = 1 if i % 2 else -1
        back = "".join(place(line(strokes, width=weight + 17), 0, drop) for drop in (0, 7, 14))
        # Closes the pinholes between strokes, which would glitter when the logo is small.
        if character != "L":
            top = 100 if character.isascii() else 44
            reach = advance - 40 if i == len(text) - 1 else advance + 14
            back += fill(COCOA, box(10, top, reach, 184 - top, 20))
        for layer, markup in ((backs, back), (fronts, _letter(letter, colour))):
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
        blur(line(path, colour="#FFD84A", width=2.2 * width), 0.5 * width)
        + line(path, colour="#F58A1F", width=1.35 * width)
        + line(path, colour="#FFE066", width=width)
        + line(path, colour=WHITE, width=0.42 * width)
    )


def _sprig(x: float, y: float, degrees: float, scale: float = 1) -> str:
    """Three leaves and a plum blossom."""
    leaf = "M0 0C-36 -36 -26 -88 0 -116C26 -88 36 -36 0 0Z"
    leaves = "".join(
        solid(
            green,
            turn(leaf, angle, 0, 0),
            marks=line(turn("M0 0V-88", angle, 0, 0), colour=shade(shade(green)), width=4),
        )
        for green, angle in ((JADE, -44), (JADE, 44), (LIME, 0))
    )
    petals = [oval(*polar(0, -14, 24, angle), 18) for angle in range(0, 360, 72)]
    blossom = solid("#FFB3C9", *petals, outline=5) + solid(MARIGOLD, oval(0, -14, 10), outline=3)
    return place(leaves + blossom, x, y, scale, degrees)


def _twinkle(x: float, y: float, radius: float) -> str:
    glow = blur(fill("#FFD84A", oval(x, y, 0.7 * radius)), 0.25 * radius)
    spark = star(x, y, radius, 0.3 * radius, 4)
    return glow + line(spark, colour="#F58A1F", width=6) + fill(WHITE, spark)


def _logo(
    text: str, colours: list[str], span: float, tile_at: Point, sprig_at: Point, sprig_lean: float
) -> str:
    """The word, `span` wide, with two tiles whose link carries a lantern."""
    word, width = _word(text, colours)
    scale = span / width
    (left, y), right = tile_at, WIDTH - tile_at[0]
    fox = sticker(land.fox(), 0)
    lantern = contour(place(things.lantern(), -MIDDLE, -8), COCOA, 3)
    emblem = (
        _tile(fox, left, y, 0.76, -8)
        + _tile(fox, right, y, 0.76, 8)
        + _sprig(*sprig_at, -sprig_lean, 0.85)
        + _sprig(WIDTH - sprig_at[0], sprig_at[1], sprig_lean, 0.85)
        + contour(place(word, (WIDTH - span) / 2, 520 - 226 * scale, scale), COCOA, 4)
    )
    return document(
        _link(f"M{left} {y}V66q0 -26 26 -26H{right - 26}q26 0 26 26V{y}", 17),
        blur(fill("#FFD84A", oval(800, 136, 96, 74), opacity=0.8), 22),
        place(lantern, 800, 44, 0.76, 4),
        f'<g opacity="0.45">{place(blur(contour(emblem, COCOA, 8), 5), 0, 10)}</g>',
        contour(emblem, CREAM, 10),
        _twinkle(590, 42, 36),
        _twinkle(1030, 42, 30),
        _twinkle(960, 150, 22),
        _twinkle(642, 160, 17),
        width=WIDTH,
        height=HEIGHT,
    )


def _icon() -> str:
    """One square tile, nearly all fox, so that it still reads at 16 pixels."""
    block, face = box(20, 14, 472, 484, 104), box(20, 14, 472, 440, 104)
    return document(
        line(block, width=20),
        fill("#1F8468", block),
        fade("#B5F2D6", JADE, face),
        fade("#5FD6AA", JADE, box(32, 28, 448, 420, 94)),
        clip(blur(fill("#FFF3B0", oval(256, 240, 190), opacity=0.7), 36), face),
        contour(tilt(place(sticker(land.fox(), 0, 4), 60, 38, 1.54), -6, 256, 240), CREAM, 12),
        _twinkle(426, 384, 46),
        width=ICON_SIZE,
        height=ICON_SIZE,
    )


def pictures() -> dict[str, str]:
    """The name and SVG document of each logo and the icon."""
    red, gold, green, *_ = TINTS
    return {
        "logo-en": _logo(
            "Lianliankan", [red] * 4 + [gold] * 4 + [green] * 3, 1470, (390, 218), (280, 186), 62
        ),
        "logo-zh": _logo("欢乐连连看", list(TINTS), 1120, (150, 300), (212, 186), -30),
        "icon": _icon(),
    }
