"""Limit the rate of messages."""


class RateLimiter:
    """A token bucket that holds one second's worth."""

    def __init__(self, per_second: float) -> None:
        self._most = self._left = per_second
        self._last = 0.0

    def take(self, now: float) -> bool:
        self._left = min(self._left + (now - self._last) * self._most, self._most)
        self._last = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
