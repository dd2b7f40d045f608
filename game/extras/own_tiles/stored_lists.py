"""The player's word lists. Like a tile set, each is one file, named by its contents."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import Annotated, ClassVar

from msgspec import Meta

from game.documents import NewerVersionError, Stored, as_json, read_document, wrong_value
from game.errors import InputError
from game.extras.own_tiles.word_lists import (
    JOINERS,
    LONGEST_TITLE,
    LONGEST_WORD,
    MOST_PAIRS,
    WordList,
)
from game.i18n import N_, tr
from game.plain_text import plain_text
from game.resources import ASSETS
from game.storage.files_in import naming, read_limited
from game.storage.files_out import set_aside, write_atomically
from game.storage.tile_sets import file_of_word_list

VERSION = 2
BUNDLED = {
    "english": N_("English and Chinese"),
    "pinyin": N_("Pinyin"),
    "times-tables": N_("Times tables"),
}

_LARGEST_FILE = 64 * 2**20
_MOST_PAIRS_IN_VERSION_1, _LONGEST_WORD_IN_VERSION_1 = 2_000, 60

_Word = Annotated[str, Meta(min_length=1, max_length=LONGEST_WORD)]
_Title = Annotated[str, Meta(max_length=LONGEST_TITLE)]


class _ListFile(Stored, frozen=True, kw_only=True):
    title: _Title
    pairs: Annotated[tuple[tuple[_Word, _Word], ...], Meta(min_length=1, max_length=MOST_PAIRS)]
    units: tuple[tuple[_Title, Annotated[int, Meta(ge=1, le=MOST_PAIRS)]], ...] = ()
    """Each name, with how many pairs in a row belong to it."""
    is_part: bool = False
    """A unit or a range of another stored list. A save needs it, but the menu does not show it."""

    since: ClassVar[Mapping[str, int]] = {"units": 2, "is_part": 2}


def bundled_list(name: str) -> WordList:
    text = read_limited(ASSETS / "words" / f"{name}.csv", _LARGEST_FILE).decode(errors="replace")
    rows = (line.partition(",") for line in text.splitlines()[1:])
    return WordList(tr(BUNDLED[name]), tuple((word, partner) for word, _, partner in rows))


def keep_word_list(data_folder: Path, words: WordList, is_part: bool = False) -> str:
    """Store a list, and give its name. No other list, and no damaged file, is written over."""
    contents = repr(words.pairs)
    try:
        while True:
            name = sha256(contents.encode()).hexdigest()[:16]
            if _make_room(file := file_of_word_list(data_folder, name), words):
                if not (is_part and file.exists()):
                    write_atomically(file, word_list_to_bytes(words, is_part))
                return name
            contents += "+"
    except OSError as error:
        raise InputError(
            "the word list cannot be saved ({reason})", reason=error.strerror
        ) from None


def _make_room(file: Path, words: WordList) -> bool:
    """False if the file has to stay: a newer release wrote it, or somebody has edited its pairs."""
    try:
        with file.open("rb") as stream:
            return word_list_from_bytes(stream.read(_LARGEST_FILE + 1)).pairs == words.pairs
    except FileNotFoundError:
        pass
    except NewerVersionError:
        return False
    except InputError:
        set_aside(file)
    return True


def word_list_to_bytes(words: WordList, is_part: bool = False) -> bytes:
    """A list past the limits of version 1 says so. An older release would call it damaged."""
    units = tuple((name, len(list(run))) for name, run in groupby(words.units))
    values, version = as_json(
        _ListFile(title=words.title, pairs=words.pairs, units=units, is_part=is_part)
    )
    texts = words.title, *(word for pair in words.pairs for word in pair)
    if len(words.pairs) > _MOST_PAIRS_IN_VERSION_1 or any(
        len(text) > _LONGEST_WORD_IN_VERSION_1 or plain_text(text) != text for text in texts
    ):
        version = 2
    return (json.dumps({"version": version, **values}, ensure_ascii=False) + "\n").encode()


def word_list_from_bytes(data: bytes) -> WordList:
    return _list_in(read_document(data, _ListFile, VERSION, _LARGEST_FILE))


def _list_in(file: _ListFile) -> WordList:
    texts = [file.title, *(name for name, _ in file.units), *map("".join, file.pairs)]
    visible = "".join(texts).replace(JOINERS[0], "").replace(JOINERS[1], "")
    if plain_text(visible) != visible or len(set(file.pairs)) < len(file.pairs):
        raise wrong_value("pairs")
    if file.units and sum(count for _, count in file.units) != len(file.pairs):
        raise wrong_value("units")
    units = tuple(name for name, count in file.units for _ in range(count))
    return WordList(file.title, file.pairs, units)


def read_word_list(file: Path) -> WordList:
    data = read_limited(file, _LARGEST_FILE)
    with naming(file):
        return word_list_from_bytes(data)


def kept_word_lists(data_folder: Path) -> Iterator[WordList]:
    """The one played last comes first."""
    with suppress(OSError):
        files = file_of_word_list(data_folder, "any").parent.glob("*.json")
        for file in sorted(files, key=lambda file: -file.stat().st_mtime_ns):
            with suppress(InputError):
                data = read_limited(file, _LARGEST_FILE)
                if not (stored := read_document(data, _ListFile, VERSION, _LARGEST_FILE)).is_part:
                    yield _list_in(stored)
