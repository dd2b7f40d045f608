"""The questions that a matcher is asked, smallest first. They are the same under all rules."""

import random
from collections.abc import Iterable, Iterator
from itertools import combinations, permutations, product
from typing import NamedTuple

from game.engine.board import Board
from game.engine.cells import EMPTY, Cell, Path
from game.engine.matching.bit_masks import Matcher
from game.engine.matching.paths import best_path, cells_crossed
from game.engine.rules import TURNS, Rules

Size = tuple[int, int]

PAIR_KIND, OTHER_KIND = 1, 2
EVERY_BOARD_UP_TO = 9
"""In cells. Larger boards are drawn at random."""

_RANDOM_SIZES = {(5, 5): 1_400, (7, 8): 1_000, (12, 18): 300}
"""How many boards there are of up to each size."""
_BOARDS_OF_ONE_SIZE, _CELLS_OF_ONE_SIZE = 3_000, 400_000
_KINDS = 6


class Case(NamedTuple):
    """Can `a` and `b` be joined on this board? It has no walls, and no ring around it."""

    board: tuple[tuple[int, ...], ...]
    a: Cell
    b: Cell

    @property
    def size(self) -> Size:
        return len(self.board), len(self.board[0])

    @property
    def tiles(self) -> list[Cell]:
        return [
            (row, column)
            for row, kinds in enumerate(self.board, 1)
            for column, kind in enumerate(kinds, 1)
            if kind
        ]

    @property
    def other_tiles(self) -> list[Cell]:
        return [cell for cell in self.tiles if cell not in (self.a, self.b)]

    @property
    def weight(self) -> tuple[int, int]:
        """A case is smaller with fewer cells, and after that with fewer tiles."""
        rows, columns = self.size
        return rows * columns, rows * columns - sum(row.count(EMPTY) for row in self.board)

    def is_inside(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= len(self.board) and 1 <= cell[1] <= len(self.board[0])

    def kind_at(self, cell: Cell) -> int:
        return self.board[cell[0] - 1][cell[1] - 1] if self.is_inside(cell) else EMPTY

    def matcher(self, rules: Rules) -> Matcher:
        return Matcher(*self.size, self.tiles, rules)

    def is_joined(self, rules: Rules) -> bool:
        return self.matcher(rules).joins(self.a, self.b)

    def true_path(self, rules: Rules) -> Path | None:
        return best_path(self.matcher(rules), self.a, self.b)

    def reversed(self) -> "Case":
        return Case(self.board, self.b, self.a)

    def as_board(self, rules: Rules) -> Board:
        return Board(self.board, rules)


def make_case(size: Size, a: Cell, b: Cell, other_tiles: Iterable[Cell]) -> Case:
    return _with_kinds(size, a, b, {**dict.fromkeys(other_tiles, OTHER_KIND), a: PAIR_KIND})


def cells_of(size: Size) -> list[Cell]:
    return list(product(range(1, size[0] + 1), range(1, size[1] + 1)))


def all_cases(size: Size | None = None) -> list[Case]:
    """Every small board, and then random ones. Each pair is asked in both orders."""
    rng = random.Random(0)
    if size is None:
        small = [one for one in cells_of((EVERY_BOARD_UP_TO,) * 2) if _is_small(one)]
        drawn = [
            (rng.randint(rows // 3 + 1, rows), rng.randint(columns // 3 + 1, columns))
            for (rows, columns), count in _RANDOM_SIZES.items()
            for _ in range(count)
        ]
    elif _is_small(size):
        small, drawn = [size], []
    else:
        count = min(_BOARDS_OF_ONE_SIZE, _CELLS_OF_ONE_SIZE // (size[0] * size[1]))
        small, drawn = [], [size] * count
    every = [case for one in small for case in _every_case(one)]
    some = [_random_case(rng, one) for one in drawn]
    both_orders = [one for case in some for one in (case, case.reversed())]
    return [case for cases in (every, both_orders) for case in sorted(cases, key=_weight)]


def _weight(case: Case) -> tuple[int, int]:
    return case.weight


def _is_small(size: Size) -> bool:
    return size[0] * size[1] <= EVERY_BOARD_UP_TO


def _every_case(size: Size) -> Iterator[Case]:
    cells = cells_of(size)
    for a, b in combinations(cells, 2):
        choices = ((PAIR_KIND,) if cell in (a, b) else (EMPTY, OTHER_KIND) for cell in cells)
        for kinds in product(*choices):
            board = tuple(kinds[at : at + size[1]] for at in range(0, len(cells), size[1]))
            yield from (Case(board, *pair) for pair in permutations((a, b)))


def _random_case(rng: random.Random, size: Size) -> Case:
    """Few random pairs are close calls. So most get a cleared route, and some a tile on it."""
    cells, density = cells_of(size), rng.uniform(0.1, 0.95)
    kinds = {cell: rng.randint(1, _KINDS) for cell in cells if rng.random() < density}
    route = _random_route(rng, size) if rng.random() < 0.75 else rng.sample(cells, 2)
    a, b = route[0], route[-1]
    between = route[1:-1]
    for cell in between:
        kinds.pop(cell, None)
    if between and rng.random() < 0.4:
        kinds[rng.choice(between)] = rng.randint(1, _KINDS)
    kinds[a] = rng.randint(1, _KINDS)
    return _with_kinds(size, a, b, kinds)


def _random_route(rng: random.Random, size: Size) -> list[Cell]:
    """Every cell of a route between two cells of the board. It may turn once too often."""
    while True:
        corners = [(rng.randint(1, size[0]), rng.randint(1, size[1]))]
        is_vertical = rng.random() < 0.5
        for _ in range(rng.randint(1, max(TURNS) + 2)):
            row, column = corners[-1]
            line = rng.randint(0, size[0 if is_vertical else 1] + 1)
            corners.append((line, column) if is_vertical else (row, line))
            is_vertical = not is_vertical
        row, column = corners[-1]
        if 1 <= row <= size[0] and 1 <= column <= size[1] and corners[-1] != corners[0]:
            return [corners[0], *cells_crossed(tuple(corners)), corners[-1]]


def _with_kinds(size: Size, a: Cell, b: Cell, kinds: dict[Cell, int]) -> Case:
    kinds[b] = kinds[a]
    rows, columns = range(1, size[0] + 1), range(1, size[1] + 1)
    board = tuple(tuple([kinds.get((row, column), EMPTY) for column in columns]) for row in rows)
    return Case(board, a, b)
