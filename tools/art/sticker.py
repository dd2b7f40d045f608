"""The finish of a drawing: a heavier outer line, and a size that fills its square."""

from tools.art.svg import COCOA, SIZE, document, name_for, place, rasterise


def contour(markup: str, colour: str, width: float) -> str:
    """The markup over its own silhouette, grown by about `width`."""
    name = name_for(f"contour{colour}{width}")
    # A blur cut off at a low level grows corners round; feMorphology would grow them square.
    return (
        f'<filter id="{name}" x="-25%" y="-25%" width="150%" height="150%" '
        'color-interpolation-filters="sRGB">'
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{width / 1.2}"/>'
        f'<feComponentTransfer result="grown"><feFuncA type="linear" slope="{4 * width}" '
        f'intercept="{0.5 - 0.46 * width}"/></feComponentTransfer>'
        f'<feFlood flood-color="{colour}"/><feComposite in2="grown" operator="in"/></filter>'
        f'<g filter="url(#{name})">{markup}</g>{markup}'
    )


def sticker(markup: str, margin: float, edge: float = 3) -> str:
    """A square document with the drawing centred and scaled to within `margin` of the sides."""
    trial = document(place(markup, SIZE / 2, SIZE / 2), width=2 * SIZE, height=2 * SIZE)
    extent = rasterise(trial).getbbox()
    if extent is None:
        raise ValueError("the drawing is empty")
    left, top, right, bottom = (side - SIZE / 2 for side in extent)
    scale = (SIZE - 2 * (margin + edge)) / max(right - left, bottom - top)
    x, y = (SIZE - scale * (left + right)) / 2, (SIZE - scale * (top + bottom)) / 2
    return document(contour(place(markup, x, y, scale), COCOA, edge))
