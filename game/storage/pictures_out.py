"""Saving a picture where the player asks for one."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import InputError
from game.storage.files_in import is_picture_file, naming
from game.storage.files_out import export

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}


def save_picture(picture: "Image", path: Path, source: Path | None = None) -> None:
    """Save its pixels and nothing else."""
    from PIL import Image

    check_picture_path(path, source)
    file = io.BytesIO()
    pixels = Image.frombytes("RGB", picture.size, picture.convert("RGB").tobytes())
    pixels.save(file, _FORMATS.get(path.suffix.lower(), "PNG"))
    with naming(path):
        export(path, file.getvalue())


def check_picture_path(path: Path, source: Path | None = None) -> None:
    """Only another picture is ever replaced, and not `source`."""
    with naming(path):
        try:
            _check_can_replace(path, source)
        except OSError as error:
            raise InputError("it cannot be read ({reason})", reason=error.strerror) from None


def _check_can_replace(path: Path, source: Path | None) -> None:
    if not path.absolute().parent.is_dir():
        raise InputError("there is no such folder")
    if not path.exists():
        return
    if source and path.samefile(source):
        raise InputError("this is the file that is being read; name another for the picture")
    if not is_picture_file(path) and (not path.is_file() or path.stat().st_size):
        raise InputError("this is not a picture, so it is left as it is; name another file")
