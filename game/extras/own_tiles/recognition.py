"""Telling photos and word lists from the other files that people hand to the game."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.board_files.parsing import MAX_FILE_BYTES, parse_board
from game.board_files.sheet import cell_of
from game.decoding import likeliest_encoding
from game.errors import InputError
from game.storage.files_in import is_folder, is_picture_file

DOCUMENT_SUFFIXES = ".xlsx", ".xlsm", ".xls", ".et", ".ods", ".docx", ".doc", ".wps", ".apkg"
"""These never hold a board. A list in one that cannot be read gets advice on how to save it."""
LIST_SUFFIXES = ".csv", ".tsv", ".txt", ".md", ".json", ".jsonl", *DOCUMENT_SUFFIXES

_CHARACTERS_LOOKED_AT = 8_000
_LINES_LOOKED_AT = 60
_FIELD = re.compile(r"""[^\s,;，；、|"'\[\](){}]+""")
_REMARK_OR_RULE = re.compile(r"\s*(?:#|//|(?:shift|turns|outside|empty)\s*[:：=])", re.IGNORECASE)
_SUM = re.compile(r"\d [-+×÷] \d|\S = \S")
_JSON_LIST = re.compile(r'\s*(?:\[\s*)?[\[{]\s*"[^"]{2}[^"]*"\s*:|\s*\[\s*\[\s*"[^"]{2}')
_TWO_SCRIPTS = re.compile(r"[a-z]{2}\W*[^\x00-\u2e7f]|[^\x00-\u2e7f]\W*[a-z]{2}")
_SPEAKABLE = re.compile("(?=.*[aeiouy])[A-Za-z][a-z-]+")
_GAME_JSON = re.compile(
    r'\A\s*\{(?!.*"pairs"\s*:\s*\[\s*\[).*"(?:version|board|actions)"\s*:', re.DOTALL
)


def is_album(paths: Sequence[Path]) -> bool:
    """A single picture is more likely a screenshot."""
    from game.extras.own_tiles.photos import RAW_SUFFIXES

    first, pictures = paths[0], sum(map(is_picture_file, paths[:50]))
    return is_folder(first) or pictures > 1 or first.suffix.lower() in RAW_SUFFIXES


def is_word_list(paths: Sequence[Path]) -> bool:
    """Also true of a list that cannot be played, so that its error is about word lists."""
    path, start = paths[0], b""
    with suppress(OSError, ValueError):
        if path.is_file() and not is_picture_file(path):  # Looking at a pipe would use it up.
            with path.open("rb") as file:
                start = file.read(MAX_FILE_BYTES)
    if not start or path.suffix.lower() in DOCUMENT_SUFFIXES:
        return bool(start)
    encoding = likeliest_encoding(start)
    return bool(encoding) and looks_like_words(start.decode(encoding or "", "ignore"))


def looks_like_words(text: str) -> bool:
    """Whether most lines have words, rather than the cells of a board."""
    text = text[:_CHARACTERS_LOOKED_AT]
    if text.startswith(("#separator:", "#html:")):
        return True
    if _GAME_JSON.match(text):
        return False
    lines = [line for line in text.splitlines() if not _REMARK_OR_RULE.match(line)]
    rows = list(filter(None, map(_FIELD.findall, lines)))[:_LINES_LOOKED_AT]
    if 2 * sum(map(_has_a_word, rows)) <= len(rows) or _is_packed_grid(rows):
        return False
    if len(rows) == 1 and not (_JSON_LIST.match(text) or _TWO_SCRIPTS.search(text)):
        return False
    with suppress(InputError):
        return any(count % 2 for count in parse_board(text).kind_counts.values())
    return True


def _has_a_word(fields: list[str]) -> bool:
    others = [field for field in fields if cell_of(field) is None]
    # On a board, a single character is a tile. Two to a line are more likely a pair.
    is_pair = len(fields) == 2 and any(not field.isascii() and field.isalpha() for field in fields)
    words = sum(len(field) > 1 and any(map(str.isalnum, field)) for field in others)
    is_sum = len(fields) < 8 and bool(_SUM.search(" ".join(fields)))
    return is_pair or is_sum or 3 * words >= len(fields)


def _is_packed_grid(rows: list[list[str]]) -> bool:
    """Such as ABCA over BCDD: one field a line, nearly all of one length, with tiles in pairs."""
    packed = [row[0] for row in rows if len(row) == 1 and not re.search("[=:：—]", row[0])]
    lengths, characters = Counter(map(len, packed)), Counter("".join(packed))
    singles = sum(count == 1 for count in characters.values())
    is_even = 2 * max(lengths.values(), default=0) > len(rows) and len(lengths) <= 2
    if "".join(packed).isascii():
        return is_even and not all(map(_SPEAKABLE.fullmatch, packed))
    return is_even and 2 * singles <= len(characters)
