"""The three sources of a word list: a workbook, a text file and the clipboard."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from game.errors import InputError
from game.extras.own_tiles.reading.grid import CellGrid, ReadingChoices
from game.extras.own_tiles.reading.list_encoding import decode_list
from game.extras.own_tiles.reading.table import WordTable, table_of
from game.extras.own_tiles.reading.texts import text_grid
from game.garbage import collector_paused
from game.storage.files_in import naming, read_limited

LARGEST_TEXT = 10 * 2**20

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class WordFile:
    title: str
    contents: bytes | str | Path
    """A path stands for a workbook so large that only the parts with text should be read."""

    @property
    def is_workbook(self) -> bool:
        contents = self.contents
        return isinstance(contents, Path) or (
            isinstance(contents, bytes) and contents.startswith(_ZIP)
        )

    def text(self, encoding: str | None) -> str:
        contents = self.contents
        return (
            decode_list(contents, encoding).text if isinstance(contents, bytes) else str(contents)
        )

    def table(self, choices: ReadingChoices) -> WordTable:
        # Reading makes many objects and no garbage. Looking for some takes a quarter of the time.
        with collector_paused():
            return table_of(self._grid(choices), self.title, choices)

    def _grid(self, choices: ReadingChoices) -> CellGrid:
        contents = self.contents
        if isinstance(contents, Path):
            try:
                with contents.open("rb") as stream:
                    return _workbook_grid(stream, choices)
            except OSError as error:
                raise InputError("it cannot be read ({reason})", reason=error.strerror) from None
        if isinstance(contents, bytes) and self.is_workbook:
            return _workbook_grid(io.BytesIO(contents), choices)
        if choices.sheet is not None:
            raise InputError("this word list is not a workbook, so it has no sheets")
        if len(contents) > LARGEST_TEXT:
            raise InputError("it is larger than the limit of {size} MB", size=LARGEST_TEXT // 2**20)
        if isinstance(contents, str):
            return text_grid(contents, choices.separator)
        if contents.startswith(_OLD_OFFICE):
            raise InputError(
                "this word list is in an old or a locked file: save it as .xlsx or CSV"
            )
        text, encoding, doubts = decode_list(contents, choices.encoding)
        grid = text_grid(text, choices.separator)
        grid.encoding, grid.doubts = encoding, [*doubts, *grid.doubts]
        return grid


def open_word_file(path: Path) -> WordFile:
    try:
        return WordFile(path.stem, read_limited(path, LARGEST_TEXT))
    except InputError:
        if zipfile.is_zipfile(path):
            return WordFile(path.stem, path)
        raise


def read_table(path: Path, choices: ReadingChoices) -> WordTable:
    """One that has pairs to play. Every error names the file."""
    file = open_word_file(path)
    with naming(path):
        table = file.table(choices)
        table.words  # noqa: B018
    return table


def _workbook_grid(source: IO[bytes], choices: ReadingChoices) -> CellGrid:
    from game.extras.own_tiles.reading.workbooks import workbook_grid

    if choices.encoding:
        raise InputError("this word list is a workbook, so it has no encoding to choose")
    return workbook_grid(source, choices.sheet, choices.separator)
