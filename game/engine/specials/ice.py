"""Ice: it cannot be picked until a tile beside it is removed."""

from game.engine.specials.special import Special, Weakening
from game.i18n import N_, Phrase


class Ice(Special):
    name = "ice"
    title = N_("Ice")
    lesson = N_("Ice thaws when you remove a tile beside it.")
    example = "2i 1 1 2"
    spelling = "i"
    refusal = Phrase("This tile is frozen: remove a tile beside it first.")

    def after_removal_beside(self) -> None:
        return None

    def weakened(self) -> Weakening:
        return Weakening(None, Phrase("Some ice had to thaw."))
