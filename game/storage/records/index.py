"""A copy of many records in one file, which is far quicker to read than a file for each.

The records stay the truth. An entry counts only while its record's file has the same size and
time, and an index that is damaged, or from another release, is ignored and then written anew.
"""

import os
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from game import __version__, modes
from game.play.records import VERSION, Record
from game.storage.files_out import write_atomically

Stamp = tuple[int, int]
"""A file's time of change and its size."""

_LARGEST = 2**28
_RELEASE = zlib.crc32(repr((__version__, VERSION, *modes.MODES)).encode())
_Entries = list[tuple[str, Stamp, Record]]


def stamps_in(folder: Path) -> dict[str, Stamp]:
    """By the files' names."""
    stamps = {}
    with suppress(OSError), os.scandir(folder) as files:
        for file in files:
            status = file.stat()
            stamps[file.name] = status.st_mtime_ns, status.st_size
    return stamps


def read_index(path: Path, stamps: Mapping[str, Stamp]) -> dict[str, Record]:
    """The records whose files are as they were, by the files' names."""
    with suppress(OSError, msgspec.DecodeError):
        if path.stat().st_size <= _LARGEST:
            data = memoryview(path.read_bytes())
            if data[:4] == _checksum(data[4:]):
                entries = msgspec.json.decode(data[4:], type=_Entries)
                return {name: kept for name, stamp, kept in entries if stamps.get(name) == stamp}
    return {}


def write_index(path: Path, stamps: Mapping[str, Stamp], records: Mapping[str, Record]) -> None:
    """`stamps` have to be from before the records were read."""
    entries = [(name, stamps[name], record) for name, record in records.items() if name in stamps]
    data = msgspec.json.encode(entries)
    with suppress(OSError):
        write_atomically(path, _checksum(data) + data)


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data, _RELEASE).to_bytes(4)
