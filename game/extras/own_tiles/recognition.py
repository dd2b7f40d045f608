"""Telling photos and word lists from the other files that are dropped on the window."""

from collections.abc import Sequence
from pathlib import Path

from game.board_files.sheet import cell_of
from game.engine import InputError
from game.extras.own_tiles import word_sheets
from game.extras.own_tiles.photos import RAW_SUFFIXES
from game.storage.files_in import is_folder, is_picture_file


def is_album(paths: Sequence[Path]) -> bool:
    """A single picture is more likely a screenshot."""
    first, pictures = paths[0], sum(map(is_picture_file, paths[:50]))
    return is_folder(first) or pictures > 1 or first.suffix.lower() in RAW_SUFFIXES


def is_word_list(paths: Sequence[Path]) -> bool:
    suffix = paths[0].suffix.lower()
    if suffix not in word_sheets.SUFFIXES:
        return False
    try:
        rows = word_sheets.read_sheet(paths[0]).rows
    except InputError:
        return False
    return suffix == ".xlsx" or all(any(map(_is_a_word, row)) for row in rows if any(row))


def _is_a_word(text: str) -> bool:
    """Rather than a piece of a board file."""
    pieces = text.split()
    is_letters = text.isascii() and (text.isupper() or all(len(piece) == 1 for piece in pieces))
    return bool(text) and not is_letters and all(cell_of(piece) is None for piece in pieces)
