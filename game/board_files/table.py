"""What every shape of board file comes down to: a heading, and rows of fields."""

import re
from typing import NamedTuple

from game.board_files.heading import read_heading
from game.board_files.letters import (
    characters,
    is_letter,
    is_mixed,
    read_letters,
    read_letters_and_digits,
    unpacked,
)
from game.board_files.lines import TextLine
from game.board_files.numbers import read_numbers
from game.board_files.sheet import Marked, cell_of, fit_grid
from game.engine.board import Board
from game.i18n import Phrase

PACKED_DIGITS = re.compile(r"[0-9.xX]{3,}")


class BoardReading(NamedTuple):
    """A board, with remarks wherever its file could also have meant another."""

    board: Board
    notes: tuple[Phrase, ...] = ()


class Table(NamedTuple):
    """A file's rows, as one shape sees them. At least one of them is not blank."""

    heading: list[TextLine]
    rows: list[TextLine]
    notes: tuple[Phrase, ...] = ()
    lettered: bool = False
    has_digits: bool = False
    """Among its letters, as more kinds."""
    unmistakable: bool = True
    """False where the file fits the shape but may well be a plain grid: even counts must tell."""

    def read(self, empty: str | None) -> BoardReading:
        if self.has_digits:
            rows, notes = read_letters_and_digits(self.rows, empty)
        elif self.lettered:
            rows, notes = read_letters(self.rows)
        else:
            rows, notes = read_numbers(self.rows, empty)
        rules = read_heading(self.heading, max(row.reach for row in rows))
        grid = fit_grid(rows, under_heading=bool(self.heading))
        specials = {
            (row, column): cell.special
            for row, cells in enumerate(grid, 1)
            for column, cell in enumerate(cells, 1)
            if isinstance(cell, Marked)
        }
        return BoardReading(
            Board([map(int, row) for row in grid], rules, specials), (*self.notes, *notes)
        )


def table_of(
    heading: list[TextLine], rows: list[TextLine], notes: tuple[Phrase, ...] = ()
) -> Table:
    """A table whose cells may be numbers or letters, spaced or packed."""
    words = [word for row in rows for word in row.words]
    signs = [sign for word in words if cell_of(word) is None for sign in characters(word)]
    numbered = sum(word[0] in "123456789" and not is_letter(word) for word in words)
    lettered = (any(map(is_letter, signs)) or "*" in signs) and numbered <= len(words) // 4
    one_word_a_row = all(len(row.words) <= 1 for row in rows)
    if one_word_a_row and is_mixed(words) and all(len(word) > 2 for word in words):
        return Table(heading, [unpacked(row) for row in rows], notes, True, has_digits=True)
    if one_word_a_row and (lettered or all(map(PACKED_DIGITS.fullmatch, words))):
        rows = [unpacked(row) for row in rows]
    return Table(heading, rows, notes, lettered)
