"""The rows that a pair of brackets holds, if it holds an array."""

import re
from itertools import groupby

from game.board_files.letters import LETTER_MARKS, characters, is_letter
from game.board_files.lines import TextLine, split_fields
from game.board_files.shapes.brackets import Group, Symbol, Word
from game.board_files.sheet import cell_of

_NOTHING = ("", "None", "null", "nil", "undefined", "nan", "NaN")
_TYPED_NUMBER = re.compile(r"(-?[0-9]+)(?:[.Lun]|\.?0*[fF]|(?<=[0-9])\.(e\+0[0-8]))")
_HEXADECIMAL = re.compile(r"0[xX][0-9a-fA-F]{1,7}")


def nested_rows(group: Group) -> list[TextLine] | None:
    """An array of arrays. Words between the rows, such as `new int[]` or `vec!`, are passed by."""
    inner = [child for child in group.groups if child.groups or child.words]
    if any(child.bracket == "{" for child in inner):
        inner = [child for child in inner if child.bracket != "["]  # Sizes, as in `int[4]`.
    is_wrapper = len(inner) == 1 and group.bracket != inner[0].bracket
    has_cells = any(word.is_quoted or cell_of(word.text) is not None for word in group.words)
    if not (inner and group.bracket) or is_wrapper or has_cells or group.has_names:
        return None
    rows = [row for child in inner if (row := single_row(child))]
    return rows if len(rows) == len(inner) and _are_mostly_cells(rows) else None


def single_row(group: Group) -> TextLine | None:
    if group.bracket == "(" and len(inner := group.groups) == 1:  # As in `array([1, 2])`.
        return single_row(inner[0])
    if not _is_flat(group):
        return None
    words = _words_and_holes(group)
    if len(words) == 1 and words[0].is_quoted:
        return _row_in_string(words[0])
    return TextLine(group.line, [_field(word) for word in words])


def flat_rows(group: Group) -> list[TextLine] | None:
    """One long array, with a row in each string, before each semicolon, or on each line."""
    if not _is_flat(group) or len(group.words) < 2:
        return None
    words = _words_and_holes(group)
    if all(map(_is_a_row_in_a_string, words)):
        rows = [_row_in_string(word) for word in words]
    elif any(map(_is_semicolon, group.items)):
        runs = (list(run) for _, run in groupby(group.items, _is_semicolon))
        parts = ([item for item in run if isinstance(item, Word)] for run in runs)
        rows = [TextLine(part[0].line, [*map(_field, part)]) for part in parts if part]
    else:
        by_line = groupby(words, lambda word: word.line)
        rows = [TextLine(number, [*map(_field, part)]) for number, part in by_line]
    return rows if _are_mostly_cells(rows) else None


def _is_flat(group: Group) -> bool:
    return bool(group.bracket and group.words) and not (group.groups or group.has_names)


def _is_semicolon(item: Word | Symbol | Group) -> bool:
    return isinstance(item, Symbol) and item.text == ";"


def _words_and_holes(group: Group) -> list[Word]:
    """JavaScript leaves a hole between two commas."""
    words = []
    after_comma = True
    for item in group.items:
        is_comma = isinstance(item, Symbol) and item.text == ","
        if isinstance(item, Word):
            words.append(item)
        elif is_comma and after_comma:
            words.append(Word("", item.line))
        after_comma = is_comma
    return words


def _is_a_row_in_a_string(word: Word) -> bool:
    is_short_number = cell_of(word.text) is not None and len(word.text) < 3
    return word.is_quoted and len(characters(word.text)) > 1 and not is_short_number


def _row_in_string(word: Word) -> TextLine:
    return TextLine(word.line, split_fields(word.text) if word.text.strip() else ["."])


def _field(word: Word) -> str:
    """A value as a plain board file would spell it."""
    text = word.text.strip()
    if number := _TYPED_NUMBER.fullmatch(text):
        return number[1] + (number[2] or "")
    if _HEXADECIMAL.fullmatch(text):
        return str(int(text, 16))
    return "." if text in _NOTHING else text


def _are_mostly_cells(rows: list[TextLine]) -> bool:
    """Mostly, so that an array with a slip in it is still found, and the slip named."""
    words = [word for row in rows for word in row.words]
    if len(rows) > 1 and all(len(row.words) == 1 for row in rows):
        words = [sign for word in words for sign in characters(word)]
    cells = sum(cell_of(w) is not None or w in LETTER_MARKS or is_letter(w) for w in words)
    return cells > 0 and 2 * cells >= len(words)
