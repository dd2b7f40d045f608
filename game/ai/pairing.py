"""The search for boards without a shift: learn from each dead end which pairs must be played.

Where nothing slides, a removal never blocks a path. The order of moves is then of no account;
all that matters is which twin each tile leaves with.

Play the board out. If that gets stuck, the tiles left over are a *lock*: in any winning line one
of them is the first to go, by a path that avoids all the others. Few pairs have such a path; they
are the lock's *keys*. So reserve a key for every lock met so far and play again. When no choice of
keys opens them all, the board is impossible.
"""

from collections.abc import Iterable, Iterator

from game.ai.keyring import Keyring
from game.ai.moves import joined_pairs, pairs_per_step
from game.ai.search import Search
from game.ai.solver import Verdict
from game.engine.cells import Cell, Line, Move
from game.engine.position import Position
from game.engine.work import Work

# A key that frees this many tiles is taken to open the lock, without playing on to make sure.
_TILES_TO_OPEN = 16


class PairingSearch(Search):
    def __init__(self, start: Position) -> None:
        super().__init__(start)
        self._twins = start.cells_by_kind()

    def _search(self) -> Work[None]:
        keyring = Keyring()
        while (reserved := (yield from keyring.choose(self._count_node))) is not None:
            end = self.start.copy()
            self.record((yield from self._play_out(end, reserved)))
            if not end.tiles:
                return
            yield
            keyring.add_lock((yield from self._keys_to(end)))
        self.verdict = Verdict.IMPOSSIBLE

    def _count_node(self) -> None:
        self.nodes += 1

    def _play_out(self, position: Position, reserved: list[Move]) -> Work[Line]:
        """Play until stuck. The tiles of a reserved pair leave with each other alone."""
        tiles, line = position.tiles, []
        taken = {cell for move in reserved for cell in move}
        groups = [[*move] for move in reserved]
        groups += [[cell for cell in cells if cell not in taken] for cells in self._twins.values()]
        while moves := (yield from joined_pairs(position.matcher, groups)):
            for a, b in moves:
                if a in tiles and b in tiles:
                    position.remove(a, b)
                    line.append((a, b))
                    self.nodes += 1
            groups = [left for cells in groups if (left := [c for c in cells if c in tiles])]
            yield
        return tuple(line)

    def _keys_to(self, lock: Position) -> Work[list[Move]]:
        """The keys to a lock, or to a smaller one inside it: the fewer, the more is learnt.

        Each key is tried in the loose game. One that leaves tiles stuck is no use: those tiles are
        a lock without it.
        """
        groups = [self._twins[kind] for kind in dict.fromkeys(lock.tiles.values())]
        joined = yield from joined_pairs(lock.matcher, groups)
        suspects = dict.fromkeys(
            self._key(a, b) for a, b in joined if a in lock.tiles or b in lock.tiles
        )
        yield
        barred = {pair for key in suspects for pair in self._pairs_of(key)}
        allowed = [pair for pair in _pairs_touching(lock, groups) if pair not in barred]
        keys = []
        for key in suspects:
            self.nodes += 1
            trial, opened = lock.copy(), max(len(lock.tiles) - _TILES_TO_OPEN, 0)
            waiting = yield from _play_loosely(trial, self._pairs_of(key) + allowed, opened)
            if len(trial.tiles) <= opened:
                keys.append(key)
            else:
                lock, allowed = trial, waiting
        return keys

    def _key(self, a: Cell, b: Cell) -> Move:
        """One name for a pair and the pair that it implies."""
        return min(self._pairs_of((a, b)))

    def _pairs_of(self, key: Move) -> list[Move]:
        """Pairing two of four twins pairs the other two as well."""
        twins = self._twins[self.start.tiles[key[0]]]
        if len(twins) != 4:
            return [key]
        c, d = (cell for cell in twins if cell not in key)
        return [key, (c, d)]


def locked_cells(position: Position) -> Work[tuple[Cell, ...]]:
    """Tiles that no line of play can ever remove from a board without a shift."""
    rest = position.copy()
    yield from _play_loosely(rest, list(_pairs_touching(rest, rest.cells_by_kind().values())))
    return tuple(sorted(rest.tiles))


def _pairs_touching(position: Position, groups: Iterable[list[Cell]]) -> Iterator[Move]:
    """The pairs of twins of which at least one is still on the board."""
    tiles = position.tiles
    for cells in groups:
        for a in filter(tiles.__contains__, cells):
            yield from ((a, b) if a < b else (b, a) for b in cells if a < b or b not in tiles)


def _play_loosely(position: Position, pairs: list[Move], until: int = 0) -> Work[list[Move]]:
    """Play an easier game, in which a tile may leave by reaching the cell of a twin long gone.

    Tiles that stay stuck in it are stuck in every real game made of these pairs. Stops early once
    only `until` tiles are left. Gives the pairs that may yet be played.
    """
    tiles, matcher = position.tiles, position.matcher
    joins, allowance = matcher.joins, pairs_per_step(matcher) // 2
    while True:
        before, waiting = len(tiles), []
        for start in range(0, len(pairs), allowance):
            yield
            for pair in pairs[start : start + allowance]:
                a, b = pair
                if a not in tiles and b not in tiles:
                    continue
                if not joins(a, b):
                    waiting.append(pair)
                    continue
                for cell in pair:
                    if tiles.pop(cell, None):
                        matcher.toggle(cell)
                if len(tiles) <= until:
                    return []
        if len(tiles) == before:
            return waiting
        pairs = waiting
