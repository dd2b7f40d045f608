"""Choose keys that open every known lock, no two of them sharing a tile.

A *key* is a pair of twins. A *lock* is a set of keys, at least one of which every winning line
plays. Both are bit masks here: one bit for each key.
"""

from collections.abc import Iterable, Iterator

from game.engine.cells import Cell, Move
from game.engine.work import Work

# Forgetting a lock costs time and never a wrong verdict.
_MOST_LOCKS = 3_000


class Keyring:
    def __init__(self) -> None:
        self._bit_of: dict[Move, int] = {}
        self._key_of: dict[int, Move] = {}
        self._keys_at: dict[Cell, int] = {}
        self._locks: list[int] = []
        self._last_choice = 0
        self.tries = 0

    def add_lock(self, keys: Iterable[Move]) -> None:
        lock = sum(map(self._bit, keys))
        # A lock with all these keys and more now opens whenever this one does.
        self._locks = [old for old in self._locks[-_MOST_LOCKS:] if old & lock != lock]
        self._locks.append(lock)

    def choose(self) -> Work[list[Move] | None]:
        """Backtracking search, the lock with the fewest keys first. None if no choice exists."""
        stack = [(0, self._locks)]
        while stack:
            chosen, shut = stack.pop()
            if not shut:
                self._last_choice = chosen
                return [self._key_of[bit] for bit in _bits(chosen)]
            self.tries += 1
            if keys := min(shut, key=int.bit_count):
                keys = keys & self._last_choice or keys
                bit = keys & -keys
                a, b = self._key_of[bit]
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


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
