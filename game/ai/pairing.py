"""The search for boards without a shift: learn from each dead end which pairs must be played.

Where nothing slides, a removal never blocks a path. The order of moves is then of no account;
all that matters is which twin each tile leaves with.

Play the board out. If that gets stuck, the tiles left over are a *lock*: in any winning line one
of them is the first to go, by a path that avoids all the others. Few pairs have such a path; they
are the lock's *keys*. So reserve a key for every lock met so far and play again. When no choice of
keys opens them all, the board is impossible.
"""

from itertools import combinations

from game.ai.keyring import Keyring
from game.ai.moves import joined_pairs, pairs_per_step
from game.ai.search import Search
from game.ai.solver import Verdict
from game.engine.cells import Cell, Move
from game.engine.position import Position
from game.engine.work import Work


class PairingSearch(Search):
    def run(self) -> Work[None]:
        self._twins = self.start.cells_by_kind()
        keyring = Keyring()
        while (reserved := (yield from keyring.choose())) is not None:
            end = self.start.copy()
            line = yield from self._play_out(end, reserved)
            joins = self.start.matcher.joins
            self.record(tuple(line), [move for move in line if joins(*move)])
            if not end.tiles:
                return
            keyring.add_lock((yield from self._keys_to(end, reserved)))
        self.verdict = Verdict.IMPOSSIBLE

    def _play_out(self, position: Position, reserved: list[Move]) -> Work[list[Move]]:
        taken = {cell for move in reserved for cell in move}
        groups = [[*move] for move in reserved]
        groups += [[c for c in cells if c not in taken] for cells in self._twins.values()]
        line: list[Move] = []
        matcher = position.matcher
        while True:
            before = len(line)
            groups = [cells for cells in groups if cells]
            for cells in groups:
                while move := next(matcher.joined_pairs([cells]), None):
                    position.remove(*move)
                    cells.remove(move[0])
                    cells.remove(move[1])
                    line.append(move)
                    self.nodes += 1
                    yield
            yield
            if len(line) == before:
                return line

    def _keys_to(self, lock: Position, reserved: list[Move]) -> Work[list[Move]]:
        allowed = [pair for key in reserved for pair in self._pairs_of(key)]
        seen = set(reserved)
        keys: list[Move] = []
        while True:
            kinds = dict.fromkeys(lock.tiles.values())
            joined = yield from joined_pairs(lock.matcher, [self._twins[k] for k in kinds])
            fresh = False
            for a, b in joined:
                if (a in lock.tiles or b in lock.tiles) and (key := self._key(a, b)) not in seen:
                    fresh = True
                    seen.add(key)
                    trial = lock.copy()
                    rest = yield from loosen(trial, self._pairs_of(key) + allowed)
                    self.nodes += (len(lock.tiles) - len(trial.tiles) + 1) // 2
                    if trial.tiles:
                        lock, allowed = trial, rest
                    else:
                        keys.append(key)
            if not fresh:
                return keys

    def _key(self, a: Cell, b: Cell) -> Move:
        return min(self._pairs_of((a, b)))

    def _pairs_of(self, key: Move) -> list[Move]:
        """Pairing two of four twins pairs the other two as well."""
        twins = self._twins[self.start.tiles[key[0]]]
        if len(twins) != 4:
            return [key]
        c, d = (cell for cell in twins if cell not in key)
        return [key, (c, d)]


def loosen(position: Position, pairs: list[Move]) -> Work[list[Move]]:
    """Play an easier game, in which a tile may leave even if its partner has gone before it.

    What this leaves, no real game made of these pairs can remove. Gives the pairs still unplayed.
    """
    tiles, matcher = position.tiles, position.matcher
    joins, allowance = matcher.joins, pairs_per_step(matcher)
    while True:
        before, waiting = len(tiles), []
        for start in range(0, len(pairs), allowance):
            for pair in pairs[start : start + allowance]:
                a, b = pair
                if a in tiles or b in tiles:
                    if joins(a, b):
                        for cell in pair:
                            if tiles.pop(cell, None):
                                matcher.toggle(cell)
                    else:
                        waiting.append(pair)
            yield
        if len(tiles) == before:
            return waiting
        pairs = waiting


def locked_cells(position: Position) -> Work[tuple[Cell, ...]]:
    """Tiles that can never be removed, however the board is played. For no shift only."""
    rest = position.copy()
    pairs = [p for cells in position.cells_by_kind().values() for p in combinations(cells, 2)]
    yield from loosen(rest, pairs)
    return tuple(sorted(rest.tiles))
