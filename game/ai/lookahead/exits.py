"""Choose an exit from every known jam, no two of them sharing a tile.

An *exit* is a pair of twins. A *jam* is known by its exits, at least one of which every winning
line plays. Both are bit masks here: one bit for each exit.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from game.engine.cells import Cell, Move
from game.engine.work import Work

# Forgetting a jam costs time and never a wrong verdict.
_MOST_JAMS = 2_000
_JAMS_WEIGHED = 100
_EXITS_WEIGHED = 30


class ExitChooser:
    def __init__(self) -> None:
        self._bit_of: dict[Move, int] = {}
        self._exit_of: dict[int, Move] = {}
        self._exits_at: dict[Cell, int] = {}
        self._jams: list[int] = []

    def add_jam(self, exits: Iterable[Move]) -> None:
        jam = sum(map(self._bit, exits))
        # A jam with all these exits and more now opens whenever this one does.
        self._jams = [old for old in self._jams[-_MOST_JAMS:] if old & jam != jam]
        self._jams.append(jam)

    def choose(self, on_try: Callable[[], None]) -> Work[list[Move] | None]:
        """Backtracking search, the jam with the fewest exits first. None if no choice exists."""
        stack = [(0, self._jams)]
        while stack:
            chosen, shut = stack.pop()
            if not shut:
                return [self._exit_of[bit] for bit in _bits(chosen)]
            on_try()
            tightest = sorted(shut, key=int.bit_count)[:_JAMS_WEIGHED]
            if tightest[0]:
                bit = _most_useful(tightest)
                a, b = self._exit_of[bit]
                # Either the exit is taken, which rules out those sharing a tile, or it is not.
                others, usable = ~bit, ~(self._exits_at[a] | self._exits_at[b])
                stack.append((chosen, [jam & others for jam in shut]))
                stack.append((chosen | bit, [jam & usable for jam in shut if not jam & bit]))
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
    """The exit from the first jam that does most for the others; a tight jam counts more."""
    weighed = [(jam, 1 / jam.bit_count()) for jam in jams]
    exits = islice(_bits(jams[0]), _EXITS_WEIGHED)
    return max(exits, key=lambda bit: sum([weight for jam, weight in weighed if jam & bit]))


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
