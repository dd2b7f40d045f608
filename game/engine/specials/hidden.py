"""A face-down tile: it plays as usual, but shows its face only while it is picked."""

from collections.abc import Iterator

from game.engine.cells import Cell
from game.engine.specials.special import Special
from game.engine.specials.timeline import Timeline
from game.i18n import N_


class Hidden(Special):
    name = "hidden"
    title = N_("Face-down tiles")
    lesson = N_("Pick a face-down tile to peek; clear beside it to turn it up.")
    example = "2h 1 1 2"
    spelling = "h"
    shows_face = False
    changes_play = False
    share = 0.06

    def after_removal_beside(self) -> None:
        return None

    @classmethod
    def along(cls, timeline: Timeline, count: int) -> Iterator[tuple[Cell, Special]]:
        """The first pair stays face up, so that there is always a move to be seen."""
        for cell in timeline.claim(count, lambda life: life.gone > 1):
            yield cell, cls()
