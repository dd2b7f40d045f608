"""Where the words are in a grid: the heading, the two columns, and the column of units."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from game.extras.own_tiles.reading.cells import (
    tidy,
)
from game.extras.own_tiles.reading.columns import (
    TOP_ROWS,
    Content,
    SheetColumn,
    are_examples,
    columns_in,
)
from game.extras.own_tiles.reading.grid import (
    CellGrid,
    GridRow,
    LeftOut,
    ReadingChoices,
    ReadingDoubt,
    column_letter,
)
from game.extras.own_tiles.reading.heading_row import find_heading
from game.extras.own_tiles.reading.headings import Role, role_of
from game.i18n import Phrase
from game.plain_text import quoted

_SAMPLE = 400


@dataclass
class ColumnLayout:
    columns: list[SheetColumn]
    """Those that hold anything."""
    chosen: tuple[int, ...] = ()
    heading: GridRow | None = None
    """The rows above it are titles."""
    unit_column: int | None = None
    doubts: list[ReadingDoubt] = field(default_factory=list)


def layout_of(grid: CellGrid, choices: ReadingChoices, sections: Collection[int]) -> ColumnLayout:
    """`sections` are the numbers of the rows that are headings of units."""
    full = [row for row in grid.rows if row.filled > 1 and row.number not in sections]
    stated = next((row for row in full if row.left_out is LeftOut.HEADING), None)
    full = [row for row in full if not row.left_out]
    sample = full[:TOP_ROWS] + full[TOP_ROWS :: len(full) // _SAMPLE + 1]
    sample = [row._replace(cells=list(map(tidy, row.cells))) for row in sample]
    heading, doubts = stated if choices.heading is not False else None, list[ReadingDoubt]()
    if sample and not stated and choices.heading:
        heading = find_heading(sample, grid.has_bold_top)[0] or sample[0]
    elif sample and choices.heading is None and not grid.states_heading:
        heading, doubts = find_heading(sample, grid.has_bold_top)
        doubts = doubts if choices.rows is None or sample[0].number in choices.rows else []
    body = [row for row in sample if not heading or row.number > heading.number]
    layout = ColumnLayout(columns_in(body, heading), choices.columns or (), heading, doubts=doubts)
    candidates = [column for column in layout.columns if column.index != grid.unit_column]
    if not layout.chosen and len(candidates) > 1:
        _choose_columns(layout, candidates)
    layout.unit_column = grid.unit_column
    if grid.unit_column is None and len(sections) < 2:
        layout.unit_column = _unit_column(layout)
    return layout


def _unit_column(layout: ColumnLayout) -> int | None:
    for content in Content.UNITS, Content.CATEGORIES:
        for column in layout.columns:
            if column.content is content and column.index not in layout.chosen:
                return column.index
    return None


def _choose_columns(layout: ColumnLayout, columns: list[SheetColumn]) -> None:
    """The two likeliest, in the file's order. A partner is rather in another script."""

    def rank(column: SheetColumn) -> tuple[Content, bool]:
        return column.content, not column.is_headed_as_words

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
    if rival := next((one for one in rest if _is_rival(one, first, second)), None):
        cause = Phrase(
            "{word} is paired with {partner}, but might belong with {other} in column {column}.",
            word=quoted(first.example),
            partner=quoted(second.example),
            other=quoted(rival.example),
            column=column_letter(rival.index),
        )
        other = first.index, rival.index
        layout.doubts.append(ReadingDoubt("columns", cause, layout.chosen, other))
    elif _is_no_partner(second, first) or (second is word and word.content is Content.CATEGORIES):
        cause = Phrase(
            "Column {column} has such things as {text}, which may not be meant for tiles.",
            column=column_letter(second.index),
            text=quoted(second.example),
        )
        layout.doubts.append(ReadingDoubt("columns", cause, layout.chosen))


def _is_rival(column: SheetColumn, first: SheetColumn, second: SheetColumn) -> bool:
    if column.content is Content.WORDS:
        headings_decide = first.is_headed_as_words and second.is_headed_as_words
        return column.is_headed_as_words or not headings_decide
    is_second_poor = second.content > Content.READINGS
    return column.content is Content.READINGS or (
        is_second_poor and column.content < Content.PARTS_OF_SPEECH
    )


def _is_no_partner(column: SheetColumn, words: SheetColumn) -> bool:
    """Whether a list of single words has only been annotated, numbered or put into units."""
    if column.content in (Content.PARTS_OF_SPEECH, Content.PHONETICS, Content.LINKS):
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
        and not one.has_sentences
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
        or are_examples(words[1], words[0])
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
