"""What a special tile may do. Each answers only the questions on which it differs."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from game.engine.cells import Cell
from game.i18n import Phrase


class Weakening(NamedTuple):
    """What a shuffle leaves of a special tile that stands in the way of every win."""

    left: "Special | None"
    message: Phrase
    set_down: int | None = None
    """The kind of a tile that has to move to a free cell."""


@dataclass(frozen=True)
class Special:
    """Immutable: a change gives another one, or None for a tile that has become plain."""

    name: ClassVar[str]
    """For `--specials`, and for its picture."""
    title: ClassVar[str]
    lesson: ClassVar[str]
    example: ClassVar[str]
    """A row of a board file that shows it."""
    spelling: ClassVar[str]
    """A regular expression for what follows the kind in a board file."""

    is_tile: ClassVar[bool] = True
    """If not, it fills a cell by itself, and blocks paths and slides like a wall."""
    refusal: ClassVar[Phrase | None] = None
    """Why it cannot be picked, if it cannot."""
    shows_face: ClassVar[bool] = True
    changes_play: ClassVar[bool] = True
    """False where it makes no difference to which moves are legal, now or later."""
    keeps_order_free: ClassVar[bool] = True
    """Whether, without a shift, a legal move stays the same move whatever goes first."""

    # In a board file

    @classmethod
    def read(cls, suffix: str) -> Self:
        """From a text that fits `spelling`."""
        return cls()

    @property
    def suffix(self) -> str:
        return self.spelling

    # In play

    @property
    def buried(self) -> tuple[int, ...]:
        """The kinds under the tile, from the top."""
        return ()

    def holding(self, buried: tuple[int, ...]) -> "Special | None":
        """With these kinds under the tile instead."""
        return self

    @property
    def moves_left(self) -> int | None:
        """Within how many pairs it has to go, if there is a limit. At 0 the game is lost."""
        return None

    def after_removal_beside(self) -> "Special | None":
        return self

    def after_move(self) -> "Special | None":
        return self

    def among(self, specials: "Mapping[Cell, Special]") -> "Special | None":
        """What it is while these are on the board: at the start, and after each move."""
        return self

    # In a shuffle

    def weakened(self) -> Weakening | None:
        """A step towards a plain tile. None for one that is never in the way."""
        return None
