"""The colours and surfaces of the game's look."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

Colour = tuple[int, int, int]

LEAST_CONTRAST = 4.5

BLACK: Colour = (0, 0, 0)
INK: Colour = (91, 58, 41)
SOFT_INK: Colour = (122, 86, 62)
WHITE: Colour = (255, 255, 255)
CREAM: Colour = (255, 248, 231)
SAND: Colour = (246, 227, 193)
CARAMEL: Colour = (226, 169, 102)
CORAL: Colour = (238, 96, 72)
MARIGOLD: Colour = (255, 185, 59)
JADE: Colour = (48, 164, 126)
SKY: Colour = (62, 156, 216)
PLUM: Colour = (150, 96, 180)
ROSE: Colour = (232, 106, 148)
STONE: Colour = (190, 178, 164)
NIGHT: Colour = (58, 34, 44)
COMBO_COLOURS: tuple[Colour, ...] = (
    CREAM,
    (255, 224, 102),
    MARIGOLD,
    (255, 128, 88),
    (255, 120, 210),
)
"""For each step of the combo meter."""


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def contrast(one: Colour, other: Colour) -> float:
    """The contrast ratio of WCAG 2, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        value / 255 / 12.92 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
        for value in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=512)
def legible(colour: Colour, against: Colour) -> Colour:
    """The colour, darkened or lightened just enough to have the contrast that text needs."""
    darkens = contrast(BLACK, against) > contrast(WHITE, against)
    shares = (step / 100 for step in range(101))
    shades = (
        _deepened(colour, share) if darkens else mix(colour, WHITE, share) for share in shares
    )
    return next(shade for shade in shades if contrast(shade, against) >= LEAST_CONTRAST)


def _deepened(colour: Colour, share: float) -> Colour:
    """Darker and more saturated. Mixing with black alone looks muddy."""
    red, green, blue = (round(255 * (c / 255) ** (1 + 6 * share) * (1 - share)) for c in colour)
    return red, green, blue


class Look(NamedTuple):
    """How boards are shown. `still` is for reduced motion."""

    tile_set: str = "cute"
    scenery: str = "garden"
    speed: str = "normal"
    still: bool = False
    link_style: str = "gold"
    own_faces: Path | None = None
    """One of the player's tile sets, whose faces go before those of `tile_set`."""
    exact_faces: bool = False
    """Kind 7 has the seventh face, even where the board lacks some lower kinds."""
    has_families: bool = False
    """Whether any flower of the mahjong set matches any flower, and any season any season."""
    words: Path | None = None
    """The word list that a board with sides was dealt from."""


class Surface(NamedTuple):
    """The style of a rounded rectangle. `lip` is the height of a darker, shadowed lower edge."""

    fill: Colour
    radius: float = 14
    edge: Colour | None = None
    edge_width: float = 2
    lip: float = 0
    opacity: int = 255


PANEL = Surface(CREAM, radius=24, edge=INK, edge_width=3, lip=7)
CHIP = Surface(CREAM, radius=16, edge=INK, lip=4)
WELL = Surface(SAND, radius=12)
BUBBLE = Surface(NIGHT, radius=16, opacity=232)


def raised(fill: Colour, radius: float = 14, lip: float = 5) -> Surface:
    return Surface(fill, radius, edge=INK, lip=lip)


_TRAY_SHADES = {
    "garden": (52, 62, 128),
    "bamboo": (16, 74, 66),
    "sunset": (92, 44, 88),
    "snow": (46, 72, 116),
    "lanterns": (58, 26, 72),
    "moon": (32, 32, 92),
}


def tray(scenery: str) -> Surface:
    """The dark, nearly opaque plate under a board."""
    return Surface(_TRAY_SHADES[scenery], radius=22, edge=CREAM, edge_width=2.5, opacity=238)
