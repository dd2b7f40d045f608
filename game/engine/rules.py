"""The three rules that a game may vary."""

from dataclasses import dataclass

from game.engine.errors import RulesError
from game.engine.shifts import SHIFTS

TURNS = (1, 2, 3)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How often a path may turn, whether it may use the ring, and how tiles slide."""

    turns: int = 2
    outside: bool = True
    shift: str = "none"

    def __post_init__(self) -> None:
        if type(self.turns) is not int or self.turns not in TURNS:
            raise RulesError("turns must be 1, 2 or 3, not {value}", value=self.turns)
        if type(self.outside) is not bool:
            raise RulesError("outside must be yes or no, not {value}", value=self.outside)
        if self.shift not in SHIFTS:
            raise RulesError(
                "there is no shift called {value}; choose from {known}",
                value=self.shift,
                known=", ".join(SHIFTS),
            )
