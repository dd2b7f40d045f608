"""How special tiles look and sound. Each is a picture in `assets/tiles/specials`, by its name."""

from collections.abc import Iterator
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw

from game.drawing.board_picture import BODY_SIZE, add_overlay
from game.engine.specials import Special
from game.play.special_changes import Change, is_urgent
from game.ui.kit import theme
from game.ui.kit.lettering import lettering
from game.ui.kit.pictures import by_size, load, resized, texture_of
from game.ui.kit.theme import Colour

ALARM: Colour = (220, 24, 24)

# In the pixels of the art.
_FUSE_CENTRE, _FUSE_RADIUS = (186, 226), 62


class RemovalEffect(NamedTuple):
    """What is heard, and what flies off, when a special tile goes."""

    sound: str = ""
    particle: str = "spark"
    colour: Colour = theme.MARIGOLD


_REMOVAL_EFFECTS = {
    "ice": RemovalEffect("thaw", "shard", (170, 225, 255)),
    "crate": RemovalEffect("crate", "splinter", (205, 140, 75)),
    "key": RemovalEffect("star"),
    "lock": RemovalEffect("unlock"),
    "bomb": RemovalEffect("defuse", "smoke", (225, 225, 235)),
    "stack": RemovalEffect("stack", "dot", theme.CREAM),
    "hidden": RemovalEffect("flip", "dot", (110, 150, 235)),
}


def removal_effect(special: Special) -> RemovalEffect:
    return _REMOVAL_EFFECTS.get(special.name, RemovalEffect())


def sounds_of(changes: tuple[Change, ...]) -> Iterator[str]:
    for _, before, after in changes:
        if after is None:
            yield removal_effect(before).sound
        elif is_urgent(after):
            yield "fuse" if after.moves_left else "boom"


@by_size(256)
def marked(tile: arcade.Texture, special: Special, *buried: arcade.Texture) -> arcade.Texture:
    """A tile under its mark. `buried` are the faces of what lies under it, from the top."""
    image, scale = tile.image.copy(), tile.width / BODY_SIZE[0]
    name = f"{special.name}-{len(buried) + 1}" if buried else special.name
    if is_urgent(special):
        red = Image.new("RGBA", image.size, ALARM)
        red.putalpha(image.getchannel("A").point(lambda alpha: alpha // 4))
        image.alpha_composite(red)
    add_overlay(image, cover(name, *image.size).image, [face.image for face in buried])
    if special.moves_left is not None:
        _print_fuse(image, special.moves_left, scale, is_urgent(special))
    return texture_of(image)


@by_size(24)
def cover(name: str, width: int, height: int) -> arcade.Texture:
    """An overlay by itself, or a whole cell such as a crate or the back of a tile."""
    # Without its picture, a veil still shows that the tile is not a plain one.
    art = load(f"tiles/specials/{name}.png") or Image.new("RGBA", BODY_SIZE, (*theme.PLUM, 120))
    return texture_of(resized(art, width, height))


def _print_fuse(image: Image.Image, fuse: int, scale: float, is_short: bool) -> None:
    """A short one stands on a larger, white-rimmed disc, so that it does not depend on colour."""
    (x, y), radius = (at * scale for at in _FUSE_CENTRE), _FUSE_RADIUS * scale
    if is_short:
        x, y, radius = x - radius * 0.22, y - radius * 0.22, radius * 1.3
        fine = Image.new("RGBA", (image.width * 3, image.height * 3), (*theme.WHITE, 0))
        box = [3 * edge for edge in (x - radius, y - radius, x + radius, y + radius)]
        ImageDraw.Draw(fine).ellipse(box, ALARM, theme.WHITE, max(round(radius * 0.4), 1))
        image.alpha_composite(fine.reduce(3))
    text = str(fuse)
    size = radius * {1: 1.7, 2: 1.45}.get(len(text), 3 / len(text))
    digits = lettering(text, max(round(size), 1), theme.WHITE).image
    digits = digits.crop(digits.getbbox())
    corner = round(x - digits.width / 2), round(y - digits.height / 2)
    image.alpha_composite(digits, (max(corner[0], 0), max(corner[1], 0)))
