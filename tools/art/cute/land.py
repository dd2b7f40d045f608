"""Animals on four legs."""

from tools.art.cute.features import (
    BISCUIT,
    BLUSH,
    BROWN,
    INK,
    LEAF,
    LIME,
    ORANGE,
    PINK,
    RED,
    SNOW,
    cheek,
    cheeks,
    eye,
    eyes,
    happy,
    laugh,
    muzzle,
    smile,
)
from tools.art.svg import (
    COCOA,
    MARIGOLD,
    WHITE,
    box,
    clip,
    fill,
    gloss,
    line,
    mirror,
    oval,
    pair,
    solid,
    star,
    symmetric,
    tube,
    turn,
)


def fox() -> str:
    ear = "M40 122C22 78 26 38 40 4C76 16 104 42 116 72Z"
    inner = "M54 100C46 78 48 56 54 38C72 48 86 60 94 78Z"
    head = symmetric(
        "M128 62C80 62 46 80 34 120C28 136 20 148 6 156L24 166L16 180C56 196 100 234 128 234"
    )
    mask = symmetric("M128 192C116 192 112 172 98 162C72 146 30 146 0 156V240H128")
    tips = fill(COCOA, *pair("M10 0H90L78 24Q50 26 22 50Z"))
    return (
        solid(ORANGE, *pair(ear), marks=tips + fill(BISCUIT, *pair(inner)))
        + solid(
            ORANGE,
            head,
            marks=fill("#F3DCC6", mask)
            + clip(fill(SNOW, "M0 140H250Q190 190 128 222Q60 200 0 166Z"), mask),
        )
        + fill(BISCUIT, *pair(oval(90, 112, 10, 6)))
        + cheeks(128, 174, 68, 14)
        + eyes(128, 146, 44, 15)
        + line("M106 199q11 16 22 0q11 16 22 0", colour=INK, width=5)
        + fill(INK, "M114 182Q128 174 142 182Q141 195 128 198Q115 195 114 182Z")
        + gloss(124, 183, 4, -10)
        + gloss(90, 84, 15, -20)
    )


def panda() -> str:
    fur = "#453B45"
    patches = pair(turn(oval(82, 138, 25, 33), 28, 82, 138))
    head = (
        "M128 48C196 48 236 104 236 154C236 206 184 226 128 226C72 226 20 206 20 154"
        "C20 104 60 48 128 48Z"
    )
    return (
        solid(fur, *pair(oval(54, 64, 35)), marks=fill("#74636F", *pair(oval(56, 68, 17))))
        + solid(SNOW, head)
        + fill(fur, *patches)
        + fill(WHITE, *pair(oval(87, 134, 13, 14)))
        + eyes(128, 135, 40, 9.5)
        + cheeks(128, 182, 74, 16)
        + laugh(128, 180, 14)
        + fill(INK, "M113 157Q128 149 143 157Q141 171 128 173Q115 171 113 157Z")
        + solid(
            LEAF,
            "M128 50C112 34 118 16 130 8C144 22 142 38 128 50Z",
            "M130 50C136 32 154 26 170 30C164 46 148 54 130 50Z",
            outline=5,
        )
    )


def cat() -> str:
    fur, stripe = "#97A3BD", "#66708F"
    ear = "M38 84C30 58 32 32 40 12C62 16 82 28 94 46Z"
    brow = line("M110 36v24M90 38l3 16M130 38l-3 16", colour=stripe, width=8)
    body = "M74 140C52 170 42 206 54 228Q60 240 80 240H140Q160 240 166 228C178 206 168 170 146 140Z"
    return (
        tube(fur, "M160 222C214 230 226 194 214 170C204 150 210 132 226 128", width=24)
        + solid(fur, body, marks=fill(SNOW, oval(110, 180, 28, 44)))
        + solid(SNOW, oval(88, 229, 18, 13), outline=5)
        + solid(SNOW, oval(132, 229, 18, 13), outline=5)
        + solid(
            fur,
            *pair(ear, 110),
            oval(110, 98, 84, 62),
            marks=brow + fill(SNOW, oval(110, 138, 38, 30)),
        )
        + fill(PINK, *pair("M48 60Q44 44 48 30Q62 34 72 44Z", 110))
        + cheeks(110, 122, 54, 12)
        + eyes(110, 100, 36, 12)
        + muzzle(110, 116, BLUSH)
        + line(*pair("M38 106L10 100M38 120L12 126", 110), width=5)
        + solid(MARIGOLD, oval(110, 172, 11), outline=5)
    )


def rabbit() -> str:
    left = "M82 130C52 90 46 22 76 10C108 4 122 70 118 124Z"
    right = (
        "M138 124C134 76 140 26 174 20C204 16 230 50 228 78C212 86 194 74 186 62"
        "C188 90 182 112 172 132Z"
    )
    head = (
        "M128 104C176 104 200 140 206 180C212 224 170 244 128 244C86 244 44 224 50 180"
        "C56 140 80 104 128 104Z"
    )
    inner = (
        "M94 104C76 80 68 36 80 30C94 30 104 72 103 102Z",
        "M151 102C150 76 154 48 168 42C174 60 170 86 161 104Z",
    )
    return (
        solid("#FFF4F2", left, right, head, marks=fill(PINK, *inner))
        + line("M186 62Q184 52 178 46", width=5)
        + cheeks(128, 200, 54, 14)
        + eyes(128, 174, 36, 12)
        + solid(WHITE, box(120, 204, 16, 17, 4), outline=3.5)
        + muzzle(128, 189, BLUSH)
        + solid(
            RED, "M176 122L156 96Q140 110 146 128Z", "M176 122L208 116Q210 138 192 148Z", outline=5
        )
        + solid(RED, oval(175, 123, 8), outline=4)
    )


def pig() -> str:
    deep = "#FF7FA6"
    ear = "M42 92C30 72 28 50 36 32C60 34 80 46 90 64Z"
    legs = (box(58, 184, 42, 50, 16), box(150, 184, 42, 50, 16))
    return (
        tube(deep, "M214 128C252 126 250 84 232 90C220 96 234 114 250 100", width=6, outline=4.5)
        + solid(deep, *pair(ear, 100), marks=fill("#DB5583", *pair(oval(56, 64, 11, 16), 100)))
        + solid(
            PINK, oval(120, 138, 104, 80), *legs, marks=fill("#B9557A", box(40, 222, 170, 20, 1))
        )
        + fill("#FF6F96", *pair(oval(40, 152, 14, 10), 98), opacity=0.8)
        + eyes(98, 118, 42, 12)
        + solid(deep, oval(98, 148, 32, 23), outline=5)
        + fill("#9C3552", *pair(oval(87, 148, 6, 9), 98))
        + smile(98, 185, 10)
        + gloss(176, 92, 16, 35)
    )


def elephant() -> str:
    hide = "#8FB4E8"
    ear = "M92 62C66 22 10 30 8 88C6 140 40 184 80 156Z"
    inner = fill("#FFC0D2", *pair("M80 76C60 48 26 54 26 92C26 126 48 156 74 140Z"))
    trunk = (
        "M104 150C100 206 118 238 156 238C180 238 198 224 202 200Q190 186 174 192"
        "C170 204 164 208 158 206C148 202 150 176 152 150Z"
    )
    return (
        solid("#7C9FDC", *pair(ear), marks=inner)
        + solid(SNOW, *pair("M84 150Q72 174 60 184Q88 192 102 164Z"), outline=5)
        + solid(hide, oval(128, 110, 66, 68), trunk)
        + line(
            "M117 156q11 5 22 0M118 174q10 5 20 0M124 194q9 1 16 -4", colour="#5F7FBE", width=4.5
        )
        + cheeks(128, 136, 44, 12)
        + eyes(128, 112, 31)
        + line("M128 40q-2 -12 -12 -16M130 40q4 -12 14 -14", width=5)
        + gloss(100, 66, 15, -30)
    )


def hedgehog() -> str:
    spines = star(146, 140, 108, 80, 13, 0.14)
    flecks = line(
        "M126 82l6 -16M164 92l12 -14M186 124l18 -6M184 160l18 4M152 122l12 -10",
        colour="#D79E66",
        width=7,
    )
    face = (
        "M112 104C80 100 66 124 52 140C42 150 26 152 16 154C22 196 62 222 112 222"
        "C152 222 166 200 158 172C152 148 144 110 112 104Z"
    )
    return (
        solid(BROWN, oval(84, 228, 18, 12), oval(160, 234, 18, 10))
        + solid("#8E5531", spines, marks=flecks)
        + solid(BISCUIT, face)
        + solid(BISCUIT, oval(130, 118, 14), marks=fill(PINK, oval(129, 120, 7)), outline=5)
        + fill(INK, oval(18, 153, 13))
        + eye(82, 156, 12)
        + cheek(108, 182, 15)
        + line("M52 186q14 12 28 2", colour=INK, width=5)
    )


def frog() -> str:
    belly = fill("#F1FAC0", oval(128, 226, 46, 44))
    foot = (oval(30, 224, 15, 11), oval(52, 229, 15, 11), oval(74, 228, 14, 11))
    return (
        solid(LEAF, *pair(turn(oval(50, 194, 28, 38), -30, 50, 194)))
        + solid(LIME, oval(128, 186, 66, 48), marks=belly)
        + solid(LIME, *foot, *map(mirror, foot), outline=5)
        + solid(LIME, oval(128, 118, 106, 58), *pair(oval(72, 62, 37)))
        + fill(WHITE, *pair(oval(72, 62, 25)))
        + eyes(128, 63, 53, 15)
        + cheeks(128, 124, 76, 16)
        + laugh(128, 116, 30)
        + fill(INK, *pair(oval(118, 96, 3.2)))
    )


def turtle() -> str:
    skin = "#C4E265"
    plate = "M66 100L112 96L130 128L112 158H68L48 130Z"
    seams = "M66 100L52 66M112 96L126 60M130 128H190M48 130H14M112 158l6 24M68 158l-6 24"
    plates = fill("#6FD6A0", plate) + line(plate, seams, colour="#1F7A5C")
    legs = (
        turn(box(36, 170, 46, 62, 22), 18, 60, 190),
        turn(box(116, 170, 46, 62, 22), -18, 140, 190),
    )
    return (
        solid(skin, "M28 172Q12 178 4 170Q6 196 36 196Z", *legs)
        + solid(skin, oval(198, 92, 52, 47), "M140 150L176 100L206 120Q200 176 150 186Z")
        + solid("#2FA87C", "M18 176C10 96 46 60 92 60C140 60 170 108 168 176Z", marks=plates)
        + solid(
            BISCUIT,
            "M20 168Q94 182 166 168C180 168 180 188 168 190Q94 204 18 190C6 188 6 168 20 168Z",
        )
        + happy(202, 90, 21, 10)
        + gloss(48, 94, 14, -55)
        + gloss(182, 62, 10, -30)
    )


DRAWINGS = (fox, panda, cat, rabbit, pig, elephant, hedgehog, frog, turtle)
