"""`--draw`: saving a picture where the player asks for one."""

import io
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import InputError
from game.storage.files_in import is_picture_file, naming
from game.storage.files_out import export

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}


def add_draw_flag(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--draw", type=Path, metavar="OUT.png", help=what)


def check_one_file(args: Namespace) -> None:
    if args.draw and len(args.files) > 1:
        raise InputError("{flag} draws just one board, so give one file", flag="--draw")


def save_picture(picture: "Image", path: Path, source: Path | None = None) -> None:
    """Save its pixels and nothing else. Only another picture is ever replaced, and not `source`."""
    from PIL import Image

    with naming(path):
        try:
            _check_can_replace(path, source)
        except OSError as error:
            raise InputError("it cannot be read ({reason})", reason=error.strerror) from None
        file = io.BytesIO()
        pixels = Image.frombytes("RGB", picture.size, picture.convert("RGB").tobytes())
        pixels.save(file, _FORMATS.get(path.suffix.lower(), "PNG"))
        export(path, file.getvalue())


def _check_can_replace(path: Path, source: Path | None) -> None:
    if not path.absolute().parent.is_dir():
        raise InputError("there is no such folder")
    if not path.exists():
        return
    if source and path.samefile(source):
        raise InputError("this is the file that is being read; name another for the picture")
    if not is_picture_file(path) and (not path.is_file() or path.stat().st_size):
        raise InputError("this is not a picture, so it is left as it is; name another file")
