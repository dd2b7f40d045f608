"""A board that changes in place: what dealers and solvers play their thousands of moves on."""

from collections.abc import Iterable

from game.engine.cells import Cell, Move
from game.engine.matcher import Matcher
from game.engine.shifts import Pass, Track


class Position:
    """Tiles by cell, kept in step with a matcher. `Board.position()` makes one."""

    __slots__ = ("_settled", "matcher", "passes", "tiles")

    def __init__(self, tiles: dict[Cell, int], matcher: Matcher, passes: tuple[Pass, ...]) -> None:
        self.tiles = tiles
        self.matcher = matcher
        self.passes = passes
        self._settled = False

    def copy(self) -> "Position":
        twin = Position(self.tiles.copy(), self.matcher.copy(), self.passes)
        twin._settled = self._settled
        return twin

    def cells_by_kind(self) -> dict[int, list[Cell]]:
        """The cells of each kind, in reading order."""
        groups: dict[int, list[Cell]] = {}
        for cell in sorted(self.tiles):
            groups.setdefault(self.tiles[cell], []).append(cell)
        return groups

    def moves(self) -> list[Move]:
        return list(self.matcher.joined_pairs(self.cells_by_kind().values()))

    def remove(self, a: Cell, b: Cell) -> dict[Cell, Cell]:
        """Take two tiles off, unchecked, and shift. Says where each tile that slid came from."""
        for cell in (a, b):
            del self.tiles[cell]
            self.matcher.toggle(cell)
        came_from: dict[Cell, Cell] = {}
        for tracks, track_of in self.passes:
            self._close_up((track_of[a], track_of[b]) if self._settled else tracks, came_from)
        # After a lone pass only a removal opens a gap. A second pass may open gaps for the first.
        self._settled = len(self.passes) == 1
        return came_from

    def _close_up(self, tracks: Iterable[Track], came_from: dict[Cell, Cell]) -> None:
        tiles, toggle = self.tiles, self.matcher.toggle
        for track in tracks:
            for source, target in zip(filter(tiles.__contains__, track), track, strict=False):
                if source != target:
                    tiles[target] = tiles.pop(source)
                    toggle(source)
                    toggle(target)
                    came_from[target] = came_from.pop(source, source)
