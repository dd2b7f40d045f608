"""Arrange tiles so that the board can be won. Dealing and shuffling are both this routine.

Mix the tiles uniformly and play the board out at random. When stuck, swap two of the remaining
tiles to open a move, and make the same swap in the starting board. Earlier moves stay legal: they
only needed those cells to be occupied. The moves played are the proof that the board can be won.
"""

from collections.abc import Callable

from game.engine.board import Board
from game.engine.cells import Cell, Line, Move
from game.engine.dealing.deal import Deal
from game.engine.dealing.frozen.generator_1.walls import finish_stuck_line, has_odd_room
from game.engine.dealing.frozen.generator_1.working_board import (
    WorkingBoard,
    neighbours,
    tiles_in_order,
)
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work

Picker = Callable[[WorkingBoard, StableRandom], Move | None]
"""Picks two tiles that a path joins. If their kinds differ, a swap makes them twins."""

_PLAIN_ATTEMPTS = 3
_MOST_TILES_RETRIED = 500
_FEW_TWINS = 10


def arrange(board: Board, rng: StableRandom, pick: Picker) -> Work[Deal | None]:
    """A winnable order of the tiles on their own cells, if the walls allow one."""
    if board.walls and has_odd_room(board):
        return None
    for _ in range(_PLAIN_ATTEMPTS if len(board.tiles) <= _MOST_TILES_RETRIED else 1):
        attempt = yield from play_out(mixed(board, rng), rng, pick)
        # Without walls the first attempt succeeds, as some two tiles can always be joined.
        if 2 * len(attempt.line) == len(board.tiles):
            return attempt
    line = yield from finish_stuck_line(attempt.board, attempt.line, rng)
    return None if line is None else (yield from play_out(attempt.board, rng, following(line)))


def mixed(board: Board, rng: StableRandom) -> Board:
    """The same tiles on the same cells, in uniformly random order."""
    tiles = tiles_in_order(board)
    return board.with_tiles(dict(zip(tiles, rng.draw(tiles.values()), strict=True)))


def play_out(board: Board, rng: StableRandom, pick: Picker) -> Work[Deal]:
    """Play and swap as far as the walls allow."""
    start = board.tiles
    working = WorkingBoard(board)
    tiles = working.tiles
    origin = {cell: cell for cell in start}
    line: list[Move] = []
    while tiles and (move := pick(working, rng)):
        a, b = move
        if tiles[a] != tiles[b]:
            twin = rng.choice(sorted(working.cells_of[tiles[a]] - {a}))
            working.swap(b, twin)
            start[origin[b]], start[origin[twin]] = tiles[b], tiles[twin]
        line.append(move)
        origin |= {cell: origin[source] for cell, source in working.remove(a, b).items()}
        yield
    return Deal(board.with_tiles(start), tuple(line))


def random_twins(working: WorkingBoard, rng: StableRandom) -> Move | None:
    """A legal move picked at random, without listing them all."""
    for a in rng.draw(sorted(working.tiles)):
        if partners := partners_of(a, working.cells_of[working.tiles[a]], working):
            return a, rng.choice(partners)
    return None


def any_pair(working: WorkingBoard, rng: StableRandom) -> Move | None:
    """Two tiles that a path joins, whatever their kinds. A swap for each move deals easy boards."""
    cells = set(working.tiles)
    for a in rng.draw(sorted(working.tiles)):
        if partners := partners_of(a, cells, working):
            return a, rng.choice(partners)
    return None


def twins_or_any_pair(working: WorkingBoard, rng: StableRandom) -> Move | None:
    """Swaps only when stuck, which keeps the board about as hard as a random one."""
    return random_twins(working, rng) or any_pair(working, rng)


def following(line: Line) -> Picker:
    moves = iter(line)
    return lambda working, rng: next(moves)


def partners_of(a: Cell, cells: set[Cell], working: WorkingBoard) -> list[Cell]:
    """Those of the cells that a path joins to `a`, in reading order."""
    if len(cells) > _FEW_TWINS and working.is_enclosed(a):
        return [b for b in neighbours(a) if b in cells]
    joins = working.joins
    return sorted([b for b in cells if b != a and joins(a, b)])
