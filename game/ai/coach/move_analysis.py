"""What separates the moves of a position, whichever solver is playing it."""

from itertools import islice
from typing import NamedTuple

from game.ai import Verdict
from game.ai.coach.advisor import Advisor
from game.engine import Board, Move
from game.engine.cells import Line
from game.engine.work import Work

_NODES = 400


class Prospect(NamedTuple):
    """After a move: whether the board can be won, and how many moves there are to choose from."""

    verdict: Verdict
    moves_open: int


class MoveAnalysis:
    """It only comments. The solver never hears of it."""

    def __init__(self, most_moves: int) -> None:
        self.moves: list[Move] = []
        self.prospects: dict[Move, Prospect] = {}
        self._most_moves = most_moves
        self._advisor = Advisor()

    def weighing(self, board: Board, favourites: list[Move], winning_line: Line) -> Work[None]:
        """The solver's favourites first, then other legal moves."""
        others = islice(board.position().each_move(), 2 * self._most_moves)
        self.moves = list(dict.fromkeys([*favourites, *others]))[: self._most_moves]
        self.prospects = {}
        return self._weighing(board, winning_line)

    def _weighing(self, board: Board, winning_line: Line) -> Work[None]:
        if winning_line:
            self._advisor.learn(board, winning_line)
        for move in self.moves:
            yield
            after = board.play(move)
            verdict = yield from self._advisor.decide(after, _NODES)
            self.prospects[move] = Prospect(
                verdict, len((yield from after.position().listing_moves()))
            )
