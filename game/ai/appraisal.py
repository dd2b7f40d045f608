"""How good a move looks, judged without playing it.

Greedy plays by these scores, and the search under a shift tries moves in their order. The weights
were fitted on random boards with four tiles of a kind; no verdict depends on them.
"""

from typing import NamedTuple

from game.ai.moves import joined_pairs
from game.engine.cells import Cell, Move
from game.engine.position import Position
from game.engine.work import Work

_MOVES_PER_STEP = 100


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


_STILL = _Weights(finishes=1.5, depth=0.08, others_depth=-0.16, others_apart=-0.05, slides=0)
_SLIDING = _Weights(finishes=0.4, depth=0.09, others_depth=0, others_apart=-0.18, slides=-0.125)


class Appraiser:
    """Scores moves on boards of one size and shift."""

    def __init__(self, position: Position) -> None:
        self._weights = _SLIDING if position.passes else _STILL
        self._passes = position.passes
        # The matcher's lines include the ring.
        self._size = len(position.matcher.rows) - 2, len(position.matcher.columns) - 2
        tracks = position.passes[0].tracks if position.passes else ()
        self._along = int(any(track[0][1] != track[-1][1] for track in tracks))
        self._places: dict[Cell, tuple[int, frozenset[Cell]]] = {}

    def scoring(self, position: Position) -> Work[dict[Move, float]]:
        """Every legal move with its score; higher is better."""
        tiles, weights, along, place = position.tiles, self._weights, self._along, self._place
        twins = position.cells_by_kind()
        scores = dict.fromkeys((yield from joined_pairs(position.matcher, twins.values())), 0.0)
        for count, move in enumerate(scores, 1):
            score = 0.0
            for cell in move:
                depth, behind = place(cell)
                score += weights.depth * depth + weights.slides * len(tiles.keys() & behind)
            kind = twins[tiles[move[0]]]
            if len(kind) == 2:
                score += weights.finishes
            elif len(kind) == 4:
                c, d = (cell for cell in kind if cell not in move)
                score += weights.others_apart * abs(c[along] - d[along])
                if (c, d) in scores:
                    score += weights.finishes
                else:
                    score += weights.others_depth * (place(c)[0] + place(d)[0])
            scores[move] = score
            if count % _MOVES_PER_STEP == 0:
                yield
        return scores

    def _place(self, cell: Cell) -> tuple[int, frozenset[Cell]]:
        """How far a cell is from the edge, and the cells from which tiles would slide into it."""
        if cell not in self._places:
            depths = [min(at - 1, size - at) for at, size in zip(cell, self._size, strict=True)]
            # Along its track a tile does not stay put, so there only the other distance counts.
            depth = depths[1 - self._along] if self._passes else min(depths)
            tracks = [track_of[cell] for _, track_of in self._passes]
            behind = frozenset(c for track in tracks for c in track[track.index(cell) + 1 :])
            self._places[cell] = depth, behind
        return self._places[cell]
