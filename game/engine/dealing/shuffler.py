"""Shuffle a game in progress. No game code depends on this, so it is free to get better."""

from itertools import combinations, islice

from game.engine.board import Board, check_even
from game.engine.cells import Cell, Line, Move, neighbours
from game.engine.dealing.deal import Deal
from game.engine.dealing.frozen.generator_1.arranging import (
    any_pair,
    arrange,
    following,
    mixed,
    partners_of,
    play_out,
    twins_or_any_pair,
)
from game.engine.dealing.frozen.generator_1.sweeps import rooms, sweep
from game.engine.dealing.frozen.generator_1.walls import depths, raise_urgency, sweeps_allowed
from game.engine.dealing.frozen.generator_1.working_board import WorkingBoard
from game.engine.dealing.sides import shuffling_sides
from game.engine.dealing.special_shuffler import shuffling_specials
from game.engine.dealing.stable_random import StableRandom
from game.engine.errors import DealError
from game.engine.work import Work, finish

_MOST_TILES_OF_A_SMALL_BOARD = 300
_TILES_LOOKED_AT = 30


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
    if found := (
        yield from arrange(board, rng, twins_or_any_pair if is_small else _pair_among_a_few)
    ):
        return found
    if moved := (yield from _relocate(board, rng)):
        elsewhere, line = moved
        return (yield from play_out(mixed(elsewhere, rng), rng, following(line)))
    raise DealError("the walls leave no way to clear these tiles, wherever they stand")


def _pair_among_a_few(working: WorkingBoard, rng: StableRandom) -> Move | None:
    """Trying every tile before each swap takes time that grows with the square of their number."""
    few = list(islice(rng.draw(working.tiles), _TILES_LOOKED_AT))
    for a in few:
        if partners := partners_of(a, working.cells_of[working.tiles[a]], working):
            return a, rng.choice(partners)
    # Tiles in the open go first, as a swap for an enclosed one puts twins side by side.
    in_the_open = [cell for cell in few if not working.is_enclosed(cell)]
    joined = (pair for pair in combinations(in_the_open, 2) if working.joins(*pair))
    return next(joined, None) or any_pair(working, rng)


def _relocate(board: Board, rng: StableRandom) -> Work[tuple[Board, Line] | None]:
    """The last resort: move the tiles that walls strand to free cells, until all can go."""
    urgency = depths(board)
    floors = [
        [(r, c) for r, c in room if 1 <= r <= board.rows and 1 <= c <= board.columns]
        for room in rooms(board)
    ]
    floor = [cell for room in floors for cell in room]
    cells, kinds = list(board.tiles), list(board.tiles.values())
    room_for_pairs = sum(len(room) // 2 for room in floors)
    if len(floor) == len(cells) or 2 * room_for_pairs < len(cells):
        return None
    for _ in range(sweeps_allowed(board)):
        moved = board.with_tiles(dict(zip(cells, kinds, strict=True)))
        line, stranded = yield from sweep(moved, urgency)
        if not stranded:
            return moved, line
        raise_urgency(stranded, urgency, rng)
        cells = _regrouped(cells, stranded, floor, rng)
    return None


def _regrouped(
    cells: list[Cell], stranded: list[Cell], floor: list[Cell], rng: StableRandom
) -> list[Cell]:
    """Lift about half the stranded tiles, and set them down beside the others if there is room."""
    lifted = {cell for cell in stranded if rng.below(2)}
    if not rng.below(4):  # Now and then a tile that was not stranded has to make way too.
        lifted.add(rng.choice(cells))
    placed = [cell for cell in cells if cell not in lifted]
    unpaired = [cell for cell in stranded if cell not in lifted]
    free = set(floor).difference(placed)
    for _ in lifted:
        beside = [cell for cell in neighbours(unpaired.pop()) if cell in free] if unpaired else []
        spot = rng.choice(beside or sorted(free))
        if not beside:
            unpaired.append(spot)
        free.remove(spot)
        placed.append(spot)
    return placed
