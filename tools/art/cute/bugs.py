"""The small creatures of the garden."""

from tools.art.cute.features import BISCUIT, BLUE, RED, VIOLET, YELLOW, cheek, eyes, happy, smile
from tools.art.svg import (
    COCOA,
    MARIGOLD,
    SKY,
    WHITE,
    fill,
    gloss,
    line,
    oval,
    pair,
    solid,
    tilt,
    turn,
)


def snail() -> str:
    body = (
        "M46 84C76 84 86 108 84 140C84 170 110 184 160 188C200 192 226 204 244 222"
        "Q240 232 220 232H76C30 232 16 196 14 140C12 104 22 84 46 84Z"
    )
    spiral = (
        "M160 134c-12 2 -14 -18 2 -21c24 -4 32 30 10 42c-32 16 -62 -16 -48 -48c14 -32 66 -34 88 4"
    )
    return (
        line("M38 88L26 48M60 88L72 48", width=7)
        + solid(BISCUIT, oval(25, 42, 10), oval(73, 42, 10), outline=5)
        + solid("#FFE09A", body)
        + solid("#E468A8", oval(158, 128, 74, 76))
        + line(spiral, colour="#8F2C66", width=9)
        + gloss(124, 76, 15, -30)
        + eyes(49, 126, 17, 9)
        + smile(49, 146, 9)
        + cheek(32, 160, 9)
    )


def bee() -> str:
    stripes = line("M134 80Q162 156 130 236", "M186 84Q212 156 180 232", colour="#4A3028", width=26)
    return (
        solid("#BFE8FF", turn(oval(182, 66, 28, 44), 38, 182, 66))
        + solid("#DDF4FF", turn(oval(130, 56, 30, 46), -8, 130, 56))
        + line("M134 86L128 48", colour=SKY, width=5)
        + line("M56 108Q50 78 32 70M82 98Q84 70 70 54M216 156H246", width=7)
        + fill(COCOA, oval(29, 69, 11), oval(68, 52, 11), "M212 138L250 156L212 174Z")
        + solid(YELLOW, oval(120, 158, 102, 70), marks=stripes)
        + happy(76, 152, 24)
        + gloss(74, 112, 14, -22)
    )


def butterfly() -> str:
    upper = "M124 124C108 62 60 22 22 32C-2 46 10 112 46 132Q84 146 124 134Z"
    lower = "M124 134C84 128 38 144 36 186C38 226 78 236 100 212Q122 184 124 134Z"
    panes = fill("#A5E6FF", *pair("M104 116C90 82 62 54 36 54C26 70 36 104 58 114Q80 122 104 116Z"))
    return (
        solid(VIOLET, *pair(lower), marks=fill(YELLOW, *pair(oval(74, 188, 17))))
        + solid(BLUE, *pair(upper), marks=panes + fill(WHITE, *pair(oval(56, 84, 11))))
        + line(*pair("M120 76Q116 44 100 32"))
        + fill(COCOA, *pair(oval(98, 30, 9)))
        + solid(MARIGOLD, oval(128, 158, 15, 52), marks=line("M110 150h36M110 174h36", width=5))
        + solid(BISCUIT, oval(128, 98, 28, 26))
        + eyes(128, 95, 12, 6)
        + smile(128, 107, 6)
    )


def ladybird() -> str:
    dark = "#453540"
    spots = fill(dark, *pair(oval(86, 142, 18)), *pair(oval(92, 196, 14)), *pair(oval(48, 174, 14)))
    return tilt(
        line(*pair("M54 126L26 112M46 166L18 168M60 206L38 226"), width=11)
        + line(*pair("M110 42Q104 22 88 16"), width=7)
        + fill(COCOA, *pair(oval(86, 16, 10)))
        + solid(dark, oval(128, 80, 54, 44))
        + solid(
            RED,
            (
                "M128 106C160 84 212 100 212 160C212 210 172 238 128 238C84 238 44 210 44 160"
                "C44 100 96 84 128 106Z"
            ),
            marks=spots + line("M128 104V240"),
        )
        + fill(WHITE, *pair(oval(106, 70, 15)))
        + eyes(128, 70, 21, 8.5)
        + gloss(72, 116, 13, -40),
        32,
    )


DRAWINGS = (snail, bee, butterfly, ladybird)
