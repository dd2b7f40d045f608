"""Locks, which cannot be picked while any key is on the board."""

from collections.abc import Iterator, Mapping

from game.engine.cells import Cell
from game.engine.specials.special import Special, Weakening
from game.engine.specials.timeline import Timeline
from game.i18n import N_, Phrase

_LOCKS_TO_A_KEY = 5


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
    share = 0.045

    def among(self, specials: Mapping[Cell, Special]) -> Special | None:
        return self if Key in map(type, specials.values()) else None

    @classmethod
    def along(cls, timeline: Timeline, count: int) -> Iterator[tuple[Cell, Special]]:
        """Keys go in the first half of the line, and take some digging out if they can."""
        half, wanted = max(timeline.moves // 2, 1), 1 + count // _LOCKS_TO_A_KEY
        keys = timeline.claim(wanted, lambda life: life.gone <= half and not life.starts_free)
        keys = keys or timeline.claim(1, lambda life: life.gone <= half)
        opened = max((life.gone for life in keys.values()), default=timeline.moves)
        if locks := timeline.claim(count, lambda life: life.gone > opened):
            yield from dict.fromkeys(keys, Key()).items()
            yield from dict.fromkeys(locks, cls()).items()

    def eased(self) -> Weakening:
        return Weakening(None, Phrase("A lock had to open."))
