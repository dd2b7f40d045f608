"""The particles: white, for the game to tint."""

from tools.art.svg import WHITE, blur, document, fill, oval

PARTICLE_SIZE = 64


def pictures() -> dict[str, str]:
    """Each particle's name and SVG document."""
    spark = "M32 2Q36 28 62 32Q36 36 32 62Q28 36 2 32Q28 28 32 2Z"
    petal = "M32 61C8 44 8 14 24 4L32 13L40 4C56 14 56 44 32 61Z"
    drawings = {
        "dot": blur(fill(WHITE, oval(32, 32, 23), opacity=0.6), 3.5)
        + fill(WHITE, oval(32, 32, 20)),
        "spark": blur(fill(WHITE, oval(32, 32, 14), opacity=0.7), 5) + fill(WHITE, spark),
        "petal": fill(WHITE, petal),
    }
    return {
        name: document(markup, width=PARTICLE_SIZE, height=PARTICLE_SIZE)
        for name, markup in drawings.items()
    }
