"""Deal around tiles that have to stay as they are.

A player's level was accepted because this dealt it from one seed, so this may never change either.
"""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from game.engine.board import Board
from game.engine.cells import Cell
from game.engine.dealing.frozen.generator_2.playout import Playout, best_playout
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work

_TILES_PLAYED = 6_000
_FEWEST_ATTEMPTS, _MOST_ATTEMPTS = 8, 60


def filling(outline: Board, blank: int, kinds: int, rng: StableRandom) -> Work[Playout]:
    """Give each tile of kind `blank` a real one. If no attempt is won, this is the longest.

    There has to be a blank for each kind with an odd count, and an even number besides.
    """
    attempts = _TILES_PLAYED // max(len(outline.tiles), 1)
    attempts = min(max(attempts, _FEWEST_ATTEMPTS), _MOST_ATTEMPTS)
    start = partial(_Filling, blank=blank, kinds=kinds)
    return (yield from best_playout(outline, rng, attempts, start=start))


class _Filling(Playout):
    """A playout in which only the tiles that were blank may swap their kinds."""

    def __init__(self, outline: Board, rng: StableRandom, blank: int, kinds: int) -> None:
        super().__init__(outline, rng, mix=False)
        self._free = self._left.pop(blank, set())
        counts = Counter(kind for kind in self._kinds.values() if kind != blank)
        stock = sorted(kind for kind in counts if counts[kind] % 2)
        stock += [tile // 2 % kinds + 1 for tile in range(len(self._free) - len(stock))]
        for tile, kind in zip(sorted(self._free), rng.draw(stock), strict=True):
            self._kinds[tile] = kind
            self._left[kind].add(tile)

    def take(self, a: Cell, b: Cell) -> None:
        if not self._are_alike(a, b):
            model, copy = (a, b) if self._can_become(b, like=a) else (b, a)
            self._swap(self._top[copy], self._rng.choice(sorted(self._free_twins(model))))
        super().take(a, b)

    def _joined(self, a: Cell, cells: Iterable[Cell]) -> list[Cell]:
        return [
            b
            for b in super()._joined(a, cells)
            if self._are_alike(a, b) or self._can_become(b, like=a) or self._can_become(a, like=b)
        ]

    def _are_alike(self, a: Cell, b: Cell) -> bool:
        return self._kinds[self._top[a]] == self._kinds[self._top[b]]

    def _can_become(self, cell: Cell, like: Cell) -> bool:
        return self._top[cell] in self._free and bool(self._free_twins(like))

    def _free_twins(self, cell: Cell) -> set[tuple[Cell, int]]:
        tile = self._top[cell]
        return (self._left[self._kinds[tile]] & self._free) - {tile}
