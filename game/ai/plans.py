"""Carry a winning line over to a board that differs a little from the one it was found for."""

from collections import deque
from itertools import combinations

from game.ai.moves import is_legal
from game.engine.cells import Cell, Line, Move
from game.engine.position import Position
from game.engine.work import Work


def move_between(before: Position, after: Position) -> Move | None:
    """The legal move that leads from one position to the other, if there is one."""
    # Every cell that a move is made on changes, unless a twin slides into it.
    gone = sum(before.tiles.values()) - sum(after.tiles.values())
    if len(before.tiles) != len(after.tiles) + 2:
        return None
    twins = [cell for cell, kind in before.tiles.items() if 2 * kind == gone]
    twins = [cell for cell in twins if after.tiles.get(cell) != before.tiles[cell]] + [
        cell for cell in twins if before.passes and after.tiles.get(cell) == before.tiles[cell]
    ]
    for move in combinations(twins[:_MOST_SUSPECTS], 2):
        if is_legal(before, move):
            child = before.copy()
            child.remove(*move)
            if child.tiles == after.tiles:
                return move
    return None


_MOST_SUSPECTS = 12


def without_shift(line: Line, position: Position) -> Work[Line | None]:
    """A win for a position with no shift, from the pairs of a line for a fuller board.

    Tiles whose partners have gone are paired with each other.
    """
    tiles = position.tiles
    pairs: list[Move] = []
    widowed: dict[int, Cell] = {}
    for move in line:
        left = [cell for cell in move if cell in tiles]
        if len(left) == 2:
            pairs.append(move)
        elif left and tiles[left[0]] in widowed:
            a, b = sorted((widowed.pop(tiles[left[0]]), left[0]))
            pairs.append((a, b))
        elif left:
            widowed[tiles[left[0]]] = left[0]
    if 2 * len(pairs) != len(tiles):
        return None
    rest, waiting = position.copy(), deque(pairs)
    played: list[Move] = []
    refusals = 0
    while refusals < len(waiting):
        move = waiting.popleft()
        if is_legal(rest, move):
            rest.remove(*move)
            played.append(move)
            refusals = 0
        else:
            waiting.append(move)
            refusals += 1
        if (len(played) + refusals) % 32 == 0:
            yield
    return None if rest.tiles else tuple(played)
