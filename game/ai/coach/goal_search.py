"""Search for the goal of a game, which need not be to clear the board.

Clearing the board meets every goal, so the usual solver can prove a win. But a goal may be in
reach on a board that cannot be cleared, so only a search for the goal itself can prove a loss.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from game.ai.coach.explanation import USUAL_NODES, Explanation, explaining
from game.ai.lookahead.relaxation import jammed_cells
from game.ai.lookahead.solver import Lookahead
from game.ai.solver import Answer, Verdict, think_within
from game.engine.board import Board
from game.engine.cells import Cell, Line, Move, neighbours
from game.engine.position import Position
from game.engine.work import Work

# Trying to remove a larger kind in one go is slow.
_LARGEST_WHOLE_KIND = 8
_LARGEST_WHOLE_JAM = 8
# The search for the goal gives up here, to limit its memory.
_MOST_POSITIONS = 50_000


@dataclass(frozen=True)
class WinCondition:
    """What has to leave the board. By default, every tile."""

    caged_kinds: int = 0
    """The tiles of kinds 1 to this one."""
    break_crates: bool = False
    spare_pairs: int = 0
    """This many pairs may stay, as when a combo needs fewer than there are."""

    def remaining(self, position: Position) -> int:
        """How many caged tiles, crates or pairs are still to go."""
        if self.caged_kinds:
            return sum(self._caged_counts(position))
        if self.break_crates:
            # A shuffle may leave a crate with no tile beside it. Clearing the board then wins.
            return len(_crates(position)) if position.tiles else 0
        return max(position.pairs_left - self.spare_pairs, 0)

    def is_met(self, position: Position) -> bool:
        return not self.remaining(position)

    def is_ruled_out(self, position: Position) -> bool:
        """Whether a tile that has to go has no partner."""
        if self.caged_kinds:
            return any(count % 2 for count in self._caged_counts(position))
        return self == CLEAR_THE_BOARD and position.has_odd_kind()

    def needs_any_of(self, position: Position, cells: Collection[Cell]) -> bool:
        """Whether it cannot be met while all these tiles stay."""
        if self.caged_kinds:
            return any(position.tiles[cell] <= self.caged_kinds for cell in cells)
        return not self.break_crates and len(cells) > 2 * self.spare_pairs

    def is_advanced_by(self, position: Position, move: Move) -> bool:
        """Whether a move opens a cage or breaks a crate that the goal asks for."""
        if self.break_crates:
            return not _crates(position).isdisjoint(neighbours(move[0]) + neighbours(move[1]))
        return position.tiles[move[0]] <= self.caged_kinds

    def shortened(self, position: Position, line: Line) -> Line:
        """A winning line, without the moves that come after the win."""
        position = position.copy()
        for played, move in enumerate(line):
            if self.is_met(position):
                return line[:played]
            position.remove(*move)
        return line

    def _caged_counts(self, position: Position) -> list[int]:
        counts = position.kind_counts()
        return [counts[kind] for kind in range(1, self.caged_kinds + 1)]


CLEAR_THE_BOARD = WinCondition()


def think_towards(board: Board, condition: WinCondition) -> Iterator[Answer]:
    """Like `Solver.think`, but the verdict is on the condition, and a winning line meets it."""
    clearing = Lookahead().think(board)
    if condition == CLEAR_THE_BOARD:
        yield from clearing
        return
    search, cleared = _GoalSearch(board.position(), condition), Answer()
    steps = search.run()
    # The two searches take turns, until one has a proof or both have ended.
    while True:
        if cleared.verdict is Verdict.UNKNOWN:
            cleared = next(clearing)
        elif search.nodes >= _MOST_POSITIONS:
            return
        if cleared.verdict is Verdict.SOLVED:
            yield cleared
            return
        if search.nodes < _MOST_POSITIONS:
            next(steps, None)
        line = search.line if search.verdict is Verdict.SOLVED else search.line or cleared.line
        yield Answer(search.verdict, next(iter(line), None), line, search.nodes + cleared.nodes)
        if search.verdict is not Verdict.UNKNOWN:
            return


def searching_towards(board: Board, condition: WinCondition, nodes: int) -> Work[Answer]:
    return think_within(think_towards(board, condition), nodes=nodes)


def explaining_loss(board: Board, condition: WinCondition) -> Work[Explanation]:
    """Explain a proven loss, by a jam where that says something, or else by a dead end.

    A jam says nothing if it is all of a large board, or does not stand in the way of the goal.
    """
    loss = yield from explaining(board, is_lost=True)
    if len(loss.jam) == len(board.tiles) > _LARGEST_WHOLE_JAM:
        return replace(loss, jam=())
    if loss.jam and condition != CLEAR_THE_BOARD:
        jam_alone = board.with_tiles({cell: board[cell] for cell in loss.jam})
        answer = yield from searching_towards(jam_alone, condition, USUAL_NODES)
        if answer.verdict is not Verdict.IMPOSSIBLE:
            return replace(loss, jam=())
    return loss


def takes_whole_kind(position: Position, twins: list[Cell], move: Move) -> bool:
    """Whether all of a kind can go now, starting with this move, where order does not matter.

    Such a move is never a mistake: it only opens paths, and leaves no tile without a partner.
    """
    if position.order_matters or len(twins) > _LARGEST_WHOLE_KIND:
        return False
    if len(twins) == 2:
        return True
    rest, left = position.copy(), twins[:]
    next_move: Move | None = move
    while next_move:
        rest.remove(*next_move)
        left = [cell for cell in left if cell not in next_move]
        next_move = next(filter(rest.is_legal, combinations(left, 2)), None)
    return not left


class _GoalSearch:
    """Depth-first search that tries the moves nearest to the goal first."""

    def __init__(self, start: Position, condition: WinCondition) -> None:
        self.verdict = Verdict.UNKNOWN
        self.line: Line = ()
        """The winning line, or else the longest tried."""
        self.nodes = 0
        self._start, self._condition = start, condition

    def run(self) -> Work[None]:
        condition = self._condition
        seen: set[bytes] = set()
        # Each entry is a position, and a line that reaches it and goes one move further.
        stack: list[tuple[Position, Line]] = [(self._start, ())]
        while stack:
            before, line = stack.pop()
            position = before.copy()
            if line:
                position.remove(*line[-1])
            self.nodes += 1
            if condition.is_met(position):
                self.verdict, self.line = Verdict.SOLVED, line
                return
            if (key := position.key()) not in seen and not condition.is_ruled_out(position):
                seen.add(key)
                self.line = max(self.line, line, key=len)
                moves = yield from self._worth_trying(position)
                stack += [(position, (*line, move)) for move in reversed(moves)]
            yield
        self.verdict = Verdict.IMPOSSIBLE

    def _worth_trying(self, position: Position) -> Work[list[Move]]:
        """The most promising first. A move is left out only where that provably loses no win."""
        moves = yield from position.listing_moves()
        moves.sort(key=lambda move: not self._condition.is_advanced_by(position, move))
        twins = position.cells_by_kind()
        for move in moves:
            if takes_whole_kind(position, twins[position.tiles[move[0]]], move):
                return [move]
        stuck = yield from jammed_cells(position)
        return [] if self._condition.needs_any_of(position, stuck) else moves


def _crates(position: Position) -> set[Cell]:
    return position.specials.keys() - position.tiles.keys()
