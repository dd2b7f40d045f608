"""Curves, washes and light for painting scenery. A point is a complex number, x + yj."""

import cmath
import math
from collections.abc import Sequence
from random import Random

from tools.art.svg import COCOA, box, fade, fill, line, mix, name_for, oval, shade

WIDTH, HEIGHT = 1920, 1080
CANVAS = box(0, 0, WIDTH, HEIGHT, 0)


def heading(degrees: float) -> complex:
    """One step in the direction `degrees` clockwise from the right."""
    return cmath.rect(1, math.radians(degrees))


def scatter(random: Random, rx: float, ry: float) -> complex:
    """A point anywhere in an ellipse about the origin."""
    point = heading(random.uniform(0, 360)) * math.sqrt(random.random())
    return complex(point.real * rx, point.imag * ry)


def spline(knots: Sequence[complex], steps: int = 12) -> list[complex]:
    """Points along a smooth (Catmull-Rom) curve through the knots."""
    padded = [knots[0], *knots, knots[-1]]
    points = []
    for index in range(len(knots) - 1):
        a, b, c, d = padded[index : index + 4]
        for t in (step / steps for step in range(steps)):
            bend = (2 * a - 5 * b + 4 * c - d) + (3 * (b - c) + d - a) * t
            points.append(b + t * (c - a + t * bend) / 2)
    return [*points, knots[-1]]


def trace(points: Sequence[complex]) -> str:
    """The open shape through the points."""
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)


def ribbon(points: Sequence[complex], start: float, end: float) -> str:
    """A stroke that tapers from one width to another."""
    last = len(points) - 1
    left, right = [], []
    for index, point in enumerate(points):
        along = points[min(index + 1, last)] - points[max(index - 1, 0)]
        across = 1j * along / abs(along) * (start + (end - start) * index / last) / 2
        left.append(point + across)
        right.append(point - across)
    return trace(left + right[::-1]) + "Z"


def blade(root: complex, reach: complex, width: float = 0.2, curl: float = 0) -> str:
    """A pointed leaf or petal. `width` and `curl` are fractions of its length."""
    controls = (
        0.15 + width * 1j,
        0.6 + width * 1j,
        1 + curl * 1j,
        0.6 - width * 1j,
        0.15 - width * 1j,
    )
    points = (root + reach * point for point in (0, *controls, 0))
    return "M{}C{} {} {}C{} {} {}Z".format(*(f"{p.real:.1f} {p.imag:.1f}" for p in points))


def dot(point: complex, rx: float, ry: float | None = None) -> str:
    """An oval about a point."""
    return oval(point.real, point.imag, rx, ry)


def wash(shape: str, stops: dict[float, str]) -> str:
    """A gradient down the shape, through the colour given for each height."""
    top, bottom = min(stops), max(stops)
    name = name_for(str(stops))
    marks = "".join(
        f'<stop offset="{(y - top) / (bottom - top):.4f}" stop-color="{colour}"/>'
        for y, colour in stops.items()
    )
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x2="0" y1="{top}" '
        f'y2="{bottom}">{marks}</linearGradient>' + fill(f"url(#{name})", shape)
    )


def glow(
    colour: str, centre: complex, rx: float, ry: float | None = None, opacity: float = 1
) -> str:
    """A pool of light, mist or shadow that fades to nothing at its rim."""
    name = name_for(f"glow{colour}")
    marks = "".join(
        f'<stop offset="{i / 10}" stop-color="{colour}" '
        f'stop-opacity="{(1 - (i / 10) ** 1.5) ** 2.5:.3f}"/>'
        for i in range(11)
    )
    gradient = f'<radialGradient id="{name}">{marks}</radialGradient>'
    return gradient + fill(f"url(#{name})", dot(centre, rx, ry), opacity=opacity)


def inked(colour: str, *shapes: str, outline: float = 1.6) -> str:
    """A near thing: finely outlined, lighter at the top. Cheaper and quieter than `solid`."""
    edge = line(*shapes, colour=mix(COCOA, shade(colour), 0.25), width=2 * outline)
    return edge + fade(mix(colour, "#FFFBE0", 0.16), mix(colour, shade(colour), 0.7), *shapes)


def flip(markup: str) -> str:
    """The markup facing the other way."""
    return f'<g transform="scale(-1 1)">{markup}</g>'


def hazy(markup: str, colour: str, amount: float) -> str:
    """The markup seen through coloured air: distance, dusk or night."""
    name = name_for(f"haze{colour}{amount}")
    channels = "".join(
        f'<feFunc{channel} type="linear" slope="{1 - amount}" '
        f'intercept="{amount * int(colour[at : at + 2], 16) / 255:.3f}"/>'
        for channel, at in (("R", 1), ("G", 3), ("B", 5))
    )
    return (
        f'<filter id="{name}" color-interpolation-filters="sRGB"><feComponentTransfer>{channels}'
        f'</feComponentTransfer></filter><g filter="url(#{name})">{markup}</g>'
    )


def reflection(markup: str, waterline: float, opacity: float) -> str:
    """The markup upside down below the waterline, broken up by ripples."""
    # resvg's displacement grows faster than `scale`, which is chosen by eye at full size.
    name = name_for(f"ripples{waterline}")
    return (
        f'<filter id="{name}" filterUnits="userSpaceOnUse" x="-40" y="{waterline}" '
        f'width="{WIDTH + 80}" height="{HEIGHT + 20 - waterline}" '
        'color-interpolation-filters="sRGB">'
        '<feTurbulence type="fractalNoise" baseFrequency="0.006 0.085"/>'
        '<feColorMatrix values="1 0 0 0 0  0 0 0 0 0.5  0 0 0 0 0  0 0 0 0 1"/>'
        '<feDisplacementMap in="SourceGraphic" scale="4.5" xChannelSelector="R" '
        'yChannelSelector="G"/><feGaussianBlur stdDeviation="2.5 1"/></filter>'
        f'<g filter="url(#{name})" opacity="{opacity}">'
        f'<g transform="matrix(1 0 0 -1 0 {2 * waterline})">{markup}</g></g>'
    )
