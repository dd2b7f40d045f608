"""The cute tile set: animals, food and everyday things, one function to a face."""

from tools.art.cute import bugs, food, land, things, water
from tools.art.sticker import sticker

MARGIN = 5


def faces() -> dict[str, str]:
    """Each face's name and SVG document."""
    drawings = (*land.DRAWINGS, *bugs.DRAWINGS, *water.DRAWINGS, *food.DRAWINGS, *things.DRAWINGS)
    return {draw.__name__.replace("_", "-"): sticker(draw(), MARGIN) for draw in drawings}
