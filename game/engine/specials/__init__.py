"""The special tiles. A new one is a file here, a row at the end of `SPECIALS`, and a generator."""

from game.engine.specials.bomb import Bomb
from game.engine.specials.crate import Crate
from game.engine.specials.hidden import Hidden
from game.engine.specials.ice import Ice
from game.engine.specials.lock import Key, Lock
from game.engine.specials.side import Side
from game.engine.specials.special import Special
from game.engine.specials.stack import Stack

__all__ = [
    "SPECIALS",
    "WRITTEN",
    "Bomb",
    "Crate",
    "Hidden",
    "Ice",
    "Key",
    "Lock",
    "Side",
    "Special",
    "Stack",
]

SPECIALS: dict[str, type[Special]] = {
    special.name: special for special in (Ice, Crate, Lock, Bomb, Stack, Hidden)
}
"""Those that a recipe can ask for. Game codes depend on the order."""

WRITTEN: tuple[type[Special], ...] = (*SPECIALS.values(), Key, Side)
"""Those that a board file can hold. Keys are dealt with their locks, and sides with words."""
