"""Where the words are in a grid: the heading, the two columns, and the column of units."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from itertools import pairwise, takewhile

from game.extras.own_tiles.reading.cells import (
    IPA,
    NUMBERING,
    PARTS_OF_SPEECH,
    TONE_MARKS,
    is_phonetic,
    script_of,
    tidy,
)
from game.extras.own_tiles.reading.grid import (
    CellGrid,
    GridRow,
    LeftOut,
    ReadingChoices,
    ReadingDoubt,
    column_letter,
)
from game.extras.own_tiles.reading.headings import Role, is_title, role_of, section_type
from game.i18n import Phrase
from game.plain_text import quoted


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


_NAMES_WORDS = Role.WORD, Role.MEANING, Role.ENGLISH, Role.CHINESE, Role.LANGUAGE
_CONTENT_OF_ROLE = dict.fromkeys(_NAMES_WORDS, Content.WORDS) | {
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
_READING = re.compile(rf"[a-zA-Zü' ]*[{TONE_MARKS}][a-zA-Zü{TONE_MARKS}', ]*|(?:[a-zü:]+[1-5] ?)+")
_SENTENCE = re.compile("[,.!?]")
_FULL_STOP = re.compile("[.!?。！？]$")
_KANA = re.compile("[\u3041-\u30ff]+")
_SIGN_OF_IPA = re.compile(f"[{IPA}]")
_SAMPLE = 400
_TOP = 6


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

    def share(self, test: Callable[[str], object]) -> float:
        filled = list(filter(None, self.cells))
        return sum(bool(test(cell)) for cell in filled) / len(filled)


@dataclass
class ColumnLayout:
    columns: list[SheetColumn]
    """Those that hold anything."""
    chosen: tuple[int, ...] = ()
    heading: GridRow | None = None
    """The rows above it are titles."""
    unit_column: int | None = None
    doubts: list[ReadingDoubt] = field(default_factory=list)


def layout_of(grid: CellGrid, choices: ReadingChoices, sections: Sequence[int]) -> ColumnLayout:
    """`sections` are the numbers of the rows that begin a unit."""
    skipped = set(sections)
    full = [row for row in grid.rows if row.filled > 1 and row.number not in skipped]
    stated = next((row for row in full if row.left_out is LeftOut.HEADING), None)
    full = [row for row in full if not row.left_out]
    sample = full[:_TOP] + full[_TOP :: len(full) // _SAMPLE + 1]
    sample = [row._replace(cells=list(map(tidy, row.cells))) for row in sample]
    heading, doubts = stated, list[ReadingDoubt]()
    if choices.heading is False:
        heading = None
    elif sample and not stated and (choices.heading or not grid.states_heading):
        heading, is_clear = _heading_among(sample, grid.has_bold_top)
        if choices.heading:
            heading = heading or sample[0]
        elif not is_clear and (choices.rows is None or sample[0].number in choices.rows):
            doubts.append(_doubt_of_heading(sample[0], bool(heading)))
    body = [row for row in sample if not heading or row.number > heading.number]
    layout = ColumnLayout(_columns(body, heading), heading=heading, doubts=doubts)
    if choices.columns:
        layout.chosen = choices.columns
    elif len(candidates := [one for one in layout.columns if one.index != grid.unit_column]) > 1:
        _choose_columns(layout, candidates)
    units = [
        one
        for content in (Content.UNITS, Content.CATEGORIES)
        for one in layout.columns
        if one.content is content and one.index not in layout.chosen
    ]
    is_found = units and grid.unit_column is None and not sections
    layout.unit_column = units[0].index if is_found else grid.unit_column
    return layout


# The heading


def _heading_among(rows: list[GridRow], is_bold: bool) -> tuple[GridRow | None, bool]:
    """The heading, if there is one, and whether that is clear."""
    first, *rest = rows
    if named := _row_of_heading_words(rows):
        cells = list(filter(None, named.cells))
        # Such as: English, 英语
        is_translation = len(cells) == len(set(map(script_of, cells))) == 2 and role_of(
            cells[0]
        ) is role_of(cells[1])
        if named is not first or not is_translation or is_bold or _stands_out(first, rest):
            return named, True
        return first if _is_capitalised(first, rest) else None, cells[0] == "name"
    if not rest:
        return None, True
    titles = list(takewhile(_is_a_title, rows))
    if 0 < len(titles) < min(len(rows), _TOP):
        return titles[-1], True
    if _stands_out(first, rest) or _is_above_numbered(first, rest):
        return first, True
    is_named = any(
        role_of(cell) and (len(cell) > 2 or not cell.isascii())
        for cell in set(first.cells).difference(rest[0].cells)
    )
    if is_bold:
        return first, is_named
    is_bilingual = len(set(map(script_of, filter(None, first.cells)))) > 1
    is_capitalised = _is_capitalised(first, rest)
    if is_named and is_capitalised:
        return first, not is_bilingual
    gaps = [below.number - above.number for above, below in pairwise(rows[:3])]
    is_set_apart = gaps[0] > 1 and gaps[1:] == [1]
    is_odd = is_capitalised and is_set_apart if is_bilingual else is_capitalised or is_named
    is_like_a_title = " " in first.cells[0] and _is_capitalised(
        first._replace(cells=first.cells[:1]), rest
    )
    return None, not (is_odd or (is_like_a_title and not is_bilingual))


def _row_of_heading_words(rows: list[GridRow]) -> GridRow | None:
    """Only titles may stand above it."""
    for index, (row, below) in enumerate(pairwise([*rows[: _TOP + 1], GridRow(0, [])])):
        # Google Translate names the two languages on every row.
        known = sum(
            bool(role_of(cell)) for n, cell in enumerate(row.cells) if cell != below.cell(n)
        )
        if (
            known > 1
            and 2 * known >= row.filled
            and all(
                above.filled < row.filled or is_title(" ".join(above.cells))
                for above in rows[:index]
            )
        ):
            return row
    return None


def _is_a_title(row: GridRow) -> bool:
    """With more cells, it is rather a pair with the name of its unit beside it."""
    return row.filled == 2 and is_title(" ".join(row.cells))


def _stands_out(row: GridRow, rest: Sequence[GridRow]) -> bool:
    """Whether its words stand above a column of numbers, or of another script."""
    if not all(script_of(cell) for cell in row.cells if cell):
        return False
    for column, cell in enumerate(row.cells):
        below = [script_of(other.cell(column)) for other in rest if other.cell(column)]
        if not cell or len(below) < 2 or len(set(below)) > 1 or script_of(cell) == below[0]:
            continue
        # An abbreviation such as DVD may well be the first of the Chinese words.
        if not below[0] or role_of(cell) or (len(below) > 2 and not cell.isupper()):
            return True
    return False


def _is_above_numbered(row: GridRow, rest: Sequence[GridRow]) -> bool:
    numbered = [bool(NUMBERING.match(one.cells[0])) for one in (row, *rest[:3])]
    return not numbered[0] and all(numbered[1:]) and len(numbered) > 2


def _is_capitalised(row: GridRow, rest: Sequence[GridRow]) -> bool:
    """Whether its words start with capitals, above a column in which nearly none does."""
    cased = [(n, cell) for n, cell in enumerate(row.cells) if cell[:1].lower() != cell[:1].upper()]
    return all(cell[0].isupper() and not _SENTENCE.search(cell) for _, cell in cased) and any(
        5 * sum(other.cell(column)[:1].islower() for other in rest) > 4 * len(rest)
        for column, _ in cased
    )


def _doubt_of_heading(row: GridRow, is_taken: bool) -> ReadingDoubt:
    text = quoted(", ".join(filter(None, row.cells)))
    if is_taken:
        cause = Phrase(
            "The first row, {text}, is taken as a heading, but may be a pair.", text=text
        )
    else:
        cause = Phrase(
            "The first row, {text}, is taken as a pair, but may be a heading.", text=text
        )
    return ReadingDoubt("heading", cause, is_taken, not is_taken)


# The columns


def _columns(rows: Sequence[GridRow], heading: GridRow | None) -> list[SheetColumn]:
    columns: list[SheetColumn] = []
    for index in range(max((len(row.cells) for row in rows), default=0)):
        cells = [row.cell(index) for row in rows]
        if any(cells):
            column = SheetColumn(index, tidy(heading.cell(index)) if heading else "", cells)
            words = [one for one in columns if one.content is Content.WORDS]
            column.content = _content_of(column, next(iter(words), None))
            if words[1:] and column.content is Content.WORDS and not column.heading:
                # After a word and its meaning, sentences are examples.
                sentences = [one.share(_FULL_STOP.search) > 0.6 for one in (*words[:2], column)]
                column.content = (
                    Content.REMARKS if sentences == [False, False, True] else column.content
                )
            columns.append(column)
    return columns


def _content_of(column: SheetColumn, words: SheetColumn | None) -> Content:
    """`words` is the first column of words to its left."""
    filled, role = list(filter(None, column.cells)), role_of(column.heading)
    if column.share(_LINK.fullmatch) > 0.75:
        return Content.LINKS
    if role in _CONTENT_OF_ROLE and not (
        role is Role.PHONETICS and column.share(_READING.fullmatch) > 0.5
    ):
        return _CONTENT_OF_ROLE[role]
    if column.share(_NUMBER.fullmatch) > 0.9:
        if words and words.share(_SUM.search) > 0.5:
            return Content.WORDS
        numbers = [int(re.sub(r"\D", "", cell)[:9]) for cell in filled[:_TOP]]
        counts_up = all(b == a + 1 for a, b in pairwise(numbers))
        if counts_up and len(filled) == len(column.cells):
            return Content.ROW_NUMBERS
        is_sorted = numbers == sorted(numbers) and 2 * len(set(filled)) <= len(column.cells)
        return Content.CATEGORIES if is_sorted and not words else Content.NUMBERS
    if column.share(is_phonetic) > 0.6 or (
        words
        and column.share(_SIGN_OF_IPA.search)
        > 0.6
        > column.share(lambda cell: script_of(cell) == "chinese")
    ):
        return Content.PHONETICS
    if column.share(PARTS_OF_SPEECH.fullmatch) > 0.75:
        return Content.PARTS_OF_SPEECH
    if column.share(lambda cell: len(cell) > 1 and section_type(cell)) > 0.75:
        return Content.UNITS
    if 2 * len(filled) <= len(column.cells):
        # A merged cell has its text in its first row only.
        return Content.CATEGORIES if column.cells[0] and not words else Content.REMARKS
    if 2 * len(set(filled)) <= len(filled) and (len(filled) > 3 or len(set(filled)) == 1):
        return Content.CATEGORIES
    if (
        words
        and words.script == "chinese"
        and max(column.share(_READING.fullmatch), column.share(_KANA.fullmatch)) > 0.6
    ):
        return Content.READINGS
    return Content.REMARKS if words and _are_examples(column, words) else Content.WORDS


def _are_examples(column: SheetColumn, words: SheetColumn) -> bool:
    uses = sum(
        len(cell) > len(word) + 3 and word.lower()[:5] in cell.lower()
        for word, cell in zip(words.cells, column.cells, strict=True)
        if word
    )
    return 2 * uses > len(column.cells)


def _choose_columns(layout: ColumnLayout, columns: list[SheetColumn]) -> None:
    def rank(column: SheetColumn) -> tuple[Content, bool]:
        return column.content, role_of(column.heading) not in _NAMES_WORDS

    first, *others = sorted(columns, key=rank)
    second, *rest = sorted(others, key=lambda one: (rank(one), one.script == first.script))
    word, partner = sorted((first, second), key=lambda column: column.index)
    is_json = layout.heading is not None and layout.heading.number == 0  # Its keys have no order.
    if is_json and (role_of(word.heading), role_of(partner.heading)) == (Role.MEANING, Role.WORD):
        word, partner = partner, word
    layout.chosen = word.index, partner.index
    if _choose_side_by_side(layout, columns):
        return
    if second.content in (Content.ROW_NUMBERS, Content.LINKS) and role_of(second.heading):
        layout.chosen = ()
        return
    both_named = not rank(first)[1] and not rank(second)[1]
    for rival in rest:
        if rival.content is Content.WORDS and both_named and rank(rival)[1]:
            continue
        if rival.content <= Content.READINGS or (
            second.content > Content.READINGS and rival.content < Content.PARTS_OF_SPEECH
        ):
            cause = Phrase(
                "{word} is paired with {partner}, but might belong with {other} "
                "in column {column}.",
                word=quoted(first.example),
                partner=quoted(second.example),
                other=quoted(rival.example),
                column=column_letter(rival.index),
            )
            layout.doubts.append(
                ReadingDoubt("columns", cause, layout.chosen, (first.index, rival.index))
            )
            return
    if _is_no_partner(second, first) or (second is word and word.content is Content.CATEGORIES):
        cause = Phrase(
            "Column {column} may only number or group the words, as {text} does.",
            column=column_letter(second.index),
            text=quoted(second.example),
        )
        layout.doubts.append(ReadingDoubt("columns", cause, layout.chosen))


def _is_no_partner(column: SheetColumn, words: SheetColumn) -> bool:
    """Whether a list of single words has only been numbered, counted or put into units."""
    if column.content in (Content.PARTS_OF_SPEECH, Content.LINKS):
        return True
    if column.content is Content.UNITS:
        return len(set(column.cells)) < len(column.cells)
    if words.content is not Content.WORDS or words.share(re.compile(r"\d").search) > 0.5:
        return False
    if column.content is Content.ROW_NUMBERS:
        return words.example.lower() not in ("zero", "one", "零", "一")
    numbers = [int(cell) for cell in column.cells if re.fullmatch("[0-9]{1,15}", cell)]
    return len(numbers) > 2 and numbers == sorted(numbers, reverse=True)


def _choose_side_by_side(layout: ColumnLayout, columns: list[SheetColumn]) -> bool:
    """Take all the lists, where the sheet has several next to each other to save paper."""
    texts = [
        one
        for one in columns
        if one.content in (Content.WORDS, Content.REMARKS)
        and role_of(one.heading) is not Role.REMARK
        and one.share(_FULL_STOP.search) <= 0.6
    ]
    words, partners = texts[::2], texts[1::2]
    if len(texts) < 4 or len(texts) % 2:
        return False
    is_stated = bool(words[0].heading) and all(
        len({role_of(one.heading) or one.heading for one in side}) == 1
        for side in (words, partners)
    )
    is_alike = all(len({one.script for one in side}) == 1 for side in (words, partners))
    if not is_stated and (
        not is_alike
        or words[0].script == partners[0].script
        or _are_examples(words[1], words[0])
        or words[0].heading
    ):
        return False
    first_list, layout.chosen = layout.chosen, tuple(one.index for one in texts)
    if not is_stated:
        cause = Phrase(
            "{word} and {partner} are taken as a second list, but may be remarks on the first.",
            word=quoted(words[1].example),
            partner=quoted(partners[1].example),
        )
        layout.doubts.append(ReadingDoubt("columns", cause, layout.chosen, first_list))
    return True
