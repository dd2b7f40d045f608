"""Bytes to text, for files as people save them."""

import re
from contextlib import suppress
from typing import NamedTuple

from game.errors import InputError

OLDER_ENCODINGS = "gb18030", "cp950", "cp932", "cp1252"
"""What Windows calls "ANSI" in mainland China, Taiwan, Japan and the West."""

_UNICODE = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x1f]")
_WORKBOOKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class DecodedText(NamedTuple):
    text: str
    encoding: str
    """The name of a Python codec."""


def decode_text(data: bytes) -> str:
    return decode_file(data).text


def decode_file(data: bytes, encoding: str | None = None) -> DecodedText:
    """The text in this `encoding`, or else in the likeliest one."""
    if data.startswith(_WORKBOOKS):
        raise InputError("this is a workbook or a document: save it as CSV or plain text")
    encoding = encoding or likeliest_encoding(data)
    if encoding:
        with suppress(UnicodeError):
            # Old Windows tools end a file with Ctrl-Z.
            text = data.decode(encoding).lstrip("\ufeff").removesuffix("\x1a")
            if not _CONTROL_CHARACTER.search(text):
                return DecodedText(text, encoding)
    raise InputError("this is not plain text: save it as UTF-8")


def likeliest_encoding(data: bytes) -> str | None:
    """None for what does not look like text."""
    import chardet

    found = chardet.detect(
        data.removesuffix(b"\x1a"),
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=_UNICODE + OLDER_ENCODINGS,
        no_match_encoding="gb18030",
    )
    return found["encoding"]
