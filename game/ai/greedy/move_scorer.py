"""How good a move looks, judged without playing it.

Greedy plays by these scores, and the search under a shift tries moves in their order. The weights
were fitted on random boards with four tiles of a kind; no verdict depends on them.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.engine.cells import Cell, Move, neighbours
from game.engine.position import Position
from game.engine.shifts import Track
from game.engine.specials import Key
from game.engine.work import Work

FEW_TWINS = 4
"""With more tiles of a kind than this, the score of a move ignores the twins left behind."""

_MOVES_PER_STEP = 100
_MOST_MOVES_KNOWN = 5_000

# What special tiles add to a score.
_DEFUSES = 6.0
_TAKES_A_KEY = 1.2
_FOR_A_BURIED_TILE = 0.5
_FREES_A_NEIGHBOUR = 0.25
# For clearing next to a bomb or its twins. It fades with distance, and with the length of the fuse.
_NEAR_A_BOMB = 9.0
_FURTHEST_FROM_A_BOMB = 3


class _Weights(NamedTuple):
    finishes: float
    """These are the last two of their kind, or the other two can follow at once."""
    depth: float
    """For each cell from the edge: inner tiles seldom get a chance, and open more paths."""
    others_depth: float
    """The same for the two twins left behind."""
    others_apart: float
    """For each row between those two (each column, where tiles slide sideways)."""
    slides: float
    """For each tile set sliding, which breaks up more pairs than it makes."""


_WITHOUT_SHIFT = _Weights(
    finishes=1.5, depth=0.12, others_depth=-0.06, others_apart=-0.04, slides=0
)
_WITH_SHIFT = _Weights(finishes=0.4, depth=0.09, others_depth=0, others_apart=-0.18, slides=-0.125)


class MoveScorer:
    """Scores moves on boards of one size and shift."""

    def __init__(self, position: Position) -> None:
        self._start = position
        self.weights = _WITH_SHIFT if position.tiles_slide else _WITHOUT_SHIFT
        self._along = int(position.slides_sideways)
        self.depths = _depths(*position.size, 1 - self._along if position.tiles_slide else None)
        self._known: dict[Move, tuple[float, Track]] = {}

    def scoring(
        self, position: Position, twins: dict[int, list[Cell]], moves: list[Move]
    ) -> Work[dict[Move, float]]:
        """A score for each move; higher is better. `twins` is the position's `cells_by_kind()`."""
        tiles, weights, along, known = position.tiles, self.weights, self._along, self._known
        scores = {}
        for index, move in enumerate(moves):
            score, behind = known.get(move) or self._fixed_part(move)
            if behind:
                score += weights.slides * len(tiles.keys() & behind)
            kind = twins[tiles[move[0]]]
            if len(kind) == 2:
                score += weights.finishes
            elif len(kind) == FEW_TWINS:
                c, d = [cell for cell in kind if cell not in move]
                score += weights.others_apart * abs(c[along] - d[along])
                # A kind's moves, six at most, are listed together.
                if (c, d) in moves[max(index - 5, 0) : index + 6]:
                    score += weights.finishes
                elif weights.others_depth:
                    score += weights.others_depth * (self.depths[c] + self.depths[d])
            scores[move] = score
            if index % _MOVES_PER_STEP == _MOVES_PER_STEP - 1:
                yield
        if position.specials:
            _add_special_scores(position, twins, scores)
        return scores

    def scoring_all(self, position: Position) -> Work[dict[Move, float]]:
        """Every legal move with its score."""
        twins = position.cells_by_kind()
        moves = yield from position.listing_moves(twins.values())
        return (yield from self.scoring(position, twins, moves))

    def _fixed_part(self, move: Move) -> tuple[float, Track]:
        """What never changes about a move: its depth, and the cells that would slide after it."""
        if len(self._known) > _MOST_MOVES_KNOWN:
            self._known.clear()
        behind = self._start.cells_behind(move[0]) + self._start.cells_behind(move[1])
        depth = self.depths[move[0]] + self.depths[move[1]]
        self._known[move] = self.weights.depth * depth, behind
        return self._known[move]


@lru_cache(maxsize=8)
def _depths(rows: int, columns: int, across: int | None) -> dict[Cell, int]:
    """How far each cell is from the edge. Under a shift, only the way across its track counts."""
    depths = {}
    for row, column in product(range(1, rows + 1), range(1, columns + 1)):
        both = min(row - 1, rows - row), min(column - 1, columns - column)
        depths[row, column] = min(both) if across is None else both[across]
    return depths


def _add_special_scores(
    position: Position, twins: dict[int, list[Cell]], scores: dict[Move, float]
) -> None:
    worth: dict[Cell, float] = {}
    bombs = []
    for cell, special in position.specials.items():
        own = _FOR_A_BURIED_TILE * len(special.buried) + _TAKES_A_KEY * isinstance(special, Key)
        if left := special.moves_left:
            own += _DEFUSES + _NEAR_A_BOMB / left
            bombs.append((cell, twins[position.tiles[cell]], _NEAR_A_BOMB / (left + 1)))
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
    return 1 / distance if distance <= _FURTHEST_FROM_A_BOMB else 0
