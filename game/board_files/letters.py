"""Cells written as letters, Chinese characters or emoji. All three are called letters here."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from game.board_files.heading import refuse_rule_among_rows
from game.board_files.lines import TextLine, on_line
from game.board_files.numbers import zero_was_empty
from game.board_files.sheet import Row, check_extent, refuse_special_tile
from game.engine.cells import EMPTY, MAX_COLUMNS, WALL
from game.engine.errors import BoardError
from game.i18n import Phrase
from game.plain_text import quoted

LETTER_MARKS = {"*": WALL, **dict.fromkeys(".-_0", EMPTY)}

_MOST_CODE_POINTS_IN_A_LETTER = 16
_MOST_CODE_POINTS_IN_A_ROW = _MOST_CODE_POINTS_IN_A_LETTER * (MAX_COLUMNS + 1)
_STYLE_SELECTORS = dict.fromkeys(range(0xFE00, 0xFE10))
_KEYCAP = "\u20e3"
_ADDED = "[\u0300-\u036f\u20d0-\u20ff\U0001f3fb-\U0001f3ff\U000e0020-\U000e01ef]*"
# A flag is two code points. Accents, skin tones and the joiner U+200D extend a character.
_CHARACTER = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|.{_ADDED}(?:\u200d.{_ADDED})*")
# Python's tables file some of these as punctuation, and do not know the newest.
_ODD_EMOJI = re.compile("[‼⁉〰〽〇\U0001f000-\U0001faff]")
_LETTERS_AND_DIGITS = re.compile(r"[A-Za-z0-9*._ -]+")
_MARK_OF_A_SPECIAL_TILE = re.compile("(?<=[0-9])([hiklqa]|b(?=[0-9]))", re.IGNORECASE)
_BOX_DRAWING = re.compile("[\u2500-\u257f]")


def characters(word: str) -> list[str]:
    """A word cut into what a reader sees as single characters, as far as any row can go."""
    return _CHARACTER.findall(word[:_MOST_CODE_POINTS_IN_A_ROW].translate(_STYLE_SELECTORS))


def is_letter(word: str) -> bool:
    if len(word) > _MOST_CODE_POINTS_IN_A_LETTER or len(found := characters(word)) != 1:
        return False
    first = found[0][0]
    if first.isascii():
        return first.isalpha() or _KEYCAP in word
    is_symbol = unicodedata.category(first)[0] in "LS" and not _BOX_DRAWING.match(first)
    return is_symbol or bool(_ODD_EMOJI.match(first))


def unpacked(line: TextLine) -> TextLine:
    """A line of one word, as a field for each of its characters."""
    words = line.words
    return line._replace(fields=characters(words[0])) if len(words) == 1 else line


def is_mixed(words: list[str]) -> bool:
    """Whether packed rows hold both letters and digits, and the letters are not special tiles."""
    text = " ".join(words)
    return bool(
        _LETTERS_AND_DIGITS.fullmatch(text)
        and re.search("[1-9]", text)
        and re.search("[a-wyz]", _MARK_OF_A_SPECIAL_TILE.sub("", text), re.IGNORECASE)
    )


def all_paired(letters: Iterable[str]) -> bool:
    return all(count % 2 == 0 for count in Counter(letters).values())


def read_letters(lines: list[TextLine], digits: str = "") -> tuple[list[Row], list[Phrase]]:
    """The rows, with kinds numbered as they first appear, and any remark on letter case.

    `digits` are kinds too.
    """
    spelled = [_spellings(line, set(digits)) for line in lines]
    letters = [field for fields in spelled for field in fields if is_letter(field)]
    case_counts = all_paired(letters)
    numbers: dict[str, int] = {}

    def cell(field: str) -> int:
        if field in LETTER_MARKS and field not in digits:
            return LETTER_MARKS[field]
        return numbers.setdefault(field if case_counts else field.lower(), len(numbers) + 1)

    rows = [
        Row(line.number, [cell(field) if field else None for field in fields])
        for line, fields in zip(lines, spelled, strict=True)
    ]
    if len({letter.lower() for letter in letters}) == len(set(letters)):
        return rows, []
    if case_counts:
        remark = Phrase(
            "capital and small letters were read as different kinds; "
            "if they are the same, write them all in one case"
        )
    else:
        remark = Phrase(
            "capital and small letters were read as the same kinds; "
            "if they differ, give each an even count"
        )
    return rows, [remark]


def read_letters_and_digits(
    lines: list[TextLine], empty: str | None
) -> tuple[list[Row], list[Phrase]]:
    """0 is one more kind if its count is even, unless `empty` says what it is."""
    zeros = sum(line.fields.count("0") for line in lines)
    zero_is_a_kind = zeros % 2 == 0 if empty is None else empty != "0"
    rows, notes = read_letters(lines, "0123456789" if zero_is_a_kind else "123456789")
    if zeros and empty is None:
        notes.append(
            Phrase(
                "0 was read as a kind; if it is an empty cell, "
                "use --empty 0 or write `empty: 0` above the grid"
            )
            if zero_is_a_kind
            else zero_was_empty()
        )
    return rows, notes


def _spellings(line: TextLine, digits: set[str]) -> list[str]:
    """The line's fields, with one spelling for each letter however it was typed."""
    with on_line(line.number):
        refuse_rule_among_rows(line._replace(fields=line.text.split()))
        for column, field in enumerate(line.fields, 1):
            if field and field not in LETTER_MARKS.keys() | digits and not is_letter(field):
                refuse_special_tile(field, column)
                raise BoardError(
                    "{text} in column {column} is not a cell in a grid of letters: "
                    "write one letter, . for an empty cell, or * for a wall",
                    text=quoted(field),
                    column=column,
                )
        check_extent(1, len(line.words))
    return [unicodedata.normalize("NFC", "".join(characters(field))) for field in line.fields]
