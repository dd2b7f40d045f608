"""Which cells hold crates and stacks, and the tiles that are left to fill the board."""

from itertools import product

from game.engine.board import Board
from game.engine.cells import EMPTY, WALL, Cell
from game.engine.dealing.frozen.generator_1.sweeps import rooms
from game.engine.dealing.recipe import CRATE_MARK, TILE_MARK, WALL_MARK, Recipe
from game.engine.dealing.stable_random import StableRandom
from game.engine.specials import Crate, Special, Stack

SHARES = {"ice": 0.055, "crate": 0.035, "lock": 0.045, "bomb": 0.011, "stack": 0.04, "hidden": 0.06}
"""Of the tiles, for each step of a recipe's `special_amount`."""

# What to pick from before kinds are dealt. One stack in four is three high.
_BLANKS: dict[str, tuple[Special, ...]] = {
    "crate": (Crate(),),
    "stack": (*[Stack((1,))] * 3, Stack((1, 1))),
}


def count_of(name: str, recipe: Recipe) -> int:
    """The more types share a board, the fewer there are of each."""
    crowding = 1 + (len(recipe.specials) - 1) / 8
    return max(int(recipe.tile_count * SHARES[name] * recipe.special_amount / crowding + 0.5), 1)


def laid_out(recipe: Recipe, rng: StableRandom, thinning: int = 1) -> Board:
    """The recipe's tiles in order, with one in `thinning` of its crates and stacks, or none."""
    rows = recipe.map or [TILE_MARK * recipe.columns] * recipe.rows
    marks = {
        (row, column): rows[row - 1][column - 1]
        for row, column in product(range(1, recipe.rows + 1), range(1, recipe.columns + 1))
    }
    bare = Board(([WALL if m == WALL_MARK else EMPTY for m in row] for row in rows), recipe.rules)
    cells = [cell for cell, mark in marks.items() if mark == TILE_MARK]
    laid = _scattered(recipe, bare, cells, rng, thinning)
    kinds = (tile // 2 % recipe.kinds + 1 for tile in range(3 * len(cells)))
    tiles: dict[Cell, int] = {}
    specials: dict[Cell, Special] = {c: Crate() for c, mark in marks.items() if mark == CRATE_MARK}
    for cell in cells:
        special = laid.get(cell)
        if special is None or special.is_tile:
            tiles[cell] = next(kinds)
        if special := special and special.holding(tuple(next(kinds) for _ in special.buried)):
            specials[cell] = special
    return bare.with_tiles(tiles, specials)


def _scattered(
    recipe: Recipe, bare: Board, cells: list[Cell], rng: StableRandom, thinning: int
) -> dict[Cell, Special]:
    names = recipe.scattered if thinning else ()
    wanted = [
        rng.choice(_BLANKS[name])
        for name in names
        for _ in range(-(-count_of(name, recipe) // thinning))
    ]
    free = list(rng.draw(cells))
    laid: dict[Cell, Special] = {}
    spare = len(cells) - 2 * recipe.kinds
    # Stacks first: they make room for crates without costing the deal a kind.
    for special in sorted(wanted, key=_extra_tiles, reverse=True):
        if free and spare + _extra_tiles(special) >= 0:
            laid[free.pop()] = special
            spare += _extra_tiles(special)
    odd_ones = [blank for name in names for blank in _BLANKS[name] if _extra_tiles(blank) % 2]
    for room in map(set, rooms(bare)):
        inside = [cell for cell in cells if cell in room]
        if sum(1 + _extra_tiles(laid[c]) if c in laid else 1 for c in inside) % 2 == 0:
            continue
        # Pairs never leave their room, so each room needs one more or one fewer.
        vacant = [cell for cell in free if cell in room]
        if vacant and (fitting := [s for s in odd_ones if spare + _extra_tiles(s) >= 0]):
            laid[vacant[0]] = rng.choice(fitting)
            spare += _extra_tiles(laid[vacant[0]])
        elif odd := [cell for cell in inside if cell in laid and _extra_tiles(laid[cell]) % 2]:
            spare -= _extra_tiles(laid.pop(odd[0]))
    return laid


def _extra_tiles(special: Special) -> int:
    return len(special.buried) if special.is_tile else -1
