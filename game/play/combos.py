"""What speed is worth. Saves are scored by replaying them, so a released scoring never changes."""

from typing import NamedTuple, Protocol

TOP_STEP = 4


class Combo(NamedTuple):
    """As it stood just after a pair."""

    length: int = 0
    charge: int = 0
    at_ms: int = 0


class Meter(NamedTuple):
    """A combo as the player sees it: how full it is from 0 to 1, and its step from 0."""

    length: int = 0
    share: float = 0.0
    step: int = 0


class Scoring(Protocol):
    longest_gap_ms: int
    """A pair that comes sooner than this after the last one always keeps a combo going."""

    def after_pair(self, combo: Combo, at_ms: int) -> Combo: ...
    def points(self, combo: Combo) -> int: ...
    def meter(self, combo: Combo, at_ms: int) -> Meter: ...


class WithinThreeSeconds:
    """A pair within 3 s of the last is worth 2 points more than that one, from 10 up to 30."""

    longest_gap_ms = 3_000

    def after_pair(self, combo: Combo, at_ms: int) -> Combo:
        goes_on = at_ms - combo.at_ms <= self.longest_gap_ms
        return Combo(combo.length + 1 if goes_on else 1, 0, at_ms)

    def points(self, combo: Combo) -> int:
        return 10 + 2 * (min(combo.length, 11) - 1)

    def meter(self, combo: Combo, at_ms: int) -> Meter:
        left = 1 - (at_ms - combo.at_ms) / self.longest_gap_ms
        step = min(combo.length // 3, TOP_STEP)
        return Meter(combo.length, left, step) if combo.length and left > 0 else Meter()


class DrainingMeter:
    """Each pair charges a meter by half a step. The higher the step, the faster it drains.

    So the meter settles where the player's pace can hold it, and a combo lasts until it is empty.
    """

    _PAIR = 1_000
    _STEP = 2 * _PAIR
    _FULL = _STEP * (TOP_STEP + 1)
    _MS_TO_DRAIN_A_PAIR = (4_000, 3_000, 2_200, 1_600, 1_100)
    _POINTS = (10, 13, 17, 22, 28)

    longest_gap_ms = _MS_TO_DRAIN_A_PAIR[0]

    def after_pair(self, combo: Combo, at_ms: int) -> Combo:
        charge = self._charge_at(combo, at_ms)
        return Combo(combo.length + 1 if charge else 1, min(charge + self._PAIR, self._FULL), at_ms)

    def points(self, combo: Combo) -> int:
        return self._POINTS[self._step_of(combo.charge)]

    def meter(self, combo: Combo, at_ms: int) -> Meter:
        charge = self._charge_at(combo, at_ms)
        return (
            Meter(combo.length, charge / self._FULL, self._step_of(charge)) if charge else Meter()
        )

    def _step_of(self, charge: int) -> int:
        return max(charge - 1, 0) // self._STEP

    def _charge_at(self, combo: Combo, at_ms: int) -> int:
        """In whole numbers, so that a replay scores the same on every system."""
        charge, ms = combo.charge, at_ms - combo.at_ms
        while charge:
            step = self._step_of(charge)
            floor, ms_a_pair = step * self._STEP, self._MS_TO_DRAIN_A_PAIR[step]
            ms_to_floor = (charge - floor) * ms_a_pair // self._PAIR
            if ms < ms_to_floor:
                return charge - ms * self._PAIR // ms_a_pair
            charge, ms = floor, ms - ms_to_floor
        return 0


SCORINGS: dict[int, Scoring] = {1: WithinThreeSeconds(), 2: DrainingMeter()}
LATEST_SCORING = 2
