"""The traditional mahjong faces. Unlike in mahjong, each flower and season is a kind of its own."""

from tools.art.mahjong import pictures, suits
from tools.art.svg import document


def faces() -> dict[str, str]:
    """Each face's name and SVG document."""
    drawings = (
        suits.dots()
        | {"bamboo-1": pictures.peacock()}
        | suits.bamboos()
        | suits.characters()
        | suits.honours()
        | pictures.flowers_and_seasons()
    )
    return {name: document(markup) for name, markup in drawings.items()}
