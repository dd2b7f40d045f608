"""A side of a word pair: a question matches an answer of its kind, and never another question."""

from dataclasses import dataclass
from typing import Self

from game.engine.specials.special import Special

QUESTION, ANSWER = "q", "a"


@dataclass(frozen=True)
class Side(Special):
    letter: str
    face: int = 1
    """Which of the kind's words it shows, as 3×4 and 2×6 both ask for 12. No rule reads it."""

    name = "side"
    spelling = "[qa](?:[1-9][0-9]{0,4})?"

    @classmethod
    def read(cls, suffix: str) -> Self:
        return cls(suffix[0], int(suffix[1:] or 1))

    @property
    def suffix(self) -> str:
        return self.letter if self.face == 1 else f"{self.letter}{self.face}"
