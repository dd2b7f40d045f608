"""Letters and digits with nothing between them: `K7P0` is a row of four cells."""

from game.board_files.letters import is_mixed, unpacked
from game.board_files.lines import Source
from game.board_files.table import Table

_LEAST_SHARE = 0.2


def letters_and_digits(source: Source) -> Table | None:
    packed = [line for line in source.filled if len(line.words) == 1]
    if not packed:
        return None
    # A title may be one word too, so the rows start where the usual length does.
    lengths = [len(line.words[0]) for line in packed]
    width = max(reversed(lengths), key=lengths.count)
    first = packed[lengths.index(width)]
    words = [word for line in source.filled if line.number >= first.number for word in line.words]
    if not is_mixed(words) or any(len(word) != width for word in words):
        return None
    rows = [line for line in source.below(first.number - 1) if line.words]
    if len(rows) != len(words):
        return None
    # A few letters among digits, or the reverse, are more likely slips.
    cells = "".join(words)
    fewest = min(sum(map(str.isalpha, cells)), sum(cell in "123456789" for cell in cells))
    is_clear = len(rows) > 1 and width > 2 and fewest >= max(_LEAST_SHARE * len(cells), 3)
    rows = [unpacked(line) for line in rows]
    return Table(source.above(first), rows, lettered=True, has_digits=True, unmistakable=is_clear)
