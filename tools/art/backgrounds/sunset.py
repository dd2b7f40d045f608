"""Evening on a river among limestone peaks, with a boat sailing home."""

from random import Random

from tools.art.backgrounds import animals, buildings, land, plants
from tools.art.backgrounds.brushes import CANVAS, WIDTH, glow, hazy, reflection, wash
from tools.art.svg import box, fade, fill, line, oval, place

SHORE = 700
SUN = 1090 + 500j
DUSK = "#6A3560"
DARK_LEAVES = ("#3E2650", "#8E4668")
AUTUMN = ("#A83A48", "#FFA648")


def _sky(random: Random) -> str:
    return (
        wash(
            CANVAS, {0: "#7C5AA6", 190: "#CF6F96", 370: "#F78E76", 540: "#FFB866", SHORE: "#FFCF78"}
        )
        + glow("#FFD880", SUN, 720, 460, 0.8)
        + land.cloud(random, 420, 330, 640, "#FFB796", "#E87C88")
        + land.cloud(random, 1680, 320, 560, "#FFB796", "#E87C88")
        + fill("#FFE9A8", oval(SUN.real, SUN.imag, 165), oval(SUN.real, SUN.imag, 130), opacity=0.2)
        + fade("#FFF6CC", "#FFDC82", oval(SUN.real, SUN.imag, 100))
        + land.streak(1170, 470, 250, "#FFA06E", 0.7)
        + land.streak(900, 350, 360, "#FFCB98", 0.55)
        + land.streak(930, 130, 380, "#F29AA4", 0.45)
        + land.flock(
            "#9A4A66", (930, 440, 0.6), (890, 462, 0.45), (968, 420, 0.42), (850, 432, 0.4)
        )
    )


def _peaks(random: Random) -> str:
    far = [
        (700, 95, 270),
        (830, 85, 190),
        (1330, 95, 240),
        (960, 90, 110),
        (1220, 80, 120),
        (1460, 90, 300),
        (1090, 120, 60),
    ]
    middle = [
        (540, 110, 370),
        (1590, 110, 390),
        (690, 90, 180),
        (1410, 95, 190),
        (280, 110, 350),
        (1830, 100, 360),
    ]
    near = [(80, 160, 470), (350, 125, 300), (1890, 160, 470)]
    return (
        land.mountains(random, far, SHORE, ("#E2828A", "#FFC890", "#FDB87C"), 2.6)
        + land.mountains(random, middle, SHORE, ("#A85A88", "#FFA27C", "#EE9682"), 2.8)
        + glow("#FFC79A", 560 + 660j, 420, 70, 0.6)
        + glow("#FFC79A", 1520 + 660j, 420, 70, 0.6)
        + land.mountains(random, near, SHORE + 6, ("#643C78", "#F0866E", "#B66484"), 3)
        + plants.hedge(random, [0 + 688j, 400 + 692j, 790 + 699j], 20, ("#98507A", "#CC7280"), 14)
        + plants.hedge(
            random, [1340 + 699j, 1600 + 692j, 1920 + 688j], 20, ("#98507A", "#CC7280"), 11
        )
    )


def _village(random: Random) -> str:
    houses = place(buildings.pagoda(5, "#584A80", "#E0704E"), 1700, 700, 0.58)
    markup = land.hill(
        [1470 + 772j, 1580 + 716j, 1740 + 680j, 1940 + 650j], "#7A4270", "#5A3462", 776
    )
    markup += plants.tree(random, 1850 + 760j, 240, AUTUMN, DUSK) + plants.tree(
        random, 1590 + 740j, 150, AUTUMN, DUSK
    )
    for x, half, floors in ((1500, 80, 1), (1660, 96, 1), (1830, 110, 2)):
        houses += line(*(f"M{x + half * i * 0.31} 770V794" for i in range(-2, 3)), width=5)
        houses += place(buildings.house(half, floors, "#584A80", "#F4C49A", 0.8), x, 772, 0.66)
    return markup + hazy(
        houses + fill(buildings.TIMBER, box(1390, 770, 540, 8, 2), box(1398, 752, 6, 42, 2)),
        DUSK,
        0.22,
    )


def _foreground(random: Random) -> str:
    markup = ""
    for x, inward in ((0, 1), (WIDTH, -1)):
        markup += plants.reeds(
            random, x + inward * 60 + 1030j, 240 - 40 * (inward < 0), DARK_LEAVES, "#C8704E"
        )
        markup += land.rock(random, x + inward * 150, 1060, 110, "#7A4A72")
        markup += plants.reeds(random, x + inward * 300 + 1095j, 210, DARK_LEAVES, "#C8704E")
        markup += land.rock(random, x + inward * 390, 1090, 62, "#7A4A72")
        markup += plants.hedge(random, [x + 1020j, x + inward * 220 + 1100j], 80, DARK_LEAVES)
        markup += plants.grass(random, x + inward * 480 + 1090j, 110, DARK_LEAVES)
        markup += land.sparks(random, x + inward * 220 + 930j, 240 + 110j, 14, "#FFE08A")
    return (
        markup
        + plants.maple_branch(
            random,
            [-30 + 60j, 150 + 104j, 320 + 70j, 480 + 84j, 620 + 44j],
            34,
            ("#C23A3C", "#FFB040"),
        )
        + plants.maple_branch(
            random, [1950 + 120j, 1830 + 70j, 1700 + 66j, 1570 + 24j], 26, ("#C23A3C", "#FFB040")
        )
    )


def paint() -> str:
    """The scene's markup."""
    peaks, village = _peaks(Random(7)), _village(Random(2))
    boat = hazy(place(buildings.boat("#DC4034", 1), 620, 935, 1.08), DUSK, 0.1)
    far_boat = hazy(place(buildings.boat(None, 1), 1270, 742, 0.3), "#B05A70", 0.55)
    cranes = (
        place(animals.crane(), *where)
        for where in ((1250, 235, 0.8), (1385, 170, 0.64), (1130, 290, 0.48))
    )
    return (
        _sky(Random(1))
        + peaks
        + wash(
            box(0, SHORE, WIDTH, 380, 0),
            {SHORE: "#FFC27A", 820: "#F08E7A", 950: "#BC6890", 1080: "#7C5098"},
        )
        + reflection(peaks, SHORE, 0.5)
        + glow("#FFE096", SUN.real + 790j, 200, 280, 0.75)
        + land.ripples(Random(3), SUN.real + 860j, 100 + 160j, 70, "#FFF0B4", 0.9)
        + land.ripples(Random(4), 960 + 900j, 900 + 180j, 80, "#FFC9A0", 0.4)
        + reflection(village, 792, 0.45)
        + reflection(boat, 935, 0.4)
        + village
        + far_boat
        + boat
        + land.ripples(Random(6), 630 + 937j, 170 + 5j, 9, "#FFD9B0", 0.8)
        + "".join(cranes)
        + _foreground(Random(5))
    )
