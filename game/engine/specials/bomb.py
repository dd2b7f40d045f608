"""A bomb: it has to go before its fuse runs out, or the game is lost."""

from dataclasses import dataclass
from typing import Self

from game.engine.specials.special import Special, Weakening
from game.i18n import N_, Phrase


@dataclass(frozen=True)
class Bomb(Special):
    fuse: int

    name = "bomb"
    title = N_("Bombs")
    lesson = N_("Every pair lowers a bomb's number: remove it before 0.")
    example = "1b5 2 2 1"
    spelling = "b[0-9]{1,4}"
    keeps_order_free = False

    @classmethod
    def read(cls, suffix: str) -> Self:
        return cls(int(suffix[1:]))

    @property
    def suffix(self) -> str:
        return f"b{self.fuse}"

    @property
    def moves_left(self) -> int:
        return self.fuse

    def after_move(self) -> Special:
        return Bomb(self.fuse - 1)

    def weakened(self) -> Weakening:
        return Weakening(Bomb(self.fuse + 1), Phrase("A fuse had to grow longer."))
