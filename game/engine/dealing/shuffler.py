"""Shuffle a game in progress. No game code depends on this, so it is free to get better."""

from game.engine.board import Board, check_even
from game.engine.dealing.deal import Deal
from game.engine.dealing.frozen.generator_1.arranging import arrange, following, mixed, play_out
from game.engine.dealing.large_boards import arrange_large
from game.engine.dealing.relocation import relocate
from game.engine.dealing.sides import shuffling_sides
from game.engine.dealing.special_shuffler import shuffling_specials
from game.engine.dealing.stable_random import StableRandom
from game.engine.errors import DealError
from game.engine.work import Work, finish

_MOST_TILES_OF_A_SMALL_BOARD = 300


def shuffle(board: Board, seed: int = 0) -> Deal:
    """The same tiles on the same cells, in an order that can be won.

    Tiles move to free cells only where walls leave no such order. Special tiles keep their
    cells too, and the deal's `concessions` say if any had to give way.
    """
    return finish(shuffling(board, StableRandom(seed)))


def shuffling(board: Board, rng: StableRandom) -> Work[Deal]:
    """`shuffle`, step by step."""
    check_even(board)
    if board.sides:
        return (yield from shuffling_sides(board, rng, plainly=shuffling))
    if board.specials:
        return (yield from shuffling_specials(board, rng, plainly=shuffling))
    is_small = len(board.tiles) <= _MOST_TILES_OF_A_SMALL_BOARD
    if found := (yield from (arrange if is_small else arrange_large)(board, rng)):
        return found
    if moved := (yield from relocate(board, rng)):
        elsewhere, line = moved
        return (yield from play_out(mixed(elsewhere, rng), rng, following(line)))
    raise DealError("the walls leave no way to clear these tiles, wherever they stand")
