"""Rendered pictures: reading them back, and readying them for a GPU."""

import json
from pathlib import Path

import numpy as np
from PIL import Image


def load(path: Path) -> Image.Image:
    """A picture file as RGBA."""
    with Image.open(path) as picture:
        loaded: Image.Image = picture.convert("RGBA")
    return loaded


def load_faces(folder: Path) -> dict[str, Image.Image]:
    """A rendered set's faces, in the order of its index."""
    index = json.loads((folder / "set.json").read_text(encoding="utf-8"))
    names = [face["name"] for face in index["faces"]]
    return {name: load(folder / f"{name}.png") for name in names}


def bleed(picture: Image.Image, reach: int = 8) -> Image.Image:
    """Spread colour into the transparent pixels, which a GPU would otherwise blend in as black."""
    pixels = np.array(picture)
    known = pixels[..., 3] > 0
    colour = pixels[..., :3].astype(np.float32) * known[..., None]
    for _ in range(reach):
        padded = np.pad(np.dstack([colour, known]), ((1, 1), (1, 1), (0, 0)))
        around = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
        fresh = ~known & (around[..., 3] > 0)
        colour[fresh] = around[fresh, :3] / around[fresh, 3:]
        rim = fresh if fresh.any() else known
        known = known | fresh
    colour[~known] = colour[rim].mean(axis=0)
    pixels[..., :3] = colour.round()
    return Image.fromarray(pixels)
