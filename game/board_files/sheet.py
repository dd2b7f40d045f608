"""The grid of a board file: fields read as cells, and fitted into a rectangle."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.board_files.lines import on_line
from game.engine.cells import EMPTY, MAX_COLUMNS, MAX_ROWS, WALL
from game.engine.errors import BoardError
from game.engine.specials import Side, Special
from game.engine.specials.words import MARKS, read_word, word_for
from game.i18n import Counted
from game.plain_text import quoted

# Spreadsheets and scripts write whole numbers as 1.0, or even as 1.000e+00.
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(\.0+|(\.[0-9]+)?e\+0[0-8])?", re.IGNORECASE)
_LIKE_A_SPECIAL_TILE = re.compile(r"[0-9]+[hiklb>%][0-9hiklb>%]*|%", re.IGNORECASE)


class Marked(int):
    """A cell's number, which carries its special tile along through every shape of file."""

    special: Special


class Row(NamedTuple):
    """A line of the file. A field is None where a spreadsheet's cell was left blank."""

    line: int
    fields: list[int | None]

    @property
    def reach(self) -> int:
        """How many fields there are up to the last that is not blank."""
        return max((n for n, field in enumerate(self.fields, 1) if field is not None), default=0)


def cell_of(field: str) -> int | None:
    """The cell that a field spells, if any."""
    if _NUMBER.fullmatch(field) and (number := float(field)).is_integer() and number >= WALL:
        return int(number)
    kind, special = read_word(field) or (None, None)
    if kind is None or special is None:
        return MARKS.get(field.upper())
    marked = Marked(kind)
    marked.special = special
    return marked


def read_row(line: int, fields: list[str]) -> Row:
    row = Row(line, [cell_of(field) if field else None for field in fields])
    for column, (field, cell) in enumerate(zip(fields, row.fields, strict=True), 1):
        if field and cell is None:
            refuse_special_tile(field, column)
            raise BoardError(
                "{text} in column {column} is not a cell: write a tile's number, "
                "0 or . for an empty cell, or X for a wall",
                text=quoted(field),
                column=column,
            )
    return row


def refuse_special_tile(field: str, column: int) -> None:
    if _LIKE_A_SPECIAL_TILE.fullmatch(field):
        raise BoardError(
            "{text} in column {column} is not a special tile here: in a grid of numbers, write "
            "3i, 3k, 3l, 3h, 3b5, 3>7, 3>7>2 or %, with one mark at most",
            text=quoted(field),
            column=column,
        )


def check_extent(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise BoardError("a board has at most {most} rows", most=MAX_ROWS)
    if columns > MAX_COLUMNS:
        raise BoardError("a board has at most {most} columns", most=MAX_COLUMNS)


def fit_grid(rows: list[Row], under_heading: bool) -> list[list[int]]:
    """Tell the blank cells that belong to the board from those that only lie around it.

    The grid itself shows which: one with blanks among its tiles means them as empty cells, and
    one that spells its empty cells out does not.
    """
    filled = [row for row in rows if row.reach]
    _check_sides(filled)
    right = max(row.reach for row in filled)
    left = min(next(n for n, f in enumerate(row.fields) if f is not None) for row in filled)
    inside = {field for row in filled for field in row.fields[left:right]}
    blanks_count = None in inside
    _check_lengths(filled, blanks_count)
    if blanks_count:
        left, right = 0, len(filled[0].fields)
    elif EMPTY in inside:
        rows = filled
    else:
        # Spreadsheets keep a grid's distance from the top left, but pad it at will on the far side.
        left, rows = 0, [row for row in rows if row.line <= filled[-1].line]
    rows = [row for row in rows if row.reach or len(row.fields) == len(filled[0].fields)]
    if under_heading and not rows[0].reach:
        rows = rows[1:]
    with on_line(rows[min(len(rows) - 1, MAX_ROWS)].line):
        check_extent(len(rows), right - left)
    return [[field or EMPTY for field in row.fields[left:right]] for row in rows]


def _check_sides(rows: list[Row]) -> None:
    """Among tiles without sides, `1a` is most likely a slip, so its place is named."""
    tiles = [
        (row.line, column, field, field.special if isinstance(field, Marked) else None)
        for row in rows
        for column, field in enumerate(row.fields, 1)
        if field and field > EMPTY
    ]
    sided = [tile for tile in tiles if isinstance(tile[3], Side)]
    if 0 < len(sided) < len(tiles):
        line, column, kind, side = sided[0]
        with on_line(line):
            raise BoardError(
                "{text} in column {column} has a side (q or a), but other tiles have no side",
                text=quoted(word_for(kind, side)),
                column=column,
            )


def _check_lengths(rows: list[Row], blanks_count: bool) -> None:
    lengths = [len(row.fields) if blanks_count else row.reach for row in rows]
    usual = max(lengths, key=lengths.count)
    for row, length in zip(rows, lengths, strict=True):
        if length != usual:
            with on_line(row.line):
                raise BoardError(
                    "this row has {cells}, but the row on line {other} has {wanted}",
                    cells=Counted("{count} cell", "{count} cells", length),
                    other=rows[lengths.index(usual)].line,
                    wanted=usual,
                )


def grid_lines(fields: Sequence[Sequence[str]]) -> list[str]:
    """A grid as the game writes it, in columns of one width."""
    width = max(len(field) for row in fields for field in row)
    return [" ".join(field.rjust(width) for field in row) for row in fields]
