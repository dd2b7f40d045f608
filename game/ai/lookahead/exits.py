"""Choose an exit from every known jam, no two of them sharing a tile.

An *exit* is a pair of twins. A *jam* is known by its exits, at least one of which every winning
line plays. Both are bit masks here: one bit for each exit.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.ai.lookahead.search import Search
from game.engine.cells import Cell, Move
from game.engine.work import Work

# Forgetting a jam costs time and never a wrong verdict.
_MOST_JAMS = 2_000
_JAMS_WEIGHED = 100
_EXITS_WEIGHED = 30


class KnownJams:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._bit_of: dict[Move, int] = {}
        self._exit_of: dict[int, Move] = {}
        self._exits_at: dict[Cell, int] = {}
        self._jams: list[int] = []

    def add(self, exits: Iterable[Move]) -> None:
        jam = sum(map(self._bit, exits))
        # A jam with all these exits and more now opens whenever this one does.
        self._jams = [old for old in self._jams[-_MOST_JAMS:] if old & jam != jam]
        self._jams.append(jam)

    def choose_exits(self) -> Work[list[Move] | None]:
        """Backtracking search, the jam with the fewest exits first. None if no choice exists."""
        # The exits chosen so far, and the jams that they leave, each with its usable exits.
        stack = [(0, self._jams)]
        while stack:
            chosen, unopened = stack.pop()
            if not unopened:
                return [self._exit_of[bit] for bit in _bits(chosen)]
            self._search.count_node()
            smallest = sorted(unopened, key=int.bit_count)[:_JAMS_WEIGHED]
            if smallest[0]:
                bit = _most_useful(smallest)
                a, b = self._exit_of[bit]
                # Either the exit is taken, which rules out those sharing a tile, or it is not.
                others, usable = ~bit, ~(self._exits_at[a] | self._exits_at[b])
                stack.append((chosen, [jam & others for jam in unopened]))
                stack.append((chosen | bit, [jam & usable for jam in unopened if not jam & bit]))
            yield
        return None

    def _bit(self, pair: Move) -> int:
        if pair not in self._bit_of:
            bit = self._bit_of[pair] = 1 << len(self._bit_of)
            self._exit_of[bit] = pair
            for cell in pair:
                self._exits_at[cell] = self._exits_at.get(cell, 0) | bit
        return self._bit_of[pair]


def _most_useful(jams: list[int]) -> int:
    """The exit from the first jam that opens most others; those with few exits count more."""
    weighed = [(jam, 1 / jam.bit_count()) for jam in jams]
    exits = islice(_bits(jams[0]), _EXITS_WEIGHED)
    return max(exits, key=lambda bit: sum([weight for jam, weight in weighed if jam & bit]))


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
