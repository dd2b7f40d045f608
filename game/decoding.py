"""Bytes to text, for files as people save them."""

import re
from contextlib import suppress
from typing import NamedTuple

from game.errors import InputError

OLDER_ENCODINGS = "gb18030", "cp950", "cp932", "cp1252"
"""What Windows calls "ANSI" in mainland China, Taiwan, Japan and the West."""

_UNICODE = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"
_NO_MATCH = "gb18030"
# chardet names an encoding however badly it fits. Below this confidence, that counts as no match.
_LEAST_CONFIDENCE = 0.01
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
    if encoding and (text := text_in(data, encoding)) is not None:
        return DecodedText(text, encoding)
    raise InputError("this is not plain text: save it as UTF-8")


def text_in(data: bytes, encoding: str) -> str | None:
    """None if the bytes are not plain text in this encoding."""
    with suppress(UnicodeError):
        # Old Windows tools end a file with Ctrl-Z.
        text = data.decode(encoding).lstrip("\ufeff").removesuffix("\x1a")
        if not _CONTROL_CHARACTER.search(text):
            return text
    return None


def likeliest_encoding(data: bytes) -> str | None:
    """None for what does not look like text."""
    encoding, confidence = detect_encoding(data, OLDER_ENCODINGS)
    if encoding == _NO_MATCH or (encoding and confidence < _LEAST_CONFIDENCE):
        return _NO_MATCH if text_in(data, _NO_MATCH) else "cp1252"
    return encoding


def detect_encoding(data: bytes, older: tuple[str, ...]) -> tuple[str | None, float]:
    """chardet's choice among Unicode and these encodings, with its confidence from 0 to 1."""
    import chardet

    found = chardet.detect(
        data.removesuffix(b"\x1a"),
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=_UNICODE + older,
        no_match_encoding=_NO_MATCH,
    )
    return found["encoding"], found["confidence"]
