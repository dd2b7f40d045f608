"""What special tiles add to the score of a move. Like the rest of it, this is only a guess."""

from game.engine.cells import Cell, Move, neighbours
from game.engine.position import Position
from game.engine.specials import Key

_DEFUSES = 6.0
_TAKES_A_KEY = 1.2
_FOR_A_BURIED_TILE = 0.5
_FREES_A_NEIGHBOUR = 0.25
# For digging next to a bomb or its twins. It fades with distance, and with the length of the fuse.
_DIGS = 9.0
_FURTHEST_DIG = 3


def add_urgency(
    position: Position, twins: dict[int, list[Cell]], scores: dict[Move, float]
) -> None:
    worth: dict[Cell, float] = {}
    bombs = []
    for cell, special in position.specials.items():
        own = _FOR_A_BURIED_TILE * len(special.buried) + _TAKES_A_KEY * isinstance(special, Key)
        if left := special.moves_left:
            own += _DEFUSES + _DIGS / left
            bombs.append((cell, twins[position.tiles[cell]], _DIGS / (left + 1)))
        worth[cell] = worth.get(cell, 0) + own
        if special.refusal and special.after_removal_beside() is None:
            for beside in neighbours(cell):
                worth[beside] = worth.get(beside, 0) + _FREES_A_NEIGHBOUR
    for move in scores:
        scores[move] += worth.get(move[0], 0) + worth.get(move[1], 0)
        for bomb, partners, weight in bombs:
            if move[0] in partners:
                # Any other pair of its kind takes partners away from the bomb.
                scores[move] -= weight * (bomb not in move)
            else:
                near_partner = max((_nearness(move, p) for p in partners if p != bomb), default=0)
                scores[move] += weight * (_nearness(move, bomb) + near_partner / 2)


def _nearness(move: Move, cell: Cell) -> float:
    row, column = cell
    distance = min([abs(r - row) + abs(c - column) for r, c in move])
    return 1 / distance if distance <= _FURTHEST_DIG else 0
