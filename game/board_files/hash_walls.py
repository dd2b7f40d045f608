"""`#` starts a remark, but mazes are drawn with it for a wall. No row may be lost to that."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from game.board_files.letters import LETTER_MARKS, characters, is_letter
from game.board_files.lines import Source, on_line, split_fields
from game.board_files.sheet import cell_of
from game.board_files.table import BoardReading
from game.engine.board import odd_kinds
from game.engine.cells import MAX_COLUMNS
from game.engine.errors import BoardError
from game.i18n import Phrase

_MOST_LINES = 400
_LONGEST_ROW = 16 * MAX_COLUMNS


class _PossibleRow(NamedTuple):
    """A line that is all cells if `#` is one."""

    number: int
    cells: list[str]
    is_packed: bool

    @property
    def form(self) -> tuple[bool, int]:
        return self.is_packed, len(self.cells)


def read_minding_hashes(source: Source, read: Callable[[Source], BoardReading]) -> BoardReading:
    """Read `#` as a wall in the lines that look like the other rows, if that pairs every tile.

    If it does not, a whole line that may be a row is refused rather than dropped.
    """
    lines = source.text.splitlines()
    rows = _rows_of_the_usual_form(lines) if "#" in source.text else []
    hashed = [row for row in rows if "#" in row.cells]
    if not hashed:
        return read(source)
    has_letters = any(cell_of(cell) is None and cell != "#" for row in rows for cell in row.cells)
    wall = "*" if has_letters else "X"
    for row in hashed:
        lines[row.number - 1] = lines[row.number - 1].replace("#", wall)
    with suppress(BoardError):
        board, notes = read(Source("\n".join(lines)))
        if board.tiles and board.columns == len(rows[0].cells) and not odd_kinds(board):
            note = Phrase(
                "the # on line {line} was read as a wall; if it starts a remark, add a word to it",
                line=hashed[0].number,
            )
            return BoardReading(board, (note, *notes))
    reading = read(source)
    for row in hashed:
        if row.cells[0] == "#" and len(row.cells) == reading.board.columns:
            with on_line(row.number):
                raise BoardError(
                    "this may be a row or a remark: write {wall} for a wall, "
                    "or add a word to the remark",
                    wall=wall,
                )
    return reading


def _rows_of_the_usual_form(lines: list[str]) -> list[_PossibleRow]:
    rows = []
    for number, line in enumerate(lines[:_MOST_LINES], 1):
        cells = list(filter(None, split_fields(line[:_LONGEST_ROW])))
        if is_packed := len(cells) == 1:
            cells = characters(cells[0])
        if cells and all(map(_is_a_cell, cells)):
            rows.append(_PossibleRow(number, cells, is_packed))
    # Of forms that are as common, one that needs no `#` is the grid's.
    forms = Counter(row.form for row in sorted(rows, key=lambda row: "#" in row.cells))
    usual = max(forms, key=forms.__getitem__, default=None)
    return [row for row in rows if row.form == usual]


def _is_a_cell(field: str) -> bool:
    return field == "#" or field in LETTER_MARKS or cell_of(field) is not None or is_letter(field)
