"""The painted faces: the bird, the four flowers and the four seasons."""

from tools.art.mahjong.ink import BLUE, GREEN, RED, write
from tools.art.svg import (
    COCOA,
    CORAL,
    CREAM,
    JADE,
    MARIGOLD,
    PLUM,
    SKY,
    fill,
    line,
    oval,
    pair,
    place,
    polar,
    solid,
    symmetric,
    tube,
    turn,
)

FINE = 3.5
PINK = "#F4799B"
LIME = "#8CC550"


def _petal(length: float, width: float, degrees: float = 0) -> str:
    """A pointed petal or leaf that grows upwards from the origin."""
    upright = (
        f"M0 0C{-width} {-0.25 * length} {-0.8 * width} {-0.7 * length} 0 {-length}"
        f"C{0.8 * width} {-0.7 * length} {width} {-0.25 * length} 0 0Z"
    )
    return turn(upright, degrees, 0, 0)


def _paint(colour: str, *shapes: str) -> str:
    """Each shape with its own outline, the later over the earlier."""
    return "".join(solid(colour, shape, outline=FINE) for shape in shapes)


def peacock() -> str:
    feather = _paint(GREEN, "M0 0L-22 -92C-28 -130 28 -130 22 -92Z")
    feather += fill(MARIGOLD, oval(0, -96, 13, 16)) + fill(BLUE, oval(0, -94, 7, 9))
    order = (-100, 100, -75, 75, -50, 50, -25, 25, 0)
    tail = "".join(place(feather, 128, 140, 1.0, degrees) for degrees in order)
    body = (
        "M108 96C104 68 146 64 148 94C148 112 140 122 148 138C176 170 164 216 128 216"
        "C92 216 82 174 108 146C120 132 120 120 108 96Z"
    )
    return (
        line("M116 212V242M104 246L116 240L124 247M140 212V242M132 247L140 240L152 246", colour=RED)
        + tail
        + line(body, colour=CREAM, width=20)
        + _paint(CORAL, "M110 86L86 100L114 106Z")
        + _paint("#2F72C9", body)
        + _paint(SKY, "M134 160C156 150 170 180 160 208C138 202 124 180 134 160Z")
        + fill(CREAM, oval(124, 92, 8))
        + fill(COCOA, oval(123, 92, 4.5))
    )


def _plum() -> str:
    petals = [oval(*polar(0, 0, 29, 72 * i), 23) for i in range(5)]
    stamens = ["M0 0L{} {}".format(*polar(0, 0, 22, 72 * i)) for i in range(5)]
    blossom = solid(PINK, *petals, oval(0, 0, 20), outline=4) + fill("#FFD9DF", oval(0, 0, 23))
    blossom += line(*stamens, colour=RED, width=4) + fill(MARIGOLD, oval(0, 0, 9))
    return (
        tube(
            "#7A4A32", "M22 236L72 196L130 176L176 110L214 30M130 176L228 214", width=11, outline=3
        )
        + _paint(RED, oval(218, 24, 13), oval(232, 214, 13))
        + place(blossom, 80, 172, 1.15, 10)
        + place(blossom, 188, 98, 0.98, 40)
        + place(blossom, 182, 204, 0.62, 0)
    )


def _orchid() -> str:
    leaves = (
        "M122 246C96 170 50 136 8 166C54 152 84 190 104 246Z",
        "M128 246C150 176 210 150 248 196C206 170 170 196 148 246Z",
        "M114 246C112 190 96 140 62 108C114 130 132 190 134 246Z",
    )
    flower = _paint(PLUM, *(_petal(76, 26, degrees) for degrees in (0, 135, -135)))
    flower += _paint("#C79BE0", _petal(74, 36, 72), _petal(74, 36, -72))
    flower += _paint(CREAM, oval(0, 14, 15, 22)) + _paint(MARIGOLD, oval(0, -2, 10))
    return (
        tube(LIME, "M128 240C130 180 150 140 170 96", width=7, outline=3)
        + _paint(GREEN, *leaves)
        + place(flower, 172, 88, degrees=12)
    )


def _chrysanthemum() -> str:
    head = "".join(
        _paint(
            colour,
            *(
                turn(oval(0, -reach, width, 24), shift + 360 * i / count, 0, 0)
                for i in range(count)
            ),
        )
        for colour, reach, width, count, shift in (
            ("#F5922B", 62, 12, 16, 0),
            (MARIGOLD, 40, 11, 12, 15),
            ("#FFDD70", 18, 10, 8, 0),
        )
    )
    leaves = _paint(GREEN, _petal(88, 34, -84), _petal(60, 26, -124))
    return place(leaves, 100, 206) + place(head + _paint(CORAL, oval(0, 0, 14)), 158, 156)


def _bamboo() -> str:
    joints = [
        f"M{168} {y}Q190 {y + 7} 212 {y}L210 {y + 70}Q190 {y + 76} 170 {y + 70}Z"
        for y in (168, 90, 12)
    ]
    spray = _paint(
        GREEN,
        *(_petal(length, 25, turned) for length, turned in ((96, -160), (104, -78), (124, -118))),
    )
    return (
        _paint(LIME, *joints)
        + line("M166 90Q190 97 214 90M166 168Q190 175 214 168", colour=GREEN, width=10)
        + line("M170 92Q146 104 126 140", width=7)
        + place(spray, 128, 138)
        + place(_paint(GREEN, _petal(66, 17, 28)), 214, 166)
    )


def _butterfly() -> str:
    upper = pair("M0 0C14 -60 70 -92 92 -70C106 -44 78 8 0 8Z", 0)
    lower = pair("M0 4C50 -4 82 22 70 56C54 88 10 70 0 4Z", 0)
    wings = _paint(MARIGOLD, *lower) + _paint(PINK, *upper)
    spots = fill(CREAM, *pair(oval(64, -44, 15), 0), *pair(oval(36, -18, 8), 0))
    spots += fill(RED, *pair(oval(44, 38, 12), 0))
    body = line(*pair("M2 -30Q8 -62 24 -70", 0), width=5) + fill(COCOA, oval(0, 8, 10, 46))
    return place(wings + spots + body, 142, 166, 0.95, 14)


def _lotus() -> str:
    flower = _paint("#E85C86", *(_petal(108, 36, degrees) for degrees in (-72, 72)))
    flower += _paint(PINK, *(_petal(114, 42, degrees) for degrees in (-36, 36)))
    flower += _paint("#FFB3C4", _petal(126, 50))
    return _paint(JADE, oval(128, 216, 112, 28)) + place(flower, 136, 212)


def _maple() -> str:
    leaf = symmetric(
        "M0 -112L18 -74L36 -80L28 -26L64 -60L68 -40L102 -44L88 -6L102 4L54 38L62 62L0 50", 0
    )
    veins = line("M0 -74V92M0 40L66 -14M0 40L-66 -14", width=5)
    return place(solid("#EA5A28", leaf, outline=FINE) + veins, 146, 156, 0.94, 24)


def _snowflake() -> str:
    arm = "M0 0V-92M-24 -76L0 -54L24 -76"
    arms = [turn(arm, 60 * i, 0, 0) for i in range(6)]
    flake = line(*arms, colour=BLUE, width=19) + line(*arms, colour=SKY, width=10)
    heart = fill(BLUE, oval(0, 0, 25)) + fill(CREAM, oval(0, 0, 15))
    return place(flake + heart, 152, 150, 0.97)


def flowers_and_seasons() -> dict[str, str]:
    """Each bears its name in the corner: red for a flower, blue for a season."""
    pictures = {
        "flower-plum": (_plum(), "梅", RED),
        "flower-orchid": (_orchid(), "蘭", RED),
        "flower-chrysanthemum": (_chrysanthemum(), "菊", RED),
        "flower-bamboo": (_bamboo(), "竹", RED),
        "season-spring": (_butterfly(), "春", BLUE),
        "season-summer": (_lotus(), "夏", BLUE),
        "season-autumn": (_maple(), "秋", BLUE),
        "season-winter": (_snowflake(), "冬", BLUE),
    }
    return {
        name: picture + write(sign, colour, (42, 42, 68, 68), weight=1.2, level=1.5)
        for name, (picture, sign, colour) in pictures.items()
    }
