"""The player's own tile sets. Each is one PNG: square faces side by side, named by its contents."""

import io
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec

from game.engine import InputError
from game.storage.files_out import set_aside, write_atomically
from game.storage.pictures import MAX_PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image

TileSetName = Annotated[str, msgspec.Meta(pattern=r"\A([0-9a-f]{16})?\Z")]
"""Empty for the game's own faces. A save from a stranger can thus name no other file."""

FACE_SIDE = 128

# An empty file with this suffix marks a removed set that something still needs.
UNWANTED = ".unwanted"


def file_of_tile_set(data_folder: Path, name: str) -> Path:
    return data_folder / "tile-sets" / f"{name}.png"


def file_of_word_list(data_folder: Path, name: str) -> Path:
    """On a board with sides, a save's faces are a word list."""
    return data_folder / "word-lists" / f"{name}.json"


def keep_tile_set(data_folder: Path, faces: Sequence["Image"]) -> str:
    """Store a face for each kind, in the order of their numbers, and give the set's name."""
    from PIL import Image, ImageOps

    strip = Image.new("RGBA", (FACE_SIDE * len(faces), FACE_SIDE))
    for index, face in enumerate(faces):
        square = ImageOps.pad(
            face.convert("RGBA"), (FACE_SIDE, FACE_SIDE), Image.Resampling.LANCZOS
        )
        strip.paste(square, (index * FACE_SIDE, 0))
    name, png = sha256(strip.tobytes()).hexdigest()[:16], io.BytesIO()
    strip.save(png, "PNG", compress_level=3)
    file = file_of_tile_set(data_folder, name)
    try:
        file.with_suffix(UNWANTED).unlink(missing_ok=True)
        if list(map(Image.Image.tobytes, read_tile_set(file))) != [
            face.tobytes() for face in _faces_in(strip)
        ]:
            with suppress(FileNotFoundError):
                set_aside(file)
            write_atomically(file, png.getvalue())
    except OSError as error:
        raise InputError(
            "the picture's tiles cannot be saved ({reason})", reason=error.strerror
        ) from None
    return name


def read_tile_set(file: Path) -> list["Image"]:
    """No faces at all if the set is missing or damaged: the game's own then stand in."""
    from PIL import Image

    try:
        with Image.open(file, formats=["PNG"]) as stored:
            if stored.height != FACE_SIDE or stored.width * FACE_SIDE > MAX_PIXELS:
                return []
            strip = stored.convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return []
    return _faces_in(strip)


def _faces_in(strip: "Image") -> list["Image"]:
    return [
        strip.crop((x - FACE_SIDE, 0, x, FACE_SIDE))
        for x in range(FACE_SIDE, strip.width + 1, FACE_SIDE)
    ]
