"""A recipe with special tiles as the digits of a game code."""

from collections.abc import Callable, Iterator

from game.engine.dealing.recipe import Recipe
from game.engine.rules import Rules
from game.engine.shifts import SHIFTS
from game.engine.specials import SPECIALS

# With room for the shifts and special tiles that may be added at the ends of their tables.
_SHIFT_SLOTS, _SPECIAL_SLOTS = 16, 10
_MOST_ROWS, _MOST_COLUMNS = 40, 60
_DIFFICULTIES = ("easy", "normal", "hard")
_MAP_MARKS = "o.X%"


def write(recipe: Recipe) -> Iterator[tuple[int, int]]:
    """Each field as (digit, base), in the order that `read` takes them."""
    rows, columns, rules = recipe.rows, recipe.columns, recipe.rules
    yield sum(1 << list(SPECIALS).index(name) for name in recipe.specials), 1 << _SPECIAL_SLOTS
    yield from ((recipe.special_amount - 1, 3), (_DIFFICULTIES.index(recipe.difficulty), 3))
    yield from ((rows - 1, _MOST_ROWS), (columns - 1, _MOST_COLUMNS))
    yield recipe.kinds - 1, rows * columns
    yield from ((rules.turns - 1, 3), (rules.outside, 2), (SHIFTS.index(rules.shift), _SHIFT_SLOTS))
    yield bool(recipe.map), 2
    if recipe.map:
        mirrored = all(row == row[::-1] for row in recipe.map)
        yield mirrored, 2
        for row in recipe.map:
            for mark in row[: (columns + 1) // 2] if mirrored else row:
                yield _MAP_MARKS.index(mark), len(_MAP_MARKS)


def read(take: Callable[[int], int]) -> Recipe:
    chosen, amount, difficulty = take(1 << _SPECIAL_SLOTS), take(3) + 1, _DIFFICULTIES[take(3)]
    rows, columns = take(_MOST_ROWS) + 1, take(_MOST_COLUMNS) + 1
    kinds = take(rows * columns) + 1
    rules = Rules(turns=take(3) + 1, outside=bool(take(2)), shift=SHIFTS[take(_SHIFT_SLOTS)])
    halves = []
    if take(2):
        width = (columns + 1) // 2 if take(2) else columns
        halves = [[_MAP_MARKS[take(len(_MAP_MARKS))] for _ in range(width)] for _ in range(rows)]
    return Recipe(
        specials=tuple(name for bit, name in enumerate(SPECIALS) if chosen >> bit & 1),
        special_amount=amount,
        difficulty=difficulty,
        map=tuple("".join(half + half[: columns - len(half)][::-1]) for half in halves),
        rows=rows,
        columns=columns,
        kinds=kinds,
        rules=rules,
    )
