"""A hint, and the true reason for it."""

from dataclasses import dataclass
from enum import StrEnum

from game.ai.coach.goal_search import WinCondition, takes_whole_kind
from game.engine.cells import Cell, Move, neighbours
from game.engine.position import Position
from game.engine.specials import Key, Lock

_SHORT_FUSE = 6


class Reason(StrEnum):
    """Why a move is suggested, the most telling reason first."""

    REACHES_GOAL = "reaches-goal"
    """The move wins the game, and leaves tiles on the board."""
    ONLY_MOVE = "only-move"
    """No other move is legal."""
    DEFUSES = "defuses"
    """The move takes a bomb."""
    BEATS_FUSE = "beats-fuse"
    """The fuse of `Hint.cells` is short, and a line that starts here takes the bomb in time."""
    OPENS_CAGES = "opens-cages"
    """The move takes two caged animals."""
    BREAKS_CRATE = "breaks-crate"
    """The move breaks a crate, where that is the goal."""
    AVOIDS_JAM = "avoids-jam"
    """After `Hint.losing_move`, another pair of this kind, `Hint.cells` could never be removed."""
    LAST_PAIR = "last-pair"
    """The last two of their kind. With no shift, taking them cannot do harm."""
    WHOLE_KIND = "whole-kind"
    """All of the kind, `Hint.cells`, can go now. With no shift, that cannot do harm."""
    TAKES_KEY = "takes-key"
    """The move takes a key, for which the locks on `Hint.cells` are waiting."""
    FREES = "frees"
    """The move thaws or breaks `Hint.cells`."""
    WINNING_LINE = "winning-line"
    """The solver holds a line that starts here and wins."""
    BEST_GUESS = "best-guess"
    """Nothing is proven."""
    LOST = "lost"
    """No move can win from here without a shuffle or a wand."""


@dataclass(frozen=True)
class Hint:
    move: Move
    safe: bool
    """True only where the board is proven winnable after the move."""
    reason: Reason
    cells: tuple[Cell, ...] = ()
    """The tiles that the reason speaks of, besides the move."""
    losing_move: Move | None = None
    reveals: bool = False
    """The move takes a face-down tile, so to show it tells what that tile is."""


def fuse_hint(position: Position, move: Move, safe: bool) -> Hint | None:
    fuses = {cell: left for cell, s in position.specials.items() if (left := s.moves_left)}
    if not fuses.keys().isdisjoint(move):
        return Hint(move, safe, Reason.DEFUSES)
    if safe and min(fuses.values(), default=_SHORT_FUSE + 1) <= _SHORT_FUSE:
        return Hint(move, safe, Reason.BEATS_FUSE, (min(fuses, key=fuses.__getitem__),))
    return None


def freeing_hint(position: Position, move: Move, safe: bool) -> Hint | None:
    specials = position.specials
    locks = tuple(cell for cell, special in specials.items() if isinstance(special, Lock))
    if locks and any(isinstance(specials.get(cell), Key) for cell in move):
        return Hint(move, safe, Reason.TAKES_KEY, locks)
    beside = sorted(specials.keys() & (neighbours(move[0]) + neighbours(move[1])))
    freed = [c for c in beside if specials[c].refusal and not specials[c].after_removal_beside()]
    return Hint(move, safe, Reason.FREES, tuple(freed)) if freed else None


def goal_hint(position: Position, move: Move, safe: bool, condition: WinCondition) -> Hint | None:
    if not condition.is_advanced_by(position, move):
        return None
    return Hint(move, safe, Reason.BREAKS_CRATE if condition.break_crates else Reason.OPENS_CAGES)


def harmless_hint(position: Position, twins: list[Cell], move: Move, safe: bool) -> Hint | None:
    """A hint for a move that provably cannot lose the board, if this is one."""
    if not takes_whole_kind(position, twins, move):
        return None
    if len(twins) == 2:
        return Hint(move, safe, Reason.LAST_PAIR)
    return Hint(move, safe, Reason.WHOLE_KIND, tuple(twins))
