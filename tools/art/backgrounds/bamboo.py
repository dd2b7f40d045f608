"""A sunlit bamboo grove, with a path to a pavilion and a panda at lunch."""

from random import Random

from tools.art.backgrounds import animals, buildings, land, plants
from tools.art.backgrounds.brushes import (
    CANVAS,
    WIDTH,
    blade,
    glow,
    hazy,
    heading,
    inked,
    scatter,
    spline,
    trace,
    wash,
)
from tools.art.backgrounds.plants import Tones
from tools.art.svg import CREAM, MARIGOLD, blur, box, fill, line, mix, place

AIR = "#93CC8C"
SUNLIGHT = "#FFF2A8"
UNDERGROWTH = ("#1C6650", "#6DBB5C")
# Twigs on the nearest stems: distance from the side, height and size.
SPRAYS = (
    (-40, 0, 110),
    (160, -10, 100),
    (280, 40, 96),
    (400, -30, 100),
    (540, -40, 84),
    (690, -44, 66),
    (-30, 190, 100),
    (160, 150, 84),
    (-30, 400, 84),
    (270, 250, 60),
)
LEAVES = ("#22744E", "#A4D456")


def _spray(
    random: Random, root: complex, degrees: float, size: float, tones: Tones, outline: float = 0
) -> str:
    """A drooping twig with fans of leaves."""
    reach = heading(degrees) * size * 1.5
    twig = spline([root, root + reach / 2 - 0.14j * size, root + reach + 0.12j * size], 4)
    markup = line(trace(twig), colour=tones[0], width=size / 34)
    for point in twig[3::2] + twig[-1:]:
        along = reach / abs(reach) + 0.6j
        for fan in (-42, 0, 42):
            leaf = blade(
                point,
                along
                / abs(along)
                * heading(fan + random.uniform(-22, 22))
                * size
                * random.uniform(0.6, 1),
                0.14,
                0.06,
            )
            colour = mix(*tones, random.random())
            markup += inked(colour, leaf, outline=outline) if outline else fill(colour, leaf)
    return markup


def _culm(random: Random, foot: complex, width: float, colour: str, outline: float = 0) -> str:
    """One stem, rising out of the top of the picture."""
    joint = 70 + 2.6 * width
    markup = ""
    y = random.uniform(0.3, 1) * joint
    bottom = 0.0
    while bottom < foot.imag + 60:
        half, waist = width / 2, width * 0.42
        middle = -(y + bottom) / 2
        body = f"M{-half} {-bottom}Q{-waist} {middle} {-half} {-y}"
        body += f"H{half}Q{waist} {middle} {half} {-bottom}Z"
        knuckle = box(
            -0.56 * width, -bottom - 0.07 * width, 1.12 * width, 0.14 * width, 0.07 * width
        )
        markup += inked(colour, body, outline=outline) if outline else fill(colour, body)
        markup += fill("#1C6650", box(-0.45 * width, -y, 0.24 * width, y - bottom, 0), opacity=0.16)
        markup += fill(
            SUNLIGHT,
            box(
                0.14 * width,
                -y + 0.3 * width,
                0.15 * width,
                max(1, y - bottom - 0.6 * width),
                0.07 * width,
            ),
            opacity=0.35,
        )
        light = mix(colour, SUNLIGHT, 0.35)
        markup += inked(light, knuckle, outline=outline) if outline else fill(light, knuckle)
        bottom, y = y, y + joint
    return place(
        markup,
        foot.real,
        foot.imag,
        degrees=(WIDTH / 2 - foot.real) / 600 + random.uniform(-1.2, 1.2),
    )


def _thicket(random: Random, ground: float, width: float, clearing: float, colour: str) -> str:
    """A rank of stems on both sides of the clearing."""
    tones = (mix(colour, "#2A8060", 0.15), mix(colour, SUNLIGHT, 0.22))
    stems = leaves = ""
    for step in range(0, WIDTH, round(16 + 3.2 * width)):
        x = step + random.uniform(-20, 20)
        if abs(x - WIDTH / 2) < clearing:
            continue
        stems += _culm(
            random,
            complex(x, ground + random.uniform(0, 24)),
            width * random.uniform(0.7, 1.2),
            colour,
        )
        for _ in range(4):
            root = complex(
                x + (WIDTH / 2 - x) * 0.03, random.uniform(-20, 120 + 0.4 * abs(x - WIDTH / 2))
            )
            leaves += _spray(random, root, random.choice((-10, 190)), 26 + 1.4 * width, tones)
    return stems + leaves


def _path(random: Random) -> str:
    middle = spline([1010 + 716j, 930 + 760j, 1040 + 840j, 930 + 950j, 820 + 1110j], 10)
    halves = [16 + 0.44 * (point.imag - 716) for point in middle]
    sides = [
        [point + side * half for point, half in zip(middle, halves, strict=True)]
        for side in (-1, 1)
    ]
    markup = wash(trace(sides[0] + sides[1][::-1]) + "Z", {716: "#DCDC98", 1080: "#D0AC6C"})
    for index in (7, 12, 16, 20, 24, 27, 30, 33, 36, 38):
        point, half = middle[index] + scatter(random, 12, 1), halves[index] * 0.56
        corners = [heading(angle) * half * random.uniform(0.8, 1.1) for angle in range(0, 360, 45)]
        rim = [point + complex(corner.real, 0.21 * corner.imag) for corner in corners]
        slab = trace(spline([*rim, rim[0]])) + "Z"
        markup += place(fill("#94865E", slab), 0, 0.07 * half) + fill("#E4D8B6", slab)
    for point in sides[0][8::2] + sides[1][8::2]:
        markup += plants.grass(
            random,
            point + scatter(random, 10, 4),
            (point.imag - 660) / 8,
            ("#4C9E58", "#A4D060"),
            7,
        )
    return markup


def _tufts(random: Random) -> str:
    feet = (960 + 930j + scatter(random, 900, 150) for _ in range(70))
    tones = ("#449854", "#A4D060")
    return "".join(plants.grass(random, foot, (foot.imag - 680) / 10, tones, 5) for foot in feet)


def _shoot(x: float, y: float, scale: float) -> str:
    husks = (
        "M-14 -50Q-8 -84 2 -100Q14 -80 15 -50Z",
        "M-22 -10L-18 -68Q8 -52 20 -24Z",
        "M24 0L20 -54Q-8 -36 -22 -4Z",
        "M-26 2L-24 -32Q4 -20 24 2Z",
    )
    colours = ("#A4D060", "#D8B064", "#C08E50", "#A87444")
    shoot = "".join(inked(*husk) for husk in zip(colours, husks, strict=True))
    return place(glow("#14503C", 0j, 60, 14, 0.6) + shoot, x, y, scale)


def _sunbeams() -> str:
    sun = 1500 - 420j
    beams = (
        trace([sun, sun + 1500 * heading(angle), sun + 1500 * heading(angle + spread)]) + "Z"
        for angle, spread in ((96, 3), (104, 5), (113, 2.5), (119, 5), (129, 3))
    )
    return blur(wash(" ".join(beams), {0: SUNLIGHT + "80", 950: SUNLIGHT + "00"}), 5)


def _foreground(random: Random) -> str:
    markup = glow("#14503C", 1500 + 975j, 190, 34, 0.6) + place(
        animals.panda(), 1500, 965, 1.05, -3
    )
    markup += glow("#14503C", 420 + 935j, 130, 24, 0.6) + place(
        buildings.stone_lamp("#BFC2AC"), 420, 935, 1.15
    )
    markup += land.rock(random, 520, 965, 44, "#A9B4A0") + land.rock(
        random, 330, 970, 60, "#A9B4A0"
    )
    markup += _shoot(1310, 985, 0.8) + _shoot(1262, 1005, 0.55) + _shoot(650, 985, 0.7)
    markup += place(animals.songbird(MARIGOLD), 528, 926, 0.75)
    for x, inward in ((0, 1), (WIDTH, -1)):
        for offset, width, colour in (
            (250, 38, "#7CBE52"),
            (135, 50, "#4FA656"),
            (14, 66, "#66B24E"),
        ):
            markup += _culm(random, x + inward * offset + 1090j, width, colour, 1.4)
        for offset, y, size in SPRAYS:
            root = complex(x + inward * offset, y + random.uniform(-20, 20))
            markup += _spray(random, root, 90 - inward * random.uniform(70, 100), size, LEAVES, 0.7)
        markup += place(buildings.lantern(cord=70, shine=0.3), x + inward * 345, 50, 0.7, 0)
        markup += plants.foliage(random, x + inward * 60 + 1080j, 150, 70, UNDERGROWTH)
        markup += plants.hedge(
            random,
            [x + 1000j, x + inward * 200 + 1050j, x + inward * 470 + 1100j],
            78,
            UNDERGROWTH,
            4,
        )
        markup += plants.grass(random, x + inward * 590 + 1090j, 110, UNDERGROWTH, 14)
        markup += plants.daisies(
            random, x + inward * 110 + 1045j, 170 + 35j, 18, 7.5, (CREAM, "#FFB3C4")
        )
    return markup


def paint() -> str:
    """The scene's markup."""
    random = Random(1)
    return (
        wash(CANVAS, {0: "#4FAE9C", 360: "#96CE94", 700: "#D2E090"})
        + glow(SUNLIGHT, 1180 + 60j, 720, 600, 0.8)
        + land.mountains(
            random,
            [(760, 220, 300), (1200, 240, 380), (980, 200, 190)],
            720,
            ("#6CB698", "#C0E0A0", "#B4D890"),
        )
        + _thicket(random, 700, 9, 190, "#74BC88")
        + glow("#CDE69C", 960 + 680j, 1100, 200, 0.8)
        + land.hill(
            [-20 + 670j, 500 + 690j, 1000 + 700j, 1500 + 686j, 1940 + 664j], "#B0D67E", "#4E9E58"
        )
        + hazy(place(buildings.pavilion("#2F9488"), 1010, 716, 0.56), AIR, 0.25)
        + _thicket(random, 712, 16, 270, "#58AC78")
        + plants.hedge(random, [0 + 724j, 500 + 724j, 880 + 712j], 34, ("#6CB474", "#B4DA80"), 9)
        + plants.hedge(
            random, [1140 + 712j, 1500 + 724j, 1920 + 724j], 34, ("#6CB474", "#B4DA80"), 8
        )
        + land.hill(
            [-20 + 760j, 400 + 776j, 960 + 812j, 1520 + 776j, 1940 + 760j], "#94CA62", "#3E9454"
        )
        + land.hill(
            [-20 + 860j, 420 + 880j, 900 + 950j, 1500 + 900j, 1940 + 870j], "#7CBE58", "#348A52"
        )
        + _tufts(random)
        + _path(random)
        + _thicket(random, 800, 26, 440, "#3E9862")
        + plants.hedge(random, [0 + 820j, 280 + 818j, 560 + 826j], 50, ("#3C9260", "#9CD064"), 4)
        + plants.hedge(
            random, [1380 + 826j, 1640 + 818j, 1920 + 820j], 50, ("#3C9260", "#9CD064"), 4
        )
        + "".join(
            glow(SUNLIGHT, 960 + 920j + scatter(random, 620, 130), 130, 22, 0.45) for _ in range(14)
        )
        + plants.daisies(random, 620 + 920j, 130 + 60j, 16, 4, (CREAM,))
        + plants.daisies(random, 1280 + 900j, 110 + 50j, 14, 4, (CREAM,))
        + _sunbeams()
        + land.sparks(random, 1050 + 480j, 640 + 380j, 36, "#FFF8C8")
        + _foreground(Random(2))
    )
