"""What is known about the positions of one game: their outlook, and hints that keep them won."""

from collections import OrderedDict
from itertools import islice

from game.ai.coach.hints import Hint
from game.ai.coach.plans import move_between, reuse_solution
from game.ai.coach.position_analysis import PositionAnalysis
from game.ai.lookahead.solver import search_of
from game.ai.moves import legal_length
from game.ai.solver import Verdict
from game.engine.board import Board
from game.engine.cells import EMPTY, WALL, Line
from game.engine.work import Work

DEFAULT_NODES = 10_000
"""About a second of search on an 8x18 board."""

_CELLS_REMEMBERED = 200_000
_BOARDS_IN_DETAIL = 8
_MOVES_CHECKED = 4


class Advisor:
    """Keeps its notes by board, so nothing found for one position is ever shown for another."""

    def __init__(self) -> None:
        self._notes: OrderedDict[Board, PositionAnalysis] = OrderedDict()
        # By its count of tiles, the board last asked about: a new one may follow from it.
        self._latest: dict[int, Board] = {}

    def learn(self, board: Board, line: Line) -> None:
        """Take the dealer's or the shuffler's winning line.

        Replaying it all would stall a frame, so only a line that plainly does not fit is ignored.
        """
        position, opening = board.position(), line[:_MOVES_CHECKED]
        if len(line) == position.pairs_left and legal_length(position, opening) == len(opening):
            ordered = tuple((a, b) if a < b else (b, a) for a, b in line)
            if board not in self._notes:
                self._keep(board, PositionAnalysis())
            self._notes_on(board).settle(Verdict.SOLVED, ordered)

    def outlook(self, board: Board) -> Verdict:
        """What is proven so far, without searching."""
        return self._notes_on(board).verdict

    def winning_line(self, board: Board) -> Line | None:
        notes = self._notes_on(board)
        return notes.line if notes.verdict is Verdict.SOLVED else None

    def hints(self, board: Board) -> list[Hint]:
        """Moves to suggest, best first: the safe ones where any is known, or else guesses."""
        notes = self._notes_on(board)
        if notes.hints is None:
            notes.hints = notes.explain(board.position())
        return notes.hints[:]

    def decide(self, board: Board, nodes: int = DEFAULT_NODES) -> Work[Verdict]:
        """Search for the board's verdict, unless it is known or this budget has failed before."""
        notes = self._notes_on(board)
        yield
        if notes.verdict is Verdict.UNKNOWN and nodes > notes.nodes_searched:
            search = search_of(board.position())
            for _ in search.run_for(nodes):
                if len(search.line) > len(notes.line):
                    notes.settle(search.verdict, search.line)
                yield
            if search.verdict is not Verdict.UNKNOWN:
                notes.settle(search.verdict, search.line)
            notes.nodes_searched = nodes
        return notes.verdict

    def study(self, board: Board, nodes: int = DEFAULT_NODES) -> Work[None]:
        """Decide the board, then find out which other moves are safe. May be dropped midway."""
        verdict = yield from self.decide(board, nodes)
        notes = self._notes_on(board)
        if verdict is Verdict.SOLVED and nodes > notes.nodes_studied:
            yield from notes.try_other_moves(board.position(), nodes)
            notes.nodes_studied = nodes
        yield
        self.hints(board)

    def _notes_on(self, board: Board) -> PositionAnalysis:
        if board not in self._notes:
            self._keep(board, self._first_notes(board))
        elif next(reversed(self._notes)) != board:
            self._keep(board, self._notes.pop(board))
        return self._notes[board]

    def _keep(self, board: Board, notes: PositionAnalysis) -> None:
        self._notes[board] = notes
        self._latest[_tile_count(board)] = board
        for old in islice(reversed(self._notes.values()), _BOARDS_IN_DETAIL, _BOARDS_IN_DETAIL + 1):
            old.forget_details()
        if len(self._notes) * board.rows * board.columns > _CELLS_REMEMBERED:
            oldest, _ = self._notes.popitem(last=False)
            if self._latest.get(_tile_count(oldest)) == oldest:
                del self._latest[_tile_count(oldest)]

    def _first_notes(self, board: Board) -> PositionAnalysis:
        """What follows from the board before it, or is plain to see."""
        if board.is_cleared:
            return PositionAnalysis(Verdict.SOLVED)
        position = board.position()
        notes, earlier = PositionAnalysis(), PositionAnalysis()
        if parent := self._latest.get(_tile_count(board) + 2):
            earlier = self._notes[parent]
            if move := move_between(parent, board, [*earlier.line[:1], *earlier.wins]):
                notes = earlier.after(move, parent.position().order_matters)
        if notes.verdict is Verdict.UNKNOWN:
            if position.has_odd_kind() or position.first_move() is None:
                notes = PositionAnalysis(Verdict.IMPOSSIBLE)
            elif not position.order_matters and (line := reuse_solution(earlier.line, position)):
                notes = PositionAnalysis(Verdict.SOLVED, line)
        return notes


def _tile_count(board: Board) -> int:
    buried = sum(len(special.buried) for special in board.specials.values())
    return buried + sum(len(row) - row.count(EMPTY) - row.count(WALL) for row in board.grid)
