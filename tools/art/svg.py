"""The palette and the brushes of the Lantern Garden style, and the step from SVG to pixels.

A *shape* is SVG path data. A *brush* turns shapes into markup. `document` wraps markup into a
picture and `rasterise` renders it.
"""

import io
import math
import zlib

import resvg_py
from fontTools.misc.transform import Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageColor

COCOA = "#5B3A29"
CREAM = "#FFF8E7"
CARAMEL = "#E2A966"
CORAL = "#F2694F"
MARIGOLD = "#FFB93B"
JADE = "#3FAE8A"
SKY = "#5AB4E5"
PLUM = "#8E5BA8"
WHITE = "#FFFFFF"

SIZE = 256
MIDDLE = SIZE / 2
OUTLINE = 6.0


def mix(colour: str, other: str, amount: float) -> str:
    """The colour `amount` (0 to 1) of the way from `colour` to `other`."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * amount):02X}" for a, b in pairs)


def shade(colour: str) -> str:
    """The colour in shadow: darker and more saturated, never merely greyer."""
    tint = (0.90, 0.81, 0.80)
    channels = zip(ImageColor.getrgb(colour), tint, strict=True)
    return "#" + "".join(f"{round(255 * (c / 255) ** 1.15 * t):02X}" for c, t in channels)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    """An ellipse, or a circle if given one radius."""
    ry = rx if ry is None else ry
    return f"M{x - rx} {y}A{rx} {ry} 0 0 1 {x + rx} {y}A{rx} {ry} 0 0 1 {x - rx} {y}Z"


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """A rectangle with rounded corners, from its top left."""
    right, bottom = x + width, y + height
    corner = f"A{radius} {radius} 0 0 1 "
    return (
        f"M{x + radius} {y}H{right - radius}{corner}{right} {y + radius}"
        f"V{bottom - radius}{corner}{right - radius} {bottom}"
        f"H{x + radius}{corner}{x} {bottom - radius}V{y + radius}{corner}{x + radius} {y}Z"
    )


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    """The point `radius` from (x, y), `degrees` clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def star(x: float, y: float, outer: float, inner: float, points: int = 5, soft: float = 0.2) -> str:
    """A star whose corners are rounded over the fraction `soft` of each edge."""
    corners = [
        complex(*polar(x, y, inner if i % 2 else outer, 180 * i / points))
        for i in range(2 * points)
    ]
    steps = []
    for i, corner in enumerate(corners):
        start = corner + (corners[i - 1] - corner) * soft
        end = corner + (corners[(i + 1) % len(corners)] - corner) * soft
        steps.append(
            "{}Q{} {}".format(*(f"{p.real:.2f} {p.imag:.2f}" for p in (start, corner, end)))
        )
    return "M" + "L".join(steps) + "Z"


def transformed(shape: str, transform: Transform) -> str:
    """The shape under an affine transform. Unlike `place`, this leaves its light and outline be."""
    pen = SVGPathPen(None, ntos=lambda number: f"{number:.2f}")
    parse_path(shape, TransformPen(pen, transform))
    return str(pen.getCommands())


def turn(shape: str, degrees: float, x: float = MIDDLE, y: float = MIDDLE) -> str:
    """The shape turned clockwise about (x, y)."""
    about = Transform().translate(x, y).rotate(math.radians(degrees)).translate(-x, -y)
    return transformed(shape, about)


def mirror(shape: str, x: float = MIDDLE) -> str:
    """The shape reflected in the upright line through x."""
    return transformed(shape, Transform(-1, 0, 0, 1, 2 * x, 0))


def pair(shape: str, x: float = MIDDLE) -> tuple[str, str]:
    """The shape and its reflection: ears, wings, claws."""
    return shape, mirror(shape, x)


def symmetric(half: str, x: float = MIDDLE) -> str:
    """A whole shape from one half, an open path that starts and ends on the line through x."""
    return half + "Z" + mirror(half + "Z", x)


def bounds(*shapes: str) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of the shapes together."""
    pen = BoundsPen(None)
    for shape in shapes:
        parse_path(shape, pen)
    left, top, right, bottom = pen.bounds
    return left, top, right, bottom


def name_for(markup: str) -> str:
    """An id that depends only on what it names, so that drawings can be combined freely."""
    return f"n{zlib.crc32(markup.encode()):08x}"


def fill(colour: str, *shapes: str, opacity: float = 1) -> str:
    """Flat colour with no outline."""
    return "".join(f'<path d="{s}" fill="{colour}" opacity="{opacity}"/>' for s in shapes)


def line(*shapes: str, colour: str = COCOA, width: float = OUTLINE, opacity: float = 1) -> str:
    """A stroke with round ends."""
    return (
        f'<path d="{" ".join(shapes)}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-linecap="round" stroke-linejoin="round" opacity="{opacity}"/>'
    )


def clip(markup: str, *shapes: str) -> str:
    """Only the part of the markup that lies inside the shapes."""
    paths = fill(WHITE, *shapes)
    name = name_for(paths)
    return f'<clipPath id="{name}">{paths}</clipPath><g clip-path="url(#{name})">{markup}</g>'


def fade(top: str, bottom: str, *shapes: str) -> str:
    """One gradient, from top to bottom, across all the shapes."""
    _, y1, _, y2 = bounds(*shapes)
    name = name_for(f"{top}{bottom}{y1}{y2}")
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{y1}" '
        f'y2="{y2}"><stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
        "</linearGradient>" + fill(f"url(#{name})", *shapes)
    )


def solid(colour: str, *shapes: str, marks: str = "", outline: float = OUTLINE) -> str:
    """The house brush: the union of the shapes, outlined, lit from the top left.

    `marks` is markup painted on the surface (stripes, a belly) and cut off at its edge.
    """
    left, top, right, bottom = bounds(*shapes)
    depth = min(13.0, 0.13 * min(right - left, bottom - top))
    lit = place(fade(mix(colour, "#FFFBE0", 0.2), colour, *shapes), -0.55 * depth, -depth)
    surface = fill(shade(colour), box(left - 1, top - 1, right - left + 2, bottom - top + 2, 1))
    edge = line(*shapes, width=2 * outline) if outline else ""
    return edge + clip(surface + lit + marks, *shapes)


def tube(colour: str, *shapes: str, width: float, outline: float = OUTLINE) -> str:
    """A thick outlined stroke: a stalk, a tail, a handle."""
    edge = line(*shapes, width=width + 2 * outline)
    lit = place(line(*shapes, colour=colour, width=0.7 * width), -0.07 * width, -0.13 * width)
    return edge + line(*shapes, colour=shade(colour), width=width) + lit


def gloss(x: float, y: float, length: float = 16, degrees: float = -40) -> str:
    """The small shine on a rounded surface."""
    return fill(WHITE, turn(oval(x, y, length, 0.42 * length), degrees, x, y), opacity=0.7)


def blur(markup: str, radius: float) -> str:
    """The markup out of focus, for shadows and glows."""
    name = name_for(f"blur{radius}")
    return (
        f'<filter id="{name}" x="-100%" y="-100%" width="300%" height="300%">'
        f'<feGaussianBlur stdDeviation="{radius}"/></filter><g filter="url(#{name})">{markup}</g>'
    )


def place(markup: str, x: float = 0, y: float = 0, scale: float = 1, degrees: float = 0) -> str:
    """The markup scaled and turned about the origin, then moved to (x, y)."""
    return f'<g transform="translate({x} {y}) rotate({degrees}) scale({scale})">{markup}</g>'


def tilt(markup: str, degrees: float, x: float = MIDDLE, y: float = MIDDLE) -> str:
    """The markup turned clockwise about (x, y)."""
    return f'<g transform="rotate({degrees} {x} {y})">{markup}</g>'


def document(*markup: str, width: int = SIZE, height: int = SIZE) -> str:
    """A complete SVG document."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">{"".join(markup)}</svg>'
    )


def rasterise(svg: str, width: int | None = None) -> Image.Image:
    """The document as an RGBA picture, at its own size or scaled to `width`.

    Fonts are loaded only for a document that has text, as finding them is slow.
    """
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts="<text" not in svg)
    return Image.open(io.BytesIO(png)).convert("RGBA")
