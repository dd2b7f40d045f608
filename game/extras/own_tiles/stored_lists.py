"""The player's word lists. Like a tile set, each is one file, named by its contents."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from game.documents import NewerVersionError, Stored, document_bytes, read_document, wrong_value
from game.engine import InputError
from game.extras.own_tiles.word_lists import LONGEST_WORD, MOST_PAIRS, WordList
from game.extras.own_tiles.word_sheets import LARGEST_FILE, Sheet, read_sheet
from game.i18n import N_, tr
from game.plain_text import plain_text
from game.resources import ASSETS
from game.storage.files_in import naming, read_limited
from game.storage.files_out import set_aside, write_atomically
from game.storage.tile_sets import file_of_word_list

VERSION = 1
BUNDLED = {
    "english": N_("English and Chinese"),
    "pinyin": N_("Pinyin"),
    "times-tables": N_("Times tables"),
}

_Word = Annotated[str, Meta(min_length=1, max_length=LONGEST_WORD)]


class _ListFile(Stored, frozen=True, kw_only=True):
    title: Annotated[str, Meta(max_length=LONGEST_WORD)]
    pairs: Annotated[tuple[tuple[_Word, _Word], ...], Meta(min_length=1, max_length=MOST_PAIRS)]


def bundled_sheet(name: str) -> Sheet:
    _, *rows = read_sheet(ASSETS / "words" / f"{name}.csv").rows
    return Sheet(tr(BUNDLED[name]), rows, has_heading=False)


def keep_word_list(data_folder: Path, words: WordList) -> str:
    """Store a list, and give its name. No other list, and no damaged file, is written over."""
    contents = repr(words.pairs)
    try:
        while True:
            name = sha256(contents.encode()).hexdigest()[:16]
            if _make_room(file := file_of_word_list(data_folder, name), words):
                write_atomically(file, word_list_to_bytes(words))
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
            return word_list_from_bytes(stream.read(LARGEST_FILE + 1)).pairs == words.pairs
    except FileNotFoundError:
        pass
    except NewerVersionError:
        return False
    except InputError:
        set_aside(file)
    return True


def word_list_to_bytes(words: WordList) -> bytes:
    return document_bytes(_ListFile(title=words.title, pairs=words.pairs), indent=1)


def word_list_from_bytes(data: bytes) -> WordList:
    file = read_document(data, _ListFile, VERSION, LARGEST_FILE)
    texts = file.title, *(word for pair in file.pairs for word in pair)
    if any(plain_text(text) != text for text in texts) or len(set(file.pairs)) < len(file.pairs):
        raise wrong_value("pairs")
    return WordList(file.title, file.pairs)


def read_word_list(file: Path) -> WordList:
    data = read_limited(file, LARGEST_FILE)
    with naming(file):
        return word_list_from_bytes(data)


def read_labels(file: Path) -> Mapping[str, str]:
    return read_word_list(file).labels


def kept_word_lists(data_folder: Path) -> Iterator[WordList]:
    """The one played last comes first."""
    with suppress(OSError):
        files = file_of_word_list(data_folder, "any").parent.glob("*.json")
        for file in sorted(files, key=lambda file: -file.stat().st_mtime_ns):
            with suppress(InputError):
                yield read_word_list(file)
