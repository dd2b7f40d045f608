"""What happened, for pictures and sounds to depict. By then the game has already changed."""

from dataclasses import dataclass

from game.ai.coach.hints import Hint
from game.engine import Board, Cell, InputError
from game.engine.cells import Path
from game.i18n import Phrase
from game.play.special_changes import Change


@dataclass(frozen=True)
class Matched:
    """`path` is None for a wand. `came_from` gives the old cell of each tile that then slid."""

    a: Cell
    b: Cell
    kind: int
    path: Path | None
    came_from: dict[Cell, Cell]
    points: int
    combo: int
    earned_wand: bool
    step: int = 0
    """Of the combo meter."""
    changes: tuple[Change, ...] = ()
    """To the special tiles."""


@dataclass(frozen=True)
class Shuffled:
    """A `forced` shuffle came by itself, at a dead end."""

    board: Board
    forced: bool
    concessions: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class BoardRestored:
    """The board went back or forward in its history."""

    board: Board


@dataclass(frozen=True)
class CountersChanged:
    """Something changed off the board, such as the count of aids."""


@dataclass(frozen=True)
class Selected:
    cell: Cell | None


@dataclass(frozen=True)
class Blocked:
    """Two equal tiles that no path joins. With no `obstacles`, the route has to use the ring."""

    a: Cell
    b: Cell
    route: Path
    obstacles: list[Cell]


@dataclass(frozen=True)
class Refused:
    """A special tile that cannot be picked."""

    cell: Cell
    reason: Phrase


@dataclass(frozen=True)
class WrongPartner(Refused):
    """A word was picked as the partner of `first`, and is not."""

    first: Cell


@dataclass(frozen=True)
class Hinted:
    hint: Hint
    idle: bool


@dataclass(frozen=True)
class Declined:
    cause: InputError


Event = (
    Matched
    | Shuffled
    | BoardRestored
    | CountersChanged
    | Selected
    | Blocked
    | Refused
    | Hinted
    | Declined
)
