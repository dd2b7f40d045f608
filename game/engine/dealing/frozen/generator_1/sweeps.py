"""Empty a walled board in one pass, pairing tiles whatever their kinds, the most urgent first."""

from collections.abc import Iterator, Mapping
from itertools import chain, product

from game.engine.board import Board
from game.engine.cells import WALL, Cell, Line, Move
from game.engine.dealing.frozen.generator_1.working_board import WorkingBoard, neighbours
from game.engine.work import Work

_NEARBY = [step for step in product(range(-2, 3), repeat=2) if step != (0, 0)]


def rooms(board: Board) -> Iterator[list[Cell]]:
    """The parts that walls cut the board into. No path and no shift ever leaves one.

    Each lists its cells by their distance from the first.
    """
    ring = int(board.rules.outside)
    rows, columns = (range(1 - ring, size + 1 + ring) for size in (board.rows, board.columns))
    floor = [cell for cell in product(rows, columns) if board[cell] != WALL]
    unseen = set(floor)
    for first in filter(unseen.__contains__, floor):
        unseen.remove(first)
        room = [first]
        for cell in room:
            onward = [beside for beside in neighbours(cell) if beside in unseen]
            unseen.difference_update(onward)
            room += onward
        yield room


def sweep(board: Board, urgency: Mapping[Cell, int]) -> Work[tuple[Line, list[Cell]]]:
    """Gives the line played, and the cells on which the tiles left over began.

    Nothing is left to chance, so a change to one tile's urgency alters little but its surroundings.
    """
    queue = sorted(board.tiles, key=lambda cell: (-urgency[cell], cell))
    # A tile is known by its place in the queue, which follows it through shifts.
    cell_of = dict(enumerate(queue))
    working = WorkingBoard(board, labels={cell: place for place, cell in cell_of.items()})
    place_of = working.tiles

    def partners(a: Cell) -> Iterator[Cell]:
        around = ((a[0] + down, a[1] + right) for down, right in _NEARBY)
        near = sorted(filter(place_of.__contains__, around), key=place_of.__getitem__)
        return (b for b in chain(near, cell_of.values()) if b != a and working.joins(a, b))

    line: list[Move] = []
    played = -1
    while len(line) > played:  # A shift may bring help to a tile that had no partner.
        played = len(line)
        for place in list(cell_of):
            if (a := cell_of.get(place)) and (b := next(partners(a), None)):
                del cell_of[place], cell_of[place_of[b]]
                cell_of.update((place_of[cell], cell) for cell in working.remove(a, b))
                line.append((a, b))
            yield
    return tuple(line), [queue[place] for place in cell_of]
