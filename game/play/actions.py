"""All that can be done to a game, by the mouse, the keyboard, the AI or a replay alike."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine import Board, Cell
from game.i18n import Phrase


@dataclass(frozen=True)
class Match:
    a: Cell
    b: Cell
    by_ai: bool = False


@dataclass(frozen=True)
class UseWand:
    """Remove an equal pair without a path."""

    a: Cell
    b: Cell


@dataclass(frozen=True)
class Shuffle:
    """Carries its result, so that a save never depends on the shuffler."""

    result: Board
    concessions: tuple[Phrase, ...] = field(default=(), compare=False)
    """To tell the player at the time. They are not saved."""


@dataclass(frozen=True)
class TakeHint:
    """An `idle` hint came by itself. It counts as an aid, but costs neither stock nor points."""

    idle: bool = False


@dataclass(frozen=True)
class TakeOutlook:
    """The player has seen whether the board can still be won."""


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class Concede:
    """End a game at a dead end that no shuffle will mend."""


@dataclass(frozen=True)
class TurnClockOff:
    """Play on with no time limit and no combo to reach. A win then earns one star."""


Action = Match | UseWand | Shuffle | TakeHint | TakeOutlook | Undo | Redo | Concede | TurnClockOff


class Timed(NamedTuple):
    at_ms: int
    action: Action


# How long a game may grow, so that every save stays small and is quick to replay. No person gets
# near these figures. Saves are checked against them, so they may only ever rise.
_MOST_WEIGHT = 20_000
_MOST_WEIGHT_TIMES_CELLS = 6_000_000
_SHUFFLE_WEIGHT = 10


def weight(action: Action) -> int:
    """A shuffle stores a whole board."""
    return _SHUFFLE_WEIGHT if isinstance(action, Shuffle) else 1


def allowance(board: Board) -> int:
    """Once a game's actions weigh this much, it can only go forward: it can still be finished."""
    return min(_MOST_WEIGHT, _MOST_WEIGHT_TIMES_CELLS // (board.rows * board.columns))


def most_actions(board: Board) -> int:
    """Beyond the allowance, each pair may still bring a shuffle, a hint and its removal."""
    return allowance(board) + 3 * (board.pairs_left + 1)
