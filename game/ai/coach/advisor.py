"""What is known about the positions of one game: their outlook, and hints that keep them won."""

from collections import OrderedDict
from itertools import islice

from game.ai.coach.goal_search import CLEAR_THE_BOARD, WinCondition, think_towards
from game.ai.coach.hints import Hint
from game.ai.coach.position_analysis import PositionAnalysis
from game.ai.coach.proof_reuse import move_between, reuse_solution
from game.ai.solver import Verdict, think_within
from game.engine.board import Board
from game.engine.cells import EMPTY, WALL, Line
from game.engine.work import Work

DEFAULT_NODES = 10_000
"""About a second of search on an 8x18 board."""

_CELLS_REMEMBERED = 200_000
_BOARDS_IN_DETAIL = 8
_MOVES_CHECKED = 4


class Advisor:
    """Keeps an analysis for each board, so nothing found for one is ever shown for another."""

    def __init__(self, condition: WinCondition = CLEAR_THE_BOARD) -> None:
        self.condition = condition
        self._analyses: OrderedDict[Board, PositionAnalysis] = OrderedDict()
        # The board last asked about for each count of tiles. A new board may be one move after it.
        self._latest: dict[int, Board] = {}

    def change_condition(self, condition: WinCondition) -> None:
        """Judge by another condition from now on. Only a line that clears its board still holds."""
        if condition == self.condition:
            return
        self.condition = condition
        for board, old in self._analyses.items():
            clears = old.verdict is Verdict.SOLVED and 2 * len(old.line) == _tile_count(board)
            self._analyses[board] = PositionAnalysis(condition)
            if clears:
                self._analyses[board].record(Verdict.SOLVED, old.line)

    def learn(self, board: Board, line: Line) -> None:
        """Take the dealer's or the shuffler's winning line.

        Replaying it all would stall a frame, so only a line that plainly does not fit is ignored.
        """
        position, opening = board.position(), line[:_MOVES_CHECKED]
        if len(line) == position.pairs_left and position.legal_length(opening) == len(opening):
            ordered = tuple((a, b) if a < b else (b, a) for a, b in line)
            if board not in self._analyses:
                self._keep(board, PositionAnalysis(self.condition))
            self._analysis_of(board).record(Verdict.SOLVED, ordered)

    def outlook(self, board: Board) -> Verdict:
        """What is proven so far, without searching."""
        return self._analysis_of(board).verdict

    def winning_line(self, board: Board) -> Line | None:
        analysis = self._analysis_of(board)
        return analysis.line if analysis.verdict is Verdict.SOLVED else None

    def best_line(self, board: Board) -> Line:
        """The winning line, or else the longest that has been tried."""
        return self._analysis_of(board).line

    def hints(self, board: Board) -> list[Hint]:
        """Moves to suggest, best first: the safe ones where any is known, or else guesses."""
        analysis = self._analysis_of(board)
        if analysis.hints is None:
            analysis.hints = analysis.work_out_hints(board.position())
        return analysis.hints[:]

    def decide(self, board: Board, nodes: int = DEFAULT_NODES) -> Work[Verdict]:
        """Search for the board's verdict, unless it is known or this budget has failed before."""
        analysis = self._analysis_of(board)
        yield
        if analysis.verdict is Verdict.UNKNOWN and nodes > analysis.nodes_searched:
            answers = think_towards(board, self.condition)
            yield from think_within(answers, nodes=nodes, on_answer=analysis.take_answer)
            analysis.nodes_searched = nodes
        return analysis.verdict

    def study(self, board: Board, nodes: int = DEFAULT_NODES) -> Work[None]:
        """Decide the board, then find out which other moves are safe. May be dropped midway."""
        verdict = yield from self.decide(board, nodes)
        analysis = self._analysis_of(board)
        if verdict is Verdict.SOLVED and nodes > analysis.nodes_studied:
            yield from analysis.try_other_moves(board, nodes)
            analysis.nodes_studied = nodes
        yield
        self.hints(board)

    def _analysis_of(self, board: Board) -> PositionAnalysis:
        if board not in self._analyses:
            self._keep(board, self._first_analysis(board))
        elif next(reversed(self._analyses)) != board:
            self._keep(board, self._analyses.pop(board))
        return self._analyses[board]

    def _keep(self, board: Board, analysis: PositionAnalysis) -> None:
        self._analyses[board] = analysis
        self._latest[_tile_count(board)] = board
        for old in islice(
            reversed(self._analyses.values()), _BOARDS_IN_DETAIL, _BOARDS_IN_DETAIL + 1
        ):
            old.forget_details()
        if len(self._analyses) * board.rows * board.columns > _CELLS_REMEMBERED:
            oldest, _ = self._analyses.popitem(last=False)
            if self._latest.get(_tile_count(oldest)) == oldest:
                del self._latest[_tile_count(oldest)]

    def _first_analysis(self, board: Board) -> PositionAnalysis:
        """What follows from the board before it, or needs no search."""
        position, condition = board.position(), self.condition
        if condition.is_met(position):
            return PositionAnalysis(condition, Verdict.SOLVED)
        analysis, earlier = PositionAnalysis(condition), PositionAnalysis(condition)
        if parent := self._latest.get(_tile_count(board) + 2):
            earlier = self._analyses[parent]
            if move := move_between(parent, board, [*earlier.line[:1], *earlier.wins]):
                analysis = earlier.after(move, parent.position().order_matters)
        if analysis.verdict is Verdict.UNKNOWN:
            if condition.is_ruled_out(position) or position.first_move() is None:
                analysis = PositionAnalysis(condition, Verdict.IMPOSSIBLE)
            elif not position.order_matters and (line := reuse_solution(earlier.line, position)):
                analysis = PositionAnalysis(condition, Verdict.SOLVED, line)
        return analysis


def _tile_count(board: Board) -> int:
    buried = sum(len(special.buried) for special in board.specials.values())
    return buried + sum(len(row) - row.count(EMPTY) - row.count(WALL) for row in board.grid)
