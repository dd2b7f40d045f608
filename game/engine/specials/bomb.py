"""A bomb: it has to go before its fuse runs out, or the game is lost."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from game.engine.cells import Cell
from game.engine.specials.special import Special, Weakening
from game.engine.specials.timeline import Life, Timeline
from game.i18n import N_, Phrase

# Further off than this, a first deadline would be met without a thought.
_MOST_MOVES_BETWEEN_BOMBS = 9


@dataclass(frozen=True)
class Bomb(Special):
    fuse: int

    name = "bomb"
    title = N_("Bombs")
    lesson = N_("Every pair lowers a bomb's number: remove it before 0.")
    example = "1b5 2 2 1"
    spelling = "b[0-9]{1,4}"
    keeps_order_free = False
    share = 0.011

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

    @classmethod
    def along(cls, timeline: Timeline, count: int) -> Iterator[tuple[Cell, Special]]:
        """One bomb to each stretch of the line, so that a player faces one deadline at a time."""
        stretch = min(max(timeline.moves // (count + 1), 1), _MOST_MOVES_BETWEEN_BOMBS)
        for end in range(stretch, stretch * count + 1, stretch):

            def is_due(life: Life, end: int = end) -> bool:
                return end - stretch // 2 <= life.gone <= end

            found = timeline.claim(1, lambda life: is_due(life) and not life.starts_free)
            for cell, life in (found or timeline.claim(1, is_due)).items():
                # A fuse that outlasts the board would be no threat at all.
                yield cell, cls(max(min(life.gone + timeline.slack, timeline.moves - 1), life.gone))

    def eased(self) -> Weakening:
        return Weakening(Bomb(self.fuse + 1), Phrase("A fuse had to grow longer."))
