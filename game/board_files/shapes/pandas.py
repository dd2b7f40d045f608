"""As pandas prints or saves a table: numbered columns on top, and numbered rows down the side."""

import re

from game.board_files.lines import Source, TextLine, on_line
from game.board_files.sheet import cell_of
from game.board_files.table import Table, table_of
from game.engine.errors import BoardError

_FOOTER = re.compile(r"\[\d+ rows x \d+ columns\]")
_MISSING = ("", "NaN", "nan", "None", "<NA>")
_CORNERS = ("", "index", "Unnamed:0")
_FEWEST_ROWS_FOR_AN_INDEX_ALONE = 3


def pandas_table(source: Source) -> Table | None:
    top = next(filter(_may_start_a_table, source.filled), None)
    if top is None:
        return None
    rows = [line for line in source.below(top.number) if not _FOOTER.match(line.text)]
    filled = [line for line in rows if line.words]
    labels = _labels(top)
    if not filled:
        return None
    if "..." in labels:
        with on_line(top.number):
            raise BoardError("part of the board was cut out at ...: print or save it in full")
    has_header = len(labels) > 1 and _counts_up(labels)
    if has_header and len(filled[0].fields) > len(labels) and _has_index(filled):
        return _table(source, top, filled, 1, len(labels))
    if has_header and cell_of(labels[0]) == 0 and len(filled[0].fields) == len(labels):
        rows = [line for line in rows if line.words or len(line.fields) == len(labels)]
        return _table(source, top, rows, 0, len(labels))._replace(unmistakable=False)
    rows = [top, *filled]
    enough = len(rows) >= _FEWEST_ROWS_FOR_AN_INDEX_ALONE and len(top.fields) > 2
    if enough and cell_of(top.fields[0]) == 0 and _has_index(rows):
        return _table(source, top, rows, 1, len(top.fields) - 1)._replace(unmistakable=False)
    return None


def _may_start_a_table(line: TextLine) -> bool:
    return any(cell_of(label) is not None for label in _labels(line)[:1])


def _labels(line: TextLine) -> list[str]:
    corner = next((n for n in (1, 2) if "".join(line.fields[:n]) in _CORNERS), 0)
    return [field for field in line.fields[corner:] if field]


def _counts_up(labels: list[str]) -> bool:
    numbers = [cell_of(label) if label[:1].isdigit() else None for label in labels]
    return any(numbers == [*range(first, first + len(labels))] for first in (0, 1))


def _has_index(rows: list[TextLine]) -> bool:
    return _counts_up([row.fields[0] for row in rows])


def _table(source: Source, top: TextLine, rows: list[TextLine], left: int, width: int) -> Table:
    def cells(row: TextLine) -> TextLine:
        inside, beyond = row.fields[left : left + width], row.fields[left + width :]
        return row._replace(fields=["." if f in _MISSING else f for f in inside] + beyond)

    return table_of(source.above(top), [cells(row) for row in rows])
