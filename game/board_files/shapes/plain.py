"""The game's own shape: separated numbers, under any titles and rules."""

from game.board_files.heading import read_heading, refuse_rule_among_rows, rule_in
from game.board_files.lines import Source, TextLine, on_line
from game.board_files.sheet import cell_of, check_extent, read_row
from game.board_files.table import Table
from game.engine.errors import BoardError
from game.plain_text import quoted

_MOST_HEADING_LINES = 20


def plain_grid(source: Source) -> Table:
    """Any file might be meant as this shape, so one that is not raises."""
    heading: list[TextLine] = []
    filled = 0
    for line in source.filled:
        with on_line(line.number):
            if filled or all(cell_of(word) is not None for word in line.words):
                refuse_rule_among_rows(line)
                read_row(line.number, line.fields)
                filled += 1
                check_extent(filled, len(line.words))
            else:
                heading.append(line)
                if len(heading) > _MOST_HEADING_LINES:
                    raise BoardError("there is still no grid of numbers")
    rows = source.below(heading[-1].number if heading else 0)
    if not filled:
        read_heading(heading, columns=0)  # A slip in the only row is the better thing to report.
        raise _no_grid(heading)
    return Table(heading, rows)


def _no_grid(heading: list[TextLine]) -> BoardError:
    for line in heading:
        if not rule_in(line.fields):
            word = next(word for word in line.words if cell_of(word) is None)
            return BoardError(
                "there is no grid of numbers in it: {word} on line {line} is not a cell",
                word=quoted(word),
                line=line.number,
            )
    return BoardError("there is no grid of numbers in it")
