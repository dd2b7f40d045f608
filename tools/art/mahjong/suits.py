"""Dots, bamboos, characters, winds and dragons, in their traditional arrangements."""

from tools.art.mahjong.ink import BLUE, GREEN, RED, write
from tools.art.svg import (
    CREAM,
    MARIGOLD,
    box,
    fade,
    fill,
    line,
    mix,
    oval,
    place,
    polar,
    star,
    turn,
)

Centres = list[tuple[float, float]]

INKS = {"b": BLUE, "r": RED, "g": GREEN}


def _enamel(colour: str, *shapes: str) -> str:
    return fade(mix(colour, CREAM, 0.1), mix(colour, "#000000", 0.1), *shapes)


def _grid(xs: tuple[float, ...], ys: tuple[float, ...]) -> Centres:
    return [(x, y) for y in ys for x in xs]


def _coin(colour: str, x: float, y: float, radius: float) -> str:
    """A ringed coin with a flower at its heart. Small coins are plainer, to stay countable."""
    coin = _enamel(colour, oval(0, 0, 50)) + line(oval(0, 0, 35), colour=CREAM, width=5.5)
    if radius > 40:
        coin += fill(CREAM, *(turn(oval(0, -16, 6, 9), 60 * i, 0, 0) for i in range(6)))
        coin += fill(MARIGOLD, oval(0, 0, 6))
    else:
        coin += fill(CREAM, star(0, 0, 19, 8, points=4, soft=0.4))
    return place(coin, x, y, radius / 50)


def _great_coin() -> str:
    petals = [turn(oval(128, 66, 11, 17), 30 * i) for i in range(12)]
    return (
        _enamel(GREEN, star(128, 128, 126, 106, points=20, soft=0.5))
        + fill(CREAM, *(oval(*polar(128, 128, 102, 18 * i), 4.5) for i in range(20)))
        + fill(CREAM, oval(128, 128, 91))
        + _enamel(BLUE, oval(128, 128, 85))
        + fill(CREAM, *petals, oval(128, 128, 57))
        + _coin(RED, 128, 128, 51)
    )


def dots() -> dict[str, str]:
    layouts: dict[int, tuple[float, str, Centres]] = {
        2: (58, "gb", _grid((128,), (66, 190))),
        3: (47, "brg", [(55, 55), (128, 128), (201, 201)]),
        4: (54, "bggb", _grid((66, 190), (66, 190))),
        5: (46, "bggbr", [*_grid((55, 201), (55, 201)), (128, 128)]),
        6: (37, "ggrrrr", _grid((84, 172), (43, 135, 213))),
        7: (32, "gggrrrr", [(50, 38), (128, 60), (206, 82), *_grid((88, 168), (151, 219))]),
        8: (30, "bbbbbbbb", _grid((88, 168), (34, 97, 159, 222))),
        9: (38, "bbbrrrggg", _grid((45, 128, 211), (45, 128, 211))),
    }
    return {"dots-1": _great_coin()} | {
        f"dots-{count}": "".join(
            _coin(INKS[ink], x, y, radius) for ink, (x, y) in zip(inks, centres, strict=True)
        )
        for count, (radius, inks, centres) in layouts.items()
    }


def _cane(colour: str, x: float, y: float, length: float, width: float, degrees: float = 0) -> str:
    """A stick of bamboo with a knuckle at each end and one in the middle."""
    knuckle = 0.17 * length if length < 80 else 0.15 * length
    tops = (-length / 2, -knuckle / 2, length / 2 - knuckle)
    knuckles = [box(-width / 2, top, width, knuckle, knuckle / 2) for top in tops]
    stem = box(-0.34 * width, -length / 2 + 1, 0.68 * width, length - 2, 4)
    grooves = [f"M0 {side * 0.14 * length}V{side * 0.32 * length}" for side in (-1, 1)]
    band = f"M{-0.26 * width} 0H{0.26 * width}"
    cane = _enamel(colour, stem, *knuckles) + line(*grooves, colour=CREAM, width=0.14 * width)
    return place(cane + line(band, colour=CREAM, width=3, opacity=0.7), x, y, degrees=degrees)


def bamboos() -> dict[str, str]:
    """Two to nine; the one of bamboos is a bird."""
    halves, thirds, columns = (67, 189), (41, 128, 215), (40, 128, 216)
    layouts = {
        2: (112, 54, "bg", _grid((128,), halves)),
        3: (112, 52, "bgg", [(128, 67), *_grid((62, 194), (189,))]),
        4: (112, 52, "bggb", _grid((76, 180), halves)),
        5: (112, 48, "gbbgr", [*_grid((42, 214), halves), (128, 128)]),
        6: (108, 44, "gggggg", _grid((62, 128, 194), (63, 193))),
        7: (70, 48, "rgggggg", [(128, 41), *_grid(columns, thirds[1:])]),
        9: (70, 48, "brbbrbbrb", _grid(columns, thirds)),
    }
    drawings = {
        count: "".join(
            _cane(INKS[ink], x, y, length, width) for ink, (x, y) in zip(inks, centres, strict=True)
        )
        for count, (length, width, inks, centres) in layouts.items()
    }
    drawings[8] = "".join(
        _cane(colour, 128 + side * 100, y, 112, 40)
        + _cane(colour, 128 + side * 42, y, 108, 36, side * lean)
        for colour, y, lean in ((GREEN, 67, -38), (BLUE, 189, 38))
        for side in (-1, 1)
    )
    return {f"bamboo-{count}": drawings[count] for count in sorted(drawings)}


def characters() -> dict[str, str]:
    """The numeral is larger than custom has it, as it is all that tells these faces apart."""
    numerals = [
        write("一", BLUE, (128, 72, 216, 30), weight=7, level=14),
        write("二", BLUE, (128, 70, 186, 82), weight=6, level=14),
        write("三", BLUE, (128, 68, 160, 112), weight=6, level=10),
        write("四", BLUE, (128, 70, 186, 104), level=7),
        write("伍", BLUE, (128, 68, 176, 120), level=7),
        *(write(numeral, BLUE, (128, 68, 180, 118), weight=4, level=7) for numeral in "六七八九"),
    ]
    myriad = write("萬", RED, (128, 199, 146, 102), weight=1.5, level=3)
    return {f"characters-{n}": numeral + myriad for n, numeral in enumerate(numerals, start=1)}


def _white_dragon() -> str:
    """An empty frame with notched corners."""
    inner = "M88 50H168Q168 72 188 72V184Q168 184 168 206H88Q88 184 68 184V72Q88 72 88 50Z"
    return line(box(36, 20, 184, 216, 14), colour=BLUE, width=20) + line(
        inner, colour=BLUE, width=9
    )


def honours() -> dict[str, str]:
    whole = (128, 128, 222, 222)
    winds = {"east": "東", "south": "南", "west": "西", "north": "北"}
    return {f"wind-{name}": write(sign, "#22304F", whole, 4, 6) for name, sign in winds.items()} | {
        "dragon-red": write("中", RED, (128, 128, 190, 230), weight=9, level=9),
        "dragon-green": write("發", GREEN, (128, 128, 232, 226), weight=3, level=4),
        "dragon-white": _white_dragon(),
    }
