"""The game's pictures, shrunk for a phone."""

import json
from base64 import b64encode
from collections.abc import Iterable
from io import BytesIO
from itertools import islice
from pathlib import Path

from PIL import Image

from game.extras.rooms.items import ITEMS
from game.modes.rivals import STRENGTHS
from game.modes.starting import FACE_COUNT
from game.resources import ASSETS

USUAL_TILE_SET = "cute"

_ICONS = ("check", "cross", "crown", "gear", "mute", "sound")
_SPECIALS = ("back", "bomb", "crate", "ice", "key", "lock", "stack-2", "stack-3")
_PARTICLES = ("dot", "spark", "petal")
# Widths in pixels.
_TILE, _ICON, _LOGO, _SCENERY = 136, 80, 640, 1_120


def faces(tile_set: str) -> dict[Path, list[int]]:
    """Each with its colour. As in the window, a set that is too small borrows."""
    found: dict[Path, list[int]] = {}
    for name in tile_set, USUAL_TILE_SET:
        for face in json.loads((ASSETS / "tiles" / name / "set.json").read_bytes())["faces"]:
            folder = ASSETS / "tiles" / face.get("from", name)
            found.setdefault(folder / f"{face['name']}.png", face["colour"])
    return dict(islice(found.items(), FACE_COUNT))


def small_pictures(tile_set: str, scenery: str) -> dict[str, str]:
    """PNG files in base 64, by name. One that is missing from the installation is left out."""
    tiles, ui = ASSETS / "tiles", ASSETS / "ui"
    icons = (*_ICONS, *(info.icon for info in ITEMS.values()))
    wanted = {
        **{f"faces/{n}": (path, _TILE) for n, path in enumerate(faces(tile_set), 1)},
        **{f"specials/{name}": (tiles / "specials" / f"{name}.png", _TILE) for name in _SPECIALS},
        **{f"particles/{name}": (ui / "particles" / f"{name}.png", _ICON) for name in _PARTICLES},
        **{f"icons/{name}": (ui / "icons" / f"{name}.png", _ICON) for name in icons},
        **{f"rivals/{n}": (ASSETS / f"{rival.icon}.png", _ICON) for n, rival in STRENGTHS.items()},
        **{path.stem: (path, _LOGO) for path in ui.glob("logo-*.png")},
        "body": (tiles / tile_set / "body.png", _TILE),
        "wall": (tiles / "walls" / f"{scenery}.png", _TILE),
    }
    return {
        name: b64encode(_small_png(_shrunk(path, width))).decode()
        for name, (path, width) in wanted.items()
        if path.is_file()
    }


def small_scenery(scenery: str) -> bytes:
    return _jpeg(_shrunk(ASSETS / "backgrounds" / f"{scenery}.jpg", _SCENERY), quality=70)


def photo_files(photos: Iterable[Image.Image]) -> tuple[bytes, ...]:
    """Their pixels and nothing else, such as where they were taken."""
    files = []
    for photo in photos:
        pixels = Image.frombytes("RGBA", photo.size, photo.convert("RGBA").tobytes())
        is_opaque = pixels.getchannel("A").getextrema() == (255, 255)
        files.append(_jpeg(pixels, quality=80) if is_opaque else _small_png(pixels))
    return tuple(files)


def _shrunk(path: Path, width: int) -> Image.Image:
    with Image.open(path) as image:
        image.thumbnail((width, image.height), Image.Resampling.LANCZOS, reducing_gap=1.5)
        shrunk: Image.Image = image.convert("RGBA")
    return shrunk


def _small_png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _jpeg(image: Image.Image, quality: int) -> bytes:
    file = BytesIO()
    image.convert("RGB").save(file, "JPEG", quality=quality, optimize=True)
    return file.getvalue()
