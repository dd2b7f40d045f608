"""Locks, which cannot be picked while any key is on the board."""

from collections.abc import Mapping

from game.engine.cells import Cell
from game.engine.specials.special import Special, Weakening
from game.i18n import N_, Phrase


class Key(Special):
    name = "key"
    spelling = "k"
    changes_play = False  # It is the lock that does.


class Lock(Special):
    name = "lock"
    title = N_("Keys and locks")
    lesson = N_("Locks open once you have removed every tile with a key.")
    example = "2l 1k 1 2"
    spelling = "l"
    refusal = Phrase("This tile is locked: remove every key first.")

    def among(self, specials: Mapping[Cell, Special]) -> Special | None:
        return self if Key in map(type, specials.values()) else None

    def weakened(self) -> Weakening:
        return Weakening(None, Phrase("A lock had to open."))
