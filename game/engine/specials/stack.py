"""A stack: only its top tile counts, and removing that leaves the next."""

from dataclasses import dataclass
from typing import Self

from game.engine.specials.special import Special, Weakening
from game.i18n import N_, Phrase


@dataclass(frozen=True)
class Stack(Special):
    below: tuple[int, ...]

    name = "stack"
    title = N_("Stacks")
    lesson = N_("Remove the top of a stack to get at the tile shown in its corner.")
    example = "1>2 1 3>2>1 3"
    spelling = "(?:>0*[1-9][0-9]{0,8}){1,2}"
    # The same two cells may be a pair twice over, of different tiles.
    keeps_order_free = False

    @classmethod
    def read(cls, suffix: str) -> Self:
        return cls(tuple(map(int, suffix.split(">")[1:])))

    @property
    def suffix(self) -> str:
        return "".join([f">{kind}" for kind in self.below])

    @property
    def buried(self) -> tuple[int, ...]:
        return self.below

    def holding(self, buried: tuple[int, ...]) -> Special | None:
        return Stack(buried) if buried else None

    def weakened(self) -> Weakening:
        message = Phrase("A stack had to be taken apart.")
        return Weakening(self.holding(self.below[1:]), message, set_down=self.below[0])
