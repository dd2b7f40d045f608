"""Ice: it cannot be picked until a tile beside it is removed."""

from collections.abc import Iterator

from game.engine.cells import Cell
from game.engine.specials.special import Special, Weakening
from game.engine.specials.timeline import Timeline
from game.i18n import N_, Phrase


class Ice(Special):
    name = "ice"
    title = N_("Ice")
    lesson = N_("Ice thaws when you remove a tile beside it.")
    example = "2i 1 1 2"
    spelling = "i"
    refusal = Phrase("This tile is frozen: remove a tile beside it first.")
    share = 0.055

    def after_removal_beside(self) -> None:
        return None

    @classmethod
    def along(cls, timeline: Timeline, count: int) -> Iterator[tuple[Cell, Special]]:
        for cell in timeline.claim(count, lambda life: life.disturbed < life.gone):
            yield cell, cls()

    def eased(self) -> Weakening:
        return Weakening(None, Phrase("Some ice had to thaw."))
