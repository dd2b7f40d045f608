"""Plants, toys and everyday things."""

from tools.art.cute.features import (
    BLUE,
    BROWN,
    LEAF,
    ORANGE,
    PINK,
    RED,
    SNOW,
    TEAL,
    YELLOW,
    eyes,
    happy,
    smile,
)
from tools.art.svg import (
    CORAL,
    MARIGOLD,
    PLUM,
    blur,
    box,
    fill,
    gloss,
    line,
    mirror,
    oval,
    pair,
    solid,
    star,
    symmetric,
    tilt,
    tube,
)


def lantern() -> str:
    glow = blur(fill("#FFB24A", oval(128, 112, 52, 42)), 18)
    ribs = line(
        oval(128, 110, 70, 72),
        *pair("M116 40Q98 56 94 72"),
        *pair("M116 180Q98 164 94 148"),
        colour="#C42B2B",
        width=4.5,
    )
    return (
        line("M112 28C112 0 144 0 144 28M128 190V210")
        + solid(
            MARIGOLD,
            "M118 210H138L150 250H106Z",
            marks=line("M121 226l-2 24M135 226l2 24", colour="#D9822B", width=4),
            outline=5,
        )
        + solid(RED, oval(128, 110, 100, 72), marks=glow + ribs)
        + solid(MARIGOLD, box(88, 26, 80, 20, 8), box(88, 174, 80, 20, 8), outline=5)
        + happy(128, 104, 29, 11)
        + gloss(60, 76, 15, -48)
    )


def teapot() -> str:
    china = "#F2F9FF"
    band = fill(
        "#3F74D6", "M40 198" + "q12 -18 24 0" * 8 + "V240H40Z", "M40 80H230V106Q136 124 40 106Z"
    )
    return (
        tube("#4F84E0", "M198 118C256 96 258 186 196 190", width=14)
        + solid(china, "M70 196C26 190 34 140 8 108Q20 96 38 102C50 118 50 138 70 140Z")
        + solid("#4F84E0", box(92, 222, 84, 18, 8))
        + solid(china, oval(134, 156, 84, 74), marks=band)
        + solid(MARIGOLD, oval(136, 48, 14), outline=5)
        + solid("#4F84E0", "M88 94C92 54 180 54 184 94Q136 104 88 94Z", outline=5)
        + happy(134, 144, 31, 11)
        + gloss(114, 76, 10, -20)
    )


def umbrella() -> str:
    canopy = (
        "M10 134C12 66 66 28 128 28C190 28 244 66 246 134Q216 112 186 136Q157 114 128 138"
        "Q99 114 70 136Q40 112 10 134Z"
    )
    panel = "M128 28C90 48 72 90 70 140H128Z"
    side = "M128 28C166 48 184 90 186 140H260V0Z"
    panels = (
        fill(YELLOW, panel)
        + fill(MARIGOLD, side)
        + line(*pair("M128 28C90 48 72 90 70 140"), "M128 28V140", width=4)
    )
    return tilt(
        tube(BROWN, "M128 14V196C128 232 82 232 82 198", width=15)
        + solid(PLUM, canopy, marks=panels)
        + gloss(54, 76, 16, -50),
        18,
    )


def gold_star() -> str:
    return tilt(
        solid(YELLOW, star(128, 136, 134, 68, soft=0.24))
        + happy(128, 134, 29, 12)
        + gloss(114, 64, 15, -64),
        -10,
    )


def tulip() -> str:
    leaf = "M126 244C70 244 34 204 28 150C82 156 120 192 126 244Z"
    return (
        tube(LEAF, "M128 140V240", width=13)
        + solid(
            LEAF,
            *pair(leaf),
            marks=line(*pair("M120 238Q94 204 62 182"), colour="#2E8440", width=4),
        )
        + solid("#E83E86", "M92 64Q102 24 128 8Q154 24 164 64L128 110Z")
        + solid("#FF6FA8", symmetric("M128 72Q100 32 62 22C46 84 56 156 128 156"))
        + happy(128, 104, 26)
        + gloss(76, 58, 13, -85)
    )


def cactus() -> str:
    green = "#3FB573"
    prickles = line(
        "M108 140v12M148 142v12M128 156v12M106 56v10M150 56v10M44 84v10M212 62v10",
        colour="#DDF7C8",
        width=4.5,
    )
    return (
        tube(green, "M100 140H76Q44 140 44 108V82M156 120H182Q212 120 212 90V60", width=32)
        + solid(green, box(86, 26, 84, 170, 42))
        + prickles
        + solid(PINK, star(154, 28, 27, 13, 5, 0.45), outline=4.5)
        + fill(YELLOW, oval(154, 28, 6))
        + solid("#DE7B4A", "M78 196H178L168 238Q166 246 156 246H100Q90 246 88 238Z")
        + solid("#EE9460", box(68, 180, 120, 26, 9))
        + happy(128, 96, 19, 9)
    )


def rainbow() -> str:
    colours = (RED, ORANGE, YELLOW, LEAF, BLUE)
    radii = range(103, 30, -15)
    arcs = [f"M{128 - r} 176V126A{r} {r} 0 0 1 {128 + r} 126V176" for r in radii]
    cloud = (oval(26, 192, 22), oval(56, 174, 31), oval(88, 194, 22), oval(56, 202, 32, 20))
    return (
        line(*arcs, width=28)
        + "".join(line(arc, colour=c, width=16) for arc, c in zip(arcs, colours, strict=True))
        + gloss(72, 42, 15, -35)
        + solid("#F4FBFF", *cloud)
        + solid("#F4FBFF", *map(mirror, cloud))
        + "".join(eyes(x, 184, 16, 7.5) + smile(x, 198, 7) for x in (56, 200))
    )


def boat() -> str:
    stripes = line("M130 92H240M130 136H240", colour=CORAL, width=21)
    waves = "M14 222" + "q19 -22 38 0" * 6 + "Q240 244 216 244H40Q16 244 14 222Z"
    return (
        tube(BROWN, "M122 14V180", width=7, outline=5)
        + solid(SNOW, "M138 22C190 54 218 106 222 158H138Z", marks=stripes, outline=5)
        + solid(YELLOW, "M106 52V158H30Q58 96 106 52Z", outline=5)
        + solid("#3568C4", "M22 176H234Q222 226 190 232H66Q34 226 22 176Z")
        + fill(SNOW, *(oval(x, 194, 8) for x in (90, 128, 166)))
        + solid("#7FD3F7", waves, outline=5)
    )


def gift() -> str:
    ribbon = solid(MARIGOLD, box(110, 60, 36, 200, 1), outline=4)
    dots = fill(
        "#D8FFF6",
        *(dot for x, y in ((62, 156), (88, 184), (62, 212)) for dot in pair(oval(x, y, 9))),
    )
    loop = "M128 78C112 30 70 6 54 32C40 62 82 82 128 78Z"
    return (
        solid("#1FA9AE", box(38, 116, 180, 124, 14), marks=dots + ribbon)
        + solid(
            MARIGOLD,
            *pair(loop),
            marks=fill("#C9731F", *pair("M120 74C104 50 82 38 76 46C74 58 96 70 120 74Z")),
        )
        + solid(TEAL, box(24, 82, 208, 44, 12), marks=ribbon)
        + solid(MARIGOLD, oval(128, 70, 18, 16), outline=5)
        + gloss(56, 96, 15, 0)
    )


def rocket() -> str:
    hull = symmetric("M128 -14C70 30 68 120 92 192H128")
    paint = solid(RED, "M60 -20H196V40Q128 58 60 40Z", outline=4) + line(
        "M70 166Q128 180 186 166", colour=RED, width=12
    )
    return tilt(
        solid(
            ORANGE,
            "M102 198C90 232 112 254 128 274C144 254 166 232 154 198Z",
            marks=fill(YELLOW, "M114 196Q108 228 128 248Q148 228 142 196Z"),
            outline=5,
        )
        + solid(RED, *pair("M86 120C52 140 40 176 46 214Q68 192 98 186Z"))
        + solid("#66708F", box(100, 186, 56, 18, 6), outline=5)
        + solid("#EDF2FF", hull, marks=paint)
        + solid(MARIGOLD, oval(128, 100, 28), outline=4.5)
        + solid(BLUE, oval(128, 100, 17), outline=3.5)
        + gloss(122, 93, 7),
        42,
    )


DRAWINGS = (lantern, teapot, umbrella, gold_star, tulip, cactus, rainbow, boat, gift, rocket)
