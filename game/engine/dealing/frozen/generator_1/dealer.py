"""Deal a winnable board of the difficulty asked for.

Difficulty is measured, by random play: an easy deal is one that it clears many times running,
a hard deal one that it fails many times running.
"""

from game.engine.board import Board
from game.engine.cells import EMPTY, WALL
from game.engine.dealing.deal import Deal
from game.engine.dealing.frozen.generator_1.arranging import (
    any_pair,
    arrange,
    mixed,
    random_twins,
    twins_or_any_pair,
)
from game.engine.dealing.frozen.generator_1.working_board import WorkingBoard
from game.engine.dealing.recipe import EMPTY_MARK, TILE_MARK, WALL_MARK, Recipe
from game.engine.dealing.stable_random import StableRandom
from game.engine.errors import DealError
from game.engine.work import Work

_STREAK_WANTED = {"easy": 16, "normal": 0, "hard": 10}


def dealing(recipe: Recipe) -> Work[Deal]:
    rng = StableRandom(recipe.seed)
    unmixed = unmixed_board(recipe)
    easy = recipe.difficulty == "easy"
    wanted = _STREAK_WANTED[recipe.difficulty]
    # A playout costs about the square of the tile count, so this is a fixed amount of work.
    playouts_left = min(max(4_000_000 // recipe.tile_count**2, 2), 300)
    best: Deal | None = None
    best_streak = -1
    while playouts_left > 0 and best_streak < wanted:
        candidate = yield from arrange(unmixed, rng, any_pair if easy else twins_or_any_pair)
        if candidate is None:
            break
        streak = 0
        while streak < min(wanted, playouts_left):
            if (yield from random_play_clears(candidate.board, rng)) != easy:
                break
            streak += 1
        playouts_left -= streak + 2
        if streak > best_streak:
            best, best_streak = candidate, streak
    if best is None:
        raise DealError("nothing winnable can be dealt on this map: its walls strand some tiles")
    return best


def random_deal(recipe: Recipe) -> Board:
    return mixed(unmixed_board(recipe), StableRandom(recipe.seed))


def random_play_clears(board: Board, rng: StableRandom) -> Work[bool]:
    working = WorkingBoard(board)
    while move := random_twins(working, rng):
        working.remove(*move)
        yield
    return not working.tiles


def unmixed_board(recipe: Recipe) -> Board:
    """The recipe's tiles in order, handed out a pair at a time so that every count is even."""
    kinds = (tile // 2 % recipe.kinds + 1 for tile in range(recipe.tile_count))
    fixed = {EMPTY_MARK: EMPTY, WALL_MARK: WALL}
    rows = recipe.map or [TILE_MARK * recipe.columns] * recipe.rows
    return Board(
        ([next(kinds) if mark == TILE_MARK else fixed[mark] for mark in row] for row in rows),
        recipe.rules,
    )
