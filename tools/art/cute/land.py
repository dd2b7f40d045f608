"""Animals with fur, and the other creatures of the garden floor."""

from tools.art.cute.features import (
    BISCUIT,
    BLUE,
    BLUSH,
    BROWN,
    INK,
    LEAF,
    LIME,
    ORANGE,
    PINK,
    RED,
    SNOW,
    VIOLET,
    YELLOW,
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
    SKY,
    WHITE,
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
    turn,
)


def fox() -> str:
    ear = "M42 118C24 78 26 42 36 16C72 22 102 44 116 72Z"
    inner = "M54 96C45 76 45 56 49 39C68 46 84 58 92 74Z"
    head = symmetric(
        "M128 58C84 58 52 76 40 116C34 132 24 144 10 152L26 162L18 174C56 196 96 230 128 230"
    )
    mask = "M0 148C44 128 100 146 116 200L128 206V240H0Z"
    tips = fill(COCOA, *pair("M10 0H90L78 30Q50 34 26 58Z"))
    return (
        solid(ORANGE, *pair(ear), marks=tips + fill(BISCUIT, *pair(inner)))
        + solid(ORANGE, head, marks=solid(SNOW, *pair(mask), outline=0))
        + fill(BISCUIT, *pair(oval(94, 114, 10, 6)))
        + cheeks(128, 172, 66)
        + eyes(128, 146, 42, 13)
        + fill(INK, "M111 194Q128 184 145 194Q144 210 128 213Q112 210 111 194Z")
        + gloss(123, 195, 5, -10)
        + gloss(92, 82, 15, -22)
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
        solid("#FFEFF2", left, right, head, marks=fill(PINK, *inner))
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
    ear = "M46 104C20 96 12 60 20 36C50 28 86 38 100 60Z"
    return (
        solid("#FF7FA6", *pair(ear))
        + solid(PINK, oval(128, 142, 104, 88))
        + fill("#FF6F96", *pair(oval(54, 164, 17, 12)), opacity=0.8)
        + eyes(128, 124, 50, 12)
        + solid("#FF7FA6", oval(128, 160, 39, 28), outline=5)
        + fill("#9C3552", *pair(oval(114, 160, 7, 11)))
        + smile(128, 203, 12)
        + gloss(82, 82, 18, -28)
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
        + solid(SNOW, *pair("M86 156Q72 180 76 198Q98 190 106 166Z"), outline=5)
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
    plates = line(
        (
            "M78 96L124 92L142 124L122 156H80L60 126ZM78 96L62 66M124 92L136 60M142 124H190"
            "M60 126H14M122 156l6 24M80 156l-6 24"
        ),
        colour="#1F7A5C",
        width=6,
    )
    return (
        solid(
            skin,
            "M34 166Q14 174 6 166Q10 192 42 188Z",
            box(44, 170, 40, 48, 19),
            box(124, 170, 40, 48, 19),
        )
        + solid(skin, oval(204, 114, 43, 42), "M160 150L180 120L222 146Q204 184 160 184Z")
        + solid("#2FA87C", "M24 170C20 92 56 54 102 54C150 54 178 104 176 170Z", marks=plates)
        + solid(BISCUIT, box(16, 162, 168, 22, 11))
        + eye(210, 106, 12)
        + cheek(198, 132, 11)
        + line("M218 134q12 5 20 -5", colour=INK, width=5)
        + gloss(62, 90, 14, -55)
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


DRAWINGS = (
    fox,
    panda,
    cat,
    rabbit,
    pig,
    elephant,
    hedgehog,
    frog,
    turtle,
    snail,
    bee,
    butterfly,
    ladybird,
)
