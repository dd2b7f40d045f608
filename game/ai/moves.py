"""Questions about a line of moves that every part of the AI asks."""

from collections.abc import Sequence

from game.engine.cells import Move
from game.engine.position import Position


def legal_length(position: Position, line: Sequence[Move]) -> int:
    """How many moves of a line can be played."""
    position = position.copy()
    for played, move in enumerate(line):
        if not position.is_legal(move):
            return played
        position.remove(*move)
    return len(line)


def openers(position: Position, line: Sequence[Move]) -> list[Move]:
    """The moves of a legal line that could be its first: all legal now, if order is free."""
    if position.order_matters:
        return list(line[:1])
    return [move for move in line if position.is_legal(move)]


def can_reason_by_pairs(position: Position) -> bool:
    """Whether all that decides the game is which twin each tile leaves with."""
    return position.paths_decide and not position.order_matters
