"""Text as people save it."""

import codecs
import re
from collections.abc import Iterable, Iterator

from game.errors import InputError

# UTF-32 goes first, as its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROLS = frozenset(map(chr, range(32))).difference("\t\n\v\f\r")
# One character of GBK. The group is set if it could as well be an accent inside a Latin word.
_TWO_BYTES = re.compile(rb"((?<=[A-Za-z])[\x81-\xfe][A-Za-z]|[\x81-\xfe][A-Za-z]{2})|[\x81-\xfe].")
_BYTES_SAMPLED = 20_000


def decode_text(data: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16, GBK, Big5 or Western "ANSI", BOM or none."""
    if data.startswith(_WORKBOOKS):
        raise InputError("this is a workbook or a document: save it as CSV or plain text")
    for encoding in _likely_encodings(data):
        try:
            # Old Windows tools end a file with Ctrl-Z.
            text = data.decode(encoding).lstrip("\ufeff").removesuffix("\x1a")
        except UnicodeDecodeError:
            continue
        if _CONTROLS.isdisjoint(text):
            return text
    raise InputError("this is not plain text: save it as UTF-8")


def _likely_encodings(data: bytes) -> Iterable[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # In UTF-16 the high byte of ASCII is 00 and that of full-width forms is FF. The other
    # encodings use neither. The ideographic space, 3000, would point the wrong way.
    even, odd = (half.count(0) + half.count(0xFF) for half in (data[::2], data[1::2]))
    if not even and not odd:
        return _utf_8_or_older(data)
    # Some emoji and Chinese characters end in 00, so a line break is the better sign.
    orders = [o for o in ("utf-16-le", "utf-16-be") if "\n" in data.decode(o, "replace")]
    if len(orders) == 1:
        return orders
    even -= data.decode("utf-16-le", "replace").count("\u3000")
    odd -= data.decode("utf-16-be", "replace").count("\u3000")
    return ["utf-16-le" if odd >= even else "utf-16-be"]


def _utf_8_or_older(data: bytes) -> Iterator[str]:
    yield "utf-8"
    yield from ("cp1252", "gbk") if _looks_western(data) else ("gbk", "cp950", "cp1252")


def _looks_western(data: bytes) -> bool:
    """GBK would read the first two letters of école as one rare Chinese character."""
    characters = _TWO_BYTES.findall(data[:_BYTES_SAMPLED])
    return 2 * sum(map(bool, characters)) > len(characters)
