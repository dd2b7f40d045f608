"""One measured game, and its moves as a short text, by which the demo shows it again."""

import random
from collections.abc import Callable
from typing import NamedTuple

from game.ai.solve import solver_factory, solving
from game.ai.solver import Solver, Verdict
from game.engine.board import Board
from game.engine.cells import Line
from game.engine.dealing.spelling import body_of, tidy, to_digits, to_number, with_checksum
from game.engine.errors import CodeError
from game.engine.work import Work
from game.errors import InputError


class Attempt(NamedTuple):
    """A solver's play up to the win, the first dead end, or the end of its budget."""

    line: Line
    end: Board

    @property
    def is_out_of_time(self) -> bool:
        return self.end.position().has_move()


def new_player(factory: Callable[[], Solver]) -> Solver:
    """A solver for one game. Many bots use `random`, and their games have to repeat too."""
    random.seed(0)
    return factory()


def attempting(board: Board, solver: Solver, seconds: float, nodes: int | None) -> Work[Attempt]:
    answer = yield from solving(board, solver, seconds, nodes)
    position, line = board.position(), list(answer.line)
    for move in line:
        position.remove(*move)
    # The line of a proof may stop short of a dead end, and any move is as good as another.
    while answer.verdict is Verdict.IMPOSSIBLE and (spare := position.first_move()):
        position.remove(*spare)
        line.append(spare)
    return Attempt(tuple(line), board.with_tiles(position.tiles, position.specials))


def measured_line(board: Board, solver: str, seconds: float, nodes: int | None) -> Work[Line]:
    """The moves that `simulate` and `ladder` get from this solver before any shuffle."""
    player = new_player(solver_factory(solver, seconds))
    return (yield from attempting(board, player, seconds, nodes)).line


def line_to_text(board: Board, line: Line) -> str:
    """One number, with a digit for each move: its place among the legal ones, from 1."""
    position, number, weight = board.position(), 0, 1
    for move in line:
        moves = sorted(position.moves())
        number += weight * (moves.index(min(move, move[::-1])) + 1)
        weight *= len(moves) + 1
        position.remove(*move)
    return with_checksum(to_digits(number))


def line_from_text(board: Board, text: str) -> Line:
    try:
        body = body_of(tidy(text))
    except CodeError:
        body = ""
    if not body:
        raise InputError("these moves are mistyped or incomplete: copy the whole command")
    position, number, line = board.position(), to_number(body), []
    while number:
        moves = sorted(position.moves())
        number, place = divmod(number, len(moves) + 1)
        if not place:
            raise InputError("these moves were played on another board")
        line.append(moves[place - 1])
        position.remove(*line[-1])
    return tuple(line)
