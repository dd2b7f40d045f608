"""A face-down tile: it plays as usual, but shows its face only while it is picked."""

from game.engine.specials.special import Special
from game.i18n import N_


class Hidden(Special):
    name = "hidden"
    title = N_("Face-down tiles")
    lesson = N_("Pick a face-down tile to peek; clear beside it to turn it up.")
    example = "2h 1 1 2"
    spelling = "h"
    shows_face = False
    changes_play = False

    def after_removal_beside(self) -> None:
        return None
