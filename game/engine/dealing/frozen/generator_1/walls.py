"""What the dealer falls back on when walls strand tiles.

Kinds play no part here. The question is whether the occupied cells can be emptied two at a time;
if they can, the dealer labels the pairs to suit.

Each room is swept from its far end, so that few tiles are cut off. Those that still are become
more urgent in the next sweep. Work is counted in sweeps, never by the clock, so that deals repeat.
"""

from itertools import combinations

from game.engine.board import Board
from game.engine.cells import Cell, Line
from game.engine.dealing.frozen.generator_1.sweeps import rooms, sweep
from game.engine.dealing.frozen.generator_1.working_board import WorkingBoard, neighbours
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work

_QUICK_SWEEPS = 5
_FEWEST_SWEEPS, _MOST_SWEEPS = 100, 1_000
_TILES_SWEPT = 40_000
_MOST_TILES_SEARCHED_IN_FULL = 12


def has_odd_room(board: Board) -> bool:
    """Whether the walls shut in an odd number of tiles somewhere, so that one must be left."""
    tiles = board.tiles
    return any(sum(cell in tiles for cell in room) % 2 for room in rooms(board))


def finish_stuck_line(board: Board, line: Line, rng: StableRandom) -> Work[Line | None]:
    """A line that empties the board, keeping what it can of one that got stuck.

    For a few tiles None proves that there is no such line; for many, that none was found.
    """
    taken_back = 2
    while kept := line[:-taken_back]:
        working = WorkingBoard(board)
        for move in kept:
            working.remove(*move)
            yield
        if ending := (yield from _sweeps(board.with_tiles(working.tiles), rng, _QUICK_SWEEPS)):
            return kept + ending
        taken_back *= 2
    if len(board.tiles) <= _MOST_TILES_SEARCHED_IN_FULL:
        return (yield from _search_in_full(board, set()))
    return (yield from _sweeps(board, rng, sweeps_allowed(board)))


def _sweeps(board: Board, rng: StableRandom, count: int) -> Work[Line | None]:
    urgency = depths(board)
    for _ in range(count):
        line, stranded = yield from sweep(board, urgency)
        if not stranded:
            return line
        raise_urgency(stranded, urgency, rng)
    return None


def sweeps_allowed(board: Board) -> int:
    return min(max(_TILES_SWEPT // len(board.tiles), _FEWEST_SWEEPS), _MOST_SWEEPS)


def depths(board: Board) -> dict[Cell, int]:
    return {cell: depth for room in rooms(board) for depth, cell in enumerate(room)}


def raise_urgency(stranded: list[Cell], urgency: dict[Cell, int], rng: StableRandom) -> None:
    """Put each stranded tile ahead of its neighbours, by a random margin so as not to cycle."""
    for cell in stranded:
        nearby = (urgency.get(other, 0) for other in (cell, *neighbours(cell)))
        urgency[cell] = max(nearby) + 1 + rng.below(len(urgency) // 8 + 4)


def _search_in_full(board: Board, dead_ends: set[frozenset[Cell]]) -> Work[Line | None]:
    if board.is_cleared:
        return ()
    joins = WorkingBoard(board).joins
    for move in combinations(sorted(board.tiles), 2):
        if not joins(*move):
            continue
        after = WorkingBoard(board)
        after.remove(*move)
        if (cells := frozenset(after.tiles)) not in dead_ends:
            yield
            rest = yield from _search_in_full(board.with_tiles(after.tiles), dead_ends)
            if rest is not None:
                return move, *rest
            dead_ends.add(cells)
    return None
