"""How alike two faces look on a small tile, to people with and without colour vision."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]

SMALL = 32
NEAR_DUPLICATE = 10.0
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


def _glance(face: Image.Image, vision: str) -> Floats:
    """The CIELAB pixels of the face, small and on white."""
    flat = Image.alpha_composite(Image.new("RGBA", face.size, "white"), face).convert("RGB")
    small = flat.resize((SMALL, SMALL), Image.Resampling.BILINEAR)
    xyz = _linear(small, vision).reshape(-1, 3) @ _RGB_TO_XYZ.T / _RGB_TO_XYZ.sum(axis=1)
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


def least_alike_first(faces: Mapping[str, Image.Image]) -> list[str]:
    """The names from the first face on, each next the farthest from all before it.

    Distance here is the geometric mean over the visions, so a pair has to differ in all of them.
    """
    table = np.mean([np.log(distances(faces, vision) + 1e-9) for vision in VISIONS], axis=0)
    names, chosen = list(faces), [0]
    while len(chosen) < len(names):
        waiting = [i for i in range(len(names)) if i not in chosen]
        chosen.append(waiting[int(table[chosen].min(axis=0)[waiting].argmax())])
    return [names[i] for i in chosen]


def main_colour(face: Image.Image) -> tuple[int, int, int]:
    """The face's most prominent vivid colour, or its most common one if it has none."""
    pixels = np.asarray(face).reshape(-1, 4).astype(int)
    rgb = pixels[pixels[:, 3] > 200, :3]
    vividness = (1 + np.ptp(rgb, axis=1)) ** 2.0 * (1 + rgb.max(axis=1))
    bins = (rgb // 64) @ (16, 4, 1)
    red, green, blue = rgb[bins == np.bincount(bins, vividness).argmax()].mean(axis=0)
    return round(red), round(green), round(blue)
