"""Find the reason why a board is lost.

A *jam* is all the tiles of some kinds, which could not be cleared even if every other tile were
gone, and from which no kind can be left out. The smallest is the crossed square:

    1 2
    2 1

Without a shift or special tiles, taking a whole kind off only opens paths. So one pass finds a
jam: take each kind off in turn, and put it back if the rest can then be cleared.
"""

from collections.abc import Iterable

from game.ai.lookahead.relaxation import jammed_cells
from game.ai.lookahead.solver import search_of
from game.ai.solver import Verdict
from game.engine.cells import Cell
from game.engine.position import Position
from game.engine.work import Work

Jam = tuple[Cell, ...]
"""In reading order. Empty where none is proven."""

_Kinds = frozenset[int]
_CROSSED_SQUARE = 4
_NODES_TO_IMPROVE = 1_000


class JamSearch:
    """A search of a lost position, whose findings can be read between any two steps."""

    def __init__(self, start: Position) -> None:
        self.jam: Jam = ()
        """The smallest so far."""
        self.nodes = 0
        self._start = start
        self._cells = start.cells_by_kind()
        self._winnable: list[_Kinds] = [frozenset()]

    def run(self, within: Iterable[Cell] | None = None) -> Work[None]:
        """Find a jam among the kinds of these cells, or of all. Then look for a smaller one."""
        tiles = self._start.tiles
        if not self._start.only_pairing_matters:
            return
        kinds = frozenset(tiles.values() if within is None else map(tiles.__getitem__, within))
        if odd := [self._cells[kind] for kind in sorted(kinds) if len(self._cells[kind]) % 2]:
            self.jam = (*min(odd, key=len),)
            return
        first = yield from self._shrinking(kinds)
        enough = self.nodes + _NODES_TO_IMPROVE
        # Any other jam lacks a kind of the first.
        for kind in sorted(first):
            if self.nodes >= enough or len(self.jam) <= _CROSSED_SQUARE:
                return
            yield from self._shrinking(kinds - {kind})

    def _shrinking(self, kinds: _Kinds) -> Work[_Kinds]:
        """The kinds of a jam among these, or none if these can be cleared."""
        kinds = yield from self._lost_part(kinds)
        for kind in sorted(kinds, key=lambda kind: (self._depth(kind), kind)):
            if kind in kinds:
                kinds = (yield from self._lost_part(kinds - {kind})) or kinds
        jam = tuple(sorted(cell for kind in kinds for cell in self._cells[kind]))
        if jam and (not self.jam or len(jam) < len(self.jam)):
            self.jam = jam
        return kinds

    def _lost_part(self, kinds: _Kinds) -> Work[_Kinds]:
        """Some of these kinds that are proven lost on their own, or none if all can be cleared."""
        if any(kinds <= known for known in self._winnable):
            return frozenset()
        position = self._start.copy()
        for kind in self._cells.keys() - kinds:
            for cell in self._cells[kind]:
                del position.tiles[cell]
                position.matcher.toggle(cell)
        self.nodes += len(kinds)
        if stuck := (yield from jammed_cells(position)):
            return frozenset(position.tiles[cell] for cell in stuck)
        search, before = search_of(position), self.nodes
        for _ in search.run():
            self.nodes = before + search.nodes
            yield
        if search.verdict is Verdict.IMPOSSIBLE:
            return kinds
        self._winnable.append(kinds)
        return frozenset()

    def _depth(self, kind: int) -> float:
        """How far a kind lies from the edge. Those near it block little, and are tried first."""
        rows, columns = self._start.size
        cells = self._cells[kind]
        return sum(min(r, rows + 1 - r, c, columns + 1 - c) for r, c in cells) / len(cells)
