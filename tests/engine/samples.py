"""Random boards for the tests, all seeded."""

from collections import Counter
from itertools import product

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from game.engine import SHIFTS, Board, Rules
from tests.engine import plain

PATH_RULES = [Rules(turns=t, outside=o) for t, o in product((1, 2, 3), (True, False))]
ALL_RULES = [Rules(turns=r.turns, outside=r.outside, shift=s) for r in PATH_RULES for s in SHIFTS]


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def grids(draw, cells=(0, 0, 1, 1, 2, -1), most=7):
    rows, columns = draw(st.integers(1, most)), draw(st.integers(1, most))
    row = st.lists(st.sampled_from(cells), min_size=columns, max_size=columns)
    return draw(st.lists(row, min_size=rows, max_size=rows))


def scattered(rng, rows, columns, rules, *, walls=0.0, empty=0.0, kinds=3):
    """A board with about these shares of walls and empty cells, and even counts of each kind."""
    cells = rng.choices((-1, 0, 1), (walls, empty, 1 - walls - empty), k=rows * columns)
    spots = [index for index, cell in enumerate(cells) if cell == 1]
    rng.shuffle(spots)
    if len(spots) % 2:
        cells[spots.pop()] = 0
    for number, index in enumerate(spots):
        cells[index] = number // 2 % kinds + 1
    return Board((cells[r * columns : (r + 1) * columns] for r in range(rows)), rules)


def assert_fair_shuffle(board, shuffled):
    """The same tiles, walls and rules, and a line that clears them."""
    assert Counter(shuffled.board.tiles.values()) == Counter(board.tiles.values())
    assert shuffled.board.with_tiles({}) == board.with_tiles({})
    plain.assert_clears(shuffled.board.grid, board.rules, shuffled.line)
