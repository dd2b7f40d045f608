"""An array as a programming language writes it, alone or among other code."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.board_files.heading import RULE_NAMES, rule_in, sounds_like_a_rule
from game.board_files.lines import Source, TextLine, on_line
from game.board_files.shapes.array_rows import flat_rows, nested_rows, single_row
from game.board_files.shapes.brackets import Group, Symbol, Word, nest
from game.board_files.sheet import cell_of, check_extent
from game.board_files.table import Table, table_of
from game.engine.errors import BoardError
from game.engine.shifts import SHIFTS
from game.i18n import Phrase

_BOARD_NAME = re.compile("board|grid|map|matrix|cells|棋盘|地图", re.IGNORECASE)
_LONGEST_NAME = 100
_OPERATION = re.compile(r"[*+]\w*|for")
_STATED_SIZE = re.compile(
    r"\[ ?([1-9]\d?) ?(?:\] ?\[|[,*]) ?([1-9]\d?) ?\] ?="
    r"|reshape\(\(?([1-9]\d?), ?([1-9]\d?)\)"
)


class _Array(NamedTuple):
    rows: list[TextLine]
    name: str
    is_nested: bool = False
    group: Group | None = None


def array_in_code(source: Source) -> Table | None:
    if not any(bracket in source.text for bracket in "([{"):
        return None
    code = nest(source.text)
    arrays = list(_arrays(code, name=""))
    grids = [array for array in arrays if array.is_nested or len(array.rows) > 1]
    grids = grids or _rows_printed_one_by_one(code)
    if not (grids or arrays):
        return None
    array = _the_board_among(grids or arrays)
    rows = array.rows if array.is_nested else _reshaped(array.rows, source.text)
    if _has_rows_outside_brackets(code, rows):
        return None
    _check_whole(code, rows)
    if array.group and _is_computed(array.group, rows[-1].number, code):
        with on_line(rows[0].number):
            raise BoardError("the program works this array out: print it, and save what it prints")
    if array.group and array.is_nested and (stray := _row_after(array.group, code)):
        with on_line(stray.number):
            raise BoardError("this row lies outside the array: a bracket above closes too early")
    notes: tuple[Phrase, ...] = ()
    if len(grids) > 1:
        remark = Phrase(
            "the array on line {line} was read; to read another, put it in a file of its own",
            line=rows[0].number,
        )
        notes = (remark,)
    elif len(rows) == 1 and not array.is_nested:
        notes = (Phrase("the array was read as one row; for more, put each on a line of its own"),)
    heading = [line for line in source.above(rows[0]) if _states_a_rule(line)]
    return table_of([*heading, *_rules_as_keys(code)], rows, notes)


def _arrays(group: Group, name: str) -> Iterator[_Array]:
    """Every array in a group, with the words that lead up to it as its name."""
    if rows := nested_rows(group):
        yield _Array(rows, name, True, group)
    elif rows := flat_rows(group):
        yield _Array(rows, name, False, group)
    else:
        words = ""
        for item in group.items:
            if isinstance(item, Word):
                words = f"{words} {item.text}"[-_LONGEST_NAME:]
            elif isinstance(item, Group):
                found = list(_arrays(item, name + words))
                yield from found
                words = "" if found else words
            elif item.text in ",;":
                words = ""


def _rows_printed_one_by_one(code: Group) -> list[_Array]:
    """As from `for row in board: print(row)`: no brackets enclose the rows."""
    rows = [row for group in code.groups if flat_rows(group) and (row := single_row(group))]
    assigned = {item.line for item in code.items if isinstance(item, Symbol) and item.text == "="}
    if len(rows) < 2 or any(row.number in assigned for row in rows):
        return []
    first = rows[0].number
    rows = [row for group in code.groups if group.line >= first and (row := single_row(group))]
    return [_Array(rows, "", is_nested=True)]


def _the_board_among(arrays: list[_Array]) -> _Array:
    named = [array for array in arrays if _BOARD_NAME.search(array.name)]
    nested = [array for array in arrays if array.is_nested]
    # A pair of numbers is a size or a cell.
    longer = [array for array in arrays if sum(len(row.fields) for row in array.rows) > 2]
    for choice in (arrays, named, nested, longer):
        if len(choice) == 1:
            return choice[0]
    with on_line(arrays[1].rows[0].number):
        raise BoardError("here is a second array: keep only the board's, or name that one `board`")


def _reshaped(rows: list[TextLine], text: str) -> list[TextLine]:
    """A flat array cut to the size that the code gives it, as in `int g[2][4] = {...}`."""
    cells = [(row.number, field) for row in rows for field in row.fields]
    for size in _STATED_SIZE.finditer(text):
        height, width = map(int, filter(None, size.groups()))
        if height * width == len(cells):
            parts = (cells[start : start + width] for start in range(0, len(cells), width))
            return [TextLine(part[0][0], [field for _, field in part]) for part in parts]
    return rows


def _has_rows_outside_brackets(code: Group, rows: list[TextLine]) -> bool:
    """Then the brackets belong to a title, and the board is those rows."""
    lines: dict[int, list[str]] = {}
    for item in code.items:
        if not (isinstance(item, Symbol) and item.text in ",;"):
            lines.setdefault(item.line, []).append(item.text if isinstance(item, Word) else "")
    size = [str(len(rows)), str(len(rows[0].fields))]
    return any(
        words != size and all(cell_of(word) is not None for word in words)
        for words in lines.values()
    )


def _check_whole(code: Group, rows: list[TextLine]) -> None:
    for count, row in enumerate(rows, 1):
        with on_line(row.number):
            if len(row.fields) > 1 and "..." in row.fields:
                raise BoardError("part of the board was cut out at ...: print or save it in full")
            check_extent(count, len(row.fields))
    for group in code.walk():
        if not group.is_closed:
            with on_line(group.line):
                raise BoardError("this {bracket} is never closed", bracket=group.bracket)


def _is_computed(array: Group, last_line: int, code: Group) -> bool:
    """As in `[[1, 2] * 2, [2, 1] * 2]`, or in `[[1, 2], [f(), 1]]`, where one row is an array."""
    parent = _parent(array, code)
    is_a_row = parent.bracket == array.bracket and not parent.has_names and not array.groups
    if is_a_row and sum(group.bracket == array.bracket for group in parent.groups) > 1:
        return True
    after_the_array = (b for a, b in pairwise(parent.items) if a is array and b.line <= last_line)
    after_a_row = (b for a, b in pairwise(array.items) if isinstance(a, Group))
    return any(
        isinstance(item, Word) and _OPERATION.fullmatch(item.text)
        for item in (*after_the_array, *after_a_row)
    )


def _row_after(array: Group, code: Group) -> TextLine | None:
    """One as long as the array's last, with only a comma between them."""
    items, last = _parent(array, code).items, single_row(array.groups[-1])
    index = next(index for index, item in enumerate(items) if item is array)
    match items[index + 1 : index + 3]:
        case [Symbol(","), Group(array.bracket) as group] if last and (row := single_row(group)):
            return row if len(row.fields) == len(last.fields) else None
    return None


def _parent(array: Group, code: Group) -> Group:
    return next(group for group in code.walk() if any(item is array for item in group.items))


def _states_a_rule(line: TextLine) -> bool:
    """Code is full of `name = value`, so only what is clearly meant as a rule counts."""
    if any(bracket in line.text.partition("#")[0] for bracket in "([{}])"):
        return False
    name, value = rule_in(line.fields) or ("", "")
    is_slip = ":" in line.text and (sounds_like_a_rule(name) or value in SHIFTS[1:])
    return name in RULE_NAMES or (is_slip and name.isalpha())


def _rules_as_keys(code: Group) -> Iterator[TextLine]:
    """As in `{"shift": "down", "board": ...}`. Each becomes the line that would state it."""
    for group in code.walk():
        for key, mark, value in zip(group.items, group.items[1:], group.items[2:], strict=False):
            match key, mark, value:
                case Word(name), Symbol(":"), Word(text, line) if name in RULE_NAMES:
                    if group.bracket or line > group.groups[0].line:
                        yield TextLine(line, [f"{name}:", text])
