"""How alike two faces look on a small tile, to people with and without colour vision."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]

SMALL = 32
NEAR_DUPLICATE = 12.0
"""Faces closer than this in any vision are too easily taken for one another."""

_LUMINANCE = (0.2126, 0.7152, 0.0722)
# On linear RGB. The colour blindnesses are those of Machado, Oliveira and Fernandes (2009).
VISIONS: dict[str, Floats] = {
    "colour": np.eye(3),
    "greyscale": np.array([_LUMINANCE] * 3),
    "protanopia": np.array(
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]]
    ),
    "deuteranopia": np.array(
        [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]]
    ),
    "tritanopia": np.array(
        [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]]
    ),
}
_RGB_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], _LUMINANCE, [0.0193, 0.1192, 0.9505]])


def _linear(picture: Image.Image, vision: str) -> Floats:
    rgb = np.asarray(picture.convert("RGB")) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    return np.asarray(np.clip(linear @ VISIONS[vision].T, 0, 1))


def simulate(picture: Image.Image, vision: str) -> Image.Image:
    """The picture as someone with that vision sees it."""
    linear = _linear(picture, vision)
    rgb = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
    return Image.fromarray((255 * rgb).round().astype(np.uint8))


def _small_on_white(face: Image.Image) -> Image.Image:
    flat = Image.alpha_composite(Image.new("RGBA", face.size, "white"), face).convert("RGB")
    return flat.resize((SMALL, SMALL), Image.Resampling.BILINEAR).convert("RGBA")


def _glance(face: Image.Image, vision: str) -> Floats:
    """The CIELAB pixels of the face, small and on white."""
    xyz = (
        _linear(_small_on_white(face), vision).reshape(-1, 3)
        @ _RGB_TO_XYZ.T
        / _RGB_TO_XYZ.sum(axis=1)
    )
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.concatenate([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def distances(faces: Mapping[str, Image.Image], vision: str) -> Floats:
    """The root-mean-square colour difference (CIE76) of every pair; infinite on the diagonal."""
    glances = np.array([_glance(face, vision) for face in faces.values()])
    table = np.array([np.linalg.norm(glances - glance, axis=1) / SMALL for glance in glances])
    np.fill_diagonal(table, np.inf)
    return table


def closest_pair(faces: Mapping[str, Image.Image], vision: str) -> tuple[float, str, str]:
    """The distance and the names of the two faces that are most alike."""
    table, names = distances(faces, vision), list(faces)
    first, second = divmod(int(table.argmin()), len(names))
    return float(table[first, second]), names[first], names[second]


def _palette_distances(faces: Mapping[str, Image.Image]) -> Floats:
    """How far apart the faces' average colours are: what the eye sweeps a board for first."""
    averages = np.array(
        [_glance(face, "colour").reshape(3, -1).mean(axis=1) for face in faces.values()]
    )
    return np.asarray(np.linalg.norm(averages[:, None] - averages, axis=2))


def least_alike_first(faces: Mapping[str, Image.Image]) -> list[str]:
    """The names from the first face on, each next the farthest from all before it.

    Distance here is the mean over the visions, plus the difference in average colour.
    """
    faces = {name: _small_on_white(face) for name, face in faces.items()}  # Once for all visions.
    table = np.mean([distances(faces, vision) for vision in VISIONS], axis=0)
    table += _palette_distances(faces)
    names, chosen = list(faces), [0]
    while len(chosen) < len(names):
        waiting = [i for i in range(len(names)) if i not in chosen]
        chosen.append(waiting[int(table[chosen].min(axis=0)[waiting].argmax())])
    return [names[i] for i in chosen]


def main_colour(face: Image.Image) -> tuple[int, int, int]:
    """The face's most prominent vivid colour, or its average if it has none."""
    opaque = np.asarray(face)[..., 3] > 200
    rgb = np.asarray(face)[opaque, :3].astype(float)
    hue = np.asarray(face.convert("RGB").convert("HSV"))[opaque, 0].astype(int)
    # Outlines and whites fall below the floor, and so count for next to nothing.
    vividness = np.clip(np.ptp(rgb, axis=1) - 55, 0, 70) + 1e-6
    offsets = (np.arange(256)[:, None] - np.arange(256) + 128) % 256 - 128
    neighbours = np.abs(offsets) <= 8
    commonest = (neighbours @ np.bincount(hue, vividness, minlength=256)).argmax()
    red, green, blue = np.average(rgb, axis=0, weights=vividness * neighbours[commonest, hue])
    return round(red), round(green), round(blue)
