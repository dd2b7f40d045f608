"""Cells written as numbers, where people disagree on which number is an empty cell."""

import re
from collections import Counter

from game.board_files.heading import refuse_rule_among_rows
from game.board_files.lines import TextLine, on_line
from game.board_files.sheet import Marked, Row, cell_of, read_row
from game.engine.cells import EMPTY, WALL
from game.engine.specials.words import MARKS
from game.i18n import Phrase

EMPTY_CHOICES = ("0", "-1", "none")

_FEWEST_CELLS_FOR_A_PATTERN = 16
_KIND_IN_A_WORD = re.compile("(?:^|(?<=>))[0-9]{1,9}(?![0-9])")


def read_numbers(lines: list[TextLine], empty: str | None) -> tuple[list[Row], list[Phrase]]:
    """The rows, and remarks on what else 0 and -1 might have meant."""
    rows = []
    for line in lines:
        with on_line(line.number):
            refuse_rule_among_rows(line)
            rows.append(read_row(line.number, line.fields))
    words = [word for line in lines for word in line.words]
    numbers = Counter(number for word in words if (number := _number_in(word)) is not None)
    if empty is None:
        return rows, _doubts(words, numbers)
    step = int(empty == "none" or (empty == "-1" and 0 in numbers))

    def renumbered(field: str) -> str:
        number = _number_in(field)
        if number is None:
            shifted = _KIND_IN_A_WORD.sub(lambda kind: str(int(kind[0]) + step), field)
            return shifted if isinstance(cell_of(field), Marked) else field
        return "." if str(number) == empty else field if number == WALL else str(number + step)

    rows = []
    for line in lines:
        with on_line(line.number):
            rows.append(read_row(line.number, [renumbered(field) for field in line.fields]))
    if empty == "-1" and step:
        remark = Phrase(
            "as -1 is empty, 0 was read as a kind, and each number n as kind n + 1; "
            "if 0 is empty too, write . for it"
        )
        return rows, [remark]
    return rows, []


def zero_was_empty() -> Phrase:
    return Phrase(
        "0 was read as an empty cell; if it is a kind, "
        "use --empty none or write `empty: none` above the grid"
    )


def _number_in(field: str) -> int | None:
    return None if _is_our_own(field) else cell_of(field)


def _is_our_own(word: str) -> bool:
    return word.upper() in MARKS or isinstance(cell_of(word), Marked)


def _doubts(words: list[str], numbers: Counter[int]) -> list[Phrase]:
    if any(map(_is_our_own, words)):
        return []  # Whoever writes . or X or a special tile knows this game's own way.
    kinds = {number: count for number, count in numbers.items() if number != WALL}
    zero_is_like_the_rest = (
        len(kinds) > 1
        and max(kinds) == len(kinds) - 1
        and all(count % 2 == 0 for count in kinds.values())
        and max(kinds.values()) - min(kinds.values()) <= 2
        and ("00" in words or len(words) >= _FEWEST_CELLS_FOR_A_PATTERN)
    )
    if WALL in numbers and (EMPTY not in numbers or zero_is_like_the_rest):
        remark = Phrase(
            "-1 was read as a wall; if it is an empty cell, "
            "use --empty -1 or write `empty: -1` above the grid"
        )
    elif zero_is_like_the_rest:
        remark = zero_was_empty()
    else:
        return []
    return [remark]
