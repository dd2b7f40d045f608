"""Carry a proof over to a board that differs a little from the one it was found for."""

from collections import deque
from collections.abc import Iterable
from itertools import chain, combinations

from game.engine.board import Board
from game.engine.cells import Cell, Line, Move
from game.engine.position import Position

_MOST_CANDIDATE_CELLS = 8
_MOST_RETRIES = 150


def move_between(before: Board, after: Board, likely: Iterable[Move]) -> Move | None:
    """A legal move that leads from one board to the other: a likely one, or one easily found."""
    kind = next(iter(before.kind_counts - after.kind_counts), None)
    position, wanted = before.position(), after.tiles
    twins = [cell for cell, other in position.tiles.items() if other == kind]
    # The cells of a move change, unless a twin slides into them.
    candidates = sorted(twins, key=lambda cell: after[cell] == kind)[:_MOST_CANDIDATE_CELLS]
    for move in chain(likely, combinations(sorted(candidates), 2)):
        if before[move[0]] == kind and position.is_legal(move):
            child = position.copy()
            child.remove(*move)
            if child.tiles == wanted and before.with_tiles(wanted, child.specials) == after:
                return move
    return None


def reuse_solution(line: Line, position: Position) -> Line | None:
    """A win without a shift, from the pairs of a line for a fuller board.

    Tiles whose partners have gone are paired with each other, and a pair with no path yet is
    tried again later.
    """
    tiles = position.tiles
    waiting: deque[Move] = deque()
    unpaired: dict[int, Cell] = {}
    for a, b in line:
        if a in tiles and b in tiles:
            waiting.append((a, b))
        elif a in tiles or b in tiles:
            cell = a if a in tiles else b
            if other := unpaired.pop(tiles[cell], None):
                waiting.append((min(cell, other), max(cell, other)))
            else:
                unpaired[tiles[cell]] = cell
    rest, played = position.copy(), []
    # A line that needs so much reordering is quicker found anew.
    for _ in range(len(waiting) + _MOST_RETRIES):
        if not waiting:
            break
        move = waiting.popleft()
        if rest.is_legal(move):
            rest.remove(*move)
            played.append(move)
        else:
            waiting.append(move)
    return None if rest.pairs_left else tuple(played)
