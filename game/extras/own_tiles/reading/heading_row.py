"""Whether the first row of a grid is a heading or a pair."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from game.extras.own_tiles.reading.cells import (
    NUMBERING,
    script_of,
)
from game.extras.own_tiles.reading.grid import (
    GridRow,
    ReadingDoubt,
)
from game.extras.own_tiles.reading.headings import Role, is_title, role_of
from game.i18n import Phrase
from game.plain_text import quoted

_SENTENCE = re.compile("[,.!?]")
_MOST_TITLES = 5
_ROLES_THAT_REPEAT = {Role.LANGUAGE, Role.UNNAMED}
_ODD_IN_A_LIST = "word", "words", "english", "chinese"


def find_heading(rows: list[GridRow], is_bold: bool) -> tuple[GridRow | None, list[ReadingDoubt]]:
    """`rows` have at least two cells each. `is_bold` is whether only the first is in bold."""
    heading, is_clear = _by_its_words(rows, is_bold) or _by_its_looks(rows, is_bold)
    if is_clear:
        return heading, []
    text = quoted(", ".join(filter(None, rows[0].cells)))
    if heading:
        cause = Phrase(
            "The first row, {text}, is taken as a heading, but may be a pair.", text=text
        )
    else:
        cause = Phrase(
            "The first row, {text}, is taken as a pair, but may be a heading.", text=text
        )
    return heading, [ReadingDoubt("heading", cause, bool(heading), not heading)]


def _by_its_words(rows: list[GridRow], is_bold: bool) -> tuple[GridRow | None, bool] | None:
    """The heading, and whether that is clear. None if no row has the words of a heading."""
    first, *rest = rows
    if not (named := _row_of_heading_words(rows)):
        titles = list(takewhile(_is_a_title, rows))
        return (titles[-1], True) if 0 < len(titles) < min(len(rows), _MOST_TITLES + 1) else None
    cells = list(filter(None, named.cells))
    roles = set(map(role_of, cells))
    # Two words for the same thing, such as `lesson, 课`, may well be a pair.
    is_translation = len(cells) == 2 and len(roles) == 1 and not roles & _ROLES_THAT_REPEAT
    if named is not first or not is_translation or is_bold or _stands_out(first, rest):
        return named, True
    if _is_capitalised(first.cells, rest):
        return first, False
    is_ordinary = all(cell == cell.lower() and cell not in _ODD_IN_A_LIST for cell in cells)
    return None, is_ordinary


def _by_its_looks(rows: list[GridRow], is_bold: bool) -> tuple[GridRow | None, bool]:
    """The heading, if there is one, and whether that is clear."""
    first, *rest = rows
    if not rest:
        return None, True
    if _stands_out(first, rest) or _is_above_numbered(first, rest):
        return first, True
    own_cells = set(first.cells).difference(rest[0].cells)
    has_a_heading_word = any(role_of(cell) for cell in own_cells if len(cell.encode()) > 2)
    if is_bold:
        return first, has_a_heading_word
    is_capitalised = _is_capitalised(first.cells, rest)
    if has_a_heading_word and is_capitalised:
        return first, not _is_bilingual(first)
    if _is_bilingual(first):
        gaps = [below.number - above.number for above, below in pairwise(rows[:3])]
        return None, not (is_capitalised and gaps[0] > 1 and gaps[1:] == [1])
    is_like_a_title = " " in first.cells[0] and _is_capitalised(first.cells[:1], rest)
    return None, not (is_capitalised or has_a_heading_word or is_like_a_title)


def _row_of_heading_words(rows: list[GridRow]) -> GridRow | None:
    """Only titles may stand above it."""
    for index, row in enumerate(rows[: _MOST_TITLES + 1]):
        # Google Translate names the two languages on every row.
        repeated = [cell for below in rows[index + 1 : index + 2] for cell in below.cells]
        known = sum(bool(role_of(cell)) for cell in row.cells if cell not in repeated)
        is_below_titles = all(one.filled < row.filled or _is_a_title(one) for one in rows[:index])
        if known > 1 and 2 * known >= row.filled and is_below_titles:
            return row
    return None


def _is_bilingual(row: GridRow) -> bool:
    return len(set(map(script_of, filter(None, row.cells)))) > 1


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


def _is_capitalised(cells: list[str], rest: Sequence[GridRow]) -> bool:
    """Whether they start with capitals, above a column in which nearly none does."""
    cased = [(n, cell) for n, cell in enumerate(cells) if cell[:1].lower() != cell[:1].upper()]
    return all(cell[0].isupper() and not _SENTENCE.search(cell) for _, cell in cased) and any(
        5 * sum(other.cell(column)[:1].islower() for other in rest) > 4 * len(rest)
        for column, _ in cased
    )
