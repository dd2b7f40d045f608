"""A copy of many records in one file, which is far quicker to read than a file for each.

The records stay the truth. An entry counts only while its record's file has the same size and
time, and an index that is damaged, or from another release, is ignored and then written anew.
"""

import os
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, fields

from game import __version__, modes
from game.play.records import VERSION, Category, Record
from game.storage.files_out import write_atomically

Stamp = int
"""A file's time of change plus its size, so that either shows a change."""

_LARGEST = 2**28
_RELEASE = zlib.crc32(repr((__version__, Record.__struct_fields__, VERSION, *modes.MODES)).encode())
# A record as a bare list of values. Its category is a place in the list of categories.
_Row: Any = msgspec.defstruct(
    "_Row",
    [(field.name, int if field.type is Category else field.type) for field in fields(Record)],
    array_like=True,
    gc=False,
)


class _Index(msgspec.Struct):
    files: list[str]
    stamps: list[Stamp]
    categories: list[Category]
    rows: list[_Row]


def stamps_in(folder: Path) -> dict[str, Stamp]:
    """By the files' names."""
    stamps = {}
    with suppress(OSError), os.scandir(folder) as files:
        for file in files:
            status = file.stat()
            stamps[file.name] = status.st_mtime_ns + status.st_size
    return stamps


def read_index(path: Path, stamps: Mapping[str, Stamp]) -> dict[str, Record]:
    """The records whose files are as they were, by the files' names."""
    with suppress(OSError, ValueError, LookupError, msgspec.DecodeError):
        if path.stat().st_size <= _LARGEST:
            data = path.read_bytes()
            if data[:4] == _checksum(data[4:]):
                index = msgspec.json.decode(data[4:], type=_Index)
                entries = zip(index.files, index.stamps, _records_in(index), strict=True)
                return {file: kept for file, stamp, kept in entries if stamps.get(file) == stamp}
    return {}


def write_index(path: Path, stamps: Mapping[str, Stamp], records: Mapping[str, Record]) -> None:
    """`stamps` have to be from before the records were read."""
    files = [file for file in records if file in stamps]
    places: dict[Category, int] = {}
    rows = [_Row(**asdict(records[file])) for file in files]
    for row in rows:
        row.category = places.setdefault(row.category, len(places))
    data = msgspec.json.encode(_Index(files, [stamps[file] for file in files], [*places], rows))
    with suppress(OSError):
        write_atomically(path, _checksum(data) + data)


def _records_in(index: _Index) -> list[Record]:
    for row in index.rows:
        row.category = index.categories[row.category]
    return msgspec.convert(index.rows, list[Record], from_attributes=True)


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data, _RELEASE).to_bytes(4)
