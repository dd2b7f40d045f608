"""A word list as it was read: each row with its pair, or with the reason why it is left out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from game.errors import InputError
from game.extras.own_tiles.reading.cells import (
    NUMBERING,
    PHONETICS,
    is_phonetic,
    tidy,
    without_marks,
    without_phonetics,
)
from game.extras.own_tiles.reading.columns import Content, SheetColumn
from game.extras.own_tiles.reading.grid import (
    CellGrid,
    GridRow,
    LeftOut,
    ReadingChoices,
    ReadingDoubt,
    column_letter,
    too_many_pairs,
)
from game.extras.own_tiles.reading.headings import sections_of
from game.extras.own_tiles.reading.layout import ColumnLayout, layout_of
from game.extras.own_tiles.word_lists import LONGEST_TITLE, LONGEST_WORD, MOST_PAIRS, Pair, WordList
from game.i18n import Phrase, tr
from game.plain_text import quoted

_LONGEST_UNIT_NAME = 40
_NOTES_OF_A_TYPE = 10
_BARE_NUMBER = re.compile(r"\d+ (?=[^\W\d]{2}|[aI]$)")


class TableRow(NamedTuple):
    number: int
    word: str
    partner: str
    unit: str = ""
    left_out: LeftOut | None = None


@dataclass(frozen=True)
class WordTable:
    title: str
    grid: CellGrid
    layout: ColumnLayout
    all_rows: list[TableRow]
    unit: str | None = None
    row_range: range | None = None
    edits: Mapping[TableRow, Pair | None] = field(default_factory=dict)
    """What the teacher has typed in place of a row. None drops it."""

    @property
    def doubts(self) -> list[ReadingDoubt]:
        return [*self.grid.doubts, *self.layout.doubts]

    @cached_property
    def units(self) -> dict[str, int]:
        """The number of rows in each."""
        counts: defaultdict[str, int] = defaultdict(int)
        for row in self.all_rows:
            counts[row.unit] += not row.left_out
        return {unit: count for unit, count in counts.items() if unit and count}

    @cached_property
    def rows_as_read(self) -> list[TableRow]:
        """Those of the chosen unit and range."""
        return [
            row
            for row in self.all_rows
            if self.unit in (None, row.unit)
            and (self.row_range is None or row.number in self.row_range)
        ]

    @cached_property
    def rows(self) -> list[TableRow]:
        """The same rows after the teacher's edits, with repeats left out."""
        rows, seen = [], set[Pair]()
        for row in self.rows_as_read:
            if row in self.edits:
                pair = self.edits[row]
                row = (
                    TableRow(row.number, *pair, row.unit, fault_of(*pair))
                    if pair
                    else row._replace(left_out=LeftOut.DROPPED)
                )
            if not row.left_out:
                if (row.word, row.partner) in seen:
                    row = row._replace(left_out=LeftOut.REPEAT)
                seen.add((row.word, row.partner))
            rows.append(row)
        return rows

    @cached_property
    def words(self) -> WordList:
        """Raises InputError if there is too little or too much to play."""
        kept = [row for row in self.rows if not row.left_out]
        if len(kept) > MOST_PAIRS:
            raise too_many_pairs()
        if len(kept) < 2 and self.row_range is not None:
            raise InputError("these rows of the word list hold fewer than two pairs")
        if len(kept) < 2:
            raise InputError("a word list needs two columns and two rows, such as: apple, 苹果")
        part = self.unit or (self.row_range and f"{kept[0].number}–{kept[-1].number}")
        title = f"{self.title[: LONGEST_TITLE - len(part) - 3]} · {part}" if part else self.title
        units = tuple(row.unit for row in kept) if len(self.units) > 1 and not part else ()
        return WordList(title, tuple((row.word, row.partner) for row in kept), units)

    def whole_list(self) -> WordList | None:
        """All units and rows, unless they are too many to store."""
        with suppress(InputError):
            return replace(self, unit=None, row_range=None).words
        return None

    def narrowed(self, choices: ReadingChoices) -> "WordTable":
        unit = choices.unit and self._unit_called(choices.unit)
        return replace(self, unit=unit, row_range=choices.rows)

    def notes(self) -> list[str]:
        return [*self._omissions(), *(note.translated() for note in self.assumptions())]

    def assumptions(self) -> list[Phrase]:
        """What the teacher might not expect, apart from the rows that are left out."""
        notes, chosen = list(self.grid.notes), self.layout.chosen
        used = *chosen, self.layout.unit_column
        if unused := [one.index for one in self.layout.columns if one.index not in used]:
            letters = ", ".join(map(column_letter, unused))
            notes.append(Phrase("Columns not used: {letters}.", letters=letters))
        words = self.words
        shared = [kind for kind, group in enumerate(words.groups, 1) if len(group) > 1]
        if set(shared) - words.partly_linked:
            notes.append(Phrase("Where rows share a word, either match counts."))
        for kind in sorted(words.partly_linked)[:_NOTES_OF_A_TYPE]:
            notes.append(
                Phrase(
                    "Rows linked to {word} share only some partners, "
                    "so each round has just one of them.",
                    word=quoted(words.groups[kind - 1][0][0]),
                )
            )
        return notes

    def _omissions(self) -> Iterator[str]:
        """A line for each of the first rows that are left out, and a count of the others."""
        numbers: defaultdict[LeftOut, list[int]] = defaultdict(list)
        for row in self.rows:
            if row.left_out and row.number:
                numbers[row.left_out].append(row.number)
        for reason, rows in numbers.items():
            for number in rows[:_NOTES_OF_A_TYPE]:
                yield tr("Row {row} is left out: {reason}.", row=number, reason=tr(reason.value))
            if more := len(rows[_NOTES_OF_A_TYPE:]):
                yield tr("More rows left out for the same reason: {count}.", count=more)

    def _unit_called(self, name: str) -> str:
        """By its whole name, its first words, or its number."""
        wanted = name.casefold().split()
        for matches in (
            lambda words: "".join(words) == "".join(wanted),
            lambda words: words[: len(wanted)] == wanted,
            lambda words: _first_number(" ".join(words)) == name,
        ):
            found = [
                unit for unit in self.units if matches(unit.casefold().replace(":", " ").split())
            ]
            if name in self.units or len(found) == 1:
                return name if name in self.units else found[0]
        if not self.units:
            raise InputError("this word list has no units")
        known = ", ".join(map(quoted, list(self.units)[:6])) + ", …" * (len(self.units) > 6)
        raise InputError(
            "this word list has no unit {name}; it has {known}", name=quoted(name), known=known
        )


def table_of(grid: CellGrid, title: str, choices: ReadingChoices) -> WordTable:
    sections = sections_of(grid.rows)
    layout = layout_of(grid, choices, sections)
    present = {column.index for column in layout.columns}
    for column in sorted(set(choices.columns or ()) - present):
        raise InputError(
            "this word list has nothing in column {column}", column=column_letter(column)
        )
    rows = list(_rows(grid, layout, sections, choices.heading is False))
    return WordTable(tidy(title)[:LONGEST_TITLE], grid, layout, rows).narrowed(choices)


def table_of_list(words: WordList) -> WordTable:
    """A stored list is shown as it is, with nothing guessed or cleaned."""
    units = words.units or ("",) * len(words.pairs)
    rows = [
        TableRow(n, *pair, unit)
        for n, (pair, unit) in enumerate(zip(words.pairs, units, strict=True), 1)
    ]
    return WordTable(words.title, CellGrid([]), ColumnLayout([]), rows)


def fault_of(word: str, partner: str) -> LeftOut | None:
    if not (word and partner):
        return LeftOut.NO_PARTNER
    if word == partner:
        return LeftOut.SAME
    return LeftOut.TOO_LONG if max(len(word), len(partner)) > LONGEST_WORD else None


def _rows(
    grid: CellGrid, layout: ColumnLayout, sections: Mapping[int, str | None], keeps_heading: bool
) -> Iterator[TableRow]:
    cleaner, unit, heading = _Cleaner(layout), "", layout.heading
    lists = list(zip(layout.chosen[::2], layout.chosen[1::2], strict=True))
    first = next((row.number for row in grid.rows if row.filled > 1), 0)
    top = heading.number if heading else first - 1
    for row in grid.rows:
        if name := sections.get(row.number) or (
            layout.unit_column is not None and row.number > top and row.cell(layout.unit_column)
        ):
            unit = tidy(name)[:_LONGEST_UNIT_NAME].strip()
        if keeps_heading and row.left_out is LeftOut.HEADING and row.number:
            row = row._replace(left_out=None)
        is_heading = (
            row.number <= top or row.number in sections or (heading and row.cells == heading.cells)
        )
        reason = LeftOut.HEADING if is_heading else row.left_out
        pairs = [(row.cell(a), row.cell(b)) for a, b in lists if row.cell(a) or row.cell(b)]
        if not pairs or (reason and row.filled == 1):
            yield TableRow(row.number, _all_text(row), "", unit, reason or LeftOut.NO_PARTNER)
            continue
        for pair in pairs:
            word, partner = cleaner.clean(*pair)
            yield TableRow(
                row.number, word, partner, unit, reason or cleaner.fault_of(word, partner)
            )


class _Cleaner:
    """Takes off a pair what the list has only for the reader's eye."""

    def __init__(self, layout: ColumnLayout) -> None:
        chosen = [column for column in layout.columns if column.index in layout.chosen]
        self._numbering = next(filter(None, map(_numbering_in, chosen)), None)
        self._has_phonetics = any(
            column.share(PHONETICS.search) or column.script == "chinese" for column in chosen
        )
        # A workbook can put one long text into every row at no cost in size.
        self._cleaned = cache(self._clean_cell)
        self._wants_phonetics = any(column.content is Content.PHONETICS for column in chosen)

    def clean(self, word: str, partner: str) -> Pair:
        return self._cleaned(word), self._cleaned(partner)

    def fault_of(self, word: str, partner: str) -> LeftOut | None:
        if (
            not self._wants_phonetics
            and partner.startswith(("[", "/"))
            and self._has_phonetics
            and is_phonetic(partner)
        ):
            return LeftOut.NO_PARTNER
        return fault_of(word, partner)

    def _clean_cell(self, cell: str) -> str:
        if cell.isalpha() and cell.isascii():
            return cell
        text = without_marks(tidy(cell))
        if self._numbering and (number := self._numbering.match(text)):
            text = without_marks(text[number.end() :])
        return without_phonetics(text, self._has_phonetics).strip()


def _numbering_in(column: SheetColumn) -> re.Pattern[str] | None:
    """A number with no dot after it has to count up, before words that differ."""
    if column.share(NUMBERING.match) > 0.6:
        return NUMBERING
    top = [cell.partition(" ") for cell in column.cells[:3]]
    counts_up = [number for number, _, _ in top] == ["1", "2", "3"]
    return (
        _BARE_NUMBER
        if counts_up
        and len({rest[:3] for _, _, rest in top}) == 3
        and column.share(_BARE_NUMBER.match) > 0.9
        else None
    )


def _all_text(row: GridRow) -> str:
    return tidy(" ".join(row.cells))


def _first_number(text: str) -> str:
    digits = "".join(character if character.isdigit() else " " for character in text).split()
    return digits[0].lstrip("0") if digits else ""
