"""The few moves that could be greedy's best, kept up to date as a game without a shift goes on.

A kind with many tiles has most of the pairs to test, and its moves are scored by depth alone,
which never changes. So its pairs wait in a queue, deepest first, and only the head is tested.
A tile joins the queue when it first has an empty cell or a twin beside it.
"""

from bisect import insort

from game.ai.greedy.move_scorer import FEW_TWINS, MoveScorer
from game.engine.cells import Cell, Move, neighbours
from game.engine.position import Position
from game.engine.work import Work

# Beyond this the queue would be too long to keep.
_MOST_TWINS = 24
_TILES_PER_STEP = 10


class Shortlist:
    """Plays on the position that it is given."""

    @staticmethod
    def suits(position: Position) -> bool:
        largest = max(map(len, position.cells_by_kind().values()), default=0)
        return position.only_pairing_matters and FEW_TWINS < largest <= _MOST_TWINS

    def __init__(self, position: Position, scorer: MoveScorer) -> None:
        self._position, self._scorer = position, scorer
        self._twins = position.cells_by_kind()
        self._queue: list[tuple[int, Cell, Cell]] = []
        self._depths: dict[Cell, int] = {}
        """Of the tiles in the queue."""
        self._newly_open = [cell for cell in position.tiles if position.may_have_path(cell)]

    def remove(self, move: Move) -> None:
        twins = self._twins[self._position.tiles[move[0]]]
        self._position.remove(*move)
        for cell in move:
            twins.remove(cell)
            self._newly_open += neighbours(cell)

    def best_move(self) -> Work[Move | None]:
        """The same move that scoring all the legal ones would give."""
        position, twins = self._position, self._twins
        for cell in self._newly_open:
            if cell in position.tiles and cell not in self._depths:
                self._enqueue(cell)
                if len(self._depths) % _TILES_PER_STEP == 0:
                    yield
        self._newly_open.clear()
        moves = yield from position.listing_moves(
            [cells for cells in twins.values() if 0 < len(cells) <= FEW_TWINS]
        )
        scores = yield from self._scorer.scoring(position, twins, moves)
        scores |= yield from self._deepest_moves(max(scores.values(), default=0.0))
        best = max(scores.values(), default=0.0)
        # Among equals, the first as `Position.moves` lists them.
        equals = [(twins[position.tiles[m[0]]][0], m) for m in scores if scores[m] == best]
        return min(equals)[1] if equals else None

    def _enqueue(self, cell: Cell) -> None:
        depths, twins = self._depths, self._twins[self._position.tiles[cell]]
        depth = self._scorer.depths[cell]
        if len(twins) > FEW_TWINS:
            for twin in filter(depths.__contains__, twins):
                a, b = (cell, twin) if cell < twin else (twin, cell)
                insort(self._queue, (depth + depths[twin], a, b))
        depths[cell] = depth

    def _deepest_moves(self, score_to_match: float) -> Work[dict[Move, float]]:
        queue, tiles, twins = self._queue, self._position.tiles, self._twins
        is_legal, per_cell = self._position.is_legal, self._scorer.weights.depth
        per_step = self._position.matcher.pairs_per_step
        found: dict[Move, float] = {}
        for index in reversed(range(len(queue))):
            depth, a, b = queue[index]
            if per_cell * depth < score_to_match:
                break
            if a not in tiles or b not in tiles or len(twins[tiles[a]]) <= FEW_TWINS:
                del queue[index]
            elif is_legal((a, b)):
                found[a, b] = score_to_match = per_cell * depth
            if index % per_step == 0:
                yield
        return found
