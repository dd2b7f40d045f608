"""Birds, and the animals of pond and sea."""

from tools.art.cute.features import (
    BISCUIT,
    BLUE,
    BROWN,
    INK,
    ORANGE,
    RED,
    SNOW,
    TEAL,
    VIOLET,
    YELLOW,
    cheek,
    cheeks,
    eye,
    eyes,
    happy,
    laugh,
)
from tools.art.svg import (
    CORAL,
    MARIGOLD,
    WHITE,
    fill,
    gloss,
    line,
    oval,
    pair,
    solid,
    symmetric,
    tube,
)


def duck() -> str:
    body = (
        "M62 130C24 150 20 230 104 232H150C216 232 246 170 236 112C216 116 204 140 176 138"
        "C160 138 150 132 140 126Z"
    )
    tuft = "M92 34Q90 14 106 10Q104 22 110 26Q116 16 128 18Q120 28 120 40Z"
    return (
        solid(YELLOW, body, oval(100, 86, 60, 58), tuft)
        + solid(
            ORANGE, "M62 92C50 78 36 96 10 88C6 112 30 126 54 120C66 116 68 102 62 92Z", outline=5
        )
        + line("M22 104Q40 110 56 105", width=4)
        + solid(
            MARIGOLD,
            "M108 172C128 152 160 172 194 160C192 200 160 214 132 208C112 204 100 186 108 172Z",
            outline=5,
        )
        + eye(92, 80, 13)
        + cheek(116, 108, 15)
        + gloss(76, 48, 13, -35)
    )


def penguin() -> str:
    coat = "#3D4E7E"
    body = (
        "M128 14C184 14 198 66 200 108C220 180 200 232 128 232C56 232 36 180 56 108"
        "C58 66 72 14 128 14Z"
    )
    front = symmetric("M128 70C116 38 74 44 74 90C74 106 80 116 86 124C58 170 68 224 128 224")
    return (
        solid(
            coat,
            "M62 122C34 134 16 168 18 192C40 190 58 176 68 160Z",
            "M194 128C220 122 238 98 240 72C216 74 196 88 186 104Z",
        )
        + solid(coat, body, marks=solid(SNOW, front, outline=0))
        + solid(ORANGE, *pair(oval(94, 232, 26, 12)), outline=5)
        + solid(RED, "M150 136L178 132L186 182L158 186Z", outline=5)
        + solid(RED, "M56 114Q128 138 200 114L204 134Q128 162 52 134Z", outline=5)
        + cheeks(128, 104, 41, 10)
        + eyes(128, 82, 27, 10)
        + solid(MARIGOLD, "M114 96Q128 86 142 96Q136 110 128 112Q120 110 114 96Z", outline=4)
    )


def owl() -> str:
    body = symmetric(
        "M128 42Q96 40 78 44Q58 34 38 14Q30 46 44 72C28 100 32 130 38 156C46 206 80 228 128 228"
    )
    breast = fill(BISCUIT, oval(128, 192, 50, 52)) + line(
        "M100 172q9 12 18 0M138 172q9 12 18 0M119 194q9 12 18 0", colour=BROWN, width=5
    )
    return (
        tube("#8E5531", "M26 232H230", width=13)
        + solid("#B9763F", body, marks=breast)
        + solid("#8E5531", *pair("M40 124C14 150 20 192 46 212C72 192 72 146 40 124Z"), outline=5)
        + fill(BISCUIT, *pair(oval(90, 100, 43)))
        + solid(WHITE, *pair(oval(90, 100, 27)), outline=4)
        + eyes(128, 100, 36, 17)
        + solid(MARIGOLD, "M114 122Q128 110 142 122Q138 140 128 148Q118 140 114 122Z", outline=4)
        + solid(MARIGOLD, *pair(oval(102, 228, 15, 10)), outline=4)
    )


def whale() -> str:
    body = (
        "M96 86C146 86 164 132 186 146C198 150 204 136 202 122C182 118 170 102 172 80"
        "C190 80 204 88 211 100C218 86 232 80 248 82C250 104 240 118 226 124"
        "C232 190 186 232 110 232C46 232 10 204 10 164C10 116 48 86 96 86Z"
    )
    belly = fill("#E4F6FF", "M0 184Q90 212 170 196Q196 196 190 240H0Z") + line(
        "M50 202q6 14 16 26M82 207q2 12 8 26", colour="#9CCBEA", width=4
    )
    spout = symmetric("M94 76H88C86 58 76 52 64 58C42 62 38 30 62 26C78 24 90 36 94 48", 94)
    return (
        solid("#A5E6FF", spout, outline=5)
        + solid(BLUE, body, marks=belly)
        + solid("#3377D6", "M128 192C134 218 152 230 172 228C172 208 162 192 150 184Z", outline=5)
        + happy(76, 154, 32, 11)
        + gloss(56, 114, 17, -32)
    )


def octopus() -> str:
    outer = "M78 140C62 176 26 184 24 148"
    inner = "M110 150C110 206 84 236 58 216"
    spots = fill("#CFA8F5", oval(166, 52, 12), oval(186, 78, 8), oval(142, 36, 6))
    return (
        tube("#9560CF", "M128 160V226", width=26)
        + line(*pair(outer), *pair(inner), width=42)
        + solid(VIOLET, oval(128, 94, 80, 76), marks=spots)
        + line(*pair(outer), *pair(inner), colour=VIOLET, width=30)
        + fill(VIOLET, oval(128, 140, 56, 34))
        + fill(
            "#F3D6FF",
            *(
                spot
                for x, y in ((30, 168), (48, 175), (66, 222), (86, 218), (101, 200))
                for spot in pair(oval(x, y, 5))
            ),
        )
        + cheeks(128, 130, 52)
        + eyes(128, 108, 34, 13)
        + laugh(128, 126, 12)
        + gloss(90, 46, 18, -35)
    )


def crab() -> str:
    claw = "M50 112C10 108 0 56 30 26L48 66L70 26C100 52 92 108 50 112Z"
    return (
        tube(
            CORAL,
            *pair("M56 176Q26 172 16 192"),
            *pair("M62 194Q38 198 34 220"),
            *pair("M84 206Q66 216 66 232"),
            width=11,
        )
        + tube(CORAL, *pair("M70 156Q44 140 48 106"), width=15)
        + tube(CORAL, *pair("M108 136V112"), width=10)
        + solid("#F5533D", *pair(claw))
        + solid("#F5533D", oval(128, 170, 80, 48))
        + solid(WHITE, *pair(oval(106, 108, 18)), outline=4.5)
        + eyes(128, 109, 21, 10)
        + fill("#FFB199", *pair(oval(80, 170, 14, 9)))
        + laugh(128, 160, 19)
        + gloss(26, 72, 11, -80)
        + gloss(182, 72, 11, -80)
    )


def fish() -> str:
    tail = (
        "M178 128C196 92 220 74 244 74C248 100 238 118 230 132C238 146 248 164 244 190"
        "C220 190 196 172 178 138Z"
    )
    bands = line("M110 60Q138 132 108 204", "M160 70Q178 132 158 196", colour="#EFFFFB", width=17)
    return (
        solid(
            MARIGOLD,
            tail,
            "M70 80C84 38 132 28 164 42Q154 64 160 96Z",
            "M96 186Q108 226 146 224Q148 200 140 180Z",
        )
        + line("M204 120L226 98M204 144L226 166M108 64L124 48", colour="#D9822B", width=5)
        + solid(
            TEAL,
            (
                "M10 136C22 92 58 68 100 68C146 68 182 98 198 132C182 168 146 196 100 196"
                "C58 196 22 176 10 136Z"
            ),
            marks=bands,
        )
        + solid(MARIGOLD, "M104 146Q126 126 144 134Q146 164 124 168Q110 162 104 146Z", outline=4.5)
        + fill(WHITE, oval(62, 120, 21))
        + eye(60, 120, 13)
        + cheek(74, 156, 12)
        + line("M22 150q14 10 26 0", colour=INK, width=5)
    )


DRAWINGS = (duck, penguin, owl, whale, octopus, crab, fish)
