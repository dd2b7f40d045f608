"""What is known about one position, and the hints that follow from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice

from game.ai.coach.goal_search import CLEAR_THE_BOARD, WinCondition, searching_towards
from game.ai.coach.hints import Hint, Reason, freeing_hint, fuse_hint, goal_hint, harmless_hint
from game.ai.coach.proof_reuse import reuse_solution
from game.ai.lookahead.relaxation import jammed_cells
from game.ai.solver import Answer, Verdict
from game.engine.board import Board
from game.engine.cells import Cell, Line, Move
from game.engine.position import Position
from game.engine.work import Work

_MOST_HINTS = 12
# No one move may use up more than this share of the budget for them all.
_SHARE_FOR_A_MOVE = 1 / 6
_REASON_RANK = {reason: rank for rank, reason in enumerate(Reason)}


@dataclass
class PositionAnalysis:
    condition: WinCondition
    verdict: Verdict = Verdict.UNKNOWN
    line: Line = ()
    """The winning line, or else the best plan."""
    wins: dict[Move, Line] = field(default_factory=dict)
    """Other safe moves, each with the line that wins after it."""
    losses: dict[Move, tuple[Cell, ...]] = field(default_factory=dict)
    """Losing moves, each with the tiles that it is known to jam for good, if any."""
    hints: list[Hint] | None = None
    """None when they have to be worked out again."""
    nodes_searched: int = 0
    """The budget with which the search for a verdict last failed."""
    nodes_studied: int = 0
    """The budget that was last spent on the other moves."""

    def record(self, verdict: Verdict, line: Line) -> None:
        if self.verdict is Verdict.UNKNOWN:
            self.verdict, self.line, self.hints = verdict, line, None

    def take_answer(self, answer: Answer, seconds_spent: float) -> None:
        if answer.verdict is not Verdict.UNKNOWN or len(answer.line) > len(self.line):
            self.record(answer.verdict, answer.line)

    def after(self, move: Move, order_matters: bool) -> "PositionAnalysis":
        """What this analysis proves about the position after a legal move."""
        if self.verdict is Verdict.IMPOSSIBLE or move in self.losses:
            return PositionAnalysis(self.condition, Verdict.IMPOSSIBLE)
        if move in self.wins:
            return PositionAnalysis(self.condition, Verdict.SOLVED, self.wins[move])
        if move in (self.line[:1] if order_matters else self.line):
            index = self.line.index(move)
            return PositionAnalysis(
                self.condition, self.verdict, self.line[:index] + self.line[index + 1 :]
            )
        return PositionAnalysis(self.condition)

    def forget_details(self) -> None:
        self.wins, self.losses, self.hints, self.nodes_studied = {}, {}, None, 0

    def try_other_moves(self, board: Board, nodes: int) -> Work[None]:
        """Decide the moves that are not on the winning line, as far as the budget goes."""
        position, condition = board.position(), self.condition
        known = {*position.possible_first_moves(self.line), *self.wins, *self.losses}
        moves = yield from position.listing_moves()
        moves.sort(key=lambda move: not condition.is_advanced_by(position, move))
        untried = (move for move in _in_view_first(position, moves) if move not in known)
        allowance = int(nodes * _SHARE_FOR_A_MOVE)
        for move in islice(untried, _MOST_HINTS):
            after = position.copy()
            after.remove(*move)
            line = None if position.order_matters else reuse_solution(self.line, after)
            yield
            if line is None:
                child = board.with_tiles(after.tiles, after.specials)
                answer = yield from searching_towards(child, condition, min(nodes, allowance))
                nodes -= answer.nodes
                if answer.verdict is Verdict.SOLVED:
                    line = answer.line
                elif answer.verdict is Verdict.IMPOSSIBLE:
                    self.losses[move] = yield from jammed_cells(after)
            if line is not None:
                self.wins[move] = line
            self.hints = None
            yield
            if nodes <= 0:
                return

    def work_out_hints(self, position: Position) -> list[Hint]:
        """The safe moves where any is known, or else guesses, the most telling reason first.

        Those that take a face-down tile come last, and no reason speaks of one.
        """
        face_down, hints = _face_down(position), []
        for hint in self._hints(position):
            if not face_down.isdisjoint((*hint.cells, *(hint.losing_move or ()))):
                hint = _plain_hint(hint.move, hint.safe)
            hints.append(replace(hint, reveals=not face_down.isdisjoint(hint.move)))
        return sorted(hints, key=lambda hint: (hint.reveals, _REASON_RANK[hint.reason]))

    def _hints(self, position: Position) -> list[Hint]:
        safe = self.verdict is Verdict.SOLVED
        legal = list(islice(position.each_move(), 2 if safe else _MOST_HINTS))
        known = [*position.possible_first_moves(self.line), *(self.wins if safe else legal)]
        moves = _in_view_first(position, dict.fromkeys(known))[:_MOST_HINTS]
        if self.verdict is Verdict.IMPOSSIBLE:
            return [Hint(move, False, Reason.LOST) for move in moves]
        if winners := [move for move in moves if self._reaches_goal(position, move)]:
            return [Hint(move, True, Reason.REACHES_GOAL) for move in winners]
        if len(legal) == 1:
            return [Hint(legal[0], safe, Reason.ONLY_MOVE)]
        twins = position.cells_by_kind()
        traps = {
            position.tiles[losing_move[0]]: losing_move
            for losing_move, cells in self.losses.items()
            if cells
        }
        hints = []
        for move in moves:
            kind = position.tiles[move[0]]
            if losing_move := traps.get(kind):
                hints.append(
                    Hint(move, safe, Reason.AVOIDS_JAM, self.losses[losing_move], losing_move)
                )
            else:
                hints.append(
                    fuse_hint(position, move, safe)
                    or goal_hint(position, move, safe, self.condition)
                    or harmless_hint(position, twins[kind], move, safe)
                    or freeing_hint(position, move, safe)
                    or _plain_hint(move, safe)
                )
        return hints

    def _reaches_goal(self, position: Position, move: Move) -> bool:
        if self.condition == CLEAR_THE_BOARD:
            return False
        after = position.copy()
        after.remove(*move)
        return self.condition.is_met(after)


def _plain_hint(move: Move, safe: bool) -> Hint:
    return Hint(move, safe, Reason.WINNING_LINE if safe else Reason.BEST_GUESS)


def _face_down(position: Position) -> set[Cell]:
    return {cell for cell, special in position.specials.items() if not special.shows_face}


def _in_view_first(position: Position, moves: Iterable[Move]) -> list[Move]:
    face_down = _face_down(position)
    return sorted(moves, key=lambda move: not face_down.isdisjoint(move))
