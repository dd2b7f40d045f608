"""A spring morning: peach blossom over a pond, a pavilion and a moon bridge."""

from random import Random

from tools.art.backgrounds import animals, buildings, land, plants
from tools.art.backgrounds.brushes import (
    CANVAS,
    WIDTH,
    flip,
    glow,
    hazy,
    reflection,
    spline,
    trace,
    wash,
)
from tools.art.backgrounds.plants import LEAFY, PEACH
from tools.art.svg import CORAL, CREAM, SKY, box, fill, line, oval, place

SHORE = 700
BRIDGE_FOOT = 790
DEEP_GREEN = ("#1F6B58", "#5DB36C")


def _sky(random: Random) -> str:
    return (
        wash(CANVAS, {0: "#54ACE2", 250: "#8CCAE8", 430: "#F2C2B8", 580: "#FFAE88"})
        + glow("#FFDDA8", 1230 + 350j, 560, 380, 0.9)
        + fill("#FFF0BE", oval(1230, 330, 92), opacity=0.35)
        + fill("#FFF3C8", oval(1230, 330, 66))
        + land.cloud(random, 330, 400, 560, "#FFF3E4", "#FBCDBB")
        + land.cloud(random, 1640, 370, 500, "#FFF3E4", "#FBCDBB")
        + land.cloud(random, 900, 210, 300, "#FFFAF0", "#FCE6DC")
        + land.streak(1130, 372, 280, "#FFF3E0", 0.6)
        + land.flock("#6C8AA6", (1010, 280, 0.7), (1062, 256, 0.55), (968, 312, 0.5))
    )


def _distance(random: Random) -> str:
    far = [
        (640, 190, 270),
        (840, 190, 180),
        (1530, 200, 250),
        (1080, 220, 150),
        (1820, 220, 340),
        (130, 230, 330),
    ]
    near = [
        (250, 190, 320),
        (1660, 180, 290),
        (580, 190, 190),
        (30, 190, 250),
        (1380, 170, 140),
        (1900, 170, 220),
    ]
    markup = land.mountains(random, far, 640, ("#8FB0D0", "#FFE0CC", "#F0D2BC"), 1.7)
    markup += land.mountains(random, near, 670, ("#5AA3AC", "#D6EEC0", "#C4DCBC"), 1.8)
    markup += land.hill(
        [-20 + 570j, 300 + 590j, 650 + 640j, 1000 + 622j, 1420 + 566j, 1700 + 590j, 1940 + 560j],
        "#9CCF8C",
        "#6DB890",
        SHORE,
    )
    markup += hazy(
        place(buildings.pagoda(5, "#3B8C86", buildings.LACQUER), 1440, 574, 0.36), "#CFE0C8", 0.3
    )
    markup += plants.hedge(
        random, [1350 + 580j, 1440 + 580j, 1540 + 578j], 20, ("#5CA98C", "#A5D592")
    )
    markup += land.hill(
        [-20 + 640j, 380 + 622j, 760 + 656j, 1100 + 676j, 1500 + 640j, 1940 + 620j],
        "#A8D672",
        "#62B27A",
        SHORE,
    )
    for x in (640, 730, 800, 905, 1010, 1090, 1180, 1290, 1370, 1480, 1560):
        tones = random.choice(
            (("#E893A6", "#FFDDDA"), ("#EC9CAA", "#FFE2DA"), ("#55A884", "#B4DC8A"))
        )
        markup += plants.tree(
            random, complex(x, random.uniform(668, 688)), random.uniform(50, 82), tones, "#8F7560"
        )
    markup += glow("#FFE8B0", 1150 + 610j, 620, 110, 0.45)
    return markup + plants.hedge(
        random, [520 + 694j, 1000 + 696j, 1600 + 694j], 15, ("#4AA07E", "#96CE7C"), 22
    )


def _bank(random: Random, knots: list[complex], first_stone: int) -> str:
    """A lawn edged with stones."""
    edge = spline(knots, 6)
    lawn = trace(spline(knots)) + "Z"
    markup = fill("#2A7F80", trace([point + 16j for point in edge]) + "Z", opacity=0.35)
    markup += wash(lawn, {680: "#B4DC6E", 900: "#58AE62"})
    stones: list[complex] = []
    for point in sorted(edge[first_stone:], key=lambda point: point.imag):
        if all(abs(point - stone) > 26 for stone in stones):
            stones.append(point)
            markup += land.rock(
                random, point.real, point.imag + 8, random.uniform(11, 27), "#C4BCAE", 1
            )
        markup += plants.grass(random, point + 18 - 6j, 30, LEAFY, 6)
    return markup


def _grounds(random: Random) -> str:
    bridge = place(buildings.bridge(), 1330, BRIDGE_FOOT, 0.86)
    pavilion = place(buildings.pavilion("#2F9488"), 420, 770, 0.98)
    return (
        reflection(bridge + pavilion, BRIDGE_FOOT, 0.42)
        + bridge
        + _bank(
            random,
            [-20 + 690j, 300 + 690j, 580 + 726j, 690 + 780j, 560 + 826j, 300 + 862j, -20 + 900j],
            14,
        )
        + _bank(
            random,
            [1940 + 680j, 1700 + 700j, 1560 + 752j, 1510 + 796j, 1680 + 836j, 1940 + 872j],
            15,
        )
        + _bank(random, [1160 + 784j, 1090 + 766j, 1010 + 786j, 1080 + 804j, 1160 + 796j], 12)
        + plants.tree(random, 1066 + 784j, 132, PEACH)
        + plants.tree(random, 230 + 730j, 290, LEAFY)
        + plants.tree(random, 600 + 750j, 180, PEACH)
        + glow("#1E5040", 410 + 776j, 230, 30, 0.5)
        + pavilion
        + plants.tree(random, 66 + 816j, 340, PEACH)
        + plants.hedge(random, [190 + 786j, 290 + 772j], 38, LEAFY, 2)
        + plants.hedge(random, [550 + 772j, 600 + 770j], 26, LEAFY, 1)
        + plants.daisies(random, 300 + 812j, 260 + 18j, 40, 3.4, (CREAM, "#FFC7D2"))
        + plants.tree(random, 1880 + 740j, 270, LEAFY)
        + plants.tree(random, 1730 + 780j, 290, PEACH)
        + plants.hedge(random, [1790 + 796j, 1920 + 812j], 42, LEAFY, 2)
        + place(buildings.stone_lamp("#D2CABA"), 1620, 796, 0.5)
        + plants.daisies(random, 1730 + 806j, 110 + 12j, 18, 3.4, (CREAM, "#FFC7D2"))
    )


def _foreground(random: Random) -> str:
    markup = place(animals.koi(CREAM, CORAL), 850, 1000, 0.9, -14) + place(
        flip(animals.koi("#FF9A3C", CREAM)), 1050, 975, 0.75, 12
    )
    markup += line(
        oval(950, 990, 60, 13), oval(950, 990, 28, 6), colour=CREAM, width=1.6, opacity=0.4
    )
    for x, y, size in (
        (610, 925, 40),
        (1470, 945, 58),
        (470, 960, 66),
        (1590, 985, 72),
        (330, 985, 62),
        (620, 1020, 76),
        (1380, 1025, 84),
        (1200, 1050, 50),
        (450, 1062, 88),
        (1540, 1072, 80),
    ):
        markup += plants.lily_pad(x, y, size, random.choice(("#5DB86A", "#79C468", "#48A870")))
    for x, y, scale in ((480, 958, 0.95), (630, 1020, 0.7), (1385, 1022, 1.15), (1490, 944, 0.7)):
        markup += place(plants.lotus(("#F2709A", "#FFE6E6")), x, y, scale)
    for x, inward in ((0, 1), (WIDTH, -1)):
        markup += plants.reeds(random, x + inward * 215 + 1070j, 210, DEEP_GREEN, "#9A5F3C")
        markup += plants.foliage(random, x + inward * 50 + 1060j, 150, 80, DEEP_GREEN)
        markup += plants.hedge(
            random,
            [x + 960j, x + inward * 130 + 1020j, x + inward * 290 + 1095j],
            88,
            DEEP_GREEN,
            2,
        )
        markup += plants.daisies(
            random, x + inward * 70 + 1020j, 130 + 55j, 22, 8.5, (CREAM, "#FFB3C4", "#FF8F7A")
        )
    return markup


def _canopy(random: Random) -> str:
    return (
        plants.willow(
            random, [1560 - 30j, 1750 - 30j, 1930 - 30j], (130, 520), ("#3E9A68", "#C2E278")
        )
        + place(buildings.lantern(cord=90), 392, 120, 0.85)
        + plants.blossom_branch(
            random, [-30 + 70j, 140 + 130j, 320 + 132j, 500 + 84j, 720 + 92j], 40
        )
        + plants.blossom_branch(
            random, [1950 + 30j, 1760 + 92j, 1580 + 62j, 1420 + 84j, 1290 + 56j], 30
        )
        + place(animals.songbird(SKY), 232, 122, 1.05)
        + plants.drifting_petals(random, 420 + 300j, 420 + 220j, 26, "#FFC4D2")
        + plants.drifting_petals(random, 1560 + 320j, 340 + 240j, 18, "#FFC4D2")
    )


def paint() -> str:
    """The scene's markup."""
    distance = _distance(Random(3))
    return (
        _sky(Random(1))
        + distance
        + wash(box(0, SHORE, WIDTH, 380, 0), {SHORE: "#A8DCCC", 840: "#62BFC0", 1080: "#2F97A8"})
        + reflection(distance, SHORE, 0.33)
        + glow("#FFEDB8", 1200 + 800j, 360, 150, 0.35)
        + land.ripples(Random(2), 960 + 890j, 820 + 180j, 70, "#F0FFF4", 0.45)
        + _grounds(Random(4))
        + _foreground(Random(5))
        + _canopy(Random(6))
    )
