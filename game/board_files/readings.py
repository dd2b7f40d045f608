"""Choose between the shapes that one file might have.

The plain grid comes first: with even counts, or laid out as the game itself writes it, it stands.
Otherwise a shape that makes the counts even wins. The reader is told of the close runner-up.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.board_files.heading import OPTION_NAMES, rule_in
from game.board_files.lines import Source, on_line
from game.board_files.numbers import EMPTY_CHOICES
from game.board_files.shapes.array import array_in_code
from game.board_files.shapes.lettered import letter_grid
from game.board_files.shapes.mixed import letters_and_digits
from game.board_files.shapes.packed import packed_digits
from game.board_files.shapes.pandas import pandas_table
from game.board_files.shapes.plain import plain_grid
from game.board_files.shapes.sized import sized_grid
from game.board_files.sheet import grid_lines
from game.board_files.table import BoardReading, Table
from game.engine.board import odd_kinds
from game.engine.errors import BoardError
from game.i18n import Phrase
from game.plain_text import quoted


class Shape(NamedTuple):
    find: Callable[[Source], Table | None]
    description: Phrase


SHAPES = {
    "plain": Shape(plain_grid, Phrase("a plain grid of numbers")),
    "array": Shape(array_in_code, Phrase("an array in a program")),
    "pandas": Shape(pandas_table, Phrase("a table with numbered rows or columns")),
    "sized": Shape(sized_grid, Phrase("a grid under a line with its size")),
    "packed": Shape(packed_digits, Phrase("packed digits, one for each cell")),
    "letters": Shape(letter_grid, Phrase("a grid of letters")),
    "mixed": Shape(letters_and_digits, Phrase("packed letters and digits, one for each cell")),
}

_CHOICES = {"empty": EMPTY_CHOICES, "read-as": tuple(SHAPES)}


class _Candidate(NamedTuple):
    shape: str
    table: Table
    reading: BoardReading

    @property
    def is_even(self) -> bool:
        return not odd_kinds(self.reading.board)


def best_reading(source: Source, empty: str | None, read_as: str | None) -> BoardReading:
    """`empty` and `read_as` override what the file says of itself."""
    stated = _options_in(source)
    empty = stated.get("empty") if empty is None else _checked("empty", empty)
    read_as = stated.get("read-as") if read_as is None else _checked("read-as", read_as)
    candidates, errors = [], []
    for name in [read_as] if read_as else SHAPES:
        try:
            if table := SHAPES[name].find(source):
                candidates.append(_Candidate(name, table, table.read(empty)))
        except BoardError as error:
            errors.append(error)
    if read_as and not (candidates or errors):
        raise BoardError("it does not hold {shape}", shape=SHAPES[read_as].description)
    likely = [c for c in candidates if read_as or c.is_even or c.table.unmistakable]
    if not likely:
        # The plain grid's error is first. Prefer the error of a shape that matched.
        raise errors[:2][-1]
    best = min(likely, key=_rank)
    return best.reading._replace(notes=(*_other_readings(best, candidates), *best.reading.notes))


def _rank(candidate: _Candidate) -> int:
    """The lowest wins."""
    if candidate.shape == "plain":
        return 0 if candidate.is_even or _is_as_the_game_writes_it(candidate) else 3
    if candidate.is_even:
        return 1
    # With odd counts either way, only these two are far likelier than the plain grid.
    return 2 if candidate.shape in ("packed", "pandas") else 4


def _is_as_the_game_writes_it(plain: _Candidate) -> bool:
    board = plain.reading.board
    return board.columns > 1 and [row.text for row in plain.table.rows] == grid_lines(board.cells)


def _other_readings(best: _Candidate, candidates: list[_Candidate]) -> list[Phrase]:
    board = best.reading.board
    rivals = [
        other
        for other in candidates
        if other.reading.board != board
        and (other.is_even or other.table.unmistakable or not best.is_even)
    ]
    if rivals:
        remark = Phrase(
            "it was read as {shape} ({rows}x{columns}); to read it as {other}, "
            "use --read-as {name} or write `read-as: {name}` above the grid",
            shape=SHAPES[best.shape].description,
            rows=board.rows,
            columns=board.columns,
            other=SHAPES[rivals[0].shape].description,
            name=rivals[0].shape,
        )
    elif board.columns == 1 and max(board.grid)[0] > 99 and len(odd_kinds(board)) > 1:
        remark = Phrase(
            "it was read as one column of numbers; for one cell a digit, make the rows equally long"
        )
    else:
        return []
    return [remark]


def _options_in(source: Source) -> dict[str, str]:
    options: dict[str, str] = {}
    is_code = any(bracket in source.text for bracket in "[{")
    for line in source.filled:
        name, value = rule_in(line.fields) or ("", "")
        # A program's `EMPTY = -1` means what it says, but its `EMPTY = None` does not.
        is_variable = is_code and "=" in line.text and value != "-1"
        if name in OPTION_NAMES and not is_variable:
            with on_line(line.number):
                if options.setdefault(name, _checked(name, value)) != value:
                    raise BoardError("{name} is given twice, with two values", name=name)
    return options


def _checked(name: str, value: str) -> str:
    if value not in _CHOICES[name]:
        raise BoardError(
            "{name} is one of {known}, not {value}",
            name=name,
            known=", ".join(_CHOICES[name]),
            value=quoted(value),
        )
    return value
