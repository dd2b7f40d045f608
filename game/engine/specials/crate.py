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
    share = 0.035

    def after_removal_beside(self) -> None:
        return None

    @classmethod
    def blanks(cls) -> tuple[Special, ...]:
        return (cls(),)

    def eased(self) -> Weakening:
        return Weakening(None, Phrase("A crate had to break."))
