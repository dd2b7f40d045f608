"""Play a board with special tiles out, swapping kinds whenever it is stuck.

This is the first generator's routine, for tiles that may be buried, unpickable or on a fuse. The
position keeps the rules and is never asked about kinds, so they can be swapped at will.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from game.engine.board import Board
from game.engine.cells import Cell, Move
from game.engine.dealing.deal import Deal
from game.engine.dealing.frozen.generator_1.working_board import neighbours
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work

_Tile = tuple[Cell, int]
"""The cell on which a tile starts, and how many lie on top of it there."""

# Proving a large board stuck before every swap would take too long.
_MOST_TILES_LOOKED_AT = 200
_TILES_LOOKED_AT_OTHERWISE = 30


class TileTimes(NamedTuple):
    """When things happen to a tile along a line. Moves are counted from 1."""

    gone: int
    """The move that takes the tile."""
    disturbed: int
    """The first move that takes a tile beside it, or else the tile itself."""
    starts_free: bool
    """Whether it could be taken with the first move."""


class Playout:
    """One game on a board whose kinds have been mixed."""

    def __init__(self, board: Board, rng: StableRandom, mix: bool = True) -> None:
        self._board, self._rng = board, rng
        self.position = board.position()
        specials = board.specials
        self._kinds: dict[_Tile, int] = {
            (cell, depth): kind
            for cell, top in sorted(board.tiles.items())
            for depth, kind in enumerate(
                (top, *(specials[cell].buried if cell in specials else ()))
            )
        }
        if mix:
            self._kinds = dict(zip(self._kinds, rng.draw(self._kinds.values()), strict=True))
        self._left: defaultdict[int, set[_Tile]] = defaultdict(set)
        for tile, kind in self._kinds.items():
            self._left[kind].add(tile)
        self._top: dict[Cell, _Tile] = {cell: (cell, 0) for cell in board.tiles}
        self._cell_of = {tile: cell for cell, tile in self._top.items()}
        self._gone: dict[Cell, int] = {}
        self._disturbed: dict[Cell, int] = {}
        self.line: list[Move] = []

    @property
    def stranded(self) -> dict[Cell, Cell]:
        """For each tile still on the board, the cell on which it started."""
        return {cell: tile[0] for cell, tile in sorted(self._top.items())}

    def dealt(self) -> Deal:
        """The starting board with every swap made, and the line played so far."""
        kinds, specials = self._kinds, {}
        for cell, special in self._board.specials.items():
            buried = tuple(kinds[cell, depth + 1] for depth in range(len(special.buried)))
            specials[cell] = special.holding(buried) or special
        tiles = {cell: kinds[cell, 0] for cell in self._board.tiles}
        return Deal(self._board.with_tiles(tiles, specials), tuple(self.line))

    def tile_times(self) -> dict[Cell, TileTimes]:
        """Of the plain tiles, once all have gone."""
        start = Playout(self.dealt().board, self._rng, mix=False)
        return {
            cell: TileTimes(
                self._gone[cell], self._disturbed[cell], bool(start._twins_joined(cell))
            )
            for cell in self._rng.draw(sorted(self._gone.keys() - self._board.specials.keys()))
        }

    def play_without_swaps(self) -> Work[bool]:
        """Play legal moves at random. Was the board cleared?"""
        while move := self._legal_move():
            self.take(*move)
            yield
        return not self._top

    def play_out(self, urgency: Mapping[Cell, int], always_swap: bool = False) -> Work[bool]:
        """Play and swap as far as the rules allow. Was the board cleared?

        Tiles that start on a cell with an urgency go first. Swapping always deals easy boards.
        """
        while self._top and not self.position.is_lost:
            move = self._any_pair(self._urgent_cells(urgency), among_themselves=True)
            move = move or (None if always_swap else self._legal_move())
            if not (move := move or self._any_pair(self._rng.draw(sorted(self._top)))):
                break
            self.take(*move)
            yield
        return not self._top

    def take(self, a: Cell, b: Cell) -> None:
        """Remove two tiles, after a swap if their kinds differ."""
        kinds, first, second = self._kinds, self._top[a], self._top[b]
        kind, other = kinds[first], kinds[second]
        if kind != other:
            self._swap(second, self._rng.choice(sorted(self._left[kind] - {first})))
        self._left[kind] -= {first, second}
        self.line.append((a, b))
        for cell in (a, b, *neighbours(a), *neighbours(b)):
            if cell in self._top:
                self._disturbed.setdefault(self._top[cell][0], len(self.line))
        for cell in (a, b):
            start, depth = self._lift(cell)
            self._gone[start] = len(self.line)
            if (start, depth + 1) in kinds:
                self._put(cell, (start, depth + 1))
        came_from = self.position.remove(a, b)
        for cell, tile in [(cell, self._lift(source)) for cell, source in came_from.items()]:
            self._put(cell, tile)

    def _swap(self, one: _Tile, other: _Tile) -> None:
        kinds = self._kinds
        kinds[one], kinds[other] = kinds[other], kinds[one]
        self._left[kinds[one]] ^= {one, other}
        self._left[kinds[other]] ^= {one, other}

    def _lift(self, cell: Cell) -> _Tile:
        tile = self._top.pop(cell)
        del self._cell_of[tile]
        return tile

    def _put(self, cell: Cell, tile: _Tile) -> None:
        self._top[cell], self._cell_of[tile] = tile, cell

    def _urgent_cells(self, urgency: Mapping[Cell, int]) -> list[Cell]:
        """Tiles whose time is nearly up, then those that earlier games have left over."""
        limits = sorted(
            (special.moves_left, cell)
            for cell, special in self.position.specials.items()
            if special.moves_left is not None
        )
        is_tight = any(left <= place + 2 for place, (left, _) in enumerate(limits))
        left_over = (
            [cell for cell, tile in self._top.items() if tile[0] in urgency] if urgency else []
        )
        left_over.sort(key=lambda cell: (-urgency[self._top[cell][0]], cell))
        return [cell for _, cell in limits if is_tight] + left_over

    def _legal_move(self) -> Move | None:
        cells = self._rng.draw(sorted(self._top))
        is_small = len(self._top) <= _MOST_TILES_LOOKED_AT
        for a in cells if is_small else islice(cells, _TILES_LOOKED_AT_OTHERWISE):
            if partners := self._twins_joined(a):
                return a, self._rng.choice(partners)
        return None

    def _any_pair(self, firsts: Iterable[Cell], among_themselves: bool = False) -> Move | None:
        """The first of these tiles that can leave with another, whatever its kind."""
        for a in firsts:
            if partners := self._joined(a, self._top):
                if among_themselves and self._rng.below(4):
                    partners = [b for b in firsts if b in partners][:1] or partners
                return a, self._rng.choice(partners)
        return None

    def _twins_joined(self, a: Cell) -> list[Cell]:
        cell_of = self._cell_of
        twins = self._left[self._kinds[self._top[a]]]
        return self._joined(a, [cell_of[tile] for tile in twins if tile in cell_of])

    def _joined(self, a: Cell, cells: Iterable[Cell]) -> list[Cell]:
        can_pick, matcher = self.position.can_pick, self.position.matcher
        if not can_pick(a):
            return []
        beside = neighbours(a)
        if all(matcher.rows[row] >> column & 1 for row, column in beside):
            cells = [b for b in beside if b in cells]
        return sorted([b for b in cells if b != a and matcher.joins(a, b) and can_pick(b)])


def best_playout(
    board: Board,
    rng: StableRandom,
    attempts: int,
    always_swap: bool = False,
    start: Callable[[Board, StableRandom], Playout] = Playout,
) -> Work[Playout]:
    """The first game that clears the board, or else the longest. Stranded tiles go earlier next."""
    urgency: dict[Cell, int] = {}
    games = []
    for _ in range(attempts):
        games.append(game := start(board, rng))
        if (yield from game.play_out(urgency, always_swap)):
            return game
        for cell in game.stranded.values():
            urgency[cell] = urgency.get(cell, 0) + 1 + rng.below(3)
    return max(games, key=lambda game: len(game.line))
