"""As online judges write a board: its size, that many rows, then questions about it."""

import re

from game.board_files.letters import characters, is_mixed, unpacked
from game.board_files.lines import Source, TextLine, on_line
from game.board_files.sheet import cell_of
from game.board_files.table import Table, table_of
from game.engine.errors import BoardError
from game.i18n import Counted, Phrase

# A third number, where there is one, counts the questions or the kinds.
_SIZE = re.compile(r"0?([1-9][0-9]?)(?: ?[xX*] ?| )0?([1-9][0-9]?)( [0-9]+)?")


def sized_grid(source: Source) -> Table | None:
    for index, line in enumerate(source.filled[:-1]):
        if size := _SIZE.fullmatch(" ".join(line.words)):
            height, width = int(size[1]), int(size[2])
            below = source.filled[index + 1 :]
            if not _has_width(below[0], width) or (size[3] and width <= 3):
                return None
            table = _table_under(line, source, below, height, width)
            return table._replace(unmistakable=len(line.words) != width and not size[3])
        if all(cell_of(word) is not None for word in line.words):
            break
    return None


def _has_width(line: TextLine, width: int) -> bool:
    words = line.words
    packed = len(characters(words[0])) if len(words) == 1 else 0
    return width in (len(words), len(line.fields), packed)


def _table_under(
    size: TextLine, source: Source, below: list[TextLine], height: int, width: int
) -> Table:
    # A spreadsheet writes an empty row as bare separators, and the size says that it counts.
    rows = below if len(below) == height else _with_blank_rows(source, size, width)
    if len(rows) < height:
        with on_line(size.number):
            raise source.fault or BoardError(
                "this size asks for {rows}, but the grid has {found}",
                rows=Counted("{count} row", "{count} rows", height),
                found=len(rows),
            )
    rows = rows[:height] if any(row.words for row in rows[:height]) else below[:height]
    notes: tuple[Phrase, ...] = ()
    if below[-1].number > rows[-1].number:
        remark = Phrase(
            "line {line} was read as the size, so all after line {last} was left out; "
            "to read on, correct the size",
            line=size.number,
            last=rows[-1].number,
        )
        notes = (remark,)
    if len(rows[0].fields) < width and len(rows[0].words) == 1:
        is_packed_mix = is_mixed([word for row in rows for word in row.words])
        rows = [unpacked(row) for row in rows]
        if is_packed_mix:
            return Table(source.above(size), rows, notes, lettered=True, has_digits=True)
    elif all(len(row.fields) == width for row in rows):
        rows = [row._replace(fields=[field or "." for field in row.fields]) for row in rows]
    return table_of(source.above(size), rows, notes)


def _with_blank_rows(source: Source, size: TextLine, width: int) -> list[TextLine]:
    below = (line for line in source.lines if line.number > size.number)
    return [line for line in below if line.words or len(line.fields) == width > 1]
