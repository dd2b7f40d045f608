"""Find a win without a shift by changing one pair of a stuck line at a time.

At a dead end, some tile left over can usually reach the cell of a twin that has gone. Give that
twin to it instead, keep every other pair that still works, and play on. A change that shortens the
line is sometimes kept too (simulated annealing). This finds wins fast, and never proves a loss.
"""

import math
import random
from collections.abc import Iterable
from itertools import cycle

from game.ai.lookahead.search import Search
from game.engine.cells import Move
from game.engine.position import Position
from game.engine.work import Work

# A change that costs this many moves is kept about one time in three. No value suits every board,
# so attempts take them in turn.
_TEMPERATURES = 2.0, 1.0, 3.5
# Start afresh after this many changes for each pair on the board have brought no longer line.
_TRIES_PER_PAIR = 1.5
_MOVES_PER_STEP = 100


class Repair:
    """Works for a search, and tells it of each line that is longer than any before."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._start = search.start
        self._twins = search.start.cells_by_kind()
        self._random = random.Random(0).random

    def run(self) -> Work[None]:
        for temperature in cycle(_TEMPERATURES):
            yield from self._attempt(temperature)

    def _attempt(self, temperature: float) -> Work[None]:
        end, line = yield from self._play([], [])
        changes: list[tuple[int, Move]] = []
        longest = failures = 0
        while failures < _TRIES_PER_PAIR * self._start.pairs_left:
            if len(line) > longest:
                longest, failures = len(line), 0
            if len(line) > len(self._search.line):
                self._search.record(tuple(line))
            if not changes:
                changes = yield from self._changes(end, line)
            if not changes:
                return
            index, move = changes.pop()
            new_end, new_line = yield from self._play(line[:index], [move, *line[index + 1 :]])
            if len(new_line) >= len(line) - temperature * self._exponential():
                end, line, changes = new_end, new_line, []
            failures += 1

    def _changes(self, end: Position, line: list[Move]) -> Work[list[tuple[int, Move]]]:
        """Each new pair, with the index of the move that it replaces; the one to try first, last.

        Late moves tend to come first, since little depends on them.
        """
        gone_at = {cell: index for index, move in enumerate(line) for cell in move}
        groups = [self._twins[kind] for kind in dict.fromkeys(end.tiles.values())]
        changes = [
            (gone_at[a if a in gone_at else b], (a, b))
            for a, b in (yield from end.matcher.joining(groups))
            if (a in gone_at) != (b in gone_at)
        ]
        return sorted(changes, key=lambda change: (change[0] - len(line)) * self._exponential())

    def _play(self, line: list[Move], wanted: list[Move]) -> Work[tuple[Position, list[Move]]]:
        """Go on from a line until stuck: with the wanted pairs where possible, then with any."""
        position = self._start.copy()
        for number, move in enumerate(line, 1):
            position.remove(*move)
            if number % _MOVES_PER_STEP == 0:
                yield
        while (yield from _play_legal(position, wanted, line)):
            wanted = [move for move in wanted if move[0] in position.tiles]
        while True:
            moves = yield from position.listing_moves()
            moves.sort(key=lambda _: self._random())
            if not (yield from _play_legal(position, moves, line)):
                return position, line

    def _exponential(self) -> float:
        """A random number above 0 that is 1 on average, and now and then much more."""
        return -math.log(1 - self._random())


def _play_legal(position: Position, moves: Iterable[Move], line: list[Move]) -> Work[bool]:
    """Play each move that is legal when its turn comes, adding it to the line. Was there any?"""
    before = len(line)
    for number, move in enumerate(moves, 1):
        if position.is_legal(move):
            position.remove(*move)
            line.append(move)
        if number % _MOVES_PER_STEP == 0:
            yield
    return len(line) > before
