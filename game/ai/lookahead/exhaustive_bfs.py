"""Prove a board with a shift impossible by listing every position that play can reach.

A hard board is usually lost within twenty or thirty moves, but in tens of thousands of ways. This
search goes breadth-first, a whole level at a time, so that positions are handled in batches. If a
level is empty before the board is, nothing wins. It keeps no lines, so wins are left to others.
"""

from game.ai.lookahead.batches import Batches
from game.ai.lookahead.search import Search
from game.ai.solver import Verdict
from game.engine.work import Work

_MEMORY_BYTES = 20_000_000
_BYTES_BESIDE_A_POSITION = 100
_MOVES_PER_STEP = 400
# A proof is likely while, at the latest rate of growth, two levels on will be narrower than this.
_WIDEST_PROMISING_LEVEL = 18_000


class ExhaustiveBfs:
    def __init__(self, search: Search, batches: Batches) -> None:
        self._search, self._batches = search, batches
        self.is_promising = True
        """False while the levels grow so fast that a proof is unlikely."""

    def run(self) -> Work[None]:
        """Ends with no verdict if a level outgrows the memory, or the board can be cleared."""
        level = [self._batches.pack(self._search.start)]
        for _ in range(self._search.start.pairs_left):
            width = len(level)
            following = yield from self._level_after(level)
            if following is None:
                break
            if not following:
                self._search.verdict = Verdict.IMPOSSIBLE
                break
            level = following
            self.is_promising = len(level) * (len(level) / width) ** 2 < _WIDEST_PROMISING_LEVEL
        self.is_promising = False

    def _level_after(self, level: list[bytes]) -> Work[list[bytes] | None]:
        """Empties the level that it is given. None if the next one is too large."""
        batches = self._batches
        room = _MEMORY_BYTES // (len(level[0]) + _BYTES_BESIDE_A_POSITION)
        # Not a set, whose order would differ from run to run.
        following: dict[bytes, None] = {}
        load = 0
        while level:
            choices = yield from batches.moves(level[-batches.size :])
            del level[-batches.size :]
            for move, _, positions in choices:
                for first in range(0, len(positions), _MOVES_PER_STEP):
                    made = batches.after(move, positions[first : first + _MOVES_PER_STEP])
                    following.update(dict.fromkeys(made))
                    if (load := load + len(made)) >= _MOVES_PER_STEP:
                        load = 0
                        yield
                if len(following) > room:
                    return None
        return list(following)
