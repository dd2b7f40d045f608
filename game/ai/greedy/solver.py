"""The solvers that look no further than the next move."""

import math
from collections.abc import Iterator
from heapq import nlargest

from game.ai.greedy.move_scorer import MoveScorer
from game.ai.greedy.shortlist import Shortlist
from game.ai.solver import Answer, Solver, Verdict, meanwhile, offering
from game.engine.board import Board
from game.engine.cells import Move
from game.engine.dealing.stable_random import StableRandom
from game.engine.position import Position
from game.engine.work import count_positions

_MOST_CANDIDATES = 100


class Greedy(Solver):
    """Takes the move that looks best now."""

    def think(self, board: Board) -> Iterator[Answer]:
        position = board.position()
        answer = offering(position.first_move())
        yield answer
        if scores := (yield from meanwhile(MoveScorer(position).scoring_all(position), answer)):
            best = nlargest(_MOST_CANDIDATES, scores, key=scores.__getitem__)
            # Scaled into the range of a rating, in the same order.
            candidates = tuple((move, (1 + math.tanh(scores[move])) / 2) for move in best)
            yield Answer(move=best[0], line=(best[0],), nodes=1, candidates=candidates)


def greedy_game(board: Board) -> Iterator[Answer]:
    """Ever longer lines of the game that `Greedy` plays, without making a board for each move."""
    for answer in Greedy().think(board):
        yield answer
    line = answer.line
    for move in _moves_after(board.position(), answer.move):
        if move:
            count_positions(1)
            line += (move,)
            answer = Answer(Verdict.UNKNOWN, line[0], line, len(line), answer.candidates)
        yield answer


def _moves_after(position: Position, move: Move | None) -> Iterator[Move | None]:
    """Greedy's moves after this one, with None for each step of thought between them."""
    scorer = MoveScorer(position)
    shortlist = Shortlist(position, scorer) if Shortlist.suits(position) else None
    while move:
        if shortlist:
            shortlist.remove(move)
            move = yield from shortlist.best_move()
        else:
            position.remove(*move)
            scores = yield from scorer.scoring_all(position)
            move = max(scores, key=scores.__getitem__, default=None)
        yield move


class RandomPlay(Solver):
    """Takes any legal move, each as likely as the next. The others are compared with it."""

    def __init__(self, seed: int = 0) -> None:
        self._rng = StableRandom(seed)

    def think(self, board: Board) -> Iterator[Answer]:
        position = board.position()
        answer = offering(position.first_move())
        yield answer
        if moves := (yield from meanwhile(position.listing_moves(), answer)):
            move = self._rng.choice(moves)
            yield Answer(move=move, line=(move,), nodes=1)
