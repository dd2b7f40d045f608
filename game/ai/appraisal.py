"""How good a move looks, judged without playing it.

Greedy plays by these scores, and the search under a shift tries moves in their order. The weights
were fitted on random 8x18 boards under gravity; no verdict depends on them.
"""

from game.ai.moves import joined_pairs
from game.engine.cells import Cell, Move
from game.engine.position import Position
from game.engine.work import Work

# The last two of a kind: no wrong pairing is left to make.
_LAST_PAIR = 0.4
# The kind's other two can follow at once.
_OTHERS_JOIN = 0.5
# For each row (or column, where tiles slide sideways) between the two twins left behind.
_OTHERS_APART = -0.18
# For each tile set sliding: that breaks up more pairs than it makes.
_SLIDES = -0.125
# For each cell from the edge: inner tiles seldom get a chance, and open more paths.
_INWARDS = 0.09

_MOVES_PER_STEP = 150


class Appraiser:
    """Scores moves on boards of one size and shift."""

    def __init__(self, position: Position) -> None:
        self._track_maps = [shift_pass.track_of for shift_pass in position.passes]
        # Lanes count the ring, so the last row or column is two short of their number.
        sizes = len(position.matcher.rows), len(position.matcher.columns)
        tracks = position.passes[0].tracks if position.passes else ()
        sideways = any(track[0][1] != track[-1][1] for track in tracks)
        self._along, self._across = (1, 0) if sideways else (0, 1)
        lanes = sizes[self._across]
        self._depth = [_INWARDS * min(lane - 1, lanes - 2 - lane) for lane in range(lanes)]
        self._behind: dict[Cell, frozenset[Cell]] = {}

    def scoring(self, position: Position) -> Work[dict[Move, float]]:
        """Every legal move with its score; higher is better."""
        tiles, along, across = position.tiles, self._along, self._across
        twins = position.cells_by_kind()
        scores = dict.fromkeys((yield from joined_pairs(position.matcher, twins.values())), 0.0)
        for count, (a, b) in enumerate(scores, 1):
            score = self._depth[a[across]] + self._depth[b[across]]
            score += _SLIDES * (self._slides(position, a) + self._slides(position, b))
            cells = twins[tiles[a]]
            if len(cells) == 2:
                score += _LAST_PAIR
            elif len(cells) == 4:
                c, d = [cell for cell in cells if cell != a and cell != b]
                score += _OTHERS_APART * abs(c[along] - d[along])
                score += _OTHERS_JOIN * ((c, d) in scores)
            scores[a, b] = score
            if count % _MOVES_PER_STEP == 0:
                yield
        return scores

    def _slides(self, position: Position, cell: Cell) -> int:
        """How many tiles stand behind this one, to close up when it goes."""
        if cell not in self._behind:
            tracks = [track_of[cell] for track_of in self._track_maps]
            self._behind[cell] = frozenset(c for t in tracks for c in t[t.index(cell) + 1 :])
        return len(position.tiles.keys() & self._behind[cell])
