"""The Lantern Festival: a canal town under a full moon."""

from collections.abc import Sequence
from random import Random

from tools.art.backgrounds import buildings, land, plants
from tools.art.backgrounds.brushes import (
    CANVAS,
    WIDTH,
    flip,
    glow,
    hazy,
    inked,
    reflection,
    scatter,
    spline,
    trace,
    wash,
)
from tools.art.svg import MARIGOLD, box, fade, fill, line, oval, place

SHORE = 740
QUAY = 830
MOON = 1210 + 310j
NIGHT = "#43245C"
TILES = "#4E4688"
NIGHT_BLOSSOM = ("#96407E", "#FF9FB0")
PAPERS = ("#F0503A", "#FF9A32", "#F0503A", "#F56A8A")


def _sky(random: Random) -> str:
    seas = ((-30, -22, 22, 18), (26, 20, 26, 20), (-18, 42, 12, 10), (34, -36, 10, 9))
    return (
        wash(CANVAS, {0: "#3F2260", 280: "#6C3680", 520: "#A84E86", 700: "#F0847A"})
        + land.sparks(random, 960 + 220j, 1050 + 300j, 90, "#FFE9D0")
        + glow("#F6B0A8", MOON, 400, opacity=0.5)
        + fade("#FFF3CC", "#FFD698", oval(MOON.real, MOON.imag, 88))
        + fill(
            "#F2B888",
            *(oval(MOON.real + x, MOON.imag + y, *size) for x, y, *size in seas),
            opacity=0.25,
        )
        + land.streak(1320, 380, 300, "#C67AA8", 0.75)
        + land.streak(760, 440, 340, "#B0629C", 0.45)
        + buildings.firework(random, 540 + 300j, 88, "#FFC868")
        + buildings.firework(random, 700 + 235j, 52, "#FF94B8")
        + buildings.firework(random, 1500 + 270j, 62, "#8FE0D8")
    )


def _sky_lanterns(random: Random) -> str:
    paper = "M-10 15L-15 -10Q-14 -21 0 -21T15 -10L10 15Q0 19 -10 15Z"
    lamp = glow("#FF9A4A", 0j, 52, opacity=0.5) + fade("#F5793C", "#FFE08A", paper)
    lamp += fill("#FFF6CC", oval(0, 14.5, 8, 2.4))
    markup = ""
    for index in range(30):
        point = complex(500 + 32 * index, 500) + scatter(random, 14, 190)
        if abs(point - MOON) < 130 or abs(point - (540 + 300j)) < 130:
            continue
        markup += place(
            lamp,
            point.real,
            point.imag,
            0.2 + (680 - point.imag) / 520 * random.uniform(0.4, 1),
            random.uniform(-9, 9),
        )
    return markup


def _far_town(random: Random) -> str:
    peaks = [(200, 230, 330), (1720, 240, 320), (560, 220, 230), (1370, 220, 200), (950, 260, 130)]
    town = place(buildings.pagoda(6, TILES, "#C0506A"), 700, SHORE - 20, 0.42)
    lights = ""
    for x in range(520, 1460, 78):
        house = buildings.house(random.uniform(70, 110), random.choice((1, 1, 2)), TILES, "#A85878")
        town += place(house, x, SHORE, 0.32)
        lights += glow("#FFB060", complex(x, SHORE - 16), 60, 34, 0.45)
    hills = land.mountains(random, peaks, SHORE - 20, ("#5A3078", "#96508E", "#B45C86"), 1.8)
    return hills + hazy(town, "#7A3E7C", 0.42) + lights


def _street(random: Random) -> str:
    """One bank of the canal, from the left edge inwards."""
    markup = plants.tree(random, 300 + 700j, 290, NIGHT_BLOSSOM, NIGHT)
    for x, half, floors, scale in ((480, 84, 1, 0.8), (320, 92, 2, 0.86), (90, 130, 3, 1.0)):
        floors = max(1, floors - random.choice((0, 0, 1)))
        markup += place(buildings.house(half, floors, TILES, "#B85A5E", 1), x, QUAY - 36, scale)
    markup += plants.tree(random, 630 + 796j, 150, NIGHT_BLOSSOM, NIGHT)
    blocks = (
        box(x - 30 * row, QUAY - 36 + 18 * row, 60, 18, 3)
        for row in (0, 1)
        for x in range(-60, 750, 60)
    )
    return markup + "".join(inked("#8A5A88", block, outline=0.9) for block in blocks)


def _garland(knots: Sequence[complex], scale: float) -> str:
    cord = spline(knots)
    markup = line(trace(cord), colour="#2A1640", width=3 * scale + 1)
    for point in cord[1::2]:
        markup += glow(MARIGOLD, point + 4j, 16, opacity=0.7) + fill(
            "#FFEBB0", oval(point.real, point.imag + 4, 3.2)
        )
    for index, point in enumerate(cord[10:-4:7]):
        markup += place(
            buildings.lantern(PAPERS[index % 4], 14, 1),
            point.real,
            point.imag,
            scale,
            (-1) ** index * 3,
        )
    return markup


def _floating_lamps() -> str:
    flower = plants.lotus(("#F5648A", "#FFE9A0"))
    lamp = glow("#FF9A50", 30j, 70, 110, 0.5) + glow("#FF9A50", -20j, 150, 110, 0.5)
    lamp += line(oval(0, 4, 86, 17), colour="#FFB880", width=1.8, opacity=0.45)
    lamp += inked("#3E8A78", oval(0, 0, 58, 13)) + flower + glow("#FFF6C0", -26j, 42, opacity=0.85)
    spots = (
        (790, 905, 0.3),
        (1130, 935, 0.34),
        (560, 930, 0.45),
        (130, 925, 0.5),
        (1770, 935, 0.55),
        (340, 985, 0.8),
        (1590, 1010, 0.9),
        (700, 1030, 0.66),
        (1010, 1010, 0.5),
        (1290, 1046, 0.62),
        (120, 1050, 1.05),
        (1830, 1056, 1.0),
    )
    return "".join(place(lamp, *spot) for spot in spots)


def _both_sides(left: str, right: str) -> str:
    return left + place(flip(right), WIDTH)


def paint() -> str:
    """The scene's markup."""
    far_town = _far_town(Random(2))
    bridge = hazy(place(buildings.bridge("#C890A0"), 960, QUAY, 0.92), NIGHT, 0.3)
    for x in (-184, -110, -37, 37, 110, 184):
        bridge += place(
            buildings.lantern(cord=0, shine=1), 960 + x, QUAY - 162 + 66 * (x / 184) ** 2, 0.22
        )
    town = bridge + _both_sides(_street(Random(3)), _street(Random(9)))
    boat = hazy(place(flip(buildings.boat(None, 1)), 1380, 930, 0.8), NIGHT, 0.15)
    garlands = _garland([-20 + 30j, 190 + 112j, 400 + 104j, 590 - 16j], 0.72)
    garlands += place(buildings.lantern(cord=170, shine=1), 84, 0, 1.25)
    return (
        _sky(Random(1))
        + far_town
        + _sky_lanterns(Random(4))
        + wash(box(0, SHORE, WIDTH, 340, 0), {SHORE: "#B85C84", 880: "#743A82", 1080: "#33205C"})
        + reflection(far_town, SHORE, 0.45)
        + reflection(town, QUAY, 0.4)
        + land.ripples(Random(5), 960 + 950j, 980 + 120j, 110, "#FFB878", 0.45)
        + town
        + reflection(boat, 930, 0.4)
        + boat
        + _floating_lamps()
        + _garland([560 - 16j, 760 + 44j, 960 + 62j, 1160 + 44j, 1360 - 16j], 0.5)
        + _both_sides(garlands, garlands)
    )
