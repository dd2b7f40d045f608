"""Digits with nothing between them: `1203` is a row of four cells."""

import re

from game.board_files.letters import unpacked
from game.board_files.lines import Source, TextLine
from game.board_files.table import PACKED_DIGITS, Table

_WHOLE_FLOAT = re.compile(r"[0-9]+\.0+")


def packed_digits(source: Source) -> Table | None:
    packed = [line for line in source.filled if _is_packed(line)]
    if not any(digit in line.words[0] for line in packed for digit in "0123456789"):
        return None
    if all(_WHOLE_FLOAT.fullmatch(line.words[0]) for line in packed):
        return None
    # A date is made of the same characters, so the rows start where the usual length does.
    lengths = [len(line.words[0]) for line in packed]
    first = packed[lengths.index(max(reversed(lengths), key=lengths.count))]
    rows = [line for line in source.below(first.number - 1) if line.words]
    if any(len(line.words) > 1 for line in rows):
        return None
    return Table(source.above(first), [unpacked(line) for line in rows])


def _is_packed(line: TextLine) -> bool:
    return len(line.words) == 1 and bool(PACKED_DIGITS.fullmatch(line.words[0]))
