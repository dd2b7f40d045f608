"""Choose keys that open every known lock, no two of them sharing a tile.

A *key* is a pair of twins. A *lock* is a set of keys, at least one of which every winning line
plays. Both are bit masks here: one bit for each key.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from game.engine.cells import Cell, Move
from game.engine.work import Work

# Forgetting a lock costs time and never a wrong verdict.
_MOST_LOCKS = 2_000
_LOCKS_WEIGHED = 100
_KEYS_WEIGHED = 30


class Keyring:
    def __init__(self) -> None:
        self._bit_of: dict[Move, int] = {}
        self._key_of: dict[int, Move] = {}
        self._keys_at: dict[Cell, int] = {}
        self._locks: list[int] = []

    def add_lock(self, keys: Iterable[Move]) -> None:
        lock = sum(map(self._bit, keys))
        # A lock with all these keys and more now opens whenever this one does.
        self._locks = [old for old in self._locks[-_MOST_LOCKS:] if old & lock != lock]
        self._locks.append(lock)

    def choose(self, on_try: Callable[[], None]) -> Work[list[Move] | None]:
        """Backtracking search, the lock with the fewest keys first. None if no choice exists."""
        stack = [(0, self._locks)]
        while stack:
            chosen, shut = stack.pop()
            if not shut:
                return [self._key_of[bit] for bit in _bits(chosen)]
            on_try()
            tightest = sorted(shut, key=int.bit_count)[:_LOCKS_WEIGHED]
            if tightest[0]:
                bit = _most_useful(tightest)
                a, b = self._key_of[bit]
                # Either the key is taken, which rules out those sharing a tile, or it is not.
                others, usable = ~bit, ~(self._keys_at[a] | self._keys_at[b])
                stack.append((chosen, [lock & others for lock in shut]))
                stack.append((chosen | bit, [lock & usable for lock in shut if not lock & bit]))
            yield
        return None

    def _bit(self, key: Move) -> int:
        if key not in self._bit_of:
            bit = self._bit_of[key] = 1 << len(self._bit_of)
            self._key_of[bit] = key
            for cell in key:
                self._keys_at[cell] = self._keys_at.get(cell, 0) | bit
        return self._bit_of[key]


def _most_useful(locks: list[int]) -> int:
    """The key to the first lock that does most for the others; a lock with few keys counts more."""
    weighed = [(lock, 1 / lock.bit_count()) for lock in locks]
    keys = islice(_bits(locks[0]), _KEYS_WEIGHED)
    return max(keys, key=lambda bit: sum([weight for lock, weight in weighed if lock & bit]))


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
