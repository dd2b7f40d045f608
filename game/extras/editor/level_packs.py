"""One level or many, as a file or as a line of text. They may come from anybody."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from game.decoding import decode_text
from game.documents import DocumentError, Stored, document_bytes, read_document
from game.engine import InputError
from game.extras.editor.design import Design
from game.storage.files_in import (
    BYTES_LOOKED_AT,
    SIGN_OF_A_PACK,
    begins_as_a_pack,
    naming,
    read_limited,
)
from game.storage.files_out import export
from game.storage.packed_text import PackedText

VERSION = 1
SUFFIX = ".llkpack"
MOST_LEVELS = 100
LARGEST_PACK = 2**19

AS_TEXT = PackedText("LLKP", VERSION, LARGEST_PACK, LARGEST_PACK)


class _Pack(Stored, frozen=True):
    levels: Annotated[tuple[Design, ...], Meta(min_length=1, max_length=MOST_LEVELS)]


def pack_to_bytes(designs: Sequence[Design]) -> bytes:
    """In ASCII, so that no other program can garble a Chinese name."""
    data = document_bytes(_Pack(tuple(designs)), indent=1, in_ascii=True)
    if len(designs) > MOST_LEVELS or len(data) > LARGEST_PACK:
        raise _too_many()
    return data


def pack_to_text(designs: Sequence[Design]) -> str:
    if text := AS_TEXT.line(pack_to_bytes(designs)):
        return text
    raise _too_many()


def pack_from_bytes(data: bytes) -> tuple[Design, ...]:
    """Either form: a file may hold a pasted line, and a chat a file's contents among words."""
    if len(data) > LARGEST_PACK:
        raise DocumentError("it is far too large")
    text = decode_text(data)
    if not text.lstrip().startswith("{"):
        damaged = DocumentError("the level is damaged or cut short; ask for it again")
        if (contents := AS_TEXT.contents(text, damaged)) is not None:
            data = contents
        elif SIGN_OF_A_PACK.search(text.encode(errors="replace")):
            data = text[text.find("{") : text.rfind("}") + 1].encode(errors="replace")
        else:
            raise DocumentError("there is no level here; a level's text starts with LLKP1.")
    return read_document(data, _Pack, VERSION, LARGEST_PACK).levels


def is_pack(paths: Sequence[Path]) -> bool:
    """By its name or, as chat programs rename files, by how it begins."""
    path = paths[0]
    try:
        with path.open("rb") as file:
            opening = file.read(BYTES_LOOKED_AT)
    except (OSError, ValueError):
        opening = b""
    return path.suffix.lower() == SUFFIX or begins_as_a_pack(opening)


def read_pack_file(path: Path) -> tuple[Design, ...]:
    data = read_limited(path, LARGEST_PACK)
    with naming(Path(path.name)):
        return pack_from_bytes(data)


def write_pack_file(designs: Sequence[Design], data_folder: Path) -> Path:
    """Only the letters and digits of a level's name go into the path, so it stays in the folder."""
    data = pack_to_bytes(designs)
    name = "".join(filter(str.isalnum, designs[0].name)) if len(designs) == 1 else "pack"
    path = data_folder / "shared" / f"{name or 'level'}-{zlib.crc32(data):08x}{SUFFIX}"
    export(path, data)
    return path


def _too_many() -> InputError:
    return InputError("that is too much for one pack; tick fewer levels")
