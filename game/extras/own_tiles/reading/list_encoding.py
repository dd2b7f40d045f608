"""The text of a word list, and whether its encoding is certain."""

import re
from typing import NamedTuple

from game.decoding import OLDER_ENCODINGS, decode_file, detect_encoding, likeliest_encoding, text_in
from game.errors import InputError
from game.extras.own_tiles.reading.grid import ReadingDoubt
from game.i18n import N_, Phrase
from game.plain_text import quoted

ENCODINGS = {
    "utf-8": "UTF-8",
    "gb18030": N_("Simplified Chinese (GBK)"),
    "big5hkscs": N_("Traditional Chinese (Big5)"),
    "cp932": N_("Japanese (Shift JIS)"),
    "cp949": N_("Korean"),
    "cp1252": N_("Western European"),
    "cp1250": N_("Central European"),
    "cp1251": N_("Cyrillic"),
    "utf-16": "UTF-16",
}
"""Those that the window offers. `--encoding` takes any that Python knows."""

_GBK = "gb18030"
_KANA_DASH = "ー".encode(_GBK)
_RIVALS = "cp932", "big5hkscs", "cp1251", _GBK, "cp1252"
_FEW_CHARACTERS = 6
_SAMPLE = 20_000
_HAN = re.compile("[\u4e00-\u9fff]")
_THREE_ACCENTS = re.compile(r"[\xa1-\xff]{3}")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
# Accented words, signs such as ×, Greek letters, and words in other alphabets.
_USUAL_IN_UTF_8 = re.compile(
    r"[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][A-Za-z]|[\xa0-\xff\u0391-\u03c9\u0800-\uffff]"
    r"|[\u0410-\u044f]{2}"
)
# Each with the confidence that it needs. A short Chinese list often looks a little like Korean.
_RARE_ENCODINGS = {"cp949": 0.09, "cp1251": 0.05}


class ListText(NamedTuple):
    text: str
    encoding: str
    doubts: list[ReadingDoubt]


def decode_list(data: bytes, encoding: str | None) -> ListText:
    if encoding:
        if (text := text_in(data, encoding)) is None:
            raise InputError("this word list is not in the encoding {name}", name=encoding)
        return ListText(text, encoding, [])
    encoding = likeliest_encoding(data)
    if encoding and not encoding.startswith(("utf", "ascii")):
        encoding = _rare_encoding(data) or encoding
    text, encoding = decode_file(data, encoding)
    rival = None
    is_basic_gbk = text_in(data.replace(_KANA_DASH, b""), "gb2312") is not None
    if encoding == "big5hkscs" and is_basic_gbk:
        # chardet knows only prose, and takes the pinyin and the kana of GBK for Big5.
        # Two in five characters of Big5 would not be valid in GB2312.
        rival = encoding if _is_short(text) else None
        text, encoding = decode_file(data, _GBK)
    elif encoding == "utf-8" and is_basic_gbk and not _USUAL_IN_UTF_8.search(text):
        rival = _GBK  # 女, 水 and 山 in GBK are also Ů, ˮ and ɽ in UTF-8.
    elif encoding in _RARE_ENCODINGS:
        rival = likeliest_encoding(data) if _is_short(text) else None
    elif _looks_garbled(text[:_SAMPLE], encoding):
        others = (name for name in _RIVALS if name != encoding and text_in(data, name))
        rival = next(others, None)
    return ListText(text, encoding, _doubts(data, text, encoding, rival))


def _rare_encoding(data: bytes) -> str | None:
    """Korean or Cyrillic "ANSI", where chardet is confident of it."""
    encoding, confidence = detect_encoding(data, (*OLDER_ENCODINGS, *_RARE_ENCODINGS))
    if not encoding or confidence <= _RARE_ENCODINGS.get(encoding, 1):
        return None
    text = text_in(data, encoding)
    return encoding if text and not _HAN.search(text) else None


def _looks_garbled(text: str, encoding: str) -> bool:
    """Whether it has many characters that no textbook would."""
    if encoding == "cp1252":
        return bool(_THREE_ACCENTS.search(text))
    if encoding != _GBK:
        return False
    characters = "".join(_NOT_ASCII.findall(text))
    rare = [
        c
        for c in characters
        if not c.encode("gb2312", "ignore") and not b"\xa1" <= c.encode("big5", "ignore") < b"\xc7"
    ]
    return 4 * len(rare) > len(characters)


def _is_short(text: str) -> bool:
    return sum(map(len, _NOT_ASCII.findall(text))) < _FEW_CHARACTERS


def example_in(data: bytes, encoding: str) -> str | None:
    """A few of the words that depend on the encoding. None if the file cannot be in it."""
    text = text_in(data, encoding)
    return text and " ".join(_NOT_ASCII.findall(text[:_SAMPLE])[:4])


def _doubts(data: bytes, text: str, encoding: str, rival: str | None) -> list[ReadingDoubt]:
    if not rival or not (other := example_in(data, rival)):
        return []
    taken = quoted(example_in(data, encoding) or text)
    cause = Phrase(
        "In another encoding, {taken} would be {other}.", taken=taken, other=quoted(other)
    )
    return [ReadingDoubt("encoding", cause, encoding, rival)]
