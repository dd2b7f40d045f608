"""The creatures that live in the scenes, each drawn about the origin."""

from tools.art.backgrounds.brushes import blade, heading, inked
from tools.art.svg import (
    CORAL,
    CREAM,
    MARIGOLD,
    WHITE,
    clip,
    fill,
    line,
    oval,
    pair,
    solid,
    tube,
    turn,
)

FUR = "#4A3A3A"


def koi(colour: str, patches: str) -> str:
    """A carp seen from above, swimming to the right."""
    body = "M56 0C54 -16 20 -22 -8 -13C-28 -6 -42 4 -54 16C-36 10 -22 10 -4 14C22 19 56 16 56 0Z"
    fins = (
        blade(22 - 12j, -20 - 22j, 0.35),
        blade(22 + 12j, -18 + 22j, 0.35),
        blade(-48 + 12j, -36 + 0j, 0.3),
        blade(-48 + 12j, -14 + 32j, 0.3),
    )
    marks = fill(patches, oval(36, -4, 12, 10), oval(4, 6, 14, 12), oval(-24, -4, 9, 9))
    return (
        fill(colour, *fins, opacity=0.7)
        + inked(colour, body, outline=0.9)
        + clip(marks, body)
        + fill(FUR, oval(46, -7, 1.8), oval(46, 7, 1.8))
    )


def songbird(colour: str) -> str:
    """A plump bird perched on the origin, facing right."""
    body = (oval(0, -26, 26, 22), oval(15, -46, 17))
    return (
        line("M-4 -6V2M7 -6V2", width=2.5)
        + inked(colour, blade(-16 - 22j, -42 + 4j), blade(-16 - 22j, -40 - 10j))
        + inked(MARIGOLD, "M30 -51L43 -45L30 -41Z", outline=1.1)
        + solid(colour, *body, marks=fill(CREAM, oval(17, -20, 19, 21)), outline=1.6)
        + inked(colour, blade(6 - 32j, -34 + 12j, 0.36), outline=1.1)
        + fill(FUR, oval(21, -49, 2.7))
        + fill(CORAL, oval(16, -41, 4.5, 3), opacity=0.7)
    )


def crane() -> str:
    """A crane in flight, heading left."""

    def wing(root: complex, first: float, colour: str) -> str:
        reaches = [heading(first + 10 * i) * (84 - 7 * i) for i in range(7)]
        tips = fill(FUR, *(blade(root, reach, 0.14) for reach in reaches))
        return tips + fill(colour, *(blade(root, 0.82 * reach, 0.2) for reach in reaches))

    return (
        wing(-10 - 2j, -112, "#F5CDBA")
        + line("M26 6L84 18M26 8L80 24", colour=FUR, width=1.8)
        + fill(FUR, blade(16 + 3j, 34 + 4j, 0.3))
        + line("M-20 2Q-42 4 -62 -7", colour=FUR, width=5.5)
        + line("M-68 -8L-86 -7", colour=MARIGOLD, width=2.4)
        + fill(CREAM, blade(-32 + 2j, 70 + 3j, 0.21), oval(-65, -8, 6, 4.5))
        + fill("#E03A30", oval(-66, -11, 3.5, 2))
        + wing(-8 + 2j, -72, CREAM)
    )


def panda() -> str:
    """A panda sitting on the origin with its lunch, about 240 high."""
    patches = pair(turn(oval(-29, -168, 16, 21), 28, -29, -168), 0)
    leaves = (blade(78 - 150j, heading(angle) * 54, 0.2) for angle in (-95, -45, 5))
    feet = pair(turn(oval(-64, -22, 32, 36), -24, -64, -22), 0)
    toes = (
        shape for x, y in ((-84, -36), (-72, -44), (-58, -43)) for shape in pair(oval(x, y, 5), 0)
    )
    return (
        solid(CREAM, oval(0, -66, 78, 70), marks=fill(FUR, oval(0, -122, 90, 34)), outline=2)
        + solid(FUR, *pair(oval(-54, -220, 23), 0), outline=2)
        + solid(CREAM, oval(0, -168, 76, 62), outline=2)
        + fill(FUR, *patches, oval(0, -152, 10, 7))
        + fill("#B89C90", *pair(oval(-26, -170, 8.4), 0))
        + fill("#2A1E1E", *pair(oval(-25.5, -170, 7), 0))
        + fill(WHITE, oval(-28, -173, 2.8), oval(23, -173, 2.8))
        + fill(CORAL, *pair(oval(-50, -143, 11, 7), 0), opacity=0.45)
        + inked(CORAL, "M-8 -137Q0 -142 8 -137Q7 -124 0 -124T-8 -137Z", outline=1)
        + line(*pair("M0 -148Q-2 -132 -14 -138", 0), colour=FUR, width=2.6)
        + tube("#8CC550", "M4 -40L78 -150", width=8, outline=1.5)
        + inked("#5DB45A", *leaves, outline=1.2)
        + tube(FUR, "M-62 -104Q-60 -70 -14 -66", "M66 -102Q68 -76 36 -80", width=34, outline=1.5)
        + solid(FUR, *feet, outline=2)
        + fill("#E9B3A2", *pair(oval(-63, -17, 15, 14), 0), *toes)
    )
