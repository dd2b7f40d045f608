"""A crate: a wall that breaks when a tile beside it is removed."""

from game.engine.specials.special import Special, Weakening
from game.i18n import N_, Phrase


class Crate(Special):
    name = "crate"
    title = N_("Crates")
    lesson = N_("A crate blocks paths until you remove a tile beside it.")
    example = "1 % 2 2"
    spelling = "%"
    is_tile = False
    refusal = Phrase("A crate breaks when you remove a tile beside it.")

    def after_removal_beside(self) -> None:
        return None

    def weakened(self) -> Weakening:
        return Weakening(None, Phrase("A crate had to break."))
