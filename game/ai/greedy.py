"""The solvers that look no further than the move in hand."""

from collections.abc import Iterator

from game.ai.moves import joined_pairs
from game.ai.solver import Answer, Solver, any_move, best_first, meanwhile
from game.engine.board import Board
from game.engine.cells import Move
from game.engine.dice import Dice
from game.engine.position import Position
from game.engine.work import Work


class Greedy(Solver):
    """Takes the move that looks best now."""

    def think(self, board: Board) -> Iterator[Answer]:
        move = any_move(board)
        if move is None:
            yield Answer()
            return
        first = Answer(move=move, line=(move,))
        yield first
        candidates = best_first((yield from meanwhile(rating_moves(board.position()), first)))
        best = candidates[0][0]
        yield Answer(move=best, line=(best,), nodes=1, candidates=candidates)


class RandomPlay(Solver):
    """Takes any legal move, each as likely as the next: the yardstick for the others."""

    def __init__(self, seed: int = 0) -> None:
        self._dice = Dice(seed)

    def think(self, board: Board) -> Iterator[Answer]:
        move = any_move(board)
        if move is None:
            yield Answer()
            return
        first = Answer(move=move, line=(move,))
        yield first
        position = board.position()
        listing = joined_pairs(position.matcher, position.cells_by_kind().values())
        move = self._dice.choice((yield from meanwhile(listing, first)))
        yield Answer(move=move, line=(move,), nodes=1)


def rating_moves(position: Position) -> Work[dict[Move, float]]:
    twins = position.cells_by_kind()
    moves = yield from joined_pairs(position.matcher, twins.values())
    return {move: 2 / len(twins[position.tiles[move[0]]]) for move in moves}
