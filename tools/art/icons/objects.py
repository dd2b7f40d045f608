"""Icons that are things."""

from tools.art.cute.features import BROWN, INK, RED, VIOLET, YELLOW, cheeks, eyes
from tools.art.svg import (
    CARAMEL,
    COCOA,
    CORAL,
    CREAM,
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
    star,
    symmetric,
    tilt,
    tube,
    turn,
)

STEEL = "#B9C8DC"
DETAIL = 11


def hint() -> str:
    bulb = symmetric("M128 14C76 14 46 52 46 94C46 136 84 148 88 188H128")
    return (
        solid(STEEL, box(92, 180, 72, 62, 22), marks=line("M90 212h76", width=8))
        + solid(YELLOW, bulb)
        + line("M128 184V136M104 112L128 136L152 112", colour="#E88A1E", width=DETAIL)
        + gloss(92, 58, 22)
    )


def home() -> str:
    door = solid(JADE, box(102, 152, 52, 110, 24))
    return solid(
        CREAM, "M48 120L128 50L208 120V216Q208 234 190 234H66Q48 234 48 216Z", marks=door
    ) + tube(CORAL, "M26 126L128 36L230 126", width=36)


def prop() -> str:
    return (
        tube(VIOLET, "M30 226L140 116", width=30)
        + solid(YELLOW, turn(star(158, 98, 94, 48), 14, 158, 98))
        + solid(WHITE, star(42, 70, 32, 12, 4), star(204, 212, 30, 11, 4), outline=3)
        + gloss(146, 76, 14)
    )


def clock() -> str:
    return (
        solid(MARIGOLD, *pair(turn(oval(58, 46, 38, 26), -40, 58, 46)))
        + line(*pair("M76 210L58 236"), width=22)
        + solid(CORAL, oval(128, 136, 98))
        + solid(WHITE, oval(128, 136, 70), outline=4)
        + line("M128 90V138L162 158", width=16)
    )


def lock() -> str:
    return (
        tube(STEEL, "M78 116V80C78 10 178 10 178 80V116", width=26)
        + solid(MARIGOLD, box(36, 108, 184, 132, 30))
        + fill(COCOA, oval(128, 160, 21), box(118, 164, 20, 48, 9))
        + gloss(70, 134, 17, -20)
    )


def trophy() -> str:
    cup = symmetric("M128 20H68Q58 20 58 32C58 108 76 142 112 156Q114 186 94 204H128")
    return (
        tube(MARIGOLD, *pair("M62 50H24Q20 114 82 122"), width=14)
        + solid("#FFCB30", cup)
        + solid(BROWN, box(68, 202, 120, 36, 12))
        + fill(WHITE, star(128, 80, 40, 19))
    )


def gear() -> str:
    teeth = [turn(box(104, 12, 48, 232, 13), degrees) for degrees in (0, 45, 90, 135)]
    return solid("#9DB8DC", oval(128, 128, 88), *teeth) + solid(
        CREAM, oval(128, 128, 34), outline=10
    )


def robot() -> str:
    return (
        line("M128 70V30", width=14)
        + solid(CORAL, oval(128, 26, 17), box(8, 124, 240, 56, 18))
        + solid("#9AD6F5", box(32, 68, 192, 164, 48))
        + fill("#2F3F66", box(54, 98, 148, 102, 34))
        + fill("#8DFFE0", *pair(oval(97, 138, 16, 20)))
        + line("M112 174q16 14 32 0", colour="#8DFFE0", width=9)
    )


def calendar() -> str:
    days = [box(x, y, 36, 32, 8) for x in (54, 110, 166) for y in (122, 174)]
    page = solid(
        WHITE, box(24, 42, 208, 194, 30), marks=solid(CORAL, box(0, 20, 256, 76, 1), outline=8)
    )
    return (
        page
        + fill(CARAMEL, *days[:-1])
        + fill(JADE, days[-1])
        + tube(CREAM, *pair("M80 22V58"), width=18)
    )


def folded_map() -> str:
    sheet = "M16 62L90 38L166 62L240 38V202L166 226L90 202L16 226Z"
    middle = fill("#F7E3A8", "M90 0H166V256H90Z") + line("M90 38V202M166 62V226", width=7)
    pin = symmetric("M150 8C88 8 88 76 150 146", 150)
    return (
        solid(
            "#7FD18B",
            sheet,
            marks=middle + line("M44 184Q80 130 108 164T150 150", colour=WHITE, width=14),
        )
        + solid(CORAL, pin)
        + fill(WHITE, oval(150, 54, 17))
    )


def teacup() -> str:
    return (
        tube(WHITE, "M86 72c-22 -24 20 -30 0 -56M142 72c-22 -24 20 -30 0 -56", width=11, outline=4)
        + tube("#62C9A5", "M196 124C256 112 250 190 180 186", width=16)
        + solid(CREAM, "M16 214H216Q204 240 170 240H62Q28 240 16 214Z")
        + solid(
            "#62C9A5",
            "M26 102H206C206 176 176 214 116 214C56 214 26 176 26 102Z",
            marks=line("M20 138H210", colour=CREAM, width=18),
        )
    )


def puzzle() -> str:
    piece = (
        "M40 70H88C60 4 160 4 132 70H180Q192 70 192 82V128C258 100 258 200 192 172V220"
        "Q192 232 180 232H132C156 168 64 168 88 232H40Q28 232 28 220V82Q28 70 40 70Z"
    )
    return solid(VIOLET, piece) + gloss(62, 102, 18)


def flag() -> str:
    cloth = "M52 36C110 6 160 66 232 32V156C160 190 110 130 52 160Z"
    squares = [
        box(52 + 45 * column, 4 + 52 * row + (0, 0, 14, 12)[column], 45, 52, 1)
        for column in range(4)
        for row in range(4)
        if (row + column) % 2
    ]
    return solid(WHITE, cloth, marks=fill("#3D3440", *squares)) + tube(
        CORAL, "M42 24V236", width=20
    )


def swords() -> str:
    def sword(grip: str, degrees: float) -> str:
        blade = solid("#E4EEFA", "M128 -20L152 14V176H104V14Z")
        return tilt(
            tube(grip, "M128 190V250", width=24) + blade + tube(MARIGOLD, "M88 186H168", width=20),
            degrees,
        )

    return sword(SKY, -45) + sword(CORAL, 45)


def open_eye() -> str:
    iris = (
        solid(SKY, oval(128, 128, 54))
        + fill(INK, oval(128, 128, 28))
        + fill(WHITE, oval(110, 108, 14))
    )
    return solid(WHITE, "M8 128C62 28 194 28 248 128C194 228 62 228 8 128Z", marks=iris)


def flame() -> str:
    outer = (
        "M122 8C180 40 178 84 174 104Q194 96 198 74C244 146 218 244 128 244"
        "C40 244 14 160 62 92Q68 112 82 118C80 76 124 60 122 8Z"
    )
    return solid("#FF6B35", outer) + fill(
        YELLOW, "M130 122C142 154 172 166 170 196C168 238 90 238 86 198C84 166 120 156 130 122Z"
    )


def hand() -> str:
    curled = [box(x, y, 32, 80, 16) for x, y in ((148, 90), (178, 100), (206, 114))]
    thumb = "M112 160L58 124C30 108 8 134 24 154Q70 206 130 222Z"
    return (
        solid(WHITE, box(105, 8, 46, 170, 23), *curled, box(104, 132, 134, 92, 44), thumb)
        + line("M151 98V140M180 110V144M209 122V150", width=8)
        + solid(CORAL, box(120, 214, 100, 32, 12))
    )


def ghost() -> str:
    sheet = (
        "M34 118C34 -16 222 -16 222 118V226Q216 246 196 230L176 212L144 236Q128 246 112 236"
        "L80 212L60 230Q40 246 34 226Z"
    )
    return (
        solid("#F1ECFF", sheet)
        + eyes(128, 108, 36, 17)
        + cheeks(128, 144, 62, 16)
        + fill(INK, oval(128, 154, 13, 17))
    )


def copy() -> str:
    return (
        solid(SKY, box(28, 16, 140, 168, 24))
        + solid(WHITE, box(88, 72, 140, 168, 24), outline=10)
        + line("M122 122h72M122 158h72M122 194h40", colour=CARAMEL, width=15)
    )


def folder() -> str:
    return (
        solid("#E8952E", box(16, 36, 100, 80, 20), box(16, 62, 212, 158, 20))
        + solid(
            "#FFCF55",
            (
                "M56 104H230Q248 104 244 122L228 204Q224 220 208 220H34Q18 220 22 204L38 120"
                "Q42 104 56 104Z"
            ),
            outline=8,
        )
        + gloss(80, 128, 20, 0)
    )


def film() -> str:
    holes = [box(x, y, 28, 22, 6) for x in (36, 88, 140, 192) for y in (42, 192)]
    return (
        solid(PLUM, box(16, 28, 224, 200, 26))
        + fill(CREAM, *holes, box(36, 78, 184, 100, 14))
        + solid(CORAL, "M106 96L164 128L106 160Z", outline=5)
    )


def magnifier() -> str:
    return (
        tube(CORAL, "M164 164L222 222", width=36)
        + solid(MARIGOLD, oval(104, 104, 88))
        + solid("#BDEBFF", oval(104, 104, 59))
        + gloss(84, 80, 24)
    )


def lantern() -> str:
    ribs = line(oval(128, 108, 62, 76), oval(128, 108, 21, 76), colour="#B72727", width=8)
    return (
        tube(MARIGOLD, "M128 196V240", width=22)
        + solid(
            RED, oval(128, 108, 104, 76), marks=blur(fill("#FFB24A", oval(128, 108, 48)), 16) + ribs
        )
        + solid(MARIGOLD, box(84, 16, 88, 26, 9), box(84, 174, 88, 26, 9))
    )


def drawings() -> dict[str, str]:
    """Each object's name and markup."""
    plain = (
        hint,
        home,
        prop,
        clock,
        lock,
        trophy,
        gear,
        robot,
        calendar,
        teacup,
        puzzle,
        flag,
        swords,
        flame,
        hand,
        ghost,
        copy,
        folder,
        film,
        magnifier,
        lantern,
    )
    return {draw.__name__: draw() for draw in plain} | {"map": folded_map(), "eye": open_eye()}
