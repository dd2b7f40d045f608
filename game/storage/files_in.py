"""Read files that people hand to the game. Every error names the file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.board_files.parsing import MAX_FILE_BYTES, parse_with_notes
from game.engine.board import Board
from game.errors import InputError
from game.i18n import Phrase
from game.plain_text import plain
from game.storage.pictures import MAX_PICTURE_BYTES, SIGNATURE_BYTES, decode_picture, is_picture

if TYPE_CHECKING:
    from PIL.Image import Image

SIGN_OF_A_PACK = re.compile(rb'LLKP[0-9]+\.|"version"\s*:\s*[0-9]+\s*,\s*"levels"\s*:\s*\[')
BYTES_LOOKED_AT = 2_000


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Add the file's name to any error about its contents, keeping the error's type."""
    try:
        yield
    except InputError as error:
        named = InputError("{file}: {cause}", file=plain(path), cause=error)
        raise type(error)(named.wording, **named.values) from None


def read_limited(path: Path, limit: int) -> bytes:
    """A file's contents. One of more than `limit` bytes is refused without being read whole."""
    with naming(path):
        try:
            with path.open("rb") as file:
                data = file.read(limit + 1)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise InputError("there is no such file") from None
        except OSError as error:
            # Windows reports a folder as a lack of permission.
            if isinstance(error, IsADirectoryError | PermissionError) and is_folder(path):
                raise InputError("this is a folder, not a file") from None
            raise InputError("it cannot be read ({reason})", reason=error.strerror) from None
        if len(data) > limit:
            raise InputError("it is larger than the limit of {size} MB", size=f"{limit / 2**20:g}")
    return data


def read_board_with_notes(
    path: Path, *, empty: str | None = None, read_as: str | None = None
) -> tuple[Board, list[Phrase]]:
    """The board, and what to tell the player wherever the file might have meant another."""
    data = read_limited(path, MAX_FILE_BYTES)
    with naming(path):
        if begins_as_a_pack(data):
            raise InputError("this holds levels, not a board: open it in the game, under My levels")
        board, notes = parse_with_notes(data, empty=empty, read_as=read_as)
    return board, [Phrase("{file}: {cause}", file=plain(path), cause=note) for note in notes]


def begins_as_a_pack(data: bytes) -> bool:
    return bool(SIGN_OF_A_PACK.search(data[:BYTES_LOOKED_AT].replace(b"\0", b"")))  # UTF-16 too.


def is_picture_file(path: Path) -> bool:
    """False for what cannot be read, and for a pipe, which looking at would use up."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return is_picture(file.read(SIGNATURE_BYTES))
    except (OSError, ValueError):
        return False


def load_picture(path: Path) -> "Image":
    data = read_limited(path, MAX_PICTURE_BYTES)
    with naming(path):
        return decode_picture(data)


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
