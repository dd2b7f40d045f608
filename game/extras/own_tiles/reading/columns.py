"""What each column of a grid holds: words, phonetics, ranks, units and so on."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import pairwise

from game.extras.own_tiles.reading.cells import (
    IPA,
    PARTS_OF_SPEECH,
    TONE_MARKS,
    is_phonetic,
    script_of,
    tidy,
)
from game.extras.own_tiles.reading.grid import (
    GridRow,
)
from game.extras.own_tiles.reading.headings import Role, role_of, section_type


class Content(IntEnum):
    """What a column holds, from the likeliest to be wanted on a tile to the least likely."""

    WORDS = auto()
    READINGS = auto()
    NUMBERS = auto()
    REMARKS = auto()
    PHONETICS = auto()
    CATEGORIES = auto()
    PARTS_OF_SPEECH = auto()
    UNITS = auto()
    LINKS = auto()
    ROW_NUMBERS = auto()


_ROLES_OF_WORDS = Role.WORD, Role.MEANING, Role.ENGLISH, Role.CHINESE, Role.LANGUAGE
_CONTENT_OF_ROLE = dict.fromkeys(_ROLES_OF_WORDS, Content.WORDS) | {
    Role.READING: Content.READINGS,
    Role.PHONETICS: Content.PHONETICS,
    Role.PART_OF_SPEECH: Content.PARTS_OF_SPEECH,
    Role.REMARK: Content.REMARKS,
    Role.UNIT: Content.UNITS,
    Role.NUMBER: Content.ROW_NUMBERS,
}
_NUMBER = re.compile(r"[(（]?(?:[pP]\.? ?)?-?\d[\d.,]*[%、)）]?")
_SUM = re.compile(r"\d ?[-+×÷*/x^] ?\d|[²³√]")
_LINK = re.compile(r"https?://.*|\[sound:.*|\S+\.(?:mp3|wav|ogg|png|jpe?g|gif|svg)", re.IGNORECASE)
_PINYIN = re.compile(rf"[a-zA-Zü' ]*[{TONE_MARKS}][a-zA-Zü{TONE_MARKS}', ]*|(?:[a-zü:]+[1-5] ?)+")
_FULL_STOP = re.compile("[.!?。！？]$")
_KANA = re.compile("[\u3041-\u30ff]+")
_IPA = re.compile(f"[{IPA}]")

TOP_ROWS = 6
"""A sample has this many rows from the top, and then some from all over."""


@dataclass
class SheetColumn:
    index: int
    heading: str
    cells: list[str]
    """Of a sample of the rows."""
    content: Content = Content.WORDS

    @property
    def example(self) -> str:
        return next(filter(None, self.cells), "")

    @property
    def script(self) -> str:
        return Counter(script_of(cell) for cell in self.cells if cell).most_common(1)[0][0]

    @property
    def has_sentences(self) -> bool:
        return self.share(_FULL_STOP.search) > 0.6

    @property
    def is_headed_as_words(self) -> bool:
        return role_of(self.heading) in _ROLES_OF_WORDS

    def share(self, test: Callable[[str], object]) -> float:
        filled = list(filter(None, self.cells))
        return sum(bool(test(cell)) for cell in filled) / len(filled)


def columns_in(rows: Sequence[GridRow], heading: GridRow | None) -> list[SheetColumn]:
    columns: list[SheetColumn] = []
    for index in range(max((len(row.cells) for row in rows), default=0)):
        cells = [row.cell(index) for row in rows]
        if any(cells):
            column = SheetColumn(index, tidy(heading.cell(index)) if heading else "", cells)
            words = [one for one in columns if one.content is Content.WORDS]
            column.content = _content_of(column, next(iter(words), None))
            if words[1:] and column.content is Content.WORDS and not column.heading:
                # After a word and its meaning, sentences are examples.
                are_sentences = [one.has_sentences for one in (*words[:2], column)]
                if are_sentences == [False, False, True]:
                    column.content = Content.REMARKS
            columns.append(column)
    return columns


def _content_of(column: SheetColumn, words: SheetColumn | None) -> Content:
    """`words` is the first column of words to its left."""
    filled, role = list(filter(None, column.cells)), role_of(column.heading)
    if column.share(_LINK.fullmatch) > 0.75:
        return Content.LINKS
    if role is Role.PHONETICS and column.share(_PINYIN.fullmatch) > 0.5:
        return Content.READINGS
    if role in _CONTENT_OF_ROLE:
        return _CONTENT_OF_ROLE[role]
    if column.share(_NUMBER.fullmatch) > 0.9:
        return _content_of_numbers(column, words)
    has_bare_phonetics = words and column.script != "chinese" and column.share(_IPA.search) > 0.6
    if has_bare_phonetics or column.share(is_phonetic) > 0.6:
        return Content.PHONETICS
    if column.share(PARTS_OF_SPEECH.fullmatch) > 0.75:
        return Content.PARTS_OF_SPEECH
    if column.share(lambda cell: len(cell) > 1 and section_type(cell)) > 0.75:
        return Content.UNITS
    if 2 * len(filled) <= len(column.cells):
        # A category is often written only in the row where it begins.
        return Content.CATEGORIES if column.cells[0] and not words else Content.REMARKS
    if 2 * len(set(filled)) <= len(filled):
        return Content.CATEGORIES
    readings = max(column.share(_PINYIN.fullmatch), column.share(_KANA.fullmatch))
    if words and words.script == "chinese" and readings > 0.6:
        return Content.READINGS
    return Content.REMARKS if words and are_examples(column, words) else Content.WORDS


def _content_of_numbers(column: SheetColumn, words: SheetColumn | None) -> Content:
    if words and words.share(_SUM.search) > 0.5:
        return Content.WORDS
    filled = list(filter(None, column.cells))
    top = [int(re.sub(r"\D", "", cell)[:9] or 0) for cell in filled[:TOP_ROWS]]
    if all(b == a + 1 for a, b in pairwise(top)) and len(filled) == len(column.cells):
        return Content.ROW_NUMBERS
    are_units = not words and top == sorted(top) and 2 * len(set(filled)) <= len(column.cells)
    return Content.CATEGORIES if are_units else Content.NUMBERS


def are_examples(column: SheetColumn, words: SheetColumn) -> bool:
    uses = sum(
        len(cell) > len(word) + 3 and word.lower()[:5] in cell.lower()
        for word, cell in zip(words.cells, column.cells, strict=True)
        if word
    )
    return 2 * uses > len(column.cells)
