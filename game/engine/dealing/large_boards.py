"""Arrange a large board, looking at only a few tiles for each move.

The small boards' routine proves that it is stuck before every swap. With many kinds that means
trying every tile for nearly every move, so its time grows with the square of their number.
"""

from itertools import combinations, islice

from game.engine.board import Board
from game.engine.cells import Move
from game.engine.dealing.deal import Deal
from game.engine.dealing.frozen.generator_1.arranging import (
    any_pair,
    following,
    mixed,
    partners_of,
    play_out,
)
from game.engine.dealing.frozen.generator_1.walls import finish_stuck_line, has_odd_room
from game.engine.dealing.frozen.generator_1.working_board import WorkingBoard
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work

_TILES_LOOKED_AT = 30


def arrange_large(board: Board, rng: StableRandom) -> Work[Deal | None]:
    """A winnable order of the tiles on their own cells, if the walls allow one."""
    if board.walls and has_odd_room(board):
        return None
    attempt = yield from play_out(mixed(board, rng), rng, _pair_among_a_few)
    if 2 * len(attempt.line) == len(board.tiles):
        return attempt
    line = yield from finish_stuck_line(attempt.board, attempt.line, rng)
    return None if line is None else (yield from play_out(attempt.board, rng, following(line)))


def _pair_among_a_few(table: WorkingBoard, rng: StableRandom) -> Move | None:
    few = list(islice(rng.draw(table.tiles), _TILES_LOOKED_AT))
    for a in few:
        if partners := partners_of(a, table.cells_of[table.tiles[a]], table):
            return a, rng.choice(partners)
    # Tiles in the open go first, as a swap for a hemmed-in one puts twins side by side.
    in_the_open = [cell for cell in few if not table.is_hemmed_in(cell)]
    joined = (pair for pair in combinations(in_the_open, 2) if table.joins(*pair))
    return next(joined, None) or any_pair(table, rng)
