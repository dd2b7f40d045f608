"""Cutting a text's lines into cells at a given separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from game.extras.own_tiles.reading.cells import script_of
from game.extras.own_tiles.reading.grid import MOST_COLUMNS, GridRow, LeftOut
from game.extras.own_tiles.reading.line_pairs import paired_rows
from game.extras.own_tiles.reading.lines import SAMPLE_SIZE, ListLine, ListLines

DELIMITERS = {"tab": "\t", "bar": "|", "semicolon": ";", "comma": ","}
"""As in CSV, a cell between these may be quoted."""

_TYPED = {
    "equals": re.compile(r"=(?!>)|＝"),
    "dash": re.compile(r"\s[-–—]+\s|—+|→|-+>|=>|--+"),
    "colon": re.compile(r"：|(?<!\d):+(?!//)|:+(?![\d/])"),
    "spaces": re.compile(r"[ \xa0]*\u3000\s*|\s{2,}"),
    "slash": re.compile("/"),
    "hyphen": re.compile("-"),
    "every-space": re.compile(r"\s+"),
}
_FULL_WIDTH = {"comma": "，", "semicolon": "；", "bar": "｜"}


def rows_of(text: ListLines, separator: str) -> list[GridRow]:
    """All lines. One that gives more or fewer cells than the rest is mended or left out."""
    rows = [row for row in cut(text, text.all, separator) if any(row.cells)]
    if separator in ("script", "lines"):
        return rows
    if separator == "tab" and _is_lined_up(rows):
        rows = [row._replace(cells=list(filter(None, row.cells))) for row in rows]
    widths = Counter(len(row.cells) for row in rows[:SAMPLE_SIZE] if row.filled > 1)
    width = min(widths, key=lambda width: (-widths[width], width), default=2)
    lines = dict(text.all)
    for index, row in enumerate(rows):
        if len(row.cells) != width and '"' not in lines[row.number]:
            cells = _mended(text, lines[row.number], row.cells, separator, width)
            rows[index] = (
                row._replace(cells=cells) if cells else row._replace(left_out=LeftOut.UNCLEAR)
            )
    return rows


def example_of(text: ListLines, separator: str) -> list[str]:
    """The cells of an early row. Empty if the separator cuts nothing."""
    rows = [row for row in cut(text, text.sample, separator) if row.filled > 1]
    return [cell for row in rows[1:2] or rows for cell in row.cells if cell]


def cut(text: ListLines, lines: Sequence[ListLine], separator: str) -> list[GridRow]:
    if separator == "lines":
        return paired_rows(text, lines)
    if separator in DELIMITERS:
        return _delimited(lines, separator)
    rows = []
    for number, line in lines:
        if text.is_section(line):
            cells = [line]
        elif separator == "script":
            cells = text.scripts.split(text.bare(line))
        elif separator == "space":
            cells = text.bare(line).split(maxsplit=1)
        else:
            cells = _TYPED[separator].split(text.bare(line))
        rows.append(GridRow(number, [cell.strip() for cell in cells[:MOST_COLUMNS]]))
    return rows


def _mended(text: ListLines, line: str, cells: list[str], separator: str, width: int) -> list[str]:
    """The cells of a line that did not give `width` of them. Empty if that stays unclear."""
    if len(cells) == 1:
        is_a_pair = width == 2 and not text.is_section(line) and text.scripts.is_mixed(line)
        return text.scripts.split(text.bare(line)) if is_a_pair else cells
    sign = DELIMITERS.get(separator)
    if separator in ("tab", "bar") or (sign and not any(cells[width:])):
        return cells
    if sign and len(again := re.split(f"{sign}(?! )", line)) == width:  # Yes, please,Ja bitte
        return [cell.strip() for cell in again]
    if width == 2 and separator in ("dash", "colon"):
        return [cell.strip() for cell in _TYPED[separator].split(text.bare(line), maxsplit=1)]
    # Further cells are more senses, if the last two of the usual ones are a word and its meaning.
    scripts = set(map(script_of, cells[width - 2 : width])) - {""}
    is_plain_csv = sign and not re.search(r"[,;] |\d,\d", line)
    return cells if len(cells) > width and (len(scripts) == 2 or is_plain_csv) else []


def _is_lined_up(rows: Sequence[GridRow]) -> bool:
    """Whether somebody has typed as many tabs as it took to put the partners under each other."""
    widths = {len(row.cells) for row in rows if row.filled == 2 and row.cells[-1]}
    return len(widths) > 1 and all(row.cells[0] and row.filled <= 2 for row in rows)


def _delimited(lines: Sequence[ListLine], separator: str) -> list[GridRow]:
    sign, texts = DELIMITERS[separator], [line.text for line in lines]
    if wide := _FULL_WIDTH.get(separator):
        texts = [one if sign in one or '"' in one else one.replace(wide, sign, 1) for one in texts]
    if separator == "bar":
        texts = [one.strip().removeprefix("|").removesuffix("|") for one in texts]
    try:
        records = list(_records(texts, sign, has_quotes=True))
    except csv.Error:  # A stray quote.
        records = list(_records(texts, sign, has_quotes=False))
    return [GridRow(lines[index].number, cells) for index, cells in records]


def _records(texts: Sequence[str], sign: str, has_quotes: bool) -> Iterator[tuple[int, list[str]]]:
    """Each with the index of its first line."""
    reader = csv.reader(
        (text + "\n" for text in texts),
        delimiter=sign,
        quoting=csv.QUOTE_MINIMAL if has_quotes else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    start = 0
    for cells in reader:
        inside = texts[start + 1 : reader.line_num]
        if inside and sign == "\t" and any(sign in one and '"' not in one for one in inside):
            raise csv.Error("two stray quotes have swallowed the rows between them")
        yield start, [cell.strip() for cell in cells[:MOST_COLUMNS]]
        start = reader.line_num
