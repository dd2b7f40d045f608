"""What undo and redo move through: a list of immutable snapshots, and a place in it."""

from dataclasses import dataclass
from functools import cached_property

from game.engine import Board, Move
from game.play.actions import Match, Timed


@dataclass(frozen=True)
class Snapshot:
    """The game after one removal or shuffle. A `forced` shuffle came at a dead end."""

    board: Board
    cause: Timed | None = None
    forced: bool = False
    pairs: int = 0
    points: int = 0
    wands_used: int = 0
    combo_start: int = 0
    """How many pairs had gone when the combo that a goal would count began."""

    @cached_property
    def has_move(self) -> bool:
        return self.board.position().has_move()

    @cached_property
    def move_count(self) -> int:
        return len(self.board.position().moves())

    @property
    def move(self) -> Move | None:
        """The ordinary move that led here, if one did."""
        action = self.cause.action if self.cause else None
        return (action.a, action.b) if isinstance(action, Match) else None


class History:
    """A forced shuffle goes with the move that forced it, or undo would land on a dead end."""

    def __init__(self, board: Board) -> None:
        self.snapshots = [Snapshot(board)]
        self.now = 0

    @property
    def undo_target(self) -> int | None:
        index = self.now
        while self.snapshots[index].forced:
            index -= 1
        return index - 1 if index else None

    @property
    def redo_target(self) -> int | None:
        index, last = self.now + 1, len(self.snapshots) - 1
        while index < last and self.snapshots[index + 1].forced:
            index += 1
        return index if index <= last else None

    def push(self, snapshot: Snapshot) -> None:
        """Go on from here. What was undone can no longer be redone."""
        self.now += 1
        self.snapshots[self.now :] = [snapshot]
