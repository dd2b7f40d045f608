"""A bare grid of letters. Titles are made of letters too, so the work is to tell the two apart."""

from game.board_files.heading import rule_in
from game.board_files.letters import LETTER_MARKS, all_paired, characters, is_letter, unpacked
from game.board_files.lines import Source, TextLine
from game.board_files.table import Table
from game.engine.cells import MAX_ROWS
from game.i18n import Phrase


def letter_grid(source: Source) -> Table | None:
    lines = source.filled
    start = _start_of_grid(lines)
    if start is None:
        return None
    grid = lines[start:]
    packed = 2 * sum(len(line.words) == 1 for line in grid) > len(grid)
    rows = source.below(lines[start - 1].number if start else 0)
    if packed:
        rows = [unpacked(line) for line in rows if line.words]
    notes = _remarks_on_title(lines[start - 1], packed) if start else []
    # One or more words could be anything. Only even counts show that they are a board.
    could_be_words = packed and (len(grid) == 1 or all(map(_is_written_as_a_word, grid)))
    if could_be_words and (len(grid) > MAX_ROWS or not all_paired(_letters(grid))):
        return None
    return Table(lines[:start], rows, tuple(notes), lettered=True)


def _start_of_grid(lines: list[TextLine]) -> int | None:
    forms = [_form(line) for line in lines]
    known = [form for form, line in zip(forms, lines, strict=True) if form and _letters([line])]
    if not known:
        return None
    start = forms.index(max(reversed(known), key=known.count))
    numbered = sum(map(_has_a_number, lines[start:]))
    if numbered and 2 * numbered >= len(lines) - start:
        return None
    if _is_title_as_wide_as_the_grid(lines[start], lines[start + 1 :]):
        return start + 1
    while start and _is_row_with_a_slip(lines[start - 1], lines[start:]):
        start -= 1
    return start


def _form(line: TextLine) -> tuple[bool, int] | None:
    """Whether a row of letters is packed, and its width. None for any other line."""
    cells = unpacked(line).fields if len(line.words) == 1 else line.fields
    if not all(not cell or cell in LETTER_MARKS or is_letter(cell) for cell in cells):
        return None
    packed = len(line.words) == 1 and len(cells) > 1
    return packed, len(cells if packed else line.fields)


def _letters(lines: list[TextLine]) -> list[str]:
    signs = (sign for line in lines for word in line.words for sign in characters(word))
    return [sign.lower() for sign in signs if is_letter(sign)]


def _has_a_number(line: TextLine) -> bool:
    return any(word[0] in "123456789" and not is_letter(word) for word in line.words)


def _is_written_as_a_word(line: TextLine) -> bool:
    word = line.words[0]
    return word.isascii() and word.isalpha() and len(word) > 2 and word[1:].islower()


def _is_title_as_wide_as_the_grid(line: TextLine, grid: list[TextLine]) -> bool:
    if len(line.words) > 1 or not _letters(grid):
        return False
    word, own = line.words[0], _letters([line])
    if word.isascii():
        foreign = _is_written_as_a_word(line) and word[0].isupper()
    else:
        foreign = word.isalpha() and len(word) > 1 and set(own).isdisjoint(_letters(grid))
    return foreign and all_paired(_letters(grid)) and not all_paired(own)


def _is_row_with_a_slip(line: TextLine, grid: list[TextLine]) -> bool:
    words = line.words
    if rule_in(line.fields):
        return False
    if len(grid[0].words) > 1:
        single = sum(len(characters(word)) == 1 for word in words)
        if len(words) == 1 or 2 * single <= len(words):
            return False
        if len(words) == len(grid[0].words) and all(map(str.isascii, words)):
            return True
    elif len(words) > 1 or (_is_written_as_a_word(line) and words[0][0].isupper()):
        return False
    signs = [sign.lower() for word in words for sign in characters(word)]
    alphabet = {*_letters(grid), "."}
    return 2 * sum(sign in alphabet for sign in signs) > len(signs)


def _remarks_on_title(line: TextLine, packed: bool) -> list[Phrase]:
    form = _form(line)
    if form is None or form[0] != packed or not _letters([line]):
        return []
    remark = Phrase(
        "line {line} was read as a title; "
        "if it is a row, check its cells, and if not, start it with #",
        line=line.number,
    )
    return [remark]
