"""The special tiles. Each is laid over a finished tile, but for the crate and the back."""

from tools.art.cute.features import RED, YELLOW
from tools.art.sticker import contour
from tools.art.svg import (
    CARAMEL,
    COCOA,
    CREAM,
    MARIGOLD,
    WHITE,
    blur,
    box,
    clip,
    document,
    fade,
    fill,
    gloss,
    line,
    mix,
    oval,
    pair,
    place,
    solid,
    star,
    tilt,
    tube,
    turn,
)
from tools.art.tiles import HEIGHT, WIDTH

BLOCK = box(7, 7, 242, 278, 36)
STEEL = "#C3CEDF"
IRON = "#333A52"
BOMB = (186, 226, 62)
"""The centre and radius of the body, on which the game prints the fuse."""
PLAQUES = {2: ((132, 170, 120, 120),), 3: ((4, 170, 120, 120), (132, 170, 120, 120))}
"""For each height of stack, where the game prints the buried faces, from the top down."""
TOP_SHARE = 0.82
"""The game shrinks the top tile of a stack to this, into the top left corner."""


def ice() -> str:
    """Frost round the edge only, so that the face keeps its colours."""
    block = box(5, 5, 246, 286, 26)
    window = "M44 24H212L234 48V226L210 252H46L22 226V48Z"
    cap = (
        "M5 30Q5 5 30 5H226Q251 5 251 30V52L240 100L228 44L214 58L200 26H150L138 38L126 25H80"
        "L66 48L52 32L30 104L18 56L5 72Z"
    )
    spikes = (
        "M5 291V180L24 236L36 212L60 262L84 244L108 268L148 266L172 242L194 262L226 200"
        "L238 232L251 196V291Z"
    )
    return (
        f'<path d="{block}{window}" fill-rule="evenodd" fill="#58BCF2"/>'
        + line(window, colour=WHITE, width=4, opacity=0.9)
        + clip(
            line(spikes, cap, colour="#2C7CBE", width=9)
            + fade("#E8FAFF", "#6CC4F2", spikes)
            + fill(
                "#4FA6E0",
                "M36 212L60 262L46 291Z",
                "M226 200L238 232L228 291Z",
                "M172 242L194 262L168 291Z",
                opacity=0.7,
            )
            + fade(WHITE, "#D5F2FF", cap),
            block,
        )
        + line(block, colour="#1F5F9E", width=8)
        + fill(WHITE, star(238, 146, 18, 5, 4), star(18, 142, 14, 4, 4))
    )


def _chain() -> str:
    """Links along the x axis, from the origin."""
    rings = [box(x, -13, 42, 26, 13) for x in range(0, 170, 54)]
    bars = [f"M{x + 33} 0h30" for x in range(0, 120, 54)]
    return "".join(
        line(*shapes, colour=IRON, width=19) + line(*shapes, colour=STEEL, width=8)
        for shapes in (rings, bars)
    )


def lock() -> str:
    chains = place(_chain(), 200, 266, 1, 180) + place(_chain(), 92, 266, 1, 180)
    padlock = (
        tube(STEEL, "M181 226V212C181 178 229 178 229 212V226", width=13, outline=5)
        + solid(MARIGOLD, box(161, 218, 88, 70, 16), outline=5)
        + fill(IRON, oval(205, 244, 12), "M200 248H210L215 275H195Z")
        + gloss(177, 233, 8, -20)
    )
    return (
        line(box(12, 12, 232, 268, 31), colour=IRON, width=21)
        + line(box(12, 12, 232, 268, 31), colour="#8792AC", width=7)
        + clip(chains, box(2, 2, 252, 288, 38))
        + contour(padlock, WHITE, 3)
    )


def key() -> str:
    bit = solid(
        YELLOW,
        oval(92, 246, 36),
        box(110, 234, 128, 24, 10),
        box(184, 244, 20, 40, 6),
        box(216, 244, 22, 40, 6),
        outline=7,
    )
    bit += fill(COCOA, oval(88, 246, 14)) + line("M134 240H222", colour=WHITE, width=5, opacity=0.7)
    return (
        line(box(11, 11, 234, 270, 32), colour="#A86410", width=15)
        + line(box(11, 11, 234, 270, 32), colour="#FFD23C", width=8)
        + contour(tilt(bit, -20, 92, 246), WHITE, 5)
        + solid(WHITE, star(218, 40, 32, 10, 4), outline=3)
    )


def bomb() -> str:
    x, y, radius = BOMB
    body = oval(x, y, radius)
    return contour(
        tube("#E8C58A", "M214 166Q216 142 226 134", width=8, outline=4)
        + solid("#8E97B0", turn(box(x - 18, y - 76, 36, 26, 6), 24, x, y), outline=4)
        + line(body, colour="#15121F", width=6)
        + fade("#46425E", "#1E1B2C", body)
        + line("M136 210A53 53 0 0 1 168 177", colour=WHITE, width=6, opacity=0.6)
        + solid(RED, star(224, 122, 29, 15, 7), outline=2)
        + fill(YELLOW, star(224, 122, 17, 9, 7)),
        WHITE,
        4,
    )


def cage() -> str:
    """The middle bars are bent apart, so that the face looks out between them."""
    metal = "#6E5A80"
    outer = [f"M{x} 30V262" for x in (12, 244)]
    bent = pair("M82 20C82 40 36 44 36 132C36 226 82 236 82 262")
    return (
        line(*outer, *bent, colour="#2A1F38", width=12)
        + place(line(*outer, *bent, colour="#C9B8DC", width=5), -1)
        + solid(metal, "M7 34Q7 8 60 7H196Q249 8 249 34Z", box(7, 250, 242, 38, 10), outline=5)
        + fill(
            YELLOW,
            *(oval(x, 21, 5) for x in (42, 100, 156, 214)),
            oval(36, 268, 6),
            oval(220, 268, 6),
        )
        + solid("#FF6F8E", "M128 290C82 262 100 230 128 250C156 230 174 262 128 290Z", outline=5)
    )


def crate() -> str:
    wood, frame = "#B9783C", "#E5AC62"
    planks = line(*(f"M{x} 20V250" for x in (83, 128, 173)), colour="#6E4020", width=5)
    grain = line(
        "M60 110q6 24 0 50M108 50q-5 16 0 30M150 190q5 18 0 34M198 104q-6 26 0 56",
        colour="#96592A",
        width=4,
    )
    corners = [(x, y) for x in (27, 229) for y in (27, 239)]
    return (
        solid("#8A5228", box(7, 200, 242, 87, 10))
        + solid(wood, box(7, 7, 242, 252, 10), marks=planks + grain)
        + clip(
            "".join(
                line(brace, width=42) + line(brace, colour=frame, width=31)
                for brace in ("M30 30L226 236", "M226 30L30 236")
            ),
            box(10, 10, 236, 246, 8),
        )
        + "".join(
            line(side, width=9) + fade(mix(frame, WHITE, 0.25), mix(frame, wood, 0.3), side)
            for side in (
                *pair(box(7, 7, 36, 252, 6)),
                box(7, 7, 242, 38, 6),
                box(7, 221, 242, 38, 6),
            )
        )
        + line(
            "M66 22h60M150 31h40M80 243h50M150 234h30M24 90v50M232 130v50", colour=wood, width=3.5
        )
        + "".join(solid(STEEL, oval(x, y, 7), outline=3) for x, y in corners)
    )


def back() -> str:
    blue = "#3F6CC0"
    face = box(7, 7, 242, 252, 36)
    scales = [
        oval(x + 24 * (row % 2), 24 * row, 24) for row in range(12) for x in range(8, 270, 48)
    ]
    waves = "".join(fill(blue, scale) + line(scale, colour="#5F8ADA", width=3) for scale in scales)
    hook = "M100 108C100 72 158 72 158 106C158 128 128 126 128 150"
    return (
        line(BLOCK, colour="#1F2F60", width=9)
        + fill("#DCC79C", BLOCK)
        + fill(CREAM, box(7, 7, 242, 268, 36))
        + solid(blue, face, marks=waves, outline=0)
        + line(box(23, 23, 210, 220, 22), colour="#FFD978", width=6)
        + fill("#27468C", oval(128, 133, 78))
        + line(oval(128, 133, 78), colour="#FFD978", width=6)
        + line(hook, colour=CREAM, width=22)
        + fill(CREAM, oval(128, 183, 13))
    )


def stack(height: int) -> str:
    """The edges of the tiles beneath, showing below and to the right of the top one."""
    wide, high = WIDTH * TOP_SHARE - 12, HEIGHT * TOP_SHARE - 12
    markup = ""
    for depth in range(height - 1):
        share = 1 - depth / (height - 1)
        layer = box(6, 6, wide + (244 - wide) * share, high + (283 - high) * share, 32)
        markup += fill((CARAMEL, "#F6D9A4")[depth], layer) + line(layer, width=6.5)
    top = box(8, 8, wide - 4, high - 4, 28)
    markup += line(top, width=11)
    hole = fill(WHITE, box(0, 0, WIDTH, HEIGHT, 0)) + fill("#000000", top)
    markup = f'<mask id="top">{hole}</mask><g mask="url(#top)">{markup}</g>'
    for x, y, wide, high in PLAQUES[height]:
        plaque = box(x, y, wide, high, 20)
        markup += blur(line(plaque, width=14, opacity=0.35), 3) + line(plaque, width=10)
        markup += fade(WHITE, "#FFF3D9", plaque)
    return markup


def pictures() -> dict[str, str]:
    """Each special tile's name and SVG document."""
    drawings = {draw.__name__: draw() for draw in (ice, lock, key, bomb, cage, crate, back)}
    drawings |= {f"stack-{height}": stack(height) for height in PLAQUES}
    return {name: document(markup, width=WIDTH, height=HEIGHT) for name, markup in drawings.items()}
