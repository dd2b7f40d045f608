"""No screen takes input that was meant for the one before."""

import math

from game.ui.kit.keys import CONFIRM_KEYS

_DOUBLE_PRESS_SECONDS = 0.35
_SAME_SPOT_PIXELS = 5
# After something has come up unasked: the time to notice it, and the pause that shows one has.
_TIME_TO_NOTICE = 1.0
_PAUSE = 0.4
_LONGEST_WAIT = 2.5
# One slow frame, in which the player saw nothing, must not use the time up.
_LONGEST_STEP = 0.15


class InputGuard:
    def __init__(self) -> None:
        self._age = math.inf
        self._blocked_until = 0.0
        self._last: tuple[float, float] | int | None = None
        self._cause: tuple[float, float] | int | None = None

    @property
    def is_active(self) -> bool:
        return self._age < max(self._blocked_until, _DOUBLE_PRESS_SECONDS)

    def screen_changed(self, unasked: bool) -> None:
        self._age, self._cause = 0.0, self._last
        self._blocked_until = _TIME_TO_NOTICE if unasked else 0.0

    def advance(self, seconds: float) -> None:
        self._age += min(seconds, _LONGEST_STEP)

    def lets_click(self, x: float, y: float) -> bool:
        cause, self._last = self._cause, (x, y)
        return self._lets(isinstance(cause, tuple) and math.dist(cause, (x, y)) < _SAME_SPOT_PIXELS)

    def lets_key(self, symbol: int) -> bool:
        self._last = symbol
        return self._lets(symbol in CONFIRM_KEYS and symbol == self._cause)

    def lets_text(self, text: str) -> bool:
        return self._lets(text == " " and self._cause in CONFIRM_KEYS)

    def _lets(self, repeats_the_cause: bool) -> bool:
        """The second half of a double press must not answer what the first half brought up."""
        if self._age < self._blocked_until:
            self._blocked_until = min(max(self._blocked_until, self._age + _PAUSE), _LONGEST_WAIT)
            return False
        if not repeats_the_cause:
            self._cause = None
        return not (repeats_the_cause and self._age < _DOUBLE_PRESS_SECONDS)
