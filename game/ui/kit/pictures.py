"""The art, as textures of exactly the size at which they are shown, which keeps them sharp."""

import itertools
import json
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import arcade
from PIL import Image, ImageOps

from game.resources import ASSETS
from game.ui.kit.theme import JADE, Colour

F = TypeVar("F", bound=Callable[..., Any])

missing: set[str] = set()
"""Assets that could not be read. The game carries on without them, and says so."""

_FAMILIES = "flower", "season"
_ahead: dict[str, Future[Image.Image]] = {}
_serial = itertools.count()
_sized_caches: list[Callable[[], None]] = []


def by_size(most: int) -> Callable[[F], F]:
    """A cache of textures that are made for one size of window."""

    def cached(make: F) -> F:
        remembering = lru_cache(most)(make)
        _sized_caches.append(remembering.cache_clear)
        return cast(F, remembering)

    return cached


def forget_sizes() -> None:
    """Call after a resize, or the texture atlas would keep every size ever used."""
    for clear in _sized_caches:
        clear()


def texture_of(image: Image.Image) -> arcade.Texture:
    # With a name and a plain hit box, Arcade neither hashes the image nor traces its outline.
    return arcade.Texture(
        image, hash=f"picture-{next(_serial)}", hit_box_algorithm=arcade.hitbox.algo_bounding_box
    )


@lru_cache
def blank() -> arcade.Texture:
    return texture_of(Image.new("RGBA", (1, 1)))


def decode(path: Path) -> Image.Image:
    with Image.open(path) as image:
        converted: Image.Image = image.convert("RGBA")
        return converted


def decode_ahead(names: Iterable[str]) -> None:
    """In a thread, while the window opens. Whatever an earlier call left unused is dropped."""
    for unused in _ahead.values():
        unused.cancel()
    _ahead.clear()
    pool = ThreadPoolExecutor(max_workers=1)
    _ahead.update({name: pool.submit(decode, ASSETS / name) for name in names})
    pool.shutdown(wait=False)


def load(name: str) -> Image.Image | None:
    try:
        if (started := _ahead.pop(name, None)) and not started.cancel():
            return started.result()
        return decode(ASSETS / name)
    except (OSError, SyntaxError, ValueError):
        missing.add(name)
        return None


def resized(image: Image.Image, width: int, height: int) -> Image.Image:
    return image.resize((max(width, 1), max(height, 1)), Image.Resampling.BICUBIC)


@by_size(128)
def picture(name: str, height: int, angle: int = 0) -> arcade.Texture:
    """A picture from `assets`, turned anticlockwise by `angle` degrees."""
    image = load(f"{name}.png") or Image.new("RGBA", (1, 1))
    if angle:
        image = image.rotate(angle, Image.Resampling.BICUBIC)
    return texture_of(resized(image, round(image.width * height / image.height), height))


@lru_cache
def logo(language: str) -> str:
    own = f"ui/logo-{language}"
    return own if (ASSETS / f"{own}.png").exists() else "ui/logo-en"


def covering(scenery: str, size: tuple[int, int]) -> Image.Image:
    """A background, cut to fill this size."""
    path = f"backgrounds/{scenery}.jpg"
    try:
        with Image.open(ASSETS / path) as image:
            # JPEG can be decoded at a fraction of its size, for a fraction of the work.
            image.draft("RGB", (size[0] * 7 // 8 or 1, size[1] * 7 // 8 or 1))
            return ImageOps.fit(image, size, Image.Resampling.BILINEAR).convert("RGB")
    except (OSError, SyntaxError, ValueError):
        missing.add(path)
        return Image.new("RGB", size, JADE)


@by_size(8)
def thumbnail(scenery: str, width: int, height: int) -> arcade.Texture:
    return texture_of(covering(scenery, (width, height)).convert("RGBA"))


class Face(NamedTuple):
    picture: str
    colour: Colour
    is_animal: bool
    family: str
    """Faces of one family match each other."""


@lru_cache
def faces(tile_set: str) -> tuple[Face, ...]:
    """The least alike come first."""
    name = f"tiles/{tile_set}/set.json"
    try:
        return tuple(
            Face(
                f"tiles/{face.get('from', tile_set)}/{face['name']}",
                tuple(face["colour"]),
                face.get("animal", False),
                next((one for one in _FAMILIES if face["name"].startswith(f"{one}-")), ""),
            )
            for face in json.loads((ASSETS / name).read_bytes())["faces"]
        )
    except (OSError, ValueError, KeyError, TypeError):
        missing.add(name)
        return ()
