"""A recipe as the digits of a game code.

The lists are copies on purpose: the game's own may grow or change order, and these may not.
"""

from collections.abc import Callable, Iterator

from game.engine.dealing.recipe import Recipe
from game.engine.rules import Rules

_MOST_ROWS, _MOST_COLUMNS = 40, 60
_TURNS = (1, 2, 3)
_SHIFTS = (
    *("none", "down", "up", "left", "right", "out-vertical", "in-vertical", "out-horizontal"),
    *("in-horizontal", "shear-horizontal", "shear-vertical", "outward", "inward"),
)
_SHIFT_SLOTS = 16
_DIFFICULTIES = ("easy", "normal", "hard")
_MAP_MARKS = "o.X"


def write(recipe: Recipe) -> Iterator[tuple[int, int]]:
    """Each field as (digit, base), in the order that `read` takes them."""
    yield recipe.rows - 1, _MOST_ROWS
    yield recipe.columns - 1, _MOST_COLUMNS
    yield recipe.kinds - 1, recipe.rows * recipe.columns
    yield _TURNS.index(recipe.rules.turns), len(_TURNS)
    yield recipe.rules.outside, 2
    yield _SHIFTS.index(recipe.rules.shift), _SHIFT_SLOTS
    yield _DIFFICULTIES.index(recipe.difficulty), len(_DIFFICULTIES)
    yield bool(recipe.map), 2
    if recipe.map:
        # Most maps are symmetrical, and then half of one is enough.
        mirrored = all(row == row[::-1] for row in recipe.map)
        flipped = recipe.map == recipe.map[::-1]
        yield mirrored, 2
        yield flipped, 2
        for row in recipe.map[: _stored(recipe.rows, flipped)]:
            for mark in row[: _stored(recipe.columns, mirrored)]:
                yield _MAP_MARKS.index(mark), len(_MAP_MARKS)


def read(take: Callable[[int], int]) -> Recipe:
    rows, columns = take(_MOST_ROWS) + 1, take(_MOST_COLUMNS) + 1
    kinds = take(rows * columns) + 1
    rules = Rules(
        turns=_TURNS[take(len(_TURNS))], outside=bool(take(2)), shift=_SHIFTS[take(_SHIFT_SLOTS)]
    )
    difficulty = _DIFFICULTIES[take(len(_DIFFICULTIES))]
    lines: list[str] = []
    if take(2):
        width, height = _stored(columns, bool(take(2))), _stored(rows, bool(take(2)))
        for _ in range(height):
            part = "".join(_MAP_MARKS[take(len(_MAP_MARKS))] for _ in range(width))
            lines.append(part + part[: columns - width][::-1])
        lines += lines[: rows - height][::-1]
    return Recipe(
        rows=rows,
        columns=columns,
        kinds=kinds,
        rules=rules,
        difficulty=difficulty,
        map=tuple(lines),
        generator=1,
    )


def _stored(length: int, symmetrical: bool) -> int:
    return (length + 1) // 2 if symmetrical else length
