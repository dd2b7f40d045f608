"""Fruit, vegetables and sweets."""

from tools.art.cute.features import (
    BROWN,
    INK,
    LEAF,
    LIME,
    ORANGE,
    PINK,
    RED,
    SNOW,
    YELLOW,
    eyes,
    happy,
    laugh,
    shut_eye,
    smile,
)
from tools.art.svg import (
    CARAMEL,
    CORAL,
    JADE,
    MARIGOLD,
    PLUM,
    SKY,
    WHITE,
    blur,
    box,
    fill,
    gloss,
    line,
    oval,
    pair,
    solid,
    symmetric,
    tilt,
    tube,
    turn,
)


def strawberry() -> str:
    berry = symmetric("M128 62C86 44 30 60 30 116C30 168 92 242 128 242")
    crown = symmetric("M128 40Q96 22 72 30Q78 44 88 50Q62 54 48 74Q76 86 102 74Q108 92 128 102")
    seeds = [
        seed
        for x, y in ((56, 112), (90, 104), (78, 182), (110, 196))
        for seed in pair(oval(x, y, 4, 6.5))
    ]
    return (
        solid("#F43B55", berry, marks=fill("#FFE9A0", *seeds, oval(128, 220, 4, 6.5)))
        + tube(LEAF, "M128 44Q126 24 138 14", width=11)
        + solid(LEAF, crown, outline=5)
        + happy(128, 142, 32, 11)
    )


def cherries() -> str:
    def cherry(x: float, y: float) -> str:
        shape = symmetric(f"M{x} {y - 42}c-28 -16 -54 8 -54 42c0 30 24 50 54 50", x)
        return solid("#D92650", shape) + gloss(x - 28, y - 22, 12, -50)

    return (
        cherry(190, 176)
        + cherry(66, 190)
        + tube(LIME, "M66 148C72 96 104 54 142 26C160 62 184 90 190 134", width=8, outline=5)
        + solid(
            LEAF,
            "M140 28C112 0 62 10 42 48C80 68 122 60 140 28Z",
            marks=line("M140 28Q100 30 72 42", colour="#2E8440", width=4),
        )
        + eyes(66, 192, 21, 9)
        + smile(66, 206, 8)
        + shut_eye(169, 178, 9)
        + shut_eye(211, 178, 9)
        + laugh(190, 190, 9)
    )


def banana() -> str:
    back = "M196 48C170 104 100 132 22 108Q10 112 14 126C50 190 196 196 212 56Z"
    front = "M198 48C190 126 130 178 42 188Q30 196 38 208C112 262 276 212 218 48Z"
    return (
        solid("#F7C52B", back, marks=fill(BROWN, oval(12, 114, 14, 18)))
        + solid("#FFE04F", front, marks=fill(BROWN, oval(34, 198, 14, 18)))
        + solid("#A9B43C", "M192 56L188 20Q202 10 218 16L222 54Q208 62 192 56Z", outline=5)
        + tilt(happy(168, 180, 22, 9), -32, 168, 180)
        + gloss(84, 134, 18, 0)
    )


def grapes() -> str:
    berries = (
        (128, 216),
        (98, 174),
        (158, 174),
        (68, 128),
        (188, 128),
        (92, 84),
        (164, 84),
        (128, 126),
    )
    bunch = "".join(
        solid("#8B4FC6", oval(x, y, 32), outline=5) + gloss(x - 11, y - 14, 9) for x, y in berries
    )
    leaf = "M130 50C138 14 184 4 222 26C208 64 162 76 130 50Z"
    return tilt(
        tube(BROWN, "M128 90Q130 40 108 18", width=12)
        + bunch
        + solid(
            LEAF, leaf, marks=line("M132 48Q164 34 196 32", colour="#2E8440", width=4), outline=5
        ),
        16,
    )


def watermelon() -> str:
    def wedge(radius: float) -> str:
        return f"M{128 - radius} 76A{radius} {radius + 30} 0 0 0 {128 + radius} 76Z"

    pips = [
        pip
        for x, y, a in ((62, 102, 55), (78, 162, 35), (112, 186, 10))
        for pip in pair(turn(oval(x, y, 4.5, 8), a, x, y))
    ]
    flesh = fill("#EAFBC8", wedge(106)) + solid("#FF5468", wedge(96), outline=0) + fill(INK, *pips)
    return tilt(solid("#2FA653", wedge(124), marks=flesh) + happy(128, 120, 31, 12), -24)


def pineapple() -> str:
    crown = symmetric("M128 4Q112 22 110 42Q94 24 72 22Q76 44 88 62Q70 56 50 62Q68 92 104 104H128")
    lattice = [stroke for x in range(-60, 200, 42) for stroke in pair(f"M{x} 84l170 170")]
    skin = line(*lattice, colour="#D9822B", width=5) + blur(
        fill("#FFC843", oval(128, 174, 48, 30)), 5
    )
    return (
        solid("#2FA86C", crown)
        + solid(MARIGOLD, box(50, 92, 156, 154, 68), marks=skin)
        + happy(128, 166, 27)
        + gloss(90, 120, 13)
    )


def carrot() -> str:
    root = symmetric("M128 62C84 62 62 76 64 112C68 164 100 234 118 262Q123 268 128 268")
    tops = [turn(oval(128, 26, 21, 44), angle, 128, 76) for angle in (-36, 36, 0)]
    ridges = line("M74 176h30M148 196h26M100 222h22M166 92h24", colour="#D45A14", width=6)
    return tilt(
        "".join(solid(LEAF, top, outline=5) for top in tops)
        + solid(ORANGE, root, marks=ridges)
        + happy(128, 122, 27, 11)
        + gloss(100, 86, 12, -30),
        40,
    )


def avocado() -> str:
    skin = symmetric("M128 12C88 12 78 48 70 84C62 112 40 130 40 168C40 218 82 246 128 246")
    flesh = symmetric("M128 27C98 27 91 56 84 88C76 118 55 134 55 168C55 208 90 231 128 231")
    return tilt(
        solid(
            "#3E8E3E",
            skin,
            marks=fill("#B4DE5A", flesh)
            + blur(fill("#F1F7A8", oval(128, 166, 58, 52), oval(128, 92, 32, 50)), 5),
        )
        + solid(BROWN, oval(128, 174, 37), outline=5)
        + gloss(115, 158, 11)
        + happy(128, 90, 20, 9),
        -14,
    )


def peach() -> str:
    fruit = (
        "M134 18C112 46 26 62 26 140C26 198 76 222 128 214C180 222 230 198 230 140"
        "C230 72 162 56 134 18Z"
    )
    bloom = blur(fill("#FF5F86", oval(140, 40, 78, 70)), 22)
    leaf = "M128 216C104 184 50 184 14 210C44 246 104 250 128 216Z"
    return (
        solid(
            "#FFC2A6",
            fruit,
            marks=bloom + line("M134 22C164 56 172 84 168 110", colour="#E0506E", width=5),
        )
        + solid(
            JADE,
            *pair(leaf),
            marks=line(*pair("M124 216Q90 212 54 214"), colour="#25795C", width=4),
            outline=5,
        )
        + happy(122, 138, 34, 11)
        + gloss(72, 88, 17, -45)
    )


def mushroom() -> str:
    cap = (
        "M128 20C196 20 244 76 244 118C244 146 190 148 128 148C66 148 12 146 12 118"
        "C12 76 60 20 128 20Z"
    )
    spots = fill(
        SNOW,
        oval(122, 62, 26, 22),
        oval(50, 98, 22, 21),
        oval(196, 92, 24, 22),
        oval(128, 120, 16, 12),
        oval(176, 32, 15, 10),
    )
    stem = "M86 136C80 170 66 196 72 218C78 244 178 244 184 218C190 196 176 170 170 136Z"
    return (
        solid("#FFF0D2", stem)
        + solid(RED, cap, marks=spots)
        + happy(128, 186, 25, 9)
        + gloss(68, 54, 14, -38)
    )


def ice_cream() -> str:
    waffle = line(
        *(s for x in range(20, 170, 28) for s in pair(f"M{x} 140l110 110")),
        colour="#B9763F",
        width=4,
    )
    frill = [oval(x, 138, 20, 18) for x in (66, 107, 149, 190)]
    sprinkles = line("M150 52l10 6M176 78l4 10", colour=PLUM) + line(
        "M122 58l10 -3M80 84l-4 9", colour=CORAL
    )
    return tilt(
        solid(CARAMEL, "M70 146L116 232Q128 248 140 232L186 146Z", marks=waffle)
        + solid("#8CE6CB", oval(128, 98, 74, 62), *frill, marks=sprinkles)
        + solid(RED, oval(128, 28, 16), outline=5)
        + happy(128, 102, 26)
        + gloss(96, 60, 12),
        -18,
    )


def cupcake() -> str:
    pleats = line(*pair("M82 170L92 240"), *pair("M113 170L116 240"), colour="#2C6FB8")
    swirl = (
        box(26, 112, 204, 58, 29),
        box(52, 72, 152, 56, 28),
        "M84 84C80 46 124 48 130 14C166 26 182 56 172 84Z",
    )
    folds = line("M56 114Q110 122 150 108M86 76Q120 82 146 68", colour="#DB5F8C", width=5)
    sprinkles = line("M170 94l12 5M46 140l8 -8M128 48l9 5", colour=YELLOW, width=7) + line(
        "M82 96l12 2M200 134l8 9", colour=WHITE, width=7
    )
    return (
        solid(SKY, "M46 160H210L188 234Q184 244 172 244H84Q72 244 68 234Z", marks=pleats)
        + solid(PINK, *swirl, marks=folds + sprinkles)
        + happy(128, 138, 28, 9)
    )


DRAWINGS = (
    strawberry,
    cherries,
    banana,
    grapes,
    watermelon,
    pineapple,
    carrot,
    avocado,
    peach,
    mushroom,
    ice_cream,
    cupcake,
)
